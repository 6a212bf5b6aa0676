//! Notes and hints in words. Each claim is as strong as its chance.

use hotter_hunt::{Advice, Candidate, Closeness, Hint, Note, Rereading, Rung, SavedGame};
use itertools::Itertools;

use super::{WordedHint, WordedNote};
use crate::Speaker;

const LONGEST_QUOTE: usize = 80;
/// From these chances up, the likeliest word is called certain, probable and possible.
const CERTAIN: f32 = 0.995;
const PROBABLE: f32 = 0.6;
const POSSIBLE: f32 = 0.2;

impl Speaker {
    pub(super) fn notes(self, notes: Vec<Note>) -> Vec<WordedNote> {
        notes.into_iter().map(|note| WordedNote { text: self.note(&note), note }).collect()
    }

    fn note(self, note: &Note) -> String {
        let (Note::UnknownWord { word, line }
        | Note::NoValue { word, line }
        | Note::Overruled { word, line }
        | Note::Slip { word, line, .. }
        | Note::Reread { word, line, .. }
        | Note::NewGame { word, line }) = note;
        let word = if word.chars().count() > LONGEST_QUOTE { &format!("{word:.LONGEST_QUOTE$}…") } else { word };
        let score = |score: f64| self.decimal(score, 2);
        let text = match *note {
            Note::UnknownWord { .. } => self.say("note.unknown_word", &[("word", word)]),
            Note::NoValue { .. } => self.say("note.no_value", &[("word", word)]),
            Note::Overruled { .. } => self.say("note.overruled", &[("word", word)]),
            Note::Slip { shown, likely: Some(likely), .. } => {
                self.say("note.slip", &[("word", word), ("shown", &score(shown)), ("likely", &score(likely))])
            }
            Note::Slip { shown, .. } => self.say("note.impossible", &[("word", word), ("shown", &score(shown))]),
            Note::Reread { reading: Rereading::Hyphens, .. } => self.say("note.hyphens", &[]),
            Note::Reread { reading: Rereading::Fractions, .. } => self.say("note.fractions", &[]),
            Note::Reread { reading: Rereading::ValuesFirst, .. } => self.say("note.values_first", &[]),
            Note::Reread { reading: Rereading::Distances, .. } => self.say("note.distances", &[]),
            Note::NewGame { .. } => return self.say("note.new_game", &[]),
        };
        line.map_or(text.clone(), |line| self.say("note.on_line", &[("line", &line), ("text", &text)]))
    }

    /// With no `hints`, each rung that was asked for says why.
    pub(super) fn hints(
        self,
        hints: &[Hint],
        asked: usize,
        advice: &Advice,
        is_known: bool,
        saved: &SavedGame,
    ) -> Vec<WordedHint> {
        let unsure = !is_known && advice.candidates.first().is_some_and(|best| best.probability < PROBABLE);
        let worded = |(at, rung): (usize, Rung)| {
            let text = match hints.get(at) {
                Some(hint) => self.hint(hint, unsure, saved.guesses().next().is_some()),
                None if advice.solved.is_some() => self.say("hint.solved", &[]),
                None => self.say("advice.none", &[]),
            };
            WordedHint { rung, text, unsure }
        };
        Rung::ALL.into_iter().take(asked).enumerate().map(worded).collect()
    }

    fn hint(self, hint: &Hint, unsure: bool, has_guesses: bool) -> String {
        let doubt = || unsure.then(|| self.say("hint.unsure", &[]));
        let sentences = match hint {
            Hint::Warmth { best, remaining } => {
                [Some(self.warmth(best.as_ref())), Some(self.count("hint.remaining", (*remaining).max(1))), doubt()]
            }
            Hint::Direction(words) if words.is_empty() => [
                Some(self.say(if has_guesses { "hint.direction.cold" } else { "hint.direction.none" }, &[])),
                None,
                None,
            ],
            Hint::Direction(words) => [Some(self.direction(words)), None, None],
            Hint::Stepping(stone) => [Some(self.stepping_stone(stone.as_ref(), has_guesses)), None, None],
            Hint::Shape { initial, letters, probability } => {
                let chance = self.percent((*probability).into());
                let key = format!("hint.shape.{}", strength(*probability));
                [Some(self.say(&key, &[("initial", initial), ("letters", letters), ("chance", &chance)])), None, None]
            }
            Hint::Answer(Candidate { word, probability }) => {
                let key = format!("hint.answer.{}", strength(*probability));
                [Some(self.say(&key, &[("word", word), ("chance", &self.percent((*probability).into()))])), None, None]
            }
        };
        sentences.into_iter().flatten().join(" ")
    }

    fn warmth(self, best: Option<&(String, Closeness)>) -> String {
        let Some((word, closeness)) = best else { return self.say("hint.warmth.none", &[]) };
        let key = match closeness {
            Closeness::VeryClose => "hint.warmth.very_close",
            Closeness::Close => "hint.warmth.close",
            Closeness::InTheRegion => "hint.warmth.region",
            Closeness::Far => "hint.warmth.far",
        };
        self.say(key, &[("word", word)])
    }

    fn direction(self, words: &[String]) -> String {
        match &words.iter().map(|word| format!("\"{word}\"")).collect_vec()[..] {
            [others @ .., last] if !others.is_empty() => {
                self.say("hint.direction.several", &[("others", &others.join(", ")), ("last", last)])
            }
            only => self.say("hint.direction.only", &[("word", &only.concat())]),
        }
    }

    /// The stone is the last word in double quotes in every language, which is how programs find it.
    fn stepping_stone(self, stone: Option<&Candidate>, has_guesses: bool) -> String {
        let Some(Candidate { word, probability }) = stone else { return self.say("hint.stone.none", &[]) };
        let key = match *probability {
            _ if !has_guesses => "hint.stone.start",
            CERTAIN.. => "hint.stone.certain",
            PROBABLE.. => "hint.stone.probable",
            POSSIBLE.. => "hint.stone.possible",
            _ => "hint.stone.aside",
        };
        self.say(key, &[("word", word)])
    }
}

fn strength(probability: f32) -> &'static str {
    match probability {
        CERTAIN.. => "certain",
        PROBABLE.. => "probable",
        POSSIBLE.. => "possible",
        _ => "remote",
    }
}
