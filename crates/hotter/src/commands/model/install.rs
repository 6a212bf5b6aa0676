use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use encoding_rs::Encoding;
use hotter_lexicon::Language;
use hotter_models::{Catalogue, GetOptions, Hub};
use hotter_vectors::{ImportOptions, listed_forms};

use super::{encoding_named, installed};
use crate::input::{note_unlisted, read_word_list};
use crate::progress::Bar;
use crate::terminal::note;

#[derive(clap::Args)]
struct Target {
    /// The name to install it under [default: from its source]
    #[arg(long)]
    name: Option<String>,
    /// Keep or encode only the words in this file
    #[arg(long, value_name = "LIST")]
    words: Option<PathBuf>,
    /// Its language: en, fr, es or pt. An encoder is given that language's words [default: as its words show, or en]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Overwrite an installed model of the same name
    #[arg(long)]
    replace: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter model get google-news
  hotter model get frwac
  hotter model get sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2 --language pt
  hotter model get sentence-transformers/all-mpnet-base-v2 --words list.txt --name mpnet")]
pub struct GetArgs {
    /// google-news, frwac, minilm, glove, or a sentence encoder's hub name or folder
    source: String,
    /// Fetch all of google-news (3.6 GB) or frwac (2.2 GB), and not only its frequent words
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    target: Target,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter model import GoogleNews-vectors-negative300.bin.gz --name google-news
  hotter model import cc.fr.300.vec.gz --name french --limit 200000")]
pub struct ImportArgs {
    /// The vector file
    file: PathBuf,
    /// Keep only the first N words
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,
    /// The file to read inside a zip archive [default: the largest that holds vectors]
    #[arg(long, value_name = "NAME")]
    member: Option<String>,
    /// The encoding of its words, such as latin1 [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = encoding_named)]
    encoding: Option<&'static Encoding>,
    #[command(flatten)]
    target: Target,
}

pub fn get(args: GetArgs) -> Result<()> {
    if let Some(advice) = installed::advice_for_game(&args.source).filter(|_| !Path::new(&args.source).is_dir()) {
        bail!(advice);
    }
    let catalogue = Catalogue::from_env()?;
    let Target { name, words, language, replace, json } = args.target;
    let options =
        GetOptions { name, words: words.as_deref().map(read_word_list).transpose()?, all: args.all, replace, language };
    let name = catalogue.get(&Hub::from_env(catalogue.download_folder()), &args.source, &options, &Bar::default())?;
    report(&catalogue, &name, options.words.as_deref(), json)
}

pub fn import(args: ImportArgs) -> Result<()> {
    let Target { name, words, language, replace, json } = args.target;
    let name = name.unwrap_or_else(|| name_from_file(&args.file.file_name().unwrap_or_default().to_string_lossy()));
    let catalogue = Catalogue::from_env()?;
    let reservation = catalogue.reserve(&name, replace)?;
    let words = words.as_deref().map(read_word_list).transpose()?;
    let options = ImportOptions {
        limit: args.limit.map(NonZeroUsize::get),
        words: words.as_ref().map(|words| words.iter().flat_map(|word| listed_forms(word)).collect()),
        member: args.member,
        language: language.map(|language| language.code().into()),
        encoding: args.encoding,
        ..ImportOptions::default()
    };
    let imported = hotter_vectors::import(&args.file, reservation.store(), &options, &Bar::default())?;
    if let Some(member) = imported.member.filter(|_| options.member.is_none()) {
        note(format_args!("read {member}, the largest vector file in the archive; --member chooses another"));
    }
    if imported.unusable > 0 {
        note(format_args!("left out {} rows that repeat a word or have a zero vector", imported.unusable));
    }
    if imported.unreadable > 0 {
        let encoding = args.encoding.unwrap_or(encoding_rs::UTF_8).name();
        note(format_args!("left out {} words that are not {encoding}", imported.unreadable));
    }
    report(&catalogue, &name, words.as_deref(), json)
}

fn name_from_file(file_name: &str) -> String {
    let endings = [".gz", ".zip", ".bin", ".txt", ".vec"];
    endings.iter().fold(file_name, |name, ending| name.strip_suffix(ending).unwrap_or(name)).replace(' ', "-")
}

fn report(catalogue: &Catalogue, name: &str, listed: Option<&[String]>, json: bool) -> Result<()> {
    if let Some(listed) = listed {
        note_unlisted(listed, &catalogue.open_installed(name)?.model);
    }
    installed::report(catalogue, name, json.then(|| serde_json::json!({})))
}
