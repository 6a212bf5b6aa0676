//! Fits the scorer so that the real solutions are as likely as can be.

use itertools::{Itertools, izip};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::Scorer;
use super::features::Features;
use super::judge::{Judge, THEORY_NETWORKS};
use crate::evidence::Evidence;
use crate::posterior::Posterior;
use crate::{GROUP_SIZE, Puzzle};

/// Boards for each step.
const BATCH: usize = 4;
/// The learning rate at the first step and the weight decay, for the networks that see every group.
const DENSE: (f32, f32) = (0.006, 0.5);
/// The same for the networks of theories, which meet a true one too seldom to learn at that pace.
const SPARSE: (f32, f32) = (0.012, 0.1);
/// The part in the loss of each group taken alone.
const ALONE: f32 = 0.03;

/// A puzzle with all its evidence gathered. [`Solver::lesson`](crate::Solver::lesson) makes one.
pub struct Lesson {
    /// The board and its answer.
    pub puzzle: Puzzle,
    pub(crate) features: Features,
}

/// How to train a [`Scorer`].
#[derive(Clone, Copy, Debug)]
pub struct Training {
    /// The same seed and lessons give the same weights.
    pub seed: u64,
    /// How many sets of networks to train apart and average.
    pub judges: usize,
    /// Passes over the lessons.
    pub epochs: usize,
    /// Evidence to do without, for measuring what it adds.
    pub without: Option<Evidence>,
}

impl Default for Training {
    fn default() -> Self {
        Self { seed: 0, judges: 4, epochs: 6, without: None }
    }
}

impl Training {
    /// Trains a scorer on at least one lesson.
    pub fn run(&self, lessons: &[&Lesson]) -> Scorer {
        Scorer {
            judges: (0..self.judges.max(1) as u64).into_par_iter().map(|stream| self.judge(lessons, stream)).collect(),
        }
    }

    fn judge(&self, lessons: &[&Lesson], stream: u64) -> Judge {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(stream);
        let mut judge =
            Judge::new(&lessons.iter().map(|lesson| &lesson.features).collect_vec(), self.without, &mut random);
        let zeros = judge.networks.iter().map(|network| vec![0.0; network.weights.len()]).collect_vec();
        let mut optimisers = zeros.iter().map(|zeros| Adam::new(zeros.len())).collect_vec();
        let mut order = lessons.to_vec();
        let (mut step, steps) = (0, self.epochs * lessons.len().div_ceil(BATCH));
        for _ in 0..self.epochs {
            order.shuffle(&mut random);
            for batch in order.chunks(BATCH) {
                let mut gradients = zeros.clone();
                for lesson in batch {
                    let opinion = judge.consider(&lesson.features);
                    judge.learn(
                        &lesson.features,
                        &opinion,
                        &slopes(&opinion.log_weights, &lesson.puzzle),
                        &mut gradients,
                    );
                }
                let left = 1.0 - step as f32 / steps as f32;
                step += 1;
                for (at, (network, optimiser, gradient)) in
                    izip!(&mut judge.networks, &mut optimisers, &gradients).enumerate()
                {
                    let (rate, decay) = if at < THEORY_NETWORKS { DENSE } else { SPARSE };
                    optimiser.step(&mut network.weights, gradient, rate * left, decay);
                }
            }
        }
        judge
    }
}

/// The slope of the loss in each group's log weight.
///
/// The loss is mostly the solution's negative log probability. That is blind to a constant for each tile, so a
/// little of each group's own loss is added, which lets weights be compared when looking for red herrings.
fn slopes(log_weights: &[f32], puzzle: &Puzzle) -> Vec<f32> {
    let posterior = Posterior::new(log_weights, &[]).expect("without verdicts every solution is possible");
    let heaviest = log_weights.iter().copied().fold(f32::MIN, f32::max);
    let weights = log_weights.iter().map(|log_weight| (log_weight - heaviest).exp()).collect_vec();
    let scale = ALONE * GROUP_SIZE as f32 / weights.iter().sum::<f32>();
    let mut slopes =
        izip!(posterior.marginals(), weights).map(|(&chance, weight)| chance as f32 + scale * weight).collect_vec();
    puzzle.groups().for_each(|group| slopes[group.group_index()] -= 1.0 + ALONE);
    slopes
}

/// Adam with decoupled weight decay (Loshchilov and Hutter, 2019).
struct Adam {
    moments: Vec<(f32, f32)>,
    steps: i32,
}

impl Adam {
    const MEMORY: (f32, f32) = (0.9, 0.995);

    fn new(weights: usize) -> Self {
        Self { moments: vec![(0.0, 0.0); weights], steps: 0 }
    }

    fn step(&mut self, weights: &mut [f32], gradient: &[f32], rate: f32, decay: f32) {
        self.steps += 1;
        let (short, long) = Self::MEMORY;
        let filled = (1.0 - short.powi(self.steps), 1.0 - long.powi(self.steps));
        for (weight, slope, (mean, square)) in izip!(weights, gradient, &mut self.moments) {
            *mean = short * *mean + (1.0 - short) * slope;
            *square = long * *square + (1.0 - long) * slope * slope;
            *weight -= rate * (*mean / filled.0 / ((*square / filled.1).sqrt() + 1e-4) + decay * *weight);
        }
    }
}
