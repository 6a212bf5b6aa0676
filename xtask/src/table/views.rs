//! Stores two sets of vectors as one, with a weight for each dimension in each.

use hotter_vectors::Matrix;
use itertools::Itertools;

use super::common_rows;
use crate::algebra::{axes, columns, mean, principal_axes, select, side_by_side, unit_rows};

pub struct Joined {
    /// The dimensions that vary most come first.
    pub vectors: Matrix,
    /// For each view.
    pub weights: Vec<Vec<f32>>,
}

/// Reduces one or two `views` of the same words to `dims` dimensions in all.
///
/// After a rotation the first view's dot products need only a weight for each dimension. The two views' squared weights
/// add up to 1, so the same holds for the second.
pub fn joined(views: &[Matrix], dims: usize) -> Joined {
    let both = side_by_side(&views.iter().cloned().map(unit_rows).collect_vec());
    let reduction = principal_axes(&select(&both, &common_rows()), dims, 0.0);
    let reduced = both.dots(&reduction);
    let [first, _] = views else { return Joined { vectors: reduced, weights: vec![vec![1.0; dims]] } };

    let in_first = columns(&reduction, 0..first.cols());
    let transposed = (0..first.cols()).map(|column| in_first.iter().map(|row| row[column]).collect_vec());
    let mut rotation = axes(&Matrix::from_rows(dims, transposed));
    let (sample, centre) = (select(&reduced, &common_rows()), mean(&reduced, &common_rows()));
    rotation.sort_by_cached_key(|axis| {
        let along = |row: &[f32]| hotter_vectors::kernels::dot(row, &axis.direction);
        let middle = along(&centre);
        std::cmp::Reverse(sample.iter().map(|row| (along(row) - middle).powi(2)).sum::<f32>().to_bits())
    });
    let shares = rotation.iter().map(|axis| axis.variance.clamp(0.0, 1.0) as f32);
    Joined {
        vectors: reduced.dots(&Matrix::from_rows(dims, rotation.iter().map(|axis| &axis.direction))),
        weights: vec![shares.clone().map(f32::sqrt).collect(), shares.map(|share| (1.0 - share).sqrt()).collect()],
    }
}
