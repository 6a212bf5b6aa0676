//! The belief: a prior over secrets times the clues' likelihood, under two hypotheses that the clues weigh.

mod banner;
mod counting;
mod information;
mod other;
mod own;
mod ranks;
mod regression;
mod scores;
mod space;
mod sums;
mod targets;
mod whitener;

use std::ops::Range;

use hotter_vectors::Progress;

use crate::evidence::Evidence;
use crate::posterior::Posterior;
use crate::{Landmark, Solver};
use other::OtherModel;
use own::OwnModel;
pub(crate) use scores::{ENOUGH_SCORES, matches};
pub(crate) use space::Space;

/// The regression never explains a clue better than this, so past it the other hypothesis need not be worked out.
const MOST_NATS_PER_CLUE: f32 = 3.5;

pub(crate) struct Belief {
    /// `None` once it is refuted, or when the clues cannot test it.
    own: Option<OwnModel>,
    pub other: OtherModel,
    has_banner: bool,
}

/// What the belief makes of the clues so far.
pub(crate) struct Verdict {
    pub posterior: Posterior,
    /// The probability that our model is the game's own.
    pub own_model: Option<f32>,
    /// The posterior if it is, while that is in doubt.
    pub if_own: Option<Posterior>,
    /// Evidence that looks mistyped, by its place, with the cosine that it probably had.
    pub slips: Vec<(usize, f32)>,
}

impl Belief {
    pub fn new(solver: &Solver, banner: &[Landmark], evidence: &[Evidence], progress: &dyn Progress) -> Self {
        let testable = !solver.plays_by_rank() || solver.ranks_vocabulary();
        Self {
            own: testable.then(|| OwnModel::new(solver, banner, evidence, progress)),
            other: OtherModel::new(solver),
            has_banner: !banner.is_empty(),
        }
    }

    /// Takes in `evidence[seen..]` and weighs it all. `prior` is zero for the words that have been tried.
    pub fn verdict(
        &mut self,
        solver: &Solver,
        evidence: &[Evidence],
        seen: usize,
        prior: &[f32],
        progress: &dyn Progress,
    ) -> Verdict {
        let prior_odds: f32 = if solver.options.foreign { 1e-3 } else { 4.0 };
        if evidence.is_empty() && !self.has_banner {
            let (posterior, _) = Posterior::weigh(prior, vec![0.0; prior.len()]);
            let if_own = self.own.as_ref().map(|_| posterior.clone());
            let own_model = Some(if if_own.is_some() { prior_odds / (1.0 + prior_odds) } else { 0.0 });
            return Verdict { posterior, own_model, if_own, slips: Vec::new() };
        }
        // At the start, a hypothesis that is still open will hardly win outright, so both can be worked out at once.
        let needs_both = seen == 0 && !solver.options.foreign && self.own.as_ref().is_some_and(OwnModel::is_open);
        let Self { own, other, .. } = self;
        let weigh_own = || {
            own.iter_mut().for_each(|own| own.observe(solver, evidence, seen, progress));
            own.take_if(|own| own.is_refuted());
            own.as_mut().map(|own| own.posterior(solver, evidence, prior, progress))
        };
        let mut weigh_other = || {
            other.catch_up(solver, evidence);
            other.posterior(solver, evidence, prior)
        };
        let (own, other) = rayon::join(weigh_own, || needs_both.then(&mut weigh_other));
        let own = match own {
            Some((posterior, log_evidence))
                if log_evidence > MOST_NATS_PER_CLUE * (evidence.len() + 1) as f32 && !evidence.is_empty() =>
            {
                return Verdict {
                    slips: mismatches(solver, evidence, &posterior),
                    posterior,
                    own_model: Some(1.0),
                    if_own: None,
                };
            }
            own => own,
        };
        let (mut posterior, other_evidence, slips) = other.unwrap_or_else(weigh_other);
        let Some((if_own, own_evidence)) = own else {
            return Verdict { posterior, own_model: Some(0.0), if_own: None, slips };
        };

        let own_model = 1.0 / (1.0 + (other_evidence - own_evidence - prior_odds.ln()).exp());
        let own_model = if own_model > 1e-9 { own_model } else { 0.0 };
        posterior.0.iter_mut().zip(&if_own.0).for_each(|(mixed, if_own)| *mixed += own_model * (if_own - *mixed));
        let slips = if own_model > 0.5 { mismatches(solver, evidence, &posterior) } else { slips };
        Verdict { posterior, own_model: Some(own_model), if_own: Some(if_own), slips }
    }
}

/// The scores that the likeliest candidate does not give.
fn mismatches(solver: &Solver, evidence: &[Evidence], posterior: &Posterior) -> Vec<(usize, f32)> {
    let best = posterior.top(1).into_iter().find(|&best| posterior.0[best] > 0.5 && !solver.options.order_only);
    let Some((best, scale)) = best.zip(solver.game().rules().scale) else { return Vec::new() };
    let actual = |row| solver.model().cosine(row, solver.field.rows[best]);
    let is_off = |clue: &Evidence| {
        let fits = |row| clue.cosine.is_none_or(|shown| matches(scale, shown, actual(row)));
        !fits(clue.row) && !clue.other_row.is_some_and(fits)
    };
    evidence.iter().enumerate().filter(|(_, clue)| is_off(clue)).map(|(at, clue)| (at, actual(clue.row))).collect()
}

/// Splits clues into runs that are scanned together, which bounds the memory that their cosines take.
fn scan_in_batches(clues: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    clues.clone().step_by(size).map(move |start| start..clues.end.min(start + size))
}
