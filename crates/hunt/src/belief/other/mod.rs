//! The hypothesis that the game uses another model.
//!
//! The game's feedback is regressed on our similarity. That needs only three running sums for each candidate, and a
//! clue's share of them is linear in the candidate's vector, so a turn is one scan however many clues came before.

mod crowding;
mod forecast;
mod information;
mod regression;
mod space;
mod sums;
mod targets;
mod whitener;

use std::sync::Arc;

use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use super::Slip;
use crate::evidence::Observation;
use crate::fitted::Likelihood;
use crate::posterior::{Posterior, Weighed};
use crate::{Landmark, Solver};
use crowding::Crowding;
pub use crowding::horizon_cosine;
use regression::{Regression, Sums};
use space::Point;
pub(crate) use space::{Secrets, Space};
use sums::{RunningSums, Update};
use targets::Target;
pub use targets::{Feedback, of_cosine, of_rank};
use whitener::Whitener;

/// A score this many standard deviations from what the others imply is tested as a slip, if there are enough others.
const OUTLIER: f32 = 8.0;
const ENOUGH_TO_DOUBT: usize = 6;
/// The odds that a slip has to overcome. They are long, because a lucky guess looks much the same.
const WILD_SCORE: f32 = 1e-5;
/// Clues that are scanned together. Their similarities with one block of candidates should fit a core's cache.
const BATCH: usize = 192;
/// Whitening is cubic in the number of clues, and so many have little left to add. So past the first of them, a clue
/// is taken only if it is among the hottest.
const ALL_TAKEN: usize = 256;
const HOTTEST_TAKEN: usize = 128;
/// The variance that a vector built from a word's parts adds, as a share of the usual.
const BUILT_DOUBT: f32 = 1.0;
/// The nats of a log likelihood ratio that are never doubted, and the clues at which a game begins to be long.
const TRUSTED_NATS: f32 = 4.0;
const LONG_GAME: f32 = 50.0;

pub(crate) struct OtherModel {
    feedback: Feedback,
    likelihood: Likelihood,
    secrets: Arc<Secrets>,
    seen: usize,
    whitener: Whitener,
    /// One for each clue in the whitener.
    taken: Vec<Taken>,
    /// Their standardised targets, whitened.
    whitened: Vec<f32>,
    /// The log of all that does not depend on the candidate.
    log_factor: f32,
    sums: RunningSums,
    cold_points: Vec<Point>,
}

struct Taken {
    /// Its place among the observations.
    at: usize,
    target: f32,
    /// The target that the guess would have for an unrelated, typical secret.
    expected: f32,
}

/// A posterior, with the score that had to be corrected for it.
pub(crate) struct Explained {
    pub weighed: Weighed,
    pub slip: Option<Slip>,
}

impl OtherModel {
    pub fn among(solver: &Solver, secrets: Arc<Secrets>, likelihood: &Likelihood) -> Self {
        Self {
            feedback: solver.feedback(),
            likelihood: *likelihood,
            seen: 0,
            whitener: Whitener::new(likelihood, solver.model().dims()),
            taken: Vec::new(),
            whitened: Vec::new(),
            log_factor: 0.0,
            sums: RunningSums::new(secrets.len()),
            cold_points: Vec::new(),
            secrets,
        }
    }

