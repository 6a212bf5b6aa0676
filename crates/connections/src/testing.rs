//! The solver that unit tests share.

use std::sync::{Arc, LazyLock};

use hotter_data_connections::{LISTS, SCORER, TABLES};
use hotter_lexicon::Language;
use hotter_vectors::Model;

use crate::{Files, Knowledge, Solver};

pub const FILES: Files = Files { tables: TABLES, lists: LISTS, scorer: SCORER };

pub fn solver_with(model: Arc<Model>) -> Solver {
    static KNOWLEDGE: LazyLock<Arc<Knowledge>> = LazyLock::new(|| Arc::new(Knowledge::open(FILES).unwrap()));
    Solver::prepare(KNOWLEDGE.clone(), hotter_data::pack(Language::English), model)
}

pub fn solver() -> &'static Solver {
    static SOLVER: LazyLock<Solver> = LazyLock::new(|| solver_with(hotter_data::pack(Language::English).model()));
    &SOLVER
}
