//! Exact ranks for the few likeliest candidates, where the neighbour table only estimates them.

use foldhash::HashMap;
use hotter_vectors::{Row, Scan};
use itertools::Itertools;
use multiversion::multiversion;
use rayon::prelude::*;

use super::ranks::{Tally, could_agree};
use crate::Solver;
use crate::evidence::{Observation, Rank};
use crate::field::Slot;
use crate::neighbours::{Estimate, Neighbours};

/// The first rank of the bands that hold thousands of words.
const WIDE_BANDS: u32 = 1000;
/// Keeps a guess from being counted as nearer than itself.
const MARGIN: f32 = 3e-7;

pub struct Counted {
    /// Each with the number of clues that it covers.
    tallies: HashMap<Slot, (Tally, usize)>,
    fresh: Tally,
}

/// One clue, as it would be if a candidate were the secret.
struct Comparison {
    candidate: Slot,
    cosine: f32,
    shown: Rank,
    ours: Option<Estimate>,
}

impl Counted {
    pub fn new(fresh: Tally) -> Self {
        Self { tallies: HashMap::default(), fresh }
    }

    /// The candidates whose tallies cover all of `observations`.
    pub fn current(&self, observations: &[Observation]) -> impl Iterator<Item = (Slot, &Tally)> {
        let current = self.tallies.iter().filter(|(_, (_, covered))| *covered == observations.len());
        current.map(|(&candidate, (tally, _))| (candidate, tally))
    }

    pub fn catch_up(
        &mut self,
        solver: &Solver,
        table: Option<&Neighbours>,
        observations: &[Observation],
        candidates: &[Slot],
    ) {
        let mut comparisons = Vec::new();
        for &candidate in candidates {
            let (_, covered) = self.tallies.entry(candidate).or_insert((self.fresh, 0));
            let new = &observations[std::mem::replace(covered, observations.len())..];
            comparisons.extend(new.iter().filter_map(|clue| {
                let cosine = solver.model().cosine(solver.field.rows[candidate], clue.row);
                Some(Comparison {
                    candidate,
                    cosine,
                    shown: clue.rank?,
                    ours: table.map(|table| table.rank_of(candidate, cosine)),
                })
            }));
        }
        let needs_count =
            |comparison: &&mut Comparison| comparison.ours.is_none_or(|ours| could_agree(comparison.shown, ours));
        count(solver, comparisons.iter_mut().filter(needs_count).collect());
        for Comparison { candidate, shown, ours, .. } in comparisons {
            let ours = ours.expect("a rank that the table does not give has been counted");
            self.tallies.entry(candidate).and_modify(|(tally, _)| tally.observe(shown, ours));
        }
    }
}

/// Makes each comparison's rank exact, by counting the ranked words that are nearer to its candidate.
fn count(solver: &Solver, comparisons: Vec<&mut Comparison>) {
    let (model, field) = (solver.model(), &solver.field);
    let candidates = comparisons.iter().map(|comparison| comparison.candidate).sorted().dedup().collect_vec();
    if candidates.is_empty() {
        return;
    }
    let secrets = model.gather(&field.rows_of(candidates.iter().copied()));
    let scan = model.quantised_scan(&secrets);
    let counts = field.ranked.par_chunks(Scan::BLOCK).map(|block| {
        let rows = field.rows_of(block.iter().copied());
        let (quantised, error) = (scan.block(&rows), scan.error(&rows));
        let nearer = |comparison: &&mut Comparison| {
            let at = candidates.partition_point(|&candidate| candidate < comparison.candidate);
            // Thousands of words lie near the edge of a wide band, and their errors all but cancel.
            let error =
                if matches!(comparison.shown, Rank::Between(first, _) if first >= WIDE_BANDS) { 0.0 } else { error };
            count_nearer(quantised.row(at), error, comparison.cosine + MARGIN, &rows, &|row| {
                model.dot(secrets.row(at), row)
            })
        };
        comparisons.iter().map(nearer).collect_vec()
    });
    let counts = counts.reduce_with(|a, b| a.iter().zip(b).map(|(a, b)| a + b).collect()).unwrap_or_default();
    for (comparison, nearer) in comparisons.into_iter().zip(counts) {
        let itself = u32::from(field.ranked.binary_search(&comparison.candidate).is_ok());
        comparison.ours = Some(Estimate { rank: (nearer.saturating_sub(itself) + 1) as f32, error: 0.0 });
    }
}

/// Quantised cosines settle all but the few within `error` of the bar.
#[multiversion(targets("x86_64+avx2"))]
fn count_nearer(quantised: &[f32], error: f32, bar: f32, rows: &[Row], exact: &dyn Fn(Row) -> f32) -> u32 {
    let above = |bar: f32| quantised.iter().map(|&cosine| u32::from(cosine > bar)).sum::<u32>();
    let (surely, perhaps) = (above(bar + error), above(bar - error));
    let doubtful = quantised.iter().zip(rows).filter(|&(&cosine, _)| (cosine > bar - error) & (cosine <= bar + error));
    surely + doubtful.take((perhaps - surely) as usize).filter(|&(_, &row)| exact(row) > bar).count() as u32
}
