//! Grouping and laying out points. Nothing here knows of words.
//!
//! A [`Space`] holds points under a [`Distance`]. [`k_means`], [`equal_k_means`], [`hierarchical`] and [`dbscan`]
//! turn it into a [`Clustering`]. A [`Graph`] links each point to those most like it; [`communities`] groups its
//! nodes and [`force_atlas2`] places them. The same seed always gives the same result.
//!
//! ```
//! use hotter_cluster::{Distance, Linkage, Space, hierarchical};
//! use hotter_vectors::Matrix;
//!
//! let points = Matrix::from_rows(2, [[1.0, 0.1], [0.0, 1.0], [0.9, 0.2], [0.1, 0.8]]);
//! let clustering = hierarchical(&Space::new(&points, Distance::Cosine), Linkage::Average, 2);
//! assert_eq!(clustering.clusters(), [vec![0, 2], vec![1, 3]]);
//! ```

mod clustering;
mod communities;
mod dbscan;
mod graph;
mod hierarchy;
mod k_means;
mod layout;
mod leiden;
mod space;

pub use clustering::Clustering;
pub use communities::{Communities, Detector, Resolution, communities};
pub use dbscan::{dbscan, dbscan_radius};
pub use graph::{Edge, Graph};
pub use hierarchy::{Linkage, hierarchical};
pub use k_means::{equal_k_means, k_means};
pub use layout::force_atlas2;
pub use space::{Distance, Space};

/// The most points that callers should pass: time and memory grow with the square of their number.
pub const MAX_POINTS: usize = 5000;
