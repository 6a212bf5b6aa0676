//! Takes out of each guess what the earlier ones already said.
//!
//! Where two models disagree about one word they disagree about its synonyms too, so errors are correlated. This
//! keeps the inverse Cholesky factor of their covariance, one row for each clue.

use hotter_vectors::{Matrix, kernels};

use super::space::Point;
use crate::fitted::{Covariance, Effects, Likelihood};

impl Covariance {
    fn between(&self, a: &Point, b: &Point) -> f32 {
        let cosine = kernels::dot(&a.direction, &b.direction);
        cosine * (self.cosine + self.square * cosine)
            + self.baseline
            + self.commonness * a.traits.commonness * b.traits.commonness
            + self.pull * a.traits.pull * b.traits.pull
    }
}

pub struct Whitener {
    covariance: Covariance,
    effects: Effects,
    points: Vec<Point>,
    /// Lower triangular.
    inverse: Vec<Vec<f32>>,
    /// The diagonal of the inverse covariance.
    precisions: Vec<f32>,
    /// Each clue's whitened vector. A guess's vector is its direction, times its gain, and then a 1.
    queries: Matrix,
}

/// What is new about a guess.
pub struct Innovation {
    /// Its error's covariance with each whitened clue.
    pub overlap: Vec<f32>,
    /// The standard deviation of the rest of its error.
    pub deviation: f32,
    /// Its vector less the overlap, over `deviation`.
    pub query: Vec<f32>,
}

impl Innovation {
    /// The guess's `value`, less what the `earlier` whitened values of its kind predict.
    pub fn whiten(&self, value: f32, earlier: &[f32]) -> f32 {
        (value - kernels::dot(&self.overlap, earlier)) / self.deviation
    }

    /// A constant 1, whitened.
    pub fn one(&self) -> f32 {
        self.query[self.query.len() - 1]
    }
}

/// A clue's error less what all the other errors predict of it.
pub struct LeftOut {
    pub error: f32,
    pub deviation: f32,
}

impl Whitener {
    pub fn new(likelihood: &Likelihood, dims: usize) -> Self {
        Self {
            covariance: likelihood.covariance,
            effects: likelihood.guess,
            points: Vec::new(),
            inverse: Vec::new(),
            precisions: Vec::new(),
            queries: Matrix::zeros(0, dims + 1),
        }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn queries(&self) -> &Matrix {
        &self.queries
    }

    /// A constant 1, whitened for each clue.
    pub fn ones(&self) -> Vec<f32> {
        self.queries.iter().map(|query| query[query.len() - 1]).collect()
    }

    /// `doubt` is the variance that the guess has beyond the usual.
    pub fn innovation(&self, point: &Point, doubt: f32) -> Innovation {
        let covariances: Vec<_> = self.points.iter().map(|other| self.covariance.between(point, other)).collect();
        let overlap = self.whiten(&covariances);
        let shared = self.covariance.between(point, point) - kernels::dot(&overlap, &overlap);
        let deviation = (1.0 + doubt + shared.max(0.0)).sqrt();
        let gain = self.effects.gain(point.traits);
        let vector = point.direction.iter().map(|value| value * gain).chain([1.0]);
        let mut query: Vec<_> = vector.map(|value| value / deviation).collect();
        for (earlier, share) in self.queries.iter().zip(&overlap) {
            kernels::add_scaled(&mut query, -share / deviation, earlier);
        }
        Innovation { overlap, deviation, query }
    }

    pub fn push(&mut self, point: Point, innovation: &Innovation) {
        let mut row = self.unwhiten(&innovation.overlap);
        row.push(-1.0);
        row.iter_mut().for_each(|value| *value /= -innovation.deviation);
        self.precisions.push(0.0);
        self.precisions.iter_mut().zip(&row).for_each(|(precision, value)| *precision += value * value);
        self.inverse.push(row);
        self.points.push(point);
        self.queries.push_row(&innovation.query);
    }

    /// One value for each clue, made independent.
    pub fn whiten(&self, values: &[f32]) -> Vec<f32> {
        self.inverse.iter().map(|row| kernels::dot(row, &values[..row.len()])).collect()
    }

    pub fn left_out(&self, whitened_errors: &[f32]) -> Vec<LeftOut> {
        let left_out =
            |(error, precision): (f32, &f32)| LeftOut { error: error / precision, deviation: precision.sqrt().recip() };
        self.unwhiten(whitened_errors).into_iter().zip(&self.precisions).map(left_out).collect()
    }

    /// The transpose of [`whiten`](Self::whiten).
    fn unwhiten(&self, whitened: &[f32]) -> Vec<f32> {
        let mut values = vec![0.0; self.len()];
        self.inverse.iter().zip(whitened).for_each(|(row, &share)| kernels::add_scaled(&mut values, share, row));
        values
    }
}
