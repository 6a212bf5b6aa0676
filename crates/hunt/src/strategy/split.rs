//! With the game's own model every outcome is known, so a guess is judged by how it splits the candidates.

use hotter_vectors::{Matrix, Row};
use itertools::Itertools;
use rayon::prelude::*;

use super::Turn;
use crate::field::Slot;
use crate::neighbours::Neighbours;
use crate::posterior::{Particle, Posterior};

/// The first pass tries many probes on a few secrets, and the second the best of them on many.
const FIRST_SECRETS: usize = 200;
const COMMON_PROBES: usize = 3000;
const LIKELY_PROBES: usize = 200;
const FINALISTS: usize = 40;
const FINAL_SECRETS: usize = 6000;
/// A secret this much less likely than the best cannot sway the choice.
const NEGLIGIBLE: f32 = 1e-3;

pub fn best(turn: &Turn, posterior: &Posterior) -> Option<Slot> {
    let likely = posterior.top(LIKELY_PROBES);
    // When one exact value would all but settle it, a word that cannot win is a wasted guess.
    let is_open = turn.solver.options.order_only || posterior.entropy() > 4.0;
    let common = 0..if is_open { COMMON_PROBES.min(posterior.len()) } else { 0 };
    let probes = likely.iter().copied().chain(common).unique().filter(|&probe| turn.allows(probe)).collect_vec();

    let first = Splitter::new(turn, posterior.particles(FIRST_SECRETS));
    let promising = first.ranked(&probes, Splitter::promise).take(FINALISTS);
    let finalists = probes.iter().copied().take(FINALISTS / 2).chain(promising).unique().collect_vec();
    Splitter::thorough(turn, posterior).ranked(&finalists, Splitter::guesses_left).next()
}

/// The entropy of what the game would show for `guess`.
pub fn expected_nats(turn: &Turn, posterior: &Posterior, guess: Row) -> f32 {
    let splitter = Splitter::thorough(turn, posterior);
    let cosines = splitter.cosines(&[guess]);
    let masses = splitter
        .secrets
        .iter()
        .enumerate()
        .map(|(at, secret)| (splitter.outcome(at, cosines.row(0)[at]), secret.weight));
    let masses = masses.into_grouping_map().sum().into_values().sorted_by(f32::total_cmp).collect_vec();
    let total: f32 = masses.iter().sum();
    masses.iter().map(|mass| mass / total * (total / mass).ln()).sum()
}

struct Splitter<'a> {
    turn: &'a Turn<'a>,
    table: Option<&'a Neighbours>,
    secrets: Vec<Particle>,
    /// When only order is used: each secret's cosines with the guesses so far.
    earlier: Matrix,
}

impl<'a> Splitter<'a> {
    fn thorough(turn: &'a Turn, posterior: &Posterior) -> Self {
        let secrets = posterior.leaders(FINAL_SECRETS).into_iter();
        let least = secrets.clone().next().map_or(0.0, |best| (best.weight * NEGLIGIBLE).max(1e-6));
        Self::new(turn, secrets.take_while(|secret| secret.weight > least).collect())
    }

    fn new(turn: &'a Turn, secrets: Vec<Particle>) -> Self {
        let (model, field) = (turn.solver.model(), &turn.solver.field);
        let guesses =
            turn.observations.iter().map(|clue| clue.row).filter(|_| turn.solver.options.order_only).collect_vec();
        let earlier = model.cosines(&model.gather(&field.rows_of(secrets.iter().map(|secret| secret.slot))), &guesses);
        Self { turn, table: turn.table(), secrets, earlier }
    }

    fn cosines(&self, probes: &[Row]) -> Matrix {
        let (model, field) = (self.turn.solver.model(), &self.turn.solver.field);
        model.cosines(&model.gather(probes), &field.rows_of(self.secrets.iter().map(|secret| secret.slot)))
    }

    /// The probes from the lowest cost up.
    fn ranked(&self, probes: &[Slot], cost: fn(&Self, Slot, &[f32]) -> f32) -> impl Iterator<Item = Slot> + use<> {
        let cosines = self.cosines(&self.turn.solver.field.rows_of(probes.iter().copied()));
        let costs: Vec<_> =
            probes.par_iter().enumerate().map(|(at, &probe)| (probe, cost(self, probe, cosines.row(at)))).collect();
        costs.into_iter().sorted_by(|a, b| a.1.total_cmp(&b.1)).map(|(probe, _)| probe)
    }

    /// A few secrets almost never share an exact value, so then the spread of their cosines stands in.
    fn promise(&self, probe: Slot, cosines: &[f32]) -> f32 {
        if self.earlier.cols() > 0 {
            return self.guesses_left(probe, cosines);
        }
        let mean: f32 = cosines.iter().zip(&self.secrets).map(|(cosine, secret)| cosine * secret.weight).sum();
        -cosines
            .iter()
            .zip(&self.secrets)
            .filter(|(_, secret)| secret.slot != probe)
            .map(|(cosine, secret)| secret.weight * (cosine - mean).abs())
            .sum::<f32>()
    }

    /// The expected number of guesses after this one.
    fn guesses_left(&self, probe: Slot, cosines: &[f32]) -> f32 {
        let outcomes = (0..self.secrets.len()).filter(|&at| self.secrets[at].slot != probe);
        let outcomes = outcomes
            .map(|at| (self.outcome(at, cosines[at]), self.secrets[at].weight))
            .sorted_unstable_by_key(|o| o.0)
            .collect_vec();
        // What a later guess can be expected to teach.
        let nats =
            if self.turn.solver.options.order_only { 0.9 * (self.earlier.cols() as f32 + 3.0).ln() } else { 7.0 };
        let cost = |alike: &[(i32, f32)]| {
            let mass: f32 = alike.iter().map(|secret| secret.1).sum();
            let best = alike.iter().fold(0.0, |best, secret| secret.1.max(best));
            let doubt: f32 = alike.iter().map(|secret| secret.1 * (mass / secret.1).ln()).sum();
            mass + (mass - best).max(doubt / nats)
        };
        outcomes.chunk_by(|a, b| a.0 == b.0).map(cost).sum()
    }

    /// What the game would show. Secrets with equal outcomes cannot be told apart.
    fn outcome(&self, secret: usize, cosine: f32) -> i32 {
        match (self.turn.solver.game().rules().scale, self.table) {
            _ if self.turn.solver.options.order_only && self.earlier.cols() > 0 => {
                self.earlier.row(secret).iter().filter(|&&earlier| earlier > cosine).count() as i32
            }
            (_, Some(table)) => {
                let rank = table.rank_of(self.secrets[secret].slot, cosine).rank.round() as u32;
                rank.min(self.turn.horizon.map_or(u32::MAX, |horizon| horizon.saturating_add(1))) as i32
            }
            (scale, None) => (cosine / scale.map_or(1e-4, |scale| scale.step())).round() as i32,
        }
    }
}
