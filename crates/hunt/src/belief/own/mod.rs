//! The hypothesis that our model is the game's own.

mod banner;
mod counting;
mod ranks;

use std::ops::Range;

use hotter_vectors::{Matrix, Progress, Row, Scan};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use super::scores::{ScoreTest, scan_error, sure_candidates};
use crate::evidence::Observation;
use crate::field::Slot;
use crate::neighbours::Neighbours;
use crate::posterior::{Posterior, Weighed};
use crate::{Landmark, Solver};
use counting::Counted;
use ranks::Tally;
pub(super) use ranks::background as rank_background;

/// A candidate whose log ratio falls this low has missed about five clues, and is left to the other hypothesis.
const HOPELESS: f32 = -26.0;
/// The chance that a guess is out of order although the model is right.
const MISORDERED: f32 = 0.002;
/// How many of the likeliest candidates have their ranks counted exactly in each turn.
const COUNTED: usize = 64;
/// A candidate this much less likely than the best is not worth counting.
const NEGLIGIBLE: f32 = 1e-4;
/// The chance that the game ranks exactly our words: those of a list that the player gave, or else the model's.
const SAME_LIST_IF_GIVEN: f32 = 0.8;
const SAME_LIST: f32 = 0.5;
/// What it costs to suppose that the player meant a word in its other letter case.
const OTHER_CASE_NATS: f32 = 1.0;

pub struct OwnModel {
    /// In the order of their rows.
    alive: Vec<Alive>,
    counted: Counted,
}

struct Alive {
    candidate: Slot,
    /// From scores, order and the banner.
    log_ratio: f32,
    /// From ranks, as the neighbour table estimates them.
    ranks: Tally,
}

impl OwnModel {
    /// `observations` is only glanced at. It still has to be observed.
    pub fn new(solver: &Solver, landmarks: &[Landmark], observations: &[Observation], progress: &dyn Progress) -> Self {
        let field = &solver.field;
        let ranks = Tally::new(if solver.options.words.is_some() { SAME_LIST_IF_GIVEN } else { SAME_LIST });
        let alive = |(candidate, log_ratio)| Alive { candidate, log_ratio, ranks };
        let scale = solver.game().rules().scale.filter(|_| !landmarks.is_empty() && !solver.options.order_only);
        let alive = if let Some((scale, table)) = scale.and_then(|scale| Some((scale, solver.neighbours(progress)?))) {
            let log_ratios = banner::log_ratios(solver.model(), landmarks, scale, table, &field.prior);
            field.in_row_order().into_iter().map(|at| alive((at, log_ratios[at]))).collect()
        } else {
            let sure = (!solver.is_builtin()).then(|| sure_candidates(solver, observations)).flatten();
            sure.unwrap_or_else(|| field.in_row_order()).into_iter().map(|at| alive((at, 0.0))).collect()
        };
        Self { alive, counted: Counted::new(ranks) }
    }

    /// Takes in `observations[seen..]`.
    pub fn observe(&mut self, solver: &Solver, observations: &[Observation], seen: usize, progress: &dyn Progress) {
        // A pack's table is the game's own only in practice games, where nobody mistypes.
        let (hopeless, batch_size) = if solver.is_builtin() { (-1.0, 1) } else { (HOPELESS, 8) };
        for batch in scan_in_batches(seen..observations.len(), batch_size) {
            if self.alive.is_empty() {
                return;
            }
            let (model, clues) = (solver.model(), &observations[batch.clone()]);
            let guesses = model.gather(&clues.iter().map(|clue| clue.row).collect_vec());
            if solver.options.order_only {
                let rows = solver.field.rows_of(self.alive.iter().map(|alive| alive.candidate));
                for (at, cosines) in batch.zip(model.cosines(&guesses, &rows).iter()) {
                    self.weigh_order(solver, &observations[at], &observations[..at], cosines, &rows);
                }
            } else if solver.game().rules().scale.is_some() {
                self.weigh_scores(solver, clues, &guesses);
            } else if let Some(table) = solver.rank_table(progress) {
                self.weigh_ranks(solver, table, clues, &guesses);
            }
            self.alive.retain(|alive| alive.log_ratio + alive.ranks.log_ratio() > hopeless);
        }
    }

