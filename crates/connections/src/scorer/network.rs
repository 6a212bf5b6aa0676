//! One member of the ensemble, which gives every group on a board a logit for each colour.
//!
//! An encoder embeds each pair of tiles. A first head reads a group's pooled pairs beside its own features, and scores
//! it as a group of meaning. Each theory, such as "___ BALL", is scored by its family's head. A group's logit is the
//! log-sum-exp of all these, since it needs only one of them to be true.

use std::array;

use hotter_vectors::Matrix;
use itertools::izip;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::features::{FIRST_THEORY, Features, PAIRS, WIDTHS};
use super::mlp::{Activations, Mlp, Standardiser};
use super::pooling::{CHANNELS, POOLED, Pooled, pool, unpool};
use crate::evidence::Evidence;
use crate::{ByColour, GROUP_SIZE, GROUPS, TileSet};

/// A head gives one logit for all colours, and an offset for each.
const HEAD_OUTPUTS: usize = 1 + GROUP_SIZE;
/// Hidden units. With its outputs, each layer has a width that suits the matrix kernels.
const ENCODER_UNITS: usize = 26;
const MEANING_UNITS: usize = 27;
const THEORY_UNITS: usize = 11;
/// Most theories are false, so they start light.
const THEORY_BIAS: f32 = -1.0;
/// Rows with a smaller gradient than this are passed over, which saves most of the work.
const NEGLIGIBLE_GRADIENT: f32 = 3e-4;
/// One row in this many is enough to standardise by.
const SAMPLE_STRIDE: usize = 7;

const ENCODER: usize = 0;
const MEANING: usize = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Network {
    /// In the order of [`WIDTHS`].
    standardisers: Vec<Standardiser>,
    pub parts: Vec<Mlp>,
    /// Only for measuring what a kind of evidence adds.
    #[serde(skip)]
    ablated: Option<Evidence>,
}

/// A forward pass over one board.
pub struct Forward {
    activations: Vec<Activations>,
    /// For each group.
    pub logits: Vec<ByColour<f32>>,
}

impl Forward {
    fn head_logits(&self, part: usize, row: usize) -> ByColour<f32> {
        let outputs = self.activations[part].outputs(row);
        array::from_fn(|colour| outputs[0] + outputs[1 + colour])
    }

    /// For each colour, the share of a group's weight that one row of a head accounts for.
    fn responsibility(&self, part: usize, row: usize, group: usize) -> ByColour<f32> {
        let own = self.head_logits(part, row);
        array::from_fn(|colour| (own[colour] - self.logits[group][colour]).exp())
    }

    /// The share of a group's weight, over all colours, that a theory of it accounts for.
    pub fn share(&self, family: usize, row: usize, group: usize) -> f32 {
        (log_sum_exp(&self.head_logits(FIRST_THEORY + family, row)) - log_sum_exp(&self.logits[group])).exp()
    }
}

pub fn log_sum_exp(logits: &[f32]) -> f32 {
    let largest = logits.iter().copied().fold(f32::MIN, f32::max);
    largest + logits.iter().map(|logit| (logit - largest).exp()).sum::<f32>().ln()
}

/// The inputs and outputs of one part.
fn shape(part: usize) -> (usize, usize) {
    if part == ENCODER { (WIDTHS[part] + 1, CHANNELS) } else { (WIDTHS[part] + POOLED + 1, HEAD_OUTPUTS) }
}

impl Network {
    /// An untrained network for boards like these.
    pub fn new(boards: &[&Features], ablated: Option<Evidence>, random: &mut impl Rng) -> Self {
        let standardiser = |part: usize| {
            let matrices = boards.iter().filter_map(|board| board.matrices().nth(part));
            Standardiser::fit(WIDTHS[part], matrices.flat_map(|rows| rows.iter().step_by(SAMPLE_STRIDE)))
        };
        let mut standardisers: Vec<_> = (0..WIDTHS.len()).map(standardiser).collect();
        for (standardiser, table) in standardisers.iter_mut().zip([&boards[0].pairs, &boards[0].groups]) {
            let scales = standardiser.scales.iter_mut().zip(&table.sources);
            scales.filter(|(_, source)| Some(**source) == ablated).for_each(|(scale, _)| *scale = 0.0);
        }
        let part = |part: usize| {
            let (inputs, outputs) = shape(part);
            match part {
                ENCODER => Mlp::new(inputs, ENCODER_UNITS, outputs, random),
                MEANING => Mlp::new(inputs, MEANING_UNITS, outputs, random),
                _ => {
                    let mut head = Mlp::new(inputs, THEORY_UNITS, outputs, random);
                    *head.bias() = THEORY_BIAS;
                    head
                }
            }
        };
        Self { parts: (0..WIDTHS.len()).map(part).collect(), standardisers, ablated }
    }

    /// Whether it was made for today's features.
    pub fn fits(&self) -> bool {
        let fits = |(part, standardiser, mlp): (usize, &Standardiser, &Mlp)| {
            let (inputs, outputs) = shape(part);
            standardiser.has_width(WIDTHS[part]) && mlp.has_shape(inputs, outputs)
        };
        [self.parts.len(), self.standardisers.len()] == [WIDTHS.len(); 2]
            && izip!(0.., &self.standardisers, &self.parts).all(fits)
    }

