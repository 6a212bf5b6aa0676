//! Tiles that are on the same reference list, or would look at home on it.

use hotter_vectors::Matrix;
use itertools::Itertools;

use super::links::{Link, Links};
use super::tile::list_vector;
use super::{Findings, Tile, hubs};
use crate::knowledge::{Kind, ListId, Space};
use crate::{TILES, TileSet};

/// What being on a list counts for, as a cosine with its centre.
const MEMBER_COSINE: f32 = 0.6;

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let lists = space.lists();
    let links = Links::among(tiles, |tile| tile.lists.iter().map(|&list| (list, lists.rarity(list))));
    links.measure_groups(findings);
    links.measure_overlap(&tiles.iter().map(|tile| tile.lists.len()).collect_vec(), findings);
    findings.measure_tiles(|tile| (tiles[tile].lists.len() as f32).ln_1p());
    for kind in Kind::ALL {
        let of_kind = |tile: usize| tiles[tile].lists.iter().filter(move |&&list| lists.kind(list) == kind);
        let shared = |a, b: usize| {
            of_kind(a).filter(|list| tiles[b].lists.contains(list)).map(|&list| lists.rarity(list)).fold(0.0, f32::max)
        };
        findings.measure_pairs(shared);
        findings.measure_tiles(|tile| (of_kind(tile).count() as f32).ln_1p());
        let strength = |group, link: Option<&Link>| {
            link.filter(|link| lists.kind(link.key) == kind).map_or(0.0, |link| link.mean(group))
        };
        findings.measure_groups(|group| [strength(group, links.whole(group)), strength(group, links.partial(group))]);
    }

    // No list is complete, so a tile that is near its members may well be one too.
    let held = tiles.iter().flat_map(|tile| &tile.lists).copied().sorted_unstable().dedup().collect_vec();
    let centres = Matrix::from_rows(space.dims(), held.iter().map(|&list| list_vector(space, list, &[])));
    let mut nearness = hubs::nearness(tiles, &centres);
    let place = |list: ListId| held.partition_point(|&other| other < list);
    for (at, tile) in tiles.iter().enumerate() {
        tile.lists.iter().for_each(|&list| nearness[place(list)][at] = MEMBER_COSINE);
    }
    let fit_of_rest = |link: &Link, group: TileSet| -> f32 {
        (group - link.holders).iter().map(|tile| nearness[place(link.key)][tile]).sum()
    };
    findings.measure_groups(|group| [links.partial(group).map_or(0.0, |link| fit_of_rest(link, group))]);
    if nearness.is_empty() {
        nearness.push([0.0; TILES]);
    }
    hubs::measure(&nearness, findings);

    neighbours(tiles, space, findings);
}

/// Tiles that can each mean the same word, though in different senses of it.
fn neighbours(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let lists = space.lists();
    let members = |&list: &ListId| {
        let terms = lists.members(list).filter_map(|member| space.knowledge().term(member));
        terms.map(move |term| (term, lists.rarity(list)))
    };
    let is_synonyms = |list: &&ListId| lists.kind(**list) == Kind::Synonyms;
    let links = Links::among(tiles, |tile| tile.lists.iter().filter(is_synonyms).flat_map(members));
    links.measure_groups(findings);
    links.measure_pairs(findings);
}
