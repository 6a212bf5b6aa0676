//! Models. Vectors cross as the bytes of native `f32`s, which numpy reads and writes without our linking to it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use hotter_coach::{BUILTIN, Failure, FailureKind, NamedModel, World};
use hotter_lexicon::Language;
use hotter_vectors::{Metric, Query, Row};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::shared;
use crate::work::run;

/// Searches between two chances to hear Ctrl-C.
const SEARCHES_AT_ONCE: usize = 1024;

#[pyclass(frozen, module = "hotter._native")]
pub struct Model {
    named: NamedModel,
    /// What requests call it, which for a file is its path.
    #[pyo3(get)]
    key: String,
    is_lent: bool,
}

#[pymethods]
impl Model {
    #[new]
    fn new(py: Python, key: String, language: &str) -> PyResult<Self> {
        run(py, |progress| {
            let (machine, language) = (&shared()?.machine, language.parse::<Language>().map_err(Failure::input)?);
            let named = match &key[..] {
                BUILTIN => {
                    NamedModel { name: key.clone(), model: machine.pack(language)?.model(), language: Some(language) }
                }
                _ => machine.model(&key, progress)?,
            };
            Ok(Self { named, key, is_lent: false })
        })
    }

    #[staticmethod]
    fn from_rows(py: Python, words: Vec<String>, bytes: &[u8]) -> PyResult<Self> {
        static MADE: AtomicUsize = AtomicUsize::new(1);
        run(py, |_| {
            let rows = bytes.chunks_exact((bytes.len() / words.len().max(1)).max(1)).map(floats);
            let model = hotter_vectors::Model::from_rows(words.iter().zip(rows)).map_err(Failure::input)?;
            // No installed model can have a space in its name.
            let name = format!("array {}", MADE.fetch_add(1, Ordering::Relaxed));
            let named =
                NamedModel { name: name.clone(), language: hotter_models::language_of(&model), model: Arc::new(model) };
            shared()?.machine.lend(named.clone());
            Ok(Self { named, key: name, is_lent: true })
        })
    }

    #[getter]
    fn name(&self) -> &str {
        &self.named.name
    }

    #[getter]
    fn language(&self) -> Option<&'static str> {
        self.named.language.map(Language::code)
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.named.model.len(), self.named.model.dims())
    }

    fn words(&self) -> Vec<&str> {
        (0..self.named.model.len() as Row).map(|row| self.named.model.word(row)).collect()
    }

    fn has(&self, word: &str) -> bool {
        self.row(word).is_ok()
    }

    fn vectors<'py>(&self, py: Python<'py>, words: Option<Vec<String>>) -> PyResult<Bound<'py, PyByteArray>> {
        let model = &self.named.model;
        let rows = words.map_or_else(|| Ok((0..model.len() as Row).collect()), |words| self.rows(&words))?;
        let width = model.dims() * size_of::<f32>();
        PyByteArray::new_with(py, rows.len() * width, |bytes| {
            let copy =
                |(bytes, &row): (&mut [u8], _)| bytes.copy_from_slice(bytemuck::cast_slice(&model.raw_vector(row)));
            py.detach(|| bytes.chunks_exact_mut(width).zip(&rows).for_each(copy));
            Ok(())
        })
    }

    fn similarity(&self, first: &str, second: &str) -> PyResult<f32> {
        Ok(self.named.model.cosine(self.row(first)?, self.row(second)?))
    }

    fn near_words(&self, py: Python, words: Vec<String>, count: usize) -> PyResult<Vec<Vec<(&str, f32)>>> {
        let rows = self.rows(&words)?;
        let vectors: Vec<_> = rows.iter().map(|&row| self.named.model.vector(row)).collect();
        let queries = vectors.iter().zip(rows.chunks(1)).map(|(vector, excluded)| Query { vector, excluded });
        self.nearest(py, &queries.collect::<Vec<_>>(), count)
    }

    fn near_vectors(&self, py: Python, bytes: &[u8], count: usize) -> PyResult<Vec<Vec<(&str, f32)>>> {
        let values = floats(bytes);
        let queries = values.chunks_exact(self.named.model.dims()).map(|vector| Query { vector, excluded: &[] });
        self.nearest(py, &queries.collect::<Vec<_>>(), count)
    }
}

impl Model {
    fn row(&self, word: &str) -> PyResult<Row> {
        let model = &self.named.model;
        model.find(word).or_else(|| model.find_listed(word)).ok_or_else(|| PyKeyError::new_err(word.to_owned()))
    }

    fn rows(&self, words: &[String]) -> PyResult<Vec<Row>> {
        words.iter().map(|word| self.row(word)).collect()
    }

    fn nearest(&self, py: Python, queries: &[Query], count: usize) -> PyResult<Vec<Vec<(&str, f32)>>> {
        let model = &self.named.model;
        run(py, |progress| {
            let mut lists = Vec::new();
            for queries in queries.chunks(SEARCHES_AT_ONCE) {
                if progress.is_cancelled() {
                    return Err(Failure::new(FailureKind::Cancelled, "cancelled"));
                }
                let found = model.nearest_each(queries, Metric::Cosine, count.min(model.len()));
                lists.extend(
                    found.iter().map(|list| list.iter().map(|near| (model.word(near.row), near.cosine)).collect()),
                );
            }
            Ok(lists)
        })
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        if let Some(shared) = shared().ok().filter(|_| self.is_lent) {
            shared.machine.forget(&self.key);
        }
    }
}

fn floats(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_ne_bytes).collect()
}
