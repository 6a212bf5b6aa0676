//! The words of a file, whether it is a list, a Connections board or a game in progress.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use hotter_cluster::MAX_POINTS;
use hotter_connections::{Archive, Board, Error, Puzzle, looks_like_board, tile_vector};
use hotter_hunt::{Clue, SavedGame, detect_game};
use hotter_lexicon::{Language, parse_word_list};
use hotter_vectors::Matrix;
use itertools::Itertools;

use super::choice::Choice;
use crate::input::{is_interactive, name_of, noting_heading, read_text};
use crate::options::UsageError;
use crate::terminal::{a_few, note};

/// Far more than the most words need, so that a huge file is refused before it is parsed.
const MAX_LIST_BYTES: usize = 8 << 20;

#[derive(clap::Args)]
pub struct Source {
    /// A word list, a Connections board or archive, or a guessing game's table [default: standard input]
    file: Option<PathBuf>,
    /// Which board of an archive: its place in the file, from 1, or its date
    #[arg(long, value_name = "N|DATE")]
    board: Option<String>,
    #[command(flatten)]
    pub model: Choice,
}

pub struct Words {
    /// The words that have a vector, as the file spells them.
    pub labels: Vec<String>,
    /// At their source's lengths.
    pub vectors: Matrix,
    pub unknown: Vec<String>,
    pub is_board: bool,
    /// A board's answer, where the file has it.
    pub puzzle: Option<Puzzle>,
}

/// What a file holds.
#[derive(Default)]
struct Listed {
    words: Vec<String>,
    is_board: bool,
    puzzle: Option<Puzzle>,
}

impl Listed {
    fn of_board(board: &Board) -> Self {
        Self { words: board.tiles().to_vec(), is_board: true, puzzle: None }
    }

    fn of_puzzle(puzzle: Puzzle) -> Self {
        let board = Self::of_board(&puzzle.board);
        Self { puzzle: Some(puzzle), ..board }
    }

    fn of_words(words: impl IntoIterator<Item = String>) -> Self {
        Self { words: words.into_iter().unique().collect(), ..Self::default() }
    }
}

impl Source {
    /// What to call the file, and its text.
    pub fn read(&self) -> Result<(String, String)> {
        if self.file.is_none() && is_interactive() {
            return Err(UsageError("name a file of words, or pipe them in".into()).into());
        }
        Ok((name_of(self.file.as_deref()), read_text(self.file.as_deref())?))
    }

    pub fn load(&self) -> Result<Words> {
        let (name, text) = self.read()?;
        let Listed { words, is_board, puzzle } = words_in(&text, self.board.as_deref()).context(name.clone())?;
        ensure!(!words.is_empty(), "{name}: it has no words");
        ensure!(words.len() <= MAX_POINTS, "{name}: it has {} words, and the limit is {MAX_POINTS}", words.len());

        let chosen = if is_board { self.model.open_with(|| Language::English) } else { self.model.open(&words) }?;
        let (model, total) = (&chosen.model, words.len());
        // When all are in capitals, as tiles are, the capitals say nothing about which spelling is meant.
        let case_matters = words.iter().any(|word| word.contains(char::is_lowercase));
        let (mut labels, mut vectors, mut unknown) = (Vec::new(), Matrix::zeros(0, model.dims()), Vec::new());
        for word in words {
            let as_typed = chosen.find(&word).filter(|_| case_matters);
            match as_typed.map(|row| model.raw_vector(row)).or_else(|| tile_vector(model, &word)) {
                Some(vector) => {
                    vectors.push_row(&vector);
                    labels.push(word);
                }
                None => unknown.push(word),
            }
        }
        let known = labels.len();
        ensure!(known >= 2, "{name}: it takes two words, and {chosen} has {known} of these {total}");
        if !unknown.is_empty() {
            note(format_args!("left out {} that {chosen} does not have: {}", unknown.len(), a_few(&unknown)));
        }
        Ok(Words { labels, vectors, unknown, is_board, puzzle })
    }
}

fn words_in(text: &str, wanted: Option<&str>) -> Result<Listed> {
    let of_clues = |clues: Vec<Clue>| Listed::of_words(clues.into_iter().map(|clue| clue.word));
    if let Some(wanted) = wanted {
        return Ok(Listed::of_puzzle(Archive::pick(text, wanted)?));
    }
    if SavedGame::is_save(text) {
        return Ok(of_clues(SavedGame::read(text)?.clues));
    }
    let has_objects = text.trim_start().trim_start_matches('[').trim_start().starts_with('{');
    if has_objects && ["\"answers\"", "\"categories\"", "\"groups\""].iter().any(|field| text.contains(field)) {
        return match Archive::parse(text)?.only() {
            Err(Error::ManyPuzzles(count)) => bail!("it holds {count} boards; choose one with --board"),
            puzzle => Ok(Listed::of_puzzle(puzzle?)),
        };
    }
    ensure!(
        text.len() <= MAX_LIST_BYTES,
        "it is over {} MB, and the limit is {MAX_POINTS} words",
        MAX_LIST_BYTES >> 20
    );
    let list = parse_word_list(text);
    // Eight lines of two words each are more likely phrases than tiles.
    let is_phrases = list.len() == 8 && list.iter().all(|phrase| phrase.split(' ').count() == 2);
    let board = hotter_connections::Paste::parse(text).ok().filter(|_| looks_like_board(text) && !is_phrases);
    Ok(match (board, game_in(text, &list)) {
        (Some(paste), _) => Listed::of_board(&paste.board),
        (_, Some(paste)) => of_clues(paste.clues),
        _ if has_objects => bail!("it is JSON, but not a board, a game or an array of words"),
        _ => Listed::of_words(noting_heading(list)),
    })
}

/// The guesses, unless `list` is the better reading of `text`.
fn game_in(text: &str, list: &[String]) -> Option<hotter_hunt::Paste> {
    if serde_json::from_str::<Vec<String>>(text).is_ok() {
        return None;
    }
    let paste = detect_game(text).games.into_iter().find_map(|game| hotter_hunt::Paste::read(text, game).ok())?;
    let (guesses, skipped) = (paste.clues.len(), paste.skipped.len());
    // Words with counts read as ranked guesses, and a list with a number here and there loses most of its lines.
    let list_has_values = list.len() > guesses + skipped || list.iter().any(|word| word.contains(char::is_numeric));
    (skipped == 0 || list_has_values && guesses > 2 * skipped).then_some(paste)
}
