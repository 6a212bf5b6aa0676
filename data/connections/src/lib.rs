//! The bytes that `hotter_connections::Knowledge::open` reads. `NOTICE.md` names their sources.

/// Senses, synonyms, phrases and sounds, from `cargo xtask connections tables`.
pub static TABLES: &[u8] = include_bytes!("../files/tables.bin");
/// Model-written reference lists.
pub static LISTS: &[u8] = include_bytes!("../files/lists.txt");
/// Weights, from `cargo xtask connections train`.
pub static SCORER: &[u8] = include_bytes!("../files/scorer.bin");
/// The sources' credits and licences, which must travel with these bytes.
pub const NOTICES: &[&str] = &[include_str!("../NOTICE.md")];
