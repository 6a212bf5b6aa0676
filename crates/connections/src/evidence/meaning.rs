//! Tiles that are used alike have vectors that are close.

use hotter_vectors::kernels::dot;

use super::{Findings, Tile};
use crate::knowledge::Space;

/// The pack's first dimensions tell of a word's register and broad field, and the rest of its particular meaning.
const BROAD_DIMS: usize = 24;

pub fn gather(tiles: &[Tile], _: &Space, findings: &mut Findings) {
    findings.measure_pairs(|a, b| dot(&tiles[a].vector[..BROAD_DIMS], &tiles[b].vector[..BROAD_DIMS]));
    findings.measure_pairs(|a, b| dot(&tiles[a].vector[BROAD_DIMS..], &tiles[b].vector[BROAD_DIMS..]));
}
