//! What all pasted text has in common, whichever game or list it is.

/// What may stand between the cells of a row. Cells can hold commas, so those come last.
pub const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
/// How far down to look for a table's heading.
pub const TITLE_LINES: usize = 8;

/// The text without a byte order mark, the code fence that a chat puts round it, or a `//` comment above JSON.
pub fn without_wrapping(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}');
    let fenced = text.trim().strip_prefix("```").and_then(|text| text.strip_suffix("```"));
    // The first line's break stays, so that lines keep their numbers.
    let first_break = text.find('\n').filter(|_| text.starts_with("// ")).unwrap_or(0);
    let Some(inside) = fenced else { return &text[first_break..] };
    let after_language = inside.trim_start_matches(|c: char| c.is_ascii_lowercase());
    if after_language.starts_with(['\r', '\n']) { after_language } else { inside }
}

/// A table's rows without the "Total" that a spreadsheet puts last, unless every row starts with a capital.
pub fn without_total<'a, 'b>(rows: &'a [&'b str]) -> &'a [&'b str] {
    let is_edge = |c: char| c == '"' || SEPARATORS.contains(&c);
    // A numbered row is a guess, whatever its word.
    let is_total =
        |row: &str| row.trim_start_matches(is_edge).strip_prefix("Total").is_some_and(|rest| rest.starts_with(is_edge));
    let is_capital = |row: &&str| row.chars().find(|c| c.is_alphabetic()).is_some_and(char::is_uppercase);
    match rows.split_last() {
        Some((last, rest)) if is_total(last) && !rest.iter().all(is_capital) => rest,
        _ => rows,
    }
}

/// The trimmed cells of one line of a table, which may be quoted as in CSV. `separator` must be ASCII.
pub fn split_row(line: &str, separator: char) -> Vec<String> {
    if !line.contains('"') {
        return line.split(separator).map(|cell| cell.trim().to_owned()).collect();
    }
    // People put a space before a quote, where CSV allows none.
    let line = line.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator as u8)
        .from_reader(line.trim_start_matches(' ').as_bytes());
    let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| cell.trim().to_owned()).collect()
}

/// A line of a list without its bullet, number or leading count, if it has one.
pub fn without_marker(line: &str) -> Option<&str> {
    let (marker, rest) = line.split_once(char::is_whitespace)?;
    let is_marker = marker.trim_end_matches(['.', ')']).parse::<u64>().is_ok() || ["-", "*", "•"].contains(&marker);
    is_marker.then(|| rest.trim())
}
