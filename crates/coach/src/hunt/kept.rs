//! What is costly to work out again: solvers, and the sessions of the last few requests.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};

use hotter_hunt::{Clue, Error, Game, Options, Referee, SavedGame, Session, Solver};
use hotter_pack::Pack;
use hotter_vectors::{Model, Progress};

use super::Settings;
use crate::{World, lock};

/// Each holds a few megabytes, and a browser has one player and little memory.
const SOLVERS: usize = if cfg!(target_family = "wasm") { 3 } else { 16 };
const SESSIONS: usize = if cfg!(target_family = "wasm") { 2 } else { 32 };

/// Each list has the most recently used first.
#[derive(Default)]
pub struct Kept {
    solvers: Mutex<VecDeque<Arc<KeptSolver>>>,
    sessions: Mutex<VecDeque<Session>>,
    referee: Mutex<Option<Arc<Referee>>>,
}

struct KeptSolver {
    solver: Arc<Solver>,
    settings: Settings,
    /// Held while its slow table is built, so that requests side by side do not each build it.
    preparing: Mutex<()>,
}

impl Kept {
    pub(super) fn solver(
        &self,
        world: &dyn World,
        pack: Arc<Pack>,
        model: Arc<Model>,
        game: Game,
        settings: &Settings,
        progress: &dyn Progress,
    ) -> Result<Arc<Solver>, Error> {
        let shares_tables = |kept: &Arc<KeptSolver>| {
            let KeptSolver { solver, settings: its, .. } = &**kept;
            Arc::ptr_eq(solver.pack(), &pack)
                && std::ptr::eq(solver.model(), &*model)
                && solver.game() == game
                && its.words == settings.words
        };
        let configured = |options: &mut Options| {
            (options.strategy, options.order_only) = (settings.strategy, settings.order_only);
            (options.seed, options.steepness) = (settings.seed, settings.steepness);
            options.horizon = settings.horizon.map(NonZeroU32::get);
        };
        let mut solvers = lock(&self.solvers);
        let same = solvers.iter().position(|kept| shares_tables(kept) && kept.settings == *settings);
        let kept = if let Some(kept) = same.and_then(|at| solvers.remove(at)) {
            kept
        } else {
            let solver = if let Some(twin) = solvers.iter().find(|kept| shares_tables(kept)) {
                twin.solver.with(configured)?
            } else {
                let mut options = Options { words: settings.words.as_deref().cloned(), ..world.options() };
                configured(&mut options);
                Solver::open(pack.clone(), model.clone(), game, options)?
            };
            Arc::new(KeptSolver { solver, settings: settings.clone(), preparing: Mutex::default() })
        };
        solvers.push_front(kept.clone());
        solvers.truncate(SOLVERS);
        drop(solvers);
        if game.rules().scale.is_none() && !kept.solver.is_builtin() {
            let _alone = lock(&kept.preparing);
            kept.solver.prepare(progress);
        }
        Ok(kept.solver.clone())
    }

    /// A session of `saved`. If one has weighed the start of that game already, it is that one.
    pub(super) fn session(&self, solver: &Arc<Solver>, saved: SavedGame) -> Result<Session, Error> {
        let mut sessions = lock(&self.sessions);
        let is_same = |(a, b): (&Clue, &Clue)| (&a.word, a.score, a.place) == (&b.word, b.score, b.place);
        let leads_there = |session: &Session| {
            Arc::ptr_eq(session.solver(), solver)
                && session.clues().len() <= saved.clues.len()
                && session.clues().iter().zip(&saved.clues).all(is_same)
        };
        let furthest =
            (0..sessions.len()).filter(|&at| leads_there(&sessions[at])).max_by_key(|&at| sessions[at].clues().len());
        let mut session = furthest.and_then(|at| sessions.remove(at)).unwrap_or_else(|| Session::new(solver.clone()));
        session.resume(saved).map(|()| session)
    }

    pub(super) fn keep(&self, session: Session) {
        let mut sessions = lock(&self.sessions);
        sessions.push_front(session);
        sessions.truncate(SESSIONS);
    }

    pub(super) fn referee(&self, rules: &Arc<Solver>, secret: &str) -> Result<Arc<Referee>, Error> {
        let last =
            lock(&self.referee).clone().filter(|last| Arc::ptr_eq(last.rules(), rules) && last.secret() == secret);
        let referee = last.map_or_else(|| Referee::new(rules.clone(), secret).map(Arc::new), Ok)?;
        Ok(lock(&self.referee).insert(referee).clone())
    }
}
