use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hotter_lexicon::Language;
use hotter_models::compact_copy;
use hotter_vectors::export::{Format, export};
use hotter_vectors::{Model, StagedFile};

use crate::commands::words::choice::open_model;
use crate::progress::Bar;
use crate::terminal::{note, plain, say, say_json};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    /// word2vec's binary format
    Binary,
    /// word2vec's text format
    Text,
    /// hotter's own small copy of the common words, as the static site uses
    Compact,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter model export novels novels.bin
  hotter model export builtin builtin.txt.gz")]
pub struct Args {
    /// builtin, an installed model, or a vector file
    #[arg(value_name = "NAME|PATH")]
    model: String,
    /// The file to write. It is gzipped if its name ends in .gz
    file: PathBuf,
    /// What to write [default: text for .txt and .vec, else binary]
    #[arg(long, value_enum)]
    format: Option<Style>,
    /// Which language's built-in model: en, fr, es or pt [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Overwrite the file if it exists
    #[arg(long)]
    replace: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let file = args.file.display().to_string();
    ensure!(args.replace || !args.file.exists(), "{file}: it exists already; --replace overwrites it");
    let named_as_text = [".txt", ".vec"].iter().any(|end| file.to_lowercase().trim_end_matches(".gz").ends_with(end));
    let style = args.format.unwrap_or(if named_as_text { Style::Text } else { Style::Binary });
    let model = open_model(&args.model, args.language.unwrap_or_default())?.model;
    let (name, described, words) = match style {
        Style::Binary => ("binary", "word2vec binary", write_word2vec(&model, &args.file, Format::Binary)?),
        Style::Text => ("text", "word2vec text", write_word2vec(&model, &args.file, Format::Text)?),
        Style::Compact => ("compact", "a compact copy", write_compact(&model, &args)?),
    };
    let dims = model.dims();
    if args.json {
        return say_json(&serde_json::json!({ "file": file, "format": name, "words": words, "dims": dims }));
    }
    say(format_args!("Wrote {}: {words} words of {dims} dimensions, as {described}.", plain(&file)))
}

/// Gives the number of words written.
fn write_word2vec(model: &Model, file: &Path, format: Format) -> Result<usize> {
    let exported = export(model, file, format, &Bar::default())?;
    if exported.respelt + exported.left_out > 0 {
        note(format_args!(
            "the format has no spaces in words: wrote {} with _ instead, and left out {} whose new spelling was taken",
            exported.respelt, exported.left_out
        ));
    }
    Ok(exported.words)
}

fn write_compact(model: &Model, args: &Args) -> Result<usize> {
    let bytes = compact_copy(model).ok_or_else(|| hotter_models::Error::NoCommonWords(args.model.clone()))?;
    StagedFile::write(&args.file, &bytes).with_context(|| args.file.display().to_string())?;
    let copy = Model::from_bytes(&bytes)?;
    note(format_args!(
        "its cosines are typically off by {:.4}; --model reads it if its name ends in .hvs",
        copy.cosine_error()
    ));
    Ok(copy.len())
}
