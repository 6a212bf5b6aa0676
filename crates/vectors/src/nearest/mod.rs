//! Searching a whole model: its quantised rows rule most words out, and its exact ones settle the rest.

mod batch;
mod metric;
mod shortlist;

use std::ops::RangeInclusive;

use rayon::prelude::*;

use crate::integer::{Quantised, integer_dots};
use crate::scan::BLOCK;
use crate::{Model, Row};
pub use batch::Query;
pub use metric::{Metric, Neighbour};
use shortlist::{Probe, Shortlist};

impl Model {
    /// The `count` words nearest to `query`, nearest first, leaving out `excluded`. The result is exact.
    pub fn nearest(&self, query: &[f32], metric: Metric, count: usize, excluded: &[Row]) -> Vec<Neighbour> {
        let probe = Probe::new(query, Quantised::for_quantised_rows);
        let start = || Shortlist::new(self, &probe, metric, count, excluded);
        let lists = self.fold_dots(&probe, start, Shortlist::sift);
        let found = lists.reduce(start, Shortlist::merged).settle();
        self.release_exact_rows();
        found
    }

    /// Every row whose cosine with the unit vector `query` lies in `range`, in row order.
    pub fn within(&self, query: &[f32], range: RangeInclusive<f32>) -> Vec<Row> {
        let probe = Probe::new(query, Quantised::for_quantised_rows);
        let keep = |rows: &mut Vec<Row>, first: usize, dots: &[i32]| {
            for ((row, &dot), &step) in (first as Row..).zip(dots).zip(&self.steps[first..]) {
                let [low, high] = probe.bounds(dot, step);
                if high >= *range.start() && low <= *range.end() && range.contains(&self.dot(query, row)) {
                    rows.push(row);
                }
            }
        };
        self.fold_dots(&probe, Vec::new, keep).flatten_iter().collect()
    }

    /// Scans the quantised rows, giving `visit` each block's first row and its integer products with `probe`.
    fn fold_dots<T: Send>(
        &self,
        probe: &Probe,
        start: impl Fn() -> T + Sync + Send,
        visit: impl Fn(&mut T, usize, &[i32]) + Sync + Send,
    ) -> impl ParallelIterator<Item = T> {
        self.quantised.par_chunks(BLOCK * self.dims).enumerate().fold(start, move |mut state, (block, rows)| {
            let mut dots = [[0]; BLOCK];
            integer_dots([&probe.quantised.values], rows.chunks_exact(self.dims), &mut dots);
            visit(&mut state, block * BLOCK, &dots.as_flattened()[..rows.len() / self.dims]);
            state
        })
    }
}
