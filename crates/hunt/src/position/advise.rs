//! Wrapping a position up as advice.

use hotter_vectors::Progress;
use itertools::Itertools;

use super::Position;
use crate::field::Slot;
use crate::strategy::{long_shot, ranking_by_constraints};
use crate::{Advice, Candidate, Choice, Note, Scale, Strategy};

const CANDIDATES_SHOWN: usize = 10;
/// More are looked at, since some may not be fit to show.
const CANDIDATES_SIFTED: usize = 3 * CANDIDATES_SHOWN;

impl Position {
    pub(super) fn advise(&self, progress: &dyn Progress) -> Advice {
        let Self { solver, evidence, verdict, .. } = self;
        let mut advice = Advice { own_model: verdict.own_model, notes: self.notes(), ..Advice::default() };
        if let Some(found) = self.found() {
            return Advice { solved: Some(found.word.clone()), ..advice };
        }
        let turn = self.turn(progress);
        let described = |slot: Slot| Candidate {
            word: solver.model().word(solver.field.rows[slot]).to_owned(),
            probability: verdict.posterior[slot].min(1.0),
        };
        let likeliest = verdict.posterior.top(CANDIDATES_SIFTED).into_iter().filter(|&slot| turn.allows(slot));
        let spelling = |&slot: &Slot| {
            let entry = solver.field.entry(solver.model(), solver.field.rows[slot]).filter(|_| solver.is_builtin());
            entry.map_or(solver.field.rows[slot] as usize, |entry| entry.canonical().index())
        };
        advice.candidates = likeliest.unique_by(spelling).take(CANDIDATES_SHOWN).map(described).collect();
        advice.remaining = if advice.candidates.is_empty() { 0 } else { self.remaining() };
        if solver.options.order_only {
            advice.constraints = ranking_by_constraints(&turn, &verdict.posterior, CANDIDATES_SHOWN);
        }

        let is_explained = verdict.own_model > Some(0.5) && verdict.slips.is_empty()
            || solver.options.strategy != Strategy::Auto && advice.remaining > 0;
        let guess = if let Some(row) = (!is_explained).then(|| long_shot(&turn, &evidence.tried)).flatten() {
            let only = Candidate { word: solver.model().word(row).to_owned(), probability: 1.0 };
            advice.notes.retain(|note| !matches!(note, Note::Slip { .. }));
            (advice.candidates, advice.remaining) = (vec![only.clone()], 1);
            advice.own_model = advice.own_model.and(Some(1.0));
            only
        } else if let Some(slot) = self.method.choose(&turn, verdict) {
            described(slot)
        } else {
            return advice;
        };
        let chosen = match solver.options.strategy {
            Strategy::Halfspace | Strategy::Sigmoid if advice.remaining > 1 => Choice::Random,
            _ if advice.candidates.iter().all(|other| other.probability <= guess.probability) => Choice::Likeliest,
            _ => Choice::Information,
        };
        Advice { probability: guess.probability, guess: Some(guess.word), chosen: Some(chosen), ..advice }
    }

    fn notes(&self) -> Vec<Note> {
        let (clues, evidence) = (self.clues(), &self.evidence);
        let about = |&at: &usize| (clues[at].word.clone(), clues[at].line);
        let unknown = evidence.unknown.iter().map(about).map(|(word, line)| Note::UnknownWord { word, line });
        let unscored = evidence.unscored.iter().map(about).map(|(word, line)| Note::NoValue { word, line });
        let overruled = evidence.overruled.iter().map(about).map(|(word, line)| Note::Overruled { word, line });
        let slips = evidence.observations.iter().filter_map(|seen| {
            let (scale, shown) = self.solver.game().rules().scale.zip(clues[seen.clue].score)?;
            let slip = self.verdict.slips.iter().find(|slip| slip.clue == seen.clue);
            let likely = slip.map(|slip| scale.score(slip.cosine));
            let is_impossible = shown.abs() > Scale::TOP && !self.solver.options.order_only;
            let (word, line) = (likely.is_some() || is_impossible).then(|| about(&seen.clue))?;
            Some(Note::Slip { word, line, shown, likely })
        });
        unknown.chain(unscored).chain(overruled).chain(slips).collect()
    }
}
