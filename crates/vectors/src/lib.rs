//! Words and their vectors.
//!
//! A [`Model`] pairs a [`Vocabulary`] with one unit vector and one norm per word. [`import`] streams another
//! tool's file through a [`StoreWriter`] into a store, which [`Model::open`] maps into memory. Scans
//! ([`Model::cosines`], [`Model::nearest`]) use every core and the vector instructions found at run time.
//!
//! All that touches a disk is behind the `files` feature. Without it, a model comes from [`Model::from_bytes`].
//!
//! ```
//! use hotter_vectors::{Metric, Model};
//!
//! let model = Model::from_rows([("river", [1.0, 0.2]), ("lake", [0.9, 0.4]), ("piano", [-0.1, 1.0])])?;
//! let river = model.find("river").unwrap();
//! let nearest = model.nearest(&model.raw_vector(river), Metric::Cosine, 1, &[river]);
//! assert_eq!(model.word(nearest[0].row), "lake");
//! # Ok::<(), hotter_vectors::Cause>(())
//! ```

mod compact;
mod error;
#[cfg(feature = "files")]
pub mod export;
#[cfg(feature = "files")]
mod formats;
mod integer;
pub mod kernels;
#[cfg(feature = "files")]
mod mapped;
mod matrix;
mod model;
mod nearest;
mod progress;
mod scan;
mod section;
#[cfg(feature = "files")]
mod staging;
mod store;
#[cfg(feature = "files")]
pub mod train;
mod vocabulary;

pub use error::{Cause, Error};
pub use integer::PackedRows;
pub use matrix::{Matrix, PackedMatrix};
pub use model::{Model, Row, listed_forms};
pub use nearest::{Metric, Neighbour, Query};
pub use progress::{Progress, Silent, Unit, Watched};
pub use scan::Scan;
pub use section::Section;
pub use store::{Description, MAX_DIMS, MAX_WORD_BYTES, MAX_WORDS, STORE_VERSION};
pub use vocabulary::Vocabulary;
#[cfg(feature = "files")]
pub use {
    formats::{ImportOptions, Imported, import},
    mapped::MappedFile,
    staging::StagedFile,
    store::StoreWriter,
};
