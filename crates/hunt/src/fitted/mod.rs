//! The numbers that were fitted to recorded games. `cargo xtask fit` writes them, and a pack carries them as JSON.
//!
//! A [`Prior`] says which words a game likes as secrets. A [`Tuning`] says how a game's feedback follows one table of
//! vectors. Any other model gets the [general](Likelihoods::general) likelihoods.

pub mod features;
mod likelihood;
mod trial;

use hotter_lexicon::Entry;
use hotter_vectors::Model;
use serde::{Deserialize, Serialize};

use crate::Game;
pub use crate::belief::{Feedback, horizon_cosine, target_of_cosine, target_of_rank};
pub use likelihood::*;
pub use trial::Trial;

/// The layout that this release reads.
pub const VERSION: u32 = 1;

/// One pack's `fitted.json`. Whatever it lacks falls back on word frequency and the general likelihoods.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fitted {
    /// [`VERSION`], or zero if nothing has been fitted.
    pub version: u32,
    /// The [`features::NAMES`] that its weights are for.
    pub features: Vec<String>,
    /// Which words each game likes.
    pub priors: Priors,
    /// For the games that use word2vec's kind of model.
    pub word2vec: Option<Tuning>,
    /// For Contexto.
    pub contexto: Option<Tuning>,
}

/// A weight for each feature. A word's log prior is their sum, up to a constant.
pub type Prior = Vec<f32>;

/// The priors of the games whose past secrets are known.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is named for its game")]
pub struct Priors {
    pub semantle: Option<Prior>,
    pub cemantix: Option<Prior>,
    pub contexto: Option<Prior>,
}

/// How one kind of game follows one table of vectors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// The table's [fingerprint](Model::fingerprint).
    pub table: u64,
    /// A direction in the vectors that adds to the log prior: the topics that the game likes. It may be empty.
    pub taste: Vec<f32>,
    /// How much nearer a guess is to every secret than our similarity says.
    pub pull: Predictor,
    /// What a secret does to all of its game: it raises every rank, or in a game of scores the horizon's score.
    pub lift: Predictor,
    /// How much higher the horizon's cosine is in Semantle's long word list than in Cemantix's.
    pub long_list: f32,
    /// The rest.
    pub likelihoods: Likelihoods,
}

/// A number for any word, linear in its features and its unit vector.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Predictor {
    /// Makes it about zero for a typical word.
    pub constant: f32,
    /// A weight for each feature.
    pub features: Vec<f32>,
    /// A weight for each dimension.
    pub direction: Vec<f32>,
}

/// Why a pack's fitted numbers cannot be used.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unfit {
    /// They are not of this layout.
    #[error("the pack's fitted numbers cannot be read: {0}")]
    Unreadable(String),
    /// Their weights would be given to the wrong features.
    #[error("the pack's numbers were fitted for other features, or by another release")]
    OtherFeatures,
}

impl Fitted {
    /// Nothing fitted yet, for this release's features.
    pub fn empty() -> Self {
        Self { version: VERSION, features: features::NAMES.map(String::from).into(), ..Self::default() }
    }

    /// Reads the JSON that serialising this gives.
    pub fn read(json: &[u8]) -> Result<Self, Unfit> {
        let fitted: Self = serde_json::from_slice(json).map_err(|error| Unfit::Unreadable(error.to_string()))?;
        let Priors { semantle, cemantix, contexto } = &fitted.priors;
        let tunings = fitted.word2vec.iter().chain(&fitted.contexto);
        let predictors = tunings.flat_map(|tuning| [&tuning.pull.features, &tuning.lift.features]);
        let is_current = fitted.version == VERSION && fitted.features == features::NAMES;
        let fits = |weights: &Vec<f32>| is_current && weights.len() == features::COUNT;
        let all_fit = [semantle, cemantix, contexto].into_iter().flatten().chain(predictors).all(fits);
        if all_fit { Ok(fitted) } else { Err(Unfit::OtherFeatures) }
    }

    /// The game's own prior, or else that of the likest game that has one.
    pub fn prior(&self, game: Game) -> Option<&Prior> {
        let Priors { semantle, cemantix, contexto } = &self.priors;
        let likest = match game {
            Game::Contexto => [contexto, cemantix, semantle],
            Game::Cemantix => [cemantix, semantle, contexto],
            Game::Semantle | Game::Pimantle | Game::Proximity => [semantle, cemantix, contexto],
        };
        likest.into_iter().flatten().next()
    }

    /// The game's tuning, if it was made for this very model.
    pub fn tuning(&self, game: Game, model: &Model) -> Option<&Tuning> {
        let tuning = if game == Game::Contexto { &self.contexto } else { &self.word2vec };
        tuning.as_ref().filter(|tuning| tuning.table == model.fingerprint())
    }
}

impl Predictor {
    /// All of a word's number but the part that its vector gives.
    pub(crate) fn without_direction(&self, features: Option<&features::Features>) -> f32 {
        self.constant + features.map_or(0.0, |features| hotter_vectors::kernels::dot(features, &self.features))
    }
}

/// An entry's log prior, up to a constant.
pub(crate) fn log_prior(prior: &Prior, entry: Entry) -> f32 {
    hotter_vectors::kernels::dot(&features::of(entry), prior)
}
