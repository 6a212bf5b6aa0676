use anyhow::{Result, ensure};
use hotter_models::{BUILTIN, Catalogue, OFFERS, builtin};
use hotter_vectors::Model;
use serde::Serialize;

use crate::terminal::{say, say_json, say_table};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter model list
  hotter model list --verify")]
pub struct Args {
    /// Check every byte of every model, and fail if one is damaged
    #[arg(long)]
    verify: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Listing {
    name: String,
    words: usize,
    dims: usize,
    source: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Listing {
    fn of(name: &str, model: &Model) -> Self {
        let source = model.description().source.clone();
        Self { name: name.into(), words: model.len(), dims: model.dims(), source, error: None }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let catalogue = Catalogue::from_env()?;
    let open = if args.verify { Model::open } else { Model::reopen };
    let mut listings = vec![Listing::of(BUILTIN, &builtin())];
    for name in catalogue.names()? {
        listings.push(match catalogue.store_path(&name).and_then(|path| Ok(open(&path)?)) {
            Ok(model) => Listing::of(&name, &model),
            Err(error) => Listing { name, error: Some(error.to_string()), ..Listing::default() },
        });
    }
    if args.json {
        say_json(&serde_json::json!({ "models": listings }))?;
    } else {
        show(&listings, &catalogue)?;
    }
    ensure!(!args.verify || listings.iter().all(|listing| listing.error.is_none()), "a model is damaged");
    Ok(())
}

fn show(listings: &[Listing], catalogue: &Catalogue) -> Result<()> {
    let mut rows = vec![["Installed", "Words", "Dims", "From"].map(String::from).to_vec()];
    for Listing { name, words, dims, source, error } in listings {
        rows.push(vec![name.clone(), words.to_string(), dims.to_string(), error.as_ref().unwrap_or(source).clone()]);
    }
    say_table(&rows)?;

    let mut rows = vec![["hotter model get", "Download", "What it is"].map(String::from).to_vec()];
    for offer in OFFERS.iter().filter(|offer| !catalogue.has(offer.name)) {
        rows.push(vec![offer.name.into(), format!("{} MB", offer.megabytes), offer.summary.into()]);
    }
    if rows.len() > 1 { say("").and_then(|()| say_table(&rows)) } else { Ok(()) }
}
