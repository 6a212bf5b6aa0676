//! Our own strategy: the belief, and the guess that should end the game soonest.

use std::ops::RangeInclusive;

use hotter_vectors::Row;
use itertools::Itertools;

use super::{Method, Turn, split};
use crate::Landmark;
use crate::belief::{Belief, OtherModel, Verdict};
use crate::evidence::Observation;
use crate::field::Slot;
use crate::neighbours::Neighbours;
use crate::posterior::{Posterior, highest};

/// The first pass tries many probes on a few secrets, and the second the best of them on many.
const PROBES: RangeInclusive<usize> = 16..=320;
const FIRST_SECRETS: usize = 200;
const FINALISTS: usize = 16;
const FINAL_SECRETS: usize = 1500;
/// While all is cold, a probe is near only one secret in fifty, so it takes this many times as many to judge it.
const MORE_WHILE_COLD: usize = 4;
/// The likeliest words that are looked through for one that is fit to suggest.
const SIFTED: usize = 200;

pub struct Auto {
    belief: Belief,
}

impl Auto {
    pub fn new(turn: &Turn, banner: &[Landmark]) -> Self {
        Self { belief: Belief::new(turn, banner) }
    }

    /// Without the game's model: the best sum of the chance to win now and the information gained otherwise.
    fn explore(&self, turn: &Turn, posterior: &Posterior) -> Option<Slot> {
        let other = self.belief.other(turn.solver);
        // A win is worth all the doubt that is left, and the guess that would still have to be made.
        let win = posterior.entropy() + 1.0;
        let more = if turn.solver.plays_by_rank() && turn.horizon.is_some() && is_all_cold(turn) {
            MORE_WHILE_COLD
        } else {
            1
        };
        let best_first = |probes: Vec<Slot>, secrets: usize| {
            let rows = turn.solver.field.rows_of(probes.iter().copied());
            let gains = other.information(turn.solver, &rows, &posterior.particles(secrets * more), turn.horizon);
            let worths = probes.into_iter().zip(gains).map(|(probe, gain)| (probe, gain + win * posterior[probe]));
            worths.sorted_by(|(_, a), (_, b)| b.total_cmp(a)).map(|(probe, _)| probe)
        };
        let half = other.affordable_probes().clamp(*PROBES.start(), *PROBES.end()) / 2;
        let probes =
            posterior.top(half).into_iter().chain(posterior.particles(half).into_iter().map(|probe| probe.slot));
        let probes = probes.unique().filter(|&probe| turn.allows(probe)).collect();
        best_first(best_first(probes, FIRST_SECRETS).take(FINALISTS).collect(), FINAL_SECRETS).next()
    }
}

impl Method for Auto {
    fn weigh(&mut self, turn: &Turn, seen: usize) -> Verdict {
        self.belief.verdict(turn, seen)
    }

    fn regression(&self, turn: &Turn, verdict: &Verdict) -> Option<&OtherModel> {
        (verdict.own_model <= Some(0.5)).then(|| self.belief.other(turn.solver))
    }

    fn choose(&self, turn: &Turn, verdict: &Verdict) -> Option<Slot> {
        let posterior = &verdict.posterior;
        let likeliest = posterior.top(SIFTED).into_iter().find(|&candidate| turn.allows(candidate));
        if likeliest.is_some_and(|likeliest| posterior[likeliest] > 0.5) {
            return likeliest;
        }
        let chosen = match turn.table().zip(turn.horizon).zip(verdict.if_own.as_ref()) {
            // The other hypothesis learns little from "cold", so it would send us over the same ground again.
            Some(((table, horizon), if_own)) if is_all_cold(turn) => cover(turn, if_own, table, horizon),
            _ if verdict.own_model > Some(0.5) => split::best(turn, posterior),
            _ => self.explore(turn, posterior),
        };
        chosen.or(likeliest).or_else(|| (0..turn.prior.len()).find(|&candidate| turn.allows(candidate)))
    }

    fn expected_nats(&self, turn: &Turn, verdict: &Verdict, guess: Row) -> f32 {
        let Some(other) = self.regression(turn, verdict) else {
            return split::expected_nats(turn, &verdict.posterior, guess);
        };
        let win = turn.solver.field.slot_of(guess).map_or(0.0, |guess| verdict.posterior[guess]);
        let of_winning: f32 = [win, 1.0 - win].iter().filter(|&&p| p > 0.0).map(|p| -p * p.ln()).sum();
        of_winning
            + other.information(turn.solver, &[guess], &verdict.posterior.particles(FINAL_SECRETS), turn.horizon)[0]
    }
}

fn is_all_cold(turn: &Turn) -> bool {
    !turn.observations.iter().any(Observation::has_exact_rank)
}

/// The guess that is inside the horizon of the most probability.
fn cover(turn: &Turn, posterior: &Posterior, table: &Neighbours, horizon: u32) -> Option<Slot> {
    /// All the secrets that are passed over hold less than this.
    const NEGLIGIBLE: f32 = 0.02;
    let mut covered = posterior.to_vec();
    let negligible = NEGLIGIBLE / posterior.len() as f32;
    for (secret, &probability) in posterior.iter().enumerate().filter(|(_, p)| **p > negligible) {
        table.nearest(secret).take(horizon as usize).for_each(|guess| covered[guess] += probability);
    }
    highest(&covered, turn.observations.len() + SIFTED).into_iter().find(|&guess| turn.allows(guess))
}
