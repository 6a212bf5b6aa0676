//! Connections.

use hotter_coach::board::{Request, Talk};
use pyo3::prelude::*;

use crate::shared;
use crate::work::{parsed, raised, to_json};

#[pyclass(module = "hotter._native")]
pub struct Board(Talk);

#[pymethods]
impl Board {
    #[new]
    fn new() -> PyResult<Self> {
        Ok(Self(Talk::new(shared().map_err(raised)?.coach.clone(), Request::default())))
    }

    /// Sends a request about the game so far.
    fn ask(&mut self, py: Python, json: &str) -> PyResult<String> {
        to_json(py, |progress| self.0.ask(Request { saved: self.0.saved().cloned(), ..parsed(json)? }, progress))
    }
}
