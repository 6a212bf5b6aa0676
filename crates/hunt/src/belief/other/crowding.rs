//! What a banner, or a rank beside a score, says without the game's model: how crowded the secret's neighbourhood is.

use rten_simd::SimdUnaryOp;
use rten_vecmath::Ln1p;

use super::regression::{BLOCK, Lanes};
use super::space::Secrets;
use super::targets;
use crate::evidence::{Observation, Rank};
use crate::fitted::Horizon;
use crate::{Game, Landmark, Solver};

const HORIZON: f32 = 1000.0;
/// How far the cosine falls for each unit of log rank, and how much that differs between secrets.
const FALL: f32 = 0.05;
const FALL_DEVIATION: f32 = 0.012;
/// Nearer ranks say more about the secret's own family of words than about its neighbourhood.
const NEAREST_USED: u32 = 10;
/// The tails of Student's t with this many degrees of freedom allow for a game with another word list.
const FREEDOM: f32 = 6.0;
/// The spread of the horizon's target when the game's scale is unknown.
const UNKNOWN_DEVIATION: f32 = 4.0;

/// The cosine that a secret's thousandth word should have, if this is the one at `rank`.
pub fn horizon_cosine(cosine: f32, rank: u32) -> f32 {
    cosine - FALL * (HORIZON / rank as f32).ln()
}

/// The horizon's target as the game has shown it.
pub struct Crowding {
    shown: f32,
    variance: f32,
    horizon: Horizon,
}

impl Crowding {
    /// From the furthest rank whose score is known. `None` if there is none, or the model has no tuning.
    pub fn of(solver: &Solver, observations: &[Observation], banner: &[Landmark], horizon: Horizon) -> Option<Self> {
        let (tuning, scale) =
            solver.tuning().zip(solver.game().rules().scale.filter(|_| !solver.options.order_only))?;
        let ranked = observations.iter().filter_map(|seen| match (seen.rank, seen.score) {
            (Some(Rank::Exact(rank)), Some(score)) => Some((rank, score.cosine)),
            _ => None,
        });
        let landmarks = banner.iter().map(|landmark| (landmark.rank, scale.cosine(landmark.score)));
        let usable = ranked.chain(landmarks).filter(|&(rank, cosine)| rank >= NEAREST_USED && cosine.abs() < 1.0);
        let (rank, cosine) = usable.max_by_key(|&(rank, _)| rank)?;

        let list = if solver.game() == Game::Cemantix { 0.0 } else { tuning.long_list };
        let estimate = horizon_cosine(cosine, rank) - list;
        let error = FALL_DEVIATION * (HORIZON / rank as f32).ln();
        let shown = targets::of_cosine(estimate);
        Some(Self {
            shown,
            variance: horizon.variance + (targets::of_cosine(estimate + error) - shown).powi(2),
            horizon,
        })
    }

    /// The log likelihood ratio for each secret of a block, against a game whose scale is unknown.
    pub fn log_ratios(&self, secrets: &Secrets, block: usize) -> Lanes {
        let Horizon { typical, pull, lift, .. } = self.horizon;
        let mut misses = [0.0; BLOCK];
        for (miss, secret) in misses.iter_mut().zip(&secrets.traits[block * BLOCK..]) {
            *miss =
                (self.shown - typical - pull * secret.pull - lift * secret.lift).powi(2) / (FREEDOM * self.variance);
        }
        Ln1p {}.map_mut(&mut misses);
        let peak = (UNKNOWN_DEVIATION / self.variance.sqrt()).ln();
        misses.map(|miss| peak - (FREEDOM + 1.0) / 2.0 * miss)
    }
}
