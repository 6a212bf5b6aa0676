//! Times the libraries for `benchmarks/`, and prints one JSON object of seconds.
//!
//! `timings MODEL [PASTE...]` times a model, and `timings connections BOARD` a board.

use std::collections::BTreeMap;
use std::fs::read_to_string;
use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, bail};
use hotter::Machine;
use hotter_coach::World;
use hotter_connections::{Paste, Rung};
use hotter_hunt::{Game, Options, Session, Solver};
use hotter_lexicon::Language;
use hotter_models::Catalogue;
use hotter_vectors::{Metric, Model, Silent};
use rayon::prelude::*;

#[derive(Default)]
struct Timings(BTreeMap<String, f64>);

impl Timings {
    /// The median of five runs, or of as many as fit in half a second, after one that warms up.
    fn time<T>(&mut self, name: &str, mut work: impl FnMut() -> T) {
        black_box(work());
        let mut times = Vec::new();
        while times.len() < 5 || times.iter().sum::<f64>() < 0.5 {
            let started = Instant::now();
            black_box(work());
            times.push(started.elapsed().as_secs_f64());
        }
        times.sort_by(f64::total_cmp);
        self.0.insert(name.to_owned(), times[times.len() / 2]);
    }

    fn of_pastes(&mut self, name: &str, paths: &[&str]) -> Result<()> {
        let solver =
            Solver::open(hotter_data::pack(Language::English), open(name)?, Game::Semantle, Options::default())?;
        solver.prepare(&Silent);
        for path in paths {
            let text = read_to_string(path)?;
            let pasted = || {
                let mut session = Session::new(solver.clone());
                session.paste(&text).expect("the pastes are generated");
                session
            };
            self.time(path, || pasted().advice(&Silent));
            if text.lines().count() == 100 {
                self.time(&format!("hints {path}"), || pasted().hints(5, None, &Silent));
                self.time(&format!("review {path}"), || pasted().review(None, &Silent));
            }
        }
        Ok(())
    }

    fn of_scans(&mut self, model: &Model) {
        // A plain sum over as many bytes as the scan reads shows what memory allows.
        let memory = vec![1_u64; model.len() * model.dims() / 8];
        self.time("read", || memory.par_chunks(1 << 14).map(|part| part.iter().sum::<u64>()).sum::<u64>());
        self.time("near", || model.nearest(&model.vector(0), Metric::Cosine, 10, &[0]));
    }

    fn of_board(&mut self, text: &str) -> Result<()> {
        let (knowledge, pack) =
            (Machine::for_user(Catalogue::from_env()?).knowledge()?, hotter_data::pack(Language::English));
        let solver = hotter_connections::Solver::prepare(knowledge, pack.clone(), pack.model());
        let start = || solver.take_up(Paste::parse(text)?);
        start()?;
        self.time("advice", || start().map(|session| session.advice()));
        self.time("hint", || start().map(|session| session.hint(Rung::ALL[0])));
        self.time("review", || start().map(|session| session.review()));
        Ok(())
    }
}

fn open(name: &str) -> Result<Arc<Model>> {
    Ok(Catalogue::from_env()?.open_in(name, Language::English, &Silent)?.model)
}

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let mut timings = Timings::default();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["connections", board] => timings.of_board(&read_to_string(board)?)?,
        [model] => timings.of_scans(&*open(model)?),
        [model, pastes @ ..] => timings.of_pastes(model, pastes)?,
        [] => bail!("name a model, or connections"),
    }
    println!("{}", serde_json::to_string(&timings.0)?);
    Ok(())
}
