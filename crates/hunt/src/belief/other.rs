//! The hypothesis that the game uses another model.
//!
//! The game's feedback is regressed on our similarity. That needs only three running sums for each candidate, and a
//! clue's share of them is linear in the candidate's vector, so a turn is one scan however many clues came before.

use hotter_vectors::{Matrix, Row, kernels};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use super::information::information;
use super::regression::{Regression, Sums};
use super::space::Point;
use super::sums::{RunningSums, Update};
use super::targets::{self, Constants, Feedback, Target};
use super::whitener::{Innovation, Whitener};
use super::{Slip, scan_in_batches};
use crate::Solver;
use crate::evidence::Observation;
use crate::posterior::{Posterior, Weighed};

/// A score this many standard deviations from what the others imply is tested as a slip.
const OUTLIER: f32 = 8.0;
/// The odds that a slip has to overcome. They are long, because a lucky guess looks much the same.
const WILD_SCORE: f32 = 1e-5;
/// Clues that are scanned together. Their similarities with one block of candidates should fit a core's cache.
const BATCH: usize = 192;

pub struct OtherModel {
    feedback: Feedback,
    constants: Constants,
    seen: usize,
    whitener: Whitener,
    /// For each clue in the whitener: its place in the observations, its target, and the same whitened.
    sources: Vec<usize>,
    targets: Vec<f32>,
    whitened: Vec<f32>,
    /// A constant, whitened.
    ones: Vec<f32>,
    /// The log of all that does not depend on the candidate.
    log_factor: f32,
    sums: RunningSums,
    cold_points: Vec<Point>,
}

impl OtherModel {
    pub fn new(solver: &Solver) -> Self {
        let feedback = match solver.game().rules().scale {
            _ if solver.options.order_only => Feedback::Order,
            Some(_) => Feedback::Scores,
            None => Feedback::Ranks,
        };
        let constants = feedback.constants();
        Self {
            feedback,
            constants,
            whitener: Whitener::new(constants.covariance, solver.model().dims()),
            seen: 0,
            sources: Vec::new(),
            targets: Vec::new(),
            whitened: Vec::new(),
            log_factor: 0.0,
            ones: Vec::new(),
            sums: RunningSums::new(solver.field.len()),
            cold_points: Vec::new(),
        }
    }

    /// Takes in the evidence that it has not seen yet.
    pub fn catch_up(&mut self, solver: &Solver, observations: &[Observation]) {
        let seen = std::mem::replace(&mut self.seen, observations.len());
        for batch in scan_in_batches(seen..observations.len(), BATCH) {
            let (queries, updates): (Vec<_>, Vec<_>) =
                batch.filter_map(|at| self.admit(solver, at, &observations[at])).unzip();
            let queries = Matrix::from_rows(solver.model().dims(), queries);
            self.sums.add(self.constants, &updates, solver.space().scan(solver.model(), &solver.field, &queries));
        }
    }

    fn admit(&mut self, solver: &Solver, at: usize, clue: &Observation) -> Option<(Vec<f32>, Update)> {
        let point = solver.space().point(solver.model(), clue.row);
        let innovation = self.whitener.innovation(&point);
        let whiten = |target: f32| (target - kernels::dot(&innovation.overlap, &self.whitened)) / innovation.deviation;
        let update = match Target::of(clue, self.feedback) {
            Target::Useless => return None,
            Target::Exact { value, log_factor } => {
                let whitened = whiten(value);
                let one = (1.0 - kernels::dot(&innovation.overlap, &self.ones)) / innovation.deviation;
                self.ones.push(one);
                self.log_factor += log_factor - innovation.deviation.ln();
                self.sources.push(at);
                self.targets.push(value);
                self.whitened.push(whitened);
                self.whitener.push(point, &innovation);
                Update::Exact { whitened, one }
            }
            Target::Below(limit) => {
                // Cold synonyms largely repeat each other.
                let likeness = |other: &Point| kernels::dot(&point.direction, &other.direction).max(0.0).powi(2);
                let repeats: f32 = self.cold_points.iter().map(likeness).sum();
                let update = Update::Below { limit: whiten(limit), weight: 1.0 / (1.0 + repeats / 2.0) };
                self.cold_points.push(point);
                update
            }
        };
        Some((innovation.query, update))
    }

