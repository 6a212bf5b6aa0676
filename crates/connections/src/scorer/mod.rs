//! The learned model that turns evidence into a weight for each group.

mod features;
mod judge;
mod network;
mod train;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::GROUPS;
pub(crate) use features::Features;
use judge::Judge;
pub use train::{Lesson, Training};

/// Learned weights. [`Training`] makes them, and [`Scorer::builtin`] has those that are compiled in.
#[derive(Clone, Serialize, Deserialize)]
pub struct Scorer {
    judges: Vec<Judge>,
}

/// What a [`Scorer`] makes of a board.
pub(crate) struct Scores {
    /// For each group.
    pub log_weights: Vec<f32>,
    /// For each group: the share of its weight that meaning accounts for.
    pub meaning_shares: Vec<f32>,
    /// For each theory of each family: the share of its group's weight that it accounts for.
    pub theory_shares: [Vec<f32>; 3],
}

impl Scorer {
    /// The weights that were fitted to NYT boards with the built-in model.
    pub fn builtin() -> Self {
        postcard::from_bytes(include_bytes!("../../data/scorer.bin")).expect("the weights match their type")
    }

    /// The form in which the built-in weights are kept.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(self).expect("lists of numbers can always be written")
    }

    /// The mean of the judges' opinions.
    pub(crate) fn score(&self, features: &Features) -> Scores {
        let opinions: Vec<_> = self.judges.par_iter().map(|judge| judge.consider(features)).collect();
        let mean = |of: &dyn Fn(&judge::Opinion) -> f32| opinions.iter().map(of).sum::<f32>() / opinions.len() as f32;
        let shares = |family: usize| {
            let subjects = features.theories[family].subjects.iter().enumerate();
            subjects.map(|(row, subject)| mean(&|opinion| opinion.share(family, row, subject.0))).collect()
        };
        Scores {
            log_weights: (0..GROUPS).map(|group| mean(&|opinion| opinion.log_weights[group])).collect(),
            meaning_shares: (0..GROUPS).map(|group| mean(&|opinion| opinion.share_of_meaning(group))).collect(),
            theory_shares: std::array::from_fn(shares),
        }
    }
}
