//! A model's vectors as the regression sees them: centred, and scaled so that one set of constants fits any model.

use std::ops::Range;

use hotter_vectors::{Matrix, Model, Row, Scan, kernels};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use crate::Solver;
use crate::field::Slot;
use crate::fitted::{Effects, Likelihood, features};

/// The spread of cosines between common words that every model is scaled to, within limits.
const STANDARD_SPREAD: f32 = 0.075;
const STRETCHES: Range<f32> = 0.2..1.5;
/// The likeliest words give the centre, and some of them the spread.
const CENTRE_SAMPLE: usize = 2000;
const SPREAD_SAMPLE: usize = 200;
const TYPICAL_ZIPF: f32 = 4.3;
const ZIPFS: Range<f32> = 2.5..6.0;
/// Keeps a word at the very centre from having no length.
const LEAST_SQUARE: f32 = 1e-6;

pub(crate) struct Space {
    centre: Vec<f32>,
    /// The usual distance from the centre.
    radius: f32,
    stretch: f32,
    /// The centre and the directions of pull and lift: a word's traits need its dot product with each.
    axes: Matrix,
    /// The whole field.
    pub secrets: std::sync::Arc<Secrets>,
}

/// What is known of a word apart from where it lies. Each is about zero for a typical word.
#[derive(Clone, Copy)]
pub struct Traits {
    /// In Zipf units.
    pub commonness: f32,
    pub pull: f32,
    pub lift: f32,
    /// Its distance from the centre, as a share of the usual one, less 1.
    length: f32,
}

impl Effects {
    pub(super) fn shift(&self, word: Traits) -> f32 {
        self.commonness * word.commonness + self.pull * word.pull + self.lift * word.lift
    }

    pub(super) fn gain(&self, word: Traits) -> f32 {
        1.0 + self.commonness_gain * word.commonness + self.length_gain * word.length
    }
}

/// A guess in the space.
pub struct Point {
    /// Centred, at unit length.
    pub direction: Vec<f32>,
    pub traits: Traits,
}

/// A list of words that are weighed as the secret. They are kept in the order of their rows, for quick scans.
#[derive(Default)]
pub(crate) struct Secrets {
    rows: Vec<Row>,
    pub(super) traits: Vec<Traits>,
    /// Where each word of the list is kept.
    places: Vec<u32>,
}

impl Secrets {
    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// A shorter list, of the words at these places of this one.
    pub fn select(&self, slots: impl IntoIterator<Item = Slot>) -> Self {
        let kept = slots.into_iter().map(|slot| self.places[slot] as usize).collect_vec();
        let order = (0..kept.len()).sorted_unstable_by_key(|&at| kept[at]).collect_vec();
        let (rows, traits) = order.iter().map(|&at| (self.rows[kept[at]], self.traits[kept[at]])).unzip();
        Self { rows, traits, places: inverse(&order) }
    }

    /// Puts a value for each word, as they are kept, in the order of the list.
    pub(super) fn as_listed(&self, values: &[f32]) -> Vec<f32> {
        self.places.iter().map(|&place| values[place as usize]).collect()
    }
}

fn inverse(order: &[usize]) -> Vec<u32> {
    let mut places = vec![0; order.len()];
    order.iter().zip(0..).for_each(|(&at, place)| places[at] = place);
    places
}

impl Space {
    pub fn new(solver: &Solver) -> Self {
        let (model, field) = (solver.model(), &solver.field);
        let sample = &field.rows[..field.len().min(CENTRE_SAMPLE)];
        // The extra one keeps a tiny model's words from landing on the centre.
        let (mut centre, share) = (vec![0.0; model.dims()], 1.0 / (sample.len() + 1) as f32);
        sample.iter().for_each(|&row| kernels::add_scaled(&mut centre, share, &model.vector(row)));
        let radius = (1.0 - kernels::dot(&centre, &centre)).max(LEAST_SQUARE).sqrt();

        let some = sample.iter().step_by(sample.len().div_ceil(SPREAD_SAMPLE));
        let some = some.map(|&row| direction_from(&centre, &model.vector(row))).collect_vec();
        let squares = some.iter().array_combinations().map(|[a, b]| kernels::dot(a, b).powi(2)).collect_vec();
        let spread = (squares.iter().sum::<f32>() / squares.len().max(1) as f32).sqrt();
        let stretch = (STANDARD_SPREAD / spread).clamp(STRETCHES.start, STRETCHES.end);

        let tuned = solver.tuning().into_iter().flat_map(|tuning| [&tuning.pull.direction, &tuning.lift.direction]);
        let axes = Matrix::from_rows(model.dims(), [&centre].into_iter().chain(tuned));
        let space = Self { centre, radius, stretch, axes, secrets: Default::default() };
        Self { secrets: space.secrets_in(solver, &field.rows, &field.in_row_order()).into(), ..space }
    }

