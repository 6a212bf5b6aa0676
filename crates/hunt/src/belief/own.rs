//! The hypothesis that our model is the game's own.

use foldhash::HashMap;
use hotter_vectors::{Progress, Row};
use itertools::Itertools;
use rayon::prelude::*;

use super::ranks::Tally;
use super::scores::ScoreTest;
use super::{banner, scan_in_batches};
use crate::evidence::Evidence;
use crate::field::Candidate;
use crate::neighbours::{Estimate, Neighbours};
use crate::posterior::{CHUNK, Posterior};
use crate::{Landmark, Solver};

/// A candidate whose log ratio falls this low has missed about five clues, and is left to the other hypothesis.
const HOPELESS: f32 = -26.0;
/// The chance that a guess is out of order although the model is right.
const MISORDERED: f32 = 0.002;
/// How many of the likeliest candidates have their ranks counted exactly in each turn.
const COUNTED: usize = 64;

pub struct OwnModel {
    alive: Vec<Alive>,
    /// Rank tallies from exact counts, and how many clues each covers.
    counted: HashMap<Candidate, (Tally, usize)>,
    fresh_tally: Tally,
}

struct Alive {
    candidate: Candidate,
    /// From scores, order and the banner.
    log_ratio: f32,
    /// From ranks, as the neighbour table estimates them.
    ranks: Tally,
}

impl OwnModel {
    pub fn new(solver: &Solver, landmarks: &[Landmark], progress: &dyn Progress) -> Self {
        let field = &solver.field;
        let fresh_tally = Tally::new(if solver.options.words.is_some() { 0.8 } else { 0.5 });
        let scale = solver.game().rules().scale.filter(|_| !landmarks.is_empty() && !solver.options.order_only);
        let start = match scale.and_then(|scale| Some((scale, solver.neighbours(progress)?))) {
            Some((scale, table)) => banner::log_ratios(landmarks, scale, table, &field.prior),
            None => vec![0.0; field.len()],
        };
        let alive = start.into_iter().enumerate().map(|(candidate, log_ratio)| Alive {
            candidate,
            log_ratio,
            ranks: fresh_tally,
        });
        Self { alive: alive.collect(), counted: HashMap::default(), fresh_tally }
    }

    /// Takes in `evidence[seen..]`.
    pub fn observe(&mut self, solver: &Solver, evidence: &[Evidence], seen: usize, progress: &dyn Progress) {
        let table = if solver.plays_by_rank() && seen < evidence.len() { solver.neighbours(progress) } else { None };
        // A foreign model is the game's own only in practice games, where nobody mistypes.
        let (hopeless, batch_size) = if solver.options.foreign { (-1.0, 1) } else { (HOPELESS, 8) };
        for batch in scan_in_batches(seen..evidence.len(), batch_size) {
            if self.alive.is_empty() {
                return;
            }
            let rows = solver.field.rows_of(self.alive.iter().map(|alive| alive.candidate));
            let guesses = solver.model().gather(&evidence[batch.clone()].iter().map(|clue| clue.row).collect_vec());
            for (at, cosines) in batch.zip(solver.model().cosines(&guesses, &rows).iter()) {
                if solver.options.order_only {
                    self.weigh_order(solver, &evidence[at], &evidence[..at], cosines, &rows);
                } else {
                    self.weigh_values(solver, &evidence[at], table, cosines, &rows);
                }
            }
            self.alive.retain(|alive| alive.log_ratio + alive.ranks.log_ratio() > hopeless);
        }
    }

    fn weigh_values(
        &mut self,
        solver: &Solver,
        clue: &Evidence,
        table: Option<&Neighbours>,
        cosines: &[f32],
        rows: &[Row],
    ) {
        let test = clue.cosine.zip(solver.game().rules().scale).map(|(shown, scale)| ScoreTest::new(scale, shown));
        let other = clue.other_row.map(|row| solver.model().vector(row));
        self.alive.par_iter_mut().zip(cosines).zip(rows).with_min_len(CHUNK).for_each(|((alive, &cosine), &row)| {
            if let Some(test) = &test {
                let otherwise =
                    other.as_ref().map_or(f32::MIN, |other| test.log_ratio(solver.model().dot(other, row)) - 1.0);
                alive.log_ratio += test.log_ratio(cosine).max(otherwise);
            }
            if let Some((rank, table)) = clue.rank.zip(table) {
                alive.ranks.observe(rank, table.rank_of(alive.candidate, cosine));
            }
        });
    }

