//! The solver's whole view of one state of a game. Advice, hints, reviews and pictures are all read from it.

mod advise;
mod bearings;
mod stone;

use std::cell::OnceCell;
use std::f32::consts::LN_2;
use std::sync::Arc;

use hotter_vectors::{Progress, Row};
use itertools::Itertools;

use crate::belief::{Verdict, are_decisive};
use crate::evidence::{self, Evidence};
use crate::field::Slot;
use crate::strategy::{Method, Turn};
use crate::{Advice, Clue, Landmark, Solver};
use bearings::Bearings;

/// What the game has shown.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Transcript {
    pub clues: Vec<Clue>,
    pub banner: Vec<Landmark>,
}

pub(crate) struct Position {
    solver: Arc<Solver>,
    pub transcript: Transcript,
    evidence: Evidence,
    verdict: Verdict,
    /// The field's prior, with zero for each word that has been tried.
    prior: Vec<f32>,
    method: Box<dyn Method>,
    /// Whether its work was cancelled, so that it may lack a table and must not be used again.
    pub is_cut_short: bool,
    advice: OnceCell<Advice>,
}

/// How one candidate stands.
pub(crate) struct Chance {
    pub probability: f32,
    /// From 1 for the likeliest.
    pub rank: usize,
}

/// A guess that the model has a vector for.
pub(crate) struct Guess<'a> {
    pub word: &'a str,
    pub row: Row,
}

/// A possible secret with the probability that it stands for.
#[derive(Clone, Copy)]
pub(crate) struct Secret {
    pub row: Row,
    pub weight: f32,
}

impl Position {
    /// If `transcript` only adds clues to an `earlier` position, that one's method goes on from where it was.
    pub fn new(solver: Arc<Solver>, transcript: Transcript, earlier: Option<Self>, progress: &dyn Progress) -> Self {
        let evidence = evidence::read(&solver, &transcript.clues);
        let banner = useful_banner(&transcript, &evidence);
        let mut prior = solver.field.prior.clone();
        evidence.tried.iter().filter_map(|&row| solver.field.slot_of(row)).for_each(|tried| prior[tried] = 0.0);

        let leads_here = |earlier: &Self| {
            evidence.observations.starts_with(&earlier.evidence.observations)
                && useful_banner(&earlier.transcript, &earlier.evidence) == banner
        };
        let turn = Turn::new(&solver, &evidence, &transcript.banner, &prior, progress);
        let (mut method, seen) = match earlier.filter(leads_here) {
            Some(earlier) => (earlier.method, earlier.evidence.observations.len()),
            None => (solver.options.strategy.start(&turn, banner), 0),
        };
        let verdict = method.weigh(&turn, seen);
        Self {
            solver,
            transcript,
            evidence,
            verdict,
            prior,
            method,
            is_cut_short: progress.is_cancelled(),
            advice: OnceCell::new(),
        }
    }

    pub fn solver(&self) -> &Arc<Solver> {
        &self.solver
    }

    pub fn clues(&self) -> &[Clue] {
        &self.transcript.clues
    }

    /// The clue that names the secret.
    pub fn found(&self) -> Option<&Clue> {
        self.evidence.found.map(|found| &self.clues()[found])
    }

    pub fn advice(&self, progress: &dyn Progress) -> &Advice {
        self.advice.get_or_init(|| self.advise(progress))
    }

    /// How many equally likely words would leave as much doubt.
    pub fn remaining(&self) -> usize {
        if self.found().is_some() { 1 } else { self.verdict.posterior.remaining() }
    }

    /// How a candidate, which [`Solver::slot_for`] gives, stands.
    pub fn chance_of(&self, slot: Slot) -> Chance {
        Chance { probability: self.verdict.posterior[slot], rank: self.verdict.posterior.rank_of(slot) }
    }

    /// What guessing `word` could be expected to teach: nothing, if the model lacks it.
    pub fn expected_bits(&self, word: &str, progress: &dyn Progress) -> f32 {
        let nats = |&row| self.method.expected_nats(&self.turn(progress), &self.verdict, row);
        self.solver.rows_for(word, false).first().map_or(0.0, nats) / LN_2
    }

    /// The guesses that the belief uses, hottest first.
    pub fn hottest_guesses(&self) -> impl Iterator<Item = Guess<'_>> {
        let by_heat = self.evidence.observations.iter().sorted_by(|a, b| b.heat.total_cmp(&a.heat));
        by_heat.map(|seen| Guess { word: &self.clues()[seen.clue].word, row: seen.row })
    }

    /// At most `count` secrets that stand for the whole belief. None once the game is won.
    pub fn cloud(&self, count: usize) -> Vec<Secret> {
        let particles = self.verdict.posterior.particles(count).into_iter().filter(|_| self.found().is_none());
        particles.map(|secret| Secret { row: self.solver.field.rows[secret.slot], weight: secret.weight }).collect()
    }

    fn turn<'a>(&'a self, progress: &'a dyn Progress) -> Turn<'a> {
        Turn::new(&self.solver, &self.evidence, &self.transcript.banner, &self.prior, progress)
    }
}

/// Enough exact scores leave a banner nothing to add, and its table can take a while to build.
fn useful_banner<'a>(transcript: &'a Transcript, evidence: &Evidence) -> &'a [Landmark] {
    if are_decisive(evidence.observations.iter().filter_map(|seen| seen.score)) { &[] } else { &transcript.banner }
}
