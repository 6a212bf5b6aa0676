//! Tiles that are used alike have vectors that are close.

use std::array;

use hotter_vectors::kernels::dot;
use itertools::Itertools;

use super::{Findings, Pairs, Tile};
use crate::knowledge::{Space, Tables};

pub fn gather(tiles: &[Tile], _: &Space, findings: &mut Findings) {
    let halves = |tile: usize| tiles[tile].vector.split_at(Tables::DIMS);
    findings.measure_pairs(|a, b| dot(halves(a).0, halves(b).0));
    findings.measure_pairs(|a, b| dot(halves(a).1, halves(b).1));
    let whole: Pairs = array::from_fn(|a| array::from_fn(|b| dot(&tiles[a].vector, &tiles[b].vector)));
    findings.explain_with("they are alike in meaning", move |group| {
        let least = group.iter().tuple_combinations().map(|(a, b)| whole[a][b]).fold(f32::MAX, f32::min);
        Some((least / 2.0, "alike in meaning".to_owned()))
    });
}
