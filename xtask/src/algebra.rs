//! The little linear algebra that the tasks need.

use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;
use nalgebra::DMatrix;

pub fn normalise_rows(matrix: &mut Matrix) {
    for row in 0..matrix.rows() {
        kernels::normalise(matrix.row_mut(row));
    }
}

pub fn select(matrix: &Matrix, rows: &[usize]) -> Matrix {
    Matrix::from_rows(matrix.cols(), rows.iter().map(|&row| matrix.row(row)))
}

/// Makes every row a unit vector pointing away from the mean direction of the `sample` rows.
pub fn centre(matrix: &mut Matrix, sample: &[usize]) {
    normalise_rows(matrix);
    let mut sum = vec![0.0; matrix.cols()];
    sample.iter().for_each(|&row| kernels::add_scaled(&mut sum, 1.0, matrix.row(row)));
    for row in 0..matrix.rows() {
        kernels::add_scaled(matrix.row_mut(row), -1.0 / sample.len() as f32, &sum);
    }
    normalise_rows(matrix);
}

/// Joins matrices of one height side by side.
pub fn side_by_side(parts: &[Matrix]) -> Matrix {
    let joined = |row| parts.iter().flat_map(|part| part.row(row)).copied().collect_vec();
    Matrix::from_rows(parts.iter().map(Matrix::cols).sum(), (0..parts[0].rows()).map(joined))
}

/// Projects every row on the `sample` rows' first principal axes, each scaled by its variance to the `power`.
pub fn principal_components(matrix: &Matrix, sample: &[usize], count: usize, power: f64) -> Matrix {
    let sample = select(matrix, sample);
    let eigen = precise(&sample.column_dots(&sample)).symmetric_eigen();
    let largest = eigen.eigenvalues.iter().enumerate().sorted_by(|a, b| b.1.total_cmp(a.1)).take(count);
    let axes = largest.map(|(axis, variance)| {
        eigen.eigenvectors.column(axis).iter().map(|value| (value * variance.powf(power)) as f32).collect_vec()
    });
    matrix.dots(&Matrix::from_rows(matrix.cols(), axes))
}

/// Predicts every row of `targets` from `inputs`, by a ridge regression on the `sample` rows.
pub fn ridge_prediction(inputs: &Matrix, targets: &Matrix, sample: &[usize], ridge: f64) -> Matrix {
    let known = select(inputs, sample);
    let normal = precise(&known.column_dots(&known)) + DMatrix::identity(inputs.cols(), inputs.cols()) * ridge;
    let factor = normal.cholesky().expect("a ridge makes the matrix positive definite");
    let weights = factor.solve(&precise(&known.column_dots(&select(targets, sample))));
    let columns = weights.column_iter().map(|column| column.iter().map(|&weight| weight as f32).collect_vec());
    inputs.dots(&Matrix::from_rows(inputs.cols(), columns))
}

fn precise(matrix: &Matrix) -> DMatrix<f64> {
    DMatrix::from_row_iterator(matrix.rows(), matrix.cols(), matrix.values().iter().map(|&value| value.into()))
}
