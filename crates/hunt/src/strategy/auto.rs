//! Our own strategy: the belief, and the guess that should end the game soonest.

use hotter_vectors::Row;
use itertools::Itertools;

use super::{Method, Turn, split};
use crate::Landmark;
use crate::belief::{Belief, Verdict};
use crate::evidence::Observation;
use crate::field::Slot;
use crate::neighbours::Neighbours;
use crate::posterior::{Posterior, highest};

/// Guesses that are weighed, and the secrets that they are weighed on.
const MAX_PROBES: usize = 400;
const PARTICLES: usize = 300;

pub struct Auto {
    belief: Belief,
}

impl Auto {
    pub fn new(turn: &Turn, banner: &[Landmark]) -> Self {
        Self { belief: Belief::new(turn.solver, banner, turn.observations, turn.progress) }
    }

    fn information(&self, turn: &Turn, posterior: &Posterior, probes: &[Row]) -> Vec<f32> {
        let particles = posterior.particles(PARTICLES).into_iter();
        let secrets = particles.map(|secret| (turn.solver.field.rows[secret.slot], secret.weight)).collect_vec();
        self.belief.other.information(turn.solver, probes, &secrets, turn.horizon)
    }

    /// Without the game's model: the best sum of the chance to win now and the information gained otherwise.
    fn explore(&self, turn: &Turn, posterior: &Posterior) -> Option<Slot> {
        let field = &turn.solver.field;
        let budget = self.belief.other.affordable_probes().clamp(16, MAX_PROBES);
        let probes = posterior
            .top(budget / 2)
            .into_iter()
            .chain(posterior.particles(budget / 2).into_iter().map(|probe| probe.slot));
        let probes = probes.unique().filter(|&probe| turn.allows(probe)).collect_vec();
        let gains = self.information(turn, posterior, &field.rows_of(probes.iter().copied()));
        // A win is worth all the doubt that is left, and the guess that would still have to be made.
        let win = posterior.entropy() + 1.0;
        let worth = probes.iter().zip(gains).map(|(&probe, gain)| (probe, gain + win * posterior[probe]));
        worth.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(probe, _)| probe)
    }
}

impl Method for Auto {
    fn weigh(&mut self, turn: &Turn, seen: usize) -> Verdict {
        self.belief.verdict(turn.solver, turn.observations, seen, turn.prior, turn.progress)
    }

    fn choose(&self, turn: &Turn, verdict: &Verdict) -> Option<Slot> {
        let posterior = &verdict.posterior;
        let likeliest = posterior.top(50).into_iter().find(|&candidate| turn.allows(candidate));
        if likeliest.is_some_and(|likeliest| posterior[likeliest] > 0.5) {
            return likeliest;
        }
        let is_all_cold = !turn.observations.iter().any(Observation::has_exact_rank);
        let chosen = match turn.table().zip(turn.horizon).zip(verdict.if_own.as_ref()) {
            // The other hypothesis learns little from "cold", so it would send us over the same ground again.
            Some(((table, horizon), if_own)) if is_all_cold => cover(turn, if_own, table, horizon),
            _ if verdict.own_model > Some(0.5) => split::best(turn, posterior),
            _ => self.explore(turn, posterior),
        };
        chosen.or(likeliest).or_else(|| (0..turn.prior.len()).find(|&candidate| turn.allows(candidate)))
    }

    fn expected_nats(&self, turn: &Turn, verdict: &Verdict, guess: Row) -> f32 {
        if verdict.own_model > Some(0.5) {
            return split::expected_nats(turn, &verdict.posterior, guess);
        }
        let win = turn.solver.field.slot_of(guess).map_or(0.0, |guess| verdict.posterior[guess]);
        let of_winning: f32 = [win, 1.0 - win].iter().filter(|&&p| p > 0.0).map(|p| -p * p.ln()).sum();
        of_winning + self.information(turn, &verdict.posterior, &[guess])[0]
    }
}

/// The guess that is inside the horizon of the most probability.
fn cover(turn: &Turn, posterior: &Posterior, table: &Neighbours, horizon: u32) -> Option<Slot> {
    let mut covered = posterior.to_vec();
    let negligible = 0.02 / posterior.len() as f32;
    for (secret, &probability) in posterior.iter().enumerate().filter(|(_, p)| **p > negligible) {
        table.nearest(secret).take(horizon as usize).for_each(|guess| covered[guess] += probability);
    }
    highest(&covered, turn.observations.len() + 200).into_iter().find(|&guess| turn.allows(guess))
}
