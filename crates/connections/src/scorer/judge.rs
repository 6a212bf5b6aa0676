//! One set of networks, which weighs every group on a board.
//!
//! A first network describes each pair of tiles. A second reads a summary of a group's six pairs beside the group's
//! own features, and weighs it as a group of meaning. Each theory, such as "___ BALL", is weighed by its family's
//! network. A group's weight is the sum of all these, since it needs only one of them to be true.

use hotter_vectors::Matrix;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::features::{Features, PAIRS, pair_index};
use super::network::{Network, Pass, Standardiser};
use crate::evidence::Evidence;
use crate::{GROUPS, TileSet};

/// The numbers that describe a pair.
const CHANNELS: usize = 6;
/// For each channel: the mean of the six pairs, the least, and the least of the four tiles' means.
const SUMMARY: usize = 3 * CHANNELS;
/// A group's six pairs by the places of their tiles, and the three pairs that each tile is in.
const GROUP_PAIRS: [[usize; 2]; 6] = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
const TILE_PAIRS: [[usize; 3]; 4] = [[0, 1, 2], [0, 3, 4], [1, 3, 5], [2, 4, 5]];
/// Groups whose loss has a smaller slope than this are passed over, which saves most of the work.
const NEGLIGIBLE_SLOPE: f32 = 3e-4;

/// Hidden units. With its outputs, each network has a width that suits the matrix kernels.
const PAIR_UNITS: usize = 26;
const GROUP_UNITS: usize = 31;
const THEORY_UNITS: usize = 7;
/// Most theories are false, so they start light.
const THEORY_BIAS: f32 = -1.0;

const PAIR_NETWORK: usize = 0;
const GROUP_NETWORK: usize = 1;
pub const THEORY_NETWORKS: usize = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Judge {
    /// For pairs, for groups, and then for each family of theories.
    standardisers: Vec<Standardiser>,
    pub networks: Vec<Network>,
    /// Only for measuring what a kind of evidence adds.
    #[serde(skip)]
    ignored: Option<Evidence>,
}

/// A judge's view of one board.
pub struct Opinion {
    passes: Vec<Pass>,
    /// For each group.
    pub log_weights: Vec<f32>,
}

impl Opinion {
    /// The share of a group's weight that a theory of it accounts for.
    pub fn share(&self, family: usize, row: usize, group: usize) -> f32 {
        (self.passes[THEORY_NETWORKS + family].outputs(row)[0] - self.log_weights[group]).exp()
    }

    /// The share of a group's weight that meaning accounts for.
    pub fn share_of_meaning(&self, group: usize) -> f32 {
        (self.passes[GROUP_NETWORK].outputs(group)[0] - self.log_weights[group]).exp()
    }
}

fn matrices(features: &Features) -> impl Iterator<Item = &Matrix> {
    [&features.pairs.values, &features.groups.values].into_iter().chain(features.theories.iter().map(|of| &of.values))
}

impl Judge {
    /// An untrained judge for boards like these.
    pub fn new(boards: &[&Features], ignored: Option<Evidence>, random: &mut impl Rng) -> Self {
        let sample =
            |at| boards.iter().filter_map(move |board| matrices(board).nth(at)).flat_map(|rows| rows.iter().step_by(7));
        let mut standardisers: Vec<_> =
            (0..matrices(boards[0]).count()).map(|at| Standardiser::fit(sample(at))).collect();
        for (standardiser, table) in standardisers.iter_mut().zip([&boards[0].pairs, &boards[0].groups]) {
            let scales = standardiser.scales.iter_mut().zip(&table.sources);
            scales.filter(|(_, source)| Some(**source) == ignored).for_each(|(scale, _)| *scale = 0.0);
        }
        let network = |(at, standardiser): (usize, &Standardiser)| {
            let inputs = standardiser.means.len() + 1;
            match at {
                PAIR_NETWORK => Network::new(inputs, PAIR_UNITS, CHANNELS, random),
                GROUP_NETWORK => Network::new(inputs + SUMMARY, GROUP_UNITS, 1, random),
                _ => {
                    let mut network = Network::new(inputs + SUMMARY, THEORY_UNITS, 1, random);
                    *network.bias() = THEORY_BIAS;
                    network
                }
            }
        };
        Self { networks: standardisers.iter().enumerate().map(network).collect(), standardisers, ignored }
    }

    pub fn consider(&self, features: &Features) -> Opinion {
        let pairs = self.networks[PAIR_NETWORK].run(self.standardisers[PAIR_NETWORK].apply(&features.pairs.values, 0));
        let summaries: Vec<_> = TileSet::groups().iter().map(|&group| summary(&channels(&pairs, group))).collect();
        let run = |at: usize, rows: &Matrix, group_of: &dyn Fn(usize) -> usize| {
            let mut inputs = self.standardisers[at].apply(rows, SUMMARY);
            for row in 0..rows.rows() {
                let start = inputs.cols() - 1 - SUMMARY;
                inputs.row_mut(row)[start..][..SUMMARY].copy_from_slice(summaries[group_of(row)].as_flattened());
            }
            self.networks[at].run(inputs)
        };
        let meaning = run(GROUP_NETWORK, &features.groups.values, &|row| row);
        let mut log_weights: Vec<_> = (0..GROUPS).map(|group| meaning.outputs(group)[0]).collect();
        let mut passes = vec![pairs, meaning];
        for (family, theories) in features.theories.iter().enumerate() {
            let pass = run(THEORY_NETWORKS + family, &theories.values, &|row| theories.subjects[row].0);
            for (row, group) in self.heeded(features, family) {
                log_weights[group] = log_sum(log_weights[group], pass.outputs(row)[0]);
            }
            passes.push(pass);
        }
        Opinion { passes, log_weights }
    }

