//! The belief: a prior over secrets times the clues' likelihood, under two hypotheses that the clues weigh.

mod other;
mod own;
mod scores;

use std::cell::OnceCell;

use crate::evidence::Observation;
use crate::posterior::{Posterior, Weighed};
use crate::strategy::Turn;
use crate::{Landmark, Solver};
use other::Explained;
pub use other::{Feedback, horizon_cosine, of_cosine as target_of_cosine, of_rank as target_of_rank};
pub(crate) use other::{OtherModel, Secrets, Space};
use own::OwnModel;
pub(crate) use scores::{Score, are_decisive};

/// The regression never explains a clue better than this, so past it the other hypothesis need not be worked out.
const MOST_NATS_PER_CLUE: f32 = 3.5;
/// The odds, before any clue, that a model is the game's own: one that the player chose, and a pack's table, which
/// only practice games use.
const CHOSEN_ODDS: f32 = 4.0;
const BUILTIN_ODDS: f32 = 1e-3;
/// A hypothesis less likely than this is shown as refuted.
const NEGLIGIBLE: f32 = 1e-9;

pub(crate) struct Belief {
    /// `None` once it is refuted, or when the clues cannot test it.
    own: Option<OwnModel>,
    /// Never begun in a game that our own model explains.
    other: OnceCell<OtherModel>,
}

/// What the belief makes of the clues so far.
pub(crate) struct Verdict {
    pub posterior: Posterior,
    /// The probability that our model is the game's own.
    pub own_model: Option<f32>,
    /// The posterior if it is, while that is in doubt.
    pub if_own: Option<Posterior>,
    pub slips: Vec<Slip>,
}

/// A score that looks mistyped.
pub(crate) struct Slip {
    /// Its place among the session's clues.
    pub clue: usize,
    /// The cosine that it probably had.
    pub cosine: f32,
}

impl Belief {
    pub fn new(turn: &Turn, banner: &[Landmark]) -> Self {
        let testable = !turn.solver.plays_by_rank() || turn.solver.ranks_vocabulary();
        let own = testable.then(|| OwnModel::new(turn.solver, banner, turn.observations, turn.progress));
        Self { own, other: OnceCell::new() }
    }

    /// The other hypothesis, as of the last verdict that needed it.
    pub fn other(&self, solver: &Solver) -> &OtherModel {
        self.other.get_or_init(|| OtherModel::among(solver, solver.space().secrets.clone(), solver.likelihood()))
    }

    /// Takes in the observations from `seen` on, and weighs them all.
    pub fn verdict(&mut self, turn: &Turn, seen: usize) -> Verdict {
        let &Turn { solver, observations, banner, prior, progress, .. } = turn;
        let prior_odds = if solver.is_builtin() { BUILTIN_ODDS } else { CHOSEN_ODDS };
        if observations.is_empty() && banner.is_empty() {
            let posterior = Posterior::weigh(prior, vec![0.0; prior.len()]).posterior;
            let if_own = self.own.as_ref().map(|_| posterior.clone());
            let own_model = Some(if if_own.is_some() { prior_odds / (1.0 + prior_odds) } else { 0.0 });
            return Verdict { posterior, own_model, if_own, slips: Vec::new() };
        }
        self.own.iter_mut().for_each(|own| own.observe(solver, observations, seen, progress));
        self.own.take_if(|own| own.is_refuted());
        let mut own = self.own.as_mut().map(|own| own.posterior(solver, observations, prior, progress));

        let unbeatable = MOST_NATS_PER_CLUE * (observations.len() + 1) as f32;
        if let Some(own) = own.take_if(|own| own.log_evidence > unbeatable && !observations.is_empty()) {
            let slips = mismatches(solver, observations, &own.posterior);
            return Verdict { posterior: own.posterior, own_model: Some(1.0), if_own: None, slips };
        }
        self.other(solver);
        self.other.get_mut().into_iter().for_each(|other| other.catch_up(solver, observations));
        let Explained { weighed: Weighed { mut posterior, log_evidence }, slip } =
            self.other(solver).explain(solver, observations, banner, prior);
        let slips = Vec::from_iter(slip);
        let Some(own) = own else { return Verdict { posterior, own_model: Some(0.0), if_own: None, slips } };

        let own_model = 1.0 / (1.0 + (log_evidence - own.log_evidence).exp() / prior_odds);
        let own_model = if own_model > NEGLIGIBLE { own_model } else { 0.0 };
        posterior.blend(&own.posterior, own_model);
        let slips = if own_model > 0.5 { mismatches(solver, observations, &posterior) } else { slips };
        Verdict { posterior, own_model: Some(own_model), if_own: Some(own.posterior), slips }
    }
}

/// The scores that the likeliest candidate does not give.
fn mismatches(solver: &Solver, observations: &[Observation], posterior: &Posterior) -> Vec<Slip> {
    let best = posterior.top(1).into_iter().find(|&best| posterior[best] > 0.5 && !solver.options.order_only);
    let Some(best) = best else { return Vec::new() };
    let (model, secret) = (solver.model(), solver.field.rows[best]);
    let actual = |row| model.cosine(row, secret);
    let is_off = |seen: &&Observation| {
        let fits = |row| seen.score.is_none_or(|score| score.for_secret(model, secret).matches(actual(row)));
        !seen.is_stand_in && !fits(seen.row) && !seen.other_row.is_some_and(fits)
    };
    observations.iter().filter(is_off).map(|seen| Slip { clue: seen.clue, cosine: actual(seen.row) }).collect()
}
