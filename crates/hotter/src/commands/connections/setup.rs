//! From flags to a solver.

use std::sync::Arc;

use anyhow::Result;
use hotter_connections::study::{Player, Strategy, TileVectors, VectorPlayer};
use hotter_connections::{Paste, Session, Solver};
use hotter_vectors::Model;

use crate::options::ModelChoice;
use crate::terminal;

#[derive(clap::Args)]
pub struct Setup {
    /// How to pick guesses: auto, or a simpler method of `hotter bench connections` such as kmeans-dot
    #[arg(long, value_name = "NAME", default_value = "auto")]
    strategy: Strategy,
    /// Fixes what is left to chance: a practice game's puzzle, and the start of some strategies
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    model: ModelChoice,
}

pub struct Engine<'a> {
    setup: &'a Setup,
    model: Arc<Model>,
    solver: Solver,
}

impl Setup {
    pub fn load(&self) -> Result<Engine<'_>> {
        let opened = std::thread::scope(|scope| {
            scope.spawn(Solver::unpack_tables);
            self.model.open()
        });
        let model = opened?.model;
        Ok(Engine { setup: self, solver: Solver::new(model.clone()), model })
    }
}

impl Engine<'_> {
    pub fn start(&self, paste: Paste) -> Result<Session> {
        let session = self.solver.take_up(paste)?;
        let unknown = session.unknown_tiles();
        if !unknown.is_empty() {
            terminal::note(format_args!("nothing is known of the meaning of {}", unknown.join(", ")));
        }
        let Strategy::Vectors(method) = self.setup.strategy else { return Ok(session) };
        let (tiles, seed) = (TileVectors::new(&self.model, session.board()), self.setup.seed.unwrap_or(0));
        Ok(session.guessing_by(move |turns| VectorPlayer::new(method, &tiles, seed).next_guess(turns)))
    }
}
