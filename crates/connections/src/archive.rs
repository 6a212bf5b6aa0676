//! Puzzles with their answers, in JSON.

use hotter_lexicon::without_wrapping;
use itertools::Itertools;
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::{Board, Colour, Error, MAX_PASTE_BYTES, Puzzle};

/// The largest archive that is read, in bytes: room for over 100,000 puzzles.
pub const MAX_ARCHIVE_BYTES: usize = 64 << 20;
const MAX_PUZZLES: usize = 200_000;

/// The puzzles of one file.
#[derive(Clone, Debug, Default)]
pub struct Archive {
    /// The well-formed puzzles, in the file's order.
    pub puzzles: Vec<Puzzle>,
    /// The name of each malformed one, and what is wrong with it.
    pub skipped: Vec<(String, Error)>,
}

impl Archive {
    /// Reads one puzzle, an array of them or one to a line. Each is in either of the NYT's shapes, or has
    /// `answers`: a list of `{level, group, members}`.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let read: Vec<_> = entries(text)?.into_par_iter().enumerate().map(read_entry).collect();
        let (puzzles, skipped) = read.into_iter().partition_result();
        Ok(Self { puzzles, skipped })
    }

    /// One puzzle of a file, by its place, from 1, or else by its date. Malformed puzzles count towards the place.
    pub fn pick(text: &str, wanted: &str) -> Result<Puzzle, Error> {
        let entries = entries(text)?;
        let by_place = wanted.parse::<usize>().ok().and_then(|place| place.checked_sub(1));
        let is_named = |&at: &usize| entries[at].get().contains(wanted) && name(at, &value_of(entries[at])) == wanted;
        let at = by_place.filter(|&at| at < entries.len()).or_else(|| (0..entries.len()).find(is_named));
        let at = at.ok_or_else(|| Error::NoSuchPuzzle { wanted: wanted.to_owned(), count: entries.len() })?;
        read_entry((at, entries[at])).map_err(|(_, fault)| fault)
    }

    /// The puzzle of a file that should hold just one.
    pub fn only(mut self) -> Result<Puzzle, Error> {
        let count = self.puzzles.len() + self.skipped.len();
        match (self.puzzles.pop(), self.skipped.pop()) {
            (Some(puzzle), _) if count == 1 => Ok(puzzle),
            (_, Some((_, error))) if count == 1 => Err(error),
            _ => Err(Error::ManyPuzzles(count)),
        }
    }
}

/// The text of [`examples`].
pub const EXAMPLE_ARCHIVE: &str = include_str!("../examples/boards/puzzles.json");

/// Model-written puzzles for practice, demonstrations and tests.
pub fn examples() -> Vec<Puzzle> {
    Archive::parse(EXAMPLE_ARCHIVE).expect("the examples are valid").puzzles
}

#[derive(Deserialize)]
struct Answer {
    #[serde(default, alias = "title")]
    group: Value,
    #[serde(default)]
    level: Value,
    #[serde(alias = "cards", alias = "words")]
    members: Vec<Value>,
}

/// The text of each puzzle. They are parsed one by one, because a tree of the whole file is many times its size.
fn entries(text: &str) -> Result<Vec<&RawValue>, Error> {
    #[derive(Deserialize)]
    struct Wrapper<'a> {
        #[serde(borrow, alias = "games", alias = "boards")]
        puzzles: &'a RawValue,
    }
    let refuse = |reason: String| Error::NotAPuzzle(reason);
    if text.len() > MAX_ARCHIVE_BYTES {
        return Err(refuse(format!("the file is over {} MiB", MAX_ARCHIVE_BYTES >> 20)));
    }
    let invalid = |error| refuse(format!("only JSON is read, and the JSON is not valid ({error})"));
    let mut entries = Vec::new();
    for value in serde_json::Deserializer::from_str(without_wrapping(text)).into_iter::<&RawValue>() {
        let value = value.map_err(invalid)?;
        let wrapper = value.get().starts_with('{').then(|| serde_json::from_str::<Wrapper>(value.get()).ok());
        let value = wrapper.flatten().map_or(value, |wrapper| wrapper.puzzles);
        // Counting takes no memory, so it comes first.
        let listed = serde_json::from_str::<Vec<IgnoredAny>>(value.get()).ok().map(|list| list.len());
        if entries.len() + listed.unwrap_or(1) > MAX_PUZZLES {
            return Err(refuse(format!("the file has over {MAX_PUZZLES} entries")));
        }
        match listed {
            Some(_) => entries.append(&mut serde_json::from_str(value.get()).map_err(invalid)?),
            None => entries.push(value),
        }
    }
    if entries.is_empty() { Err(refuse("the file is empty".into())) } else { Ok(entries) }
}

