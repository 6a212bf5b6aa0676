//! The files of the Spanish pack, which `hotter-pack` opens. `NOTICE.md` names their sources.

/// The words and their facts.
pub static LEXICON: &[u8] = include_bytes!("../files/lexicon.bin");
/// A vector for each word.
pub static VECTORS: &[u8] = include_bytes!("../files/vectors.bin");
/// The solver's priors and constants.
pub static FITTED: &[u8] = include_bytes!("../files/fitted.json");
/// The credits and terms that must travel with these files.
pub const NOTICES: &[&str] = &[include_str!("../NOTICE.md"), include_str!("../licences/wordnet.txt")];
