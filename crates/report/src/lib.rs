//! Results as pictures and files. Everything comes back as a string, and users' text stays text in each format.
//!
//! A [`WordGraph`] takes labels and vectors, finds communities and a layout, and gives SVG, GEXF or CSV.
//! [`HalfSpaces`] draws how the order of a game's guesses closes in on its secret.
//! A [`Page`] gathers [`Table`]s and [`chart`]s of [`Estimate`]s into one HTML file that needs nothing else.
//!
//! ```
//! use hotter_cluster::Resolution;
//! use hotter_report::{Backdrop, GraphOptions, WordGraph};
//! use hotter_vectors::Matrix;
//!
//! let labels = ["R&B", "jazz", "oak", "elm"].map(String::from).to_vec();
//! let vectors = Matrix::from_rows(2, [[1.0, 0.1], [0.9, 0.2], [0.1, 1.0], [0.0, 0.9]]);
//! let options = GraphOptions { resolution: Resolution::ForCount(2), ..GraphOptions::default() };
//! let graph = WordGraph::new(labels, &vectors, &options);
//! assert_eq!(graph.groups(), [["R&B", "jazz"], ["oak", "elm"]]);
//! assert!(graph.svg(Backdrop::Page).contains("R&amp;B"));
//! ```

pub mod chart;
mod estimate;
mod half_spaces;
mod network;
mod page;
mod style;
mod table;
mod text;

pub use estimate::{Estimate, quantile};
pub use half_spaces::{HalfSpaces, RankedGuess, Stage};
pub use network::{Answer, GraphOptions, LabelBox, WordGraph};
pub use page::Page;
pub use style::Backdrop;
pub use table::Table;
