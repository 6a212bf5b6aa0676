use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use itertools::Itertools;

/// Tiles on a board.
pub const TILES: usize = 16;
/// Tiles in a group, and groups on a board.
pub const GROUP_SIZE: usize = 4;
/// Ways to choose four tiles of sixteen.
pub const GROUPS: usize = 1820;

/// Some of a board's tiles, by their places in [`Board::tiles`](crate::Board::tiles).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TileSet(pub u16);

impl TileSet {
    /// No tile.
    pub const EMPTY: Self = Self(0);
    /// The whole board.
    pub const ALL: Self = Self(u16::MAX);

    /// Every set of four, in a fixed order.
    pub fn groups() -> &'static [Self] {
        static ALL: LazyLock<Vec<TileSet>> =
            LazyLock::new(|| (0..=u16::MAX).map(TileSet).filter(|set| set.len() == GROUP_SIZE).collect());
        &ALL
    }

    /// The place of a set of four in [`Self::groups`].
    pub fn group_index(self) -> usize {
        let [a, b, c, d] = self.four();
        // The combinatorial number system counts in the same order as the bits do.
        a + b * (b - 1) / 2 + c * (c - 1) * (c - 2) / 6 + d * (d - 1) * (d - 2) * (d - 3) / 24
    }

    /// One tile.
    pub fn only(tile: usize) -> Self {
        Self(1 << tile)
    }

    /// The number of tiles.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no tiles.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `tile` is one of them.
    pub fn contains(self, tile: usize) -> bool {
        self.0 >> tile & 1 == 1
    }

    /// Whether every tile of `other` is one of them.
    pub fn covers(self, other: Self) -> bool {
        self & other == other
    }

    /// How many tiles the two share.
    pub fn overlap(self, other: Self) -> usize {
        (self & other).len()
    }

    /// The tiles, lowest first.
    pub fn iter(self) -> impl ExactSizeIterator<Item = usize> + Clone {
        let mut bits = self.0;
        (0..self.len()).map(move |_| {
            let tile = bits.trailing_zeros() as usize;
            bits &= bits - 1;
            tile
        })
    }

    /// The tiles of a set of four, lowest first.
    pub fn four(self) -> [usize; GROUP_SIZE] {
        debug_assert_eq!(self.len(), GROUP_SIZE);
        let without_lowest = |bits: u16| bits & bits.wrapping_sub(1);
        let three = without_lowest(self.0);
        let two = without_lowest(three);
        [self.0, three, two, without_lowest(two)].map(|bits| bits.trailing_zeros() as usize)
    }

    /// Every set of four within this one.
    pub fn groups_within(self) -> impl Iterator<Item = Self> {
        self.iter().tuple_combinations().map(|(a, b, c, d)| Self::from_iter([a, b, c, d]))
    }
}

impl FromIterator<usize> for TileSet {
    fn from_iter<I: IntoIterator<Item = usize>>(tiles: I) -> Self {
        tiles.into_iter().fold(Self::EMPTY, |set, tile| set | Self::only(tile))
    }
}

impl BitOr for TileSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for TileSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for TileSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_group_knows_its_place() {
        assert!(TileSet::groups().iter().map(|group| group.group_index()).eq(0..GROUPS));
    }
}
