use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::leiden::Network;
use crate::{Clustering, Graph};

/// Both methods stop at local optima, so each is run from several random node orders.
const RESTARTS: u64 = 3;
const SEARCH_STEPS: usize = 24;

/// A way to find communities of high modularity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detector {
    /// Moves nodes between communities, merges each community into one node, and repeats.
    Louvain,
    /// Louvain that splits badly connected communities before merging, repeated until it stops improving.
    Leiden,
}

/// How fine the communities should be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Resolution {
    /// This value of modularity's γ, which must be finite and not negative. Higher gives smaller communities.
    Fixed(f64),
    /// Whatever gives this many communities. Some graphs skip a count: then the nearest count found is taken.
    ForCount(usize),
}

/// What [`communities`] found.
#[derive(Clone, Debug, PartialEq)]
pub struct Communities {
    /// The community of every node.
    pub clustering: Clustering,
    /// The resolution that was given or found.
    pub resolution: f64,
    /// The modularity at that resolution.
    pub modularity: f64,
}

/// Divides `graph` into communities.
pub fn communities(graph: &Graph, detector: Detector, resolution: Resolution, seed: u64) -> Communities {
    let network = Network::of(graph);
    let detect = |resolution| {
        let run = |restart| {
            let mut random = ChaCha8Rng::seed_from_u64(seed.wrapping_mul(RESTARTS).wrapping_add(restart));
            let labels = match detector {
                Detector::Louvain => network.louvain(resolution, &mut random),
                Detector::Leiden => network.leiden(resolution, &mut random),
            };
            let clustering = Clustering::new(labels);
            Communities { modularity: graph.modularity(&clustering, resolution), clustering, resolution }
        };
        (0..RESTARTS).map(run).max_by(|a, b| a.modularity.total_cmp(&b.modularity)).expect("there is at least one run")
    };
    match resolution {
        Resolution::Fixed(resolution) => detect(resolution),
        Resolution::ForCount(wanted) => search(wanted, detect),
    }
}

/// Doubles or halves the resolution until the count is bracketed, then bisects.
fn search(wanted: usize, detect: impl Fn(f64) -> Communities) -> Communities {
    let miss = |found: &Communities| found.clustering.count().abs_diff(wanted);
    let (mut too_coarse, mut too_fine) = (0.0, f64::INFINITY);
    let mut latest = detect(1.0);
    let mut best = latest.clone();
    for _ in 0..SEARCH_STEPS {
        if miss(&best) == 0 {
            break;
        }
        *(if latest.clustering.count() < wanted { &mut too_coarse } else { &mut too_fine }) = latest.resolution;
        latest = detect(if too_fine.is_finite() { too_coarse.midpoint(too_fine) } else { 2.0 * too_coarse });
        if miss(&latest) < miss(&best) {
            best = latest.clone();
        }
    }
    best
}
