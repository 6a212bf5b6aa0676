//! With the game's own model every outcome is known, so a guess is judged by how it splits the candidates.

use hotter_vectors::{Matrix, Row};
use itertools::Itertools;
use rayon::prelude::*;

use super::Turn;
use crate::Scale;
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
const IMPOSSIBLE: f32 = 1e-6;
/// With less doubt than this, in nats, one exact value all but settles the game.
const NEARLY_SETTLED: f32 = 4.0;
/// What a later score or rank can be expected to teach, and the share of its most that a place in an order does.
const NATS_PER_VALUE: f32 = 7.0;
const EVENNESS: f32 = 0.9;
/// A compact model tells two cosines apart when they differ by this many times its error.
const BLURS_APART: f32 = 2.0;

pub fn best(turn: &Turn, posterior: &Posterior) -> Option<Slot> {
    let likely = posterior.top(LIKELY_PROBES);
    // Near the end, a word that cannot win is a wasted guess.
    let is_open = turn.solver.options.order_only || posterior.entropy() > NEARLY_SETTLED;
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
    let outcomes = splitter.outcomes(guess, splitter.cosines(&[guess]).row(0));
    let mass = |alike: &[Outcome]| alike.iter().map(|outcome| outcome.secret.weight).sum::<f32>();
    let masses = outcomes.chunk_by(|a, b| a.shown == b.shown).map(mass).collect_vec();
    let total: f32 = masses.iter().sum();
    masses.iter().map(|mass| mass / total * (total / mass).ln()).sum()
}

/// Secrets for which the game would show the same cannot be told apart.
struct Outcome {
    shown: i32,
    secret: Particle,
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
        let least = secrets.clone().next().map_or(0.0, |best| (best.weight * NEGLIGIBLE).max(IMPOSSIBLE));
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
        let mut outcomes = self.outcomes(self.turn.solver.field.rows[probe], cosines);
        outcomes.retain(|outcome| outcome.secret.slot != probe);
        let later_nats = match self.turn.solver.options.order_only {
            // A guess can fall in any gap of the order, though not evenly.
            true => EVENNESS * (self.earlier.cols() as f32 + 3.0).ln(),
            false => NATS_PER_VALUE,
        };
        let cost = |alike: &[Outcome]| {
            let weights = || alike.iter().map(|outcome| outcome.secret.weight);
            let (mass, best) = (weights().sum::<f32>(), weights().fold(0.0, f32::max));
            let doubt: f32 = weights().map(|weight| weight * (mass / weight).ln()).sum();
            mass + (mass - best).max(doubt / later_nats)
        };
        outcomes.chunk_by(|a, b| a.shown == b.shown).map(cost).sum()
    }

    /// What the game would show for a guess with these `cosines`, in order of what is shown.
    fn outcomes(&self, guess: Row, cosines: &[f32]) -> Vec<Outcome> {
        let solver = self.turn.solver;
        let blur = solver.model().row_error(guess).hypot(solver.model().cosine_error());
        let step = Scale::Exact.step().max(BLURS_APART * blur);
        let shown = |at: usize, cosine: f32| match self.table {
            _ if solver.options.order_only && self.earlier.cols() > 0 => {
                self.earlier.row(at).iter().filter(|&&earlier| earlier > cosine).count() as i32
            }
            Some(table) => {
                let rank = table.rank_of(self.secrets[at].slot, cosine).rank.round() as u32;
                rank.min(self.turn.horizon.map_or(u32::MAX, |horizon| horizon.saturating_add(1))) as i32
            }
            None => (cosine / step).round() as i32,
        };
        let outcome = |(at, &secret)| Outcome { shown: shown(at, cosines[at]), secret };
        self.secrets.iter().enumerate().map(outcome).sorted_unstable_by_key(|outcome| outcome.shown).collect()
    }
}
