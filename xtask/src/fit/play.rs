//! Setting the solver to play.

use std::sync::Arc;

use anyhow::Result;
use hotter_hunt::{Advice, Clue, Game, Options, Session, Solver};
use hotter_pack::{Pack, View};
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
    let view = if game == Game::Contexto { View::Contexto } else { View::General };
    let solver = Solver::open(pack.clone(), pack.view(view), game, options)?;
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
    let (mut counted, mut refused, mut guesses) = (0, 0, MAX_GUESSES);
    while let Some(guess) = (counted < limit && refused < MAX_GUESSES).then(|| session.advise(&Silent).guess).flatten()
    {
        if guess == secret {
            guesses = counted + 1;
            break;
        }
        let clue = judge(&guess);
        *(if clue.is_refused() { &mut refused } else { &mut counted }) += 1;
        session.add(clue).expect("the game is under the limit");
    }
    Transcript { secret: secret.into(), clues: session.clues().to_vec(), guesses }
}

pub fn session(solver: &Arc<Solver>, clues: &[Clue]) -> Session {
    let mut session = Session::new(solver.clone());
    session.extend(clues.to_vec(), Vec::new()).expect("a recorded game is under the limit");
    session
}

pub fn advise(solver: &Arc<Solver>, clues: &[Clue]) -> Advice {
    session(solver, clues).advise(&Silent)
}

/// What a player gives who types only their best guesses.
pub fn best_of(clues: &[Clue], count: usize) -> Vec<Clue> {
    let mut best = clues.to_vec();
    best.sort_by(|a, b| b.score.unwrap_or_default().total_cmp(&a.score.unwrap_or_default()));
    best.truncate(count);
    best
}
