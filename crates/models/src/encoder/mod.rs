//! Sentence encoders in the layout of sentence-transformers, run on rten's kernels.

mod config;
mod recipe;
mod tokenizer;
mod transformer;
mod weights;

use std::path::Path;

use hotter_vectors::{Matrix, Progress, kernels};
use rayon::prelude::*;

use crate::{Error, Hub, HubFile};
use config::Config;
use recipe::{Folder, Pooling, Recipe, read_json};
pub use tokenizer::Tokenizer;
use transformer::Transformer;
pub use weights::Weights;

/// Texts in one pass: enough to keep the matrix products efficient, and few enough to stay in cache.
const BATCH: usize = 128;

/// Turns short texts into vectors with a BERT, RoBERTa, XLM-R or MPNet encoder.
pub struct Encoder {
    tokenizer: Tokenizer,
    transformer: Transformer,
    recipe: Recipe,
}

impl Encoder {
    /// Loads an encoder from a folder.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        Self::load(&Folder { place: folder, locate: &|name| Ok(Some(folder.join(name)).filter(|path| path.is_file())) })
    }

    /// Loads an encoder from a hub repository.
    pub fn fetch(hub: &Hub, repository: &str, progress: &dyn Progress) -> Result<Self, Error> {
        let locate = |name: &str| match hub.fetch(HubFile::new(repository, name), progress) {
            Err(Error::NotOnHub(_)) if name != "config.json" => Ok(None),
            outcome => outcome.map(Some),
        };
        Self::load(&Folder { place: Path::new(repository), locate: &locate })
    }

    /// Small files come first, so that an encoder we cannot run is refused before its weights are fetched.
    fn load(folder: &Folder) -> Result<Self, Error> {
        let config_path = folder.require("config.json")?;
        let config: Config = read_json(&config_path)?;
        if let Some(objection) = config.objection() {
            return Err(Error::encoder(&config_path, objection));
        }
        let recipe = Recipe::read(folder)?;
        let tokenizer = Tokenizer::open(&folder.require("tokenizer.json")?)?;
        let transformer = Transformer::load(&config, &Weights::open(&folder.require("model.safetensors")?)?)?;
        Ok(Self { tokenizer, transformer, recipe })
    }

    /// The length of its vectors.
    pub fn dims(&self) -> usize {
        self.recipe.kept_dims.map_or(usize::MAX, usize::from).min(self.transformer.dims())
    }

    /// One row for each text. `progress` advances by one for each.
    pub fn encode(&self, texts: &[impl AsRef<str> + Sync], progress: &dyn Progress) -> Result<Matrix, Error> {
        let mut vectors = Matrix::zeros(texts.len(), self.dims());
        let batches = texts.par_chunks(BATCH).zip(vectors.values_mut().par_chunks_mut(BATCH * self.dims()));
        batches.try_for_each(|(texts, vectors)| {
            if progress.is_cancelled() {
                return Err(Error::Cancelled);
            }
            self.encode_batch(texts, vectors).inspect(|()| progress.advance(texts.len() as u64))
        })?;
        Ok(vectors)
    }

    fn encode_batch(&self, texts: &[impl AsRef<str>], vectors: &mut [f32]) -> Result<(), Error> {
        let tokenise = |text: &str| {
            let tokens = self.tokenizer.sentence(&self.recipe.prepare(text))?;
            let unfit = || self.tokenizer.error(format!("{text:?} is too long, or has tokens that the weights lack"));
            if self.transformer.accepts(&tokens) { Ok(tokens) } else { Err(unfit()) }
        };
        let sentences = texts.iter().map(|text| tokenise(text.as_ref())).collect::<Result<Vec<_>, _>>()?;
        let states = self.transformer.run(&sentences);
        let mut first = 0;
        for (tokens, vector) in sentences.iter().zip(vectors.chunks_mut(self.dims())) {
            let pooled = match self.recipe.pooling {
                Pooling::Mean => tokens.len(),
                Pooling::FirstToken => 1,
            };
            let mut whole = vec![0.0; states.cols()];
            (first..first + pooled)
                .for_each(|token| kernels::add_scaled(&mut whole, 1.0 / pooled as f32, states.row(token)));
            if self.recipe.is_normalised {
                kernels::normalise(&mut whole);
            }
            vector.copy_from_slice(&whole[..vector.len()]);
            first += tokens.len();
        }
        Ok(())
    }
}
