//! Splitting a line into tiles.

use hotter_lexicon::{SEPARATORS, split_row, without_marker};
use itertools::Itertools;

/// The separator that the lines use, if most of them use one.
pub fn separator(lines: &[&str]) -> Option<char> {
    let is_unquoted_in = |line: &str, separator| line.trim().split('"').step_by(2).any(|part| part.contains(separator));
    let users = |separator: char| lines.iter().filter(|line| is_unquoted_in(line, separator)).count();
    SEPARATORS.into_iter().find(|&separator| 2 * users(separator) >= lines.len().max(1))
}

/// The cells of a row, which may be quoted as in CSV. Empty cells count only between full ones.
pub fn cells(line: &str, separator: char) -> Vec<String> {
    // With a space after each separating comma, one without is part of a tile such as 20,000.
    let protects_numbers = separator == ',' && line.contains(", ");
    let line = if protects_numbers { quote_numbers(line) } else { line.to_owned() };
    let mut cells = split_row(line.trim(), separator).into_iter().skip_while(String::is_empty).collect_vec();
    while cells.pop_if(|cell| cell.is_empty()).is_some() {}
    cells
}

fn quote_numbers(line: &str) -> String {
    let is_number = |cell: &str| cell.contains(',') && cell.trim().split(',').all(|part| part.parse::<u32>().is_ok());
    line.split(", ")
        .map(|cell| if is_number(cell) { format!("\"{}\"", cell.trim()) } else { cell.to_owned() })
        .join(", ")
}

/// The cells of a row that is lined up with two spaces or more.
pub fn between_gaps(line: &str) -> Vec<String> {
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(str::to_owned).collect()
}

/// The words of a row, keeping quoted phrases whole.
pub fn between_spaces(line: &str) -> Vec<String> {
    cells(&line.replace(['“', '”'], "\"").split_whitespace().join(" "), ' ')
}

/// Each line as a tile, without the quotes, bullets, numbers or final commas that a list may have.
pub fn one_to_a_line(lines: &[&str]) -> Vec<String> {
    let all_have = |strip: fn(&str) -> Option<&str>, lines: &[&str]| lines.iter().all(|line| strip(line).is_some());
    let mut lines = without_counting(lines).unwrap_or_else(|| lines.iter().map(|line| line.trim()).collect());
    if all_have(without_bullet, &lines) {
        lines = lines.into_iter().filter_map(without_bullet).collect();
    }
    if all_have(|line| line.strip_suffix([',', ';']), &lines[..lines.len().saturating_sub(1)]) {
        lines = lines.into_iter().map(|line| line.trim_end_matches([',', ';'])).collect();
    }
    let unquoted = |line: &str| Some(line.strip_prefix('"')?.strip_suffix('"')?.replace("\"\"", "\""));
    lines.into_iter().map(|line| unquoted(line).unwrap_or_else(|| line.to_owned())).collect()
}

/// Every tile of a board may start with a number, as in "7 UP", so only "7." or "7)" counts as a marker.
pub fn without_bullet(line: &str) -> Option<&str> {
    without_marker(line).filter(|_| line.split_whitespace().next().is_some_and(|marker| marker.parse::<u64>().is_err()))
}

/// The texts without their numbers, if they count up from 0 or 1: `1 A`, `2. B`, `#3,C` or `Row 4: D`.
pub fn without_counting<'a>(texts: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_gap = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    let split = |text: &'a str| {
        let text = text.trim_start_matches(|c| is_gap(c) || "#([".contains(c)).trim_end_matches([' ', '|']);
        let text = ["Row ", "row ", "ROW "].iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
        let (number, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit())?);
        let tile = rest.strip_prefix(|c| is_gap(c) || ".):]".contains(c))?.trim_start_matches(is_gap);
        let tile = ["- ", "– ", ": "].iter().find_map(|dash| tile.strip_prefix(dash)).unwrap_or(tile).trim();
        Some((number.parse::<usize>().ok()?, tile)).filter(|_| !tile.is_empty())
    };
    let (numbers, rest): (Vec<_>, Vec<_>) = texts.iter().copied().map(split).collect::<Option<_>>()?;
    let counts_from = |first: usize| numbers.iter().copied().eq(first..first + texts.len());
    (texts.len() > 1 && (counts_from(0) || counts_from(1))).then_some(rest)
}
