//! The little linear algebra that the tasks need.

use std::ops::Range;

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

pub fn unit_rows(mut matrix: Matrix) -> Matrix {
    normalise_rows(&mut matrix);
    matrix
}

pub fn mean(matrix: &Matrix, sample: &[usize]) -> Vec<f32> {
    let mut mean = vec![0.0; matrix.cols()];
    sample.iter().for_each(|&row| kernels::add_scaled(&mut mean, 1.0 / sample.len() as f32, matrix.row(row)));
    mean
}

/// Makes every row a unit vector pointing away from the mean direction of the `sample` rows. Zero rows stay zero.
pub fn centre(matrix: &mut Matrix, sample: &[usize]) {
    normalise_rows(matrix);
    let (mean, cols) = (mean(matrix, sample), matrix.cols());
    for row in matrix.values_mut().chunks_exact_mut(cols).filter(|row| row.iter().any(|&value| value != 0.0)) {
        kernels::add_scaled(row, -1.0, &mean);
    }
    normalise_rows(matrix);
}

/// Joins matrices of one height side by side.
pub fn side_by_side(parts: &[Matrix]) -> Matrix {
    let joined = |row| parts.iter().flat_map(|part| part.row(row)).copied().collect_vec();
    Matrix::from_rows(parts.iter().map(Matrix::cols).sum(), (0..parts[0].rows()).map(joined))
}

/// The matrix with every value multiplied by `factor`.
pub fn scaled(matrix: &Matrix, factor: f32) -> Matrix {
    let mut scaled = matrix.clone();
    scaled.values_mut().iter_mut().for_each(|value| *value *= factor);
    scaled
}

/// The matrix's columns in `range`.
pub fn columns(matrix: &Matrix, range: Range<usize>) -> Matrix {
    Matrix::from_rows(range.len(), matrix.iter().map(|row| &row[range.clone()]))
}

/// One direction in a matrix's rows.
pub struct Axis {
    pub direction: Vec<f32>,
    /// The sum of the rows' squared lengths along it.
    pub variance: f64,
}

/// The principal axes of the rows, which are not centred first. The largest comes first.
pub fn axes(rows: &Matrix) -> Vec<Axis> {
    let eigen = precise(&rows.column_dots(rows)).symmetric_eigen();
    let axes = eigen.eigenvectors.column_iter().zip(&eigen.eigenvalues).map(|(direction, &variance)| Axis {
        direction: direction.iter().map(|&value| value as f32).collect(),
        variance,
    });
    axes.sorted_by(|a, b| b.variance.total_cmp(&a.variance)).collect()
}

/// The first principal axes as rows, each scaled by its variance, relative to their mean, to the `power`.
pub fn principal_axes(rows: &Matrix, count: usize, power: f64) -> Matrix {
    let axes = &axes(rows)[..count];
    let mean = axes.iter().map(|axis| axis.variance).sum::<f64>() / count as f64;
    let stretched =
        |axis: &Axis| axis.direction.iter().map(|v| v * (axis.variance / mean).powf(power) as f32).collect_vec();
    Matrix::from_rows(rows.cols(), axes.iter().map(stretched))
}

/// Projects every row on the `sample` rows' [`principal_axes`].
pub fn principal_components(matrix: &Matrix, sample: &[usize], count: usize, power: f64) -> Matrix {
    matrix.dots(&principal_axes(&select(matrix, sample), count, power))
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
