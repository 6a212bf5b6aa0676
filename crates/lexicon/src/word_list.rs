use std::borrow::Cow;

use foldhash::HashSet;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::{SEPARATORS, TITLE_LINES, split_row, without_marker, without_total, without_wrapping};

const WORD_HEADINGS: [&str; 8] = ["word", "words", "mot", "mots", "lemma", "token", "term", "secret"];
#[rustfmt::skip]
const OTHER_HEADINGS: [&str; 16] = [
    "", "count", "frequency", "freq", "rank", "pos", "n", "id", "index", "date", "definition", "meaning",
    "translation", "category", "group", "tag",
];

/// The distinct words of a list as people save one: a word to a line, words between commas, semicolons, tabs or
/// spaces, a JSON array, or one column of a table. A heading, counts, bullets and `#` comments are passed over.
pub fn parse_word_list(text: &str) -> Vec<String> {
    let text = without_wrapping(text);
    let entries = serde_json::from_str(text).unwrap_or_else(|_| entries(text));
    let mut seen = HashSet::default();
    entries
        .into_iter()
        .map(tidied)
        .filter(|word| !word.is_empty() && !is_number(word) && seen.insert(word.clone()))
        .map(Cow::into_owned)
        .collect()
}

/// With single spaces and composed accents.
fn tidied(entry: Cow<str>) -> Cow<str> {
    if entry.bytes().all(|byte| byte.is_ascii_graphic()) {
        return entry;
    }
    entry.split_whitespace().join(" ").nfc().collect()
}

fn entries(text: &str) -> Vec<Cow<'_, str>> {
    let is_content = |line: &&str| !line.starts_with('#') && !line.starts_with("sep=") && line.contains(is_filled);
    let lines = text.split(['\n', '\r']).filter(is_content).collect_vec();
    if let Some(column) = (0..lines.len().min(TITLE_LINES)).find_map(|top| word_column(&lines[top..], top > 0)) {
        return column.into_iter().map(Cow::Owned).collect();
    }
    let cells = lines.iter().flat_map(|line| line.split(SEPARATORS)).map(unwrapped).filter(|cell| !cell.is_empty());
    let mut cells = cells.collect_vec();
    match cells[..] {
        // A Hunspell dictionary starts with its size, and puts flags after a slash.
        [size, ..] if is_number(size) => {
            cells.iter_mut().for_each(|cell| *cell = cell.split('/').next().unwrap_or(cell))
        }
        [first, second, ..] if lines[0].trim() == first && is_lone_heading(first, second) => {
            cells.remove(0);
        }
        _ => {}
    }
    // "Windows 95" is a phrase, but when every line ends in a number those are counts.
    for strip in [without_count, without_marker] {
        cells = cells.iter().copied().map(strip).collect::<Option<_>>().unwrap_or(cells);
    }
    let are_rows_of_words = lines.len() == cells.len() && cells.iter().all(|cell| cell.split_whitespace().count() > 2);
    if cells.len() == 1 || are_rows_of_words {
        cells = cells.iter().flat_map(|cell| cell.split_whitespace()).collect();
    }
    cells.into_iter().map(Cow::Borrowed).collect()
}

/// The words of a table: one whose heading names them, or else whose rows all have a number in the same column.
fn word_column(lines: &[&str], must_be_named: bool) -> Option<Vec<String>> {
    let [first, second, ..] = lines else { return None };
    let separator =
        SEPARATORS.into_iter().find(|&separator| first.contains(separator) && second.contains(separator))?;
    let rows = without_total(lines).iter().map(|line| split_row(line, separator)).collect_vec();
    let (top, body) = rows.split_first().filter(|(_, body)| !body.is_empty())?;
    let is_numeric = |column: usize| body.iter().all(|row| row.get(column).is_some_and(|cell| is_number(cell)));
    let numeric = (0..top.len()).find(|&column| is_numeric(column));
    let has_heading = numeric.map_or_else(|| is_heading(top), |column| !is_number(&top[column]));
    let named = top.iter().position(|cell| is_among(&WORD_HEADINGS, cell)).filter(|_| has_heading);
    let first_of_text =
        || (0..top.len()).find(|&column| body[0].get(column).is_some_and(|cell| cell.contains(char::is_alphabetic)));
    let column = named.or_else(|| numeric.filter(|_| !must_be_named).and_then(|_| first_of_text()))?;
    Some(rows.into_iter().skip(has_heading.into()).filter_map(|row| row.into_iter().nth(column)).collect())
}

