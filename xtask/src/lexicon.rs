//! Chooses the English word list and records each word's facts.

use std::collections::HashMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use hotter_lexicon::{Facts, PartOfSpeech, is_plain_word, without_accents};
use itertools::Itertools;

use crate::wordnet::{self, SynsetId, WordNet};

const WORDS: usize = 60_000;

#[derive(clap::Args)]
pub struct Args {
    /// The wheel that `pip download --no-deps wordfreq==3.1.1` saves
    wordfreq: PathBuf,
    /// SCOWL's final word lists (Debian's scowl)
    #[arg(long, default_value = "/usr/share/dict/scowl")]
    scowl: PathBuf,
    /// The WordNet 3.0 database (Debian's wordnet-base)
    #[arg(long, default_value = wordnet::DEFAULT_FOLDER)]
    wordnet: PathBuf,
}

/// The smallest SCOWL sizes that list a word in each way.
#[derive(Clone, Copy)]
struct Listing {
    american: u8,
    british: u8,
    capitalised: u8,
}

impl Listing {
    fn lower_case(self) -> u8 {
        self.american.min(self.british)
    }

    /// Large dictionaries and lists of names hold much that nobody guesses, so they need more use.
    fn admits(self, zipf: f32) -> bool {
        let least_zipf = match self.lower_case() {
            ..=60 => 0.0,
            61..=70 => 2.0,
            71..=95 => 3.0,
            _ => f32::INFINITY,
        };
        zipf >= least_zipf || self.capitalised <= 70 && zipf >= 2.9
    }
}

pub fn run(args: &Args) -> Result<()> {
    let listings = read_scowl(&args.scowl)?;
    let wordnet = WordNet::read(&args.wordnet)?;
    let mut words = read_frequencies(&args.wordfreq)?;
    words.retain(|(word, zipf)| {
        word.is_ascii() && is_plain_word(word) && listings.get(word).is_some_and(|l| l.admits(*zipf))
    });
    words.truncate(WORDS);
    let places: HashMap<_, _> = words.iter().enumerate().map(|(at, (word, _))| (word.as_str(), at)).collect();

    let facts = words.iter().enumerate().map(|(at, (word, zipf))| {
        let listing = listings[word];
        let bases = wordnet.bases(word).into_iter().filter(|(base, _)| places.contains_key(base.as_str()));
        let base = bases.rev().max_by_key(|(base, class)| wordnet.uses_as(base, *class));
        let inflection = base.as_ref().filter(|(base, class)| {
            let commoner = zipf - words[places[base.as_str()]].1;
            listing.lower_case() <= 70 && is_inflection(&wordnet, word, base, *class, commoner)
        });
        let main =
            inflection.map_or_else(|| main_sense(&wordnet, word, None), |(b, c)| main_sense(&wordnet, b, Some(*c)));
        let flags = [
            (listing.capitalised <= 70, Facts::CAPITALISED),
            (is_offensive(&wordnet, word), Facts::OFFENSIVE),
            (listing.british <= 60 && listing.american > 60, Facts::BRITISH),
            (base.is_some(), Facts::INFLECTED),
        ];
        Facts {
            zipf: (zipf / Facts::ZIPF_STEP).round() as u8,
            dictionary_size: listing.lower_case(),
            lemma: (inflection.map_or(at, |(base, _)| places[base.as_str()]) as u16).to_le_bytes(),
            senses: wordnet.senses_of(word).len().min(255) as u8,
            tagged_uses: wordnet.uses(word).min(255) as u8,
            category: main.map_or(Facts::NONE, |id| wordnet.synsets[&id].category),
            flags: flags.iter().filter(|(holds, _)| *holds).map(|(_, flag)| flag).sum(),
        }
    });
    crate::write("crates/lexicon/data/facts.bin", bytemuck::cast_slice(&facts.collect_vec()))?;
    crate::write("crates/lexicon/data/words.txt", words.iter().map(|(word, _)| word).join("\n") + "\n")
}

/// Whether `word` is mostly a form of `base`, given how much `commoner` it is on the Zipf scale.
fn is_inflection(wordnet: &WordNet, word: &str, base: &str, class: PartOfSpeech, commoner: f32) -> bool {
    if wordnet.senses_of(word).is_empty() {
        return commoner < 1.5;
    }
    let (own, borrowed) = (wordnet.uses(word), wordnet.uses_as(base, class));
    let is_plural = word.ends_with('s');
    if is_plural { commoner < 0.5 && own * 2 <= borrowed } else { commoner < 0.5 && own * 12 < borrowed }
}

fn main_sense(wordnet: &WordNet, word: &str, class: Option<PartOfSpeech>) -> Option<SynsetId> {
    let senses = wordnet.senses_of(word).iter().filter(|id| class.is_none_or(|class| id.0 == class));
    let in_lower_case = |id| wordnet.synsets[id].words.iter().any(|other| other == word);
    senses.rev().max_by_key(|id| (in_lower_case(*id), wordnet.uses_as(word, id.0))).copied()
}

fn is_offensive(wordnet: &WordNet, word: &str) -> bool {
    let marked = |id: &&SynsetId| {
        let synset = &wordnet.synsets[*id];
        synset.gloss.contains("ethnic slur") && synset.gloss.starts_with('(')
            || synset.pointers.iter().any(|pointer| {
                pointer.symbol == ";u"
                    && pointer.word.is_none_or(|at| synset.words[at].eq_ignore_ascii_case(word))
                    && ["ethnic_slur", "obscenity"].contains(&wordnet.synsets[&pointer.target].words[0].as_str())
            })
    };
    let senses = wordnet.senses_of(word);
    2 * senses.iter().filter(marked).count() > senses.len()
}

/// wordfreq's format is a header, then one list of words for each centibel below certainty.
fn read_frequencies(wheel: &Path) -> Result<Vec<(String, f32)>> {
    let mut archive = zip::ZipArchive::new(File::open(wheel).with_context(|| wheel.display().to_string())?)?;
    let mut packed = flate2::read::GzDecoder::new(archive.by_name("wordfreq/data/large_en.msgpack.gz")?);
    let lists = rmpv::decode::read_value(&mut packed)?;
    let lists = lists.as_array().context("wordfreq's data is not a list")?.iter().skip(1).enumerate();
    let words = lists.flat_map(|(centibels, list)| {
        let words = list.as_array().into_iter().flatten().filter_map(|word| word.as_str());
        words.map(move |word| (word.to_owned(), (900 - centibels) as f32 / 100.0))
    });
    Ok(words.collect())
}

fn read_scowl(folder: &Path) -> Result<HashMap<String, Listing>> {
    let mut listings = HashMap::new();
    for file in folder.read_dir().with_context(|| folder.display().to_string())? {
        let path = file?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let Some((list, size)) = name.split_once('.') else { continue };
        let Some((dialect @ ("english" | "american" | "variant_1" | "british"), kind)) = list.split_once('-') else {
            continue;
        };
        for word in crate::read(&path)?.lines().filter(|_| kind != "contractions") {
            let unlisted = Listing { american: Facts::NONE, british: Facts::NONE, capitalised: Facts::NONE };
            let listing = listings.entry(without_accents(word).to_lowercase()).or_insert(unlisted);
            let smallest = match (kind, dialect) {
                ("words", "british") => &mut listing.british,
                ("words", _) => &mut listing.american,
                _ => &mut listing.capitalised,
            };
            *smallest = size.parse::<u8>()?.min(*smallest);
        }
    }
    Ok(listings)
}
