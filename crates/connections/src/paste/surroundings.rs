//! What gets copied along with a board: the page's own text, titles, comments and the result that people share.

use std::collections::HashSet;

use itertools::Itertools;

use super::Line;
use super::found::Titled;
use super::guess::reads_as_turn;
use crate::board::{identity, letters_and_digits};
use crate::{Colour, GROUP_SIZE, MAX_MISTAKES, TILES};

/// What the game's page shows around the board, without spaces or punctuation.
const PAGE_TEXT: [&str; 4] = ["createfourgroupsoffour", "shuffledeselectallsubmit", "deselectall", "viewresults"];
/// A line that has only such words, and numbers, is a heading or a part of a shared result.
const HEADING_WORDS: &str = "connections nyt new york times sports edition archive puzzle board game grid tile tiles \
    word words row id no number time today todays yesterdays daily my the for of by st nd rd th \
    monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun \
    january february march april may june july august september october november december \
    jan feb mar apr jun jul aug sep sept oct nov dec";
/// One of these alone is a heading, where MARCH or TIME alone is a tile.
const LONE_HEADINGS: [&str; 7] = ["connections", "puzzle", "board", "tiles", "tile", "words", "word"];
/// With more headings than this, none is tried as a tile.
const MOST_DOUBTFUL_LINES: usize = 8;

/// The lines of a paste that may matter.
pub struct Page<'a> {
    lines: Vec<Line<'a>>,
    /// The numbers of the lines that are probably not tiles.
    headings: Vec<usize>,
    pub mistakes_left: Option<usize>,
}

impl<'a> Page<'a> {
    pub fn read(text: &'a str) -> Self {
        let lines = text.split('\n').zip(1..).map(|(text, number)| Line { number, text });
        let mut lines = without_buttons(lines.filter(|line| !is_empty_or_comment(line.text)).collect());
        let mistakes_left = take_mistakes_left(&mut lines);
        lines.retain(|line| !PAGE_TEXT.contains(&letters_and_digits(line.text).as_str()) && !is_shared(line.text));
        if let Some(first) = lines.first_mut()
            && let Some((label, rest)) = first.text.split_once(": ")
            && LONE_HEADINGS.contains(&letters_and_digits(label).as_str())
            && !is_heading(first.text)
            && !rest.trim().is_empty()
        {
            first.text = rest;
        }
        Self { headings: headings(&lines), lines, mistakes_left }
    }

    pub fn without_headings(&self) -> Vec<Line<'a>> {
        self.without(&self.headings)
    }

    /// The lines without any headings, and then with more and more of them kept as tiles, those in capitals first.
    pub fn readings(&self) -> Vec<Vec<Line<'a>>> {
        let is_prose_at =
            |number: &&usize| self.lines.iter().any(|line| line.number == **number && is_prose(line.text));
        let doubtful = self.headings.iter().rev().sorted_by_key(is_prose_at).take(MOST_DOUBTFUL_LINES).copied();
        let is_in_capitals = is_in_capitals(&self.lines);
        let doubtful = doubtful.filter(|number| !(is_in_capitals && is_prose_at(&number)));
        let dropped = |kept: Vec<usize>| self.headings.iter().copied().filter(|at| !kept.contains(at)).collect_vec();
        doubtful.powerset().map(|kept| self.without(&dropped(kept))).collect()
    }

    fn without(&self, numbers: &[usize]) -> Vec<Line<'a>> {
        self.lines.iter().filter(|line| numbers.binary_search(&line.number).is_err()).copied().collect()
    }
}

fn is_empty_or_comment(line: &str) -> bool {
    let line = line.trim();
    let is_empty_row = line.len() > 1 && line.chars().all(|c| ",;\t| ".contains(c));
    let is_table_rule = line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: ".contains(c));
    identity(line).is_empty() || is_table_rule || is_empty_row || line.starts_with("# ") || line.starts_with("sep=")
}

/// SHUFFLE and SUBMIT could be tiles, so they are buttons only beside the third button.
fn without_buttons(mut lines: Vec<Line>) -> Vec<Line> {
    let says = |line: Option<&Line>, text: &str| line.is_some_and(|line| letters_and_digits(line.text) == text);
    if let Some(at) = lines.iter().position(|line| says(Some(line), "deselectall")) {
        if says(lines.get(at + 1), "submit") {
            lines.remove(at + 1);
        }
        if at > 0 && says(lines.get(at - 1), "shuffle") {
            lines.remove(at - 1);
        }
    }
    lines
}

