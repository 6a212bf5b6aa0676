//! Cutting a paste into words and numbers, whatever separates them.

use std::fmt;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::game::BANDS;
use crate::{Game, Place};

const SEPARATORS: [char; 9] = ['\t', ';', '|', ':', '=', '"', '(', ')', ','];
const INVISIBLE: [char; 6] = ['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{fe0f}'];
const COLD: [&str; 5] = ["cold", "far", "tepid", "--", "froid"];
const REFUSED: [&str; 4] = ["unknown", "refused", "rejected", "not found"];

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    /// From 1.
    pub line: usize,
    /// Tokens share a cell when only spaces lie between them.
    pub cell: usize,
    pub is_before_colon: bool,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// Text, which is a guess or a label by where it stands.
    Word(String),
    /// Text that can only be a label.
    Label(Place),
    Number(Number),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    pub value: f64,
    pub form: Form,
    /// Whether nothing but a hyphen parts it from its word, as in `bay-48.60`.
    pub is_hyphenated: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Whole,
    /// With so many decimals.
    Decimal(u8),
    /// `#12`
    Hashed,
    /// `12/1000`
    OutOfThousand,
}

impl Kind {
    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }

    pub fn number(&self) -> Option<Number> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is_decimal(&self) -> bool {
        matches!(self, Self::Number(Number { form: Form::Decimal(_), .. }))
    }

    pub fn label(&self, game: Game) -> Option<Place> {
        if let Self::Label(place) = self { Some(*place) } else { label(self.word()?, game) }
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.kind {
            Kind::Word(word) => formatter.write_str(word),
            Kind::Label(place) => place.fmt(formatter),
            Kind::Number(Number { value, form: Form::Decimal(decimals), .. }) => {
                write!(formatter, "{value:.*}", usize::from(*decimals))
            }
            Kind::Number(number) => number.value.fmt(formatter),
        }
    }
}

pub fn normalised(text: &str) -> String {
    let text = if text.is_ascii() { text.to_owned() } else { text.nfkc().collect() };
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['−', '–'], "-")
        .replace('—', " ")
        .replace(INVISIBLE, "")
        .replace(" / 1000", "/1000")
}

pub fn tokenise(text: &str, game: Game) -> Vec<Token> {
    let (mut tokens, mut cell) = (Vec::new(), 0);
    for (line, content) in (1..).zip(text.split('\n')).filter(|(_, content)| !is_comment_or_tally(content)) {
        for (content, opener, closer) in cells(content, game) {
            cell += 1;
            let kinds = match label(content.trim(), game) {
                Some(place) if opener == '(' => vec![Kind::Label(place)],
                None if (opener, closer) == ('(', ')') && content.contains(char::is_alphabetic) => Vec::new(),
                _ => kinds_in(content, game),
            };
            tokens.extend(kinds.into_iter().map(|kind| Token { kind, line, cell, is_before_colon: closer == ':' }));
        }
    }
    tokens
}

fn label(text: &str, game: Game) -> Option<Place> {
    let is = |label: &str| label.eq_ignore_ascii_case(text);
    match BANDS.iter().position(|band| game == Game::Pimantle && is(band.0)) {
        Some(band) => Some(Place::Band(band as u8)),
        // Korean Semantle's "1000위 이상" is not a rank.
        None if COLD.into_iter().any(is) || text.starts_with("1000위") => Some(Place::Cold),
        None => REFUSED.into_iter().any(is).then_some(Place::Refused),
    }
}

/// `# a comment`, or a shared result's `🟩🟩 3`, which a chat may spell `:green_square: 3`.
fn is_comment_or_tally(line: &str) -> bool {
    let line = line.trim_start();
    let after_codes = line.strip_prefix(':').and_then(|codes| codes.rsplit_once(':')).map(|(_, count)| count);
    let after_icons = after_codes.or_else(|| line.strip_prefix(|c| c >= '\u{2600}' && is_mark(c)));
    after_icons.is_some_and(|rest| rest.contains(char::is_numeric) && !rest.contains(char::is_alphabetic))
        || line.strip_prefix("# ").is_some_and(|rest| rest.starts_with(char::is_alphabetic))
}

/// Each cell of a line, with the separators before and after it.
fn cells(line: &str, game: Game) -> impl Iterator<Item = (&str, char, char)> {
    let cuts = line.char_indices().filter(move |&(at, mark)| {
        SEPARATORS.contains(&mark) && !(mark == ',' && is_inside_number(&line[..at], &line[at + 1..], game))
    });
    cuts.chain([(line.len(), '\n')]).scan((0, '\n'), |before, (end, closer)| {
        let (start, opener) = std::mem::replace(before, (end + 1, closer));
        Some((&line[start..end], opener, closer))
    })
}

/// In a game of scores such a comma is decimal, and otherwise it groups thousands.
fn is_inside_number(before: &str, after: &str, game: Game) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let (ahead, rest) = (before.trim_end_matches(is_digit), after.trim_start_matches(is_digit));
    let follows_fraction = ahead.strip_suffix(['.', ',']).is_some_and(|whole| whole.ends_with(is_digit));
    let goes_on = rest.strip_prefix(['.', '/']).is_some_and(|rest| rest.starts_with(is_digit));
    let is_whole_part = ahead.len() < before.len() && !follows_fraction && !goes_on;
    is_whole_part
        && match (after.len() - rest.len(), game.rules().scale) {
            (0, _) | (4.., None) => false,
            // In "word,21,536" the last three digits are a rank, but no score of zero has one.
            (3, Some(_)) => &before[ahead.len()..] == "0" || !ahead.trim_end_matches('-').ends_with(','),
            _ => true,
        }
}

