//! Training word2vec models (Mikolov et al., 2013): CBOW and skip-gram with negative sampling.
//!
//! A [`Corpus`] takes text once, counting its words and spooling them to disk as numbers. [`train`] then runs every
//! epoch from that spool, so memory follows the vocabulary and not the length of the text.
//!
//! ```
//! use hotter_vectors::train::{Corpus, Settings, Tokens, train};
//! use hotter_vectors::{Description, Model, Silent};
//!
//! let folder = tempfile::tempdir()?;
//! let mut corpus = Corpus::new(folder.path(), Tokens::Words)?;
//! corpus.add_text(&"The cat sat on the mat.\n".repeat(10))?;
//! let store = folder.path().join("cats.hvs");
//! train(corpus, &Settings::default(), &Silent)?.save(&store, &Description::default())?;
//! assert_eq!(Model::open(&store)?.counts(), Some(&[20, 10, 10, 10, 10][..]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod corpus;
mod lanes;
mod sampling;
mod schedule;
mod settings;
mod step;
mod tokens;
mod weights;
mod worker;

use std::path::Path;
use std::thread;

use rand::SeedableRng;
use rand::rngs::SmallRng;

pub use crate::formats::open_unpacked;
use crate::{Cause, Description, Error, Progress, Row, StoreWriter, Unit};
pub use corpus::Corpus;
use sampling::{Noise, Subsampler};
use schedule::Schedule;
pub use settings::{Architecture, Settings};
use step::Network;
pub use tokens::{MAX_TOKEN_BYTES, Tokens};
use worker::Job;

/// Why training did not give a model.
#[derive(Debug, thiserror::Error)]
pub enum TrainError {
    /// A setting is out of its range.
    #[error("{0}")]
    Setting(String),
    /// The text holds no words at all.
    #[error("the corpus has no words")]
    Empty,
    /// No word has another beside it, so there is nothing to learn from.
    #[error(
        "no line of the corpus has two words; it needs sentences, one or more to a line, with spaces between words"
    )]
    NoContext,
    /// Too few words reach the minimum count.
    #[error(
        "the corpus is too small: of its {words} words, fewer than two occur at least {min_count} times; \
         add text or lower the minimum count"
    )]
    TooSmall {
        /// Words in the text, counting repeats.
        words: u64,
        /// The minimum count that was asked for.
        min_count: u64,
    },
    /// The vocabulary or its vectors do not fit.
    #[error("too large: {0}")]
    TooLarge(String),
    /// The vectors grew without bound.
    #[error("training diverged; lower the learning rate")]
    Diverged,
    /// [`Progress::is_cancelled`] said to stop.
    #[error("cancelled")]
    Cancelled,
    /// The spool could not be written or read, or a thread could not start.
    #[error("{0}")]
    Io(#[from] std::io::Error),
}

/// A trained model, still in memory.
pub struct Trained {
    /// Most frequent first.
    words: Vec<(String, u64)>,
    network: Network,
}

impl Trained {
    /// The number of words that have a vector.
    pub fn vocabulary_size(&self) -> usize {
        self.words.len()
    }

    /// Writes a store with each word's vector and count. Any store at `path` stays until the new one is whole.
    pub fn save(&self, path: &Path, description: &Description) -> Result<(), Error> {
        let write = || -> Result<(), Cause> {
            let mut writer = StoreWriter::create(path, self.network.input.dims())?;
            for (row, (word, count)) in self.words.iter().enumerate() {
                writer.push_counted(word, &self.network.input.vector(row as Row), *count)?;
            }
            writer.finish(description)
        };
        write().map_err(Error::at(path))
    }
}

/// Learns a vector for each word of `corpus` that reaches the minimum count.
pub fn train(corpus: Corpus, settings: &Settings, progress: &dyn Progress) -> Result<Trained, TrainError> {
    settings.check()?;
    let counted = corpus.finish(settings.min_count)?;
    let counts: Vec<_> = counted.words.iter().map(|(_, count)| *count).collect();
    let mut random = SmallRng::seed_from_u64(settings.seed);
    let job = Job {
        settings,
        network: Network::new(counts.len(), settings.dims, &mut random)?,
        noise: Noise::new(&counts),
        subsampler: Subsampler::new(&counted.rows, &counts, settings.sample),
        schedule: Schedule::new(counted.spool, counted.spooled, settings),
        progress,
    };

    progress.begin("Training", counted.length.saturating_mul(settings.epochs.into()), Unit::Words);
    let outcome = thread::scope(|scope| {
        let (job, mut workers) = (&job, Vec::new());
        for _ in 0..settings.threads {
            let random = SmallRng::from_rng(&mut random);
            workers.push(thread::Builder::new().spawn_scoped(scope, move || job.work(random))?);
        }
        workers.into_iter().try_for_each(|worker| worker.join().expect("a worker does not panic"))
    });
    progress.end();
    outcome?;
    if progress.is_cancelled() {
        return Err(TrainError::Cancelled);
    }

    let network = job.network;
    // The margin keeps a vector's squared length finite too.
    let bounded = |row| network.input.vector(row).iter().all(|value| value.abs() < 1e12);
    (0..counts.len() as Row)
        .all(bounded)
        .then_some(Trained { words: counted.words, network })
        .ok_or(TrainError::Diverged)
}
