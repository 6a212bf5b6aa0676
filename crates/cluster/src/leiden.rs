//! Louvain (Blondel et al., 2008) and Leiden (Traag, Waltman and van Eck, 2019), for modularity.

use std::borrow::Cow;
use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;

use crate::Graph;

/// A gain this small, as a share of the graph's weight, is rounding.
const NEGLIGIBLE: f64 = 1e-12;

/// A community's number for each node. Numbers are below the number of nodes.
type Labels = Vec<usize>;

/// A graph whose nodes may each stand for several, with weights scaled so that all degrees sum to one.
#[derive(Clone)]
pub struct Network {
    links: Vec<Vec<(usize, f64)>>,
    /// Links inside a node count here too.
    degrees: Vec<f64>,
}

impl Network {
    pub fn of(graph: &Graph) -> Self {
        let total = 2.0 * graph.edges().iter().map(|edge| edge.weight).sum::<f64>();
        let mut links = vec![Vec::new(); graph.nodes()];
        for edge in graph.edges() {
            links[edge.a].push((edge.b, edge.weight / total));
            links[edge.b].push((edge.a, edge.weight / total));
        }
        Self { degrees: links.iter().map(|links| links.iter().map(|link| link.1).sum()).collect(), links }
    }

    pub fn louvain(&self, resolution: f64, random: &mut impl Rng) -> Labels {
        let mut labels = self.singletons();
        self.improve(&mut labels, resolution, false, random);
        labels
    }

    pub fn leiden(&self, resolution: f64, random: &mut impl Rng) -> Labels {
        let mut labels = self.singletons();
        while self.improve(&mut labels, resolution, true, random) {}
        labels
    }

    fn singletons(&self) -> Labels {
        (0..self.links.len()).collect()
    }

    /// Moves nodes, merges them and moves the merged nodes, until nothing merges. Says whether anything moved.
    fn improve(&self, labels: &mut Labels, resolution: f64, is_refined: bool, random: &mut impl Rng) -> bool {
        let (mut network, mut node_of, mut communities) = (Cow::Borrowed(self), self.singletons(), labels.clone());
        let mut has_moved = false;
        loop {
            has_moved |= network.move_nodes(&mut communities, resolution, random);
            renumber(&mut communities);
            let mut parts =
                if is_refined { network.refine(&communities, resolution, random) } else { communities.clone() };
            let count = renumber(&mut parts);
            if count == parts.len() {
                *labels = node_of.iter().map(|&node| communities[node]).collect();
                return has_moved;
            }
            let mut merged_communities = vec![0; count];
            parts.iter().zip(communities).for_each(|(&part, community)| merged_communities[part] = community);
            node_of.iter_mut().for_each(|node| *node = parts[*node]);
            (network, communities) = (Cow::Owned(network.merged(&parts, count)), merged_communities);
        }
    }

    /// Takes each node to its best community, and looks again at the neighbours that it leaves behind.
    fn move_nodes(&self, labels: &mut Labels, resolution: f64, random: &mut impl Rng) -> bool {
        let (mut totals, mut sizes) = (self.totals(labels), vec![0; labels.len()]);
        labels.iter().for_each(|&label| sizes[label] += 1);
        let mut unused: Vec<_> = (0..labels.len()).filter(|&label| sizes[label] == 0).collect();
        let (mut queue, mut is_queued) = (VecDeque::from(self.shuffled(random)), vec![true; labels.len()]);
        let (mut pulls, mut has_moved) = (Pulls::new(labels.len()), false);
        while let Some(node) = queue.pop_front() {
            is_queued[node] = false;
            let (home, degree) = (labels[node], self.degrees[node]);
            totals[home] -= degree;
            pulls.gather(self.links[node].iter().map(|&(other, weight)| (labels[other], weight)));
            let gain = |label: usize| pulls.weights[label] - resolution * degree * totals[label];
            let choices = pulls.labels.iter().chain(unused.last()).copied();
            let best = choices.max_by(|&a, &b| gain(a).total_cmp(&gain(b)));
            if let Some(best) = best.filter(|&best| gain(best) > gain(home) + NEGLIGIBLE) {
                unused.pop_if(|&mut label| label == best);
                sizes[best] += 1;
                sizes[home] -= 1;
                unused.extend((sizes[home] == 0).then_some(home));
                (labels[node], has_moved) = (best, true);
                for &(other, _) in &self.links[node] {
                    if labels[other] != best && !std::mem::replace(&mut is_queued[other], true) {
                        queue.push_back(other);
                    }
                }
            }
            totals[labels[node]] += degree;
        }
        has_moved
    }

