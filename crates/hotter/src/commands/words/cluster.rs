use std::num::NonZeroUsize;

use anyhow::Result;
use hotter_cluster::{
    Detector, Distance, Graph, Linkage, Resolution, Space, communities, dbscan, dbscan_radius, equal_k_means,
    hierarchical, k_means,
};
use hotter_report::GraphOptions;
use itertools::Itertools;
use serde::Serialize;

use super::list::Source;
use super::near::Measure;
use crate::options::UsageError;
use crate::terminal::{note, say, say_json, say_table};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Method {
    #[value(alias = "k-means")]
    Kmeans,
    #[value(alias = "equal-k-means")]
    EqualKmeans,
    Hierarchical,
    Dbscan,
    Louvain,
    Leiden,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Link {
    Single,
    Complete,
    Average,
    Ward,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  hotter words cluster words.txt
  hotter words cluster board.txt --method equal-kmeans --distance dot
  hotter words cluster words.txt --method dbscan --radius 0.5")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// How to cluster
    #[arg(long, alias = "strategy", value_enum, default_value = "leiden")]
    method: Method,
    /// How many clusters [default: 4 for a board; else found by louvain and leiden, or the root of half the words]
    #[arg(long, short = 'k', value_name = "N", conflicts_with_all = ["radius", "resolution"])]
    clusters: Option<NonZeroUsize>,
    /// How to measure distance: dot is one over the dot product. Louvain and leiden take only cosine
    #[arg(long, alias = "metric", value_enum, default_value = "cosine")]
    distance: Measure,
    /// For hierarchical: the distance between clusters [default: average]
    #[arg(long, value_enum)]
    linkage: Option<Link>,
    /// For dbscan: how near a neighbour is [default: searched, to give --clusters]
    #[arg(long, alias = "eps", value_parser = not_negative)]
    radius: Option<f64>,
    /// For dbscan: the words within the radius, itself included, that make a word a core [default: 3]
    #[arg(long, value_name = "N")]
    min_points: Option<NonZeroUsize>,
    /// For louvain and leiden: higher gives smaller clusters
    #[arg(long, value_parser = not_negative)]
    resolution: Option<f64>,
    /// Fixes every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn not_negative(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|value| (0.0..=1e9).contains(value))
        .ok_or("it must be a number from 0 to 1e9, such as 0.5")
}

#[derive(Default, Serialize)]
struct Outcome<'a> {
    clusters: Vec<Vec<&'a str>>,
    noise: Vec<&'a str>,
    unknown: &'a [String],
    radius: Option<f64>,
    resolution: Option<f64>,
    modularity: Option<f64>,
}

impl Args {
    /// A flag that would have no effect is a mistake worth hearing about.
    fn check(&self) -> Result<(), UsageError> {
        let in_graph = matches!(self.method, Method::Louvain | Method::Leiden);
        let for_dbscan = self.radius.is_some() || self.min_points.is_some();
        let is_ward = matches!(self.linkage, Some(Link::Ward));
        let faults = [
            (self.linkage.is_some() && self.method != Method::Hierarchical, "--linkage needs --method hierarchical"),
            (for_dbscan && self.method != Method::Dbscan, "--radius and --min-points need --method dbscan"),
            (self.resolution.is_some() && !in_graph, "--resolution needs --method louvain or leiden"),
            (self.distance != Measure::Cosine && in_graph, "--distance needs a --method other than louvain or leiden"),
            (is_ward && self.distance != Measure::Euclidean, "--linkage ward needs --distance euclidean"),
        ];
        faults.into_iter().find(|fault| fault.0).map_or(Ok(()), |fault| Err(UsageError(fault.1.into())))
    }
}

pub fn run(args: &Args) -> Result<()> {
    args.check()?;
    let words = args.source.load()?;
    let distance = match args.distance {
        Measure::Cosine => Distance::Cosine,
        Measure::Dot => Distance::InverseDot,
        Measure::Euclidean => Distance::Euclidean,
    };
    let space = Space::new(&words.vectors, distance);
    let wanted = args.clusters.map(NonZeroUsize::get).or(words.is_board.then_some(4));
    let k = wanted.unwrap_or((space.len() / 2).isqrt().max(2));

    let mut outcome = Outcome { unknown: &words.unknown, ..Outcome::default() };
    let clustering = match args.method {
        Method::Kmeans => k_means(&space, k, args.seed),
        Method::EqualKmeans => equal_k_means(&space, k, args.seed),
        Method::Hierarchical => {
            let linkage = match args.linkage {
                Some(Link::Single) => Linkage::Single,
                Some(Link::Complete) => Linkage::Complete,
                Some(Link::Average) | None => Linkage::Average,
                Some(Link::Ward) => Linkage::Ward,
            };
            hierarchical(&space, linkage, k)
        }
        Method::Dbscan => {
            let min_points = args.min_points.map_or(3, NonZeroUsize::get);
            let radius = args.radius.unwrap_or_else(|| dbscan_radius(&space, k, min_points));
            dbscan(&space, *outcome.radius.insert(radius), min_points)
        }
        Method::Louvain | Method::Leiden => {
            let detector = if args.method == Method::Louvain { Detector::Louvain } else { Detector::Leiden };
            let graph = Graph::of_similarities(&space, GraphOptions::default().neighbours);
            let found = communities(&graph, detector, resolution_of(args.resolution, wanted), args.seed);
            (outcome.resolution, outcome.modularity) = (Some(found.resolution), Some(found.modularity));
            found.clustering
        }
    };
    note_missed_count(args.clusters, clustering.count());
    let labels_of = |points: Vec<usize>| points.into_iter().map(|point| words.labels[point].as_str()).collect_vec();
    outcome.clusters = clustering.clusters().into_iter().map(labels_of).collect();
    outcome.noise = labels_of(clustering.noise());
    if args.json { say_json(&outcome) } else { show(&outcome) }
}

/// A given resolution, or else one that gives the count, or else the standard one.
pub fn resolution_of(given: Option<f64>, count: Option<usize>) -> Resolution {
    given.map(Resolution::Fixed).or(count.map(Resolution::ForCount)).unwrap_or(GraphOptions::default().resolution)
}

pub fn note_missed_count(asked: Option<NonZeroUsize>, found: usize) {
    if let Some(asked) = asked.filter(|asked| asked.get() != found) {
        note(format_args!("found no way to make {asked} groups of these words; the nearest is {found}"));
    }
}

fn show(outcome: &Outcome) -> Result<()> {
    let row = |name: String, words: &[&str]| vec![name, words.len().to_string(), words.join(", ")];
    let mut rows = vec![["Cluster", "Size", "Words"].map(String::from).to_vec()];
    rows.extend(outcome.clusters.iter().zip(1..).map(|(words, number)| row(format!("{number}"), words)));
    rows.extend((!outcome.noise.is_empty()).then(|| row("none".into(), &outcome.noise)));
    say_table(&rows)?;
    match (outcome.radius, outcome.resolution.zip(outcome.modularity)) {
        (Some(radius), _) => say(format_args!("Radius {radius:.4}.")),
        (_, Some((resolution, modularity))) => {
            say(format_args!("Modularity {modularity:.4} at resolution {resolution}."))
        }
        _ => Ok(()),
    }
}