fn kinds_in(cell: &str, game: Game) -> Vec<Kind> {
    let (mut kinds, ranks) = (Vec::new(), game.rules().scale.is_none());
    let mut pieces = cell.split_whitespace().peekable();
    while let Some(piece) = pieces.next() {
        let has_own_number = pieces.peek().is_some_and(|next| number(next, game).is_some());
        match (kinds.last_mut(), number(piece, game)) {
            // "15 621"
            (Some(Kind::Number(last)), Some(group)) if ranks && piece.len() == 3 && last.form == Form::Whole => {
                last.value = 1000.0 * last.value + group.value;
            }
            (_, Some(number)) => kinds.push(Kind::Number(number)),
            (Some(Kind::Number(_)), _) if piece == "away" && game == Game::Proximity && !has_own_number => {}
            (Some(Kind::Word(not)), _) if label(&format!("{not} {piece}"), game).is_some() => {
                *not = format!("{not} {piece}");
            }
            _ if !piece.contains(char::is_alphanumeric) => kinds.extend(label(piece, game).map(Kind::Label)),
            _ if has_own_number && !ranks => kinds.extend(word_and_score(piece, game)),
            _ if has_own_number => kinds.push(Kind::Word(bare(piece).into())),
            _ if ranks => kinds.extend(words_and_ranks(piece, game)),
            _ => kinds.extend(word_and_score(piece, game)),
        }
    }
    kinds
}

fn number(piece: &str, game: Game) -> Option<Number> {
    if let Some(size) = piece.strip_prefix("--").filter(|size| !size.starts_with('-')) {
        return number(size, game).map(|number| Number { is_hyphenated: true, ..number });
    }
    let piece = piece.trim_start_matches(|c| is_mark(c) && !"#+-.".contains(c));
    let piece = piece.trim_end_matches(|c| is_mark(c) || c == 'C');
    let piece = ["st", "nd", "rd", "th"].iter().find_map(|ordinal| piece.strip_suffix(ordinal)).unwrap_or(piece);
    let (digits, form) = match (piece.strip_prefix('#'), piece.strip_suffix("/1000")) {
        (Some(digits), _) => (digits, Some(Form::Hashed)),
        (_, Some(digits)) => (digits, Some(Form::OutOfThousand)),
        _ => (piece, None),
    };
    let is_rank = form.is_some() || game.rules().scale.is_none();
    let is_grouped = is_rank && digits.rsplit_once(['.', ',', '\'']).is_some_and(|(_, last)| last.len() == 3);
    let digits = if is_grouped { digits.replace(['.', ',', '\''], "") } else { digits.replace(',', ".") };
    // "5e-05" is how Python writes a small score, but "1e3" is more likely a word.
    let (mantissa, exponent) = digits.split_once(['e', 'E']).unwrap_or((&digits, "0"));
    let is_numeric =
        mantissa.ends_with(|c: char| c.is_ascii_digit()) && (mantissa == digits || digits.contains(['.', '-']));
    let value = digits.parse().ok().filter(|value: &f64| is_numeric && value.is_finite())?;
    let written = mantissa.split_once('.').map_or(0, |(_, fraction)| fraction.len() as i64);
    let form = form.unwrap_or(match written - i64::from(exponent.parse::<i32>().ok()?) {
        decimals @ 1.. if !is_rank || value.fract() != 0.0 => Form::Decimal(decimals.min(20) as u8),
        _ => Form::Whole,
    });
    Some(Number { value, form, is_hyphenated: false })
}

/// "sea21.50" and "bay-48.60" are a word and its score.
fn word_and_score(piece: &str, game: Game) -> Vec<Kind> {
    let text = bare(piece);
    let (stem, tail) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit() || "-.,".contains(c)).len());
    let score = match tail.strip_prefix('-') {
        Some(rest) => number(rest, game).map(|score| Number { value: -score.value, is_hyphenated: true, ..score }),
        None => number(tail, game).filter(|_| !tail.starts_with('.')),
    };
    match score.map(Kind::Number).filter(|score| score.is_decimal() && stem.ends_with(char::is_alphabetic)) {
        Some(score) => vec![Kind::Word(stem.into()), score],
        None => vec![Kind::Word(text.into())],
    }
}

/// "area585outflow329" and "area-585" are words and ranks, but the lone letter of "1O34" is a misread digit.
fn words_and_ranks(piece: &str, game: Game) -> Vec<Kind> {
    let letters = piece.chars().collect_vec();
    let runs = letters.chunk_by(|a, b| a.is_alphabetic() == b.is_alphabetic()).map(String::from_iter).collect_vec();
    let kind = |run: &String| match number(run.trim_start_matches('-'), game) {
        None => (run.chars().filter(|c| c.is_alphabetic()).count() > 1).then(|| Kind::Word(run.clone())),
        rank => rank.map(Kind::Number),
    };
    runs.iter().map(kind).collect::<Option<_>>().unwrap_or_else(|| vec![Kind::Word(bare(piece).into())])
}

/// Without the punctuation and icons round it.
pub fn bare(text: &str) -> &str {
    text.trim_matches(|c: char| is_mark(c) || c.is_whitespace())
}

fn is_mark(c: char) -> bool {
    let is_symbol = matches!(c, '\u{a1}'..='\u{bf}' | '\u{200d}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}');
    c.is_ascii_punctuation() || is_symbol && !c.is_alphanumeric()
}