/// Takes out "Mistakes Remaining", whose count is a number or a row of dots, on its line or the next.
fn take_mistakes_left(lines: &mut Vec<Line>) -> Option<usize> {
    let count = |text: &str| {
        let dots = text.matches(['●', '•', '⚫', '⬤']).count();
        let number = text.chars().find_map(|c| c.to_digit(10)).map(|digit| digit as usize);
        number.or((dots > 0).then_some(dots)).filter(|&left| left <= MAX_MISTAKES)
    };
    let is_counter = |line: &Line| {
        let letters = letters_and_digits(line.text).replace(char::is_numeric, "").replace("mistakes", "mistake");
        ["mistakeremaining", "mistakeleft", "remainingmistake"].iter().any(|words| letters.starts_with(words))
    };
    let at = lines.iter().position(is_counter)?;
    let own = count(lines.remove(at).text);
    let is_bare_count =
        |line: &&Line| !line.text.contains(char::is_alphabetic) && letters_and_digits(line.text).len() <= 1;
    own.or_else(|| count(lines.get(at).filter(is_bare_count)?.text).inspect(|_| _ = lines.remove(at)))
}

/// Whether a line is part of a shared result: a row of coloured marks, or a link to the game.
fn is_shared(line: &str) -> bool {
    let is_mark = |c: char| !c.is_ascii() && Colour::named(c.encode_utf8(&mut [0; 4])).is_some();
    let shortcodes = line.matches("_square:").count() + line.matches("_circle:").count();
    line.matches(is_mark).count() + shortcodes >= GROUP_SIZE && !line.contains(char::is_uppercase)
        || line.split(|c| !is_mark(c)).any(|run| run.chars().count() >= GROUP_SIZE)
        || shortcodes >= GROUP_SIZE
        || line.contains("://")
}

/// Whether it reads as the board's name, a date or a table's heading.
pub fn is_heading(line: &str) -> bool {
    let text = identity(line).replace('\'', "");
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect_vec();
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect_vec();
    let is_known =
        |word: &&str| HEADING_WORDS.split(' ').any(|known| known == *word || word.strip_suffix('s') == Some(known));
    match words[..] {
        [] => numbers.len() == 3 && !text.contains([',', ' ', ';']) || text.starts_with('#') && numbers.len() == 1,
        [word] if LONE_HEADINGS.contains(&word) => true,
        [_] if numbers.is_empty() => false,
        _ => words.iter().all(is_known) || words.contains(&"puzzle") && text.contains('#'),
    }
}

fn is_prose(line: &str) -> bool {
    line.matches(char::is_lowercase).count() > line.matches(char::is_uppercase).count()
}

/// Whether the lines without lower case are enough for most of a board, as when it is copied from the page.
fn is_in_capitals(lines: &[Line]) -> bool {
    let capitals = lines.iter().filter(|line| line.text.contains(char::is_uppercase) && !is_prose(line.text));
    capitals.flat_map(|line| line.text.split([' ', ',', '\t', ';'])).filter(|word| !word.is_empty()).count()
        >= TILES / 2
}

/// Headings stand above or below the tiles. So does any prose around a board in capitals, unless it names tiles.
fn headings(lines: &[Line]) -> Vec<usize> {
    let capitals = lines.iter().filter(|line| !is_prose(line.text)).map(|line| identity(line.text)).join(" ");
    let tile_words = capitals.split([' ', ',', ';']).filter(|word| !word.is_empty()).collect::<HashSet<_>>();
    let is_in_capitals = is_in_capitals(lines);
    let is_played = |line: &Line| reads_as_turn(line.text) || Titled::read(line.text).is_some();
    let is_remark = |line: &Line| {
        let named = identity(line.text).split([' ', ',']).filter(|word| tile_words.contains(word)).count();
        let is_phrase = line.text.trim().contains(' ') && line.text.matches(',').count() < GROUP_SIZE - 1;
        is_in_capitals && is_prose(line.text) && is_phrase && named < GROUP_SIZE - 1
    };
    let is_label = |line: &Line| line.text.trim().len() > 1 && line.text.trim().ends_with(':') && lines.len() > TILES;
    let is_outer = |line: &&Line| is_played(line) || is_heading(line.text) || is_remark(line) || is_label(line);
    let outer = lines.iter().take_while(is_outer).chain(lines.iter().rev().take_while(is_outer));
    outer.filter(|line| !is_played(line)).map(|line| line.number).sorted().dedup().collect()
}
