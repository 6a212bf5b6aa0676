//! Tables that name their columns. The names settle what the values alone cannot.

use foldhash::HashSet;
use hotter_lexicon::{SEPARATORS, split_row, without_total};
use itertools::Itertools;

use super::Rereading;
use super::rows::Row;
use super::tokens::{Form, Kind, Number, bare, tokenise};
use crate::{Game, Place};

/// How far down to look for a heading, past a title, a banner and statistics.
const HEADING_LINES: usize = 40;
const WORD: [&str; 10] =
    ["lemma", "word", "words", "mot", "palavra", "palabra", "neighbor", "neighbour", "guess", "guesses"];
const SCORE: [&str; 6] = ["score", "similarity", "cosine", "temperature", "température", "°c"];
const RANK: [&str; 10] =
    ["rank", "rang", "distance", "proximity", "closeness", "away", "percentile", "getting close?", "‰", "position"];
const TURN: [&str; 10] = ["#", "n", "no", "n°", "number", "turn", "attempt", "guess number", "guess #", "guess"];

/// The rows that fit a heading, and the lines that they and the heading take up.
#[derive(Default)]
pub struct Headed {
    pub rows: Vec<Row>,
    pub lines: HashSet<usize>,
    pub rereading: Option<Rereading>,
}

/// A field of a row.
pub enum Cell<'a> {
    Text(&'a str),
    Number(Number),
}

/// Where each thing is in a row.
#[derive(Default)]
pub struct Columns {
    pub turn: Option<usize>,
    pub word: usize,
    /// The score, or the rank in a game of ranks.
    pub value: usize,
    pub rank: Option<usize>,
    pub is_distance: bool,
    pub is_per_mille: bool,
}

pub fn rows(text: &str, game: Game) -> Headed {
    let lines = text.trim_end().split('\n').collect_vec();
    let heading = (0..lines.len().min(HEADING_LINES)).cartesian_product(SEPARATORS).find_map(|(at, separator)| {
        let names = split_row(lines[at], separator);
        Some((at, separator, names.len(), Columns::named(&names, game)?))
    });
    let body = without_total(&lines);
    let mut headed = Headed { lines: (body.len() + 1..=lines.len()).collect(), ..Headed::default() };
    let Some((top, separator, width, columns)) = heading else { return headed };
    headed.lines.insert(top + 1);
    for (line, content) in (1..).zip(body).skip(top + 1).filter(|(_, content)| !content.starts_with("# ")) {
        // A row with more cells than names has a decimal comma for a separator, and is left to free text.
        let cells = split_row(content, separator);
        let row = columns.row(&cells.iter().map(|cell| Cell::Text(cell)).collect_vec(), game);
        if let Some(row) = row.filter(|row| cells.len() <= width && (row.value.is_some() || row.place.is_some())) {
            headed.rows.push(Row { line: Some(line), ..row });
            headed.lines.insert(line);
        }
    }
    Headed { rereading: columns.rereading(), ..headed }
}

impl Columns {
    pub fn named(names: &[impl AsRef<str>], game: Game) -> Option<Self> {
        let names = names.iter().map(|name| name.as_ref().to_lowercase().replace('_', " ")).collect_vec();
        let find = |known: &[&str]| known.iter().find_map(|known| names.iter().position(|name| name == known));
        let word = find(&WORD)?;
        let turn = find(&TURN).filter(|&turn| turn != word);
        let (value, rank) = match game.rules().scale {
            // Under a name that we do not know, the column after the score may still hold ranks.
            Some(_) => {
                find(&SCORE).map(|score| (score, find(&RANK).or(Some(score + 1).filter(|&at| Some(at) != turn))))?
            }
            None => (find(&RANK).or(find(&SCORE))?, None),
        };
        let is_distance = game == Game::Contexto && names[value] == "distance";
        Some(Self { turn, word, value, rank, is_distance, is_per_mille: find(&["percentile"]).is_some() })
    }

    pub fn rereading(&self) -> Option<Rereading> {
        self.is_distance.then_some(Rereading::Distances)
    }

    /// `None` if it has no word.
    pub fn row(&self, cells: &[Cell], game: Game) -> Option<Row> {
        let Cell::Text(text) = cells.get(self.word)? else { return None };
        let word = bare(text.split(" (").next()?).split_whitespace().join(" ");
        let number = |at: usize| cells.get(at)?.kinds(game).first()?.number();
        let mut row = Row {
            word: Some(word).filter(|word| word.contains(char::is_alphabetic))?,
            turn: self.turn.and_then(number).map(|turn| turn.value as u32),
            value: number(self.value).filter(|value| value.form != Form::OutOfThousand),
            is_marked: text.ends_with(':'),
            ..Row::default()
        };
        row.value.iter_mut().filter(|_| self.is_distance).for_each(|distance| distance.value += 1.0);
        for (at, cell) in cells.iter().enumerate().filter(|&(at, _)| at != self.word) {
            for kind in cell.kinds(game) {
                let is_bare_number = kind.number().is_some_and(|number| number.form != Form::OutOfThousand);
                if Some(at) == self.rank || !is_bare_number {
                    row.take_place(&without_point(kind), game);
                }
            }
        }
        if let Some(Place::Number(place)) = row.place.filter(|_| self.is_per_mille && game == Game::Semantle) {
            row.place = Some(Place::OutOfThousand(place));
        }
        Some(row)
    }
}

/// A data frame writes a column of ranks that has gaps as 978.0.
fn without_point(kind: Kind) -> Kind {
    let whole = kind.number().filter(|number| number.form == Form::Decimal(1) && number.value.fract() == 0.0);
    whole.map_or(kind, |number| Kind::Number(Number { form: Form::Whole, ..number }))
}

impl Cell<'_> {
    fn kinds(&self, game: Game) -> Vec<Kind> {
        match *self {
            Self::Number(number) => vec![Kind::Number(number)],
            Self::Text(text) => {
                // A spreadsheet may show a negative number in brackets, or with its sign last.
                let sign = if text.starts_with('(') || text.ends_with('-') { -1.0 } else { 1.0 };
                let signed = |kind: Kind| match kind {
                    Kind::Number(number) => Kind::Number(Number { value: sign * number.value, ..number }),
                    other => other,
                };
                tokenise(text, game).into_iter().map(|token| signed(token.kind)).collect()
            }
        }
    }
}
