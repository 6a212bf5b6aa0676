//! Exact ranks for the few likeliest candidates, where the neighbour table only estimates them.

use foldhash::HashMap;
use hotter_vectors::Scan;
use itertools::Itertools;
use multiversion::multiversion;
use rayon::prelude::*;

use super::ranks::Tally;
use crate::Solver;
use crate::evidence::Evidence;
use crate::field::Candidate;
use crate::neighbours::Estimate;

pub struct Counted {
    /// Each with the number of clues that it covers.
    tallies: HashMap<Candidate, (Tally, usize)>,
    fresh: Tally,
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

    /// Counts how many ranked words are nearer to each candidate than each guess is.
    pub fn catch_up(&mut self, solver: &Solver, evidence: &[Evidence], candidates: impl Iterator<Item = Candidate>) {
        let (model, field) = (solver.model(), &solver.field);
        let behind = candidates.filter_map(|candidate| {
            let (tally, covered) = self.tallies.get(&candidate).copied().unwrap_or((self.fresh, 0));
            (covered < evidence.len()).then_some((candidate, tally, &evidence[covered..]))
        });
        let behind = behind.collect_vec();
        let secrets = model.gather(&field.rows_of(behind.iter().map(|behind| behind.0)));
        // The margin keeps the guess from being counted as nearer than itself.
        let bars = behind.iter().zip(secrets.iter()).enumerate().flat_map(|(at, (behind, secret))| {
            behind.2.iter().filter(|clue| clue.rank.is_some()).map(move |clue| (at, model.dot(secret, clue.row) + 3e-7))
        });
        let (bars, scan) = (bars.collect_vec(), model.scan(&secrets));
        let counts = field.ranked.par_chunks(Scan::BLOCK).map(|block| {
            let cosines = scan.block(&field.rows_of(block.iter().copied()));
            bars.iter().map(|&(at, bar)| count_above(cosines.row(at), bar)).collect_vec()
        });
        let sum = |a: Vec<u32>, b: Vec<u32>| a.iter().zip(b).map(|(a, b)| a + b).collect();
        let mut counts = counts.reduce_with(sum).unwrap_or_default().into_iter();

        for (candidate, mut tally, clues) in behind {
            let itself = u32::from(field.ranked.binary_search(&candidate).is_ok());
            for (shown, nearer) in clues.iter().filter_map(|clue| clue.rank).zip(&mut counts) {
                tally.observe(shown, Estimate { rank: (nearer.saturating_sub(itself) + 1) as f32, error: 0.0 });
            }
            self.tallies.insert(candidate, (tally, evidence.len()));
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn count_above(cosines: &[f32], bar: f32) -> u32 {
    cosines.iter().map(|&cosine| u32::from(cosine > bar)).sum()
}
