//! Turning clues, as the game showed them, into facts about cosines and ranks.

use hotter_lexicon::{Lexicon, is_plain_word, spellings};
use hotter_vectors::Row;
use itertools::Itertools;

use crate::game::{BANDS, Numbering};
use crate::{Clue, Game, Place, Solver};

/// A rank where the secret's nearest word is 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rank {
    Exact(u32),
    /// Inclusive, and open-ended at `u32::MAX`.
    Between(u32, u32),
}

/// A clue about a word that the model has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Evidence {
    /// Its place among the session's clues.
    pub clue: usize,
    pub row: Row,
    /// The word in another letter case, which the player may have meant.
    pub other_row: Option<Row>,
    /// A mistyped score may put this past 1.
    pub cosine: Option<f32>,
    pub rank: Option<Rank>,
}

impl Evidence {
    pub fn has_exact_rank(&self) -> bool {
        matches!(self.rank, Some(Rank::Exact(_)))
    }

    /// Puts the clues of one game in order: higher is nearer.
    pub fn heat(&self) -> f32 {
        self.cosine.unwrap_or(match self.rank {
            Some(Rank::Exact(rank)) => -(rank as f32),
            _ => f32::MIN,
        })
    }
}

/// All that a list of clues says.
#[derive(Default)]
pub(crate) struct Reading {
    pub evidence: Vec<Evidence>,
    /// Every row that has been tried or refused.
    pub tried: Vec<Row>,
    /// Clues about words that the model lacks.
    pub unknown: Vec<usize>,
    /// Clues that need a score and have none.
    pub unscored: Vec<usize>,
    /// The clue that names the secret.
    pub found: Option<usize>,
    /// Earlier clues that claim to.
    pub overruled: Vec<usize>,
    pub horizon: Option<u32>,
}

pub(crate) fn read(solver: &Solver, clues: &[Clue]) -> Reading {
    let rules = solver.game().rules();
    let ranks = shown_ranks(solver.game(), clues);
    // A larger rank than the game is thought to show means that its horizon is further out.
    let furthest = ranks.iter().flatten().copied().max().unwrap_or(0);
    let horizon = solver
        .options
        .horizon
        .or(rules.horizon)
        .map(|horizon| if rules.scale.is_none() { horizon.max(furthest) } else { horizon });
    let capitalised = clues.iter().all(|clue| clue.word.starts_with(char::is_uppercase));

    let mut reading = Reading { horizon, ..Reading::default() };
    for (at, (clue, shown_rank)) in clues.iter().zip(ranks).enumerate() {
        let cosine = clue.score.zip(rules.scale).map(|(score, scale)| scale.cosine(score));
        let is_secret = cosine == Some(1.0) || cosine.is_none() && shown_rank == Some(0);
        if is_secret || clue.place == Some(Place::Found) {
            reading.overruled.extend(reading.found.replace(at));
        }
        let rows = solver.rows_for(&clue.word, capitalised);
        if clue.is_refused() {
            // Only this very spelling was refused, though "Paris" and "paris" are one word to a lower-case model.
            reading.tried.extend(spellings(&clue.word).iter().find_map(|word| solver.model().find(word)));
            continue;
        }
        // A word that may have been scored as its lemma has been tried in both forms.
        reading.tried.extend(&rows[..if rules.lemmas_only { rows.len() } else { rows.len().min(1) }]);
        let rank = match (shown_rank, clue.place) {
            (Some(rank), _) => Some(Rank::Exact(rank)).filter(|_| rank > 0),
            (_, Some(Place::Band(band))) => band_ranks(band.into()),
            // Beside a score, "cold" may only mean that the word is not in the game's dictionary.
            (_, Some(Place::Cold)) if cosine.is_none() => {
                Some(Rank::Between(horizon.unwrap_or(furthest.max(1000)).saturating_add(1), u32::MAX))
            }
            _ => None,
        };
        match rows[..] {
            _ if reading.found == Some(at) => {}
            [] => reading.unknown.push(at),
            _ if cosine.is_none() && (rank.is_none() || rules.scale.is_some()) => reading.unscored.push(at),
            [row, ..] => {
                reading.evidence.push(Evidence { clue: at, row, other_row: rows.get(1).copied(), cosine, rank })
            }
        }
    }
    reading
}

