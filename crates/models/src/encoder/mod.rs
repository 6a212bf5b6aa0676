//! Sentence encoders in the layout of sentence-transformers, run on rten's kernels.

mod tokenizer;
mod transformer;
mod weights;

use std::fs;
use std::path::{Path, PathBuf};

use hotter_vectors::{Matrix, Progress, kernels};
use rayon::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Error, Hub, HubFile};
pub use tokenizer::Tokenizer;
use transformer::Transformer;
pub use weights::Weights;

/// Texts in one pass: enough to keep the matrix products efficient, and few enough to stay in cache.
const BATCH: usize = 128;

/// One entry of `modules.json`.
#[derive(Deserialize)]
struct Module {
    path: String,
    #[serde(rename = "type")]
    class: String,
}

/// How token vectors become one vector.
#[derive(Clone, Copy)]
enum Pooling {
    Mean,
    FirstToken,
}

/// Turns short texts into vectors with a BERT, RoBERTa, XLM-R or MPNet encoder.
pub struct Encoder {
    tokenizer: Tokenizer,
    transformer: Transformer,
    pooling: Pooling,
    normalise: bool,
}

/// Gives the path of one of an encoder's files, or `None` if it has no such file.
type Locate<'a> = &'a dyn Fn(&str) -> Result<Option<PathBuf>, Error>;

impl Encoder {
    /// Loads an encoder from a folder.
    pub fn open(folder: &Path) -> Result<Self, Error> {
        Self::load(folder, &|name| Ok(Some(folder.join(name)).filter(|path| path.is_file())))
    }

    /// Loads an encoder from a hub repository.
    pub fn fetch(hub: &Hub, repository: &str, progress: &dyn Progress) -> Result<Self, Error> {
        Self::load(Path::new(repository), &|name| match hub.fetch(HubFile::new(repository, name), progress) {
            Err(Error::NotOnHub(_)) if name != "config.json" => Ok(None),
            outcome => outcome.map(Some),
        })
    }

    /// Small files come first, so that an encoder we cannot run is refused before its weights are fetched.
    fn load(place: &Path, locate: Locate) -> Result<Self, Error> {
        let require = |name: &str| locate(name)?.ok_or_else(|| Error::encoder(place, format!("it has no {name}")));
        let config = read_json(&require("config.json")?)?;
        let (mut pooling, mut normalise) = (Pooling::Mean, false);
        let modules: Vec<Module> = locate("modules.json")?.map_or(Ok(Vec::new()), |path| read_json(&path))?;
        for module in modules {
            match module.class.rsplit('.').next() {
                Some("Transformer") => {}
                Some("Normalize") => normalise = true,
                Some("Pooling") => pooling = read_pooling(&require(&format!("{}/config.json", module.path))?)?,
                _ => return Err(Error::encoder(place, format!("its module {} is not supported", module.class))),
            }
        }
        let tokenizer = Tokenizer::open(&require("tokenizer.json")?)?;
        let transformer = Transformer::load(&config, &Weights::open(&require("model.safetensors")?)?)?;
        Ok(Self { tokenizer, transformer, pooling, normalise })
    }

    /// The length of its vectors.
    pub fn dims(&self) -> usize {
        self.transformer.dims()
    }

    /// One row for each text. `progress` advances by one for each.
    pub fn encode(&self, texts: &[impl AsRef<str> + Sync], progress: &dyn Progress) -> Result<Matrix, Error> {
        let mut vectors = Matrix::zeros(texts.len(), self.dims());
        let batches = texts.par_chunks(BATCH).zip(vectors.values_mut().par_chunks_mut(BATCH * self.dims()));
        batches.try_for_each(|(texts, vectors)| {
            self.encode_batch(texts, vectors).inspect(|()| progress.advance(texts.len() as u64))
        })?;
        Ok(vectors)
    }

    fn encode_batch(&self, texts: &[impl AsRef<str>], vectors: &mut [f32]) -> Result<(), Error> {
        let tokenise = |text: &str| {
            let tokens = self.tokenizer.sentence(text)?;
            let unfit = || self.tokenizer.error(format!("{text:?} is too long, or has tokens that the weights lack"));
            if self.transformer.accepts(&tokens) { Ok(tokens) } else { Err(unfit()) }
        };
        let sentences = texts.iter().map(|text| tokenise(text.as_ref())).collect::<Result<Vec<_>, _>>()?;
        let states = self.transformer.run(&sentences);
        let mut first = 0;
        for (tokens, vector) in sentences.iter().zip(vectors.chunks_mut(self.dims())) {
            let pooled = match self.pooling {
                Pooling::Mean => tokens.len(),
                Pooling::FirstToken => 1,
            };
            (first..first + pooled)
                .for_each(|token| kernels::add_scaled(vector, 1.0 / pooled as f32, states.row(token)));
            if self.normalise {
                kernels::normalise(vector);
            }
            first += tokens.len();
        }
        Ok(())
    }
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    serde_json::from_slice(&fs::read(path).map_err(Error::file(path))?).map_err(|error| Error::encoder(path, error))
}

/// Older files set one flag for each mode, and newer ones name the mode.
fn read_pooling(path: &Path) -> Result<Pooling, Error> {
    let config: serde_json::Map<String, serde_json::Value> = read_json(path)?;
    let flagged = config.iter().filter(|(_, on)| **on == true).filter_map(|(key, _)| key.strip_prefix("pooling_mode_"));
    let modes: Vec<_> = flagged.chain(config.get("pooling_mode").and_then(|mode| mode.as_str())).collect();
    match modes[..] {
        ["mean_tokens" | "mean"] => Ok(Pooling::Mean),
        ["cls_token" | "cls"] => Ok(Pooling::FirstToken),
        _ => Err(Error::encoder(path, format!("pooling by {modes:?} is not supported"))),
    }
}