    /// The posterior if this hypothesis holds, the log of its evidence, and each score that it had to correct.
    pub fn posterior(&self, solver: &Solver, observations: &[Observation], prior: &[f32]) -> (Weighed, Vec<Slip>) {
        if self.feedback == Feedback::Order && !observations.is_empty() {
            let (targets, log_factor) = targets::of_order(observations);
            let mut weighed = self.weigh_against(solver, &targets, prior);
            weighed.log_evidence += log_factor;
            return (weighed, Vec::new());
        }
        let weighed = self.weigh(&self.targets, None, prior);
        let corrected = self.outlier().map(|(at, expected)| {
            let mut targets = self.targets.clone();
            targets[at] = expected;
            let mut weighed = self.weigh_against(solver, &targets, prior);
            weighed.log_evidence += WILD_SCORE.ln();
            (weighed, vec![Slip { clue: observations[self.sources[at]].clue, cosine: targets::cosine_of(expected) }])
        });
        corrected
            .filter(|(corrected, _)| corrected.log_evidence > weighed.log_evidence)
            .unwrap_or((weighed, Vec::new()))
    }

    fn weigh_against(&self, solver: &Solver, targets: &[f32], prior: &[f32]) -> Weighed {
        let whitened = self.whitener.whiten(targets);
        let query = Matrix::from_rows(whitened.len(), [&whitened]).times(self.whitener.queries());
        let mut products = RunningSums::new(prior.len());
        let scan = solver.space().scan(solver.model(), &solver.field, &query);
        products.add(self.constants, &[Update::Exact { whitened: 1.0, one: 0.0 }], scan);
        self.weigh(targets, Some(&products), prior)
    }

    /// If the targets are not those that the running sums were made with, `products` has the sums against them.
    fn weigh(&self, targets: &[f32], products: Option<&RunningSums>, prior: &[f32]) -> Weighed {
        let stretch = if self.feedback == Feedback::Scores { targets::stretch(targets) } else { 1.0 };
        let regression = Regression::new(self.constants, &self.whitener.whiten(targets), &self.ones, stretch);
        // Only the part that tells candidates apart is corrected.
        let blind = regression.blind();
        let log_ratios = self.sums.map(|block, Sums { squares, targets, ones }, coldness| {
            let targets = products.map_or(targets, |products| products.sums(block).targets);
            let log_likelihoods = regression.log_likelihoods(Sums { squares, targets, ones });
            std::array::from_fn(|at| self.feedback.calibrated(log_likelihoods[at] - blind + coldness[at]))
        });
        let Weighed { posterior, log_evidence } = Posterior::weigh(prior, log_ratios);
        Weighed { posterior, log_evidence: log_evidence + blind + self.log_factor }
    }

    /// The score that is furthest from what the others imply, if it is very far, and the target that they expect.
    fn outlier(&self) -> Option<(usize, f32)> {
        if self.feedback != Feedback::Scores || self.whitener.len() < 6 {
            return None;
        }
        let left_out = self.whitener.left_out(&self.whitened);
        let surprises = left_out.iter().map(|(error, deviation)| (error / deviation).abs()).collect_vec();
        let at = surprises.iter().position_max_by(|a, b| a.total_cmp(b))?;
        (surprises[at] > OUTLIER).then(|| (at, self.targets[at] - left_out[at].0))
    }

    /// For each probe, about how many nats its feedback would tell about which of the weighted `secrets` it is.
    pub fn information(
        &self,
        solver: &Solver,
        probes: &[Row],
        secrets: &[(Row, f32)],
        horizon: Option<u32>,
    ) -> Vec<f32> {
        let (model, space) = (solver.model(), solver.space());
        let vectors: Vec<_> = secrets.par_iter().map(|&(row, _)| space.candidate(model, row)).collect();
        let vectors = Matrix::from_rows(model.dims(), vectors);
        let limit = horizon.filter(|_| self.feedback == Feedback::Ranks).map(targets::of_horizon);
        let gain = |(similarities, innovation, &probe): (&[f32], &Innovation, &Row)| {
            let floor = limit.map_or(f32::MIN, |limit| {
                (limit - kernels::dot(&innovation.overlap, &self.whitened)) / innovation.deviation - 0.5
            });
            // Secrets that would all be cold are not told apart, and a win is counted elsewhere.
            let others = similarities.iter().zip(secrets).filter(|(_, secret)| secret.0 != probe);
            let outcomes =
                others.map(|(similarity, secret)| ((self.constants.slope * similarity).max(floor), secret.1));
            information(&outcomes.collect_vec())
        };
        let gains_of = |probes: &[Row]| {
            let innovations =
                probes.iter().map(|&row| self.whitener.innovation(&space.point(model, row))).collect_vec();
            let queries = Matrix::from_rows(model.dims(), innovations.iter().map(|innovation| &innovation.query));
            let similarities = queries.dots(&vectors);
            izip!(similarities.iter(), &innovations, probes).map(gain).collect_vec()
        };
        probes.par_chunks(probes.len().div_ceil(4).max(1)).flat_map_iter(gains_of).collect()
    }

    /// How many probes can be weighed in a few milliseconds.
    pub fn affordable_probes(&self) -> usize {
        60_000_000 / (1 + self.whitener.len() * (self.whitener.len() / 2 + 2 * self.whitener.queries().cols()))
    }
}
