//! Nudges, from the mildest to the answer. No rung gives away a later one.

use hotter_lexicon::Lexicon;
use hotter_vectors::{Progress, Row};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::evidence::Rank;
use crate::position::Position;
use crate::{Advice, Place, Session};

/// Below this chance for the likeliest word, a hint that leans on it says so.
const SURE: f32 = 0.6;
/// The likeliest secrets that a hint is averaged over, and that it must not resemble.
const SECRETS: usize = 30;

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
        let coach = Coach::new(position, position.advice(progress));
        Rung::LADDER.into_iter().take(rungs).map(|rung| coach.hint(rung)).collect()
    }
}

struct Coach<'a> {
    position: &'a Position,
    advice: &'a Advice,
    /// The likeliest secrets.
    secrets: Vec<Row>,
    /// Their mean vector, by probability.
    aim: Vec<f32>,
}

impl<'a> Coach<'a> {
    fn new(position: &'a Position, advice: &'a Advice) -> Self {
        let (model, field) = (position.solver.model(), &position.solver.field);
        let likely = position
            .verdict
            .posterior
            .top(SECRETS)
            .into_iter()
            .map(|at| (field.rows[at], position.verdict.posterior.0[at]));
        let named = advice.candidates.iter().filter_map(|named| Some((model.find(&named.word)?, named.probability)));
        let mut aim = vec![0.0; model.dims()];
        let likely = named.chain(likely).unique_by(|secret| secret.0).collect_vec();
        likely.iter().for_each(|&(row, probability)| {
            hotter_vectors::kernels::add_scaled(&mut aim, probability, &model.vector(row))
        });
        let secrets = likely.iter().filter(|secret| secret.1 > 0.002).map(|secret| secret.0).collect();
        Self { position, advice, secrets, aim }
    }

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

    /// The field's ranked words, from the nearest to the aim.
    fn ranking(&self) -> Vec<Row> {
        let (model, field) = (self.position.solver.model(), &self.position.solver.field);
        let rows = field.rows_of(field.ranked.iter().copied().take(20_000));
        let nearness = model.cosines(&hotter_vectors::Matrix::from_rows(model.dims(), [&self.aim]), &rows);
        rows.into_iter()
            .zip(nearness.values())
            .sorted_unstable_by(|a, b| b.1.total_cmp(a.1))
            .map(|(row, _)| row)
            .collect()
    }

    /// The player's best guess, with about how many words are nearer: no fewer than are still in the running.
    fn best_guess(&self, ranking: &[Row]) -> Option<(&str, usize)> {
        let model = self.position.solver.model();
        let best = self.position.reading.evidence.iter().rev().max_by(|a, b| a.heat().total_cmp(&b.heat()))?;
        let nearness = model.dot(&self.aim, best.row);
        let nearer = ranking.partition_point(|&row| model.dot(&self.aim, row) > nearness);
        Some((&self.position.record.clues[best.clue].word, nearer.max(self.advice.remaining)))
    }

    fn warmth(&self) -> String {
        let left = match self.advice.remaining {
            ..=1 => "Your guesses already narrow it to one word.".to_owned(),
            many => format!("About {many} words are still in the running."),
        };
        let is_blind = self.position.reading.evidence.iter().all(|clue| clue.heat() == f32::MIN);
        let Some((word, nearer)) = self.best_guess(&self.ranking()).filter(|_| !is_blind) else {
            return format!("Nothing is warm yet. {left}");
        };
        // Early on the aim leans toward the best guess itself, so the game's own word on it counts for more.
        let shown = self.position.reading.evidence.iter().max_by(|a, b| a.heat().total_cmp(&b.heat()));
        let nearer = match shown.map(|best| (best.rank, self.position.record.clues[best.clue].place)) {
            Some((Some(Rank::Exact(rank) | Rank::Between(rank, _)), _)) => rank as usize,
            Some((_, Some(Place::Cold))) => usize::MAX,
            _ => nearer,
        };
        let warmth = match nearer {
            ..=20 => "very close",
            21..=120 => "close",
            121..=1000 => "in the right region",
            _ => "still far off",
        };
        format!("Your best guess, \"{word}\", is {warmth}. {left}")
    }

    fn direction(&self) -> String {
        let (model, evidence) = (self.position.solver.model(), &self.position.reading.evidence);
        let toward =
            evidence.iter().sorted_by(|a, b| model.dot(&self.aim, b.row).total_cmp(&model.dot(&self.aim, a.row)));
        let named = toward
            .take(evidence.len().div_ceil(3).min(3))
            .map(|clue| format!("\"{}\"", self.position.record.clues[clue.clue].word));
        match &named.collect_vec()[..] {
            [] => "Make a guess or two first, about quite different things.".into(),
            [only] => format!("Of your guesses, {only} points the right way."),
            [others @ .., last] => format!("Think about what {} and {last} have in common.", others.join(", ")),
        }
    }

    /// Halfway on the log scale of ranks, on which warmth is felt.
    fn stepping_stone(&self) -> String {
        let (model, field) = (self.position.solver.model(), &self.position.solver.field);
        let ranking = self.ranking();
        let nearer = self.best_guess(&ranking).map_or(ranking.len(), |(_, nearer)| nearer);
        let stem = |word: &str| word.chars().take(4).collect::<String>();
        let lemma = |word: &str| Lexicon::english().get(word).map(|entry| entry.lemma().index());
        let gives_away = |word: &str| {
            self.secrets.iter().map(|&secret| model.word(secret)).any(|secret| {
                word.contains(&stem(secret))
                    || secret.contains(&stem(word))
                    || lemma(word).is_some_and(|own| Some(own) == lemma(secret))
            })
        };
        let is_fit = |&&row: &&Row| {
            let is_common = field.place_of(row).is_some_and(|place| place < 8000);
            is_common
                && field.is_presentable(model.word(row))
                && !self.position.reading.tried.contains(&row)
                && !gives_away(model.word(row))
        };
        match ranking.iter().enumerate().skip(nearer.isqrt()).find(|(_, row)| is_fit(row)) {
            Some((rank, &row)) if rank < nearer => {
                format!("Try \"{}\": it should be about halfway nearer.", model.word(row))
            }
            Some((_, &row)) => {
                format!("Little is nearer than your best guess, but \"{}\" shows another side of it.", model.word(row))
            }
            None => "Any nearer word would give it away.".into(),
        }
    }
}
