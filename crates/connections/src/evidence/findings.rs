use std::array;

use super::{Evidence, Reason};
use crate::{TILES, TileSet};

/// A measure of each pair of tiles. It is symmetric, and its diagonal is not used.
pub type Pairs = [[f32; TILES]; TILES];

/// Gives a group's reason, if it has one, with a rough confidence from 0 to 1 for choosing among reasons.
pub type Explainer = Box<dyn Fn(TileSet) -> Option<(f32, Reason)> + Send + Sync>;

/// Theories of one family have the same features, and share a network in the scorer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Phrase,
    Disguise,
    Pattern,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Phrase, Self::Disguise, Self::Pattern];
}

/// An account of one group that does not rest on what its tiles mean.
pub struct Theory {
    pub family: Family,
    pub group: TileSet,
    pub features: Vec<f32>,
    pub reason: Reason,
}

/// What one kind of evidence has to say about a board.
pub struct Findings {
    pub evidence: Evidence,
    /// Measures of each tile.
    pub tiles: Vec<[f32; TILES]>,
    /// Measures of each pair.
    pub pairs: Vec<Pairs>,
    /// Measures of each of [`TileSet::groups`].
    pub groups: Vec<Vec<f32>>,
    pub theories: Vec<Theory>,
    /// Explains a group by what its tiles mean.
    pub explainer: Option<Explainer>,
}

impl Findings {
    pub fn new(evidence: Evidence) -> Self {
        Self { evidence, tiles: vec![], pairs: vec![], groups: vec![], theories: vec![], explainer: None }
    }

    pub fn measure_tiles(&mut self, measure: impl FnMut(usize) -> f32) {
        self.tiles.push(array::from_fn(measure));
    }

    /// `measure` is asked about each pair once.
    pub fn measure_pairs(&mut self, measure: impl Fn(usize, usize) -> f32) {
        let lower: Pairs = array::from_fn(|a| array::from_fn(|b| if b < a { measure(a, b) } else { 0.0 }));
        self.pairs.push(array::from_fn(|a| array::from_fn(|b| lower[a.max(b)][a.min(b)])));
    }

    /// Adds `N` measures at once.
    pub fn measure_groups<const N: usize>(&mut self, mut measure: impl FnMut(TileSet) -> [f32; N]) {
        let rows: Vec<_> = TileSet::groups().iter().map(|&group| measure(group)).collect();
        self.groups.extend((0..N).map(|at| rows.iter().map(|row| row[at]).collect()));
    }

    /// `explain` gives a confidence and the reason's text, and `link` is the hint that goes with it.
    pub fn explain_with(
        &mut self,
        link: &'static str,
        explain: impl Fn(TileSet) -> Option<(f32, String)> + Send + Sync + 'static,
    ) {
        let evidence = self.evidence;
        let reason = move |(confidence, text)| (confidence, Reason { evidence, link, text });
        self.explainer = Some(Box::new(move |group| explain(group).map(reason)));
    }

    pub fn propose(&mut self, family: Family, group: TileSet, features: Vec<f32>, link: &'static str, text: String) {
        self.theories.push(Theory { family, group, features, reason: Reason { evidence: self.evidence, link, text } });
    }
}
