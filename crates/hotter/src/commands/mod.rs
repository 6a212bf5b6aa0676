//! One module for each command.

pub mod bench;
pub mod connections;
pub mod graph;
pub mod model;
pub mod words;
