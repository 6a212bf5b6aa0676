use rayon::prelude::*;

use crate::{Clustering, Space};

/// An undirected link, with `a` below `b`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    /// One node.
    pub a: usize,
    /// The other.
    pub b: usize,
    /// Above zero.
    pub weight: f64,
}

/// An undirected, weighted graph without loops.
#[derive(Clone, Debug, PartialEq)]
pub struct Graph {
    nodes: usize,
    edges: Vec<Edge>,
}

impl Graph {
    /// A graph from `(node, node, weight)`. Loops, repeats and weights that are not above zero are left out.
    pub fn new(nodes: usize, links: impl IntoIterator<Item = (usize, usize, f64)>) -> Self {
        let usable = links.into_iter().filter(|&(a, b, weight)| a != b && weight > 0.0 && weight.is_finite());
        let mut edges: Vec<_> = usable.map(|(a, b, weight)| Edge { a: a.min(b), b: a.max(b), weight }).collect();
        assert!(edges.iter().all(|edge| edge.b < nodes), "an edge must join two of the graph's nodes");
        edges.sort_by_key(|edge| (edge.a, edge.b));
        edges.dedup_by_key(|edge| (edge.a, edge.b));
        Self { nodes, edges }
    }

    /// Links each point to the `neighbours` that have the largest [`Space::dot`] with it, which is the link's weight.
    pub fn of_similarities(space: &Space, neighbours: usize) -> Self {
        let links_of = |point| {
            let others = (0..space.len()).filter(|&other| other != point);
            let mut links: Vec<_> = others.map(|other| (point, other, space.dot(point, other))).collect();
            if neighbours < links.len() {
                links.select_nth_unstable_by(neighbours, |a, b| b.2.total_cmp(&a.2).then(a.1.cmp(&b.1)));
                links.truncate(neighbours);
            }
            links
        };
        let links: Vec<_> = (0..space.len()).into_par_iter().with_min_len(64).flat_map_iter(links_of).collect();
        Self::new(space.len(), links)
    }

    /// The number of nodes.
    pub fn nodes(&self) -> usize {
        self.nodes
    }

    /// The edges, ordered by their nodes.
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The share of the weight that lies inside clusters, less `resolution` times the share that chance would put
    /// there. Zero for a graph with no edges.
    pub fn modularity(&self, clustering: &Clustering, resolution: f64) -> f64 {
        let total: f64 = self.edges.iter().map(|edge| edge.weight).sum();
        let (mut inside, mut degree_shares) = (0.0, vec![0.0; clustering.count()]);
        for edge in &self.edges {
            let ends = [edge.a, edge.b].map(|node| clustering.labels()[node]);
            if ends[0].is_some() && ends[0] == ends[1] {
                inside += edge.weight / total;
            }
            ends.into_iter().flatten().for_each(|cluster| degree_shares[cluster] += edge.weight / (2.0 * total));
        }
        inside - resolution * degree_shares.iter().map(|share| share * share).sum::<f64>()
    }
}
