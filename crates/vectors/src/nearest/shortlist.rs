//! From integer products to exact neighbours, by way of sure bounds on each cosine.

use multiversion::multiversion;

use super::metric::{Metric, Neighbour};
use crate::integer::Quantised;
use crate::{Model, Row, kernels};

const FLOAT_SLACK: f32 = 1e-5;
/// Rows that get a second look together, before any is looked at alone.
const GLANCE: usize = 16;
/// Entries that may pile up beyond twice the count before the list is pruned.
const SPARE: usize = 64;

/// A query, ready to meet quantised rows.
pub struct Probe {
    unit: Vec<f32>,
    length: f32,
    pub quantised: Quantised,
    /// A cosine is off by at most `error` plus this much for each unit of its row's step.
    error_per_step: f32,
    error: f32,
}

impl Probe {
    pub fn new(query: &[f32], quantise: impl FnOnce(&[f32]) -> Quantised) -> Self {
        let mut unit = query.to_vec();
        let length = kernels::normalise(&mut unit);
        let quantised = quantise(&unit);
        let lost = |(value, &steps): (&f32, &i16)| (value - f32::from(steps) * quantised.step).powi(2);
        let error = unit.iter().zip(&quantised.values).map(lost).sum::<f32>().sqrt();
        // Each stored value is off by at most half a step, which can also make its row that much longer.
        let reach = unit.iter().map(|value| value.abs()).sum::<f32>() + error * (unit.len() as f32).sqrt();
        Self { unit, length, quantised, error_per_step: reach / 2.0, error: error + FLOAT_SLACK }
    }

    /// The least and the most that the cosine with a row can be.
    #[inline(always)]
    pub fn bounds(&self, dot: i32, step: f32) -> [f32; 2] {
        let (cosine, error) = (dot as f32 * self.quantised.step * step, self.error_per_step * step + self.error);
        [cosine - error, cosine + error]
    }
}

/// A row with bounds on its nearness.
struct Entry {
    row: Row,
    low: f32,
    high: f32,
}

/// The rows that could still be among the nearest `count`.
pub struct Shortlist<'a> {
    model: &'a Model,
    probe: &'a Probe,
    metric: Metric,
    count: usize,
    excluded: &'a [Row],
    entries: Vec<Entry>,
    /// At least `count` rows are surely this near.
    bar: f32,
    prune_at: usize,
}

impl<'a> Shortlist<'a> {
    pub fn new(model: &'a Model, probe: &'a Probe, metric: Metric, count: usize, excluded: &'a [Row]) -> Self {
        let count = count.min(model.len());
        let bar = if count == 0 { f32::INFINITY } else { f32::NEG_INFINITY };
        Self { model, probe, metric, count, excluded, entries: Vec::new(), bar, prune_at: 2 * count + SPARE }
    }

    /// Takes in the probe's products with the rows from `first` on.
    pub fn sift(&mut self, first: usize, dots: &[i32]) {
        let Self { model, probe, metric, .. } = *self;
        let (steps, norms) = (&model.steps[first..], &model.norms[first..]);
        if !any_reaches(probe, metric, self.bar, dots, steps, norms) {
            return;
        }
        for (start, few) in (0..).step_by(GLANCE).zip(dots.chunks(GLANCE)) {
            if any_reaches(probe, metric, self.bar, few, &steps[start..], &norms[start..]) {
                for at in start..start + few.len() {
                    let nearness = |cosine| metric.nearness(cosine, probe.length, norms[at]);
                    let [low, high] = probe.bounds(dots[at], steps[at]).map(nearness);
                    self.offer(Entry { row: (first + at) as Row, low, high });
                }
            }
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.entries.extend(other.entries);
        self.prune();
        self
    }

    /// Measures the listed rows exactly, most promising first, until none that is left could get in.
    pub fn settle(mut self) -> Vec<Neighbour> {
        let Self { model, probe, metric, count, .. } = self;
        let nearness = |found: &Neighbour| metric.nearness(found.cosine, probe.length, model.norm(found.row));
        self.entries.sort_unstable_by(|a, b| b.high.total_cmp(&a.high));
        let mut found: Vec<Neighbour> = Vec::new();
        for entries in self.entries.chunks(count.max(1)) {
            if found.last().is_some_and(|last| nearness(last) > entries[0].high) {
                break;
            }
            found.extend(entries.iter().map(|&Entry { row, .. }| {
                let cosine = model.dot(&probe.unit, row);
                Neighbour { row, cosine, measure: metric.measure(cosine, probe.length, model.norm(row)) }
            }));
            found.sort_unstable_by(|a, b| nearness(b).total_cmp(&nearness(a)).then(a.row.cmp(&b.row)));
            found.truncate(count);
        }
        found
    }

    fn offer(&mut self, entry: Entry) {
        if entry.high >= self.bar && !self.excluded.contains(&entry.row) {
            self.entries.push(entry);
        }
        if self.entries.len() >= self.prune_at {
            self.prune();
        }
    }

    fn prune(&mut self) {
        if (1..=self.entries.len()).contains(&self.count) {
            let bar = self.entries.select_nth_unstable_by(self.count - 1, |a, b| b.low.total_cmp(&a.low)).1.low;
            self.entries.retain(|entry| entry.high >= bar);
            self.bar = bar;
        }
        self.prune_at = self.prune_at.max(2 * self.entries.len());
    }
}

/// Whether any of some rows could be as near as `bar`. Nearly all fail, so this is where a search's time goes.
#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn any_reaches(probe: &Probe, metric: Metric, bar: f32, dots: &[i32], steps: &[f32], norms: &[f32]) -> bool {
    #[inline(always)]
    fn count(probe: &Probe, metric: Metric, bar: f32, dots: &[i32], steps: &[f32], norms: &[f32]) -> u32 {
        let (steps, norms, mut count) = (&steps[..dots.len()], &norms[..dots.len()], 0);
        for at in 0..dots.len() {
            let [_, high] = probe.bounds(dots[at], steps[at]);
            count += u32::from(metric.nearness(high, probe.length, norms[at]) >= bar);
        }
        count
    }
    // A loop of its own for each metric, as one with a branch inside would not vectorise.
    0 < match metric {
        Metric::Cosine => count(probe, Metric::Cosine, bar, dots, steps, norms),
        Metric::Dot => count(probe, Metric::Dot, bar, dots, steps, norms),
        Metric::Euclidean => count(probe, Metric::Euclidean, bar, dots, steps, norms),
    }
}
