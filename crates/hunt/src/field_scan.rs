//! Rough cosines with the field's candidates, from wherever they are quickest to read.

use hotter_vectors::{Matrix, Model, RoughRows, Row, Scan};

use crate::field::{Candidate, Field};

/// A smaller model stays in the processor's cache, so a copy would gain nothing.
const COPIED_FROM_BYTES: usize = 24 << 20;

/// The candidates' rows side by side, if the model is large. Scattered rows take several times as long to scan.
pub(crate) fn copy_of(model: &Model, field: &Field) -> Option<RoughRows> {
    (model.len() * model.dims() > COPIED_FROM_BYTES).then(|| RoughRows::new(model, &field.rows))
}

pub(crate) struct FieldScan<'a> {
    scan: Scan<'a>,
    field: &'a Field,
    is_of_copy: bool,
}

impl<'a> FieldScan<'a> {
    pub fn new(model: &'a Model, field: &'a Field, copy: Option<&'a RoughRows>, queries: &Matrix) -> Self {
        let scan = copy.map_or_else(|| model.rough_scan(queries), |copy| copy.scan(queries));
        Self { scan, field, is_of_copy: copy.is_some() }
    }

    /// A row of cosines for each query, on the calling thread, and how far any of them may be off.
    pub fn block(&self, candidates: impl Iterator<Item = Candidate>) -> (Matrix, f32) {
        let rows: Vec<_> =
            if self.is_of_copy { candidates.map(|at| at as Row).collect() } else { self.field.rows_of(candidates) };
        (self.scan.block(&rows), self.scan.error(&rows))
    }
}
