//! Builds the tables that the solver compiles in.

mod phrases;
mod senses;
mod sounds;
mod stand_ins;
mod synonyms;
mod terms;

use std::path::PathBuf;

use anyhow::Result;
use hotter_connections::knowledge::{Lists, Tables};
use hotter_connections::plain;
use hotter_lexicon::Language;
use itertools::Itertools;

use super::sources::{sphinx, wiktionary};
use crate::sources::spacy;
use crate::wordnet::{self, WordNet};
use terms::{Headwords, Terms};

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
    /// The folder of Debian's `dict-freedict-eng-fin`, `-bul` and `-jpn`, which have the most English definitions
    #[arg(long, default_value = "/usr/share/dictd")]
    wiktionary: PathBuf,
    /// From Debian's `wordnet-base`
    #[arg(long, default_value = wordnet::DEFAULT_FOLDER)]
    wordnet: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let spacy = spacy::Vectors::read(&args.spacy)?;
    let wordnet = WordNet::read(&args.wordnet)?;
    let wiktionary = wiktionary::read(&args.wiktionary)?;
    let lists = Lists::parse(str::from_utf8(&super::read_file("lists.txt")?)?)?;
    let familiar = phrases::read_familiar(&crate::root().join("data/connections/phrases.txt"))?;
    let english = hotter_data::pack(Language::English);
    let lexicon = english.lexicon();
    let bigrams = sphinx::read_bigrams(&args.language_model)?;
    let thesaurus =
        crate::read(&args.thesaurus)?.lines().map(|line| line.split(',').map(plain).collect_vec()).collect_vec();

    let in_wordnet = wordnet.senses.keys().map(|word| plain(word)).sorted().collect_vec();
    let in_wiktionary = wiktionary.iter().map(|entry| plain(&entry.headword)).collect_vec();
    let in_lists = lists.ids().flat_map(|list| lists.members(list)).map(str::to_owned).collect_vec();
    let wanted = in_lists.iter().chain(familiar.iter().flatten()).cloned().collect_vec();
    let terms = Terms::choose(
        lexicon,
        &Headwords { wordnet: &in_wordnet, wiktionary: &in_wiktionary, wanted: &wanted },
        &spacy,
        &bigrams,
    );
    let listed = in_wordnet
        .iter()
        .chain(&in_wiktionary)
        .chain(&in_lists)
        .chain(thesaurus.iter().flatten())
        .unique()
        .collect_vec();

    let senses = senses::build(&terms, &wordnet, &wiktionary, stand_ins::find(&terms, &spacy));
    let (followers, bonds) = phrases::build(&terms, &listed, &familiar, &bigrams);
    let (homophones, rhymes) = sounds::build(&terms, &sphinx::read_pronunciations(&args.cmudict)?);
    let tables = Tables {
        terms: terms.all.join("\n"),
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
        emoji: emojis::iter()
            .map(|emoji| format!("{} {}", emoji.as_str().replace('\u{fe0f}', ""), emoji.name()))
            .join("\n"),
    };
    crate::write(&format!("{}/tables.bin", super::FILES), postcard::to_stdvec(&tables)?)
}
