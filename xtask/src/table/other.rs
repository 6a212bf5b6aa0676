//! The features of a language other than English: spaCy's vectors, English ones by translation, and an encoder's.

use anyhow::Result;
use hotter_lexicon::{Entry, Language, Lexicon, capitalised};
use hotter_models::Hub;
use hotter_pack::View;
use hotter_vectors::{Matrix, kernels};
use itertools::Itertools;

use super::cognates::Cognates;
use super::games::Games;
use super::quantise::{Layout, Plan};
use super::teachers::{DIMS, Lesson};
use super::{Blend, common_rows};
use crate::algebra::{centre, principal_axes, scaled, select, side_by_side, unit_rows};
use crate::fit::recordings::Folder;
use crate::glossary::{Gloss, Glossary};
use crate::recipe::Recipe;
use crate::sources::{Sources, spacy, wordfreq};

pub const LAYOUT: Layout = Layout {
    dims: 256,
    plans: &[
        Plan { rows: 14_000, four_bits: 192, two_bits: 64 },
        Plan { rows: usize::MAX, four_bits: 32, two_bits: 192 },
    ],
};

const ENCODER: &str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
/// The weights of the features, beside 1 for spaCy's.
const ENGLISH_WEIGHT: f32 = 0.8;
const ENCODER_WEIGHT: f32 = 0.3;
/// The encoder's weight among the predictors of a missing vector, and that of the prediction.
const PREDICTOR_WEIGHT: f32 = 0.6;
const PREDICTION_WEIGHT: f32 = 0.4;

/// How many of a word's inflections are asked for their spaCy rows.
const FORMS: usize = 6;
/// The votes of an inflection, of a spelling with capitals, and of a word's very own row, beside 1 for a neighbour's.
const FORM_VOTE: f32 = 0.6;
const CAPITAL_VOTE: f32 = 0.6;
const OWN_VOTE: f32 = 3.0;
/// Above 1, so that the translation with most votes outweighs several with few.
const TRANSLATION_POWER: f32 = 1.5;
/// More than twice the votes that make a word known add no more certainty.
const MOST_CERTAINTY: f32 = 2.0;

pub fn blend(recipe: &Recipe, lexicon: &Lexicon, recordings: &Folder, sources: &Sources, hub: &Hub) -> Result<Blend> {
    let words = lexicon.entries().map(Entry::word).collect_vec();
    let ranked = Games::ranked(recordings, lexicon)?;
    let (games, view) = match ranked.is_empty() {
        true => (Games::scored(recordings, lexicon)?, View::General),
        false => (ranked, View::Contexto),
    };
    let english = super::pack(Language::English)?;
    let mut english_vectors = super::vectors_of(&english, view);
    centre(&mut english_vectors, &common_rows());

    let encoder = Lesson::of_encoder(hub, ENCODER, &words)?.vectors;
    let predictors = |other: &Matrix| side_by_side(&[unit_rows(other.clone()), scaled(&encoder, PREDICTOR_WEIGHT)]);
    let spacy = spacy_lesson(recipe, lexicon, sources)?;
    let glossary = Glossary::read(sources, recipe, &sources.wordnet()?)?;
    let translations = words.iter().map(|word| translations(glossary.get(word), english.lexicon(), &english_vectors));
    let mut translated = by_votes(english_vectors.cols(), translations, 1.0);
    let expected = translated.predicted(&predictors(&spacy.vectors));
    Cognates::new(english.lexicon(), &english_vectors).add_to(&mut translated.vectors, &words, &expected);
    let translated = translated.mended(&predictors(&spacy.vectors), PREDICTION_WEIGHT);
    let spacy = spacy.mended(&predictors(&translated), PREDICTION_WEIGHT);

    let features =
        unit_rows(side_by_side(&[spacy, scaled(&translated, ENGLISH_WEIGHT), scaled(&encoder, ENCODER_WEIGHT)]));
    let start = principal_axes(&select(&features, &common_rows()), DIMS, 0.0);
    Ok(Blend { features, views: vec![(start, games)] })
}

/// One source's opinion of a word's vector.
struct Vote {
    /// What it adds to the word's direction.
    vector: Vec<f32>,
    /// What it adds to our certainty.
    weight: f32,
}

impl Vote {
    fn new(vector: &[f32], pull: f32, weight: f32) -> Self {
        Self { vector: vector.iter().map(|value| value * pull).collect(), weight }
    }
}

/// Adds up each word's votes. It is known if their weights come to `enough`.
fn by_votes(dims: usize, words: impl Iterator<Item = Vec<Vote>>, enough: f32) -> Lesson {
    let mut lesson = Lesson { vectors: Matrix::zeros(0, dims), known: Vec::new() };
    for votes in words {
        let mut sum = vec![0.0; dims];
        votes.iter().for_each(|vote| kernels::add_scaled(&mut sum, 1.0, &vote.vector));
        kernels::normalise(&mut sum);
        let certainty = votes.iter().map(|vote| vote.weight).sum::<f32>() / enough;
        sum.iter_mut().for_each(|value| *value *= certainty.min(MOST_CERTAINTY).sqrt());
        lesson.vectors.push_row(&sum);
        lesson.known.push(certainty >= 1.0);
    }
    lesson
}

/// Most words have only a neighbour's row, but each of their forms has its own neighbour, and together they close in.
fn spacy_lesson(recipe: &Recipe, lexicon: &Lexicon, sources: &Sources) -> Result<Lesson> {
    let spacy = spacy::Vectors::of(sources, recipe.spacy_pipeline)?.centred();
    let mut families = lexicon.entries().map(|entry| vec![entry.word().to_owned()]).collect_vec();
    for (form, _) in wordfreq::read(sources, recipe.language.code())? {
        if let Some(lemma) = lexicon.lemma_of(&form).filter(|lemma| lemma.word() != form) {
            families[lemma.index()].push(form);
        }
    }
    let votes = |(place, form): (usize, &String)| {
        let share = if place == 0 { 1.0 } else { FORM_VOTE };
        let cases = [(form.clone(), 1.0), (capitalised(form), CAPITAL_VOTE), (form.to_uppercase(), CAPITAL_VOTE / 2.0)];
        let vote = |(spelling, case): (String, f32)| {
            let weight = share * case * if spacy.has_own(&spelling) { OWN_VOTE } else { 1.0 };
            Some(Vote::new(spacy.get(&spelling)?, weight, weight))
        };
        cases.into_iter().filter_map(vote).collect_vec()
    };
    let votes = families.iter().map(|family| family.iter().take(1 + FORMS).enumerate().flat_map(votes).collect());
    Ok(by_votes(spacy::DIMS, votes, OWN_VOTE))
}

/// A translation of two words counts as half of each.
fn translations(gloss: Option<&Gloss>, english: &Lexicon, vectors: &Matrix) -> Vec<Vote> {
    let mut votes = Vec::new();
    for (phrase, &weight) in gloss.iter().flat_map(|gloss| &gloss.english) {
        let words: Option<Vec<_>> = phrase.split([' ', '_', '-']).map(|word| english.get(word)).collect();
        let Some(words) = words.filter(|words| words.len() <= 2) else { continue };
        let share = 1.0 / words.len() as f32;
        let pull = share * (share * weight).powf(TRANSLATION_POWER);
        votes.extend(words.iter().map(|word| Vote::new(vectors.row(word.index()), pull, share * share * weight)));
    }
    votes
}
