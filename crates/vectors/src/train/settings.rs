use std::fmt::Display;
use std::ops::RangeInclusive;
use std::thread::available_parallelism;

use super::TrainError;
use crate::MAX_DIMS;

/// What is predicted from what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Architecture {
    /// Each word from the mean vector of those around it. Faster.
    Cbow,
    /// Each word from each one around it. Better for rare words and small corpora.
    SkipGram,
}

impl Display for Architecture {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(if *self == Self::Cbow { "CBOW" } else { "skip-gram" })
    }
}

/// How to train. The defaults are gensim's, except that every core is used.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// What is predicted from what.
    pub architecture: Architecture,
    /// Values in each vector.
    pub dims: usize,
    /// The farthest that a context word may be, on either side.
    pub window: usize,
    /// Noise words drawn for each prediction.
    pub negatives: usize,
    /// Words that occur less often are dropped.
    pub min_count: u64,
    /// Words that make up more than about this share of the text are thinned out. Zero keeps them all.
    pub sample: f64,
    /// Passes over the text.
    pub epochs: u32,
    /// The learning rate at the start.
    pub learning_rate: f32,
    /// The rate falls in a straight line to this one, unless it starts lower.
    pub final_learning_rate: f32,
    /// Threads share the vectors without locks, so only one thread repeats exactly.
    pub threads: usize,
    /// Fixes every random choice.
    pub seed: u64,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            architecture: Architecture::Cbow,
            dims: 100,
            window: 5,
            negatives: 5,
            min_count: 5,
            sample: 1e-3,
            epochs: 5,
            learning_rate: 0.025,
            final_learning_rate: 0.0001,
            threads: available_parallelism().map_or(1, usize::from),
            seed: 1,
        }
    }
}

impl Settings {
    /// Refuses values that are out of range. Call it before reading a long corpus.
    pub fn check(&self) -> Result<(), TrainError> {
        within("the dimension", self.dims, 1..=MAX_DIMS)?;
        within("the window", self.window, 1..=1000)?;
        within("the number of noise words", self.negatives, 1..=100)?;
        within("the subsampling threshold", self.sample, 0.0..=1.0)?;
        within("the number of epochs", self.epochs, 1..=100_000)?;
        within("the learning rate", self.learning_rate, 1e-6..=1.0)?;
        within("the final learning rate", self.final_learning_rate, 0.0..=1.0)?;
        within("the number of threads", self.threads, 1..=1024)
    }
}

fn within<T: PartialOrd + Display>(name: &str, value: T, range: RangeInclusive<T>) -> Result<(), TrainError> {
    let refusal =
        || TrainError::Setting(format!("{name} is {value}, and must be {} to {}", range.start(), range.end()));
    range.contains(&value).then_some(()).ok_or_else(refusal)
}