    /// The row and the group of each theory that is not ignored.
    fn heeded(&self, features: &Features, family: usize) -> impl Iterator<Item = (usize, usize)> {
        let subjects = features.theories[family].subjects.iter().enumerate();
        subjects.filter(|(_, subject)| Some(subject.1) != self.ignored).map(|(row, subject)| (row, subject.0))
    }

    /// Given the slope of the loss in each group's log weight, adds its slope in each network's weights.
    pub fn learn(&self, features: &Features, opinion: &Opinion, slopes: &[f32], gradients: &mut [Vec<f32>]) {
        let pairs = &opinion.passes[PAIR_NETWORK];
        let mut pair_slopes = [[0.0; CHANNELS]; PAIRS];
        let mut learn = |at: usize, row: usize, group: usize, share: f32| {
            let slope = slopes[group] * share;
            if slope.abs() >= NEGLIGIBLE_SLOPE {
                let mut summary_slopes = [[0.0; CHANNELS]; 3];
                let input_slopes = summary_slopes.as_flattened_mut();
                self.networks[at].learn(&opinion.passes[at], row, &[slope], &mut gradients[at], input_slopes);
                spread(&summary_slopes, pairs, TileSet::groups()[group], &mut pair_slopes);
            }
        };
        (0..GROUPS).for_each(|group| learn(GROUP_NETWORK, group, group, opinion.share_of_meaning(group)));
        for family in 0..features.theories.len() {
            for (row, group) in self.heeded(features, family) {
                learn(THEORY_NETWORKS + family, row, group, opinion.share(family, row, group));
            }
        }
        for (pair, slopes) in pair_slopes.iter().enumerate() {
            self.networks[PAIR_NETWORK].learn(pairs, pair, slopes, &mut gradients[PAIR_NETWORK], &mut []);
        }
    }
}

fn log_sum(a: f32, b: f32) -> f32 {
    a.max(b) + (-(a - b).abs()).exp().ln_1p()
}

fn pair_rows(group: TileSet) -> [usize; 6] {
    let tiles = group.four();
    GROUP_PAIRS.map(|[low, high]| pair_index(tiles[low], tiles[high]))
}

/// For each channel, its value on each of a group's pairs.
fn channels(pairs: &Pass, group: TileSet) -> [[f32; 6]; CHANNELS] {
    let outputs = pair_rows(group).map(|row| pairs.outputs(row));
    std::array::from_fn(|channel| outputs.map(|outputs| outputs[channel]))
}

fn tile_means(values: &[f32; 6]) -> [f32; 4] {
    TILE_PAIRS.map(|[a, b, c]| (values[a] + values[b] + values[c]) / 3.0)
}

fn summary(channels: &[[f32; 6]; CHANNELS]) -> [[f32; CHANNELS]; 3] {
    let least = |values: &[f32]| values.iter().copied().fold(f32::MAX, f32::min);
    [
        channels.map(|values| values.iter().sum::<f32>() / 6.0),
        channels.map(|values| least(&values)),
        channels.map(|values| least(&tile_means(&values))),
    ]
}

/// Passes the slopes in a group's [`summary`] back to its pairs.
fn spread(slopes: &[[f32; CHANNELS]; 3], pairs: &Pass, group: TileSet, pair_slopes: &mut [[f32; CHANNELS]; PAIRS]) {
    let rows = pair_rows(group);
    let least_at = |values: &[f32]| (0..values.len()).min_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0);
    for (channel, values) in channels(pairs, group).iter().enumerate() {
        let mut add = |pair: usize, slope: f32| pair_slopes[rows[pair]][channel] += slope;
        (0..6).for_each(|pair| add(pair, slopes[0][channel] / 6.0));
        add(least_at(values), slopes[1][channel]);
        TILE_PAIRS[least_at(&tile_means(values))].into_iter().for_each(|pair| add(pair, slopes[2][channel] / 3.0));
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{Solver, examples};

    #[test]
    fn the_gradient_matches_finite_differences() {
        let lesson = Solver::new(hotter_models::builtin()).lesson(examples().remove(0));
        let judge = Judge::new(&[&lesson.features], None, &mut ChaCha8Rng::seed_from_u64(0));
        let loss = |judge: &Judge| -> f32 {
            let opinion = judge.consider(&lesson.features);
            lesson.puzzle.groups().map(|group| opinion.log_weights[group.group_index()]).sum()
        };
        let mut slopes = vec![0.0; GROUPS];
        lesson.puzzle.groups().for_each(|group| slopes[group.group_index()] = 1.0);
        let mut gradients: Vec<_> = judge.networks.iter().map(|network| vec![0.0; network.weights.len()]).collect();
        judge.learn(&lesson.features, &judge.consider(&lesson.features), &slopes, &mut gradients);

        for at in [PAIR_NETWORK, GROUP_NETWORK, THEORY_NETWORKS] {
            let mut direction = gradients[at].clone();
            let slope = hotter_vectors::kernels::normalise(&mut direction);
            let moved = |step: f32| {
                let mut moved = judge.clone();
                hotter_vectors::kernels::add_scaled(&mut moved.networks[at].weights, step, &direction);
                loss(&moved)
            };
            let measured = (moved(1e-3) - moved(-1e-3)) / 2e-3;
            assert!(slope > 0.0 && (measured - slope).abs() < 0.03 * slope, "network {at}: {slope} against {measured}");
        }
    }
}
