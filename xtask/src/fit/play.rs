//! Setting the solver to play.

use std::sync::Arc;

use anyhow::Result;
use hotter_hunt::{Advice, Clue, Game, Options, Session, Solver};
use hotter_pack::Pack;
use hotter_vectors::Silent;

/// A lost game counts as this many guesses. As many refusals lose it too.
pub const MAX_GUESSES: usize = 500;

/// The guesses of one game, up to the winning one.
pub struct Transcript {
    pub secret: String,
    pub clues: Vec<Clue>,
    /// Those that counted, the winning one included, or [`MAX_GUESSES`] if it was lost.
    pub guesses: usize,
}

/// A solver on the pack's own table for the game.
pub fn builtin(pack: &Arc<Pack>, game: Game, options: Options) -> Result<Arc<Solver>> {
    let solver = Solver::open(pack.clone(), pack.view(game.view()), game, options)?;
    solver.prepare(&Silent);
    Ok(solver)
}

/// Plays until the secret is named, or for at most `limit` guesses. The `opening` clue and refused words are free.
pub fn play(
    solver: &Arc<Solver>,
    secret: &str,
    opening: Option<Clue>,
    limit: usize,
    judge: impl Fn(&str) -> Clue,
) -> Transcript {
    let mut session = session(solver, opening.as_slice());
    let (mut counted, mut refused, mut is_won) = (0, 0, false);
    while !is_won && counted < limit && refused < MAX_GUESSES {
        let advice = session.advice(&Silent);
        // The game may take another form of the secret as a win.
        is_won = advice.solved.is_some();
        let Some(guess) = advice.guess else { break };
        let clue = judge(&guess);
        is_won = guess == secret;
        *(if clue.is_refused() && !is_won { &mut refused } else { &mut counted }) += 1;
        if !is_won {
            session.add(clue).expect("the game is under the limit");
        }
    }
    let guesses = if is_won { counted } else { MAX_GUESSES };
    Transcript { secret: secret.into(), clues: session.clues().to_vec(), guesses }
}

pub fn session(solver: &Arc<Solver>, clues: &[Clue]) -> Session {
    let mut session = Session::new(solver.clone());
    session.extend(clues.to_vec(), Vec::new()).expect("a recorded game is under the limit");
    session
}

pub fn advise(solver: &Arc<Solver>, clues: &[Clue]) -> Advice {
    session(solver, clues).advice(&Silent)
}

/// What a player gives who types only their best guesses.
pub fn best_of(clues: &[Clue], count: usize) -> Vec<Clue> {
    let mut best = clues.to_vec();
    best.sort_by(|a, b| b.score.unwrap_or_default().total_cmp(&a.score.unwrap_or_default()));
    best.truncate(count);
    best
}