    /// Takes in the observations that it has not seen yet.
    pub fn catch_up(&mut self, solver: &Solver, observations: &[Observation]) {
        let seen = std::mem::replace(&mut self.seen, observations.len());
        let heats = observations.iter().map(|seen| seen.heat).sorted_by(|a, b| b.total_cmp(a));
        let bar = heats.take(HOTTEST_TAKEN + 1).next_back().unwrap_or_default();
        // "Cold" is never whitened against, so it costs little.
        let is_cold = |seen: &Observation| self.feedback == Feedback::Ranks && seen.heat == Observation::COLD;
        let is_taken = |&at: &usize| at < ALL_TAKEN || observations[at].heat > bar || is_cold(&observations[at]);
        for batch in (seen..observations.len()).filter(is_taken).collect_vec().chunks(BATCH) {
            let admitted = batch.iter().filter_map(|&at| self.admit(solver, at, &observations[at]));
            let (queries, updates): (Vec<_>, Vec<_>) = admitted.unzip();
            let queries = Matrix::from_rows(self.whitener.queries().cols(), queries);
            let scan = solver.space().scan(solver.model(), &self.secrets, &self.likelihood, &queries);
            self.sums.add(&self.likelihood, &updates, scan);
        }
    }

    fn admit(&mut self, solver: &Solver, at: usize, seen: &Observation) -> Option<(Vec<f32>, Update)> {
        let point = solver.space().point(solver, seen.row, seen.modifier);
        let innovation = self.whitener.innovation(&point, if seen.modifier.is_some() { BUILT_DOUBT } else { 0.0 });
        let (expected, noise) = (self.expected(&point), self.likelihood.noise);
        let whiten = |target: f32| innovation.whiten((target - expected) / noise, &self.whitened);
        let update = match Target::of(self.feedback, seen.heat, seen.rank) {
            Target::Useless => return None,
            Target::Exact { value, log_factor } => {
                let whitened = whiten(value);
                self.log_factor += log_factor - (noise * innovation.deviation).ln();
                self.taken.push(Taken { at, target: value, expected });
                self.whitened.push(whitened);
                self.whitener.push(point, &innovation);
                Update::Exact { whitened, one: innovation.one() }
            }
            Target::Below(limit) => {
                let update = Update::Below { limit: whiten(limit), weight: self.freshness(&point) };
                self.cold_points.push(point);
                update
            }
        };
        Some((innovation.query, update))
    }

    fn expected(&self, guess: &Point) -> f32 {
        self.likelihood.baseline + self.likelihood.guess.shift(guess.traits)
    }

    /// How much it would count if this guess were cold: cold synonyms largely repeat each other.
    fn freshness(&self, guess: &Point) -> f32 {
        let likeness = |other: &Point| kernels::dot(&guess.direction, &other.direction).max(0.0).powi(2);
        1.0 / (1.0 + self.likelihood.cold.repetition * self.cold_points.iter().map(likeness).sum::<f32>())
    }

    /// The posterior if this hypothesis holds. One wild score is set right, if that explains the rest far better.
    pub fn explain(
        &self,
        solver: &Solver,
        observations: &[Observation],
        banner: &[Landmark],
        prior: &[f32],
    ) -> Explained {
        let weighed = self.weigh_as_shown(solver, observations, banner, prior);
        let corrected = self.outlier().map(|(at, likely)| {
            let mut targets = self.taken.iter().map(|taken| taken.target).collect_vec();
            targets[at] = likely;
            let crowding = Crowding::of(solver, observations, banner, self.likelihood.horizon);
            let mut weighed = self.weigh(&targets, Some(&self.sums_against(solver, &targets)), crowding, prior);
            weighed.log_evidence += WILD_SCORE.ln();
            let slip = Slip { clue: observations[self.taken[at].at].clue, cosine: targets::cosine_of(likely) };
            Explained { weighed, slip: Some(slip) }
        });
        let is_better = |corrected: &Explained| corrected.weighed.log_evidence > weighed.log_evidence;
        corrected.filter(is_better).unwrap_or(Explained { weighed, slip: None })
    }

    /// The posterior if this hypothesis holds and no score is mistyped.
    pub fn weigh_as_shown(
        &self,
        solver: &Solver,
        observations: &[Observation],
        banner: &[Landmark],
        prior: &[f32],
    ) -> Weighed {
        let (targets, log_factor) = self.targets(observations);
        let have_moved = self.feedback == Feedback::Order && !targets.is_empty();
        let sums = have_moved.then(|| self.sums_against(solver, &targets));
        let crowding = Crowding::of(solver, observations, banner, self.likelihood.horizon);
        let mut weighed = self.weigh(&targets, sums.as_ref(), crowding, prior);
        weighed.log_evidence += log_factor;
        weighed
    }

