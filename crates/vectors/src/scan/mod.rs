//! Comparing queries with chosen rows of a model.

mod prefetch;
mod quantised;

use rayon::prelude::*;

use crate::{Matrix, Model, Row, kernels};
use prefetch::prefetched;
use quantised::QuantisedScan;

/// Rows per unit of parallel work: small enough to stay in a core's cache.
pub(crate) const BLOCK: usize = 512;
/// From this many queries, copying rows out for a matrix product beats one dot product at a time.
const PRODUCT_QUERIES: usize = 8;

impl Model {
    /// The dot product of each query (a row of the result) with the unit vector of each of `rows` (a column).
    pub fn cosines(&self, queries: &Matrix, rows: &[Row]) -> Matrix {
        self.scan(queries).all(rows)
    }

    /// Gets `queries` ready to give what [`cosines`](Self::cosines) would, a block at a time.
    pub fn scan<'a>(&'a self, queries: &'a Matrix) -> Scan<'a> {
        if self.exact.is_empty() {
            return self.quantised_scan(queries);
        }
        Scan { count: queries.rows(), kind: Kind::Exact { model: self, queries } }
    }

    /// Like [`scan`](Self::scan), from the quantised rows. A cosine is typically off by 0.0005: see [`Scan::error`].
    pub fn quantised_scan(&self, queries: &Matrix) -> Scan<'_> {
        Scan { count: queries.rows(), kind: Kind::Quantised(QuantisedScan::new(self, queries)) }
    }
}

/// Queries to compare with one block of rows after another, so that the results can be used while still in the cache.
pub struct Scan<'a> {
    count: usize,
    kind: Kind<'a>,
}

enum Kind<'a> {
    Exact { model: &'a Model, queries: &'a Matrix },
    Quantised(QuantisedScan<'a>),
}

impl Scan<'_> {
    /// A good number of rows for a block.
    pub const BLOCK: usize = BLOCK;

    /// The dot product of each query (a row of the result) with the unit vector of each of `rows` (a column).
    pub fn block(&self, rows: &[Row]) -> Matrix {
        let mut result = Matrix::zeros(self.count, rows.len());
        match &self.kind {
            Kind::Quantised(scan) => scan.fill(rows, &mut result),
            Kind::Exact { model, queries } if self.count >= PRODUCT_QUERIES => {
                result = queries.dots(&Matrix::from_rows(model.dims, prefetched(&model.exact, model.dims, rows)));
            }
            Kind::Exact { model, queries } => {
                for (at, vector) in prefetched(&model.exact, model.dims, rows).enumerate() {
                    (0..self.count)
                        .for_each(|query| result.row_mut(query)[at] = kernels::dot(queries.row(query), vector));
                }
            }
        }
        result
    }

    /// [`block`](Self::block) for any number of rows, on every core.
    pub fn all(&self, rows: &[Row]) -> Matrix {
        let mut result = Matrix::zeros(self.count, rows.len());
        let mut strips: Vec<Vec<&mut [f32]>> = rows.chunks(BLOCK).map(|_| Vec::new()).collect();
        for line in result.values_mut().chunks_mut(rows.len().max(1)) {
            strips.iter_mut().zip(line.chunks_mut(BLOCK)).for_each(|(strip, part)| strip.push(part));
        }
        strips.into_par_iter().zip(rows.par_chunks(BLOCK)).for_each(|(strip, rows)| {
            strip.into_iter().zip(self.block(rows).iter()).for_each(|(part, dots)| part.copy_from_slice(dots));
        });
        result
    }

    /// How far a unit query's cosine with any of `rows` may be off: six standard deviations, or zero if it is exact.
    pub fn error(&self, rows: &[Row]) -> f32 {
        if let Kind::Quantised(scan) = &self.kind { scan.error(rows) } else { 0.0 }
    }
}
