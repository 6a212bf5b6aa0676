//! What we know about words apart from their vectors.
//!
//! A [`Lexicon`] opens from bytes and lists one [`Language`]'s words, each with an [`Entry`] of facts. It also turns
//! what a person typed into a word that it has. [`detect_language`] says which lexicon to open, and
//! [`parse_word_list`] reads a user's own list.
//!
//! ```
//! use hotter_lexicon::{Detection, Language, detect_language};
//!
//! assert_eq!(detect_language(["maison", "rivière", "chien"], &Language::ALL), Detection::Sure(Language::French));
//! ```

mod detect;
mod entry;
pub mod file;
mod forms;
mod language;
mod lexicon;
mod offensive;
mod parts;
mod pasted;
pub mod profile;
mod spelling;
mod word_list;

pub use detect::{Detection, detect_language};
pub use entry::{Entry, PartOfSpeech};
pub use file::OpenError;
pub use language::{Language, UnknownLanguage};
pub use lexicon::Lexicon;
pub use pasted::{SEPARATORS, TITLE_LINES, split_row, without_marker, without_total, without_wrapping};
pub use spelling::{capitalised, is_plain_word, without_accents};
pub use word_list::parse_word_list;

/// The credits and terms of the data behind [`detect_language`].
pub const NOTICE: &str = include_str!("../NOTICE.md");
