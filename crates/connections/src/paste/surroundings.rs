//! What gets copied along with a board: the page's own text, titles, comments and the result that people share.

use super::Line;
use crate::board::{identity, letters_and_digits};
use crate::{GROUP_SIZE, TILES};

/// What the game's page shows around the board, without spaces or punctuation.
const PAGE_TEXT: [&str; 5] =
    ["createfourgroupsoffour", "mistakesremaining", "shuffledeselectallsubmit", "deselectall", "viewresults"];
const HEADINGS: [&str; 7] = ["connections", "puzzle", "board", "tiles", "tile", "words", "word"];

pub fn is_empty_or_comment(line: &str) -> bool {
    let line = line.trim();
    let is_empty_row = line.len() > 1 && line.chars().all(|c| ",;\t| ".contains(c));
    let is_table_rule = line.contains("--") && line.contains('|') && line.chars().all(|c| "|-: ".contains(c));
    identity(line).is_empty() || is_table_rule || is_empty_row || line.starts_with("# ") || line.starts_with("sep=")
}

pub fn without_page_text(mut lines: Vec<Line>) -> Vec<Line> {
    let is = |line: &Line, texts: &[&str]| {
        texts.contains(&letters_and_digits(line.text).trim_end_matches(|c: char| c.is_ascii_digit()))
    };
    // SHUFFLE and SUBMIT could be tiles, so they are buttons only beside the third button.
    if let Some(at) = lines.iter().position(|line| is(line, &["deselectall"])) {
        let is_button = |line: &Line| line.number.abs_diff(lines[at].number) <= 2 && is(line, &["shuffle", "submit"]);
        let around = |near: usize| near.abs_diff(at) == 1 && is_button(&lines[near]);
        lines = (0..lines.len()).filter(|&near| !around(near)).map(|near| lines[near]).collect();
    }
    lines.retain(|line| !is(line, &PAGE_TEXT));
    if let Some(squares) = lines.iter().position(|line| is_shared_row(line.text)) {
        let titles = lines[..squares].iter().rev().take(2).take_while(|line| is(line, &HEADINGS[..2])).count();
        let start = lines[squares - titles].number;
        lines.retain(|line| line.number < start || !is_shared_row(line.text) && !is(line, &HEADINGS[..2]));
    }
    let is_heading = |line: &Line| line.text.trim().ends_with(':') || is(line, &HEADINGS) || has_year(line.text);
    if lines.len() == TILES + 1 && is_heading(&lines[0]) {
        lines.remove(0);
    }
    if let Some(first) = lines.first_mut()
        && let Some((label, rest)) = first.text.split_once(": ")
        && is(&Line { text: label, ..*first }, &HEADINGS)
    {
        first.text = rest;
    }
    lines
}

fn is_shared_row(line: &str) -> bool {
    line.trim().chars().count() == GROUP_SIZE && line.trim().chars().all(|square| "🟨🟩🟦🟪".contains(square))
}

/// Whether it reads as a date, which a year alone does not.
fn has_year(line: &str) -> bool {
    let numbers: Vec<u32> =
        line.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect();
    numbers.len() > 1 && numbers.iter().any(|number| (2023..2100).contains(number))
}