    /// Any words, to be weighed as the secret.
    pub fn secrets_of(&self, solver: &Solver, rows: &[Row]) -> Secrets {
        self.secrets_in(solver, rows, &(0..rows.len()).collect_vec())
    }

    fn secrets_in(&self, solver: &Solver, listed: &[Row], order: &[usize]) -> Secrets {
        let rows = order.iter().map(|&at| listed[at]).collect_vec();
        let scan = solver.model().quantised_scan(&self.axes);
        let of_block = |rows: &[Row]| {
            let dots = scan.block(rows);
            let traits = |(at, &row)| self.traits(solver, row, |axis| dots.row(axis)[at]);
            rows.iter().enumerate().map(traits).collect_vec()
        };
        let traits = rows.par_chunks(Scan::BLOCK).flat_map_iter(of_block).collect();
        Secrets { rows, traits, places: inverse(order) }
    }

    /// The similarity of one word with others, before any gain but that of their lengths.
    pub fn similarities(&self, model: &Model, word: Row, others: &[Row]) -> Vec<f32> {
        let mut query = Matrix::from_rows(model.dims(), [model.vector(word)]);
        kernels::add_scaled(query.row_mut(0), -1.0, &self.centre);
        let (at_centre, scale) = (kernels::dot(query.row(0), &self.centre), self.stretch / self.radius.powi(2));
        model.cosines(&query, others).values().iter().map(|dot| (dot - at_centre) * scale).collect()
    }

    /// The word in `row`, or a compound of that word and a `modifier`.
    pub fn point(&self, solver: &Solver, row: Row, modifier: Option<Row>) -> Point {
        let mut vector = solver.model().vector(row).into_owned();
        if let Some(modifier) = modifier {
            kernels::add_scaled(&mut vector, 1.0, &solver.model().vector(modifier));
            kernels::normalise(&mut vector);
        }
        let traits = self.traits(solver, row, |axis| kernels::dot(self.axes.row(axis), &vector));
        Point { direction: direction_from(&self.centre, &vector), traits }
    }

    fn traits(&self, solver: &Solver, row: Row, along: impl Fn(usize) -> f32) -> Traits {
        let entry = solver.field.entry(solver.model(), row);
        let zipf = entry.map_or(ZIPFS.start, |entry| entry.zipf().clamp(ZIPFS.start, ZIPFS.end));
        let commonness = if solver.field.pack.is_some() { zipf - TYPICAL_ZIPF } else { 0.0 };
        let square = 2.0 - self.radius.powi(2) - 2.0 * along(0);
        let length = square.max(LEAST_SQUARE).sqrt() / self.radius - 1.0;
        let [pull, lift] = solver.tuning().map_or([0.0; 2], |tuning| {
            let features = entry.map(features::of);
            let [pull, lift] = [&tuning.pull, &tuning.lift].map(|part| part.without_direction(features.as_ref()));
            [pull + along(1), lift + along(2)]
        });
        Traits { commonness, pull, lift, length }
    }

    /// A function that gives each query's similarity with each of a range of `secrets`, as they are kept.
    ///
    /// A query is a sum of guesses' [vectors](super::whitener::Whitener): its last value counts how many, and so how
    /// much of the secret's own shift it takes.
    pub fn scan<'a>(
        &self,
        model: &'a Model,
        secrets: &'a Secrets,
        likelihood: &'a Likelihood,
        queries: &Matrix,
    ) -> impl Fn(Range<usize>) -> Matrix + Sync + use<'a> {
        let directions = Matrix::from_rows(model.dims(), queries.iter().map(|query| &query[..model.dims()]));
        // Quantised cosines will do, since two models differ by fifty times as much.
        let scan = model.quantised_scan(&directions);
        let at_centre = directions.iter().map(|query| kernels::dot(query, &self.centre)).collect_vec();
        let counts = queries.iter().map(|query| query[model.dims()]).collect_vec();
        let (effects, scale) = (likelihood.secret, self.stretch / self.radius);
        move |range| {
            let (mut dots, traits) = (scan.block(&secrets.rows[range.clone()]), &secrets.traits[range]);
            let factors = traits.iter().map(|&word| scale * effects.gain(word) / (1.0 + word.length)).collect_vec();
            let shifts = traits.iter().map(|&word| effects.shift(word) / likelihood.slope).collect_vec();
            for (at, (at_centre, count)) in at_centre.iter().zip(&counts).enumerate() {
                for (dot, factor, shift) in izip!(dots.row_mut(at), &factors, &shifts) {
                    *dot = (*dot - at_centre) * factor + count * shift;
                }
            }
            dots
        }
    }
}

fn direction_from(centre: &[f32], vector: &[f32]) -> Vec<f32> {
    let mut direction = vector.to_vec();
    kernels::add_scaled(&mut direction, -1.0, centre);
    kernels::normalise(&mut direction);
    direction
}
