/// How values are spaced along an axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Evenly, from zero.
    Linear,
    /// By powers of ten, from one.
    Logarithmic,
}

/// Maps values to pixels, and ends on a round number.
pub struct Axis {
    scale: Scale,
    /// Between ticks, and of the last tick. On a logarithmic scale these are exponents.
    step: f64,
    end: f64,
    pixels: [f64; 2],
}

impl Axis {
    pub fn covering(values: impl Iterator<Item = f64>, scale: Scale, pixels: [f64; 2]) -> Self {
        const MOST_TICKS: f64 = 8.0;
        let largest = values.filter(|value| value.is_finite()).fold(1.0, f64::max);
        if scale == Scale::Logarithmic {
            return Self { scale, step: 1.0, end: largest.log10().ceil().max(1.0), pixels };
        }
        let power = 10_f64.powf((largest / MOST_TICKS).log10().floor());
        let round_steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
        let step = round_steps.into_iter().find(|step| largest / step <= MOST_TICKS).unwrap_or(10.0 * power);
        Self { scale, step, end: (largest / step).ceil() * step, pixels }
    }

    /// Values outside the axis, and NaN, land on its ends.
    pub fn place(&self, value: f64) -> f64 {
        let along = if self.scale == Scale::Linear { value } else { value.log10() } / self.end;
        self.pixels[0] + (self.pixels[1] - self.pixels[0]) * if along > 0.0 { along.min(1.0) } else { 0.0 }
    }

    /// Each tick's pixel and text.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        (0..=(self.end / self.step).round() as u32).map(|tick| {
            let along = f64::from(tick) * self.step;
            let value = if self.scale == Scale::Linear { along } else { 10_f64.powf(along) };
            (self.place(value), ((value * 100.0).round() / 100.0).to_string())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(largest: f64, scale: Scale) -> String {
        let axis = Axis::covering([largest, f64::NAN].into_iter(), scale, [0.0, 100.0]);
        axis.ticks().map(|(pixel, text)| format!("{text}@{pixel:.0} ")).collect()
    }

    #[test]
    fn ticks_are_round_and_cover_the_values() {
        assert_eq!(ticks(93.0, Scale::Linear), "0@0 20@20 40@40 60@60 80@80 100@100 ");
        assert_eq!(ticks(0.0, Scale::Linear), "0@0 0.2@20 0.4@40 0.6@60 0.8@80 1@100 ");
        assert_eq!(ticks(40.0, Scale::Logarithmic), "1@0 10@50 100@100 ");
    }
}
