use std::fmt;
use std::str::FromStr;

use hotter_cluster::Distance;

/// A way to pick four tiles from their vectors alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Of all groups, the one with the least mean distance to its centroid.
    Brute(Distance),
    /// Of all groups, the one whose farthest tile is nearest to its centroid.
    Minimax(Distance),
    /// Of all groups, the one with the highest mean cosine over its pairs (Todd et al., 2024).
    PairCosine,
    /// K-means, run once from random tiles.
    KMeans(Distance),
    /// K-means with four tiles in each cluster.
    EqualKMeans(Distance),
    /// Agglomerative clustering with average linkage.
    Hierarchical(Distance),
    /// DBSCAN, with its radius searched to give a cluster for each group that is left.
    Dbscan(Distance),
    /// Louvain communities in the graph of cosines, with the resolution searched likewise.
    Louvain,
    /// The same with Leiden.
    Leiden,
}

impl Method {
    pub(super) fn distance(self) -> Option<Distance> {
        match self {
            Self::Brute(distance) | Self::Minimax(distance) | Self::KMeans(distance) => Some(distance),
            Self::EqualKMeans(distance) | Self::Hierarchical(distance) | Self::Dbscan(distance) => Some(distance),
            Self::PairCosine | Self::Louvain | Self::Leiden => None,
        }
    }
}

/// A way to play a whole game. Its name is `auto`, or a method's followed by any distance: `kmeans-dot`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// The [`Solver`](crate::Solver).
    Auto,
    /// A method that knows only the tiles' vectors.
    Vectors(Method),
}

impl Strategy {
    /// The four that Semantle + Connections Write Up compares, in its order.
    pub const ARTICLE: [Self; 4] = [
        Self::Vectors(Method::Brute(Distance::Euclidean)),
        Self::Vectors(Method::Brute(Distance::InverseDot)),
        Self::Vectors(Method::KMeans(Distance::Euclidean)),
        Self::Vectors(Method::KMeans(Distance::InverseDot)),
    ];

    /// Every method under every distance that it takes, then the solver.
    pub fn all() -> Vec<Self> {
        use Method::*;
        let measured = [Brute, KMeans, EqualKMeans, Minimax, Hierarchical, Dbscan]
            .into_iter()
            .flat_map(|method| [Distance::Euclidean, Distance::InverseDot, Distance::Cosine].map(method));
        measured.chain([Louvain, Leiden, PairCosine]).map(Self::Vectors).chain([Self::Auto]).collect()
    }

    /// [`Self::ARTICLE`], then every method under cosine alone, then the solver.
    pub fn usual() -> Vec<Self> {
        let by_cosine = |strategy: &Self| match strategy {
            Self::Auto => true,
            Self::Vectors(method) => method.distance().is_none_or(|distance| distance == Distance::Cosine),
        };
        Self::ARTICLE.into_iter().chain(Self::all().into_iter().filter(by_cosine)).collect()
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self::Vectors(method) = self else { return formatter.write_str("auto") };
        formatter.write_str(match method {
            Method::Brute(_) => "brute",
            Method::Minimax(_) => "minimax",
            Method::PairCosine => "pair-cosine",
            Method::KMeans(_) => "kmeans",
            Method::EqualKMeans(_) => "equal-kmeans",
            Method::Hierarchical(_) => "hierarchical",
            Method::Dbscan(_) => "dbscan",
            Method::Louvain => "louvain",
            Method::Leiden => "leiden",
        })?;
        formatter.write_str(match method.distance() {
            Some(Distance::Euclidean) => "-euclidean",
            Some(Distance::InverseDot) => "-dot",
            Some(Distance::Cosine) => "-cosine",
            None => "",
        })
    }
}

/// A name without its distance means cosine.
impl FromStr for Strategy {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let name = typed.trim().to_lowercase().replace("k-means", "kmeans");
        let forms = [format!("{name}-cosine"), name];
        Self::all().into_iter().find(|strategy| forms.contains(&strategy.to_string())).ok_or_else(|| {
            format!(
                "{typed:?} is not auto, pair-cosine, louvain or leiden; nor brute, minimax, kmeans, equal-kmeans, \
                 hierarchical or dbscan followed by -euclidean, -dot or -cosine"
            )
        })
    }
}
