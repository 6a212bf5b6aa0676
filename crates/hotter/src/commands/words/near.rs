use std::num::NonZeroUsize;

use anyhow::Result;
use hotter_vectors::{Metric, Model, Query, Row};
use itertools::Itertools;
use serde::Serialize;

use super::choice::{Choice, Chosen};
use crate::input::{answer_batches, is_interactive};
use crate::options::{Output, UsageError};
use crate::prompt::{Next, converse};
use crate::terminal::{say_json, say_table};

/// Bounds the memory that a batch of lines takes.
const NEIGHBOURS_AT_ONCE: usize = 1 << 18;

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
  hotter words near rivière --language fr
  hotter words near --jsonl < words.txt")]
pub struct Args {
    /// The word. Without it, a prompt or --jsonl takes one word after another
    #[arg(conflicts_with = "jsonl")]
    word: Option<String>,
    #[command(flatten)]
    search: Search,
    #[command(flatten)]
    model: Choice,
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

    fn metric(&self) -> Metric {
        match self.distance {
            Measure::Cosine => Metric::Cosine,
            Measure::Dot => Metric::Dot,
            Measure::Euclidean => Metric::Euclidean,
        }
    }

    pub fn around(&self, model: &Model, query: String, vector: &[f32], excluded: &[Row]) -> Answer {
        self.answer(model, query, &model.nearest(vector, self.metric(), self.count.get(), excluded))
    }

    fn around_word(&self, chosen: &Chosen, typed: &str) -> Result<Answer> {
        self.around_words(chosen, &[typed]).remove(0)
    }

    fn around_words(&self, chosen: &Chosen, typed: &[&str]) -> Vec<Result<Answer>> {
        let model = &chosen.model;
        let rows = typed.iter().map(|word| chosen.require(word)).collect_vec();
        let asked = rows.iter().flatten().map(|&row| (model.raw_vector(row), [row])).collect_vec();
        let queries = asked.iter().map(|(vector, excluded)| Query { vector, excluded }).collect_vec();
        let mut found = model.nearest_each(&queries, self.metric(), self.count.get()).into_iter();
        let mut answer = |row| self.answer(model, model.word(row).into(), &found.next().unwrap_or_default());
        rows.into_iter().map(|row| row.map(&mut answer)).collect()
    }

    fn answer(&self, model: &Model, query: String, found: &[hotter_vectors::Neighbour]) -> Answer {
        let neighbours = found.iter().map(|found| Neighbour {
            word: model.word(found.row).into(),
            cosine: found.cosine,
            dot: (self.distance == Measure::Dot).then_some(found.measure),
            euclidean: (self.distance == Measure::Euclidean).then_some(found.measure),
        });
        Answer { query, neighbours: neighbours.collect() }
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
    let (chosen, search) = (args.model.open(args.word.as_slice())?, &args.search);
    let answer = |word: &str| search.around_word(&chosen, word);
    match &args.word {
        Some(word) => search.show(&answer(word)?, args.output.json),
        None if args.output.jsonl => {
            answer_batches(NEIGHBOURS_AT_ONCE / search.count, |words| search.around_words(&chosen, words))
        }
        None => converse("near", |word| search.show(&answer(word)?, args.output.json).map(|()| Next::Ask)),
    }
}
