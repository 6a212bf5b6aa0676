//! Installing models from a hub or from an encoder's folder.

use std::fs;
use std::path::Path;

use hotter_lexicon::Language;
use hotter_vectors::{Description, ImportOptions, Progress, StoreWriter, Unit, listed_forms};

use crate::offer::{FRWAC_HEAD_BYTES, Source};
use crate::{Catalogue, Encoder, Error, Hub, HubFile, Offer};

/// About how many words the head of Google News holds.
const HEAD_WORDS: usize = 300_000;
/// Words encoded between writes, which bounds memory.
const ENCODED_AT_ONCE: usize = 4096;

/// How to install a model.
#[derive(Clone, Debug, Default)]
pub struct GetOptions {
    /// The name to install it under. By default, the last part of its source, and then any language but English.
    pub name: Option<String>,
    /// The words to encode or keep. For an encoder and for frWac, the default is the language's lexicon.
    pub words: Option<Vec<String>>,
    /// The language that an encoder is to be a model of. By default English, or whatever `words` are in.
    pub language: Option<Language>,
    /// Fetch the whole file where the default is its frequent head.
    pub all: bool,
    /// Overwrite an installed model of the same name.
    pub replace: bool,
}

impl Catalogue {
    /// Installs an [`Offer`], or a sentence encoder by hub name or folder, and returns the installed name.
    pub fn get(&self, hub: &Hub, source: &str, options: &GetOptions, progress: &dyn Progress) -> Result<String, Error> {
        let offer = Offer::named(source);
        if let Some(offer) = offer.filter(|offer| options.language.is_some_and(|asked| asked != offer.language)) {
            return Err(Error::OtherLanguage { name: offer.name.into(), language: offer.language });
        }
        let name =
            options.name.clone().unwrap_or_else(|| name_of(source, options.language.filter(|_| offer.is_none())));
        let reservation = self.reserve(&name, options.replace)?;
        let language = offer.map(|offer| offer.language).or(options.language);
        let job = Job { hub, store: reservation.store(), options, language, progress };
        match offer.map(|offer| &offer.source) {
            Some(Source::Vectors { file, member }) => job.import_from_hub(*file, *member),
            Some(Source::Frwac) => job.import_frwac(),
            Some(Source::Encoder(repository)) => job.encode(&Encoder::fetch(hub, repository, progress)?, source),
            None if Path::new(source).is_dir() => job.encode(&Encoder::open(Path::new(source))?, source),
            None => match Encoder::fetch(hub, source, progress) {
                // A few old models have no owner, so the hub is asked first.
                Err(Error::NotOnHub(_) | Error::Refused { .. }) if !source.contains('/') => {
                    Err(Error::NotOffered(source.into()))
                }
                encoder => job.encode(&encoder?, source),
            },
        }?;
        Ok(name)
    }
}

fn name_of(source: &str, language: Option<Language>) -> String {
    let last_part = Path::new(source).file_name().unwrap_or_default().to_string_lossy();
    match language.unwrap_or_default() {
        Language::English => last_part.into(),
        other => format!("{last_part}-{}", other.code()),
    }
}

struct Job<'a> {
    hub: &'a Hub,
    store: &'a Path,
    options: &'a GetOptions,
    language: Option<Language>,
    progress: &'a dyn Progress,
}

impl Job<'_> {
    fn import_from_hub(&self, file: HubFile, member: Option<&str>) -> Result<(), Error> {
        let file = HubFile { head: file.head.filter(|_| !self.options.all), ..file };
        let download = self.hub.fetch(file, self.progress)?;
        // Another client's copy is the whole file.
        let length = length_of(&download)?;
        let import = ImportOptions {
            member: member.map(str::to_owned),
            source: Some(format!("{}/{}", file.repository, file.name)),
            limit: file.head.filter(|&head| length > head).map(|_| HEAD_WORDS),
            ..ImportOptions::default()
        };
        self.import(&download, file.head, self.options.words.as_deref(), import)
    }

    fn import_frwac(&self) -> Result<(), Error> {
        let head = (!self.options.all).then_some(FRWAC_HEAD_BYTES);
        let download = self.hub.fetch_address(&self.hub.frwac_url, head, self.progress)?;
        let mut words = self.words();
        // The web mostly writes "oeuvre", and so does the game.
        words.extend(words.clone().iter().filter(|word| word.contains('œ')).map(|word| word.replace('œ', "oe")));
        let source = Some("frWac, by Jean-Philippe Fauconnier (CC BY)".into());
        // It is known to hold some broken words.
        let encoding = Some(encoding_rs::UTF_8);
        self.import(&download, head, Some(&words), ImportOptions { source, encoding, ..ImportOptions::default() })
    }

    fn import(
        &self,
        download: &Path,
        head: Option<u64>,
        words: Option<&[String]>,
        import: ImportOptions,
    ) -> Result<(), Error> {
        let import = ImportOptions {
            words: words.map(|words| words.iter().flat_map(|word| listed_forms(word)).collect()),
            // An early end is forgiven only where we cut the file ourselves.
            head_only: head == Some(length_of(download)?),
            language: self.language.map(|language| language.code().into()),
            ..import
        };
        let outcome = hotter_vectors::import(download, self.store, &import, self.progress).map_err(Error::from);
        // A download is worth keeping only if the fault was elsewhere, such as a full disk.
        let keep = outcome.as_ref().is_err_and(|error| !matches!(error, Error::File(fault) if fault.path == download));
        if !keep && self.hub.owns(download) {
            fs::remove_file(download).ok();
        }
        outcome.map(drop)
    }

    fn encode(&self, encoder: &Encoder, source: &str) -> Result<(), Error> {
        let (store, words) = (self.store, self.words());
        let mut writer = StoreWriter::create(store, encoder.dims()).map_err(Error::file(store))?;
        self.progress.begin("Encoding the vocabulary", words.len() as u64, Unit::Words);
        for words in words.chunks(ENCODED_AT_ONCE) {
            for (word, vector) in words.iter().zip(encoder.encode(words, self.progress)?.iter()) {
                writer.push(&word.replace(' ', "_"), vector).map_err(Error::file(store))?;
            }
        }
        self.progress.end();
        // Even an English encoder makes a model of whatever words it is given.
        let stated =
            if self.options.words.is_some() { self.options.language } else { Some(self.language.unwrap_or_default()) };
        let language = stated.map(|language| language.code().into());
        writer.finish(&Description { source: source.into(), language, cosine_error: None }).map_err(Error::file(store))
    }

    /// The user's words, or else the lexicon's.
    fn words(&self) -> Vec<String> {
        self.options.words.clone().unwrap_or_else(|| {
            let pack = hotter_data::pack(self.language.unwrap_or_default());
            pack.lexicon().entries().map(|entry| entry.word().to_owned()).collect()
        })
    }
}

fn length_of(file: &Path) -> Result<u64, Error> {
    Ok(fs::metadata(file).map_err(Error::file(file))?.len())
}
