//! Cutting a paste into words and numbers, whatever separates them.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    /// From 1.
    pub line: usize,
    /// Tokens share a cell when only spaces lie between them.
    pub cell: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Text(String),
    Number(Number),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    pub form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Whole,
    Decimal,
    /// `#12`
    Hashed,
    /// `12/1000`
    OutOfThousand,
}

impl Token {
    pub fn text(&self) -> Option<&str> {
        if let Kind::Text(text) = &self.kind { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<Number> {
        if let Kind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn has_form(&self, form: Form) -> bool {
        self.number().is_some_and(|number| number.form == form)
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.kind {
            Kind::Text(text) => formatter.write_str(text),
            Kind::Number(Number { value, form: Form::Decimal }) => write!(formatter, "{value:.2}"),
            Kind::Number(Number { value, .. }) => write!(formatter, "{value}"),
        }
    }
}

/// In a game with `scores`, a comma or point in a number is decimal. Otherwise it may group thousands.
pub fn tokenise(text: &str, scores: bool) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut cell = 0;
    let invisible = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{fe0f}'];
    let text = if text.is_ascii() { text.to_owned() } else { text.nfkc().collect() };
    let text = text.replace("\r\n", "\n").replace('−', "-").replace(invisible, "");
    for (line, content) in (1..).zip(text.split(['\n', '\r'])) {
        for content in cells(content, scores) {
            cell += 1;
            let pieces = pieces(content, scores);
            tokens.extend(pieces.into_iter().map(|kind| Token { kind, line, cell }));
        }
    }
    if scores { tokens } else { split_run_together(tokens) }
}

fn cells(line: &str, scores: bool) -> impl Iterator<Item = &str> {
    let mut cuts = vec![];
    for (at, mark) in line.match_indices(['\t', ';', '|', ':', '=', '"', '(', ')', ',']) {
        if mark != "," || !is_inside_number(&line[..at], &line[at + 1..], scores) {
            cuts.push((at, at + mark.len()));
        }
    }
    cuts.push((line.len(), line.len()));
    cuts.into_iter().scan(0, |start, (end, next)| Some(&line[std::mem::replace(start, next)..end]))
}

fn is_inside_number(before: &str, after: &str, scores: bool) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let (ahead, rest) = (before.trim_end_matches(is_digit), after.trim_start_matches(is_digit));
    let digits_after = after.len() - rest.len();
    let follows_fraction = ahead.strip_suffix(['.', ',']).is_some_and(|whole| whole.ends_with(is_digit));
    let is_whole_part = ahead.len() < before.len() && !follows_fraction && !rest.starts_with(['.', '/']);
    // In "word,21,536" the last three digits are a rank, but no score of zero has one, and "word 21,536" is no CSV.
    let is_score_alone = &before[ahead.len()..] == "0" || !ahead.contains(',');
    is_whole_part
        && if scores {
            digits_after > 0 && (digits_after != 3 || is_score_alone)
        } else {
            (1..=3).contains(&digits_after)
        }
}

fn pieces(cell: &str, scores: bool) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for piece in cell.split_whitespace() {
        let is_group = !scores && piece.len() == 3 && piece.bytes().all(|byte| byte.is_ascii_digit());
        match (kinds.last_mut(), number(piece, scores)) {
            // "15 621"
            (Some(Kind::Number(last)), Some(group)) if is_group && last.form == Form::Whole && last.value < 1000.0 => {
                last.value = 1000.0 * last.value + group.value;
            }
            (_, Some(number)) => kinds.push(Kind::Number(number)),
            (_, None) => kinds.extend(word(piece, scores)),
        }
    }
    kinds
}

fn number(piece: &str, scores: bool) -> Option<Number> {
    let piece = piece.trim_matches('\'').trim_end_matches(['.', '%', '‰', '°', 'C', '!']).replace('–', "-");
    let (digits, form) = match (piece.strip_prefix('#'), piece.strip_suffix("/1000")) {
        (Some(digits), _) => (digits, Form::Hashed),
        (_, Some(digits)) => (digits, Form::OutOfThousand),
        _ => (piece.as_str(), Form::Whole),
    };
    // "5e-05" is how Python writes a small score, but "1e3" is more likely a word.
    let has_exponent = digits.contains(['e', 'E']) && digits.contains(['.', '-']);
    if !digits.chars().all(|c| c.is_ascii_digit() || "+-.,'".contains(c) || has_exponent && "eE".contains(c)) {
        return None;
    }
    let grouped = digits.rsplit_once(['.', ',', '\'']).is_some_and(|(_, last)| last.len() == 3 && !has_exponent);
    let digits = if grouped && (!scores || form != Form::Whole) {
        digits.replace(['.', ',', '\''], "")
    } else {
        digits.replace(',', ".")
    };
    let value = digits.parse().ok().filter(|value: &f64| value.is_finite())?;
    let is_decimal = form == Form::Whole && (digits.contains('.') || has_exponent) && (scores || value.fract() != 0.0);
    Some(Number { value, form: if is_decimal { Form::Decimal } else { form } })
}

/// A piece without its punctuation and icons, split in two if a score is stuck to its end.
fn word(piece: &str, scores: bool) -> Vec<Kind> {
    if piece == "--" || piece.chars().all(|c| c == '🔥') {
        return vec![Kind::Text(piece.into())];
    }
    let is_mark = |c: char| {
        c.is_ascii_punctuation() || matches!(c, '\u{a1}'..='\u{bf}' | '\u{2010}'..='\u{2bff}' | '\u{1f000}'..)
    };
    let text = piece.trim_matches(is_mark);
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit() || "-.,".contains(c));
    match number(&text[stem.len()..], scores) {
        // "#812GUESSES", from counters that were copied with nothing between them.
        _ if piece.starts_with('#')
            && text.starts_with(|c: char| c.is_ascii_digit())
            && text.ends_with(char::is_alphabetic) =>
        {
            let (count, name) = piece.split_at(piece.find(char::is_alphabetic).unwrap_or(0));
            number(count, scores).map(Kind::Number).into_iter().chain([Kind::Text(name.into())]).collect()
        }
        Some(score)
            if score.form == Form::Decimal
                && stem.ends_with(char::is_alphabetic)
                && !text[stem.len()..].starts_with('.') =>
        {
            vec![Kind::Text(stem.into()), Kind::Number(score)]
        }
        Some(number) if stem.is_empty() => vec![Kind::Number(number)],
        _ if text.contains(char::is_alphanumeric) => vec![Kind::Text(text.into())],
        _ => Vec::new(),
    }
}

/// Splits "area585outflow329", but not the "mp3" of "mp3 585".
fn split_run_together(tokens: Vec<Token>) -> Vec<Token> {
    let mut split = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let has_own_rank = tokens.get(at + 1).is_some_and(|next| next.number().is_some());
        match token.text().filter(|text| !has_own_rank && text.ends_with(|c: char| c.is_ascii_digit())) {
            Some(text) if text.chars().all(char::is_alphanumeric) => {
                let letters: Vec<char> = text.chars().collect();
                let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
                split.extend(runs.flat_map(|run| word(&run, false)).map(|kind| Token { kind, ..*token }));
            }
            _ => split.push(token.clone()),
        }
    }
    split
}
