//! Gives the chance that a candidate reason is the setter's own.

use hotter_vectors::Matrix;
use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::adam::{Adam, Schedule};
use super::mlp::{Mlp, Standardiser};
use crate::reason::CANDIDATE_FEATURES;

const UNITS: usize = 31;
const EPOCHS: usize = 8;
/// Groups for each step.
const BATCH: usize = 8;
const SCHEDULE: Schedule = Schedule { learning_rate: 0.006, weight_decay: 0.1 };
/// Few candidates are right.
const BIAS: f32 = -3.0;

/// A classifier with a logistic loss.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ranker {
    standardiser: Standardiser,
    mlp: Mlp,
}

/// The candidates for one real group.
pub struct Labelled {
    pub features: Matrix,
    /// For each row, whether it echoes the group's title.
    pub labels: Vec<bool>,
}

fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

impl Ranker {
    pub fn fit(mut groups: Vec<Labelled>, random: &mut impl Rng) -> Self {
        let standardiser = Standardiser::fit(CANDIDATE_FEATURES, groups.iter().flat_map(|group| group.features.iter()));
        let mut mlp = Mlp::new(CANDIDATE_FEATURES + 1, UNITS, 1, random);
        *mlp.bias() = BIAS;
        let mut optimiser = Adam::new(mlp.weights.len(), SCHEDULE, EPOCHS * groups.len().div_ceil(BATCH));
        for _ in 0..EPOCHS {
            groups.shuffle(random);
            for batch in groups.chunks(BATCH) {
                let mut gradient = vec![0.0; mlp.weights.len()];
                for group in batch {
                    let run = mlp.forward(standardiser.apply(&group.features, 0));
                    for (row, &label) in group.labels.iter().enumerate() {
                        mlp.backward(
                            &run,
                            row,
                            &[sigmoid(run.outputs(row)[0]) - f32::from(label)],
                            &mut gradient,
                            &mut [],
                        );
                    }
                }
                optimiser.step(&mut mlp.weights, &gradient);
            }
        }
        Self { standardiser, mlp }
    }

    pub fn fits(&self) -> bool {
        self.standardiser.has_width(CANDIDATE_FEATURES) && self.mlp.has_shape(CANDIDATE_FEATURES + 1, 1)
    }

    /// One for each row.
    pub fn chances(&self, features: &Matrix) -> Vec<f32> {
        let run = self.mlp.forward(self.standardiser.apply(features, 0));
        (0..features.rows()).map(|row| sigmoid(run.outputs(row)[0])).collect()
    }
}
