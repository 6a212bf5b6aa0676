//! Searching a whole model: its quantised rows rule most words out, and its exact ones settle the rest.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use crate::integer::{Quantised, integer_dots};
use crate::scan::BLOCK;
use crate::{Model, Row, kernels};

const LARGE_VALUES: usize = 100_000_000;

/// A way to measure nearness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Metric {
    /// The cosine of the angle: higher is nearer.
    #[default]
    Cosine,
    /// The dot product at the source's lengths: higher is nearer.
    Dot,
    /// The distance at the source's lengths: lower is nearer.
    Euclidean,
}

impl Metric {
    /// The measure between two vectors, from their cosine and their lengths.
    #[inline]
    pub fn measure(self, cosine: f32, norm_a: f32, norm_b: f32) -> f32 {
        match self {
            Self::Cosine => cosine,
            Self::Dot => cosine * norm_a * norm_b,
            Self::Euclidean => ((norm_a - norm_b).powi(2) + 2.0 * norm_a * norm_b * (1.0 - cosine)).max(0.0).sqrt(),
        }
    }

    /// Higher is nearer, and it never falls as the cosine rises.
    #[inline]
    fn nearness(self, cosine: f32, norm_a: f32, norm_b: f32) -> f32 {
        let measure = self.measure(cosine, norm_a, norm_b);
        if self == Self::Euclidean { -measure } else { measure }
    }
}

/// One result of [`Model::nearest`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour {
    /// The word.
    pub row: Row,
    /// Its cosine with the query.
    pub cosine: f32,
    /// Its measure under the metric that was asked for.
    pub measure: f32,
}

impl Model {
    /// The `count` words nearest to `query`, nearest first, leaving out `excluded`. The result is exact.
    pub fn nearest(&self, query: &[f32], metric: Metric, count: usize, excluded: &[Row]) -> Vec<Neighbour> {
        let mut unit = query.to_vec();
        let length = kernels::normalise(&mut unit);
        let norms = &self.norms[..];
        let wanted = count.saturating_add(excluded.len()).min(self.len());
        let shortlist = self
            .fold_bounds(
                &unit,
                || Shortlist::new(wanted),
                |list, row, low, high| {
                    let nearness = |cosine| metric.nearness(cosine, length, norms[row as usize]);
                    if nearness(high) >= list.bar {
                        list.push(row, nearness(low), nearness(high));
                    }
                },
            )
            .reduce(|| Shortlist::new(wanted), Shortlist::merged);

        let mut found: Vec<_> = (shortlist.entries.iter().map(|entry| entry.0))
            .filter(|row| !excluded.contains(row))
            .map(|row| {
                let cosine = self.dot(&unit, row);
                Neighbour { row, cosine, measure: metric.measure(cosine, length, self.norm(row)) }
            })
            .collect();
        let nearness = |found: &Neighbour| metric.nearness(found.cosine, length, self.norm(found.row));
        found.sort_unstable_by(|a, b| nearness(b).total_cmp(&nearness(a)).then(a.row.cmp(&b.row)));
        found.truncate(count);
        // The system maps the pages around each row read, so many queries would leave the whole store resident.
        if self.exact.len() > LARGE_VALUES {
            self.exact.release();
        }
        found
    }

    /// Every row whose cosine with the unit vector `query` lies in `range`, in row order.
    pub fn within(&self, query: &[f32], range: RangeInclusive<f32>) -> Vec<Row> {
        let keep = |rows: &mut Vec<Row>, row, low, high| {
            if high >= *range.start() && low <= *range.end() && range.contains(&self.dot(query, row)) {
                rows.push(row);
            }
        };
        self.fold_bounds(query, Vec::new, keep).flatten_iter().collect()
    }

    /// Scans the quantised vectors, giving `visit` each row with sure bounds on its cosine with the unit `query`.
    fn fold_bounds<T: Send>(
        &self,
        query: &[f32],
        start: impl Fn() -> T + Sync + Send,
        visit: impl Fn(&mut T, Row, f32, f32) + Sync + Send,
    ) -> impl ParallelIterator<Item = T> {
        const FLOAT_SLACK: f32 = 1e-5;
        let integers = Quantised::for_quantised_rows(query);
        // Each stored value is off by at most half a step, and each query value by half of its own.
        let error_per_step = query.iter().map(|value| value.abs()).sum::<f32>() / 2.0;
        let query_error = (self.dims as f32).sqrt() * integers.step + FLOAT_SLACK;

        let blocks = self.quantised.par_chunks(BLOCK * self.dims).zip(self.steps.par_chunks(BLOCK)).enumerate();
        blocks.fold(start, move |mut state, (block, (rows, steps))| {
            let mut dots = [[0]; BLOCK];
            integer_dots([&integers.values], rows.chunks_exact(self.dims), &mut dots);
            for (at, (&[dot], &step)) in dots.iter().zip(steps).enumerate() {
                let cosine = dot as f32 * step * integers.step;
                let error = step * error_per_step + query_error;
                visit(&mut state, (block * BLOCK + at) as Row, cosine - error, cosine + error);
            }
            state
        })
    }
}

/// The rows that could still be among the best `wanted`, each with bounds on its nearness.
struct Shortlist {
    wanted: usize,
    entries: Vec<(Row, f32, f32)>,
    /// At least `wanted` rows are surely this near.
    bar: f32,
    prune_at: usize,
}

impl Shortlist {
    fn new(wanted: usize) -> Self {
        Self { wanted, entries: Vec::new(), bar: f32::NEG_INFINITY, prune_at: 2 * wanted + 64 }
    }

    fn push(&mut self, row: Row, low: f32, high: f32) {
        self.entries.push((row, low, high));
        if self.entries.len() >= self.prune_at {
            self.prune();
        }
    }

    fn merged(mut self, other: Self) -> Self {
        self.entries.extend(other.entries);
        self.prune();
        self
    }

    fn prune(&mut self) {
        if (1..=self.entries.len()).contains(&self.wanted) {
            let bar = self.entries.select_nth_unstable_by(self.wanted - 1, |a, b| b.1.total_cmp(&a.1)).1.1;
            self.entries.retain(|entry| entry.2 >= bar);
            self.bar = bar;
        }
        self.prune_at = self.prune_at.max(2 * self.entries.len());
    }
}
