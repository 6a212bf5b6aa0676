//! What is costly to work out again: the solver, and the evidence on the last few boards.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use hotter_connections::{Error, Paste, Puzzle, Session, Solver};
use hotter_lexicon::Language;
use hotter_vectors::{Model, Progress};

use crate::{BUILTIN, Coach, Failure, lock};

const BOARDS: usize = if cfg!(target_family = "wasm") { 2 } else { 16 };

#[derive(Default)]
pub struct Kept {
    solver: Mutex<Option<Solver>>,
    /// The most recently used first.
    boards: Mutex<VecDeque<KeptBoard>>,
}

struct KeptBoard {
    model: Arc<Model>,
    puzzle: Option<Puzzle>,
    session: Session,
}

impl Coach {
    pub(super) fn board_solver(&self, model: Option<&str>, progress: &dyn Progress) -> Result<Solver, Failure> {
        let pack = self.world.pack(Language::English)?;
        let named = model.filter(|&name| name != BUILTIN).map(|name| self.world.model(name, progress)).transpose()?;
        let (knowledge, model) =
            rayon::join(|| self.world.knowledge(), || named.map_or_else(|| pack.model(), |named| named.model));
        if let Some(solver) = lock(&self.boards.solver).as_ref().filter(|solver| Arc::ptr_eq(solver.model(), &model)) {
            return Ok(solver.clone());
        }
        // Not under the lock: a rayon worker that waits here could pick up a job that wants it.
        let solver = Solver::prepare(knowledge?, pack, model);
        Ok(lock(&self.boards.solver).insert(solver).clone())
    }
}

impl Kept {
    /// A session of `game`, which shares the evidence of any earlier one on the same tiles.
    pub(super) fn session(&self, solver: &Solver, game: Paste, puzzle: Option<&Puzzle>) -> Result<Session, Error> {
        let is_same = |kept: &KeptBoard| {
            Arc::ptr_eq(&kept.model, solver.model())
                && kept.session.board().tiles() == game.board.tiles()
                && kept.puzzle.as_ref().map(|puzzle| &puzzle.categories) == puzzle.map(|puzzle| &puzzle.categories)
        };
        let found = {
            let mut boards = lock(&self.boards);
            boards.iter().position(is_same).and_then(|at| boards.remove(at))
        };
        let mut kept = found.unwrap_or_else(|| KeptBoard {
            model: solver.model().clone(),
            puzzle: puzzle.cloned(),
            session: puzzle.map_or_else(|| solver.start(game.board.clone()), |puzzle| solver.practise(puzzle.clone())),
        });
        let session = kept.session.take_up(game).map(|()| kept.session.clone());
        let mut boards = lock(&self.boards);
        boards.push_front(kept);
        boards.truncate(BOARDS);
        session
    }
}
