use super::Method;
use super::geometry::{Geometry, TileVectors, by_cost};
use crate::{GROUP_SIZE, Session, TileSet, Turn};

/// A strategy in the middle of one game.
pub trait Player {
    /// The next guess, given every turn so far. `None` once the board is cleared, or if the turns contradict it.
    fn next_guess(&mut self, turns: &[Turn]) -> Option<TileSet>;
}

impl Player for Session {
    fn next_guess(&mut self, turns: &[Turn]) -> Option<TileSet> {
        turns.iter().try_for_each(|&turn| self.record(turn)).ok()?;
        self.guess()
    }
}

/// Plays by one [`Method`]. Like the published baselines, it never repeats a guess but makes no use of "one away".
///
/// A clustering method tries each of its clusters, and clusters again after each group that it finds. When it has
/// tried them all, it goes on as brute force would.
pub struct VectorPlayer {
    geometry: Geometry,
    seed: u64,
    /// The tiles that were last clustered, and what came of it.
    proposals: (TileSet, Vec<TileSet>),
    /// Every group that was on the board when this was first needed, with its looseness.
    ranking: Vec<(TileSet, (usize, f64))>,
}

impl VectorPlayer {
    /// A player for one game. `seed` fixes the methods that start at random.
    pub fn new(method: Method, tiles: &TileVectors, seed: u64) -> Self {
        let proposals = (TileSet::EMPTY, Vec::new());
        Self { geometry: Geometry::new(method, tiles), seed, proposals, ranking: Vec::new() }
    }
}

impl Player for VectorPlayer {
    fn next_guess(&mut self, turns: &[Turn]) -> Option<TileSet> {
        let remaining = Turn::remaining(turns);
        if remaining.len() <= GROUP_SIZE {
            return Some(remaining).filter(|last| !last.is_empty());
        }
        let is_open = |group: TileSet| remaining.covers(group) && turns.iter().all(|turn| turn.guess != group);
        if self.proposals.0 != remaining {
            self.proposals = (remaining, self.geometry.proposals(remaining, self.seed));
        }
        if let Some(&proposal) = self.proposals.1.iter().find(|&&group| is_open(group)) {
            return Some(proposal);
        }
        if self.ranking.is_empty() {
            let groups = TileSet::groups().iter().filter(|&&group| remaining.covers(group));
            self.ranking = groups.map(|&group| (group, self.geometry.looseness(group))).collect();
        }
        self.ranking.iter().filter(|entry| is_open(entry.0)).min_by(|a, b| by_cost(a.1, b.1)).map(|entry| entry.0)
    }
}
