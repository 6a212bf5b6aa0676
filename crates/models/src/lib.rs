//! Where models come from.
//!
//! A [`Catalogue`] is the folder of installed models: it opens one by name or path, and installs new ones from files
//! or, through a [`Hub`], from the web. A sentence [`Encoder`] becomes a model by encoding a word list once.
//!
//! ```
//! use hotter_lexicon::Language;
//! use hotter_models::{BUILTIN, Catalogue};
//!
//! let model = Catalogue::from_env()?.open_in(BUILTIN, Language::English, &hotter_vectors::Silent)?.model;
//! let [doctor, nurse, gravel] = ["doctor", "nurse", "gravel"].map(|word| model.find(word).unwrap());
//! assert!(model.cosine(doctor, nurse) > model.cosine(doctor, gravel));
//! # Ok::<(), hotter_models::Error>(())
//! ```

mod catalogue;
mod checked;
mod compact;
mod encoder;
mod error;
mod hub;
mod install;
mod language;
mod offer;

pub use catalogue::{BUILTIN, Catalogue, NamedModel, Reservation};
pub use checked::{Stamp, Summary};
pub use compact::compact_copy;
pub use encoder::{Encoder, Tokenizer, Weights};
pub use error::Error;
pub use hub::{Hub, HubFile};
pub use install::GetOptions;
pub use language::language_of;
pub use offer::{FRWAC, GOOGLE_NEWS, OFFERS, Offer};
