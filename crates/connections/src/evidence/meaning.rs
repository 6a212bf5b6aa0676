//! Tiles that are used alike have vectors that are close.

use hotter_vectors::kernels::dot;

use super::{Findings, Tile};
use crate::knowledge::{Space, Tables};

pub fn gather(tiles: &[Tile], _: &Space, findings: &mut Findings) {
    let halves = |tile: usize| tiles[tile].vector.split_at(Tables::DIMS);
    findings.measure_pairs(|a, b| dot(halves(a).0, halves(b).0));
    findings.measure_pairs(|a, b| dot(halves(a).1, halves(b).1));
}
