use serde::Serialize;

/// The normal quantile that leaves 2.5% on each side.
const Z: f64 = 1.959_964;

/// A measured value with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// What was measured.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Estimate {
    /// The mean of `samples`, with Student's interval. Fewer than two samples give no interval: its ends are NaN.
    pub fn mean(samples: &[f64]) -> Self {
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let variance = samples.iter().map(|sample| (sample - value).powi(2)).sum::<f64>() / (count - 1.0);
        let margin = student_quantile(samples.len().saturating_sub(1)) * (variance / count).sqrt();
        Self { value, low: value - margin, high: value + margin }
    }

    /// The share of `trials` that were `successes`, with Wilson's interval, which stays honest at 0 and 1.
    pub fn share(successes: usize, trials: usize) -> Self {
        let (value, trials) = (successes as f64 / trials as f64, trials as f64);
        let pull = Z * Z / trials;
        let centre = (value + pull / 2.0) / (1.0 + pull);
        let margin = Z * ((value * (1.0 - value) + pull / 4.0) / trials).sqrt() / (1.0 + pull);
        Self { value, low: (centre - margin).clamp(0.0, 1.0), high: (centre + margin).clamp(0.0, 1.0) }
    }

    /// The same with its interval cut to the values that are possible.
    pub fn within(self, least: f64, most: f64) -> Self {
        Self { low: self.low.clamp(least, most), high: self.high.clamp(least, most), ..self }
    }

    /// The same in other units, such as per cent.
    pub fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, low: self.low * factor, high: self.high * factor }
    }
}

/// Such as `2.41 (2.35–2.47)`, to the format's precision.
impl std::fmt::Display for Estimate {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let (Self { value, low, high }, digits) = (self, formatter.precision().unwrap_or(2));
        match (value.is_nan(), low.is_nan()) {
            (true, _) => write!(formatter, "–"),
            (_, true) => write!(formatter, "{value:.digits$}"),
            _ => write!(formatter, "{value:.digits$} ({low:.digits$}–{high:.digits$})"),
        }
    }
}

/// Tabulated for the smallest samples; from there the Cornish–Fisher series is good to 0.1%.
fn student_quantile(freedom: usize) -> f64 {
    let step = (freedom as f64).recip();
    let series = Z + step * (2.372_272 + step * (2.822_500 + step * (2.555_851 + step * 1.589_534)));
    [f64::NAN, 12.706, 4.303, 3.182].get(freedom).copied().unwrap_or(series)
}

/// The value that `share` of `samples` lie below, interpolating between neighbours. NaN if there are none.
pub fn quantile(samples: &[f64], share: f64) -> f64 {
    let mut sorted = samples.to_vec();
    sorted.sort_by(f64::total_cmp);
    let place = share * (sorted.len() as f64 - 1.0);
    let [below, above] = [place.floor(), place.ceil()].map(|at| sorted.get(at as usize).copied().unwrap_or(f64::NAN));
    below + (above - below) * place.fract()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values are SciPy's.
    #[test]
    fn intervals_match_the_textbook() {
        assert_eq!(Estimate::mean(&[1.0, 2.0, 3.0, 4.0, 5.0, 9.0]).to_string(), "4.00 (1.03–6.97)");
        assert_eq!(format!("{:.1}", Estimate::share(3, 20).times(100.0)), "15.0 (5.2–36.0)");
        assert_eq!(format!("{:.1}", Estimate::share(0, 10).times(100.0)), "0.0 (0.0–27.8)");
    }

    #[test]
    fn few_samples_claim_little() {
        assert_eq!(Estimate::mean(&[1.0, 3.0]).within(1.0, 4.0).to_string(), "2.00 (1.00–4.00)");
        assert_eq!(Estimate::mean(&[3.0]).within(1.0, 4.0).to_string(), "3.00");
        assert_eq!(Estimate::mean(&[]).to_string(), "–");
        assert_eq!(Estimate::share(0, 0).to_string(), "–");
    }

    #[test]
    fn quantiles_interpolate() {
        assert_eq!([0.0, 0.5, 1.0].map(|share| quantile(&[7.0, 1.0, 2.0, 4.0], share)), [1.0, 3.0, 7.0]);
        assert!(quantile(&[], 0.5).is_nan());
    }
}
