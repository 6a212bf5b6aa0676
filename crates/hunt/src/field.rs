//! The words that could be the secret.

use std::sync::Arc;

use hotter_lexicon::{Entry, Lexicon, is_plain_word};
use hotter_pack::Pack;
use hotter_vectors::{Matrix, Model, Row};
use itertools::Itertools;
use rayon::prelude::*;

use crate::fitted::{self, Fitted};
use crate::frequency::{frequencies, of_frequency};
use crate::{Error, Game};

/// Words past this many, by prior, are looked at only when exact scores point to them.
const MAX_CANDIDATES: usize = 200_000;
/// We assume that a game ranks no more words than this. It also lets the neighbour table use 16-bit places.
pub(crate) const MAX_RANKED: usize = u16::MAX as usize;
/// The share of the prior that is spread evenly, so that no word is ruled out.
const EVEN_SHARE: f32 = 0.002;
/// The log prior of a word that the lexicon lacks, which is about that of its rarest ones.
const UNLISTED: f32 = -2.0;
/// The share of its prior that is left to a mere form of another word, for when the clues single it out.
const VARIANT_SHARE: f32 = 0.02;

/// A candidate's position in the [`Field`].
pub(crate) type Slot = usize;

/// Candidates, likeliest first.
pub(crate) struct Field {
    pub rows: Vec<Row>,
    /// Sums to 1.
    pub prior: Vec<f32>,
    /// The words that the game is assumed to rank.
    pub ranked: Vec<Slot>,
    /// The language's pack, unless the model's words are of another language.
    pub pack: Option<Arc<Pack>>,
    /// Whether the model has still more plain words.
    pub is_partial: bool,
    /// For each row of the model, one more than its slot, or zero.
    slots: Vec<u32>,
}

struct Entrant {
    row: Row,
    weight: f32,
    is_ranked: bool,
}

impl Field {
    /// With the game's own `words`, those are the field. Otherwise it is the model's lower-case words.
    pub fn new(
        pack: &Arc<Pack>,
        fitted: &Fitted,
        model: &Model,
        game: Game,
        words: Option<&[String]>,
    ) -> Result<Self, Error> {
        let (lexicon, is_builtin) = (pack.lexicon(), pack.owns(model));
        let mut rows: Vec<Row> = match words {
            Some(words) => words.iter().filter_map(|word| model.find_listed(word)).unique().collect(),
            None => lower_case_rows(model),
        };
        let is_partial = words.is_none() && rows.len() == MAX_CANDIDATES;
        let is_in_language = is_builtin || is_mostly_in(lexicon, model, &rows);
        if is_partial && is_in_language {
            let (last, entries) = (rows[rows.len() - 1], lexicon.entries().collect_vec());
            rows.par_extend(entries.par_iter().filter_map(|entry| model.find(entry.word()).filter(|&row| row > last)));
        }
        if rows.is_empty() {
            return Err(if words.is_some() { Error::NoListedWords } else { Error::NoPlainWords });
        }

        let (prior, frequency) = (fitted.prior(game), frequencies(model, &rows));
        let tastes = fitted.tuning(game, model).filter(|tuning| !tuning.taste.is_empty());
        let tastes = tastes.map(|tuning| model.cosines(&Matrix::from_rows(model.dims(), [&tuning.taste]), &rows));
        let enter = |(at, &row): (usize, &Row)| {
            let entry = is_in_language.then(|| lexicon.get_near(model.word(row), row as usize)).flatten();
            let log_prior = match (entry, prior) {
                _ if !is_in_language || model.counts().is_some() => of_frequency(frequency(row)),
                (Some(entry), Some(prior)) => fitted::log_prior(prior, entry),
                (None, Some(_)) => UNLISTED,
                (entry, None) => of_frequency(entry.map_or(0.0, Entry::zipf)),
            };
            let taste = tastes.as_ref().map_or(0.0, |tastes| tastes.values()[at]);
            let is_ranked = words.is_some() || !game.rules().lemmas_only || entry.is_none_or(Entry::is_lemma);
            let is_twin = is_builtin && entry.is_some_and(|entry| entry.canonical().index() != entry.index());
            let weight = (log_prior + taste).exp() * if is_ranked && !is_twin { 1.0 } else { VARIANT_SHARE };
            // Contexto refuses these even as guesses.
            let is_refused = game == Game::Contexto && words.is_none() && entry.is_some_and(Entry::is_function_word);
            (!is_refused).then_some(Entrant { row, weight, is_ranked })
        };
        let mut entrants: Vec<_> = rows.par_iter().enumerate().filter_map(enter).collect();
        if entrants.is_empty() {
            return Err(Error::NoPlainWords);
        }
        // Positive floats order as their bits do, and integers sort faster.
        entrants
            .par_sort_unstable_by_key(|entrant| u64::from(!entrant.weight.to_bits()) << 32 | u64::from(entrant.row));
        entrants.truncate(MAX_CANDIDATES);

        let total = entrants.iter().map(|entrant| f64::from(entrant.weight)).sum::<f64>() as f32;
        let mut slots = vec![0; model.len()];
        entrants.iter().zip(1..).for_each(|(entrant, slot)| slots[entrant.row as usize] = slot);
        let even = EVEN_SHARE / entrants.len() as f32;
        Ok(Self {
            rows: entrants.iter().map(|entrant| entrant.row).collect(),
            prior: entrants.iter().map(|entrant| (1.0 - EVEN_SHARE) * entrant.weight / total + even).collect(),
            ranked: entrants.iter().take(MAX_RANKED).positions(|entrant| entrant.is_ranked).collect(),
            slots,
            pack: is_in_language.then(|| pack.clone()),
            is_partial,
        })
    }

