//! Groups that come with a title or a colour.

use itertools::Itertools;

use super::Line;
use super::cells::{cells, separator, without_bullet, without_counting};
use super::guess::{loose_tiles, reads_as_turn};
use super::surroundings::is_heading;
use crate::board::identity;
use crate::{Category, Colour, Error, GROUP_SIZE, Puzzle, TILES, TileSet, Verdict};

/// What is said of a group.
#[derive(Clone, Default)]
pub struct Label {
    pub title: String,
    pub colour: Option<Colour>,
    is_marked_correct: bool,
}

/// Four tiles with their label, before there is a board to find them on.
pub struct Titled {
    pub label: Label,
    pub tiles: Vec<String>,
}

impl Label {
    /// Reads `FISH`, `yellow`, `🟨 FISH`, `FISH (yellow)` or `correct: yellow - FISH`.
    fn read(text: &str) -> Self {
        let mut label = Self::default();
        let mut rest = text.trim();
        while let Some((_, others)) = outer_pieces(rest).find(|(piece, _)| label.take(piece)) {
            rest = others.trim_matches(|c: char| c.is_whitespace() || ":-–,".contains(c));
        }
        Self { title: rest.to_owned(), ..label }
    }

    /// Whether `piece` is a colour or the word "correct", which it then notes.
    fn take(&mut self, piece: &str) -> bool {
        let bare = piece.trim_matches(|c: char| c.is_whitespace() || "()[]".contains(c));
        let colour = Colour::named(bare.trim_end_matches(" group")).filter(|_| self.colour.is_none());
        let is_correct = Verdict::spelt_out(bare) == Some(Verdict::Correct);
        self.colour = self.colour.or(colour);
        self.is_marked_correct |= is_correct;
        colour.is_some() || is_correct
    }

    /// Whether it cannot be a mistyped verdict.
    pub fn is_certain(&self) -> bool {
        self.colour.is_some() || self.is_marked_correct || !self.title.contains(char::is_lowercase)
    }

    pub fn of(self, tiles: TileSet) -> Category {
        Category { title: self.title, colour: self.colour, tiles }
    }
}

/// Each piece that punctuation sets off at either end of `text`, with the rest.
fn outer_pieces(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mark = text.chars().next().filter(|mark| !mark.is_alphanumeric()).map(|mark| text.split_at(mark.len_utf8()));
    let first = text.find([':', '-', '–', '(', '[', ')', ']']).filter(|&at| at > 0).map(|at| text.split_at(at));
    let last = text.rfind(['(', '[']).map(|at| (&text[at..], &text[..at]));
    let bracketed = text.split_once([')', ']']);
    [Some((text, "")), mark, bracketed, first, last].into_iter().flatten().filter(|(piece, _)| !piece.is_empty())
}

impl Titled {
    /// Reads `FISH: A, B, C, D`, with the label at either end if it is only a colour.
    pub fn read(line: &str) -> Option<Self> {
        let (label, tiles) = split_label(line)?;
        let tiles = loose_tiles(tiles);
        (tiles.len() == GROUP_SIZE || label.colour.is_some() && tiles.len() > 1).then_some(Self { label, tiles })
    }

    /// Whether four groups are a finished game, and not a setter's answer.
    pub fn were_played(groups: &[Self]) -> bool {
        groups.iter().any(|group| group.label.is_marked_correct || group.label.title.is_empty())
    }
}

/// A line's label, and the text of its tiles.
pub fn split_label(line: &str) -> Option<(Label, &str)> {
    let line = line.trim();
    let line = without_bullet(line).unwrap_or(line);
    let colons = line.rmatch_indices(':').map(|(at, _)| (&line[..at], &line[at + 1..]));
    // A colon between digits is part of a tile such as 3:10.
    let is_time =
        |(before, after): &(&str, &str)| before.ends_with(char::is_numeric) && after.starts_with(char::is_numeric);
    let mark = line.split_once(' ').filter(|(mark, _)| !mark.is_ascii() && Colour::named(mark).is_some());
    let (before, after) = colons.filter(|cut| !is_time(cut)).chain(mark).next()?;
    if Colour::named(after).is_some() {
        return Some((Label::read(after), before));
    }
    let label = Label::read(before);
    let is_title = !label.title.is_empty()
        && !is_heading(before)
        && before.parse::<u8>().is_err()
        && before.parse::<Verdict>().is_err();
    // Without this, a row of a grid that has a tile like "RE: YOU" would be a title.
    let stands_apart = separator(&[after]).is_some() && !before.contains(['\t', ';', '|', '"']);
    (label.colour.is_some() || is_title && stands_apart).then_some((label, after))
}

