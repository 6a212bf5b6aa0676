//! Scanning quantised rows: a quarter of the bytes of exact ones, in integers.

use super::prefetch::prefetched;
use crate::integer::{Panels, Quantised, QueryPanels, integer_dots, multiply};
use crate::{Matrix, Model, Row};

/// From this many queries, laying rows out for a matrix product beats reading them where they lie.
const PRODUCT_QUERIES: usize = 32;

pub struct QuantisedScan<'a> {
    values: &'a [i8],
    steps: &'a [f32],
    dims: usize,
    queries: Queries,
}

enum Queries {
    Few(Vec<Quantised>),
    Many(QueryPanels),
}

impl<'a> QuantisedScan<'a> {
    pub fn new(model: &'a Model, queries: &Matrix) -> Self {
        let (values, steps, dims) = (&model.quantised[..], &model.steps[..], model.dims);
        let (count, rounded) = (queries.rows(), queries.iter().map(Quantised::for_quantised_rows));
        let queries = match count {
            PRODUCT_QUERIES.. => Queries::Many(Panels::new(dims, rounded.map(Quantised::into_parts))),
            _ => Queries::Few(rounded.collect()),
        };
        Self { values, steps, dims, queries }
    }

    pub fn error(&self, rows: &[Row]) -> f32 {
        // Each value is off by up to half a step, evenly, so six deviations are 6/√12 of a step.
        1.75 * rows
            .iter()
            .map(|&row| self.steps[row as usize])
            .fold(0.0, |most, step| if step > most { step } else { most })
    }

    pub fn fill(&self, rows: &[Row], result: &mut Matrix) {
        let steps: Vec<_> = rows.iter().map(|&row| self.steps[row as usize]).collect();
        let queries = match &self.queries {
            Queries::Few(queries) => queries,
            Queries::Many(queries) => {
                let vectors = prefetched(self.values, self.dims, rows).zip(steps);
                return multiply(queries, &Panels::new(self.dims, vectors), result);
            }
        };
        for (group, results) in queries.chunks(4).zip(result.values_mut().chunks_mut(4 * rows.len().max(1))) {
            match group {
                [a] => self.together([a], rows, &steps, results),
                [a, b] => self.together([a, b], rows, &steps, results),
                [a, b, c] => self.together([a, b, c], rows, &steps, results),
                _ => self.together::<4>(std::array::from_fn(|at| &group[at]), rows, &steps, results),
            }
        }
    }

    /// The queries share the work of reading each row.
    fn together<const N: usize>(&self, queries: [&Quantised; N], rows: &[Row], steps: &[f32], results: &mut [f32]) {
        let (mut dots, values) = (vec![[0; N]; rows.len()], queries.map(|query| &query.values[..]));
        // The processor reads ahead by itself when rows follow one another.
        if rows.windows(2).all(|pair| pair[0] + 1 == pair[1]) {
            integer_dots(values, self.values[rows[0] as usize * self.dims..].chunks_exact(self.dims), &mut dots);
        } else {
            integer_dots(values, prefetched(self.values, self.dims, rows), &mut dots);
        }
        for (at, (query, results)) in queries.iter().zip(results.chunks_mut(rows.len())).enumerate() {
            for ((dots, step), result) in dots.iter().zip(steps).zip(results) {
                *result = dots[at] as f32 * query.step * step;
            }
        }
    }
}
