//! A folder of recorded games. Any file may be missing.
//!
//! | File | Holds |
//! |---|---|
//! | `cemantle-games.jsonl`, `cemantix-games.jsonl` | a game on each line: `use`, `answer`, and `guesses` as `[word, score, per-mille or null]` in the order of play |
//! | `contexto-en.jsonl`, `-es`, `-pt` | a game on each line: `use`, `answer`, and its nearest `words`, the answer first |
//! | `contexto-lemmas.txt` | words that English Contexto accepts |
//! | `secrets.txt` | Semantle's past secrets |
//! | `semantle-banners.json` | for each of them, `rest`: the cosine of its thousandth nearest word |
//!
//! `use` is `fit` or `report`. Of Semantle's secrets, every fifth is for reporting.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hotter_hunt::{Clue, Place};
use hotter_lexicon::Language;
use itertools::Itertools;
use serde::Deserialize;

const SECRETS_PER_REPORTED: usize = 5;
/// Every third game for fitting is kept from the packs' tables and the words' weights, so constants can be fitted on it.
const GAMES_PER_UNSEEN: usize = 3;

/// What a recording may be used for.
#[derive(Clone, Copy, PartialEq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Use {
    Fit,
    Report,
}

/// One recorded game. It has guesses or words, according to its file.
#[derive(Clone, Deserialize)]
pub struct Recording {
    r#use: Use,
    pub answer: String,
    #[serde(default)]
    guesses: Vec<(String, f64, Option<u32>)>,
    #[serde(default)]
    pub words: Vec<String>,
    /// Whether the pack's table has never seen it.
    #[serde(skip)]
    pub is_unseen: bool,
}

impl Recording {
    /// The guesses before the winning one.
    pub fn clues(&self) -> Vec<Clue> {
        let searching = self.guesses.iter().take_while(|(word, ..)| *word != self.answer);
        searching
            .map(|(word, score, mille)| Clue { place: mille.map(Place::Number), ..Clue::scored(word, *score) })
            .collect()
    }
}

/// The recordings that are for one use.
#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    rows: Use,
}

impl Folder {
    pub fn new(path: &Path, rows: Use) -> Result<Self> {
        ensure!(path.is_dir(), "{} is not a folder", path.display());
        Ok(Self { path: path.into(), rows })
    }

    /// Games of Cemantix or its English twin.
    pub fn scored_games(&self, language: Language) -> Result<Vec<Recording>> {
        match language {
            Language::English => self.games("cemantle-games.jsonl"),
            Language::French => self.games("cemantix-games.jsonl"),
            _ => Ok(Vec::new()),
        }
    }

    pub fn contexto_games(&self, language: Language) -> Result<Vec<Recording>> {
        self.games(&format!("contexto-{}.jsonl", language.code()))
    }

    /// Words that Contexto is known to accept. Fitting never learns any from a game for reporting.
    pub fn contexto_words(&self, language: Language) -> Result<Vec<String>> {
        let listed = if language == Language::English { self.text("contexto-lemmas.txt")? } else { String::new() };
        let mut games = Self { rows: Use::Fit, ..self.clone() }.contexto_games(language)?;
        if self.rows == Use::Report {
            games.extend(self.contexto_games(language)?);
        }
        let ranked = games.into_iter().flat_map(|game| game.words);
        Ok(listed.split_whitespace().map(String::from).chain(ranked).unique().collect())
    }

    pub fn semantle_secrets(&self) -> Result<Vec<String>> {
        let is_ours = |at: usize| at.is_multiple_of(SECRETS_PER_REPORTED) == (self.rows == Use::Report);
        let text = self.text("secrets.txt")?;
        Ok(text.split_whitespace().enumerate().filter(|&(at, _)| is_ours(at)).map(|(_, word)| word.into()).collect())
    }

    /// Semantle's secrets with the cosines of their thousandth nearest words.
    pub fn semantle_horizons(&self) -> Result<Vec<(String, f32)>> {
        #[derive(Deserialize)]
        struct Banner {
            rest: f32,
        }
        let text = self.text("semantle-banners.json")?;
        let banners: HashMap<String, Banner> =
            if text.is_empty() { HashMap::new() } else { serde_json::from_str(&text)? };
        let horizon = |secret: String| banners.get(&secret).map(|banner| (secret, banner.rest));
        Ok(self.semantle_secrets()?.into_iter().filter_map(horizon).collect())
    }

    fn games(&self, name: &str) -> Result<Vec<Recording>> {
        let games: Vec<Recording> =
            self.text(name)?.lines().map(serde_json::from_str).try_collect().with_context(|| name.to_owned())?;
        let is_unseen = |at: usize| self.rows == Use::Report || at.is_multiple_of(GAMES_PER_UNSEEN);
        let ours = games.into_iter().filter(|game| game.r#use == self.rows);
        Ok(ours.enumerate().map(|(at, game)| Recording { is_unseen: is_unseen(at), ..game }).collect())
    }

    fn text(&self, name: &str) -> Result<String> {
        let path = self.path.join(name);
        if path.exists() { crate::read(&path) } else { Ok(String::new()) }
    }
}
