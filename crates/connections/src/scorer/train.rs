//! Fits the scorer so that the real solutions, their colours and their titles are as likely as can be.

use std::array;
use std::sync::Arc;

use itertools::{Itertools, izip};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use super::adam::{Adam, Schedule};
use super::features::FIRST_THEORY;
use super::network::Network;
use super::ranker::Labelled;
use super::{Ranker, Scorer};
use crate::assessment::Survey;
use crate::evidence::Evidence;
use crate::posterior::Posterior;
use crate::reason::{Candidates, Scope};
use crate::{ByColour, Category, GROUP_SIZE, Puzzle, echoes};

/// Boards for each step.
const BATCH: usize = 4;
/// For the parts that see every group.
const DENSE: Schedule = Schedule { learning_rate: 0.006, weight_decay: 0.5 };
/// For the heads of theories, which meet a true one too seldom to learn at that pace.
const SPARSE: Schedule = Schedule { learning_rate: 0.012, weight_decay: 0.1 };
/// The weight in the loss of each group taken alone.
const AUXILIARY: f32 = 0.03;

/// A puzzle with all its evidence gathered. [`Solver::example`](crate::Solver::example) makes one.
pub struct Example {
    /// The board and its answer. Without colours, its groups are taken to run from yellow to purple.
    pub puzzle: Puzzle,
    pub(crate) survey: Arc<Survey>,
}

/// How to train a [`Scorer`].
#[derive(Clone, Copy, Debug)]
pub struct Training {
    /// The same seed and examples give the same weights.
    pub seed: u64,
    /// How many networks to train apart and average.
    pub ensemble: usize,
    /// Passes over the examples.
    pub epochs: usize,
    /// Evidence to do without, for measuring what it adds.
    pub without: Option<Evidence>,
}

impl Default for Training {
    fn default() -> Self {
        Self { seed: 0, ensemble: 4, epochs: 6, without: None }
    }
}

impl Training {
    /// Trains a scorer on at least one example.
    pub fn run(&self, examples: &[&Example]) -> Scorer {
        let members = (0..self.ensemble.max(1) as u64).into_par_iter();
        let scorer = Scorer { ensemble: members.map(|stream| self.network(examples, stream)).collect(), ranker: None };
        let groups = examples.par_iter().flat_map_iter(|example| example.labelled(&scorer)).collect();
        Scorer { ranker: Some(Ranker::fit(groups, &mut ChaCha8Rng::seed_from_u64(self.seed))), ..scorer }
    }

    fn network(&self, examples: &[&Example], stream: u64) -> Network {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(stream);
        let boards = examples.iter().map(|example| &example.survey.features).collect_vec();
        let mut network = Network::new(&boards, self.without, &mut random);
        let zeros = network.parts.iter().map(|part| vec![0.0; part.weights.len()]).collect_vec();
        let steps = self.epochs * examples.len().div_ceil(BATCH);
        let schedule = |part: usize| if part < FIRST_THEORY { DENSE } else { SPARSE };
        let mut optimisers =
            zeros.iter().zip(0..).map(|(zeros, part)| Adam::new(zeros.len(), schedule(part), steps)).collect_vec();
        let mut order = examples.to_vec();
        for _ in 0..self.epochs {
            order.shuffle(&mut random);
            for batch in order.chunks(BATCH) {
                let mut gradients = zeros.clone();
                for Example { puzzle, survey } in batch {
                    let forward = network.forward(&survey.features);
                    network.backward(&survey.features, &forward, &logit_grads(&forward.logits, puzzle), &mut gradients);
                }
                for (part, optimiser, gradient) in izip!(&mut network.parts, &mut optimisers, &gradients) {
                    optimiser.step(&mut part.weights, gradient);
                }
            }
        }
        network
    }
}

impl Example {
    fn labelled(&self, scorer: &Scorer) -> Vec<Labelled> {
        let scores = scorer.score(&self.survey.features);
        let label = |category: &Category| {
            let candidates = Candidates::new(&self.survey, &scores, category.tiles, Scope::All);
            let labels = candidates.all.iter().map(|candidate| echoes(&candidate.gist, &category.title)).collect();
            Labelled { features: candidates.features, labels }
        };
        self.puzzle.categories.iter().filter(|category| !category.title.is_empty()).map(label).collect()
    }
}

/// The loss's gradient in each logit.
///
/// The loss is mostly the coloured solution's negative log probability. That is blind to a constant for each tile, so
/// a little of each group's own softmax loss is added, which lets weights be compared when looking for red herrings.
fn logit_grads(logits: &[ByColour<f32>], puzzle: &Puzzle) -> Vec<ByColour<f32>> {
    let posterior = Posterior::new(logits, &[], &[]).expect("without verdicts every solution is possible");
    let largest = logits.as_flattened().iter().copied().fold(f32::MIN, f32::max);
    let weights = logits.iter().map(|logits| logits.map(|logit| (logit - largest).exp())).collect_vec();
    let totals: ByColour<f32> = array::from_fn(|colour| weights.iter().map(|weights| weights[colour]).sum());
    let expected = |(chances, weights): (&ByColour<f64>, &ByColour<f32>)| {
        array::from_fn::<_, GROUP_SIZE, _>(|colour| {
            chances[colour] as f32 + AUXILIARY * weights[colour] / totals[colour]
        })
    };
    let mut grads = posterior.marginals().iter().zip(&weights).map(expected).collect_vec();
    for (place, category) in puzzle.categories.iter().enumerate() {
        let colour = category.colour.map_or(place, |colour| colour as usize);
        grads[category.tiles.group_index()][colour] -= 1.0 + AUXILIARY;
    }
    grads
}
