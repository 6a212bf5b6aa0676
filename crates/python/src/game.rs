//! The guessing games.

use std::path::PathBuf;
use std::sync::Arc;

use hotter_coach::hunt::{Request, Talk};
use hotter_vectors::StagedFile;
use pyo3::prelude::*;
use serde_json::json;

use crate::shared;
use crate::work::{parsed, run, to_json};

fn request(json: &str, words: Option<Vec<String>>) -> Result<Request, hotter_coach::Failure> {
    let mut request: Request = parsed(json)?;
    request.settings.words = words.map(Arc::new);
    Ok(request)
}

#[pyclass(module = "hotter._native")]
pub struct Game(Talk);

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python, json: &str, words: Option<Vec<String>>) -> PyResult<Self> {
        run(py, |progress| Ok(Self(Talk::open(shared()?.coach.clone(), request(json, words)?, progress)?.0)))
    }

    fn act(&mut self, py: Python, action: &str) -> PyResult<String> {
        to_json(py, |progress| Ok(json!({ "notes": self.0.act(parsed(action)?, progress)?.reply.all_notes() })))
    }

    fn undo(&mut self, py: Python) -> PyResult<()> {
        run(py, |progress| self.0.say("undo", progress).map(drop))
    }

    fn ask(
        &mut self,
        py: Python,
        advice: bool,
        hints: usize,
        review: bool,
        known_secret: Option<String>,
    ) -> PyResult<String> {
        to_json(py, |progress| {
            self.0.ask(Request { advice, hints, review, known_secret, ..self.0.request() }, progress)
        })
    }

    fn saved(&self) -> String {
        json!(self.0.saved()).to_string()
    }
}

#[pyclass(frozen, module = "hotter._native")]
pub struct Referee(Arc<hotter_hunt::Referee>);

#[pymethods]
impl Referee {
    #[new]
    fn new(py: Python, json: &str, words: Option<Vec<String>>) -> PyResult<Self> {
        run(py, |progress| shared()?.coach.referee(request(json, words)?, progress).map(Self))
    }

    fn secret(&self) -> &str {
        self.0.secret()
    }

    fn judge(&self, guess: &str) -> String {
        let (clue, game) = (self.0.judge(guess), self.0.rules().game());
        json!({ "word": clue.word, "score": clue.score, "value": clue.value(), "won": clue.is_win(game), "refused": clue.is_refused() })
            .to_string()
    }
}

#[pyfunction]
pub fn watch(py: Python, json: &str, words: Option<Vec<String>>) -> PyResult<String> {
    to_json(py, |progress| shared()?.coach.watch(request(json, words)?, progress))
}

/// Replaces a file all at once, so that a failure leaves the old one whole.
#[pyfunction]
pub fn write(path: PathBuf, text: &str) -> PyResult<()> {
    Ok(StagedFile::write(&path, text.as_bytes())?)
}