    pub fn forward(&self, features: &Features) -> Forward {
        let pairs = self.parts[ENCODER].forward(self.standardisers[ENCODER].apply(&features.pairs.values, 0));
        let pooled: Vec<_> = TileSet::groups().iter().map(|&group| pool(&pairs, group)).collect();
        let head = |part: usize, rows: &Matrix, group_of: &dyn Fn(usize) -> usize| {
            let mut inputs = self.standardisers[part].apply(rows, POOLED);
            for row in 0..rows.rows() {
                inputs.row_mut(row)[WIDTHS[part]..][..POOLED].copy_from_slice(pooled[group_of(row)].as_flattened());
            }
            self.parts[part].forward(inputs)
        };
        let mut activations = vec![pairs, head(MEANING, &features.groups.values, &|row| row)];
        for (theories, part) in features.theories.iter().zip(FIRST_THEORY..) {
            activations.push(head(part, &theories.values, &|row| theories.subjects[row].group));
        }
        let mut forward = Forward { activations, logits: Vec::new() };
        forward.logits = (0..GROUPS).map(|group| forward.head_logits(MEANING, group)).collect();
        for (part, row, group) in self.theories(features) {
            let own = forward.head_logits(part, row);
            for (logit, own) in forward.logits[group].iter_mut().zip(own) {
                *logit = logit.max(own) + (-(*logit - own).abs()).exp().ln_1p();
            }
        }
        forward
    }

    /// The head, the row and the group of each theory that is not ablated.
    fn theories(&self, features: &Features) -> impl Iterator<Item = (usize, usize, usize)> {
        features.theories.iter().zip(FIRST_THEORY..).flat_map(move |(theories, part)| {
            let kept =
                theories.subjects.iter().enumerate().filter(move |(_, subject)| Some(subject.evidence) != self.ablated);
            kept.map(move |(row, subject)| (part, row, subject.group))
        })
    }

    /// Given the loss's gradient in each logit, adds its gradient in each part's weights.
    pub fn backward(
        &self,
        features: &Features,
        forward: &Forward,
        logit_grads: &[ByColour<f32>],
        gradients: &mut [Vec<f32>],
    ) {
        let pairs = &forward.activations[ENCODER];
        let mut pair_grads = [[0.0; CHANNELS]; PAIRS];
        let matters = |grads: &ByColour<f32>| grads.iter().map(|grad| grad.abs()).sum::<f32>() >= NEGLIGIBLE_GRADIENT;
        let rows = (0..GROUPS).map(|group| (MEANING, group, group)).chain(self.theories(features));
        for (part, row, group) in rows.filter(|&(.., group)| matters(&logit_grads[group])) {
            let shares = forward.responsibility(part, row, group);
            let grads: ByColour<f32> = array::from_fn(|colour| logit_grads[group][colour] * shares[colour]);
            if matters(&grads) {
                let output_grads = [&[grads.iter().sum()], &grads[..]].concat();
                let mut pooled_grads = Pooled::default();
                let input_grads = pooled_grads.as_flattened_mut();
                self.parts[part].backward(
                    &forward.activations[part],
                    row,
                    &output_grads,
                    &mut gradients[part],
                    input_grads,
                );
                unpool(&pooled_grads, pairs, TileSet::groups()[group], &mut pair_grads);
            }
        }
        for (pair, grads) in pair_grads.iter().enumerate() {
            self.parts[ENCODER].backward(pairs, pair, grads, &mut gradients[ENCODER], &mut []);
        }
    }
}

#[cfg(test)]
mod tests {
    use hotter_vectors::kernels;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::examples;

    #[test]
    fn the_gradient_matches_finite_differences() {
        let example = crate::testing::solver().example(examples().remove(0));
        let features = &example.survey.features;
        let network = Network::new(&[features], None, &mut ChaCha8Rng::seed_from_u64(0));
        let places = example.puzzle.solution().map(TileSet::group_index);
        let loss = |network: &Network| -> f32 {
            let forward = network.forward(features);
            places.iter().zip(0..).map(|(&group, colour)| forward.logits[group][colour]).sum()
        };
        let mut logit_grads = vec![[0.0; GROUP_SIZE]; GROUPS];
        places.iter().zip(0..).for_each(|(&group, colour)| logit_grads[group][colour] = 1.0);
        let mut gradients: Vec<_> = network.parts.iter().map(|part| vec![0.0; part.weights.len()]).collect();
        network.backward(features, &network.forward(features), &logit_grads, &mut gradients);

        for part in [ENCODER, MEANING, FIRST_THEORY] {
            let mut direction = gradients[part].clone();
            let slope = kernels::normalise(&mut direction);
            let moved = |step: f32| {
                let mut moved = network.clone();
                kernels::add_scaled(&mut moved.parts[part].weights, step, &direction);
                loss(&moved)
            };
            let measured = (moved(1e-3) - moved(-1e-3)) / 2e-3;
            assert!(slope > 0.0 && (measured - slope).abs() < 0.03 * slope, "part {part}: {slope} against {measured}");
        }
    }
}
