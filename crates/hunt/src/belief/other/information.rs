//! How much a noisy answer tells.

use std::sync::LazyLock;

const BINS: usize = 64;
const WIDTH: f32 = 0.5;
/// The unit normal density at whole bins from its mean, times the width.
const NOISE: [f32; 13] =
    [0.0022, 0.0088, 0.0270, 0.0648, 0.1211, 0.1762, 0.1998, 0.1762, 0.1211, 0.0648, 0.0270, 0.0088, 0.0022];

/// What one secret is expected to give, and that secret's probability.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub mean: f32,
    pub weight: f32,
}

/// The information, in nats, that an answer with unit normal noise carries about which of `outcomes` it came from.
/// Every answer under the `floor` is shown alike.
pub fn information(outcomes: impl Iterator<Item = Outcome> + Clone, floor: Option<f32>) -> f32 {
    /// The noise's entropy when so many of its lowest bins are shown alike.
    static NOISE_ENTROPY: LazyLock<[f32; NOISE.len() + 1]> =
        LazyLock::new(|| std::array::from_fn(|alike| entropy(&NOISE, alike)));
    // With a floor, the first bin is so far under it that all of its noise is too.
    let (lowest, alike) = match floor {
        Some(floor) => (floor - WIDTH * NOISE.len() as f32 / 2.0, NOISE.len()),
        None => (outcomes.clone().fold(f32::MAX, |lowest, outcome| lowest.min(outcome.mean)), 0),
    };
    let mut masses = [0.0; BINS + 1];
    for Outcome { mean, weight } in outcomes {
        let place = ((mean - lowest) / WIDTH).clamp(0.0, BINS as f32 - 1.0);
        let (bin, past) = (place as u8, place - f32::from(place as u8));
        masses[usize::from(bin)] += weight * (1.0 - past);
        masses[usize::from(bin) + 1] += weight * past;
    }
    let (mut answers, mut of_noise) = ([0.0; BINS + NOISE.len()], 0.0);
    for (bin, &mass) in masses.iter().enumerate().filter(|(_, mass)| **mass > 0.0) {
        answers[bin..].iter_mut().zip(NOISE).for_each(|(answer, noise)| *answer += mass * noise);
        of_noise += mass * NOISE_ENTROPY[alike.saturating_sub(bin)];
    }
    entropy(&answers, alike) - of_noise
}

/// The entropy of `masses`, times their sum, when the first few are `alike`.
fn entropy(masses: &[f32], alike: usize) -> f32 {
    let (total, merged) = (masses.iter().sum::<f32>(), masses[..alike].iter().sum::<f32>());
    masses[alike..].iter().chain([&merged]).filter(|&&mass| mass > 0.0).map(|mass| mass * (total / mass).ln()).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_secrets_are_told_apart_unless_both_are_under_the_floor() {
        let bits = |means: [f32; 2], floor| {
            information(means.map(|mean| Outcome { mean, weight: 0.5 }).into_iter(), floor) / std::f32::consts::LN_2
        };
        for (means, floor, expected) in [
            ([0.0, 10.0], None, 1.0),
            ([3.0, 3.0], None, 0.0),
            ([0.0, 10.0], Some(5.0), 1.0),
            ([0.0, 10.0], Some(15.0), 0.0),
            // One secret is always cold and the other half of the time.
            ([0.0, 10.0], Some(10.0), 0.311),
        ] {
            assert!((bits(means, floor) - expected).abs() < 0.03, "{means:?} {floor:?}: {}", bits(means, floor));
        }
    }
}
