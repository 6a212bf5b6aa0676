//! What the regression expects of a guess that has not been made.

use hotter_vectors::{Matrix, Row};
use itertools::Itertools;
use rayon::prelude::*;

use super::information::{Outcome, information};
use super::targets::{self, Target};
use super::whitener::Innovation;
use super::{Feedback, OtherModel, Secrets};
use crate::evidence::{Hottest, Observation};
use crate::posterior::Particle;
use crate::{Solver, normal};

/// The multiplications that weighing guesses may take in a turn, which is a few milliseconds.
const BUDGET: usize = 40_000_000;
/// Guesses are weighed in this many parts, side by side.
const PARTS: usize = 4;
/// Two models disagree this many times as much about a secret's near words as about the others.
const NEAR_SCATTER: f32 = 1.6;

/// One guess's answer. It is whitened, so its noise is 1.
struct Forecast {
    innovation: Innovation,
    /// Its target for an unrelated, typical secret.
    expected: f32,
    freshness: f32,
    /// Its mean for each secret.
    means: Vec<f32>,
}

impl OtherModel {
    /// For each probe, about how many nats its answer would tell about which of the `particles` is the secret.
    pub fn information(
        &self,
        solver: &Solver,
        probes: &[Row],
        particles: &[Particle],
        horizon: Option<u32>,
    ) -> Vec<f32> {
        let secrets = self.secrets.select(particles.iter().map(|secret| secret.slot));
        let limit =
            horizon.filter(|_| self.feedback == Feedback::Ranks).map(|horizon| targets::of_rank(horizon as f32));
        let cold = self.likelihood.cold;
        let gain = |(forecast, &probe): (Forecast, &Row)| {
            // A win is counted elsewhere.
            let probe = solver.field.slot_of(probe);
            let others = forecast.means.iter().zip(particles).filter(|(_, secret)| Some(secret.slot) != probe);
            let outcomes = others.map(|(&mean, secret)| Outcome { mean, weight: secret.weight });
            let floor = limit.map(|limit| self.whitened_for(&forecast, limit, &self.whitened) + cold.shift);
            // Where the guesses so far were cold, so will their synonyms be.
            information(outcomes, floor) * if self.taken.is_empty() { forecast.freshness } else { 1.0 }
        };
        let gains =
            |probes: &[Row]| self.forecasts(solver, probes, &secrets).into_iter().zip(probes).map(gain).collect_vec();
        probes.par_chunks(probes.len().div_ceil(PARTS).max(1)).flat_map_iter(gains).collect()
    }

    /// For each word (a row) and each secret (a column), the chance that the word would beat the `hottest` guess.
    pub fn chances_of_beating(
        &self,
        solver: &Solver,
        observations: &[Observation],
        hottest: Hottest,
        words: &[Row],
        secrets: &[Row],
    ) -> Matrix {
        let (targets, _) = self.targets(observations);
        let bar = match Target::of(self.feedback, hottest.heat, hottest.rank) {
            Target::Exact { .. } if self.feedback == Feedback::Order => targets.iter().copied().fold(0.0, f32::max),
            Target::Exact { value, .. } | Target::Below(value) => value,
            Target::Useless => 0.0,
        };
        let whitened = self.whiten(&targets);
        let chances = |forecast: Forecast| {
            let bar = self.whitened_for(&forecast, bar, &whitened);
            forecast.means.iter().map(|mean| normal::cdf((mean - bar) / NEAR_SCATTER)).collect_vec()
        };
        let forecasts = self.forecasts(solver, words, &solver.space().secrets_of(solver, secrets));
        Matrix::from_rows(secrets.len(), forecasts.into_iter().map(chances))
    }

    /// How many probes can be weighed in a turn.
    pub fn affordable_probes(&self) -> usize {
        let (taken, dims) = (self.whitener.len(), self.whitener.queries().cols());
        BUDGET / (1 + taken * (taken / 2 + 2 * dims) + self.cold_points.len() * dims)
    }

    fn forecasts(&self, solver: &Solver, guesses: &[Row], secrets: &Secrets) -> Vec<Forecast> {
        let begin = |&row: &Row| {
            let point = solver.space().point(solver, row, None);
            let innovation = self.whitener.innovation(&point, 0.0);
            Forecast {
                innovation,
                expected: self.expected(&point),
                freshness: self.freshness(&point),
                means: Vec::new(),
            }
        };
        let mut forecasts = guesses.iter().map(begin).collect_vec();
        let queries = forecasts.iter().map(|forecast| &forecast.innovation.query);
        let queries = Matrix::from_rows(self.whitener.queries().cols(), queries);
        let similarities = solver.space().scan(solver.model(), secrets, &self.likelihood, &queries)(0..secrets.len());
        let slope = self.likelihood.slope / self.likelihood.noise;
        for (forecast, similarities) in forecasts.iter_mut().zip(similarities.iter()) {
            forecast.means = secrets.as_listed(similarities).into_iter().map(|similarity| slope * similarity).collect();
        }
        forecasts
    }

    /// Puts a target on the scale of a forecast's means.
    fn whitened_for(&self, forecast: &Forecast, target: f32, earlier: &[f32]) -> f32 {
        forecast.innovation.whiten((target - forecast.expected) / self.likelihood.noise, earlier)
    }
}
