//! Installing models from a hub or from an encoder's folder.

use std::fs;
use std::path::Path;

use hotter_lexicon::Lexicon;
use hotter_vectors::{Description, ImportOptions, Progress, StoreWriter, Unit, listed_forms};

use crate::{Catalogue, Encoder, Error, Hub, HubFile};

/// The name of Semantle's own model.
pub const GOOGLE_NEWS: &str = "google-news";
/// About how many words the head of Google News holds.
const HEAD_WORDS: usize = 300_000;
/// Words encoded between writes, which bounds memory.
const ENCODED_AT_ONCE: usize = 4096;

/// A model that can be fetched by a short name.
pub struct Offer {
    /// The short name.
    pub name: &'static str,
    /// What it is good for.
    pub summary: &'static str,
    /// The size of the default download.
    pub megabytes: u64,
    source: Source,
}

enum Source {
    Encoder(&'static str),
    Vectors { file: HubFile<'static>, member: Option<&'static str> },
}

/// The models with short names.
pub const OFFERS: [Offer; 3] = [
    Offer {
        name: GOOGLE_NEWS,
        summary: "Semantle's own word2vec model, which wins in about three guesses",
        megabytes: 363,
        source: Source::Vectors {
            file: HubFile {
                repository: "NathaNn1111/word2vec-google-news-negative-300-bin",
                revision: "78856d4586b3a938134c9833d92139f2e056e369",
                name: "GoogleNews-vectors-negative300.bin",
                head: Some(363_000_000),
            },
            member: None,
        },
    },
    Offer {
        name: "minilm",
        summary: "all-MiniLM-L6-v2, a small sentence encoder, for comparisons",
        megabytes: 91,
        source: Source::Encoder("sentence-transformers/all-MiniLM-L6-v2"),
    },
    Offer {
        name: "glove",
        summary: "GloVe 6B with 300 dimensions, for comparisons",
        megabytes: 862,
        source: Source::Vectors {
            file: HubFile::new("stanfordnlp/glove", "glove.6B.zip"),
            member: Some("glove.6B.300d.txt"),
        },
    },
];

impl Offer {
    /// The offer with this short name.
    pub fn named(name: &str) -> Option<&'static Self> {
        OFFERS.iter().find(|offer| offer.name == name)
    }

    /// Small enough to fetch as soon as someone names it.
    pub(crate) fn is_small(&self) -> bool {
        self.megabytes < 100
    }
}

/// How to install a model.
#[derive(Clone, Debug, Default)]
pub struct GetOptions {
    /// The name to install it under. By default, the last part of its source.
    pub name: Option<String>,
    /// The words to encode or keep. An encoder's default is the English lexicon.
    pub words: Option<Vec<String>>,
    /// Fetch the whole file where the default is its frequent head.
    pub all: bool,
    /// Overwrite an installed model of the same name.
    pub replace: bool,
}

impl Catalogue {
    /// Installs an [`Offer`], or a sentence encoder by hub name or folder, and returns the installed name.
    pub fn get(&self, hub: &Hub, source: &str, options: &GetOptions, progress: &dyn Progress) -> Result<String, Error> {
        let last_part = || Path::new(source).file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = options.name.clone().unwrap_or_else(last_part);
        let store = self.vacancy(&name, options.replace)?;
        let encoder = match Offer::named(source).map(|offer| &offer.source) {
            Some(Source::Vectors { file, member }) => {
                return import_from_hub(hub, *file, *member, &store, options, progress).map(|()| name);
            }
            Some(Source::Encoder(repository)) => Encoder::fetch(hub, repository, progress)?,
            None if Path::new(source).is_dir() => Encoder::open(Path::new(source))?,
            None => Encoder::fetch(hub, source, progress)?,
        };
        let english = || Lexicon::english().entries().map(|entry| entry.word().to_owned()).collect();
        encode_into(&store, &encoder, &options.words.clone().unwrap_or_else(english), source, progress)?;
        Ok(name)
    }
}

fn import_from_hub(
    hub: &Hub,
    file: HubFile,
    member: Option<&str>,
    store: &Path,
    options: &GetOptions,
    progress: &dyn Progress,
) -> Result<(), Error> {
    let file = HubFile { head: file.head.filter(|_| !options.all), ..file };
    let download = hub.fetch(file, progress)?;
    // An early end is forgiven only where we cut the file ourselves. Another client's copy is the whole file.
    let length = fs::metadata(&download).map_err(Error::file(&download))?.len();
    let import = ImportOptions {
        words: options.words.as_ref().map(|words| words.iter().flat_map(|word| listed_forms(word)).collect()),
        member: member.map(str::to_owned),
        head_only: file.head == Some(length),
        source: Some(format!("{}/{}", file.repository, file.name)),
        limit: file.head.filter(|&head| length > head).map(|_| HEAD_WORDS),
        ..ImportOptions::default()
    };
    let outcome = hotter_vectors::import(&download, store, &import, progress);
    // A download is worth keeping only if the fault was elsewhere, such as a full disk.
    let keep = outcome.as_ref().is_err_and(|error| error.path != download);
    if !keep && hub.owns(&download) {
        fs::remove_file(&download).ok();
    }
    Ok(outcome.map(drop)?)
}

fn encode_into(
    store: &Path,
    encoder: &Encoder,
    words: &[String],
    source: &str,
    progress: &dyn Progress,
) -> Result<(), Error> {
    let mut writer = StoreWriter::create(store, encoder.dims()).map_err(Error::file(store))?;
    progress.begin("Encoding the vocabulary", words.len() as u64, Unit::Words);
    for words in words.chunks(ENCODED_AT_ONCE) {
        for (word, vector) in words.iter().zip(encoder.encode(words, progress)?.iter()) {
            writer.push(&word.replace(' ', "_"), vector).map_err(Error::file(store))?;
        }
    }
    progress.end();
    writer.finish(&Description { source: source.into(), ..Description::default() }).map_err(Error::file(store))
}
