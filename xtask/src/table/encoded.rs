//! Running a sentence encoder over a word list takes minutes, so each word's vector is kept for the next build.

use std::collections::HashMap;
use std::fs;

use anyhow::{Context, Result};
use hotter_models::{Encoder, Hub, HubFile};
use hotter_vectors::{Matrix, Silent, StagedFile};
use itertools::Itertools;

/// The mean of the last layer, for each word alone.
pub fn encoded(hub: &Hub, repository: &str, words: &[&str]) -> Result<Matrix> {
    let path = hub.folder.join(repository.replace('/', "--")).with_added_extension("encoded");
    let mut known: HashMap<String, Vec<f32>> =
        fs::read(&path).map_or(Ok(HashMap::new()), |b| postcard::from_bytes(&b))?;
    let new = words.iter().copied().filter(|&word| !known.contains_key(word)).collect_vec();
    if !new.is_empty() {
        let fetch = |name| hub.fetch(HubFile::new(repository, name), &Silent);
        let files: Vec<_> =
            ["config.json", "tokenizer.json", "model.safetensors"].into_iter().map(fetch).try_collect()?;
        let vectors = Encoder::open(files[0].parent().context("a file has a folder")?)?.encode(&new, &Silent)?;
        known.extend(new.iter().map(|&word| word.to_owned()).zip(vectors.iter().map(Vec::from)));
        StagedFile::write(&path, &postcard::to_stdvec(&known)?)?;
    }
    Ok(Matrix::from_rows(known[words[0]].len(), words.iter().map(|&word| &known[word])))
}
