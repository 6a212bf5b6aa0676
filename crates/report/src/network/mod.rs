//! The similarity graph of some words.

mod gephi;
mod key;
mod placement;
mod svg;

use hotter_cluster::{Communities, Detector, Distance, Graph, Resolution, Space, communities, force_atlas2};
use hotter_vectors::Matrix;

pub use placement::LabelBox;

/// Most words are a little alike, so plain cosines pull a picture into one even ball. Their cubes do not.
const WEIGHT_INFLUENCE: i32 = 3;

/// How to build a [`WordGraph`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GraphOptions {
    /// Each word is linked to this many of its nearest. The default, 15, links every pair on a Connections board.
    pub neighbours: usize,
    /// How communities are found.
    pub detector: Detector,
    /// How fine they are.
    pub resolution: Resolution,
    /// Fixes the communities and the layout.
    pub seed: u64,
}

impl Default for GraphOptions {
    fn default() -> Self {
        Self { neighbours: 15, detector: Detector::Leiden, resolution: Resolution::Fixed(1.0), seed: 0 }
    }
}

/// One of a board's true groups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// What its words have in common.
    pub title: String,
    /// From 0 for yellow to 3 for purple.
    pub level: usize,
    /// Its words.
    pub labels: Vec<String>,
}

/// Words linked by their positive cosines, divided into communities and laid out so that no labels overlap.
#[derive(Clone, Debug)]
pub struct WordGraph {
    labels: Vec<String>,
    graph: Graph,
    communities: Communities,
    boxes: Vec<LabelBox>,
    title: String,
    answers: Vec<Answer>,
}

impl WordGraph {
    /// The graph of `labels`, each with a row of `vectors`. Pass at most [`hotter_cluster::MAX_POINTS`].
    /// A zero vector has no links, so it is a community of its own.
    pub fn new(labels: Vec<String>, vectors: &Matrix, options: &GraphOptions) -> Self {
        assert_eq!(labels.len(), vectors.rows(), "each label needs one vector");
        let graph = Graph::of_similarities(&Space::new(vectors, Distance::Cosine), options.neighbours);
        let communities = communities(&graph, options.detector, options.resolution, options.seed);
        let sizes: Vec<_> = labels.iter().map(|label| svg::size_of_node(label)).collect();
        let boxes = placement::place(&force_atlas2(&graph, WEIGHT_INFLUENCE, options.seed), &sizes);
        let count = communities.clustering.count();
        let title =
            format!("{} words in {count} {}", labels.len(), if count == 1 { "community" } else { "communities" });
        Self { labels, graph, communities, boxes, title, answers: Vec::new() }
    }

    /// The same graph, with `name` at the start of its title.
    pub fn named(self, name: &str) -> Self {
        Self { title: format!("{name}: {}", self.title), ..self }
    }

    /// The same graph, with the true groups shown beside the communities.
    pub fn with_answers(self, answers: Vec<Answer>) -> Self {
        Self { answers, ..self }
    }

    /// How many of the true groups are exactly a community.
    pub fn answers_found(&self) -> usize {
        let is_group = |answer: &Answer, group: &[&str]| {
            group.len() == answer.labels.len() && answer.labels.iter().all(|label| group.contains(&label.as_str()))
        };
        self.answers.iter().filter(|answer| self.groups().iter().any(|group| is_group(answer, group))).count()
    }

    fn answer_of(&self, node: usize) -> Option<&Answer> {
        self.answers.iter().find(|answer| answer.labels.contains(&self.labels[node]))
    }

    /// The nodes' labels.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The links.
    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    /// Each node's community, with the resolution and the modularity.
    pub fn communities(&self) -> &Communities {
        &self.communities
    }

    /// The labels in each community.
    pub fn groups(&self) -> Vec<Vec<&str>> {
        let labels_of = |nodes: Vec<usize>| nodes.into_iter().map(|node| self.labels[node].as_str()).collect();
        self.communities.clustering.clusters().into_iter().map(labels_of).collect()
    }

    /// Where each node is in the picture.
    pub fn boxes(&self) -> &[LabelBox] {
        &self.boxes
    }

    /// The community of one node.
    pub fn community(&self, node: usize) -> usize {
        self.communities.clustering.labels()[node].expect("every node is in a community")
    }
}
