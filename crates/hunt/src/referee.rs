//! A game's side of the table, for practice and for measuring.

use std::sync::Arc;

use hotter_lexicon::{Entry, PartOfSpeech};
use hotter_vectors::{Progress, Row};
use itertools::Itertools;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use crate::game::Numbering;
use crate::paste::BANNER_RANKS;
use crate::{Clue, Error, Game, Landmark, MAX_CLUES, Place, Session, Solver};

/// Knows the secret, and answers guesses by a game's rules.
pub struct Referee {
    game: Arc<Solver>,
    secret: Row,
    /// The secret's cosine with every other ranked word, highest first.
    ranked: Vec<f32>,
}

impl Referee {
    /// `game` supplies the rules, the model and the word list. Its strategy is not used.
    pub fn new(game: Arc<Solver>, secret: &str) -> Result<Self, Error> {
        let (model, field) = (game.model(), &game.field);
        let secret = field.rows[game.slot_for(secret).ok_or_else(|| Error::UnknownSecret(secret.into()))?];
        let others = field.rows_of(field.ranked.iter().copied()).into_iter().filter(|&row| row != secret).collect_vec();
        let mut ranked = model.cosines(&model.gather(&[secret]), &others).values().to_vec();
        ranked.sort_unstable_by(|a, b| b.total_cmp(a));
        Ok(Self { game, secret, ranked })
    }

    /// Up to `count` different secrets of the kind that the game favours, drawn by its prior.
    pub fn draw_secrets(game: &Solver, count: usize, seed: u64) -> Vec<String> {
        const LIKELY: usize = 4000;
        let word = |candidate: usize| game.model().word(game.field.rows[candidate]);
        let lexicon = game.pack().lexicon();
        let is_fit = |&slot: &usize| lexicon.get(word(slot)).is_none_or(could_be_chosen);
        let words = game.field.ranked.iter().copied().filter(|&slot| game.field.is_presentable(word(slot)));
        // The first to arrive, where each word's wait is exponential with its prior for a rate, is a draw by the prior.
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let wait = |slot: usize| (-libm::logf(1.0 - random.random::<f32>()) / game.field.prior[slot], slot);
        let waits = words.filter(is_fit).take(LIKELY.max(count)).map(wait);
        waits.k_smallest_by(count, |a, b| a.0.total_cmp(&b.0)).map(|(_, slot)| word(slot).to_owned()).collect()
    }

    /// The solver that supplies its rules and its model.
    pub fn rules(&self) -> &Arc<Solver> {
        &self.game
    }

    /// The secret, for when the player gives up.
    pub fn secret(&self) -> &str {
        self.game.model().word(self.secret)
    }

    /// The figures that Semantle shows before the first guess. Empty for a game that shows none.
    pub fn banner(&self) -> Vec<Landmark> {
        let scale = self.game.game().rules().scale.filter(|_| self.game.game() == Game::Semantle);
        let landmark = |rank: u32| Some(Landmark { rank, score: scale?.score(*self.ranked.get(rank as usize - 1)?) });
        BANNER_RANKS.into_iter().filter_map(landmark).collect()
    }

    /// What the game would show for a guess.
    pub fn judge(&self, guess: &str) -> Clue {
        let (game, rules) = (self.game.game(), self.game.game().rules());
        let is_accepted = |&row: &Row| self.game.options.words.is_none() || self.game.field.slot_of(row).is_some();
        let rows = self.game.rows_for(guess, false);
        let Some(row) =
            rows.iter().copied().find(|&row| row == self.secret).or_else(|| rows.into_iter().find(is_accepted))
        else {
            return Clue::placed(guess, Place::Refused);
        };
        let cosine = self.game.model().cosine(self.secret, row);
        let rank = 1 + self.ranked.partition_point(|&other| other > cosine) as u32;
        let place = match rules.numbering {
            Numbering::From(secret) if row == self.secret && rules.scale.is_none() => Place::Number(secret),
            _ if row == self.secret => Place::Found,
            _ if self.game.horizon().is_some_and(|horizon| rank > horizon) => match game {
                Game::Pimantle => Place::band_of(rank),
                _ => Place::Cold,
            },
            _ if game == Game::Semantle && rank < 1000 => Place::OutOfThousand(1000 - rank),
            Numbering::PerMille => 1000_u32.checked_sub(rank).map_or(Place::Cold, Place::Number),
            Numbering::From(secret) => Place::Number(secret + rank),
        };
        // A near twin of the secret must not round to the winning score.
        let cosine = |scale: crate::Scale| if row == self.secret { 1.0 } else { cosine.min(1.0 - scale.step()) };
        Clue { score: rules.scale.map(|scale| scale.score(cosine(scale))), ..Clue::placed(guess, place) }
    }
}

/// Games choose words that name a thing, an act or a quality, in their dictionary form.
fn could_be_chosen(entry: Entry) -> bool {
    let is_content = !entry.is_function_word() && entry.part_of_speech() != Some(PartOfSpeech::Adverb);
    is_content && entry.is_lemma() && !entry.is_name() && !entry.is_british() && entry.word().chars().count() > 2
}

/// One guess of a game that the solver played.
#[derive(Clone, Debug, Serialize)]
pub struct Round {
    /// The guess and the game's answer.
    pub clue: Clue,
    /// The chance that the solver gave it of winning.
    pub probability: f32,
    /// Where the secret stood among the solver's candidates when it guessed, from 1. `None` if it was not one.
    pub secret_rank: Option<usize>,
    /// How many words the solver thought were left.
    pub remaining: usize,
}

/// A whole game that the solver played.
#[derive(Clone, Debug, Serialize)]
pub struct Playout {
    /// The guesses that counted, the winning one included. Refused words are free and left out.
    pub rounds: Vec<Round>,
    /// Whether it found the secret.
    pub won: bool,
}

/// Has `solver` play against `referee` for at most `max_guesses`. The referee's model may be another.
///
/// Before playing games side by side, call [`Solver::prepare`].
pub fn play_out(solver: &Arc<Solver>, referee: &Referee, max_guesses: usize, progress: &dyn Progress) -> Playout {
    let mut session = Session::new(solver.clone());
    let secret = solver.slot_for(referee.secret());
    let mut playout = Playout { rounds: Vec::new(), won: false };
    while !playout.won
        && playout.rounds.len() < max_guesses
        && session.clues().len() < MAX_CLUES
        && !progress.is_cancelled()
    {
        let position = session.position(progress);
        let advice = position.advice(progress);
        let Some(guess) = &advice.guess else { break };
        let clue = referee.judge(guess);
        playout.won = clue.is_win(solver.game());
        if !clue.is_refused() {
            let secret_rank = secret.map(|secret| position.chance_of(secret).rank);
            playout.rounds.push(Round {
                clue: clue.clone(),
                probability: advice.probability,
                secret_rank,
                remaining: advice.remaining,
            });
        }
        session.add(clue).expect("the loop stays under the limit");
    }
    playout
}
