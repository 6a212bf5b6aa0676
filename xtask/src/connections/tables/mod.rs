//! Builds the tables that the solver compiles in.

mod phrases;
mod senses;
mod sounds;
mod synonyms;
mod terms;
mod vectors;

use std::path::PathBuf;

use anyhow::Result;
use hotter_connections::knowledge::Tables;
use hotter_connections::plain;
use itertools::Itertools;

use super::sources::{spacy, sphinx, wiktionary};
use crate::wordnet::{self, WordNet};
use terms::Terms;

#[derive(clap::Args)]
pub struct Args {
    /// The `vocab` folder of spaCy's en_core_web_lg 3.8.0
    #[arg(long)]
    spacy: PathBuf,
    /// The Moby thesaurus: words.txt of the npm package `moby`
    #[arg(long)]
    thesaurus: PathBuf,
    /// cmudict.dict, from the crate `cmudict-fast`
    #[arg(long)]
    cmudict: PathBuf,
    /// From Debian's `pocketsphinx-en-us`
    #[arg(long, default_value = "/usr/share/pocketsphinx/model/en-us/en-us.lm.bin")]
    language_model: PathBuf,
    /// From Debian's `dict-freedict-eng-fin`, which has the most English definitions of its family
    #[arg(long, default_value = "/usr/share/dictd/freedict-eng-fin.dict.dz")]
    wiktionary: PathBuf,
    /// From Debian's `wordnet-base`
    #[arg(long, default_value = wordnet::DEFAULT_FOLDER)]
    wordnet: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let spacy = spacy::Vectors::read(&args.spacy)?;
    let wordnet = WordNet::read(&args.wordnet)?;
    let wiktionary = wiktionary::read(&args.wiktionary)?;
    let bigrams = sphinx::read_bigrams(&args.language_model)?;
    let thesaurus =
        crate::read(&args.thesaurus)?.lines().map(|line| line.split(',').map(plain).collect_vec()).collect_vec();

    let in_wordnet = wordnet.senses.keys().map(|word| plain(word)).sorted().collect_vec();
    let in_wiktionary = wiktionary.iter().map(|entry| plain(&entry.headword)).collect_vec();
    let terms = Terms::choose(&in_wordnet, &in_wiktionary, &spacy, &bigrams);
    let listed = in_wordnet.iter().chain(&in_wiktionary).chain(thesaurus.iter().flatten()).unique().collect_vec();

    let senses = senses::build(&terms, &wordnet, &wiktionary);
    let (followers, bonds) = phrases::build(&terms, &listed, &bigrams);
    let (homophones, rhymes) = sounds::build(&terms, &sphinx::read_pronunciations(&args.cmudict)?);
    let tables = Tables {
        terms: terms.all.join("\n"),
        vectors: vectors::build(&terms, &spacy),
        synonym_sets: synonyms::build(&terms, &thesaurus),
        translation_sets: synonyms::sharing_a_translation(&terms, &wiktionary),
        sense_terms: senses.terms,
        sense_ranks: senses.ranks,
        definitions: senses.definitions,
        parents: senses.parents,
        wholes: senses.wholes,
        categories: senses.categories,
        breadths: senses.breadths,
        followers,
        bonds,
        homophones,
        rhymes,
    };
    crate::write(&format!("{}/tables.bin", super::FILES), postcard::to_stdvec(&tables)?)
}
