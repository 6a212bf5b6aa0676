use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use hotter_models::{Catalogue, GetOptions, Hub};
use hotter_vectors::{ImportOptions, Row, listed_forms};
use rayon::prelude::*;

use crate::input::{note_unlisted, read_word_list};
use crate::progress::Bar;
use crate::terminal::{a_few, note, plain, say, say_json};

#[derive(clap::Args)]
struct Target {
    /// The name to install it under [default: from its source]
    #[arg(long)]
    name: Option<String>,
    /// Keep or encode only the words in this file
    #[arg(long, value_name = "LIST")]
    words: Option<PathBuf>,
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
  hotter model get sentence-transformers/all-mpnet-base-v2 --words list.txt --name mpnet")]
pub struct GetArgs {
    /// google-news, minilm, glove, or a sentence encoder's hub name or folder
    source: String,
    /// For google-news: all 3 million words (3.6 GB) instead of the most frequent 300,000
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
    /// The file to read inside a zip archive [default: the largest]
    #[arg(long, value_name = "NAME")]
    member: Option<String>,
    #[command(flatten)]
    target: Target,
}

pub fn get(args: GetArgs) -> Result<()> {
    let catalogue = Catalogue::from_env()?;
    let Target { name, words, replace, json } = args.target;
    let options = GetOptions {
        name,
        words: words.as_deref().map(read_word_list).transpose()?,
        all: args.all,
        replace,
        language: None,
    };
    let name = catalogue.get(&Hub::from_env(catalogue.download_folder()), &args.source, &options, &Bar::default())?;
    report(&name, options.words.as_deref(), json)
}

pub fn import(args: ImportArgs) -> Result<()> {
    let Target { name, words, replace, json } = args.target;
    let name = name.unwrap_or_else(|| name_from_file(&args.file.file_name().unwrap_or_default().to_string_lossy()));
    let reservation = Catalogue::from_env()?.reserve(&name, replace)?;
    let words = words.as_deref().map(read_word_list).transpose()?;
    let options = ImportOptions {
        limit: args.limit.map(NonZeroUsize::get),
        words: words.as_ref().map(|words| words.iter().flat_map(|word| listed_forms(word)).collect()),
        member: args.member,
        ..ImportOptions::default()
    };
    let imported = hotter_vectors::import(&args.file, reservation.store(), &options, &Bar::default())?;
    if let Some(member) = imported.member.filter(|_| options.member.is_none()) {
        note(format_args!("read {member}, the largest file in the archive; --member chooses another"));
    }
    if imported.unusable > 0 {
        note(format_args!("left out {} rows that repeat a word or have a zero vector", imported.unusable));
    }
    report(&name, words.as_deref(), json)
}

fn name_from_file(file_name: &str) -> String {
    let endings = [".gz", ".zip", ".bin", ".txt", ".vec"];
    endings.iter().fold(file_name, |name, ending| name.strip_suffix(ending).unwrap_or(name)).replace(' ', "-")
}

fn report(name: &str, listed: Option<&[String]>, json: bool) -> Result<()> {
    let model = Catalogue::from_env()?.open_installed(name)?.model;
    let (words, dims) = (model.len(), model.dims());
    note_unlisted(listed.unwrap_or_default(), &model);
    let garbled: Vec<_> =
        (0..words as Row).into_par_iter().map(|row| model.word(row)).filter(|word| word.contains('\u{fffd}')).collect();
    if !garbled.is_empty() {
        note(format_args!("{} words are not valid UTF-8: {}", garbled.len(), a_few(&garbled)));
    }
    if json {
        return say_json(&serde_json::json!({ "name": name, "words": words, "dims": dims }));
    }
    let name = plain(name);
    say(format_args!("Installed {name}: {words} words of {dims} dimensions. Use it with --model {name}"))
}
