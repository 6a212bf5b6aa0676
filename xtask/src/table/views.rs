//! Stores two sets of vectors as one, with a weight for each dimension in each.

use std::cmp::Reverse;

use hotter_vectors::{Matrix, kernels};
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
        let along = |row: &[f32]| kernels::dot(row, &axis.direction);
        let middle = along(&centre);
        Reverse(sample.iter().map(|row| (along(row) - middle).powi(2)).sum::<f32>().to_bits())
    });
    let shares = rotation.iter().map(|axis| axis.variance.clamp(0.0, 1.0) as f32);
    Joined {
        vectors: reduced.dots(&Matrix::from_rows(dims, rotation.iter().map(|axis| &axis.direction))),
        weights: vec![shares.clone().map(f32::sqrt).collect(), shares.map(|share| (1.0 - share).sqrt()).collect()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::COMMON_WORDS;

    #[test]
    fn each_view_keeps_its_cosines() {
        let wave = |row: usize, pace: f32| (row as f32 * pace).sin();
        let view =
            |paces: [f32; 3]| Matrix::from_rows(3, (1..=COMMON_WORDS).map(|row| paces.map(|pace| wave(row, pace))));
        let views = [view([0.3, 0.7, 1.1]), view([0.3, 1.9, 2.3])];
        let joined = joined(&views, 6);
        for (view, weights) in views.into_iter().map(unit_rows).zip(&joined.weights) {
            let weighed = |row| joined.vectors.row(row).iter().zip(weights).map(|(v, weight)| v * weight).collect_vec();
            for [a, b] in (0..20).array_combinations() {
                assert!((kernels::dot(&weighed(a), &weighed(b)) - kernels::dot(view.row(a), view.row(b))).abs() < 1e-3);
            }
        }
    }
}
