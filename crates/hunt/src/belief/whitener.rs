//! Takes out of each guess what the earlier ones already said.
//!
//! Where two models disagree about one word they disagree about its synonyms too, so errors are correlated. This
//! keeps the inverse Cholesky factor of their covariance, one row for each clue.

use hotter_vectors::{Matrix, kernels};

use super::space::Point;

/// The covariance of two clues' errors, as multiples of the variance that each has alone.
#[derive(Clone, Copy)]
pub struct Covariance {
    /// Times the cosine between the guesses.
    pub cosine: f32,
    /// Times its square, which ties near-synonyms more closely.
    pub square: f32,
    /// Shared by all: the game's baseline is unknown.
    pub baseline: f32,
    /// Times the product of the guesses' commonness.
    pub frequency: f32,
}

impl Covariance {
    fn between(&self, a: &Point, b: &Point) -> f32 {
        let cosine = kernels::dot(&a.direction, &b.direction);
        cosine * (self.cosine + self.square * cosine) + self.baseline + self.frequency * a.commonness * b.commonness
    }
}

pub struct Whitener {
    covariance: Covariance,
    points: Vec<Point>,
    /// Lower triangular.
    inverse: Vec<Vec<f32>>,
    /// The diagonal of the inverse covariance.
    precisions: Vec<f32>,
    /// Each clue's whitened direction.
    queries: Matrix,
}

/// What is new about a guess.
pub struct Innovation {
    /// Its error's covariance with each whitened clue.
    pub overlap: Vec<f32>,
    /// The standard deviation of the rest of its error.
    pub deviation: f32,
    /// Its direction less the overlap, over `deviation`.
    pub query: Vec<f32>,
}

impl Whitener {
    pub fn new(covariance: Covariance, dims: usize) -> Self {
        Self {
            covariance,
            points: Vec::new(),
            inverse: Vec::new(),
            precisions: Vec::new(),
            queries: Matrix::zeros(0, dims),
        }
    }

    pub fn len(&self) -> usize {
        self.points.len()
    }

    pub fn queries(&self) -> &Matrix {
        &self.queries
    }

    pub fn innovation(&self, point: &Point) -> Innovation {
        let covariances: Vec<_> = self.points.iter().map(|other| self.covariance.between(point, other)).collect();
        let overlap = self.whiten(&covariances);
        let deviation =
            (1.0 + self.covariance.between(point, point) - kernels::dot(&overlap, &overlap)).max(1.0).sqrt();
        let mut query: Vec<_> = point.direction.iter().map(|value| value * point.gain / deviation).collect();
        self.queries
            .iter()
            .zip(&overlap)
            .for_each(|(earlier, share)| kernels::add_scaled(&mut query, -share / deviation, earlier));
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

    /// For each clue, its error less what all the other errors predict of it, and the standard deviation of that.
    pub fn left_out(&self, whitened_errors: &[f32]) -> Vec<(f32, f32)> {
        let weighted = self.unwhiten(whitened_errors);
        weighted
            .iter()
            .zip(&self.precisions)
            .map(|(error, precision)| (error / precision, precision.sqrt().recip()))
            .collect()
    }

    /// The transpose of [`whiten`](Self::whiten).
    fn unwhiten(&self, whitened: &[f32]) -> Vec<f32> {
        let mut values = vec![0.0; self.len()];
        self.inverse.iter().zip(whitened).for_each(|(row, &share)| kernels::add_scaled(&mut values, share, row));
        values
    }
}