    /// What the lexicon knows of any word of the model.
    pub fn entry(&self, model: &Model, row: Row) -> Option<Entry<'_>> {
        self.pack.as_ref()?.lexicon().get_near(model.word(row), row as usize)
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The candidates in the order of their rows, in which a scan is several times as quick.
    pub fn in_row_order(&self) -> Vec<Slot> {
        self.slots.iter().filter_map(|&slot| (slot as Slot).checked_sub(1)).collect()
    }

    pub fn slot_of(&self, row: Row) -> Option<Slot> {
        (self.slots[row as usize] as Slot).checked_sub(1)
    }

    pub fn rows_of(&self, candidates: impl IntoIterator<Item = Slot>) -> Vec<Row> {
        candidates.into_iter().map(|candidate| self.rows[candidate]).collect()
    }

    /// Whether a token is fit to suggest.
    pub fn is_presentable(&self, word: &str) -> bool {
        word.len() > 1
            && !word.contains(|c: char| c.is_control())
            && !self.pack.as_ref().is_some_and(|pack| pack.lexicon().is_offensive(word))
    }
}

fn lower_case_rows(model: &Model) -> Vec<Row> {
    let all = (0..model.len() as Row).into_par_iter().with_min_len(4096);
    let mut rows: Vec<_> = all.filter(|&row| is_lower_case(model.word(row))).collect();
    rows.truncate(MAX_CANDIDATES);
    rows
}

/// Games rank single letters too, though we never suggest one.
fn is_lower_case(token: &str) -> bool {
    is_plain_word(token) || matches!(token.as_bytes(), [b'a'..=b'z'])
}

/// Looks both at the first words and all through, since the order may be by frequency or by spelling.
fn is_mostly_in(lexicon: &Lexicon, model: &Model, rows: &[Row]) -> bool {
    const SAMPLE: usize = 1000;
    const SHARE_OF_FIRST: f32 = 0.7;
    const SHARE_OF_ALL: f32 = 0.4;
    let listed_share = |step: usize| {
        let sample = rows.iter().step_by(step.max(1)).take(SAMPLE);
        let size = sample.len() as f32;
        sample.filter(|&&row| lexicon.get(model.word(row)).is_some()).count() as f32 / size
    };
    listed_share(1) > SHARE_OF_FIRST || listed_share(rows.len() / SAMPLE) > SHARE_OF_ALL
}
