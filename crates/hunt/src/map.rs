//! Pictures of the search: the guesses by heat, a flat map, and the field narrowing.

use hotter_vectors::{Matrix, Progress, Row, kernels};
use itertools::Itertools;
use serde::Serialize;

use crate::{Session, evidence};

const GUESSES_DRAWN: usize = 60;
const PARTICLES: usize = 150;
const CHECKPOINTS: usize = 20;

/// Guesses and likely secrets on the plane where they spread most.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Map {
    /// The best guesses, hottest first. `weight` runs from 1 for the hottest toward 0.
    pub guesses: Vec<Spot>,
    /// Where the probability lies. `weight` is probability, and `word` is empty so that nothing is spoilt.
    pub cloud: Vec<Spot>,
}

/// One point of a [`Map`].
#[derive(Clone, Debug, Serialize)]
pub struct Spot {
    /// Its label.
    pub word: String,
    /// From 0 to 1.
    pub x: f32,
    /// From 0 to 1.
    pub y: f32,
    /// See [`Map`].
    pub weight: f32,
}

/// One guess in a list of them by heat.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    /// Its number in the order of play, from 1.
    pub turn: usize,
    /// The guess.
    pub word: String,
    /// What the game showed.
    pub value: String,
    /// From 0 for cold to 1 for the secret.
    pub warmth: f32,
}

impl Session {
    /// The guesses, hottest first, with the refused ones last.
    pub fn standings(&self) -> Vec<Standing> {
        let warmths = evidence::warmths(self.solver().game(), self.clues());
        let standing = |(at, warmth): (usize, f32)| {
            let clue = &self.clues()[at];
            Standing { turn: at + 1, word: clue.word.clone(), value: clue.value(), warmth: warmth.clamp(0.0, 1.0) }
        };
        warmths.into_iter().enumerate().sorted_by(|a, b| b.1.total_cmp(&a.1)).map(standing).collect()
    }

    /// Pairs of a number of guesses and the words left after them, at up to twenty points of the game.
    pub fn narrowing(&self, progress: &dyn Progress) -> Vec<(usize, usize)> {
        let mut replay = Self::new(self.solver().clone());
        let stretches =
            std::iter::once(&[][..]).chain(self.clues().chunks(self.clues().len().div_ceil(CHECKPOINTS).max(1)));
        let point = |clues: &[crate::Clue]| {
            replay.extend(clues.to_vec(), self.banner().to_vec()).ok()?;
            Some((replay.clues().len(), replay.position(progress).remaining()))
        };
        stretches.map_while(point).collect()
    }

    /// Draws the search as it stands.
    pub fn map(&mut self, progress: &dyn Progress) -> Map {
        let position = self.position(progress);
        let hottest = position.hottest_guesses().take(GUESSES_DRAWN).collect_vec();
        let mut points: Vec<(Row, String, f32)> = (hottest.iter().enumerate())
            .map(|(at, guess)| (guess.row, guess.word.to_owned(), 1.0 - at as f32 / hottest.len() as f32))
            .collect();
        points.extend(position.cloud(PARTICLES).into_iter().map(|secret| (secret.row, String::new(), secret.weight)));

        // The guesses set the axes. Given an equal say, the likeliest word would claim one for itself.
        let say = |at: usize| if at < hottest.len() { 1.0 } else { 0.05 };
        let vectors = position.solver().model().gather(&points.iter().map(|point| point.0).collect_vec());
        let [xs, ys] = principal_plane(vectors, &(0..points.len()).map(say).collect_vec());
        let mut guesses = (points.into_iter().zip(xs).zip(ys))
            .map(|(((_, word, weight), x), y)| Spot { word, x, y, weight })
            .collect_vec();
        Map { cloud: guesses.split_off(hottest.len()), guesses }
    }
}

/// Each row's place, from 0 to 1, along the two weighted principal axes, found by power iteration.
fn principal_plane(mut vectors: Matrix, weights: &[f32]) -> [Vec<f32>; 2] {
    let combine = |vectors: &Matrix, share: &dyn Fn(&[f32]) -> f32| {
        let mut sum = vec![0.0; vectors.cols()];
        vectors.iter().zip(weights).for_each(|(row, weight)| kernels::add_scaled(&mut sum, weight * share(row), row));
        sum
    };
    let total: f32 = weights.iter().sum();
    let mean = combine(&vectors, &|_| total.recip());
    (0..vectors.rows()).for_each(|row| kernels::add_scaled(vectors.row_mut(row), -1.0, &mean));
    [(); 2].map(|()| {
        let mut axis = vectors.iter().next().map_or_else(Vec::new, <[f32]>::to_vec);
        for _ in 0..20 {
            axis = combine(&vectors, &|row| kernels::dot(row, &axis));
            kernels::normalise(&mut axis);
        }
        let places = vectors.iter().map(|row| kernels::dot(row, &axis)).collect_vec();
        places.iter().enumerate().for_each(|(row, place)| kernels::add_scaled(vectors.row_mut(row), -place, &axis));
        let (low, high) = places.iter().copied().minmax().into_option().unwrap_or_default();
        places.iter().map(|place| if high - low > 1e-4 { (place - low) / (high - low) } else { 0.5 }).collect()
    })
}
