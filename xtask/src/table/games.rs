//! Recorded games, as rows of a table.

use anyhow::Result;
use hotter_lexicon::Lexicon;
use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use crate::algebra::{select, unit_rows};
use crate::fit::recordings::{Folder, Recording};

/// A game with fewer scores says little about a slope.
const FEWEST_SCORES: usize = 16;
/// No two words are this near.
const MISTYPED_COSINE: f32 = 0.95;
/// The lengths of the game's list and of ours that are compared.
const NEAREST: usize = 100;
const HORIZON: usize = 500;

/// What one game showed.
pub struct Game {
    pub secret: usize,
    /// Rows with their cosines, or with their ranks from 0.
    pub shown: Vec<(usize, f32)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shows {
    Scores,
    Ranks,
}

/// One kind of game in one language.
pub struct Games {
    pub shows: Shows,
    pub seen: Vec<Game>,
    /// Kept from the map, so that it can be judged and the solver's constants fitted.
    unseen: Vec<Game>,
}

impl Games {
    /// Cemantix, or its English twin.
    pub fn scored(folder: &Folder, lexicon: &Lexicon) -> Result<Self> {
        Ok(Self::new(Shows::Scores, &folder.scored_games(lexicon.language())?, lexicon, |game| {
            let cosines = game.clues().into_iter().filter_map(|clue| Some((clue.word, clue.score? as f32 / 100.0)));
            cosines.filter(|&(_, cosine)| cosine < MISTYPED_COSINE).collect()
        }))
    }

    /// Contexto.
    pub fn ranked(folder: &Folder, lexicon: &Lexicon) -> Result<Self> {
        Ok(Self::new(Shows::Ranks, &folder.contexto_games(lexicon.language())?, lexicon, |game| {
            game.words.iter().skip(1).enumerate().map(|(rank, word)| (word.clone(), rank as f32)).collect()
        }))
    }

    fn new(shows: Shows, all: &[Recording], lexicon: &Lexicon, shown: fn(&Recording) -> Vec<(String, f32)>) -> Self {
        let row = |word: &str| Some(lexicon.find(word)?.index());
        let mut games = Self { shows, seen: Vec::new(), unseen: Vec::new() };
        for recording in all {
            let Some(secret) = row(&recording.answer) else { continue };
            let shown = shown(recording).into_iter().filter_map(|(word, value)| Some((row(&word)?, value)));
            let game = Game { secret, shown: shown.filter(|&(row, _)| row != secret).collect() };
            if game.shown.len() >= FEWEST_SCORES {
                if recording.is_unseen { &mut games.unseen } else { &mut games.seen }.push(game);
            }
        }
        games
    }

    pub fn is_empty(&self) -> bool {
        self.seen.is_empty()
    }

    /// How well `vectors` agree with the unseen games, in words.
    pub fn agreement(&self, vectors: &Matrix) -> String {
        if self.unseen.is_empty() {
            return "no games to judge by".into();
        }
        let vectors = unit_rows(vectors.clone());
        let mean = |figures: Vec<f32>| figures.iter().sum::<f32>() / figures.len() as f32;
        if self.shows == Shows::Scores {
            let correlation = |game: &Game| {
                let ours = game.shown.iter().map(|&(row, _)| kernels::dot(vectors.row(row), vectors.row(game.secret)));
                kernels::dot(&standardised(ours), &standardised(game.shown.iter().map(|&(_, cosine)| cosine)))
            };
            return format!(
                "correlation {:.3} with unseen scores",
                mean(self.unseen.iter().map(correlation).collect())
            );
        }
        let ranked = rows_shown(self.seen.iter().chain(&self.unseen));
        let secrets = select(&vectors, &self.unseen.iter().map(|game| game.secret).collect_vec());
        let cosines = secrets.dots(&select(&vectors, &ranked));
        let found = |(game, cosines): (&Game, &[f32])| {
            let horizon = *cosines.to_vec().select_nth_unstable_by(HORIZON, |a, b| b.total_cmp(a)).1;
            let nearest = game.shown.iter().take(NEAREST);
            let is_near = |&(row, _): &(usize, f32)| kernels::dot(vectors.row(row), vectors.row(game.secret)) > horizon;
            mean(nearest.map(is_near).map(f32::from).collect())
        };
        let share = mean(self.unseen.iter().zip(cosines.iter()).map(found).collect());
        format!("{:.1}% of unseen games' nearest {NEAREST} are among our nearest {HORIZON}", 100.0 * share)
    }
}

/// The rows that any of the games shows, in order.
pub fn rows_shown<'a>(games: impl IntoIterator<Item = &'a Game>) -> Vec<usize> {
    games.into_iter().flat_map(|game| &game.shown).map(|&(row, _)| row).sorted().dedup().collect()
}

/// The values less their mean.
pub fn centred(values: impl Iterator<Item = f32>) -> Vec<f32> {
    let values = values.collect_vec();
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    values.iter().map(|value| value - mean).collect()
}

fn standardised(values: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut values = centred(values);
    kernels::normalise(&mut values);
    values
}
