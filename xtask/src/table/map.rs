//! Fits one linear map from the features of all words to vectors whose cosines follow a game's.

use hotter_vectors::{Matrix, kernels};
use itertools::{Itertools, izip};

use super::games::{Game, Games, Shows, centred, rows_shown};
use crate::algebra::select;

const STEPS: usize = 60;
const MOMENTUM: f32 = 0.8;
/// Each step looks at one in this many of the ranked words.
const STRIDE: usize = 4;
/// Turns cosines into the logits of being near the secret.
const SHARPNESS: f32 = 16.0;
/// A word's weight in its list is its rank, plus the offset, to this power.
const RANK_POWER: f32 = -0.6;
const RANK_OFFSET: f32 = 10.0;

/// How far the map may move. Both figures were chosen on the unseen games.
struct Pace {
    /// The typical change of one weight in one step.
    rate: f32,
    /// The share of the way back to the start that each step goes.
    decay: f32,
}

/// Gradient descent from `start`, which like the result has a row for each dimension.
pub fn fit(features: &Matrix, start: &Matrix, games: &Games) -> Matrix {
    let Pace { rate, decay } = match games.shows {
        Shows::Scores => Pace { rate: 0.0008, decay: 0.12 },
        Shows::Ranks => Pace { rate: 0.0025, decay: 0.06 },
    };
    let secrets = select(features, &games.seen.iter().map(|game| game.secret).collect_vec());
    let shown = rows_shown(&games.seen);
    let (mut map, mut velocity) = (start.clone(), vec![0.0; start.values().len()]);
    for step in (0..STEPS).filter(|_| !games.is_empty()) {
        let rows = match games.shows {
            Shows::Scores => shown.clone(),
            Shows::Ranks => shown.iter().copied().skip(step % STRIDE).step_by(STRIDE).collect(),
        };
        let words = select(features, &rows);
        let (from, to) = (Mapped::new(&secrets, &map), Mapped::new(&words, &map));
        let cosines = from.units.dots(&to.units);
        let slopes = match games.shows {
            Shows::Scores => slopes_of_scores(&games.seen, &rows, &cosines),
            Shows::Ranks => slopes_of_ranks(&games.seen, &rows, cosines),
        };
        let mut gradient = from.gradient(slopes.times(&to.units));
        kernels::add_scaled(gradient.values_mut(), 1.0, to.gradient(slopes.column_dots(&from.units)).values());
        // Only the gradient's direction is used, so one rate suits any loss.
        kernels::normalise(gradient.values_mut());
        let stride = rate * (velocity.len() as f32).sqrt();
        for (weight, speed, slope, first) in izip!(map.values_mut(), &mut velocity, gradient.values(), start.values()) {
            *speed = MOMENTUM * *speed + (1.0 - MOMENTUM) * slope;
            *weight -= stride * *speed + decay * (*weight - first);
        }
    }
    map
}

/// Features after the map, at unit length.
struct Mapped<'a> {
    features: &'a Matrix,
    units: Matrix,
    lengths: Vec<f32>,
}

impl<'a> Mapped<'a> {
    fn new(features: &'a Matrix, map: &Matrix) -> Self {
        let mut units = features.dots(map);
        let lengths = (0..units.rows()).map(|row| kernels::normalise(units.row_mut(row))).collect();
        Self { features, units, lengths }
    }

    /// The loss's gradient in the map, from its gradient in the unit vectors.
    fn gradient(&self, mut slopes: Matrix) -> Matrix {
        for (slope, unit, length) in
            izip!(slopes.values_mut().chunks_exact_mut(self.units.cols()), self.units.iter(), &self.lengths)
        {
            kernels::add_scaled(slope, -kernels::dot(slope, unit), unit);
            slope.iter_mut().for_each(|value| *value /= length);
        }
        slopes.column_dots(self.features)
    }
}

/// The gradient, in the cosines, of the cross-entropy between each game's list and a softmax over `rows`.
fn slopes_of_ranks(games: &[Game], rows: &[usize], mut cosines: Matrix) -> Matrix {
    for (game, slopes) in games.iter().zip(cosines.values_mut().chunks_exact_mut(rows.len())) {
        slopes.iter_mut().for_each(|cosine| *cosine = (SHARPNESS * *cosine).exp());
        rows.binary_search(&game.secret).into_iter().for_each(|itself| slopes[itself] = 0.0);
        let total: f32 = slopes.iter().sum();
        slopes.iter_mut().for_each(|odds| *odds /= total);

        let weighed =
            |&(row, rank): &(usize, f32)| Some((rows.binary_search(&row).ok()?, (rank + RANK_OFFSET).powf(RANK_POWER)));
        let listed = game.shown.iter().filter_map(weighed).collect_vec();
        let total: f32 = listed.iter().map(|(_, weight)| weight).sum();
        listed.iter().for_each(|&(column, weight)| slopes[column] -= weight / total);
    }
    cosines
}

/// The gradient, in the cosines, of the squared error of a regression with one slope and an intercept for each game.
fn slopes_of_scores(games: &[Game], rows: &[usize], cosines: &Matrix) -> Matrix {
    struct Pair {
        game: usize,
        column: usize,
        ours: f32,
        theirs: f32,
        weight: f32,
    }
    let mut pairs = Vec::new();
    for (game, Game { shown, .. }) in games.iter().enumerate() {
        let columns = shown.iter().map(|(row, _)| rows.partition_point(|other| other < row)).collect_vec();
        let ours = centred(columns.iter().map(|&column| cosines.row(game)[column]));
        let theirs = centred(shown.iter().map(|&(_, cosine)| cosine));
        // A long game repeats itself, so each of its guesses counts for less.
        let weight = (shown.len() as f32).sqrt().recip();
        pairs.extend(izip!(columns, ours, theirs).map(|(column, ours, theirs)| Pair {
            game,
            column,
            ours,
            theirs,
            weight,
        }));
    }
    let moment = |other: fn(&Pair) -> f32| pairs.iter().map(|pair| pair.weight * pair.ours * other(pair)).sum::<f32>();
    let slope = moment(|pair| pair.theirs) / moment(|pair| pair.ours);
    let mut slopes = Matrix::zeros(games.len(), rows.len());
    for pair in &pairs {
        slopes.row_mut(pair.game)[pair.column] += pair.weight * (slope * pair.ours - pair.theirs);
    }
    slopes
}
