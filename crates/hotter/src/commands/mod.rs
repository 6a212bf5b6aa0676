//! One module for each command.

pub mod bench;
pub mod connections;
pub mod graph;
pub mod hunt;
pub mod model;
pub mod words;
