//! The solver that the tests share.
#![allow(dead_code, reason = "each test file uses a part of this")]

use std::sync::{Arc, LazyLock};

use hotter_connections::{Files, Knowledge, Paste, Session, Solver, TileSet};
use hotter_data_connections::{LISTS, SCORER, TABLES};
use hotter_lexicon::Language;
use hotter_vectors::Model;

pub const FILES: Files = Files { tables: TABLES, lists: LISTS, scorer: SCORER };
static KNOWLEDGE: LazyLock<Arc<Knowledge>> = LazyLock::new(|| Arc::new(Knowledge::open(FILES).unwrap()));
pub static SOLVER: LazyLock<Solver> = LazyLock::new(|| solver_with(hotter_data::pack(Language::English).model()));

pub fn solver_with(model: Arc<Model>) -> Solver {
    Solver::prepare(KNOWLEDGE.clone(), hotter_data::pack(Language::English), model)
}

pub fn start(text: &str) -> Session {
    SOLVER.take_up(Paste::parse(text).unwrap()).unwrap()
}

/// The one-word tiles of `text`.
pub fn group(session: &Session, text: &str) -> TileSet {
    session.board().group(&Vec::from_iter(text.split(' '))).unwrap()
}
