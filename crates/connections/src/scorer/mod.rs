//! The learned model that turns evidence into logits for each group, and ranks the reasons for one.

mod adam;
mod features;
mod mlp;
mod network;
mod pooling;
mod ranker;
mod train;

use std::array;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{ByColour, Error, GROUP_SIZE, GROUPS};
pub(crate) use features::Features;
use network::{Forward, Network, log_sum_exp};
pub(crate) use ranker::Ranker;
pub use train::{Example, Training};

/// Raise this when a feature changes its meaning or its place. A change in their number is noticed without it.
const REVISION: u32 = 2;

/// Learned weights, which [`Training`] makes. The default has none, and thinks all groups equally likely.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Scorer {
    ensemble: Vec<Network>,
    pub(crate) ranker: Option<Ranker>,
}

/// What a [`Scorer`] makes of a board.
pub(crate) struct Scores {
    /// For each group.
    pub logits: Vec<ByColour<f32>>,
    /// For each group: its logit in any colour.
    pub log_weights: Vec<f32>,
    /// For each theory, family by family: the share of its group's weight that it accounts for.
    pub theory_shares: Vec<f32>,
}

impl Scorer {
    /// Reads what [`Self::to_bytes`] wrote, unless the weights were made for other features.
    pub fn open(bytes: &[u8]) -> Result<Self, Error> {
        let other_features = Error::Data("the scorer's weights were made for other features");
        let Ok((REVISION, weights)) = postcard::take_from_bytes::<u32>(bytes) else { return Err(other_features) };
        let scorer: Self =
            postcard::from_bytes(weights).map_err(|_| Error::Data("the scorer's weights cannot be read"))?;
        let fits = scorer.ensemble.iter().all(Network::fits) && scorer.ranker.as_ref().is_some_and(Ranker::fits);
        if fits { Ok(scorer) } else { Err(other_features) }
    }

    /// The contents of `scorer.bin`.
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_stdvec(&(REVISION, self)).expect("lists of numbers can always be written")
    }

    /// The mean over the ensemble.
    pub(crate) fn score(&self, features: &Features) -> Scores {
        let passes: Vec<_> = self.ensemble.par_iter().map(|network| network.forward(features)).collect();
        let mean = |of: &dyn Fn(&Forward) -> f32| passes.iter().map(of).sum::<f32>() / passes.len().max(1) as f32;
        let logits =
            |group: usize| array::from_fn::<_, GROUP_SIZE, _>(|colour| mean(&|pass| pass.logits[group][colour]));
        let logits: Vec<_> = (0..GROUPS).map(logits).collect();
        let mut theory_shares = Vec::new();
        for (family, theories) in features.theories.iter().enumerate() {
            let subjects = theories.subjects.iter().enumerate();
            theory_shares.extend(subjects.map(|(row, subject)| mean(&|pass| pass.share(family, row, subject.group))));
        }
        Scores { log_weights: logits.iter().map(|logits| log_sum_exp(logits)).collect(), logits, theory_shares }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn weights_for_other_features_are_refused() {
        let mut scorer = Scorer::open(crate::testing::FILES.scorer).unwrap();
        let mut older = scorer.to_bytes();
        older[0] -= 1;
        let narrower = scorer.ensemble[0].parts[0].inputs - 1;
        scorer.ensemble[0].parts[0] = mlp::Mlp::new(narrower, 26, 6, &mut rand_chacha::ChaCha8Rng::seed_from_u64(0));
        for bytes in [older, scorer.to_bytes()] {
            assert!(Scorer::open(&bytes).is_err_and(|error| error.to_string().contains("other features")));
        }
    }
}
