//! A model's vectors as the regression sees them: centred, and scaled so that one set of constants fits any model.

use std::ops::Range;
use std::sync::Arc;

use hotter_pack::Pack;

use hotter_vectors::{Matrix, Model, Row, kernels};
use itertools::Itertools;
use rayon::prelude::*;

use crate::field::{Field, Slot};

/// The spread of cosines between common words that the constants were fitted to.
const STANDARD_SPREAD: f32 = 0.075;
const TYPICAL_ZIPF: f32 = 4.3;

pub(crate) struct Space {
    centre: Vec<f32>,
    stretch: f32,
    /// For each row of the model that is a candidate or is in the lexicon.
    pack: Option<Arc<Pack>>,
    /// Turns a dot product with a candidate's vector, less the centre, into similarity.
    factors: Vec<f32>,
}

/// One word in the space.
pub(crate) struct Point {
    /// Centred, at unit length.
    pub direction: Vec<f32>,
    /// Scales its similarities.
    pub gain: f32,
    /// How much commoner than typical it is, in Zipf units.
    pub commonness: f32,
}

impl Space {
    pub fn new(model: &Model, field: &Field) -> Self {
        let sample = &field.rows[..field.len().min(2000)];
        let mut centre = vec![0.0; model.dims()];
        // The extra one keeps a tiny model's words from landing on the centre.
        sample
            .iter()
            .for_each(|&row| kernels::add_scaled(&mut centre, 1.0 / (sample.len() + 1) as f32, &model.vector(row)));
        let mut space = Self { centre, stretch: 1.0, pack: field.pack.clone(), factors: Vec::new() };

        let some = sample
            .iter()
            .step_by(sample.len().div_ceil(200))
            .map(|&row| space.point(model, row).direction)
            .collect_vec();
        let squares = some.iter().array_combinations().map(|[a, b]| kernels::dot(a, b).powi(2)).collect_vec();
        let spread = (squares.iter().sum::<f32>() / squares.len().max(1) as f32).sqrt();
        space.stretch = (STANDARD_SPREAD / spread).clamp(0.2, 1.5);

        let offset = 1.0 + kernels::dot(&space.centre, &space.centre);
        let scan = model.quantised_scan(&Matrix::from_rows(model.dims(), [&space.centre]));
        let at_centre: Vec<_> = field.blocks().map(|block| scan.block(&field.rows[block])).collect();
        let factor = |(dot, &zipf): (&f32, &f32)| {
            space.stretch * gain(space.commonness(zipf)) / (offset - 2.0 * dot).max(1e-6).sqrt()
        };
        space.factors = at_centre.iter().flat_map(Matrix::values).zip(&field.zipf).map(factor).collect();
        space
    }

    pub fn point(&self, model: &Model, row: Row) -> Point {
        let mut direction = model.vector(row).into_owned();
        kernels::add_scaled(&mut direction, -1.0, &self.centre);
        kernels::normalise(&mut direction);
        let commonness = self.commonness(
            self.pack.as_ref().and_then(|pack| pack.lexicon().get(model.word(row))).map_or(0.0, |entry| entry.zipf()),
        );
        Point { direction, gain: gain(commonness), commonness }
    }

    /// A candidate's vector, such that its dot product with a guess's scaled direction is their similarity.
    pub fn candidate(&self, model: &Model, row: Row) -> Vec<f32> {
        let point = self.point(model, row);
        point.direction.iter().map(|value| value * point.gain * self.stretch).collect()
    }

    /// A function that gives the dot product of each query with the vector of each candidate in a range.
    pub fn scan<'a>(
        &'a self,
        model: &'a Model,
        field: &'a Field,
        queries: &Matrix,
    ) -> impl Fn(Range<Slot>) -> Matrix + Sync + use<'a> {
        // Quantised cosines will do, since two models differ by fifty times as much.
        let scan = model.quantised_scan(queries);
        let at_centre = queries.iter().map(|query| kernels::dot(query, &self.centre)).collect_vec();
        move |candidates| {
            let (mut dots, factors) = (scan.block(&field.rows[candidates.clone()]), &self.factors[candidates]);
            for (at, at_centre) in at_centre.iter().enumerate() {
                dots.row_mut(at).iter_mut().zip(factors).for_each(|(dot, factor)| *dot = (*dot - at_centre) * factor);
            }
            dots
        }
    }

    fn commonness(&self, zipf: f32) -> f32 {
        if self.pack.is_some() { zipf.clamp(3.0, 6.0) - TYPICAL_ZIPF } else { 0.0 }
    }
}

/// In word2vec's kind of model, very common words are less similar to everything.
fn gain(commonness: f32) -> f32 {
    1.0 - 0.065 * commonness
}
