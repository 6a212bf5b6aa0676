//! Where models come from.
//!
//! [`builtin`] needs nothing. A [`Catalogue`] is the folder of installed models: it opens one by name or path,
//! and installs new ones from files or, through a [`Hub`], from a model hub. A sentence [`Encoder`] becomes a
//! model by encoding a word list once.
//!
//! ```
//! let model = hotter_models::builtin();
//! let [doctor, nurse, gravel] = ["doctor", "nurse", "gravel"].map(|word| model.find(word).unwrap());
//! assert!(model.cosine(doctor, nurse) > model.cosine(doctor, gravel));
//! ```

mod builtin;
mod catalogue;
mod encoder;
mod error;
mod hub;
mod install;

pub use builtin::{BUILTIN, builtin};
pub use catalogue::{Catalogue, NamedModel};
pub use encoder::{Encoder, Tokenizer, Weights};
pub use error::Error;
pub use hub::{Hub, HubFile};
pub use install::{GOOGLE_NEWS, GetOptions, OFFERS, Offer};