/// Null for an entry that is far too large to be a puzzle.
fn value_of(entry: &RawValue) -> Value {
    let text = Some(entry.get()).filter(|text| text.len() <= MAX_PASTE_BYTES);
    text.and_then(|text| serde_json::from_str(text).ok()).unwrap_or_default()
}

fn read_entry((at, entry): (usize, &RawValue)) -> Result<Puzzle, (String, Error)> {
    let entry = value_of(entry);
    puzzle(name(at, &entry), &entry).map_err(|fault| (name(at, &entry), fault))
}

fn name(at: usize, entry: &Value) -> String {
    let given = ["date", "print_date", "printDate", "id"].into_iter().find_map(|field| scalar(&entry[field]));
    given.unwrap_or_else(|| format!("#{}", at + 1))
}

/// Spreadsheet tools turn a tile such as 2001 into a number.
pub(crate) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn tile(card: &Value) -> String {
    let forms = [card, &card["content"], &card["image_alt_text"]];
    forms.into_iter().filter_map(scalar).find(|text| !text.is_empty()).unwrap_or_default()
}

fn answers(entry: &Value) -> Result<Vec<Answer>, Error> {
    let read = |value| Answer::deserialize(value).map_err(|error| Error::NotAPuzzle(format!("in a group, {error}")));
    match (&entry["answers"], &entry["categories"], &entry["groups"]) {
        (Value::Array(answers), ..) => answers.iter().map(read).collect(),
        // The NYT's second shape has no levels, but lists its categories easiest first.
        (_, Value::Array(categories), _) => {
            categories.iter().zip(0..).map(|(value, at)| Ok(Answer { level: at.into(), ..read(value)? })).collect()
        }
        (.., Value::Object(groups)) => {
            groups.iter().map(|(title, value)| Ok(Answer { group: title.as_str().into(), ..read(value)? })).collect()
        }
        _ => Err(Error::NotAPuzzle("it has no \"answers\", \"categories\" or \"groups\"".to_owned())),
    }
}

/// The tiles as the game first lays them out, if the file says.
fn layout(entry: &Value, answers: &[Answer]) -> Option<Vec<String>> {
    if let Some(rows) = entry["startingGroups"].as_array() {
        return Some(rows.iter().filter_map(Value::as_array).flatten().map(tile).collect());
    }
    let cards = answers.iter().flat_map(|answer| &answer.members);
    let placed: Option<Vec<_>> = cards.map(|card| Some((card["position"].as_u64()?, tile(card)))).collect();
    Some(placed?.into_iter().sorted().map(|(_, tile)| tile).collect())
}

fn puzzle(name: String, entry: &Value) -> Result<Puzzle, Error> {
    let answers = answers(entry)?;
    let category = |answer: &Answer| {
        let colour = scalar(&answer.level)
            .and_then(|level| Colour::ALL.get(level.trim_end_matches(".0").parse::<usize>().ok()?).copied());
        (scalar(&answer.group).unwrap_or_default().trim().to_owned(), colour, answer.members.iter().map(tile).collect())
    };
    let mut puzzle = Puzzle::new(name, answers.iter().map(category).sorted_by_key(|category| category.1).collect())?;
    let laid_out = layout(entry, &answers).and_then(|tiles| Board::new(tiles).ok());
    if let Some(board) = laid_out.filter(|board| board.tiles() == puzzle.board.tiles()) {
        puzzle.board = board;
    }
    Ok(puzzle)
}
