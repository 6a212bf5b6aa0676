//! How much a noisy answer tells.

/// The information, in nats, that an outcome with unit normal noise carries about its weighted `means`.
pub fn information(means: &[(f32, f32)]) -> f32 {
    const BINS: usize = 64;
    const WIDTH: f32 = 0.5;
    /// The noise's density at whole bins from its mean, times the width.
    const NOISE: [f32; 13] =
        [0.0022, 0.0088, 0.0270, 0.0648, 0.1211, 0.1762, 0.1998, 0.1762, 0.1211, 0.0648, 0.0270, 0.0088, 0.0022];
    let lowest = means.iter().fold(f32::MAX, |lowest, mean| lowest.min(mean.0));
    let mut masses = [0.0; BINS + 1];
    for &(mean, weight) in means {
        let place = ((mean - lowest) / WIDTH).min(BINS as f32 - 1.0);
        let (bin, past) = (place as u8, place - f32::from(place as u8));
        masses[usize::from(bin)] += weight * (1.0 - past);
        masses[usize::from(bin) + 1] += weight * past;
    }
    let mut outcomes = [0.0; BINS + NOISE.len()];
    for (bin, &mass) in masses.iter().enumerate().filter(|(_, mass)| **mass > 0.0) {
        outcomes[bin..].iter_mut().zip(NOISE).for_each(|(outcome, noise)| *outcome += mass * noise);
    }
    let total: f32 = masses.iter().sum();
    let entropy =
        |shares: &[f32], total: f32| shares.iter().filter(|&&p| p > 0.0).map(|p| -p * (p / total).ln()).sum::<f32>();
    entropy(&outcomes, total) - total * entropy(&NOISE, 1.0)
}