    /// A guess must fall between the earlier ones that it came just above and just below.
    fn weigh_order(&mut self, solver: &Solver, clue: &Evidence, earlier: &[Evidence], cosines: &[f32], rows: &[Row]) {
        let by_heat = |a: &&Evidence, b: &&Evidence| a.heat().total_cmp(&b.heat());
        let above = earlier.iter().filter(|other| other.heat() > clue.heat()).min_by(by_heat);
        let below = earlier.iter().filter(|other| other.heat() < clue.heat()).max_by(by_heat);
        let [above, below] = [above, below]
            .map(|other| other.map(|other| solver.model().cosines(&solver.model().gather(&[other.row]), rows)));
        let ties = earlier.iter().filter(|other| other.heat() == clue.heat()).count();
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

    /// The posterior if this hypothesis holds, and the log of its evidence.
    pub fn posterior(&mut self, solver: &Solver, evidence: &[Evidence], prior: &[f32]) -> (Posterior, f32) {
        let mut ratios = vec![f32::NEG_INFINITY; prior.len()];
        self.alive.iter().for_each(|alive| ratios[alive.candidate] = alive.log_ratio + alive.ranks.log_ratio());
        let estimated = Posterior::weigh(prior, ratios.clone());
        // Counting adds little to the table for a bare "cold", or once the hypothesis has no chance.
        let is_telling = |clue: &Evidence| clue.has_exact_rank() || clue.rank.and(clue.cosine).is_some();
        if solver.options.order_only || estimated.1 < HOPELESS / 2.0 || !evidence.iter().any(is_telling) {
            return estimated;
        }
        let best = estimated.0.top(COUNTED);
        let bar = best.first().map_or(0.0, |&best| estimated.0.0[best] * 1e-4);
        self.count(solver, evidence, best.into_iter().filter(|&candidate| estimated.0.0[candidate] >= bar).collect());
        for alive in &self.alive {
            if let Some((tally, _)) =
                self.counted.get(&alive.candidate).filter(|(_, covered)| *covered == evidence.len())
            {
                ratios[alive.candidate] = alive.log_ratio + tally.log_ratio();
            }
        }
        Posterior::weigh(prior, ratios)
    }

    /// Counts exactly how many ranked words are nearer to each candidate than each guess is.
    fn count(&mut self, solver: &Solver, evidence: &[Evidence], mut candidates: Vec<Candidate>) {
        let (model, field) = (solver.model(), &solver.field);
        candidates.retain(|candidate| self.counted.get(candidate).is_none_or(|(_, covered)| *covered < evidence.len()));
        let secrets = model.gather(&field.rows_of(candidates.iter().copied()));
        let cosines = model.cosines(&secrets, &field.rows_of(field.ranked.iter().copied()));
        let tallies: Vec<_> = (candidates.par_iter().enumerate())
            .map(|(at, candidate)| {
                let (mut tally, covered) = self.counted.get(candidate).copied().unwrap_or((self.fresh_tally, 0));
                let itself = usize::from(field.ranked.binary_search(candidate).is_ok());
                for (clue, shown) in evidence[covered..].iter().filter_map(|clue| Some((clue, clue.rank?))) {
                    // The margin keeps the guess from being counted as nearer than itself.
                    let bar = model.dot(secrets.row(at), clue.row) + 3e-7;
                    let nearer = cosines.row(at).iter().filter(|&&cosine| cosine > bar).count();
                    tally.observe(shown, Estimate { rank: (nearer.saturating_sub(itself) + 1) as f32, error: 0.0 });
                }
                (*candidate, (tally, evidence.len()))
            })
            .collect();
        self.counted.extend(tallies);
    }
}
