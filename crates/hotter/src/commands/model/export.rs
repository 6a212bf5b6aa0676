use std::path::PathBuf;

use anyhow::{Result, ensure};
use hotter_vectors::export::{Format, export};

use crate::options::open_model;
use crate::progress::Bar;
use crate::terminal::{note, plain, say, say_json};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Style {
    Binary,
    Text,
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
    /// word2vec's binary or text format [default: text for .txt and .vec, else binary]
    #[arg(long, value_enum)]
    format: Option<Style>,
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
    let (format, style) = match args.format {
        Some(Style::Text) => (Format::Text, "text"),
        None if named_as_text => (Format::Text, "text"),
        _ => (Format::Binary, "binary"),
    };
    let model = open_model(&args.model)?.model;
    let exported = export(&model, &args.file, format, &Bar::default())?;
    if exported.respelt + exported.left_out > 0 {
        note(format_args!(
            "the format has no spaces in words: wrote {} with _ instead, and left out {} whose new spelling was taken",
            exported.respelt, exported.left_out
        ));
    }
    let (words, dims) = (exported.words, model.dims());
    if args.json {
        return say_json(&serde_json::json!({ "file": file, "format": style, "words": words, "dims": dims }));
    }
    say(format_args!("Wrote {}: {words} words of {dims} dimensions, as word2vec {style}.", plain(&file)))
}
