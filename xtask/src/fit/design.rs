//! Words as rows of numbers, and the one step of linear algebra that every fit of their weights needs.

use hotter_hunt::Solver;
use hotter_hunt::fitted::{Predictor, features};
use hotter_vectors::{Matrix, Row, kernels};
use itertools::Itertools;
use nalgebra::{DMatrix, DVector};

use super::rounded;

/// Brings a feature down to about the size of one dimension of a unit vector, so that one ridge suits both.
const FEATURE_SCALE: f32 = 0.2;

/// For each of the pack's `rows`: its scaled features, then its unit vector.
pub fn describe(solver: &Solver, rows: &[Row]) -> Matrix {
    let row = |&row: &Row| {
        let entry = solver.pack().lexicon().at(row as usize).expect("a pack's rows are its entries");
        let features = features::of(entry).map(|feature| feature * FEATURE_SCALE);
        [&features[..], &solver.model().vector(row)].concat()
    };
    Matrix::from_rows(features::COUNT + solver.model().dims(), rows.iter().map(row))
}

/// The predictor with these weights for the columns of [`describe`], which is zero on average over the `typical` rows.
pub fn predictor(weights: &[f32], typical: &Matrix) -> Predictor {
    let (features, direction) = weights[..typical.cols()].split_at(features::COUNT);
    Predictor {
        constant: rounded(-predictions(typical, weights).iter().sum::<f32>() / typical.rows() as f32),
        features: features.iter().map(|weight| rounded(weight * FEATURE_SCALE)).collect(),
        direction: direction.iter().copied().map(rounded).collect(),
    }
}

pub fn predictions(design: &Matrix, weights: &[f32]) -> Vec<f32> {
    design.iter().map(|row| kernels::dot(row, &weights[..row.len()])).collect()
}

/// The sum of the rows, each times its share.
pub fn weighted_sum(design: &Matrix, shares: &[f32]) -> Vec<f32> {
    let mut sum = vec![0.0; design.cols()];
    design.iter().zip(shares).for_each(|(row, &share)| kernels::add_scaled(&mut sum, share, row));
    sum
}

/// The sum of each row's outer product with itself, times its share, after `centre` is taken from every row.
pub fn scatter(design: &Matrix, centre: &[f32], shares: &[f32]) -> Matrix {
    let scaled = |(row, share): (&[f32], &f32)| {
        row.iter().zip(centre).map(|(value, centre)| (value - centre) * share.sqrt()).collect_vec()
    };
    let scaled = Matrix::from_rows(design.cols(), design.iter().zip(shares).map(scaled));
    scaled.column_dots(&scaled)
}

/// Solves `(curvature + ridge × I) × step = slope`.
pub fn solve(curvature: &Matrix, ridge: f32, slope: &[f32]) -> Vec<f32> {
    let size = slope.len();
    let entry = |row: usize, column| f64::from(curvature.row(row)[column] + if row == column { ridge } else { 0.0 });
    let slope = DVector::from_iterator(size, slope.iter().copied().map(f64::from));
    let step = DMatrix::from_fn(size, size, entry).lu().solve(&slope).expect("a ridge makes it regular");
    step.iter().map(|&value| value as f32).collect()
}
