//! Four tiles need not be close to one another if they are all close to the same word.

use hotter_vectors::Matrix;
use itertools::Itertools;

use super::{Findings, Tile};
use crate::knowledge::{Knowledge, Space};
use crate::{GROUP_SIZE, GROUPS, TILES, TileSet};

/// Above this, a hub is the tile itself or a form of it, which says no more than a close neighbour does.
const CLOSEST: f32 = 0.55;
/// The hubs that are tried on every group, out of those nearest to four tiles.
const SHORTLIST: usize = 384;
/// Turns a sum of cosines into a likelihood.
const SHARPNESS: f32 = 8.0;

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let (by_word, by_sense) = nearness(tiles, &space.hub_vectors);
    measure(&by_word, findings);
    let best = measure(&by_sense, findings);
    let (hubs, own) = (space.hubs.clone(), tiles.iter().map(|tile| tile.terms.clone()).collect_vec());
    findings.explain_with("they share a theme", move |group| {
        let is_tile = |hub: usize| group.iter().any(|tile| own[tile].contains(&hubs[hub]));
        let fit = |hub: usize| group.iter().map(|tile| by_sense[hub][tile]).fold(f32::MAX, f32::min);
        let hub = best.iter().copied().filter(|&hub| !is_tile(hub)).max_by(|&a, &b| fit(a).total_cmp(&fit(b)))?;
        Some((1.4 * fit(hub) - 0.2, format!("to do with \"{}\"", Knowledge::get().text(hubs[hub]))))
    });
}

/// For each hub, its cosine with each tile's own vector, and with each tile's nearest sense.
pub fn nearness(tiles: &[Tile], hubs: &Matrix) -> (Vec<[f32; TILES]>, Vec<[f32; TILES]>) {
    let senses = Matrix::from_rows(hubs.cols(), tiles.iter().flat_map(|tile| tile.sense_vectors.iter()));
    let of_hub = |mut cosines: &[f32]| {
        let (mut by_word, mut by_sense) = ([0.0; TILES], [0.0; TILES]);
        for (at, tile) in tiles.iter().enumerate() {
            let own;
            (own, cosines) = cosines.split_at(tile.sense_vectors.rows());
            by_word[at] = own[0].min(CLOSEST);
            by_sense[at] = own.iter().copied().fold(f32::MIN, f32::max).min(CLOSEST);
        }
        (by_word, by_sense)
    };
    hubs.dots(&senses).iter().map(of_hub).unzip()
}

/// Adds how well the best hub fits each group, and returns the hubs that were tried.
pub fn measure(nearness: &[[f32; TILES]], findings: &mut Findings) -> Vec<usize> {
    let mut clearest = vec![0.0f32; GROUPS];
    let mut promise = Vec::with_capacity(nearness.len());
    for cosines in nearness {
        let mut order: [usize; TILES] = std::array::from_fn(|tile| tile);
        let (nearest, fifth, _) = order.select_nth_unstable_by(GROUP_SIZE, |&a, &b| cosines[b].total_cmp(&cosines[a]));
        let fourth = nearest.iter().map(|&tile| cosines[tile]).fold(f32::MAX, f32::min);
        let gap = &mut clearest[TileSet::from_iter(nearest.iter().copied()).group_index()];
        *gap = gap.max(fourth - cosines[*fifth]);
        promise.push(fourth + nearest.iter().map(|&tile| cosines[tile]).sum::<f32>() / GROUP_SIZE as f32);
    }
    // Each tile brings its own best hubs, or one strong group would supply them all.
    let best_for = |tile: usize| {
        let fit = |hub: usize| promise[hub] + 2.0 * nearness[hub][tile].min(promise[hub] / 2.0);
        (0..nearness.len()).k_largest_relaxed_by(2 * SHORTLIST / TILES, move |&a, &b| fit(a).total_cmp(&fit(b)))
    };
    let tried = (0..TILES).flat_map(best_for).sorted_unstable().dedup().collect_vec();
    let cosines = (0..TILES).map(|tile| tried.iter().map(|&hub| nearness[hub][tile]).collect_vec()).collect_vec();
    let likelihoods = cosines.iter().map(|row| row.iter().map(|x| (SHARPNESS * x).exp()).collect_vec()).collect_vec();

    findings.measure_groups(|group| {
        let [a, b, c, d] = group.four().map(|tile| &cosines[tile][..tried.len()]);
        let [p, q, r, s] = group.four().map(|tile| &likelihoods[tile][..tried.len()]);
        let least = largest((0..tried.len()).map(|hub| lesser(lesser(a[hub], b[hub]), lesser(c[hub], d[hub]))));
        let sum = largest((0..tried.len()).map(|hub| a[hub] + b[hub] + c[hub] + d[hub]));
        let mass: f32 = itertools::izip!(p, q, r, s).map(|(p, q, r, s)| p * q * r * s).sum();
        [least, sum, mass.ln_1p(), clearest[group.group_index()].sqrt()]
    });
    findings.measure_pairs(|a, b| hotter_vectors::kernels::dot(&likelihoods[a], &likelihoods[b]).ln_1p());
    tried
}

fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// At least zero. Positive floats order as their bits do, and an integer maximum vectorises where a float one does not.
fn largest(values: impl Iterator<Item = f32>) -> f32 {
    f32::from_bits(values.map(|value| value.to_bits().cast_signed()).fold(0, i32::max).cast_unsigned())
}
