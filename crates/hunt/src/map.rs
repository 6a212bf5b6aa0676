//! Pictures of the search: the guesses by heat, a flat map, and the field narrowing.

use hotter_vectors::{Matrix, Progress, Row, kernels};
use itertools::{Itertools, izip};
use serde::Serialize;

use crate::{Clue, SavedGame, Session, evidence};

const GUESSES_DRAWN: usize = 60;
const PARTICLES: usize = 150;
const CHECKPOINTS: usize = 20;
/// How much a candidate counts in choosing the axes, beside a guess.
const CANDIDATES_SAY: f32 = 0.05;

/// Guesses and likely secrets on the plane where they spread most.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Map {
    /// The best guesses, hottest first. `weight` runs from 1 for the hottest toward 0.
    pub guesses: Vec<Spot>,
    /// Where the probability lies. `weight` is probability, and `word` is empty so that nothing is spoilt.
    pub cloud: Vec<Spot>,
    /// The secret, once the game is over.
    pub secret: Option<Spot>,
}

/// One point of a [`Map`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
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
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Standing {
    /// Its number in the order of play, from 1, unless that order is unknown or the word was refused.
    pub turn: Option<usize>,
    /// The guess.
    pub word: String,
    /// What the game showed, as it could be typed again.
    pub value: String,
    /// The same in the game's own form.
    pub shown: String,
    /// Whether the game did not accept the word.
    pub refused: bool,
    /// From 0 for cold to 1 for the secret.
    pub warmth: f32,
}

impl SavedGame {
    /// The guesses, hottest first, with the refused ones last.
    pub fn standings(&self) -> Vec<Standing> {
        let (mut turns, is_ordered) = (1.., self.is_ordered());
        let standings = self.clues.iter().zip(evidence::warmths(self.game, &self.clues)).map(|(clue, warmth)| {
            let standing = Standing {
                turn: if is_ordered && !clue.is_refused() { turns.next() } else { None },
                word: clue.word.clone(),
                value: clue.value(),
                shown: clue.shown(self.game),
                refused: clue.is_refused(),
                warmth: warmth.clamp(0.0, 1.0),
            };
            (clue.nearness(self.game), standing)
        });
        standings.sorted_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, standing)| standing).collect()
    }
}

impl Session {
    /// Pairs of a number of guesses and the words left after them, at up to twenty points of the game. Where the
    /// order of play is unknown, they are only its start and its end.
    pub fn narrowing(&self, progress: &dyn Progress) -> Vec<(usize, usize)> {
        let mut replay = self.rewound();
        let guesses = self.saved().guesses().cloned().collect_vec();
        let checkpoints = if self.saved().is_ordered() { CHECKPOINTS } else { 1 };
        let stretches = std::iter::once(&[][..]).chain(guesses.chunks(guesses.len().div_ceil(checkpoints).max(1)));
        let point = |clues: &[Clue]| {
            replay.extend(clues.to_vec(), Vec::new()).ok().filter(|()| !progress.is_cancelled())?;
            Some((replay.saved().guesses().count(), replay.position(progress).remaining()))
        };
        stretches.map_while(point).collect()
    }

    /// Draws the search as it stands. `revealed` is the secret of a game that was given up.
    pub fn map(&mut self, revealed: Option<&str>, progress: &dyn Progress) -> Map {
        let position = self.position(progress);
        let solver = position.solver();
        let secret = revealed.or(position.found().map(|found| &found.word[..]));
        let secret = secret.and_then(|word| Some(Point::new(*solver.rows_for(word, true).first()?, word, 1.0)));
        let hottest = position.hottest_guesses().take(GUESSES_DRAWN).collect_vec();
        let heat = |place: usize| 1.0 - place as f32 / hottest.len() as f32;
        let guesses = hottest.iter().enumerate().map(|(place, guess)| Point::new(guess.row, guess.word, heat(place)));
        let cloud = position.cloud(PARTICLES).into_iter().filter(|_| revealed.is_none());
        let cloud = cloud.map(|secret| Point::new(secret.row, "", secret.weight));
        let has_secret = secret.is_some();
        let points = guesses.chain(cloud).chain(secret).collect_vec();

        // The guesses set the axes. Given an equal say, the likeliest word would claim one for itself.
        let says = (0..points.len()).map(|at| if at < hottest.len() { 1.0 } else { CANDIDATES_SAY }).collect_vec();
        let [xs, ys] =
            principal_plane(solver.model().gather(&points.iter().map(|point| point.row).collect_vec()), &says);
        let spot = |(Point { word, weight, .. }, x, y)| Spot { word, x, y, weight };
        let mut guesses = izip!(points, xs, ys).map(spot).collect_vec();
        let secret = guesses.pop_if(|_| has_secret);
        Map { cloud: guesses.split_off(hottest.len()), guesses, secret }
    }
}

/// A [`Spot`] that has yet to be placed.
struct Point {
    row: Row,
    word: String,
    weight: f32,
}

impl Point {
    fn new(row: Row, word: &str, weight: f32) -> Self {
        Self { row, word: word.into(), weight }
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