/// How warm each clue feels, with 1 for the secret. It needs no model.
pub(crate) fn warmths(game: Game, clues: &[Clue]) -> Vec<f32> {
    let warmth = |(clue, rank): (&Clue, Option<u32>)| match (clue.score.zip(game.rules().scale), rank, clue.place) {
        (.., Some(Place::Found)) => 1.0,
        (.., Some(Place::Refused)) => f32::MIN,
        (Some((score, scale)), ..) => (scale.cosine(score) * 1.2).tanh() / 1.2_f32.tanh(),
        (_, Some(rank), _) => 1.0 - (rank as f32).ln_1p() / 11.0,
        _ => -1.0,
    };
    clues.iter().zip(shown_ranks(game, clues)).map(warmth).collect()
}

fn band_ranks(band: usize) -> Option<Rank> {
    let first = band.checked_sub(1).and_then(|hotter| BANDS.get(hotter)).map_or(1, |hotter| hotter.1);
    BANDS.get(band).map(|&(_, past)| Rank::Between(first, if past == u32::MAX { past } else { past - 1 }))
}

/// Semantle has counted both up and down, so the direction is read off the scores where they show it.
fn shown_ranks(game: Game, clues: &[Clue]) -> Vec<Option<u32>> {
    let number = |clue: &Clue| match clue.place {
        Some(Place::Number(number) | Place::OutOfThousand(number)) => Some(number),
        _ => None,
    };
    let pairs = clues.iter().filter_map(|clue| clue.score.zip(number(clue))).tuple_windows();
    let rising: f64 =
        pairs.filter(|(a, b)| a.0 != b.0).map(|(a, b)| (a.0 - b.0).signum() * f64::from(a.1.cmp(&b.1) as i8)).sum();
    let rank = |clue: &Clue| {
        let number = number(clue)?;
        let numbering = match clue.place {
            _ if game == Game::Semantle && rising != 0.0 => {
                if rising > 0.0 {
                    Numbering::PerMille
                } else {
                    Numbering::From(0)
                }
            }
            Some(Place::OutOfThousand(_)) => Numbering::PerMille,
            _ => game.rules().numbering,
        };
        match numbering {
            Numbering::From(secret) => number.checked_sub(secret),
            Numbering::PerMille => 1000_u32.checked_sub(number),
        }
    };
    clues.iter().map(rank).collect()
}

impl Solver {
    /// The rows that the game may have looked up for a typed word, likeliest first.
    ///
    /// When every guess is `capitalised`, that is the keyboard's doing and not the player's.
    pub(crate) fn rows_for(&self, typed: &str, capitalised: bool) -> Vec<Row> {
        let lemmas_only = self.game().rules().lemmas_only;
        let lower = typed.to_lowercase();
        // Most guesses are in the model just as they were typed, and other spellings take time to work out.
        let is_ready = lower == typed && typed.is_ascii() && is_plain_word(typed) && self.model().find(typed).is_some();
        let mut forms = if is_ready {
            vec![lower.clone()]
        } else {
            spellings(if capitalised || lemmas_only { &lower } else { typed })
        };
        if lower != typed {
            forms.insert(1, typed.replace(' ', "_"));
        }
        let mut rows = forms
            .iter()
            .filter_map(|form| self.model().find(form))
            .unique()
            .take(1 + usize::from(lower != typed))
            .collect_vec();

        // Contexto scores "cats" as "cat", but not "rose" as "rise", nor any word of its own list as another.
        let listed =
            self.options.words.is_some() && rows.first().is_some_and(|&row| self.field.place_of(row).is_some());
        if self.game() == Game::Contexto && self.field.is_english && !listed {
            let inflection = Lexicon::english().get(&lower).filter(|entry| entry.senses() == 0 || lower.ends_with('s'));
            let lemma = inflection.and_then(|entry| self.model().find(entry.lemma().word()));
            rows = lemma.into_iter().chain(rows).unique().take(2).collect();
        }
        rows
    }
}
