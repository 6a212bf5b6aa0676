//! A puzzle often uses a word's minor sense, which its one vector hardly shows.

use itertools::Itertools;

use super::links::Links;
use super::{Findings, Tile};
use crate::knowledge::Space;
use crate::{GROUP_SIZE, TILES};

pub fn gather(tiles: &[Tile], _: &Space, findings: &mut Findings) {
    let largest = |values: &mut dyn Iterator<Item = f32>| values.fold(f32::MIN, f32::max);
    // For each tile and each of its senses: the cosine with each tile's own vector, and with its nearest sense.
    let mut to_tile = tiles.iter().map(|tile| vec![[0.0; TILES]; tile.sense_vectors.rows()]).collect_vec();
    let mut to_sense = to_tile.clone();
    for (a, b) in (0..TILES).cartesian_product(0..TILES).filter(|(a, b)| a != b) {
        for (sense, cosines) in tiles[a].sense_vectors.dots(&tiles[b].sense_vectors).iter().enumerate() {
            to_tile[a][sense][b] = cosines[0];
            to_sense[a][sense][b] = largest(&mut cosines.iter().copied());
        }
    }
    let nearest = |table: &[Vec<[f32; TILES]>], a: usize, b: usize| largest(&mut table[a].iter().map(|row| row[b]));
    findings.measure_pairs(|a, b| nearest(&to_tile, a, b) + nearest(&to_tile, b, a));
    findings.measure_pairs(|a, b| nearest(&to_sense, a, b));
    findings.measure_tiles(|tile| (tiles[tile].senses.len() as f32).ln_1p());

    // A tile has to meet the other three in one and the same sense.
    for table in [&to_tile, &to_sense] {
        findings.measure_groups(|group| {
            let members = group.four();
            let fit = |tile: usize| largest(&mut table[tile].iter().map(|row| members.iter().map(|&to| row[to]).sum()));
            let mut fits = members.map(fit);
            fits.sort_by(f32::total_cmp);
            [fits.iter().sum::<f32>() / GROUP_SIZE as f32, fits[0], fits[1]]
        });
    }
    definitions(tiles, findings);
}

/// Tiles whose definitions use the same word, or one another.
fn definitions(tiles: &[Tile], findings: &mut Findings) {
    let links = Links::among(tiles, |tile| tile.defining.iter().copied());
    links.measure_groups(findings);
    links.measure_pairs(findings);
    links.measure_overlap(&tiles.iter().map(|tile| tile.defining.len()).collect_vec(), findings);
}
