use anyhow::{Result, ensure};
use hotter_lexicon::Language;
use hotter_models::{BUILTIN, Catalogue, OFFERS, Summary};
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

#[derive(Serialize)]
struct Listing {
    name: String,
    #[serde(flatten)]
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

fn builtin(language: Language) -> Listing {
    let summary = Summary::of(&hotter_data::pack(language).model());
    Listing { name: BUILTIN.into(), summary, error: None }
}

pub fn run(args: &Args) -> Result<()> {
    let catalogue = Catalogue::from_env()?;
    let summarise = if args.verify { Catalogue::verify } else { Catalogue::summary };
    let mut listings: Vec<_> = Language::ALL.into_iter().map(builtin).collect();
    for name in catalogue.names()? {
        listings.push(match summarise(&catalogue, &name) {
            Ok(summary) => Listing { name, summary, error: None },
            Err(error) => Listing { name, summary: Summary::default(), error: Some(error.to_string()) },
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
    let mut rows = vec![["Installed", "Language", "Words", "Dims", "From"].map(String::from).to_vec()];
    for Listing { name, summary: Summary { words, dims, source, language }, error } in listings {
        rows.push(match error {
            None => {
                [name.as_str(), language.map_or("other", Language::name), &words.to_string(), &dims.to_string(), source]
                    .map(String::from)
                    .to_vec()
            }
            Some(error) => [name.as_str(), "", "", "", error].map(String::from).to_vec(),
        });
    }
    say_table(&rows)?;

    let mut rows = vec![["hotter model get", "Language", "Download", "What it is"].map(String::from).to_vec()];
    for offer in OFFERS.iter().filter(|offer| !catalogue.has(offer.name)) {
        rows.push(vec![
            offer.name.into(),
            offer.language.to_string(),
            format!("{} MB", offer.megabytes),
            offer.summary.into(),
        ]);
    }
    if rows.len() > 1 { say("").and_then(|()| say_table(&rows)) } else { Ok(()) }
}
