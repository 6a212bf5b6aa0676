//! Products in whole numbers, which take half the time of floats and give the same bits on every processor.

mod dots;
mod lanes;
mod panels;

pub(crate) use dots::integer_dots;
pub(crate) use panels::{Panels, QueryPanels, multiply};

use crate::{Matrix, Model, Row, kernels};

/// A vector in whole steps.
pub(crate) struct Quantised {
    pub values: Vec<i16>,
    pub step: f32,
}

impl Quantised {
    /// As fine as its dot product with any quantised row allows without overflow.
    pub fn for_quantised_rows(vector: &[f32]) -> Self {
        let (largest, sum) =
            vector.iter().fold((0.0, 0.0), |(largest, sum), value| (value.abs().max(largest), sum + value.abs()));
        Self::new(vector, (largest / f32::from(i16::MAX)).max(sum * 130.0 / i32::MAX as f32))
    }

    /// At a length whose square still fits, so that any two of these can be multiplied.
    fn for_each_other(vector: &[f32]) -> Self {
        Self::new(vector, kernels::dot(vector, vector).sqrt() / f32::from(i16::MAX))
    }

    /// With no value beyond `levels` steps from zero.
    pub fn with_levels(vector: &[f32], levels: f32) -> Self {
        Self::new(vector, vector.iter().fold(0.0, |largest, value| value.abs().max(largest)) / levels)
    }

    fn new(vector: &[f32], step: f32) -> Self {
        let step = step.max(f32::MIN_POSITIVE);
        Self { values: vector.iter().map(|value| (value / step + 0.5_f32.copysign(*value)) as i16).collect(), step }
    }

    pub fn into_parts(self) -> (Vec<i16>, f32) {
        (self.values, self.step)
    }
}

/// Some of a model's words, laid out once to be compared with many others.
pub struct PackedRows<'a> {
    model: &'a Model,
    panels: panels::VectorPanels,
}

impl<'a> PackedRows<'a> {
    /// The standard deviation of the error in a cosine: that of rounding both vectors to 16 bits.
    pub const DEVIATION: f32 = 1.25e-5;

    /// Lays out `rows`, at two bytes a value.
    pub fn new(model: &'a Model, rows: &[Row]) -> Self {
        Self { model, panels: lay_out(model, rows) }
    }

    /// The cosine of each of `words` (a row of `result`) with each word laid out (a column), on the calling thread.
    pub fn cosines_into(&self, words: &[Row], result: &mut Matrix) {
        multiply(&lay_out(self.model, words), &self.panels, result);
    }
}

fn lay_out<const N: usize>(model: &Model, rows: &[Row]) -> Panels<N> {
    Panels::new(model.dims(), rows.iter().map(|&row| Quantised::for_each_other(&model.vector(row)).into_parts()))
}
