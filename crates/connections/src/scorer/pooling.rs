//! Pools the embeddings of a group's six pairs.

use super::features::{PAIRS, pair_index};
use super::mlp::Activations;
use crate::TileSet;

/// The length of a pair's embedding.
pub const CHANNELS: usize = 6;
/// For each channel: the mean of the six pairs, the least, and the least of the four tiles' means.
pub type Pooled = [[f32; CHANNELS]; 3];
pub const POOLED: usize = 3 * CHANNELS;

/// A group's six pairs by the places of their tiles, and the three pairs that each tile is in.
const GROUP_PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
const TILE_PAIRS: [[usize; 3]; 4] = [[0, 1, 2], [0, 3, 4], [1, 3, 5], [2, 4, 5]];

fn pair_rows(group: TileSet) -> [usize; 6] {
    let tiles = group.four();
    GROUP_PAIRS.map(|[low, high]| pair_index(tiles[low], tiles[high]))
}

/// For each channel, its value on each of a group's pairs.
fn channels(pairs: &Activations, group: TileSet) -> [[f32; 6]; CHANNELS] {
    let outputs = pair_rows(group).map(|row| pairs.outputs(row));
    std::array::from_fn(|channel| outputs.map(|outputs| outputs[channel]))
}

fn tile_means(values: &[f32; 6]) -> [f32; 4] {
    TILE_PAIRS.map(|[a, b, c]| (values[a] + values[b] + values[c]) / 3.0)
}

pub fn pool(pairs: &Activations, group: TileSet) -> Pooled {
    let channels = channels(pairs, group);
    let least = |values: &[f32]| values.iter().copied().fold(f32::MAX, f32::min);
    [
        channels.map(|values| values.iter().sum::<f32>() / 6.0),
        channels.map(|values| least(&values)),
        channels.map(|values| least(&tile_means(&values))),
    ]
}

/// Activationses the grads in a group's [`pool`] back to its pairs.
pub fn unpool(grads: &Pooled, pairs: &Activations, group: TileSet, pair_grads: &mut [[f32; CHANNELS]; PAIRS]) {
    let rows = pair_rows(group);
    let least_at = |values: &[f32]| (0..values.len()).min_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0);
    for (channel, values) in channels(pairs, group).iter().enumerate() {
        let mut add = |pair: usize, grad: f32| pair_grads[rows[pair]][channel] += grad;
        (0..6).for_each(|pair| add(pair, grads[0][channel] / 6.0));
        add(least_at(values), grads[1][channel]);
        TILE_PAIRS[least_at(&tile_means(values))].into_iter().for_each(|pair| add(pair, grads[2][channel] / 3.0));
    }
}
