//! Turning clues, as the game showed them, into facts about cosines and ranks.

use hotter_vectors::Row;
use itertools::Itertools;

use crate::belief::Score;
use crate::game::{BANDS, Numbering};
use crate::{Clue, Game, Place, Scale, Solver};

/// The horizon that "cold" implies in a game that is not known to have one.
const USUAL_HORIZON: u32 = 1000;

/// A rank where the secret's nearest word is 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Rank {
    Exact(u32),
    /// Inclusive, and open-ended at `u32::MAX`.
    Between(u32, u32),
}

/// A clue about a word that the model has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Observation {
    /// Its place among the session's clues.
    pub clue: usize,
    pub row: Row,
    /// For a compound that the model lacks: its first part, while `row` is its last.
    pub modifier: Option<Row>,
    /// The word in another letter case, which the player may have meant.
    pub other_row: Option<Row>,
    /// Whether `row` only stands in for the word that the game scored.
    pub is_stand_in: bool,
    pub score: Option<Score>,
    pub rank: Option<Rank>,
    /// Puts the clues of one game in order: higher is nearer.
    pub heat: f32,
}

impl Observation {
    /// The heat of a guess that is only known to be past the horizon.
    pub const COLD: f32 = f32::MIN;

    pub fn has_exact_rank(&self) -> bool {
        matches!(self.rank, Some(Rank::Exact(_)))
    }
}

/// The player's nearest guess by the game's own word, whether or not the model has it.
#[derive(Clone, Copy)]
pub(crate) struct Hottest {
    pub clue: usize,
    pub rank: Option<Rank>,
    pub heat: f32,
}

/// All that a list of clues says. Its numbers are places among the session's clues.
#[derive(Default)]
pub(crate) struct Evidence {
    pub observations: Vec<Observation>,
    pub hottest: Option<Hottest>,
    /// Every row that has been tried or refused.
    pub tried: Vec<Row>,
    /// Clues about words that the model lacks.
    pub unknown: Vec<usize>,
    /// Clues that lack the kind of value that the game is played by.
    pub unscored: Vec<usize>,
    /// The clue that names the secret.
    pub found: Option<usize>,
    /// Earlier clues that claim to.
    pub overruled: Vec<usize>,
    pub horizon: Option<u32>,
}

pub(crate) fn read(solver: &Solver, clues: &[Clue]) -> Evidence {
    let (game, rules) = (solver.game(), solver.game().rules());
    let ranks = shown_ranks(game, clues);
    // A larger rank than the game is thought to show means that its horizon is further out.
    let furthest = ranks.iter().flatten().copied().max().unwrap_or(0);
    let horizon = solver.horizon().map(|horizon| if rules.scale.is_none() { horizon.max(furthest) } else { horizon });
    let past_horizon = Rank::Between(horizon.unwrap_or(furthest.max(USUAL_HORIZON)).saturating_add(1), u32::MAX);
    let capitalised = clues.iter().all(|clue| clue.word.starts_with(char::is_uppercase));
    // Places in an order cannot be compared with scores or ranks, so the commoner kind is the one used.
    let ordinals = clues.iter().filter(|clue| matches!(clue.place, Some(Place::Ordinal(_)))).count();
    let accepted = clues.iter().filter(|clue| !clue.is_refused()).count();
    let is_by_ordinals = solver.options.order_only && 2 * ordinals >= accepted;

    let mut evidence = Evidence { horizon, ..Evidence::default() };
    for (at, (clue, shown_rank)) in clues.iter().zip(ranks).enumerate() {
        if clue.is_refused() {
            // Only this very spelling was refused, though "Paris" and "paris" are one word to a lower-case model.
            let spellings = solver.pack().lexicon().spellings(&clue.word);
            evidence.tried.extend(spellings.iter().find_map(|word| solver.model().find(word)));
            continue;
        }
        let rows = solver.rows_for(&clue.word, capitalised);
        // A word that may have been scored as its lemma or its twin has been tried in both forms.
        evidence.tried.extend(rows.iter().take(if rules.lemmas_only || solver.is_builtin() { rows.len() } else { 1 }));
        let blur = rows.first().map_or(0.0, |&row| solver.model().row_error(row));
        let score = clue.cosine(game).map(|shown| Score::new(shown, blur));
        let has_winning_value = if score.is_some() { clue.score == Some(Scale::TOP) } else { shown_rank == Some(0) };
        if has_winning_value || clue.place == Some(Place::Found) {
            evidence.overruled.extend(evidence.found.replace(at));
            continue;
        }
        let rank = match (shown_rank, clue.place) {
            (Some(rank), _) => Some(Rank::Exact(rank)).filter(|_| rank > 0),
            (_, Some(Place::Band(band))) => band_ranks(band.into()),
            // Beside a score, "cold" may only mean that the word is not in the game's dictionary.
            (_, Some(Place::Cold)) if score.is_none() => Some(past_horizon),
            _ => None,
        };
        let heat = match (clue.place, rank) {
            (Some(Place::Ordinal(place)), _) if is_by_ordinals => Some(-(place as f32)),
            _ if is_by_ordinals => None,
            _ if rules.scale.is_some() => score.map(|score| score.cosine),
            (_, Some(Rank::Exact(rank))) => Some(-(rank as f32)),
            (_, rank) => rank.map(|_| Observation::COLD),
        };
        // An impossible score is a slip, and not the best so far.
        let credible = heat.filter(|&heat| heat < 1.0 && evidence.hottest.is_none_or(|best| heat > best.heat));
        evidence.hottest = credible.map(|heat| Hottest { clue: at, rank, heat }).or(evidence.hottest);
        let parts = if rows.is_empty() { solver.parts_of(&clue.word) } else { Vec::new() };
        match (rows.first().or(parts.last()), heat) {
            (None, _) => evidence.unknown.push(at),
            (_, None) => evidence.unscored.push(at),
            (Some(&row), Some(heat)) => evidence.observations.push(Observation {
                clue: at,
                row,
                modifier: parts.iter().rev().nth(1).copied(),
                other_row: rows.get(1).copied(),
                is_stand_in: solver.stands_in(row, &clue.word),
                score,
                rank,
                heat,
            }),
        }
    }
    evidence
}

/// How warm each clue feels, with 1 for the secret. It needs no model.
pub(crate) fn warmths(game: Game, clues: &[Clue]) -> Vec<f32> {
    /// Spreads the low cosines, where most guesses fall.
    const BEND: f32 = 1.2;
    const LOG_FURTHEST_RANK: f32 = 11.0;
    let warmth = |(clue, rank): (&Clue, Option<u32>)| match (clue.score.zip(game.rules().scale), rank, clue.place) {
        (.., Some(Place::Found)) => 1.0,
        (.., Some(Place::Refused)) => f32::MIN,
        (Some((score, scale)), ..) => (scale.cosine(score) * BEND).tanh() / BEND.tanh(),
        (_, Some(rank), _) => 1.0 - (rank as f32).ln_1p() / LOG_FURTHEST_RANK,
        (.., Some(Place::Ordinal(place))) => 1.0 - place as f32 / (clues.len() + 1) as f32,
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
