//! Exact ranks for the few likeliest candidates, where the neighbour table only estimates them.

use foldhash::HashMap;
use hotter_vectors::{Row, Scan};
use itertools::Itertools;
use multiversion::multiversion;
use rayon::prelude::*;

use super::ranks::{Tally, could_agree};
use crate::Solver;
use crate::evidence::{Evidence, Rank};
use crate::field::Candidate;
use crate::neighbours::{Estimate, Neighbours};

const WIDE_BANDS: u32 = 1000;

pub struct Counted {
    /// Each with the number of clues that it covers.
    tallies: HashMap<Candidate, (Tally, usize)>,
    fresh: Tally,
}

/// One clue, as it would be if a candidate were the secret.
struct Reading {
    candidate: Candidate,
    cosine: f32,
    shown: Rank,
    ours: Option<Estimate>,
}

impl Counted {
    pub fn new(fresh: Tally) -> Self {
        Self { tallies: HashMap::default(), fresh }
    }

    /// The candidates whose tallies cover all of `evidence`.
    pub fn current(&self, evidence: &[Evidence]) -> impl Iterator<Item = (Candidate, &Tally)> {
        let current = self.tallies.iter().filter(|(_, (_, covered))| *covered == evidence.len());
        current.map(|(&candidate, (tally, _))| (candidate, tally))
    }

    pub fn catch_up(
        &mut self,
        solver: &Solver,
        table: Option<&Neighbours>,
        evidence: &[Evidence],
        candidates: &[Candidate],
    ) {
        let mut readings = Vec::new();
        for &candidate in candidates {
            let (_, covered) = self.tallies.entry(candidate).or_insert((self.fresh, 0));
            let new = &evidence[std::mem::replace(covered, evidence.len())..];
            readings.extend(new.iter().filter_map(|clue| {
                let cosine = solver.model().cosine(solver.field.rows[candidate], clue.row);
                Some(Reading {
                    candidate,
                    cosine,
                    shown: clue.rank?,
                    ours: table.map(|table| table.rank_of(candidate, cosine)),
                })
            }));
        }
        let needs_count = |reading: &&mut Reading| reading.ours.is_none_or(|ours| could_agree(reading.shown, ours));
        count(solver, readings.iter_mut().filter(needs_count).collect());
        for Reading { candidate, shown, ours, .. } in readings {
            let ours = ours.expect("a rank that the table does not give has been counted");
            self.tallies.entry(candidate).and_modify(|(tally, _)| tally.observe(shown, ours));
        }
    }
}

/// Makes each reading's rank exact, by counting the ranked words that are nearer to its candidate.
fn count(solver: &Solver, readings: Vec<&mut Reading>) {
    let (model, field) = (solver.model(), &solver.field);
    let candidates = readings.iter().map(|reading| reading.candidate).sorted().dedup().collect_vec();
    if candidates.is_empty() {
        return;
    }
    let secrets = model.gather(&field.rows_of(candidates.iter().copied()));
    let scan = solver.rough_scan(&secrets);
    let counts = field.ranked.par_chunks(Scan::BLOCK).map(|block| {
        let ((rough, error), rows) = (scan.block(block.iter().copied()), field.rows_of(block.iter().copied()));
        let nearer = |reading: &&mut Reading| {
            let at = candidates.partition_point(|&candidate| candidate < reading.candidate);
            // Thousands of words lie near the edge of a wide band, and their errors all but cancel.
            let error =
                if matches!(reading.shown, Rank::Between(first, _) if first >= WIDE_BANDS) { 0.0 } else { error };
            // The margin keeps the guess from being counted as nearer than itself.
            count_nearer(rough.row(at), error, reading.cosine + 3e-7, &rows, &|row| model.dot(secrets.row(at), row))
        };
        readings.iter().map(nearer).collect_vec()
    });
    let counts = counts.reduce_with(|a, b| a.iter().zip(b).map(|(a, b)| a + b).collect()).unwrap_or_default();
    for (reading, nearer) in readings.into_iter().zip(counts) {
        let itself = u32::from(field.ranked.binary_search(&reading.candidate).is_ok());
        reading.ours = Some(Estimate { rank: (nearer.saturating_sub(itself) + 1) as f32, error: 0.0 });
    }
}

/// Rough cosines settle all but the few within `error` of the bar.
#[multiversion(targets("x86_64+avx2"))]
fn count_nearer(rough: &[f32], error: f32, bar: f32, rows: &[Row], exact: &dyn Fn(Row) -> f32) -> u32 {
    let above = |bar: f32| rough.iter().map(|&cosine| u32::from(cosine > bar)).sum::<u32>();
    let (surely, perhaps) = (above(bar + error), above(bar - error));
    let doubtful = rough.iter().zip(rows).filter(|&(&cosine, _)| (cosine > bar - error) & (cosine <= bar + error));
    surely + doubtful.take((perhaps - surely) as usize).filter(|&(_, &row)| exact(row) > bar).count() as u32
}
