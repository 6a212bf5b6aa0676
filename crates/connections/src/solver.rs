use std::sync::Arc;

use hotter_vectors::Model;

use crate::evidence::{self, Family, Findings, Reason};
use crate::knowledge::{Knowledge, Lists, Space};
use crate::posterior::Posterior;
use crate::scorer::{Features, Lesson, Scorer, Scores};
use crate::{Board, Error, Paste, Puzzle, Session, TileSet};

/// Weighs the groups on any board. Make one and share it, since it prepares thousands of vectors.
pub struct Solver {
    space: Space,
    scorer: Scorer,
}

impl Solver {
    /// A solver that reads meanings from `model` as well as from its own tables.
    ///
    /// Any model will do, but the probabilities are calibrated for the built-in one.
    pub fn new(model: Arc<Model>) -> Self {
        Self::with_scorer(model, Scorer::builtin())
    }

    /// The same with other weights.
    pub fn with_scorer(model: Arc<Model>, scorer: Scorer) -> Self {
        Self { space: Space::new(model), scorer }
    }

    /// Unpacks the compiled-in tables, which otherwise happens on first use. Run it beside opening a model.
    pub fn unpack_tables() {
        Knowledge::get();
        Lists::get();
    }

    /// Starts a game.
    pub fn start(&self, board: Board) -> Session {
        let (findings, ()) = rayon::join(|| evidence::gather(&board, &self.space), Posterior::prepare);
        let scores = self.scorer.score(&Features::new(&findings));
        let is_unknown = |&tile: &usize| !evidence::knows(&board.tiles()[tile], &self.space);
        let unknown = TileSet::ALL.iter().filter(is_unknown).collect();
        Session::new(board, Assessment { findings, scores, unknown })
    }

    /// Takes up a game from pasted text, as [`Paste::parse`] reads it.
    pub fn resume(&self, text: &str) -> Result<Session, Error> {
        self.take_up(Paste::parse(text)?)
    }

    /// Takes up a game in progress, unless its verdicts contradict one another.
    pub fn take_up(&self, paste: Paste) -> Result<Session, Error> {
        let mut session = self.start(paste.board);
        session.replay(&paste.turns)?;
        Ok(session)
    }

    /// Gathers the evidence on a puzzle once, for training or for trying several scorers.
    pub fn lesson(&self, puzzle: Puzzle) -> Lesson {
        Lesson { features: Features::new(&evidence::gather(&puzzle.board, &self.space)), puzzle }
    }
}

impl Lesson {
    /// Starts a game on this puzzle's board, whose advice gives no reasons.
    pub fn start(&self, scorer: &Scorer) -> Session {
        let assessment =
            Assessment { findings: Vec::new(), scores: scorer.score(&self.features), unknown: TileSet::EMPTY };
        Session::new(self.puzzle.board.clone(), assessment)
    }
}

/// What the solver thinks of a board before any verdict.
pub(crate) struct Assessment {
    findings: Vec<Findings>,
    pub scores: Scores,
    /// The tiles that it knows nothing about.
    pub unknown: TileSet,
}

impl Assessment {
    pub fn log_weight(&self, group: TileSet) -> f32 {
        self.scores.log_weights[group.group_index()]
    }

    /// Why a group might be one, owning up to any doubt.
    pub fn reason(&self, group: TileSet) -> Reason {
        match self.account(group) {
            Some((Reason::CONFIDENT.., reason)) => reason,
            Some((Reason::PLAUSIBLE.., reason)) => Reason { text: format!("perhaps {}", reason.text), ..reason },
            _ => Reason::unknown(),
        }
    }

    /// The theory that accounts for most of a group's weight, or else the surest account of its meaning.
    pub fn account(&self, group: TileSet) -> Option<(f32, Reason)> {
        let theories = Family::ALL.into_iter().zip(&self.scores.theory_shares).flat_map(|(family, shares)| {
            let all = self.findings.iter().flat_map(|found| &found.theories);
            all.filter(move |theory| theory.family == family).zip(shares)
        });
        let meanings = self.findings.iter().filter_map(|found| found.explainer.as_ref()?(group));
        let meaning_share = self.scores.meaning_shares[group.group_index()];
        let own =
            theories.filter(|(theory, _)| theory.group == group).map(|(theory, &share)| (share, theory.reason.clone()));
        let all = meanings.map(|(confidence, reason)| (confidence * meaning_share, reason)).chain(own);
        all.max_by(|a, b| a.0.total_cmp(&b.0))
    }
}
