use std::num::NonZeroUsize;

use anyhow::Result;
use hotter_models::NamedModel;
use hotter_vectors::{Metric, Model, Row};
use serde::Serialize;

use super::require;
use crate::input::{answer_lines, is_interactive};
use crate::options::{ModelChoice, Output, UsageError};
use crate::prompt::{Next, converse};
use crate::terminal::{say_json, say_table};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Measure {
    Cosine,
    Dot,
    Euclidean,
}

/// How to look for neighbours.
#[derive(clap::Args)]
pub struct Search {
    /// How many words to list
    #[arg(long, short = 'n', value_name = "N", default_value = "10")]
    count: NonZeroUsize,
    /// How to measure nearness
    #[arg(long, alias = "metric", value_enum, default_value = "cosine")]
    distance: Measure,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter words near river
  hotter words near river --distance euclidean --count 30 --model google-news
  hotter words near --jsonl < words.txt")]
pub struct Args {
    /// The word. Without it, a prompt or --jsonl takes one word after another
    #[arg(conflicts_with = "jsonl")]
    word: Option<String>,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    model: ModelChoice,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Neighbour {
    word: String,
    cosine: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    dot: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    euclidean: Option<f32>,
}

#[derive(Serialize)]
pub struct Answer {
    /// What was asked, in the model's spelling.
    query: String,
    neighbours: Vec<Neighbour>,
}

impl Search {
    pub fn measure(&self) -> Measure {
        self.distance
    }

    pub fn around(&self, model: &Model, query: String, vector: &[f32], excluded: &[Row]) -> Answer {
        let metric = match self.distance {
            Measure::Cosine => Metric::Cosine,
            Measure::Dot => Metric::Dot,
            Measure::Euclidean => Metric::Euclidean,
        };
        let neighbours = model.nearest(vector, metric, self.count.get(), excluded).into_iter().map(|found| Neighbour {
            word: model.word(found.row).into(),
            cosine: found.cosine,
            dot: (metric == Metric::Dot).then_some(found.measure),
            euclidean: (metric == Metric::Euclidean).then_some(found.measure),
        });
        Answer { query, neighbours: neighbours.collect() }
    }

    fn around_word(&self, named: &NamedModel, typed: &str) -> Result<Answer> {
        let (model, row) = (&named.model, require(named, typed)?);
        Ok(self.around(model, model.word(row).into(), &model.raw_vector(row), &[row]))
    }

    pub fn show(&self, answer: &Answer, json: bool) -> Result<()> {
        if json {
            return say_json(answer);
        }
        let third = ["", "Dot", "Euclidean"][self.distance as usize];
        let mut rows = vec![vec![format!("Near {}", answer.query), "Cosine".into(), third.into()]];
        for Neighbour { word, cosine, dot, euclidean } in &answer.neighbours {
            let figures = [*cosine].into_iter().chain(dot.or(*euclidean)).map(|value| format!("{value:.4}"));
            rows.push([word.clone()].into_iter().chain(figures).collect());
        }
        say_table(&rows)
    }
}

pub fn run(args: &Args) -> Result<()> {
    if args.word.is_none() && !args.output.jsonl && !is_interactive() {
        return Err(UsageError("give a word, or --jsonl to answer one word after another".into()).into());
    }
    let (named, search) = (args.model.open()?, &args.search);
    let answer = |word: &str| search.around_word(&named, word);
    match &args.word {
        Some(word) => search.show(&answer(word)?, args.output.json),
        None if args.output.jsonl => answer_lines(answer),
        None => converse("near", |word| search.show(&answer(word)?, args.output.json).map(|()| Next::Ask)),
    }
}
