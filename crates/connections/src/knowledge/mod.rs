//! What the solver knows about words. The stored form is public for the task that builds it.

mod lists;
mod rows;
mod space;
mod tables;

use std::sync::Arc;

use hotter_vectors::Vocabulary;

use crate::{Error, Scorer};
pub use lists::{End, Kind, ListId, Lists};
pub use rows::Rows;
pub(crate) use space::{Space, Vector};
pub use tables::{Bond, Sense, Tables, Term};

/// The contents of the three files of `hotter-data-connections`.
#[derive(Clone, Copy)]
pub struct Files<'a> {
    /// `tables.bin`: senses, synonyms, phrases and sounds.
    pub tables: &'a [u8],
    /// `lists.txt`: reference lists.
    pub lists: &'a [u8],
    /// `scorer.bin`: learned weights.
    pub scorer: &'a [u8],
}

/// The Connections data, opened. Open it once and share it.
pub struct Knowledge {
    pub(crate) tables: Tables,
    pub(crate) lists: Lists,
    pub(crate) scorer: Arc<Scorer>,
    terms: Vocabulary,
    // The tables' indexes that run the other way.
    pub(crate) synonym_sets_of: Rows,
    pub(crate) translation_sets_of: Rows,
    senses_of: Rows,
    pub(crate) leaders: Rows,
    pub(crate) homophone_sets_of: Rows,
    pub(crate) rhyme_sets_of: Rows,
}

/// One of a term's senses.
#[derive(Clone, Copy)]
pub(crate) struct RankedSense {
    pub sense: Sense,
    /// Its place among the term's senses in its word class, from 0.
    pub rank: u8,
}

impl Knowledge {
    /// Unpacks and indexes the files. It refuses weights that were made for other features.
    pub fn open(files: Files) -> Result<Self, Error> {
        Self::with_scorer(files, Scorer::open(files.scorer)?)
    }

    /// The same with other weights than those of `files`, such as [`Scorer::default`] when there are none yet.
    pub fn with_scorer(files: Files, scorer: Scorer) -> Result<Self, Error> {
        let mut tables = Tables::open(files.tables)?;
        let lists = Lists::parse(str::from_utf8(files.lists).map_err(|_| Error::Data("the lists are not text"))?)?;
        Ok(Self {
            terms: std::mem::take(&mut tables.terms).split('\n').collect(),
            synonym_sets_of: tables.synonym_sets.inverted(),
            translation_sets_of: tables.translation_sets.inverted(),
            senses_of: tables.sense_terms.inverted(),
            leaders: tables.followers.inverted(),
            homophone_sets_of: tables.homophones.inverted(),
            rhyme_sets_of: tables.rhymes.inverted(),
            scorer: Arc::new(scorer),
            tables,
            lists,
        })
    }

    /// The learned weights.
    pub fn scorer(&self) -> &Arc<Scorer> {
        &self.scorer
    }

    pub(crate) fn term(&self, text: &str) -> Option<Term> {
        self.terms.find(text)
    }

    /// The name of a tile that is one emoji, whatever its skin tone.
    pub(crate) fn emoji_name(&self, tile: &str) -> Option<&str> {
        if tile.is_ascii() {
            return None;
        }
        let bare = tile.trim().replace(|c| matches!(c, '\u{fe0f}' | '🏻'..='🏿'), "");
        self.tables.emoji.lines().find_map(|line| line.strip_prefix(&bare)?.strip_prefix(' '))
    }

    pub(crate) fn terms(&self) -> std::ops::Range<Term> {
        0..self.terms.len() as Term
    }

    pub(crate) fn text(&self, term: Term) -> &str {
        self.terms.word(term)
    }

    pub(crate) fn senses(&self, term: Term) -> impl Iterator<Item = RankedSense> {
        let rank = move |sense| beside(&self.tables.sense_terms, &self.tables.sense_ranks, sense, term);
        self.senses_of.row(term).iter().map(move |&sense| RankedSense { sense, rank: rank(sense) })
    }

    pub(crate) fn bond(&self, first: Term, second: Term) -> Bond {
        Bond(beside(&self.tables.followers, &self.tables.bonds, first, second))
    }
}

/// The byte that runs beside `value` in a sorted row, or zero.
fn beside(rows: &Rows, bytes: &[u8], row: u32, value: u32) -> u8 {
    rows.row(row).binary_search(&value).map_or(0, |at| bytes[rows.span(row).start + at])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{FILES, solver};

    #[test]
    fn the_data_fits_in_a_published_crate() {
        assert!(FILES.tables.len() + FILES.lists.len() + FILES.scorer.len() < 9_500_000);
    }

    #[test]
    fn bonds_have_a_direction() {
        let knowledge = solver().space.knowledge();
        let bond = |first, second| knowledge.bond(knowledge.term(first).unwrap(), knowledge.term(second).unwrap());
        assert!(bond("snow", "ball").is(Bond::CLOSED) && bond("ice", "cream").is(Bond::LISTED));
        assert!(!bond("cream", "ice").is(Bond::LISTED));
    }

    #[test]
    fn a_file_that_is_cut_short_or_is_another_is_refused() {
        let half = |bytes: &'static [u8]| &bytes[..bytes.len() / 2];
        let damaged = [
            Files { tables: half(FILES.tables), ..FILES },
            Files { tables: FILES.scorer, ..FILES },
            Files { scorer: half(FILES.scorer), ..FILES },
            Files { lists: b"<html>Not found</html>", ..FILES },
        ];
        assert!(damaged.into_iter().all(|files| matches!(Knowledge::open(files), Err(Error::Data(_)))));
    }
}
