use std::collections::HashMap;

/// The cluster of each point. Clusters are numbered in the order of their first points, so equal groupings are equal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clustering {
    labels: Vec<Option<usize>>,
    count: usize,
}

impl Clustering {
    /// Groups points that have the same label. `None` is a point in no cluster.
    pub fn new<L: Into<Option<usize>>>(labels: impl IntoIterator<Item = L>) -> Self {
        let mut numbers = HashMap::new();
        let mut renumber = |label| {
            let next = numbers.len();
            *numbers.entry(label).or_insert(next)
        };
        let labels = labels.into_iter().map(|label| label.into().map(&mut renumber)).collect();
        Self { labels, count: numbers.len() }
    }

    /// The cluster of each point. Only DBSCAN leaves points out.
    pub fn labels(&self) -> &[Option<usize>] {
        &self.labels
    }

    /// The number of clusters.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The points of each cluster.
    pub fn clusters(&self) -> Vec<Vec<usize>> {
        let mut clusters = vec![Vec::new(); self.count];
        for (point, label) in self.labels.iter().enumerate() {
            if let Some(label) = *label {
                clusters[label].push(point);
            }
        }
        clusters
    }

    /// The points in no cluster.
    pub fn noise(&self) -> Vec<usize> {
        (0..self.labels.len()).filter(|&point| self.labels[point].is_none()).collect()
    }
}
