//! Comparing queries with chosen rows of a model.

use rayon::prelude::*;

use crate::integer::{Panels, QueryPanels, Rounded, integer_dots, multiply, prefetch};
use crate::{Matrix, Model, Row, kernels};

/// Rows per unit of parallel work: small enough to stay in a core's cache.
pub(crate) const BLOCK: usize = 512;
/// From this many queries, copying rows out for a matrix product beats reading them where they lie.
const FLOAT_PRODUCT_QUERIES: usize = 8;
const INTEGER_PRODUCT_QUERIES: usize = 16;

impl Model {
    /// The dot product of each query (a row of the result) with the unit vector of each of `rows` (a column).
    pub fn cosines(&self, queries: &Matrix, rows: &[Row]) -> Matrix {
        self.scan(queries).all(rows)
    }

    /// Gets `queries` ready to give what [`cosines`](Self::cosines) would, a block at a time.
    pub fn scan<'a>(&'a self, queries: &'a Matrix) -> Scan<'a> {
        if self.exact.is_empty() {
            self.rough_scan(queries)
        } else {
            Scan { model: self, count: queries.rows(), queries: Queries::Exact(queries) }
        }
    }

    /// Like [`scan`](Self::scan), from a quarter of the bytes. A cosine may be off by about 0.001.
    pub fn rough_scan(&self, queries: &Matrix) -> Scan<'_> {
        let rounded = queries.iter().map(Rounded::for_coarse_rows);
        let count = queries.rows();
        let queries = match count {
            INTEGER_PRODUCT_QUERIES.. => Queries::ManyRough(Panels::new(self.dims, rounded.map(Rounded::into_parts))),
            _ => Queries::FewRough(rounded.collect()),
        };
        Scan { model: self, count, queries }
    }

    /// Six standard deviations of the error in a rough cosine with `row`.
    #[inline]
    pub fn roughness(&self, row: Row) -> f32 {
        // Each value is off by up to half a step, evenly, which is a deviation of a step over √12.
        1.75 * self.steps[row as usize]
    }
}

/// Queries to compare with one block of rows after another, so that the results can be used while still in the cache.
pub struct Scan<'a> {
    model: &'a Model,
    count: usize,
    queries: Queries<'a>,
}

enum Queries<'a> {
    Exact(&'a Matrix),
    FewRough(Vec<Rounded>),
    ManyRough(QueryPanels),
}

impl Scan<'_> {
    /// A good number of rows for a block.
    pub const BLOCK: usize = BLOCK;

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

    /// The dot product of each query (a row of the result) with the unit vector of each of `rows` (a column).
    pub fn block(&self, rows: &[Row]) -> Matrix {
        match &self.queries {
            Queries::Exact(queries) => self.exact(queries, rows),
            Queries::FewRough(queries) => self.few_rough(queries, rows),
            Queries::ManyRough(queries) => self.many_rough(queries, rows),
        }
    }

    fn exact(&self, queries: &Matrix, rows: &[Row]) -> Matrix {
        let vectors = prefetched(&self.model.exact, self.model.dims, rows);
        if queries.rows() >= FLOAT_PRODUCT_QUERIES {
            return queries.dots(&Matrix::from_rows(self.model.dims, vectors));
        }
        let mut result = Matrix::zeros(queries.rows(), rows.len());
        for (at, vector) in vectors.enumerate() {
            queries.iter().enumerate().for_each(|(row, query)| result.row_mut(row)[at] = kernels::dot(query, vector));
        }
        result
    }

    fn many_rough(&self, queries: &QueryPanels, rows: &[Row]) -> Matrix {
        let (Model { coarse, steps, dims, .. }, mut result) = (self.model, Matrix::zeros(0, 0));
        let vectors = prefetched(coarse, *dims, rows).zip(rows.iter().map(|&row| steps[row as usize]));
        multiply(queries, &Panels::new(*dims, vectors), &mut result);
        result
    }

    fn few_rough(&self, queries: &[Rounded], rows: &[Row]) -> Matrix {
        let mut result = Matrix::zeros(queries.len(), rows.len());
        for (group, results) in queries.chunks(4).zip(result.values_mut().chunks_mut(4 * rows.len().max(1))) {
            match group {
                [a] => self.together([a], rows, results),
                [a, b] => self.together([a, b], rows, results),
                [a, b, c] => self.together([a, b, c], rows, results),
                _ => self.together::<4>(std::array::from_fn(|at| &group[at]), rows, results),
            }
        }
        result
    }

    /// The queries share the work of reading each row.
    fn together<const N: usize>(&self, queries: [&Rounded; N], rows: &[Row], results: &mut [f32]) {
        let (Model { coarse, dims, .. }, steps) = (self.model, &self.model.steps[..]);
        let mut dots = vec![[0; N]; rows.len()];
        integer_dots(queries.map(|query| &query.values[..]), prefetched(coarse, *dims, rows), &mut dots);
        for (at, (query, results)) in queries.iter().zip(results.chunks_mut(rows.len())).enumerate() {
            for ((dots, &row), result) in dots.iter().zip(rows).zip(results) {
                *result = dots[at] as f32 * query.step * steps[row as usize];
            }
        }
    }
}

/// The chosen rows of a table, each asked for a little before it is needed.
fn prefetched<'a, T>(table: &'a [T], dims: usize, rows: &'a [Row]) -> impl ExactSizeIterator<Item = &'a [T]> {
    const AHEAD: usize = 4;
    let values = move |row: Row| &table[row as usize * dims..][..dims];
    rows.iter().enumerate().map(move |(at, &row)| {
        rows.get(at + AHEAD).into_iter().for_each(|&ahead| prefetch(values(ahead)));
        values(row)
    })
}