    /// The target of each clue that was taken, and any log factor that has not been counted yet.
    fn targets(&self, observations: &[Observation]) -> (Vec<f32>, f32) {
        if self.feedback == Feedback::Order {
            let taken = self.taken.iter().map(|taken| &observations[taken.at]).collect_vec();
            return targets::of_order(&taken, self.likelihood.spacing);
        }
        (self.taken.iter().map(|taken| taken.target).collect(), 0.0)
    }

    fn whiten(&self, targets: &[f32]) -> Vec<f32> {
        let standardise = |(target, taken): (&f32, &Taken)| (target - taken.expected) / self.likelihood.noise;
        self.whitener.whiten(&targets.iter().zip(&self.taken).map(standardise).collect_vec())
    }

    /// Each candidate's sum against other targets than the running sums were made with.
    fn sums_against(&self, solver: &Solver, targets: &[f32]) -> RunningSums {
        let query = Matrix::from_rows(targets.len(), [self.whiten(targets)]).times(self.whitener.queries());
        let scan = solver.space().scan(solver.model(), &self.secrets, &self.likelihood, &query);
        let mut sums = RunningSums::new(self.secrets.len());
        sums.add(&self.likelihood, &[Update::Exact { whitened: 1.0, one: 0.0 }], scan);
        sums
    }

    fn weigh(
        &self,
        targets: &[f32],
        moved: Option<&RunningSums>,
        crowding: Option<Crowding>,
        prior: &[f32],
    ) -> Weighed {
        // Ranks and orders mean the same in any model.
        let stretch = (self.feedback == Feedback::Scores).then(|| targets::stretch(targets));
        let regression = Regression::new(&self.likelihood, &self.whiten(targets), &self.whitener.ones(), stretch);
        let doubt = self.likelihood.doubt;
        let trust =
            ((self.taken.len() + self.cold_points.len()) as f32 / LONG_GAME).max(1.0).powf(-doubt.of_long_games);
        // Only the part that tells candidates apart is doubted.
        let blind = regression.blind();
        let log_ratios = self.sums.map(|block, sums, coldness| {
            let targets = moved.map_or(sums.targets, |moved| moved.sums(block).targets);
            let crowding = crowding.as_ref().map(|crowding| crowding.log_ratios(&self.secrets, block));
            let log_likelihoods = regression.log_likelihoods(Sums { targets, ..sums }, crowding.as_ref());
            let coldness = self.likelihood.cold.allowing_for_frailty(coldness);
            std::array::from_fn(|at| {
                let log_ratio = trust * (log_likelihoods[at] - blind + coldness[at]);
                log_ratio - doubt.of_strong_claims * (log_ratio - TRUSTED_NATS).max(0.0)
            })
        });
        let Weighed { posterior, log_evidence } = Posterior::weigh(prior, self.secrets.as_listed(&log_ratios));
        Weighed { posterior, log_evidence: log_evidence + blind + self.log_factor }
    }

    /// The score that is furthest from what the others imply, if it is very far, and the target that they expect.
    fn outlier(&self) -> Option<(usize, f32)> {
        if self.feedback != Feedback::Scores || self.taken.len() < ENOUGH_TO_DOUBT {
            return None;
        }
        let left_out = self.whitener.left_out(&self.whitened);
        let surprises = left_out.iter().map(|clue| (clue.error / clue.deviation).abs()).collect_vec();
        let at = surprises.iter().position_max_by(|a, b| a.total_cmp(b))?;
        (surprises[at] > OUTLIER).then(|| (at, self.taken[at].target - self.likelihood.noise * left_out[at].error))
    }
}
