//! Reasons to think that four tiles belong together.
//!
//! Each kind has a file whose `gather` adds numbers for the scorer and a way to explain them to [`Findings`].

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
mod wordnet;
mod wordplay;

use rayon::prelude::*;
use serde::Serialize;

use crate::Board;
use crate::knowledge::Space;
pub(crate) use findings::{Family, Findings, Pairs};
use tile::Tile;

/// A kind of evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

/// Why four tiles might be a group.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reason {
    /// Where it comes from.
    pub evidence: Evidence,
    /// The kind of link, which names no tile and no theme: "they go before the same word".
    pub link: &'static str,
    /// The link itself: "___ BALL".
    pub text: String,
}

impl Reason {
    /// A reason that is less sure than this is worse than none.
    pub(crate) const PLAUSIBLE: f32 = 0.1;
    /// A reason that is less sure than this comes with a "perhaps".
    pub(crate) const CONFIDENT: f32 = 0.35;

    /// Some groups are only what is left over.
    pub(crate) fn unknown() -> Self {
        Self { evidence: Evidence::Meaning, link: "the solver cannot name the link", text: "no clear link".to_owned() }
    }
}

/// Whether anything is known of what a tile means.
pub(crate) fn knows(tile: &str, space: &Space) -> bool {
    let text = crate::plain(tile);
    space.of_text(&text).iter().any(|&value| value != 0.0) || !lists::holding(&text).is_empty()
}

/// What each of [`Evidence::ALL`] finds on a board.
pub(crate) fn gather(board: &Board, space: &Space) -> Vec<Findings> {
    let tiles: Vec<_> = board.tiles().par_iter().map(|tile| Tile::new(tile, space)).collect();
    Evidence::ALL.par_iter().map(|evidence| evidence.gather(&tiles, space)).collect()
}
