//! A position whose secret is known, on which constants are tried.

use std::sync::Arc;

use hotter_vectors::Row;
use itertools::Itertools;

use super::Likelihood;
use crate::belief::{OtherModel, Secrets};
use crate::evidence::{self, Evidence};
use crate::posterior::Posterior;
use crate::{Clue, Landmark, Solver};

/// The secret's rivals are drawn from this many of the likeliest words.
const POOL: usize = 12_000;
const RIVALS: usize = 110;
/// They are drawn by their probability to this power, so that they still serve when the constants have moved.
const FLATTENING: f32 = 0.75;

/// A position with its secret and a weighted sample of its rivals, so that it is quick to weigh again and again.
pub struct Trial {
    solver: Arc<Solver>,
    evidence: Evidence,
    banner: Vec<Landmark>,
    /// The secret comes first.
    secrets: Arc<Secrets>,
    /// The secret's prior, and for each rival that of all the words that it stands for.
    prior: Vec<f32>,
}

impl Solver {
    /// One word's similarity with others, as the regression measures it.
    pub fn similarities(&self, word: Row, others: &[Row]) -> Vec<f32> {
        self.space().similarities(self.model(), word, others)
    }
}

impl Trial {
    /// `None` if the secret is no candidate or has been tried, or if there is nothing to weigh.
    pub fn new(solver: &Arc<Solver>, clues: &[Clue], banner: &[Landmark], secret: &str) -> Option<Self> {
        let (evidence, field) = (evidence::read(solver, clues), &solver.field);
        let secret = solver.slot_for(secret).filter(|&secret| !evidence.tried.contains(&field.rows[secret]))?;
        if evidence.observations.is_empty() {
            return None;
        }
        let is_open = |&slot: &usize| slot != secret && !evidence.tried.contains(&field.rows[slot]);
        let pool = (0..field.len().min(POOL)).filter(is_open).collect_vec();
        let all = &solver.space().secrets;
        let mut trial = Self {
            solver: solver.clone(),
            secrets: Arc::new(all.select(pool.iter().copied())),
            prior: pool.iter().map(|&slot| field.prior[slot]).collect(),
            banner: banner.to_vec(),
            evidence,
        };

        let flattened = trial.posterior(solver.likelihood()).iter().map(|chance| chance.powf(FLATTENING)).collect_vec();
        let draw = Posterior::weigh(&flattened, vec![0.0; pool.len()]).posterior;
        let rivals = draw.particles(RIVALS);
        let priors = rivals.iter().map(|rival| trial.prior[rival.slot] * rival.weight / draw[rival.slot]);
        trial.prior = [field.prior[secret]].into_iter().chain(priors).collect();
        trial.secrets = Arc::new(all.select([secret].into_iter().chain(rivals.iter().map(|rival| pool[rival.slot]))));
        Some(trial)
    }

    /// The log of the probability that these constants give the secret.
    pub fn log_probability(&self, likelihood: &Likelihood) -> f32 {
        self.posterior(likelihood)[0].max(f32::MIN_POSITIVE).ln()
    }

    fn posterior(&self, likelihood: &Likelihood) -> Posterior {
        let mut other = OtherModel::among(&self.solver, self.secrets.clone(), likelihood);
        other.catch_up(&self.solver, &self.evidence.observations);
        other.weigh_as_shown(&self.solver, &self.evidence.observations, &self.banner, &self.prior).posterior
    }
}