/// "word" could be the list's first word, so it has to stand out by a capital or by a second name.
fn is_lone_heading(first: &str, second: &str) -> bool {
    let (names, is_capital) =
        (first.split_whitespace().collect_vec(), |cell: &str| cell.starts_with(char::is_uppercase));
    is_heading(&names) && (names.len() > 1 || is_capital(first) && !is_capital(second))
}

fn is_heading(cells: &[impl AsRef<str>]) -> bool {
    let mut others = cells.iter().map(AsRef::as_ref).filter(|cell| !is_among(&OTHER_HEADINGS, cell));
    others.next().is_some_and(|cell| is_among(&WORD_HEADINGS, cell)) && others.next().is_none()
}

fn is_among(names: &[&str], cell: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(cell))
}

fn is_filled(character: char) -> bool {
    !character.is_whitespace() && !SEPARATORS.contains(&character)
}

fn is_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit()) && text.replace(',', ".").parse::<f64>().is_ok()
}

fn unwrapped(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || "\"“”[]".contains(c));
    cell.strip_prefix('\'').and_then(|inner| inner.strip_suffix('\'')).unwrap_or(cell)
}

fn without_count(cell: &str) -> Option<&str> {
    cell.rsplit_once(char::is_whitespace).filter(|(_, count)| is_number(count)).map(|(word, _)| word)
}

#[cfg(test)]
mod tests {
    use super::parse_word_list;

    #[test]
    fn every_layout_gives_the_same_words() {
        let layouts = [
            "sea\ncafé\nnan\n",
            "# my list\r\n\r\nsea \r\ncafe\u{301}\r\nnan\r\nsea",
            "sea, café, nan",
            "sea café nan",
            "sea café nan\nnan sea café",
            r#"["sea", "caf\u00e9", "nan"]"#,
            "['sea', 'café', 'nan']",
            "sea\t120\ncafé\t80\nnan\t1",
            "sea 120\ncafé 80\nnan 1",
            "word count\nsea 120\ncafé 80\nnan 1",
            "    120 sea\n     80 café\n      1 nan",
            "1. sea\n2. café\n3. nan",
            "- sea\n- café\n- nan",
            "Word\nsea\ncafé\nnan",
            "pos,word\nnoun,sea\nnoun,\"café\"\nverb,nan",
            ",name,share\n0,sea,1e-3\n1,café,0.5\n2,nan,7",
            "sea;noun;0,5\ncafé;noun;0,25\nnan;verb;1",
            "My words;\nword;count\nsea;3\ncafé;2\nnan;1\nTotal;6",
            "| sea | 3 |\n| café | 2 |\n| nan | 1 |",
            "word,definition\nsea,salt water\ncafé,a bar\nnan,bread",
            "3\nsea/MS\ncafé/S\nnan",
        ];
        for layout in layouts {
            assert_eq!(parse_word_list(layout), ["sea", "café", "nan"], "{layout:?}");
        }
    }

    #[test]
    fn phrases_stay_whole_and_a_grid_is_no_table() {
        assert_eq!(parse_word_list("ice cream\nWindows 95\n"), ["ice cream", "Windows 95"]);
        assert_eq!(parse_word_list("word\nletter"), ["word", "letter"]);
        assert_eq!(parse_word_list("word, sea\nlake, boat"), ["word", "sea", "lake", "boat"]);
    }
}
