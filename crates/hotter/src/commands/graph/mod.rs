//! `hotter graph`: the similarity graph of some words, as a picture and as files for Gephi.

mod half_spaces;

use std::num::NonZeroUsize;

use anyhow::Result;
use hotter_cluster::{Communities, Detector};
use hotter_connections::Puzzle;
use hotter_report::{Answer, Backdrop, GraphOptions, WordGraph};
use itertools::Itertools;
use serde_json::json;

use super::words::cluster::{not_negative, note_missed_count, resolution_of};
use super::words::list::Source;
use crate::destination::Destination;
use crate::terminal::{say, say_json, say_table};

/// The most words of one community that the terminal lists.
const LISTED: usize = 16;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    Louvain,
    Leiden,
}

#[derive(clap::Args)]
#[command(after_help = "Writes a picture (.svg), and for Gephi a graph (.gexf) and an adjacency matrix (.csv).

Examples:
  hotter graph board.txt
  hotter graph archive.json --board 7 --model google-news --out board-7
  hotter graph words.txt --resolution 2
  echo 'surgeon > biology > philosophy' | hotter graph --half-spaces --secret medical")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// Instead, draw how a guessing game's comparisons close in on its secret (.svg only)
    #[arg(long, conflicts_with_all = ["board", "method", "resolution", "communities", "neighbours", "seed"])]
    half_spaces: bool,
    /// For --half-spaces: the word to close in on [default: the winning guess, or else the likeliest word]
    #[arg(long, value_name = "WORD", requires = "half_spaces")]
    secret: Option<String>,
    /// How to find communities
    #[arg(long, value_enum, default_value = "leiden")]
    method: Method,
    /// Higher gives smaller communities [default: 1, or for a board whatever gives four]
    #[arg(long, value_parser = not_negative)]
    resolution: Option<f64>,
    /// Search for the resolution that gives this many communities
    #[arg(long, value_name = "N", conflicts_with = "resolution")]
    communities: Option<NonZeroUsize>,
    /// Link each word to this many of its nearest
    #[arg(long, alias = "neighbors", value_name = "N", default_value_t = GraphOptions::default().neighbours as u64)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=200))]
    neighbours: u64,
    /// Fixes the communities and the layout
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    destination: Destination,
}

pub fn run(args: Args) -> Result<()> {
    if args.half_spaces {
        return half_spaces::run(&args.source, args.secret.as_deref(), &args.destination);
    }
    let files = args.destination.reserve("graph", ["svg", "gexf", "csv"])?;
    let words = args.source.load()?;
    let count = args.communities.map(NonZeroUsize::get).or(words.is_board.then_some(4));
    let options = GraphOptions {
        neighbours: args.neighbours as usize,
        detector: match args.method {
            Method::Louvain => Detector::Louvain,
            Method::Leiden => Detector::Leiden,
        },
        resolution: resolution_of(args.resolution, count),
        seed: args.seed,
    };
    let mut graph = WordGraph::new(words.labels, &words.vectors, &options);
    if let Some(puzzle) = &words.puzzle {
        graph = graph.named(format!("Connections {}", puzzle.name).trim_end()).with_answers(answers_of(puzzle));
    }
    let answers_found = words.puzzle.is_some().then(|| graph.answers_found());
    let (groups, Communities { resolution, modularity, .. }) = (graph.groups(), graph.communities());
    note_missed_count(args.communities, groups.len());
    files.write(|| [graph.svg(Backdrop::White), graph.gexf(), graph.adjacency_csv()])?;

    let links = graph.graph().edges().len();
    if args.destination.json {
        let node = |node: usize| {
            let (word, spot) = (&graph.labels()[node], graph.boxes()[node]);
            json!({ "word": word, "community": graph.community(node) + 1, "x": spot.x, "y": spot.y })
        };
        return say_json(&json!({
            "communities": groups, "resolution": resolution, "modularity": modularity, "links": links,
            "nodes": (0..graph.labels().len()).map(node).collect_vec(),
            "unknown": words.unknown, "answers_found": answers_found,
        }));
    }
    let mut rows = vec![["Community", "Size", "Words"].map(String::from).to_vec()];
    for (number, group) in (1..).zip(&groups) {
        let listed = group.iter().copied().take(LISTED).chain((group.len() > LISTED).then_some("…")).join(", ");
        rows.push(vec![format!("{number}"), group.len().to_string(), listed]);
    }
    say_table(&rows)?;
    say(format_args!("Modularity {modularity:.4} at resolution {resolution}, over {links} links."))?;
    answers_found.map_or(Ok(()), |found| say(format_args!("The communities match {found} of the four true groups.")))
}

fn answers_of(puzzle: &Puzzle) -> Vec<Answer> {
    let answers = puzzle.categories.iter().enumerate().map(|(place, category)| Answer {
        title: category.title.clone(),
        level: category.colour.map_or(place, |colour| colour as usize),
        labels: category.tiles.iter().map(|tile| puzzle.board.tiles()[tile].clone()).collect(),
    });
    answers.collect()
}
