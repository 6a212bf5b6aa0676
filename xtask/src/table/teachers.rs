//! Hub models' views of a word list.

use anyhow::Result;
use hotter_lexicon::capitalised;
use hotter_models::{Hub, HubFile, Tokenizer, Weights};
use hotter_vectors::{Matrix, Silent, kernels};
use itertools::Itertools;

use super::COMMON_WORDS;
use super::encoded::encoded;
use crate::algebra::{centre, principal_components, ridge_prediction, unit_rows};

/// Each teacher is cut to this many principal components before blending.
pub const DIMS: usize = 300;
/// How much of " Word" is added to " word". Two estimates of one meaning have less noise than one.
const CAPITALISED_SHARE: f32 = 0.4;
const RIDGE: f64 = 3.0;

/// One source's vectors for the words, which are longer where it is surer of them.
pub struct Lesson {
    pub vectors: Matrix,
    /// Whether it has a vector for the word itself, and not just for its pieces or its neighbours.
    pub known: Vec<bool>,
}

impl Lesson {
    /// A sentence encoder's, which has a vector for any word.
    pub fn of_encoder(hub: &Hub, repository: &str, words: &[&str]) -> Result<Self> {
        Ok(Self { vectors: encoded(hub, repository, words)?, known: vec![true; words.len()] }.reduced())
    }

    /// A language model's, from the token embeddings in `tensor`.
    pub fn of_tokens(hub: &Hub, repository: &str, tensor: &str, words: &[&str]) -> Result<Self> {
        let fetch = |name| hub.fetch(HubFile::new(repository, name), &Silent);
        let tokenizer = Tokenizer::open(&fetch("tokenizer.json")?)?;
        let tokens = Weights::open(&fetch("model.safetensors")?)?.matrix(tensor)?;
        let spelt = |spell: fn(&str) -> String| -> Result<Self> {
            let (mut vectors, mut known) = (Matrix::zeros(words.len(), tokens.cols()), Vec::new());
            for (row, word) in words.iter().enumerate() {
                let pieces = tokenizer.pieces(&format!(" {}", spell(word)))?;
                pieces.iter().for_each(|&piece| kernels::add_scaled(vectors.row_mut(row), 1.0, tokens.row(piece)));
                known.push(pieces.len() == 1);
            }
            centre(&mut vectors, &known.iter().positions(|&known| known).collect_vec());
            Ok(Self { vectors, known })
        };
        let (mut lesson, capitalised) = (spelt(str::to_owned)?, spelt(capitalised)?);
        for row in capitalised.known_rows() {
            let vector = lesson.vectors.row_mut(row);
            if lesson.known[row] {
                kernels::add_scaled(vector, CAPITALISED_SHARE, capitalised.vectors.row(row));
            } else {
                // Most names are one token only with their capital.
                vector.copy_from_slice(capitalised.vectors.row(row));
                lesson.known[row] = true;
            }
        }
        Ok(lesson.reduced())
    }

    /// Centred, and cut to [`DIMS`].
    pub fn reduced(mut self) -> Self {
        let sample = self.known_rows().into_iter().take_while(|&row| row < COMMON_WORDS).collect_vec();
        centre(&mut self.vectors, &sample);
        Self { vectors: unit_rows(principal_components(&self.vectors, &sample, DIMS, 0.0)), ..self }
    }

    /// For every word, the unit vector that other sources' `predictors` would lead one to expect here.
    pub fn predicted(&self, predictors: &Matrix) -> Matrix {
        unit_rows(ridge_prediction(predictors, &unit_rows(self.vectors.clone()), &self.known_rows(), RIDGE))
    }

    /// Unit vectors, after `weight` times the prediction is added for each word that is not known.
    pub fn mended(&self, predictors: &Matrix, weight: f32) -> Matrix {
        let (mut vectors, predicted) = (self.vectors.clone(), self.predicted(predictors));
        for row in self.known.iter().positions(|&known| !known) {
            kernels::add_scaled(vectors.row_mut(row), weight, predicted.row(row));
        }
        unit_rows(vectors)
    }

    fn known_rows(&self) -> Vec<usize> {
        self.known.iter().positions(|&known| known).collect()
    }
}
