//! How the vector methods rank groups of tiles.

use hotter_cluster::{
    Clustering, Detector, Distance, Graph, Linkage, Resolution, Space, communities, dbscan, dbscan_radius,
    equal_k_means, hierarchical, k_means,
};
use hotter_vectors::{Matrix, Model};
use itertools::Itertools;

use super::Method;
use crate::{Board, GROUP_SIZE, TILES, TileSet, tile_vector};

/// With three tiles to a core, DBSCAN can find a group even if one of its tiles is an outlier.
const DBSCAN_MIN_POINTS: usize = 3;

/// A board as one model sees it.
#[derive(Clone, Debug)]
pub struct TileVectors {
    /// A row for each of [`Board::tiles`], at its source's length. Unknown tiles have zeros.
    pub vectors: Matrix,
    /// The tiles that the model has no vector for.
    pub unknown: TileSet,
}

impl TileVectors {
    /// Looks up each tile with [`tile_vector`].
    pub fn new(model: &Model, board: &Board) -> Self {
        let found = board.tiles().iter().map(|tile| tile_vector(model, tile)).collect_vec();
        let unknown = found.iter().positions(Option::is_none).collect();
        let rows = found.into_iter().map(|vector| vector.unwrap_or_else(|| vec![0.0; model.dims()]));
        Self { vectors: Matrix::from_rows(model.dims(), rows), unknown }
    }
}

/// One method's view of one board.
pub struct Geometry {
    method: Method,
    space: Space,
    unknown: TileSet,
}

impl Geometry {
    pub fn new(method: Method, tiles: &TileVectors) -> Self {
        let space = Space::new(&tiles.vectors, method.distance().unwrap_or(Distance::Cosine));
        Self { method, space, unknown: tiles.unknown }
    }

    /// Lower is better. A zero vector is near everything under Euclidean distance, so unknown tiles come last instead.
    pub fn looseness(&self, group: TileSet) -> (usize, f64) {
        let spread = match group & self.unknown {
            TileSet::EMPTY => self.spread(&group.four()),
            unknown => self.spread(&(group - unknown).iter().collect_vec()),
        };
        (group.overlap(self.unknown), spread)
    }

    #[inline(always)]
    fn spread(&self, tiles: &[usize]) -> f64 {
        if tiles.len() < 2 {
            return 0.0;
        }
        let to_centroid = || tiles.iter().copied().map(self.space.to_centroid(tiles));
        match self.method {
            Method::Minimax(_) => to_centroid().fold(0.0, f64::max),
            Method::PairCosine => {
                let pairs = tiles.iter().enumerate().flat_map(|(at, &a)| tiles[..at].iter().map(move |&b| (a, b)));
                pairs.map(|(a, b)| self.space.between(a, b)).sum::<f64>() / (tiles.len() * (tiles.len() - 1) / 2) as f64
            }
            _ => to_centroid().sum::<f64>() / tiles.len() as f64,
        }
    }

    /// A guess from each cluster of the `remaining` tiles, best first: those of clusters nearest to four tiles in
    /// size, and among them the tightest. Empty for the methods that do not cluster.
    pub fn proposals(&self, remaining: TileSet, seed: u64) -> Vec<TileSet> {
        let known = (remaining - self.unknown).iter().collect_vec();
        let clustering = self.cluster(&known, remaining.len() / GROUP_SIZE, seed).filter(|_| known.len() >= GROUP_SIZE);
        let propose = |points: Vec<usize>| {
            let members = points.iter().map(|&point| known[point]).collect_vec();
            let group = self.four_around(&members, &known);
            ((members.len().abs_diff(GROUP_SIZE), self.looseness(group).1), group)
        };
        let proposals = clustering.iter().flat_map(Clustering::clusters).map(propose);
        proposals.sorted_by(|a, b| by_cost(a.0, b.0)).map(|(_, group)| group).collect()
    }

    fn cluster(&self, tiles: &[usize], k: usize, seed: u64) -> Option<Clustering> {
        let space = &self.space.subset(tiles);
        let in_graph = |detector| {
            communities(&Graph::of_similarities(space, TILES), detector, Resolution::ForCount(k), seed).clustering
        };
        Some(match self.method {
            Method::Brute(_) | Method::Minimax(_) | Method::PairCosine => return None,
            Method::KMeans(_) => k_means(space, k, seed),
            Method::EqualKMeans(_) => equal_k_means(space, k, seed),
            Method::Hierarchical(_) => hierarchical(space, Linkage::Average, k),
            Method::Dbscan(_) => dbscan(space, dbscan_radius(space, k, DBSCAN_MIN_POINTS), DBSCAN_MIN_POINTS),
            Method::Louvain => in_graph(Detector::Louvain),
            Method::Leiden => in_graph(Detector::Leiden),
        })
    }

    /// The four `members` nearest to their centroid, made up with the nearest of `tiles` if there are fewer.
    fn four_around(&self, members: &[usize], tiles: &[usize]) -> TileSet {
        let distance = self.space.to_centroid(members);
        let cost = |tile: &usize| (usize::from(!members.contains(tile)), distance(*tile));
        tiles.iter().copied().sorted_by(|a, b| by_cost(cost(a), cost(b))).take(GROUP_SIZE).collect()
    }
}

/// Orders by the count, and then by the distance.
pub fn by_cost(a: (usize, f64), b: (usize, f64)) -> std::cmp::Ordering {
    a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
}
