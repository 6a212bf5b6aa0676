//! Each pair of guesses in a known order is a constraint: the secret is nearer to the better one.

use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;
use rayon::prelude::*;

use super::Turn;
use crate::posterior::{Posterior, highest};
use crate::{Constraints, Satisfier};

/// Words whose constraints are counted: this many of the likeliest, and as many that lie furthest along the order.
const SHORTLIST: usize = 400;

/// The `count` untried words that satisfy the most constraints, or `None` before there is one.
pub(crate) fn ranking_by_constraints(turn: &Turn, posterior: &Posterior, count: usize) -> Option<Constraints> {
    let (model, field) = (turn.solver.model(), &turn.solver.field);
    let ordered = turn.observations.iter().sorted_by(|a, b| a.heat.total_cmp(&b.heat)).collect_vec();
    let ties = ordered.chunk_by(|a, b| a.heat == b.heat).map(<[_]>::len).collect_vec();
    let total = pairs(ordered.len()) - ties.iter().map(|&tied| pairs(tied)).sum::<usize>();
    if total == 0 {
        return None;
    }
    let guesses = model.gather(&ordered.iter().map(|seen| seen.row).collect_vec());

    let slots = field.in_row_order();
    let along = model.quantised_scan(&sum_of_normals(&guesses, &ties)).all(&field.rows_of(slots.iter().copied()));
    let shortlist = highest(along.values(), SHORTLIST).into_iter().map(|at| slots[at]).chain(posterior.top(SHORTLIST));
    let shortlist = shortlist.sorted().dedup().filter(|&slot| turn.allows(slot)).collect_vec();
    let rows = field.rows_of(shortlist);
    let cosines = model.gather(&rows).dots(&guesses);
    let counts: Vec<_> = (0..rows.len()).into_par_iter().map(|at| satisfied(cosines.row(at), &ties)).collect();
    let best = rows.into_iter().zip(counts).sorted_by_key(|&(_, satisfied)| total - satisfied).take(count);
    let words = best.map(|(row, satisfied)| Satisfier { word: model.word(row).to_owned(), satisfied }).collect();
    Some(Constraints { total, words })
}

fn pairs(count: usize) -> usize {
    count * count.saturating_sub(1) / 2
}

/// The sum of `better − worse` over every constraint. `guesses` run from the worst, in groups of `ties`.
fn sum_of_normals(guesses: &Matrix, ties: &[usize]) -> Matrix {
    let (mut sum, mut worse) = (Matrix::zeros(1, guesses.cols()), 0);
    for &tied in ties {
        let lead = worse as f32 - (guesses.rows() - worse - tied) as f32;
        (worse..worse + tied).for_each(|at| kernels::add_scaled(sum.row_mut(0), lead, guesses.row(at)));
        worse += tied;
    }
    sum
}

/// How many pairs a word's `cosines` put in the right order. They run from the worst guess, in groups of `ties`.
fn satisfied(cosines: &[f32], ties: &[usize]) -> usize {
    let (mut worse, mut count) = (Vec::with_capacity(cosines.len()), 0);
    for &tied in ties {
        let group = &cosines[worse.len()..][..tied];
        let beaten = |worse: &[f32], cosine: f32| worse.partition_point(|&other| other < cosine);
        count += group.iter().map(|&cosine| beaten(&worse, cosine)).sum::<usize>();
        group.iter().for_each(|&cosine| worse.insert(beaten(&worse, cosine), cosine));
    }
    count
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tied_guesses_constrain_nothing() {
        assert_eq!(satisfied(&[0.1, 0.2, 0.4, 0.3], &[1, 1, 1, 1]), 5);
        assert_eq!(satisfied(&[0.1, 0.2, 0.4, 0.3], &[2, 1, 1]), 4);
    }
}
