//! The words of a file, whether it is a list, a Connections board or a game in progress.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use hotter_cluster::MAX_POINTS;
use hotter_connections::{Archive, Board, looks_like_board, tile_vector};
use hotter_hunt::detect_game;
use hotter_lexicon::parse_word_list;
use hotter_vectors::Matrix;
use itertools::Itertools;

use super::find;
use crate::input::{is_interactive, name_of, read_text};
use crate::options::{ModelChoice, UsageError};
use crate::terminal::note;

#[derive(clap::Args)]
pub struct Source {
    /// A word list, a Connections board or archive, or a guessing game's table [default: standard input]
    file: Option<PathBuf>,
    /// Which board of an archive: its place in the file, from 1, or its date
    #[arg(long, value_name = "N|DATE")]
    board: Option<String>,
    #[command(flatten)]
    model: ModelChoice,
}

pub struct Words {
    /// The words that have a vector, as the file spells them.
    pub labels: Vec<String>,
    /// At their source's lengths.
    pub vectors: Matrix,
    pub unknown: Vec<String>,
    pub is_board: bool,
}

impl Source {
    pub fn load(&self) -> Result<Words> {
        if self.file.is_none() && is_interactive() {
            return Err(UsageError("name a file of words, or pipe them in".into()).into());
        }
        let (name, text) = (name_of(self.file.as_deref()), read_text(self.file.as_deref())?);
        let board = board_in(&text, self.board.as_deref()).context(name.clone())?;
        let words = board.as_ref().map_or_else(|| guesses_or_list(&text), |board| board.tiles().to_vec());
        ensure!(!words.is_empty(), "{name}: it has no words");
        ensure!(words.len() <= MAX_POINTS, "{name}: it has {} words, and the limit is {MAX_POINTS}", words.len());

        let named = self.model.open()?;
        let (model, total) = (&named.model, words.len());
        // When all are in capitals, as tiles are, the capitals say nothing about which spelling is meant.
        let case_matters = words.iter().any(|word| word.contains(char::is_lowercase));
        let (mut labels, mut vectors, mut unknown) = (Vec::new(), Matrix::zeros(0, model.dims()), Vec::new());
        for word in words {
            let as_typed = find(model, &word).filter(|_| case_matters);
            match as_typed.map(|row| model.raw_vector(row)).or_else(|| tile_vector(model, &word)) {
                Some(vector) => {
                    vectors.push_row(&vector);
                    labels.push(word);
                }
                None => unknown.push(word),
            }
        }
        let known = labels.len();
        ensure!(known >= 2, "{name}: it takes two words, and {} has {known} of these {total}", named.name);
        if !unknown.is_empty() {
            let some = unknown.iter().take(10).map(|word| word.chars().take(40).collect::<String>()).join(", ");
            note(format_args!("left out {} that {} does not have: {some}", unknown.len(), named.name));
        }
        Ok(Words { labels, vectors, unknown, is_board: board.is_some() })
    }
}

fn board_in(text: &str, wanted: Option<&str>) -> Result<Option<Board>> {
    let is_archive = text.trim_start().trim_start_matches('[').trim_start().starts_with('{');
    if !is_archive && wanted.is_none() {
        let paste = looks_like_board(text).then(|| hotter_connections::Paste::parse(text).ok());
        return Ok(paste.flatten().map(|paste| paste.board));
    }
    let archive = Archive::parse(text)?;
    let count = archive.puzzles.len();
    let Some(wanted) = wanted else {
        ensure!(count < 2, "it holds {count} boards; choose one with --board");
        return Ok(Some(archive.only()?.board));
    };
    if let Some((_, fault)) = archive.skipped.iter().find(|(name, _)| name == wanted) {
        bail!("board {wanted}: {fault}");
    }
    let by_name = archive.puzzles.iter().find(|puzzle| puzzle.name == wanted);
    let by_place = || archive.puzzles.get(wanted.parse::<usize>().ok()?.checked_sub(1)?);
    let puzzle = by_name.or_else(by_place).with_context(|| format!("{wanted:?} is none of its {count} boards"))?;
    if by_name.is_none() && !archive.skipped.is_empty() {
        note(format_args!("took {}, since malformed boards are not counted", puzzle.name));
    }
    Ok(Some(puzzle.board.clone()))
}

fn guesses_or_list(text: &str) -> Vec<String> {
    let game = detect_game(text).into_iter().find_map(|game| hotter_hunt::Paste::read(text, game).ok());
    // A list with a number in it here and there is no game: most of its lines would be passed over.
    match game.filter(|paste| paste.clues.len() > paste.skipped.len()) {
        Some(paste) => paste.clues.into_iter().map(|clue| clue.word).unique().collect(),
        None => parse_word_list(text),
    }
}
