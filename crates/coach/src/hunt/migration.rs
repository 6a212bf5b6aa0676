//! The secret of a practice game that was stored in version 1, which kept only the number that drew it.

use std::sync::Arc;

use hotter_hunt::{Game, SavedGame, Session, Solver};
use hotter_vectors::Progress;
use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::index::sample_weighted;
use rand_chacha::ChaCha8Rng;

/// What that version drew from with its built-in model: a line of words and weights, in billionths, for each kind of
/// game. The site came later, and so has no such games.
const POOLS: &str = if cfg!(target_family = "wasm") { "" } else { include_str!("../../data/secrets-v1.txt") };

/// The word that won; or the one that the number drew; or, with an installed model, the one that its scores point to.
pub fn secret(rules: &Arc<Solver>, saved: &SavedGame, seed: Option<u32>, progress: &dyn Progress) -> Option<String> {
    let drawn = || drawn(saved.game, seed?).filter(|&word| rules.is_builtin() && rules.model().find(word).is_some());
    let likeliest = || {
        let mut session = Session::new(rules.clone());
        session.resume(saved.clone()).ok()?;
        session.advice(progress).candidates.into_iter().next().map(|best| best.word)
    };
    saved.win().map(|win| win.word.clone()).or_else(|| drawn().map(String::from)).or_else(likeliest)
}

fn drawn(game: Game, seed: u32) -> Option<&'static str> {
    let line = match game {
        Game::Semantle | Game::Pimantle | Game::Proximity => 0,
        Game::Cemantix => 1,
        Game::Contexto => 2,
    };
    let pool = POOLS.lines().nth(line)?.split(' ').tuples::<(_, _)>().collect_vec();
    let weight = |at: usize| pool[at].1.parse::<f64>().unwrap_or_default() * 1e-9;
    let drawn = sample_weighted(&mut ChaCha8Rng::seed_from_u64(seed.into()), pool.len(), weight, 1).ok()?;
    Some(pool[drawn.index(0)].0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_draw_what_they_drew_in_0_2_0() {
        for (game, seed, secret) in [
            (Game::Semantle, 7, "whether"),
            (Game::Cemantix, 123_456, "mood"),
            (Game::Proximity, 4_000_000_000, "assure"),
            (Game::Contexto, 99, "fix"),
            (Game::Contexto, 1_276_251_473, "bath"),
        ] {
            assert_eq!(drawn(game, seed), Some(secret));
        }
    }
}
