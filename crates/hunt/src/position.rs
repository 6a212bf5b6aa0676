//! The solver's whole view of one state of a game, and the advice that follows from it.

use std::cell::OnceCell;
use std::sync::Arc;

use hotter_vectors::{Progress, Row};

use crate::belief::{ENOUGH_SCORES, Verdict};
use crate::evidence::{self, Reading};
use crate::session::Record;
use crate::strategy::{Method, Turn, long_shot};
use crate::{Advice, Candidate, Landmark, Note, Solver, Strategy};

const CANDIDATES_SHOWN: usize = 10;

pub(crate) struct Position {
    pub solver: Arc<Solver>,
    pub record: Record,
    pub reading: Reading,
    pub verdict: Verdict,
    /// The field's prior, with zero for each word that has been tried.
    prior: Vec<f32>,
    method: Box<dyn Method>,
    advice: OnceCell<Advice>,
}

impl Position {
    /// If `record` only adds clues to an `earlier` position, that one's method goes on from where it was.
    pub fn new(solver: Arc<Solver>, record: Record, earlier: Option<Self>, progress: &dyn Progress) -> Self {
        let reading = evidence::read(&solver, &record.clues);
        let banner = useful_banner(&solver, &record, &reading);
        let mut prior = solver.field.prior.clone();
        reading.tried.iter().filter_map(|&row| solver.field.place_of(row)).for_each(|tried| prior[tried] = 0.0);

        let leads_here = |earlier: &Self| {
            reading.evidence.starts_with(&earlier.reading.evidence)
                && useful_banner(&solver, &earlier.record, &earlier.reading) == banner
        };
        let turn = turn(&solver, &reading, &prior, progress);
        let (mut method, seen) = match earlier.filter(leads_here) {
            Some(earlier) => (earlier.method, earlier.reading.evidence.len()),
            None => (solver.options.strategy.start(&turn, banner), 0),
        };
        let verdict = method.weigh(&turn, seen);
        Self { solver, record, reading, verdict, prior, method, advice: OnceCell::new() }
    }

    pub fn advice(&self, progress: &dyn Progress) -> &Advice {
        self.advice.get_or_init(|| self.work_out_advice(progress))
    }

    /// What guessing `row` could be expected to teach.
    pub fn expected_nats(&self, row: Row, progress: &dyn Progress) -> f32 {
        self.method.expected_nats(&turn(&self.solver, &self.reading, &self.prior, progress), &self.verdict, row)
    }

    /// How many equally likely words would leave as much doubt.
    pub fn remaining(&self) -> usize {
        if self.reading.found.is_some() { 1 } else { self.verdict.posterior.remaining() }
    }

    fn work_out_advice(&self, progress: &dyn Progress) -> Advice {
        let Self { solver, reading, verdict, .. } = self;
        let mut advice = Advice { own_model: verdict.own_model, notes: self.notes(), ..Advice::default() };
        if let Some(found) = reading.found {
            return Advice { solved: Some(self.record.clues[found].word.clone()), ..advice };
        }
        let turn = turn(solver, reading, &self.prior, progress);
        let described = |candidate: usize| Candidate {
            word: solver.model().word(solver.field.rows[candidate]).to_owned(),
            probability: verdict.posterior.0[candidate].min(1.0),
        };
        let likeliest =
            verdict.posterior.top(3 * CANDIDATES_SHOWN).into_iter().filter(|&candidate| turn.allows(candidate));
        advice.candidates = likeliest.take(CANDIDATES_SHOWN).map(described).collect();
        advice.remaining = if advice.candidates.is_empty() { 0 } else { self.remaining() };

        let is_explained = verdict.own_model > Some(0.5) && verdict.slips.is_empty()
            || solver.options.strategy != Strategy::Auto && advice.remaining > 0;
        let guess = if let Some(row) = (!is_explained).then(|| long_shot(&turn, &reading.tried)).flatten() {
            let only = Candidate { word: solver.model().word(row).to_owned(), probability: 1.0 };
            advice.notes.retain(|note| !matches!(note, Note::Slip { .. }));
            (advice.candidates, advice.remaining) = (vec![only.clone()], 1);
            advice.own_model = advice.own_model.and(Some(1.0));
            Some(only)
        } else {
            self.method.choose(&turn, verdict).map(described)
        };
        Advice {
            probability: guess.as_ref().map_or(0.0, |guess| guess.probability),
            guess: guess.map(|guess| guess.word),
            ..advice
        }
    }

    fn notes(&self) -> Vec<Note> {
        let Self { solver, record: Record { clues, .. }, reading, verdict, .. } = self;
        let about = |&at: &usize| (clues[at].word.clone(), clues[at].line);
        let unknown = reading.unknown.iter().map(about).map(|(word, line)| Note::UnknownWord { word, line });
        let unscored = reading.unscored.iter().map(about).map(|(word, line)| Note::NoValue { word, line });
        let overruled = reading.overruled.iter().map(about).map(|(word, line)| Note::Overruled { word, line });
        let slips = reading.evidence.iter().enumerate().filter_map(|(at, evidence)| {
            let (scale, shown) = solver.game().rules().scale.zip(clues[evidence.clue].score)?;
            let likely = verdict.slips.iter().find(|slip| slip.0 == at).map(|slip| scale.score(slip.1));
            let is_impossible = shown.abs() > crate::Scale::TOP && !solver.options.order_only;
            let (word, line) = (likely.is_some() || is_impossible).then(|| about(&evidence.clue))?;
            Some(Note::Slip { word, line, shown, likely })
        });
        unknown.chain(unscored).chain(overruled).chain(slips).collect()
    }
}

fn turn<'a>(solver: &'a Solver, reading: &'a Reading, prior: &'a [f32], progress: &'a dyn Progress) -> Turn<'a> {
    Turn { solver, evidence: &reading.evidence, prior, horizon: reading.horizon, progress }
}

/// Three exact scores leave a banner nothing to add, and its table can take a while to build.
fn useful_banner<'a>(solver: &Solver, record: &'a Record, reading: &Reading) -> &'a [Landmark] {
    let is_exact = solver.game().rules().scale.is_some();
    if is_exact && reading.evidence.len() >= ENOUGH_SCORES { &[] } else { &record.banner }
}
