//! Reasons to think that four tiles belong together.
//!
//! Each kind has a file whose `gather` adds measures and theories for the scorer to [`Findings`].

mod findings;
mod hubs;
mod links;
mod lists;
mod meaning;
mod phrases;
mod senses;
mod shape;
mod thesaurus;
mod tile;
pub(crate) mod wordnet;
mod wordplay;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::knowledge::Space;
pub(crate) use findings::{Family, Findings, Pairs, Theory};
pub(crate) use tile::{Tile, list_vector};

/// A kind of evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Evidence {
    /// The tiles' vectors are close.
    Meaning,
    /// One sense of each is close to the others.
    Senses,
    /// Some common word is close to all four.
    Hubs,
    /// WordNet puts them under one heading.
    WordNet,
    /// A thesaurus lists them together.
    Thesaurus,
    /// A reference list of things or names holds them.
    Lists,
    /// One word makes a phrase or compound with each.
    Phrases,
    /// Their letters or sounds hide related words, or follow a pattern.
    Wordplay,
    /// They agree in length, frequency, number or word class.
    Shape,
}

impl Evidence {
    /// Every kind.
    #[rustfmt::skip]
    pub const ALL: [Self; 9] = [
        Self::Meaning, Self::Senses, Self::Hubs, Self::WordNet, Self::Thesaurus, Self::Lists, Self::Phrases,
        Self::Wordplay, Self::Shape,
    ];

    fn gather(self, tiles: &[Tile], space: &Space) -> Findings {
        let mut findings = Findings::new(self);
        let gather = match self {
            Self::Meaning => meaning::gather,
            Self::Senses => senses::gather,
            Self::Hubs => hubs::gather,
            Self::WordNet => wordnet::gather,
            Self::Thesaurus => thesaurus::gather,
            Self::Lists => lists::gather,
            Self::Phrases => phrases::gather,
            Self::Wordplay => wordplay::gather,
            Self::Shape => shape::gather,
        };
        gather(tiles, space, &mut findings);
        findings
    }
}

/// What each of [`Evidence::ALL`] finds among a board's tiles.
pub(crate) fn gather(tiles: &[Tile], space: &Space) -> Vec<Findings> {
    Evidence::ALL.par_iter().map(|evidence| evidence.gather(tiles, space)).collect()
}
