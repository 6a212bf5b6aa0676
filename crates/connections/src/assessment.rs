//! What the solver thinks of a board before any verdict.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use crate::evidence::{self, Family, Theory, Tile};
use crate::knowledge::Space;
use crate::reason::{Candidates, Scope};
use crate::scorer::{Features, Scores};
use crate::{Board, GROUPS, Reason, Scorer, TileSet};

/// The evidence on a board, before it is weighed.
pub(crate) struct Survey {
    pub space: Arc<Space>,
    pub tiles: Vec<Tile>,
    /// Family by family.
    pub theories: Vec<Theory>,
    pub features: Features,
}

impl Survey {
    pub fn new(board: &Board, space: Arc<Space>) -> Self {
        let tiles: Vec<_> = board.tiles().par_iter().map(|tile| Tile::new(tile, &space)).collect();
        let findings = evidence::gather(&tiles, &space);
        let features = Features::new(&findings);
        let mut theories: Vec<_> = findings.into_iter().flat_map(|found| found.theories).collect();
        theories.sort_by_key(|theory| Family::ALL.iter().position(|&family| family == theory.family));
        Self { space, tiles, theories, features }
    }
}

/// A survey as one scorer weighs it.
pub(crate) struct Assessment {
    survey: Arc<Survey>,
    scorer: Arc<Scorer>,
    pub scores: Scores,
    /// For each group, once it has been asked for.
    reasons: Vec<OnceLock<Reason>>,
}

impl Assessment {
    pub fn new(survey: Arc<Survey>, scorer: Arc<Scorer>) -> Self {
        Self { scores: scorer.score(&survey.features), survey, scorer, reasons: vec![OnceLock::new(); GROUPS] }
    }

    /// The tiles that it knows nothing about.
    pub fn unknown(&self) -> TileSet {
        TileSet::ALL.iter().filter(|&tile| !self.survey.tiles[tile].is_known()).collect()
    }

    pub fn log_weight(&self, group: TileSet) -> f32 {
        self.scores.log_weights[group.group_index()]
    }

    /// Why a group might be one, owning up to any doubt.
    pub fn reason(&self, group: TileSet) -> Reason {
        let find = || self.best_reason(group, Scope::All).unwrap_or_else(Reason::left_over);
        self.reasons[group.group_index()].get_or_init(find).clone()
    }

    /// A reason that some source gives for each of the four tiles, as a person who saw the group would have.
    pub fn clear_reason(&self, group: TileSet) -> Option<Reason> {
        self.best_reason(group, Scope::Attested)
    }

    fn best_reason(&self, group: TileSet, scope: Scope) -> Option<Reason> {
        Candidates::new(&self.survey, &self.scores, group, scope).best(self.scorer.ranker.as_ref()?)
    }
}
