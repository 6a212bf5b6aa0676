//! Four tiles need not be close to one another if they are all close to the same word.

use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use super::{Findings, Tile};
use crate::knowledge::Space;
use crate::{GROUP_SIZE, GROUPS, TILES, TileSet};

/// Above this, a hub is the tile itself or a form of it, which says no more than a close neighbour does.
const CLOSEST: f32 = 0.55;
/// How many hubs each tile brings to be compared with every sense, and then to be tried on every group.
const LONG_LIST: usize = 128;
const SHORTLIST: usize = 48;
/// How much a tile's own cosine counts in choosing the hubs that it brings.
const OWN_WEIGHT: f32 = 2.0;
/// Turns a sum of cosines into a likelihood.
const SHARPNESS: f32 = 8.0;

/// For each hub, its cosine with each tile.
pub type Nearness = Vec<[f32; TILES]>;

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let own_vectors = Matrix::from_rows(space.dims(), tiles.iter().map(|tile| &tile.vector));
    let all = space.hub_vectors.dots(&own_vectors);
    let all: Nearness = all.values().as_chunks().0.iter().map(|cosines| cosines.map(|x| x.min(CLOSEST))).collect();
    let kept = most_promising(&all, LONG_LIST);
    let by_word = kept.iter().map(|&hub| all[hub]).collect_vec();
    let by_sense =
        nearness(tiles, &Matrix::from_rows(space.dims(), kept.iter().map(|&hub| space.hub_vectors.row(hub))));
    measure(&by_word, findings);
    measure(&by_sense, findings);
}

/// Each hub's cosine with each tile's nearest sense.
pub fn nearness(tiles: &[Tile], hubs: &Matrix) -> Nearness {
    let senses = Matrix::from_rows(hubs.cols(), tiles.iter().flat_map(|tile| tile.sense_vectors.iter()));
    let of_hub = |mut cosines: &[f32]| {
        std::array::from_fn(|tile| {
            let own = cosines.split_off(..tiles[tile].sense_vectors.rows()).unwrap_or_default();
            own.iter().copied().fold(f32::MIN, f32::max).min(CLOSEST)
        })
    };
    hubs.dots(&senses).iter().map(of_hub).collect()
}

/// A hub's five highest cosines, highest first.
fn highest(cosines: &[f32; TILES]) -> [f32; GROUP_SIZE + 1] {
    let mut top = [f32::MIN; GROUP_SIZE + 1];
    for mut cosine in cosines.iter().copied() {
        for place in &mut top {
            (*place, cosine) = if cosine > *place { (cosine, *place) } else { (*place, cosine) };
        }
    }
    top
}

/// The hubs that are near four tiles. Each tile brings its own, or one strong group would supply them all.
fn most_promising(nearness: &[[f32; TILES]], for_each_tile: usize) -> Vec<usize> {
    let promise = |[a, b, c, d, _]: [f32; GROUP_SIZE + 1]| d + (a + b + c + d) / GROUP_SIZE as f32;
    let promise = nearness.iter().map(|cosines| promise(highest(cosines))).collect_vec();
    let best_for = |tile: usize| {
        let fits =
            promise.iter().zip(nearness).map(|(promise, cosines)| promise + (OWN_WEIGHT * cosines[tile]).min(*promise));
        fits.enumerate().k_largest_relaxed_by(for_each_tile, |a, b| a.1.total_cmp(&b.1)).map(|(hub, _)| hub)
    };
    (0..TILES).flat_map(best_for).sorted_unstable().dedup().collect()
}

/// Adds how well the best hub fits each group.
pub fn measure(nearness: &[[f32; TILES]], findings: &mut Findings) {
    // By group: the widest gap between it and every other tile, as seen from any hub.
    let mut clearest = vec![0.0f32; GROUPS];
    for cosines in nearness {
        let [.., fourth, fifth] = highest(cosines);
        if fourth > fifth {
            let gap = &mut clearest[TileSet::from_iter((0..TILES).filter(|&tile| cosines[tile] > fifth)).group_index()];
            *gap = gap.max(fourth - fifth);
        }
    }
    let tried = most_promising(nearness, SHORTLIST);
    let cosines = (0..TILES).map(|tile| tried.iter().map(|&hub| nearness[hub][tile]).collect_vec()).collect_vec();
    let likelihoods = cosines.iter().map(|row| row.iter().map(|x| (SHARPNESS * x).exp()).collect_vec()).collect_vec();
    let product = |(a, b): (&Vec<f32>, &Vec<f32>)| a.iter().zip(b).map(|(a, b)| a * b).collect_vec();
    let of_pairs = likelihoods.iter().cartesian_product(&likelihoods).map(product).collect_vec();

    findings.measure_groups(|group| {
        let tiles = group.four();
        let [a, b, c, d] = tiles.map(|tile| &cosines[tile][..tried.len()]);
        let least = largest((0..tried.len()).map(|hub| lesser(lesser(a[hub], b[hub]), lesser(c[hub], d[hub]))));
        let sum = largest((0..tried.len()).map(|hub| a[hub] + b[hub] + c[hub] + d[hub]));
        let mass = kernels::dot(&of_pairs[tiles[0] * TILES + tiles[1]], &of_pairs[tiles[2] * TILES + tiles[3]]);
        [least, sum, mass.ln_1p(), clearest[group.group_index()].sqrt()]
    });
    findings.measure_pairs(|a, b| kernels::dot(&likelihoods[a], &likelihoods[b]).ln_1p());
}

fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// At least zero. Positive floats order as their bits do, and an integer maximum vectorises where a float one does not.
fn largest(values: impl Iterator<Item = f32>) -> f32 {
    f32::from_bits(values.map(|value| value.to_bits().cast_signed()).fold(0, i32::max).cast_unsigned())
}