/// The page shows each group found as a title above its tiles with commas. Returns them, and the lines that follow.
pub fn above_the_board<'a, 'b>(lines: &'a [Line<'b>]) -> (Vec<Titled>, &'a [Line<'b>]) {
    let (mut found, mut rest) = (Vec::new(), lines);
    while let [title, members, after @ ..] = rest
        && rest.len() + GROUP_SIZE * found.len() != TILES
        && let tiles = cells(members.text, ',')
        && tiles.len() == GROUP_SIZE
        && !reads_as_turn(members.text)
        && Titled::read(members.text).is_none()
        && is_title_of(title.text, &tiles, after)
    {
        found.push(Titled { label: Label::read(title.text.trim().trim_end_matches(':')), tiles });
        rest = after;
    }
    (found, rest)
}

fn is_title_of(title: &str, tiles: &[String], after: &[Line]) -> bool {
    let is_row = |text: &str| cells(text, ',').len() == GROUP_SIZE;
    if is_row(title) || Titled::read(title).is_some() {
        return false;
    }
    // FOUND ON A MOOR starts with a verdict, but the words of a real guess are on the board too.
    let board = identity(&tiles.iter().map(String::as_str).chain(after.iter().map(|line| line.text)).join(" "));
    let on_board = |word: &&str| board.split([' ', ',']).any(|other| other == *word);
    if reads_as_turn(title)
        && identity(title).split([' ', ',']).filter(|word| !word.is_empty()).filter(on_board).count() >= GROUP_SIZE
    {
        return false;
    }
    // Above a whole grid it may be only the board's name. The page writes a title in capitals, and sorts its tiles.
    let heads_a_grid = after.len() >= GROUP_SIZE - 1 && after[..GROUP_SIZE - 1].iter().all(|line| is_row(line.text));
    let is_as_on_the_page = !title.contains(char::is_lowercase) || tiles.iter().map(|tile| identity(tile)).is_sorted();
    !heads_a_grid || is_as_on_the_page
}

/// Four groups with a label each and nothing else, if that is what the lines are.
pub fn answer_key(lines: &[Line]) -> Option<Vec<Titled>> {
    let texts = lines.iter().map(|line| line.text).collect_vec();
    if texts.len() != GROUP_SIZE
        || without_counting(&texts).is_some_and(|rows| !rows.iter().all(|row| row.contains(':')))
    {
        return None;
    }
    texts.into_iter().map(Titled::read).collect()
}

/// A setter's groups: each beside or below its title. Bare rows are a grid, and no answer.
pub fn setters_groups(lines: &[Line]) -> Result<Vec<Titled>, Error> {
    let (above, rest) = match lines {
        [name, groups @ ..] if groups.len() == GROUP_SIZE && separator(&[name.text]).is_none() => (Vec::new(), groups),
        _ => above_the_board(lines),
    };
    let group = |line: &Line| {
        let untitled = || (Label::default(), without_bullet(line.text.trim()).unwrap_or(line.text));
        let (label, tiles) = split_label(line.text).unwrap_or_else(untitled);
        match loose_tiles(tiles) {
            tiles if tiles.len() == GROUP_SIZE && (!label.title.is_empty() || label.colour.is_some()) => Ok(Titled { label, tiles }),
            // A spreadsheet has the title in the first cell.
            cells if cells.len() == GROUP_SIZE + 1 && label.title.is_empty() && separator(&[tiles]).is_some() => {
                Ok(Titled { label: Label::read(&cells[0]), tiles: cells[1..].to_vec() })
            }
            tiles => Err(line.blame(Error::NotAPuzzle(format!(
                "a group is a line like \"FISH: BASS, PIKE, SOLE, CARP\", with a title and 4 tiles, but this one has {}",
                if tiles.len() == GROUP_SIZE { "no title".to_owned() } else { tiles.len().to_string() }
            )))),
        }
    };
    above.into_iter().map(Ok).chain(rest.iter().map(group)).collect()
}

pub fn puzzle(groups: Vec<Titled>) -> Result<Puzzle, Error> {
    if groups.len() != GROUP_SIZE {
        return Err(Error::NotAPuzzle(format!("a puzzle has 4 groups, but this one has {}", groups.len())));
    }
    // One group may be called BLUE, but if all four have a colour then those are their colours.
    let are_coloured = groups.iter().filter_map(|group| group.label.colour).unique().count() == GROUP_SIZE;
    let category =
        |Titled { label, tiles }: Titled| match label.colour.filter(|_| !are_coloured && label.title.is_empty()) {
            Some(colour) => (colour.name().to_uppercase(), None, tiles),
            None => (label.title, label.colour, tiles),
        };
    Puzzle::new("the puzzle".to_owned(), groups.into_iter().map(category).collect())
}
