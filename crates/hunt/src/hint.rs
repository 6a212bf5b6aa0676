//! Nudges, from the mildest to the answer. No rung gives away a later one.

use hotter_vectors::Progress;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::position::{Bearings, Stone};
use crate::{Advice, Clue, Session};

/// Below this chance for the likeliest word, a hint that leans on it says so.
const SURE: f32 = 0.6;

/// One step of the ladder of hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rung {
    /// How close the player is, and how many words remain.
    Warmth,
    /// Which of their guesses point the right way.
    Direction,
    /// A word about halfway nearer.
    Stepping,
    /// The first letter and the length.
    Shape,
    /// The likeliest secret.
    Answer,
}

impl Rung {
    /// From the mildest up.
    pub const LADDER: [Self; 5] = [Self::Warmth, Self::Direction, Self::Stepping, Self::Shape, Self::Answer];
}

/// A nudge.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hint {
    /// Its step on the ladder.
    pub rung: Rung,
    /// What to tell the player.
    pub text: String,
    /// Whether the solver itself is unsure. The text says so too.
    pub unsure: bool,
}

impl Session {
    /// The first `rungs` hints of the ladder.
    pub fn hints(&mut self, rungs: usize, progress: &dyn Progress) -> Vec<Hint> {
        let position = self.position(progress);
        let coach = Coach {
            clues: position.clues(),
            advice: position.advice(progress),
            bearings: position.bearings(None, progress),
        };
        Rung::LADDER.into_iter().take(rungs).map(|rung| coach.hint(rung)).collect()
    }
}

struct Coach<'a> {
    clues: &'a [Clue],
    advice: &'a Advice,
    bearings: Bearings<'a>,
}

impl Coach<'_> {
    fn hint(&self, rung: Rung) -> Hint {
        let Some(best) = self.advice.candidates.first() else {
            let text =
                if self.advice.solved.is_some() { "You have found it already." } else { "No word fits these clues." };
            return Hint { rung, text: text.into(), unsure: false };
        };
        let unsure = best.probability < SURE;
        let text = match rung {
            Rung::Warmth => self.warmth(),
            Rung::Direction => self.direction(),
            Rung::Stepping => self.stepping_stone(),
            Rung::Shape => {
                let initial: String = best.word.chars().take(1).flat_map(char::to_uppercase).collect();
                format!("It starts with {initial} and has {} letters.", best.word.chars().count())
            }
            Rung::Answer => format!("The answer is {}\"{}\".", if unsure { "perhaps " } else { "" }, best.word),
        };
        let doubt = match rung {
            _ if !unsure => String::new(),
            Rung::Shape | Rung::Answer => {
                format!(" I am unsure: I give that {:.0}%.", (100.0 * best.probability).max(1.0))
            }
            _ => " I am not sure of the secret yet.".into(),
        };
        Hint { rung, text: text + &doubt, unsure }
    }

    fn warmth(&self) -> String {
        let left = match self.advice.remaining {
            ..=1 => "Your guesses already narrow it to one word.".to_owned(),
            many => format!("About {many} words are still in the running."),
        };
        let Some(best) = self.bearings.best_guess() else { return format!("Nothing is warm yet. {left}") };
        let (word, nearer) = (&self.clues[best.clue].word, best.nearer);
        let warmth = match nearer {
            ..=20 => "very close",
            21..=120 => "close",
            121..=1000 => "in the right region",
            _ => "still far off",
        };
        format!("Your best guess, \"{word}\", is {warmth}. {left}")
    }

    fn direction(&self) -> String {
        let named = self.bearings.pointers().into_iter().map(|clue| format!("\"{}\"", self.clues[clue].word));
        match &named.collect_vec()[..] {
            [] => "Make a guess or two first, about quite different things.".into(),
            [only] => format!("Of your guesses, {only} points the right way."),
            [others @ .., last] => format!("Think about what {} and {last} have in common.", others.join(", ")),
        }
    }

    fn stepping_stone(&self) -> String {
        match self.bearings.stepping_stone() {
            Some(Stone { word, chance: 0.5.. }) => format!("Try \"{word}\": it should be nearer than your best guess."),
            Some(Stone { word, .. }) => {
                format!("Little is nearer than your best guess, but \"{word}\" shows another side of it.")
            }
            None => "Any nearer word would give it away.".into(),
        }
    }
}
