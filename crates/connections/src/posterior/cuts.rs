use std::sync::LazyLock;

use itertools::Itertools;

use crate::{GROUP_SIZE, TileSet};

/// Ways to split eight tiles into two groups.
const SPLITS: usize = 35;

/// Eight tiles, with each way to split them as places in [`TileSet::groups`].
pub struct Half {
    pub tiles: TileSet,
    pub splits: [[u16; 2]; SPLITS],
}

/// Every way to cut the board in two. The first half has tile 0.
pub static CUTS: LazyLock<Vec<[Half; 2]>> = LazyLock::new(|| {
    let mut place = vec![0; 1 << u16::BITS];
    TileSet::groups().iter().zip(0..).for_each(|(group, at)| place[usize::from(group.0)] = at);
    let half = |tiles: TileSet| {
        let bits: [u16; 8] = tiles.iter().map(|tile| TileSet::only(tile).0).collect_array().expect("eight tiles");
        let firsts = bits[1..].iter().tuple_combinations().map(|(b, c, d)| bits[0] | b | c | d);
        let splits = firsts.map(|first| [first, tiles.0 ^ first].map(|group| place[usize::from(group)]));
        let mut half = Half { tiles, splits: [[0; 2]; SPLITS] };
        splits.enumerate().for_each(|(at, split)| half.splits[at] = split);
        half
    };
    let firsts = (1..=u16::MAX).step_by(2).map(TileSet).filter(|set| set.len() == 2 * GROUP_SIZE);
    firsts.map(|first| [half(first), half(TileSet::ALL - first)]).collect()
});
