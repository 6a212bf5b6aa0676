//! The sessions of the last few requests. A game that comes back with one more guess then costs one turn.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use hotter_hunt::{Clue, Session, Solver};

/// Each holds a few megabytes.
const KEPT: usize = 32;

#[derive(Default)]
pub struct Recent(Mutex<VecDeque<Session>>);

impl Recent {
    /// An empty session. If one has weighed the start of `clues` already, it is that one.
    pub fn take(&self, solver: &Arc<Solver>, clues: &[Clue]) -> Session {
        let mut sessions = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_same = |(a, b): (&Clue, &Clue)| (&a.word, a.score, a.place) == (&b.word, b.score, b.place);
        let leads_there = |session: &Session| {
            Arc::ptr_eq(session.solver(), solver)
                && session.clues().len() <= clues.len()
                && session.clues().iter().zip(clues).all(is_same)
        };
        let furthest =
            (0..sessions.len()).filter(|&at| leads_there(&sessions[at])).max_by_key(|&at| sessions[at].clues().len());
        let mut session = furthest.and_then(|at| sessions.remove(at)).unwrap_or_else(|| Session::new(solver.clone()));
        session.clear();
        session
    }

    pub fn keep(&self, session: Session) {
        let mut sessions = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        sessions.push_front(session);
        sessions.truncate(KEPT);
    }
}
