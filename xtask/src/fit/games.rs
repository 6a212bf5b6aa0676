//! The solver's opponents: recordings of Contexto, and games simulated with real vectors and real secrets.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use anyhow::Result;
use hotter_hunt::{Clue, Game, Options, Place, Referee, Solver};
use hotter_lexicon::Language;
use hotter_vectors::Model;
use itertools::Itertools;
use rayon::prelude::*;

use super::play::{Transcript, play};
use super::recordings::{Folder, Recording};

/// A recording of Contexto holds this many words.
pub const RECORDED_RANKS: u32 = 500;
/// Contexto's first hint is the word at this rank.
const FIRST_HINT: usize = 300;

/// How many games to play, and how many guesses to allow in each.
#[derive(Clone, Copy)]
pub struct Quota {
    pub games: usize,
    pub guesses: usize,
}

/// Plays recorded games of Contexto. Words past the recording are cold, and each game opens with the first hint.
pub fn replay_contexto(
    solver: &Arc<Solver>,
    games: &[Recording],
    accepted: &[String],
    quota: Quota,
) -> Vec<Transcript> {
    let accepted: HashSet<_> = accepted.iter().map(String::as_str).collect();
    let replay = |game: &&Recording| {
        let ranks: HashMap<_, _> = game.words.iter().map(String::as_str).zip(1..).collect();
        let judge = |word: &str| {
            let unranked = if accepted.contains(word) { Place::Cold } else { Place::Refused };
            Clue::placed(word, ranks.get(word).map_or(unranked, |&rank| Place::Number(rank)))
        };
        play(solver, &game.answer, game.words.get(FIRST_HINT - 1).map(|hint| judge(hint)), quota.guesses, judge)
    };
    let unseen = games.iter().filter(|game| game.is_unseen).take(quota.games).collect_vec();
    unseen.par_iter().map(replay).collect()
}

/// Plays the part of the English games.
pub struct Simulator {
    pub model: Arc<Model>,
    semantle_secrets: Vec<String>,
    contexto_secrets: Vec<String>,
    pub contexto_words: Vec<String>,
}

impl Simulator {
    pub fn new(model: Arc<Model>, folder: &Folder) -> Result<Self> {
        let contexto = folder.contexto_games(Language::English)?.into_iter().filter(|game| game.is_unseen);
        Ok(Self {
            model,
            semantle_secrets: folder.semantle_secrets()?,
            contexto_secrets: contexto.map(|game| game.answer).collect(),
            contexto_words: folder.contexto_words(Language::English)?,
        })
    }

    /// A game of scores shows no ranks, since our word list is not the real game's.
    pub fn play(&self, solver: &Arc<Solver>, quota: Quota) -> Result<Vec<Transcript>> {
        let (secrets, words) = match solver.game() {
            Game::Contexto => (&self.contexto_secrets, Some(self.contexto_words.clone())),
            _ => (&self.semantle_secrets, None),
        };
        let options = Options { words, ..Options::default() };
        let rules = Solver::open(solver.pack().clone(), self.model.clone(), solver.game(), options)?;
        let play = |secret: &&String| {
            let referee = Referee::new(rules.clone(), secret).ok()?;
            let judge = |word: &str| match referee.judge(word) {
                _ if self.model.find(word).is_none() => Clue::placed(word, Place::Refused),
                Clue { score: Some(score), .. } => Clue::scored(word, score),
                clue => clue,
            };
            Some(play(solver, referee.secret(), None, quota.guesses, judge))
        };
        let secrets = secrets.iter().filter(|secret| self.model.find(secret).is_some()).collect_vec();
        // From all through the list, whose parts differ.
        let some =
            secrets.iter().step_by((secrets.len() / quota.games).max(1)).take(quota.games).copied().collect_vec();
        Ok(some.par_iter().filter_map(play).collect())
    }
}