    /// Splits each community into well-connected parts, by growing them from single nodes.
    fn refine(&self, communities: &Labels, resolution: f64, random: &mut impl Rng) -> Labels {
        let inside = |node: usize| self.links[node].iter().filter(move |link| communities[link.0] == communities[node]);
        let (mut parts, mut totals, wholes) = (self.singletons(), self.degrees.clone(), self.totals(communities));
        // The weight between each part and the rest of its community.
        let mut ties: Vec<f64> = (0..parts.len()).map(|node| inside(node).map(|link| link.1).sum()).collect();
        let (mut pulls, mut is_alone) = (Pulls::new(parts.len()), vec![true; parts.len()]);
        for node in self.shuffled(random) {
            let (degree, whole) = (self.degrees[node], wholes[communities[node]]);
            let is_well_tied = |part: usize| ties[part] >= resolution * totals[part] * (whole - totals[part]);
            if !is_alone[node] || !is_well_tied(node) {
                continue;
            }
            pulls.gather(inside(node).map(|&(other, weight)| (parts[other], weight)));
            let gain = |part: usize| pulls.weights[part] - resolution * degree * totals[part];
            let choices = pulls.labels.iter().copied().filter(|&part| is_well_tied(part) && gain(part) >= 0.0);
            if let Some(best) = choices.max_by(|&a, &b| gain(a).total_cmp(&gain(b))) {
                ties[best] += ties[node] - 2.0 * pulls.weights[best];
                totals[best] += degree;
                (parts[node], is_alone[best]) = (best, false);
            }
        }
        parts
    }

    /// The network with one node for each of `count` parts.
    fn merged(&self, parts: &Labels, count: usize) -> Self {
        let mut members = vec![Vec::new(); count];
        parts.iter().enumerate().for_each(|(node, &part)| members[part].push(node));
        let mut pulls = Pulls::new(count);
        let links_of = |(part, members): (usize, &Vec<usize>)| {
            let all = members.iter().flat_map(|&node| &self.links[node]).map(|&(other, weight)| (parts[other], weight));
            pulls.gather(all.filter(|&(other, _)| other != part));
            pulls.labels.iter().map(|&other| (other, pulls.weights[other])).collect()
        };
        Self { links: members.iter().enumerate().map(links_of).collect(), degrees: self.totals(parts)[..count].into() }
    }

    /// The sum of the degrees under each label.
    fn totals(&self, labels: &Labels) -> Vec<f64> {
        let mut totals = vec![0.0; labels.len()];
        labels.iter().zip(&self.degrees).for_each(|(&label, degree)| totals[label] += degree);
        totals
    }

    fn shuffled(&self, random: &mut impl Rng) -> Vec<usize> {
        let mut nodes = self.singletons();
        nodes.shuffle(random);
        nodes
    }
}

/// The weight of some links, summed by the label at their far end.
struct Pulls {
    weights: Vec<f64>,
    /// Those that have any weight.
    labels: Vec<usize>,
}

impl Pulls {
    fn new(labels: usize) -> Self {
        Self { weights: vec![0.0; labels], labels: Vec::new() }
    }

    fn gather(&mut self, links: impl Iterator<Item = (usize, f64)>) {
        self.labels.drain(..).for_each(|label| self.weights[label] = 0.0);
        for (label, weight) in links {
            self.labels.extend((self.weights[label] == 0.0).then_some(label));
            self.weights[label] += weight;
        }
    }
}

/// Closes the gaps between labels, and gives their number.
fn renumber(labels: &mut Labels) -> usize {
    let (mut numbers, mut count) = (vec![None; labels.len()], 0);
    for label in labels {
        *label = *numbers[*label].get_or_insert_with(|| {
            count += 1;
            count - 1
        });
    }
    count
}