    fn weigh_scores(&mut self, solver: &Solver, clues: &[Observation], guesses: &Matrix) {
        let (model, scan) = (solver.model(), solver.model().quantised_scan(guesses));
        let test = |clue: &Observation| ScoreTest::new(clue.score.expect("this game has scores"), clue.is_stand_in);
        let tests = clues.iter().map(test).collect_vec();
        let others = clues.iter().map(|clue| clue.other_row.map(|row| model.vector(row))).collect_vec();
        let exactly = |row: Row| {
            let each = izip!(&tests, guesses.iter(), &others).map(|(test, guess, other)| {
                let otherwise =
                    other.as_ref().map(|other| test.log_ratio(model, row, model.dot(other, row)) - OTHER_CASE_NATS);
                test.log_ratio(model, row, model.dot(guess, row)).max(otherwise.unwrap_or(f32::MIN))
            });
            each.sum::<f32>()
        };
        let has_others = others.iter().any(Option::is_some);
        let all_missed: f32 = tests.iter().map(ScoreTest::on_miss).sum();
        self.alive.par_chunks_mut(Scan::BLOCK).for_each(|alive| {
            // A word that has given no score is as good as ruled out, whatever its cosines are exactly.
            let rows = solver.field.rows_of(alive.iter().map(|alive| alive.candidate));
            let (quantised, error) = (scan.block(&rows), scan_error(model, &scan, &rows));
            let mut promising = alive.iter().map(|alive| has_others || alive.log_ratio > 0.0).collect_vec();
            for (test, cosines) in tests.iter().zip(quantised.iter()) {
                promising.iter_mut().zip(cosines).for_each(|(is, &ours)| *is |= test.score.could_match(ours, error));
            }
            for (alive, row, is_promising) in izip!(alive, rows, promising) {
                alive.log_ratio += if is_promising { exactly(row) } else { all_missed };
            }
        });
    }

    fn weigh_ranks(&mut self, solver: &Solver, table: &Neighbours, clues: &[Observation], guesses: &Matrix) {
        let scan = solver.model().scan(guesses);
        self.alive.par_chunks_mut(Scan::BLOCK).for_each(|alive| {
            let cosines = scan.block(&solver.field.rows_of(alive.iter().map(|alive| alive.candidate)));
            for (at, alive) in alive.iter_mut().enumerate() {
                for (shown, cosines) in
                    clues.iter().zip(cosines.iter()).filter_map(|(clue, all)| Some((clue.rank?, all)))
                {
                    alive.ranks.observe(shown, table.rank_of(alive.candidate, cosines[at]));
                }
            }
        });
    }

    /// A guess must fall between the earlier ones that it came just above and just below.
    fn weigh_order(
        &mut self,
        solver: &Solver,
        clue: &Observation,
        earlier: &[Observation],
        cosines: &[f32],
        rows: &[Row],
    ) {
        let by_heat = |a: &&Observation, b: &&Observation| a.heat.total_cmp(&b.heat);
        let above = earlier.iter().filter(|other| other.heat > clue.heat).min_by(by_heat);
        let below = earlier.iter().filter(|other| other.heat < clue.heat).max_by(by_heat);
        let [above, below] = [above, below]
            .map(|other| other.map(|other| solver.model().cosines(&solver.model().gather(&[other.row]), rows)));
        let ties = earlier.iter().filter(|other| other.heat == clue.heat).count();
        let in_order = ((earlier.len() + 1) as f32 / (ties + 1) as f32).ln();
        for (at, (alive, &cosine)) in self.alive.iter_mut().zip(cosines).enumerate() {
            let fits = above.as_ref().is_none_or(|above| above.values()[at] >= cosine)
                && below.as_ref().is_none_or(|below| below.values()[at] <= cosine);
            alive.log_ratio += if fits { in_order } else { MISORDERED.ln() };
        }
    }

    /// Whether no candidate fits any more.
    pub fn is_refuted(&self) -> bool {
        self.alive.is_empty()
    }

    /// The posterior if this hypothesis holds.
    pub fn posterior(
        &mut self,
        solver: &Solver,
        observations: &[Observation],
        prior: &[f32],
        progress: &dyn Progress,
    ) -> Weighed {
        let mut ratios = vec![f32::NEG_INFINITY; prior.len()];
        self.alive.iter().for_each(|alive| ratios[alive.candidate] = alive.log_ratio + alive.ranks.log_ratio());
        // Counting adds little to the table for a bare "cold".
        let is_telling = |clue: &Observation| clue.has_exact_rank() || clue.rank.and(clue.score).is_some();
        if solver.options.order_only || !observations.iter().any(is_telling) {
            return Posterior::weigh(prior, ratios);
        }
        let estimated = Posterior::weigh(prior, ratios.clone());
        if estimated.log_evidence < HOPELESS / 2.0 {
            return estimated;
        }
        let mut best = estimated.posterior.top(COUNTED);
        let bar = best.first().map_or(0.0, |&best| estimated.posterior[best] * NEGLIGIBLE);
        best.retain(|&candidate| estimated.posterior[candidate] >= bar);
        self.counted.catch_up(solver, solver.rank_table(progress), observations, &best);
        let rows = &solver.field.rows;
        for (candidate, tally) in self.counted.current(observations) {
            if let Ok(at) = self.alive.binary_search_by_key(&rows[candidate], |alive| rows[alive.candidate]) {
                ratios[candidate] = self.alive[at].log_ratio + tally.log_ratio();
            }
        }
        Posterior::weigh(prior, ratios)
    }
}

/// Splits clues into runs that are scanned together, which bounds the memory that their cosines take.
fn scan_in_batches(clues: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    clues.clone().step_by(size).map(move |start| start..clues.end.min(start + size))
}
