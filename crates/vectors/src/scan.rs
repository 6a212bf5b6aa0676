//! Comparing queries with many rows of a model.

use std::ops::RangeInclusive;

use rayon::prelude::*;

use crate::integer_dots::{integer_dots, prefetch};
use crate::{Matrix, Model, Row, kernels};

/// Rows per unit of parallel work: small enough to stay in a core's cache.
const BLOCK: usize = 512;
/// From this many queries, copying rows out for a matrix product beats one dot product at a time.
const PRODUCT_QUERIES: usize = 8;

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
    /// The dot product of each query (a row of the result) with the unit vector of each of `rows` (a column).
    pub fn cosines(&self, queries: &Matrix, rows: &[Row]) -> Matrix {
        let mut result = Matrix::zeros(queries.rows(), rows.len());
        let mut strips: Vec<Vec<&mut [f32]>> = rows.chunks(BLOCK).map(|_| Vec::new()).collect();
        for line in result.values_mut().chunks_mut(rows.len().max(1)) {
            strips.iter_mut().zip(line.chunks_mut(BLOCK)).for_each(|(strip, part)| strip.push(part));
        }
        let integers: Vec<_> = queries.iter().filter(|_| self.exact.is_empty()).map(IntegerQuery::new).collect();
        strips.into_par_iter().zip(rows.par_chunks(BLOCK)).for_each(|(mut strip, rows)| {
            if self.exact.is_empty() {
                let ((parts, odd_parts), (queries, odd_queries)) = (strip.as_chunks_mut::<4>(), integers.as_chunks());
                parts.iter_mut().zip(queries).for_each(|(parts, queries)| self.coarse_dots(queries, rows, parts));
                let odd = odd_parts.as_chunks_mut::<1>().0.iter_mut().zip(odd_queries.as_chunks().0);
                odd.for_each(|(part, query)| self.coarse_dots(query, rows, part));
            } else if queries.rows() >= PRODUCT_QUERIES {
                let block = queries.dots(&Matrix::from_rows(self.dims, prefetched(&self.exact, self.dims, rows)));
                strip.iter_mut().zip(block.iter()).for_each(|(part, dots)| part.copy_from_slice(dots));
            } else {
                for (at, vector) in prefetched(&self.exact, self.dims, rows).enumerate() {
                    strip
                        .iter_mut()
                        .zip(queries.iter())
                        .for_each(|(part, query)| part[at] = kernels::dot(query, vector));
                }
            }
        });
        result
    }

    fn coarse_dots<const N: usize>(&self, queries: &[IntegerQuery; N], rows: &[Row], results: &mut [&mut [f32]; N]) {
        let (steps, mut dots) = (&self.steps[..], [[0; N]; BLOCK]);
        integer_dots(
            queries.each_ref().map(|query| &query.values[..]),
            prefetched(&self.coarse, self.dims, rows),
            &mut dots,
        );
        for (at, (dots, &row)) in dots.iter().zip(rows).enumerate() {
            (0..N)
                .for_each(|query| results[query][at] = dots[query] as f32 * queries[query].step * steps[row as usize]);
        }
    }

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

    /// Scans the coarse vectors, giving `visit` each row with sure bounds on its cosine with the unit `query`.
    fn fold_bounds<T: Send>(
        &self,
        query: &[f32],
        start: impl Fn() -> T + Sync + Send,
        visit: impl Fn(&mut T, Row, f32, f32) + Sync + Send,
    ) -> impl ParallelIterator<Item = T> {
        const FLOAT_SLACK: f32 = 1e-5;
        let integers = IntegerQuery::new(query);
        // Each stored value is off by at most half a step, and each query value by half of its own.
        let error_per_step = query.iter().map(|value| value.abs()).sum::<f32>() / 2.0;
        let query_error = (self.dims as f32).sqrt() * integers.step + FLOAT_SLACK;

        let blocks = self.coarse.par_chunks(BLOCK * self.dims).zip(self.steps.par_chunks(BLOCK)).enumerate();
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

/// The chosen rows of a table, each asked for a little before it is needed.
fn prefetched<'a, T>(table: &'a [T], dims: usize, rows: &'a [Row]) -> impl Iterator<Item = &'a [T]> {
    const AHEAD: usize = 4;
    let values = move |row: Row| &table[row as usize * dims..][..dims];
    rows.iter().enumerate().map(move |(at, &row)| {
        rows.get(at + AHEAD).into_iter().for_each(|&ahead| prefetch(values(ahead)));
        values(row)
    })
}

/// A query in whole steps, as fine as its dot product with any coarse row allows without overflow.
struct IntegerQuery {
    values: Vec<i16>,
    step: f32,
}

impl IntegerQuery {
    fn new(query: &[f32]) -> Self {
        let (largest, sum) = query
            .iter()
            .fold((f32::MIN_POSITIVE, 0.0), |(largest, sum), value| (value.abs().max(largest), sum + value.abs()));
        let step = (largest / f32::from(i16::MAX)).max(sum * 130.0 / i32::MAX as f32);
        Self { values: query.iter().map(|value| (value / step).round() as i16).collect(), step }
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
