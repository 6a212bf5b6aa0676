//! Entry points that use the compiled-in data, until their callers pass it in.
#![allow(missing_docs)]

use std::sync::{Arc, LazyLock};

use hotter_data_connections::{LISTS, SCORER, TABLES};
use hotter_vectors::Model;

use crate::{Error, Files, Knowledge, Paste, Session, Solver, Turn};

static KNOWLEDGE: LazyLock<Arc<Knowledge>> =
    LazyLock::new(|| Arc::new(Knowledge::open(Files { tables: TABLES, lists: LISTS, scorer: SCORER }).unwrap()));

impl Solver {
    pub fn new(model: Arc<Model>) -> Self {
        Self::prepare(KNOWLEDGE.clone(), hotter_data::pack(hotter_lexicon::Language::English), model)
    }

    pub fn unpack_tables() {
        LazyLock::force(&KNOWLEDGE);
    }

    pub fn resume(&self, text: &str) -> Result<Session, Error> {
        self.take_up(Paste::parse(text)?)
    }
}

impl Session {
    pub fn replay(&mut self, turns: &[Turn]) -> Result<(), Error> {
        self.take_up(Paste { turns: turns.to_vec(), ..self.board().clone().into() })
    }
}

impl<'a> crate::study::Tournament<'a> {
    pub fn new(model: Arc<Model>, puzzles: &'a [crate::Puzzle]) -> Self {
        Solver::new(model).tournament(puzzles)
    }
}
