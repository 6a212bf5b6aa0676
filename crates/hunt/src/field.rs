//! The words that could be the secret.

use std::ops::Range;
use std::sync::Arc;

use hotter_lexicon::{Entry, Lexicon, is_plain_word};
use hotter_pack::Pack;
use hotter_vectors::{Model, Row, Scan};
use itertools::Itertools;
use rayon::prelude::*;

use crate::{Error, Game, prior};

/// Words past this many, by prior, are looked at only when exact scores point to them.
const MAX_CANDIDATES: usize = 200_000;
/// We assume that a game ranks no more words than this. It also lets the neighbour table use 16-bit places.
pub(crate) const MAX_RANKED: usize = u16::MAX as usize;
/// The share of the prior that is spread evenly, so that no word is ruled out.
const EVEN_SHARE: f32 = 0.002;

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
    /// Zipf frequencies, or zero where they are unknown.
    pub zipf: Vec<f32>,
    /// For each row of the model, one more than its candidate, or zero.
    places: Vec<u32>,
}

impl Field {
    /// With the game's own `words`, those are the field. Otherwise it is the model's lower-case words.
    pub fn new(pack: &Arc<Pack>, model: &Model, game: Game, words: Option<&[String]>) -> Result<Self, Error> {
        let mut rows: Vec<Row> = match words {
            Some(words) => words.iter().filter_map(|word| model.find_listed(word)).unique().collect(),
            None => lower_case_rows(model),
        };
        let is_partial = words.is_none() && rows.len() == MAX_CANDIDATES;
        let lexicon = pack.lexicon();
        let is_english = pack.owns(model) || is_mostly_in(lexicon, model, &rows);
        if is_partial && is_english {
            let last = rows[rows.len() - 1];
            rows.par_extend(
                lexicon
                    .entries()
                    .collect_vec()
                    .par_iter()
                    .filter_map(|entry| model.find(entry.word()).filter(|&row| row > last)),
            );
        }
        if rows.is_empty() {
            return Err(if words.is_some() { Error::NoListedWords } else { Error::NoPlainWords });
        }

        let entry = |row| is_english.then(|| lexicon.get_near(model.word(row), row as usize))?;
        let frequency = frequencies(model, &rows);
        let weigh = |&row: &Row| {
            let entry = entry(row);
            let log_prior = match entry {
                _ if is_english && model.counts().is_none() => {
                    entry.map_or(prior::UNLISTED, |entry| prior::of_english(entry, game))
                }
                _ => prior::of_frequency(frequency(row)),
            };
            let is_ranked = words.is_some() || !game.rules().lemmas_only || entry.is_none_or(Entry::is_lemma);
            // An inflection stays possible, for when the clues single it out.
            (log_prior.exp() * if is_ranked { 1.0 } else { 0.02 }, row, is_ranked, entry.map_or(0.0, Entry::zipf))
        };
        let mut weighed: Vec<_> = rows.par_iter().map(weigh).collect();
        weighed.par_sort_unstable_by_key(|&(weight, row, ..)| u64::from(!weight.to_bits()) << 32 | u64::from(row));
        weighed.truncate(MAX_CANDIDATES);

        let total: f64 = weighed.iter().map(|entry| f64::from(entry.0)).sum();
        let mut places = vec![0; model.len()];
        weighed.iter().zip(1..).for_each(|(entry, place)| places[entry.1 as usize] = place);
        let even = EVEN_SHARE / weighed.len() as f32;
        Ok(Self {
            rows: weighed.iter().map(|entry| entry.1).collect(),
            prior: weighed.iter().map(|entry| (1.0 - EVEN_SHARE) * entry.0 / total as f32 + even).collect(),
            ranked: weighed.iter().take(MAX_RANKED).positions(|entry| entry.2).collect(),
            zipf: weighed.iter().map(|entry| entry.3).collect(),
            places,
            pack: is_english.then(|| pack.clone()),
            is_partial,
        })
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// The candidates in runs that suit a scan.
    pub fn blocks(&self) -> impl IndexedParallelIterator<Item = Range<Slot>> + use<> {
        let end = self.len();
        (0..end).into_par_iter().step_by(Scan::BLOCK).map(move |start| start..end.min(start + Scan::BLOCK))
    }

    pub fn slot_of(&self, row: Row) -> Option<Slot> {
        (self.places[row as usize] as Slot).checked_sub(1)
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
    let listed_share = |step: usize| {
        let sample = rows.iter().step_by(step.max(1)).take(SAMPLE);
        let size = sample.len() as f32;
        sample.filter(|&&row| lexicon.get(model.word(row)).is_some()).count() as f32 / size
    };
    listed_share(1) > 0.7 || listed_share(rows.len() / SAMPLE) > 0.4
}

/// Each row's Zipf frequency: from its count if there is one, or else from its place in the file.
fn frequencies<'a>(model: &'a Model, rows: &[Row]) -> impl Fn(Row) -> f32 + 'a {
    let total = model.counts().map(|counts| counts.iter().map(|&count| count as f64).sum::<f64>());
    // Far apart, because lists by frequency put their ties in alphabetical order.
    let samples = rows.iter().step_by(rows.len().div_ceil(100)).map(|&row| model.word(row));
    let is_unordered = samples.tuple_windows().filter(|(a, b)| a < b).count() > 85 || rows.len() < 1000;
    move |row| match model.counts().zip(total) {
        Some((counts, total)) => (9.0 + (counts[row as usize].max(1) as f64 / total).log10()) as f32,
        None if is_unordered => 4.5,
        None => prior::zipf_at(row as usize),
    }
}
