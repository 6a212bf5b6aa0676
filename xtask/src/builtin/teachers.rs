//! The hub models that the table is blended from. All are under MIT or Apache-2.0.

use std::fs;

use anyhow::Result;
use hotter_models::{Encoder, Hub, HubFile, Tokenizer, Weights};
use hotter_vectors::{Matrix, Silent, StagedFile, kernels};
use itertools::Itertools;

use crate::algebra::{centre, normalise_rows, principal_components};

/// Each teacher is cut to this many principal components before blending.
const DIMS: usize = 300;
/// How much of " Word" is added to " word". Two estimates of one meaning have less noise than one.
const CAPITALISED_SHARE: f32 = 0.4;

pub struct Teacher {
    pub repository: &'static str,
    /// The token embeddings of a language model, or `None` to run it as a sentence encoder.
    tensor: Option<&'static str>,
    pub weight: f32,
}

const fn teacher(repository: &'static str, tensor: Option<&'static str>, weight: f32) -> Teacher {
    Teacher { repository, tensor, weight }
}

/// The first [`WHOLE_WORD_TEACHERS`] know most rare words, which the others cut into pieces.
pub const TEACHERS: [Teacher; 9] = [
    teacher("sentence-transformers/all-mpnet-base-v2", None, 0.6),
    teacher("sentence-transformers/all-MiniLM-L6-v2", None, 0.35),
    teacher("google-bert/bert-base-uncased", Some("embeddings.word_embeddings.weight"), 0.4),
    teacher("openai-community/gpt2-medium", Some("wte.weight"), 1.0),
    teacher("openai-community/gpt2", Some("wte.weight"), 0.8),
    teacher("google/flan-t5-base", Some("lm_head.weight"), 0.8),
    teacher("facebook/bart-large-cnn", Some("decoder.embed_tokens.weight"), 0.7),
    teacher("FacebookAI/roberta-base", Some("embeddings.word_embeddings.weight"), 0.5),
    teacher("answerdotai/ModernBERT-base", Some("embeddings.tok_embeddings.weight"), 0.4),
];
pub const WHOLE_WORD_TEACHERS: usize = 3;

/// One teacher's view of the words.
pub struct Lesson {
    pub vectors: Matrix,
    /// Whether the teacher has a vector for the word itself, and not just for its pieces.
    pub whole: Vec<bool>,
}

impl Lesson {
    pub fn whole_rows(&self) -> Vec<usize> {
        self.whole.iter().positions(|&whole| whole).collect()
    }
}

impl Teacher {
    pub fn lesson(&self, hub: &Hub, words: &[&str]) -> Result<Lesson> {
        let mut lesson = match self.tensor {
            Some(tensor) => self.token_embeddings(hub, tensor, words)?,
            None => Lesson { vectors: self.sentence_vectors(hub, words)?, whole: vec![true; words.len()] },
        };
        let sample = lesson.whole_rows().into_iter().take_while(|&row| row < super::COMMON_WORDS).collect_vec();
        centre(&mut lesson.vectors, &sample);
        lesson.vectors = principal_components(&lesson.vectors, &sample, DIMS, 0.0);
        normalise_rows(&mut lesson.vectors);
        Ok(lesson)
    }

    fn token_embeddings(&self, hub: &Hub, tensor: &str, words: &[&str]) -> Result<Lesson> {
        let fetch = |name| hub.fetch(HubFile::new(self.repository, name), &Silent);
        let tokenizer = Tokenizer::open(&fetch("tokenizer.json")?)?;
        let tokens = Weights::open(&fetch("model.safetensors")?)?.matrix(tensor)?;
        let spelt = |spell: fn(&str) -> String| -> Result<Lesson> {
            let mut lesson = Lesson { vectors: Matrix::zeros(words.len(), tokens.cols()), whole: Vec::new() };
            for (row, word) in words.iter().enumerate() {
                let pieces = tokenizer.pieces(&spell(word))?;
                pieces
                    .iter()
                    .for_each(|&piece| kernels::add_scaled(lesson.vectors.row_mut(row), 1.0, tokens.row(piece)));
                lesson.whole.push(pieces.len() == 1);
            }
            let whole_rows = lesson.whole_rows();
            centre(&mut lesson.vectors, &whole_rows);
            Ok(lesson)
        };
        let mut lesson = spelt(|word| format!(" {word}"))?;
        let capitalised = spelt(|word| format!(" {}{}", word[..1].to_uppercase(), &word[1..]))?;
        for row in capitalised.whole_rows() {
            let vector = lesson.vectors.row_mut(row);
            if lesson.whole[row] {
                kernels::add_scaled(vector, CAPITALISED_SHARE, capitalised.vectors.row(row));
            } else {
                // Most names are one token only with their capital.
                vector.copy_from_slice(capitalised.vectors.row(row));
                lesson.whole[row] = true;
            }
        }
        Ok(lesson)
    }

    /// Encoding takes minutes, so the result is kept for the next experiment with the same words.
    fn sentence_vectors(&self, hub: &Hub, words: &[&str]) -> Result<Matrix> {
        let encoder = Encoder::fetch(hub, self.repository, &Silent)?;
        let kept = hub.folder.join(self.repository.replace('/', "--")).join("encoded");
        let key = words.join("\n");
        let mut vectors = Matrix::zeros(words.len(), encoder.dims());
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(vectors.values_mut());
        match fs::read(&kept).unwrap_or_default().strip_prefix(key.as_bytes()) {
            Some(saved) if saved.len() == bytes.len() => bytes.copy_from_slice(saved),
            _ => {
                vectors = encoder.encode(words, &Silent)?;
                StagedFile::write(&kept, &[key.as_bytes(), bytemuck::cast_slice(vectors.values())].concat())?;
            }
        }
        Ok(vectors)
    }
}
