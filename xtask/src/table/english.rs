//! The English features: spaCy's vectors, beside a blend of hub models.

use anyhow::Result;
use hotter_lexicon::{Entry, Lexicon, capitalised};
use hotter_models::Hub;
use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use super::games::Games;
use super::quantise::{Layout, Plan};
use super::teachers::Lesson;
use super::{Blend, common_rows};
use crate::algebra::{centre, mean, principal_axes, principal_components, scaled, select, side_by_side, unit_rows};
use crate::fit::recordings::Folder;
use crate::sources::{Sources, spacy};

pub const LAYOUT: Layout = Layout {
    dims: 320,
    plans: &[
        Plan { rows: 12_000, four_bits: 320, two_bits: 0 },
        Plan { rows: 16_000, four_bits: 96, two_bits: 224 },
        Plan { rows: usize::MAX, four_bits: 0, two_bits: 224 },
    ],
};

/// A language model whose token embeddings join the blend. All are under MIT or Apache-2.0.
struct Teacher {
    repository: &'static str,
    tensor: &'static str,
    weight: f32,
}

const TEACHERS: [Teacher; 4] = [
    Teacher { repository: "openai-community/gpt2-medium", tensor: "wte.weight", weight: 1.0 },
    Teacher { repository: "google/flan-t5-base", tensor: "lm_head.weight", weight: 1.0 },
    Teacher { repository: "facebook/bart-large-cnn", tensor: "decoder.embed_tokens.weight", weight: 0.6 },
    Teacher { repository: "sentence-transformers/all-mpnet-base-v2", tensor: "word_embeddings.weight", weight: 0.5 },
];
const ENCODER: &str = "sentence-transformers/all-MiniLM-L6-v2";
const ENCODER_WEIGHT: f32 = 0.4;
/// The mean of a word's pieces says more about its spelling than its meaning, so a prediction mostly replaces it.
const PREDICTION_WEIGHT: f32 = 4.0;
const BLEND_DIMS: usize = 400;
/// Slightly evens out the components, whose first few would otherwise dominate.
const VARIANCE_POWER: f64 = -0.1;
/// How much of its other forms is added to a word.
const FAMILY_SHARE: f32 = 0.25;

pub fn blend(lexicon: &Lexicon, recordings: &Folder, sources: &Sources, hub: &Hub) -> Result<Blend> {
    let (words, common) = (lexicon.entries().map(Entry::word).collect_vec(), common_rows());
    let encoder = Lesson::of_encoder(hub, ENCODER, &words)?.vectors;
    let spacy = spacy_lesson(&spacy::Vectors::of(sources, "en_core_web_lg")?, &words).mended(&encoder, 1.0);
    let mut centred = spacy.clone();
    centre(&mut centred, &common);
    let predictors = side_by_side(&[centred, encoder.clone()]);

    let evened = |vectors: &Matrix| unit_rows(principal_components(vectors, &common, vectors.cols(), VARIANCE_POWER));
    let mut parts = vec![scaled(&evened(&encoder), ENCODER_WEIGHT)];
    for Teacher { repository, tensor, weight } in TEACHERS {
        eprintln!("reading {repository}");
        let lesson = Lesson::of_tokens(hub, repository, tensor, &words)?;
        parts.push(scaled(&evened(&lesson.mended(&predictors, PREDICTION_WEIGHT)), weight));
    }
    let blend = unit_rows(principal_components(&side_by_side(&parts), &common, BLEND_DIMS, 0.0));
    let features = side_by_side(&[spacy, with_families(lexicon, &blend)]);

    // Contexto's model is much like spaCy's as it stands, so its view starts as just that.
    let mut only_spacy = Matrix::zeros(spacy::DIMS, features.cols());
    (0..spacy::DIMS).for_each(|dim| only_spacy.row_mut(dim)[dim] = 1.0);
    let general = (axes_across_the_mean(&features), Games::scored(recordings, lexicon)?);
    Ok(Blend { features, views: vec![general, (only_spacy, Games::ranked(recordings, lexicon)?)] })
}

fn spacy_lesson(spacy: &spacy::Vectors, words: &[&str]) -> Lesson {
    let found = words.iter().map(|word| spacy.get(word).or_else(|| spacy.get(&capitalised(word)))).collect_vec();
    let vectors = Matrix::from_rows(spacy::DIMS, found.iter().map(|vector| vector.unwrap_or(&[0.0; spacy::DIMS])));
    Lesson { vectors: unit_rows(vectors), known: found.iter().map(Option::is_some).collect() }
}

/// Principal axes that leave out the direction that all words share, which word2vec has little of.
fn axes_across_the_mean(features: &Matrix) -> Matrix {
    let mut shared = mean(features, &common_rows());
    kernels::normalise(&mut shared);
    let mut sample = select(features, &common_rows());
    for row in sample.values_mut().chunks_exact_mut(shared.len()) {
        kernels::add_scaled(row, -kernels::dot(row, &shared), &shared);
    }
    principal_axes(&sample, spacy::DIMS, VARIANCE_POWER)
}

/// Pulls a lemma and its inflections together, and twins too, which trades grammar and dialect for meaning.
fn with_families(lexicon: &Lexicon, vectors: &Matrix) -> Matrix {
    let mut relatives = Matrix::zeros(vectors.rows(), vectors.cols());
    let links =
        lexicon.entries().flat_map(|entry| [entry.lemma(), entry.canonical()].map(|to| (entry.index(), to.index())));
    for (form, head) in links.filter(|(form, head)| form != head) {
        kernels::add_scaled(relatives.row_mut(form), 1.0, vectors.row(head));
        kernels::add_scaled(relatives.row_mut(head), 1.0, vectors.row(form));
    }
    let mut pulled = vectors.clone();
    kernels::add_scaled(pulled.values_mut(), FAMILY_SHARE, unit_rows(relatives).values());
    unit_rows(pulled)
}
