use anyhow::Result;
use hotter_vectors::Metric;
use serde_json::json;

use super::choice::Choice;
use crate::terminal::{say_json, say_table};

#[derive(clap::Args)]
#[command(after_help = "Example:
  hotter words similarity medical surgeon --model google-news")]
pub struct Args {
    /// One word
    a: String,
    /// The other
    b: String,
    #[command(flatten)]
    model: Choice,
    /// Print one JSON object
    #[arg(long, alias = "jsonl")]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let chosen = args.model.open(&[&args.a, &args.b])?;
    let (model, a, b) = (&chosen.model, chosen.require(&args.a)?, chosen.require(&args.b)?);
    // Rounding can leave a word a hair away from itself, which the square root in a distance would magnify.
    let cosine = if a == b { 1.0 } else { model.cosine(a, b) };
    let [dot, euclidean] = [Metric::Dot, Metric::Euclidean].map(|by| by.measure(cosine, model.norm(a), model.norm(b)));
    let words = [a, b].map(|row| model.word(row));
    if args.json {
        return say_json(&json!({ "words": words, "cosine": cosine, "dot": dot, "euclidean": euclidean }));
    }
    let figures = [cosine, dot, euclidean].map(|value| format!("{value:.4}"));
    say_table(&[
        ["Words", "Cosine", "Dot", "Euclidean"].map(String::from).to_vec(),
        [words.join(", ")].into_iter().chain(figures).collect(),
    ])
}
