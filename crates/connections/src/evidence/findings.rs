use std::array;

use super::Evidence;
use crate::{Reason, TILES, TileSet};

/// A measure of each pair of tiles. It is symmetric, and its diagonal is not used.
pub type Pairs = [[f32; TILES]; TILES];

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
    /// Whether it accounts for all four tiles, where the data may lack one.
    pub is_whole: bool,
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
}

impl Findings {
    pub fn new(evidence: Evidence) -> Self {
        Self { evidence, tiles: vec![], pairs: vec![], groups: vec![], theories: vec![] }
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
}
