//! Writing to the terminal. Colour is dropped for pipes and under `NO_COLOR`.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::Result;
use hotter_coach::{Failure, FailureKind, Speaker};
use itertools::Itertools;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::options::UsageError;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const HOT: Style = AnsiColor::Red.on_default().bold();

/// Prints a line of results. Unlike `println!`, it does not panic on a closed pipe.
///
/// Pass users' text through [`plain`] first.
pub fn say(line: impl Display) -> Result<()> {
    Ok(writeln!(anstream::stdout().lock(), "{line}")?)
}

/// Prints one line of JSON and flushes it.
pub fn say_json(value: &impl Serialize) -> Result<()> {
    let mut line = serde_json::to_vec(value)?;
    line.push(b'\n');
    let mut out = io::stdout().lock();
    Ok(out.write_all(&line).and_then(|()| out.flush())?)
}

/// Prints rows as aligned columns, the first row as their heading.
pub fn say_table(rows: &[Vec<String>]) -> Result<()> {
    let styles = std::iter::once(FAINT).chain(std::iter::repeat(Style::new()));
    aligned(rows).iter().zip(styles).try_for_each(|(line, style)| say(format_args!("{style}{line}{style:#}")))
}

/// Prints rows as aligned columns, with no heading.
pub fn say_columns(rows: &[Vec<String>]) -> Result<()> {
    aligned(rows).iter().try_for_each(say)
}

fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.iter().map(plain).collect()).collect();
    let width = |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max();
    let widths: Vec<_> = (0..).map_while(width).collect();
    let line = |row: &Vec<String>| row.iter().zip(&widths).map(|(cell, &width)| padded(cell, width)).join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

/// The first few of some words, each cut short, to name in a note.
pub fn a_few(words: &[impl Display]) -> String {
    const SHOWN: usize = 8;
    words
        .iter()
        .take(SHOWN)
        .map(|word| format!("{word:.40}"))
        .chain((words.len() > SHOWN).then(|| "…".into()))
        .join(", ")
}

/// Tells the user something on stderr.
pub fn note(text: impl Display) {
    writeln!(anstream::stderr(), "{FAINT}note:{FAINT:#} {}", plain(text)).ok();
}

/// Reports an error on stderr.
pub fn complain(error: &anyhow::Error) {
    writeln!(anstream::stderr(), "{HOT}error:{HOT:#} {}", plain(format_args!("{error:#}"))).ok();
}

/// Names the file, if that is what is at fault.
pub fn of_source(failure: Failure, source: &str) -> anyhow::Error {
    let is_at_fault = failure.kind == FailureKind::Input;
    let error = anyhow::Error::from(failure);
    if is_at_fault { error.context(source.to_owned()) } else { error }
}

/// An error as programs get it, with all its context in the text.
pub fn failure(error: &anyhow::Error) -> Failure {
    let other = if error.is::<UsageError>() { FailureKind::Usage } else { FailureKind::Input };
    Failure::new(error.downcast_ref::<Failure>().map_or(other, |failure| failure.kind), format_args!("{error:#}"))
}

/// Text that cannot move the cursor, set colours or turn the line round.
pub fn plain(text: impl Display) -> String {
    let steers = |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.to_string().replace(steers, "\u{fffd}")
}

/// `text` followed by enough spaces to fill `width` terminal cells.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A probability in English.
pub fn percent(probability: f64) -> String {
    Speaker::default().percent(probability)
}
