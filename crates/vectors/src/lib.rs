//! Words and their vectors.
//!
//! A [`Model`] pairs a [`Vocabulary`] with one unit vector and one norm per word. [`import`] streams another
//! tool's file through a [`StoreWriter`] into a store, which [`Model::open`] maps into memory. Scans
//! ([`Model::cosines`], [`Model::nearest`]) use every core and the vector instructions found at run time.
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

mod background;
mod error;
pub mod export;
mod formats;
mod integer;
pub mod kernels;
mod matrix;
mod model;
mod nearest;
mod progress;
mod rough;
mod scan;
mod section;
mod staging;
mod store;
pub mod train;
mod vocabulary;

pub use error::{Cause, Error};
pub use formats::{ImportOptions, Imported, import};
pub use integer::RoundedRows;
pub use matrix::{Matrix, PackedMatrix};
pub use model::{Model, Row, listed_forms};
pub use nearest::{Metric, Neighbour};
pub use progress::{Progress, Silent, Unit, Watched};
pub use rough::RoughRows;
pub use scan::Scan;
pub use section::{MappedFile, Section};
pub use staging::StagedFile;
pub use store::{Description, MAX_DIMS, MAX_WORD_BYTES, MAX_WORDS, STORE_VERSION, StoreWriter};
pub use vocabulary::Vocabulary;
