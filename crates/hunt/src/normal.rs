//! The standard normal distribution.

use std::f32::consts::{PI, SQRT_2};

pub fn log_density(z: f32) -> f32 {
    -0.5 * (z * z + (2.0 * PI).ln())
}

/// The density at `x` of a normal with mean zero and this standard deviation.
pub fn density(x: f32, deviation: f32) -> f32 {
    log_density(x / deviation).exp() / deviation
}

pub fn cdf(z: f32) -> f32 {
    0.5 * libm::erfcf(-z / SQRT_2)
}

/// The value that a share `tail` of the distribution lies above.
pub fn upper_quantile(tail: f32) -> f32 {
    let tail = tail.clamp(1e-7, 1.0 - 1e-7);
    if tail > 0.5 {
        return -upper_quantile(1.0 - tail);
    }
    // Newton's method on the log of the tail, which is concave, so it closes in from above.
    (0..8).fold((-2.0 * tail.ln()).sqrt(), |z, _| z + (cdf(-z) / tail).ln() * cdf(-z) / density(z, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantiles_match_the_tables() {
        for (tail, z) in [(0.5, 0.0), (0.025, 1.959_964), (0.001, 3.090_232), (0.841_344_7, -1.0), (1e-5, 4.264_891)] {
            assert!((upper_quantile(tail) - z).abs() < 1e-4, "{tail}");
        }
    }
}
