//! Makes a language's vectors: public models give features for each word, and one linear map for each view turns them
//! into what a game's model would give.

mod cognates;
mod encoded;
mod english;
mod games;
mod map;
mod other;
mod quantise;
mod teachers;
mod views;

use std::path::Path;

use anyhow::Result;
use hotter_lexicon::{Entry, Language, Lexicon, PartOfSpeech};
use hotter_models::Hub;
use hotter_pack::{Files, Pack, View};
use hotter_vectors::{Matrix, Row};
use itertools::Itertools;

use crate::algebra::side_by_side;
use crate::fit::recordings::{Folder, Use};
use crate::recipe::Recipe;
use crate::sources::Sources;
use games::Games;

/// The words whose vectors are reliable enough to set means and axes.
const COMMON_WORDS: usize = 20_000;
/// The size of a fact beside the unit vectors of the other features.
const FACT_SCALE: f32 = 0.3;
/// A word's baseline rises with its frequency at one rate above this, and at another below.
const MIDDLE_ZIPF: f32 = 3.0;

/// What a table is made from.
struct Blend {
    /// A row for each entry.
    features: Matrix,
    /// For each view, in order: the map to start from, with a row for each dimension, and the games to fit it to.
    views: Vec<(Matrix, Games)>,
}

pub fn run(language: Language, recordings: &Path, sources: &Sources) -> Result<()> {
    let lexicon = crate::words::lexicon(language)?;
    let recordings = &Folder::new(recordings, Use::Fit)?;
    let hub = Hub::from_env(crate::root().join("target/teachers"));
    let (blend, layout) = match Recipe::of(language) {
        Some(recipe) => (other::blend(recipe, &lexicon, recordings, sources, &hub)?, other::LAYOUT),
        None => (english::blend(&lexicon, recordings, sources, &hub)?, english::LAYOUT),
    };
    let facts = facts(&lexicon);
    let padded = |start: &Matrix| side_by_side(&[start.clone(), Matrix::zeros(start.rows(), facts.cols())]);
    let features = side_by_side(&[blend.features, facts.clone()]);
    let mut fitted = Vec::new();
    for (start, games) in &blend.views {
        eprintln!("before fitting: {}", games.agreement(&features.dots(&padded(start))));
        let vectors = features.dots(&map::fit(&features, &padded(start), games));
        eprintln!("after fitting: {}", games.agreement(&vectors));
        fitted.push(vectors);
    }
    crate::write(&path(language, "vectors.bin"), quantise::table(&views::joined(&fitted, layout.dims), &layout))?;

    let pack = pack(language)?;
    for (view, (_, games)) in View::ALL.into_iter().zip(&blend.views) {
        eprintln!("as stored: {}", games.agreement(&vectors_of(&pack, view)));
    }
    Ok(())
}

/// Frequency and word class, on which a word's similarity to all others depends in every game.
fn facts(lexicon: &Lexicon) -> Matrix {
    use PartOfSpeech::{Adjective, Adverb, Noun, Verb};
    let facts = |entry: Entry| {
        let commonness = entry.zipf() - MIDDLE_ZIPF;
        let is = |class| f32::from(entry.part_of_speech() == class);
        let [noun, verb, adjective, adverb] = [Noun, Verb, Adjective, Adverb].map(Some).map(is);
        let (above, below) = (commonness.clamp(0.0, 2.0), commonness.clamp(-1.5, 0.0));
        [1.0, above, below, noun, verb, adjective, adverb, is(None)].map(|fact| FACT_SCALE * fact)
    };
    let rows = lexicon.entries().map(facts).collect_vec();
    Matrix::from_rows(rows[0].len(), rows)
}

fn common_rows() -> Vec<usize> {
    (0..COMMON_WORDS).collect()
}

fn path(language: Language, name: &str) -> String {
    format!("data/{}/files/{name}", language.code())
}

/// The pack as it is on disk now, which may be newer than the one compiled in.
fn pack(language: Language) -> Result<Pack> {
    let read = |name| std::fs::read(crate::root().join(path(language, name))).map(Into::into);
    Ok(Pack::open(Files { lexicon: read("lexicon.bin")?, vectors: read("vectors.bin")?, fitted: Default::default() })?)
}

fn vectors_of(pack: &Pack, view: View) -> Matrix {
    let model = pack.view(view);
    model.gather(&(0..model.len() as Row).collect_vec())
}
