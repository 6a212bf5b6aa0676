use kodama::Method;

use crate::{Clustering, Space};

/// The distance between two clusters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linkage {
    /// That of their nearest points.
    Single,
    /// That of their farthest points.
    Complete,
    /// The mean over all their pairs.
    Average,
    /// The variance that merging them adds. It assumes Euclidean distance.
    Ward,
}

/// Merges the two nearest clusters, starting from single points, until `k` are left.
pub fn hierarchical(space: &Space, linkage: Linkage, k: usize) -> Clustering {
    let points = space.len();
    let method = match linkage {
        Linkage::Single => Method::Single,
        Linkage::Complete => Method::Complete,
        Linkage::Average => Method::Average,
        Linkage::Ward => Method::Ward,
    };
    let mut pairs: Vec<_> = (0..points).flat_map(|a| (a + 1..points).map(move |b| space.between(a, b))).collect();
    let dendrogram = kodama::linkage(&mut pairs, points, method);

    // Merge number i makes cluster `points + i`, so going backwards hands each root down to its leaves.
    let merges = &dendrogram.steps()[..points.saturating_sub(k.max(1))];
    let mut roots: Vec<_> = (0..points + merges.len()).collect();
    for (at, merge) in merges.iter().enumerate().rev() {
        roots[merge.cluster1] = roots[points + at];
        roots[merge.cluster2] = roots[points + at];
    }
    Clustering::new(roots[..points].iter().copied())
}
