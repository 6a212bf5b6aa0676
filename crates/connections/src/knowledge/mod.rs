//! What the solver knows about words. The stored form is public for the task that builds it.

mod lists;
mod rows;
mod space;
mod tables;

use std::sync::LazyLock;
use std::thread;

use hotter_lexicon::Lexicon;
use hotter_vectors::Vocabulary;

pub(crate) use lists::{ListId, Lists};
pub use rows::Rows;
pub(crate) use space::{Space, Vector};
pub use tables::{Bond, Sense, Tables, Term};

/// The compiled-in [`Tables`], with the indexes that run the other way.
pub(crate) struct Knowledge {
    pub tables: Tables<'static>,
    terms: Vocabulary,
    pub synonym_sets_of: Rows,
    pub translation_sets_of: Rows,
    pub senses_of: Rows,
    pub leaders: Rows,
    pub homophone_sets_of: Rows,
    pub rhyme_sets_of: Rows,
}

impl Knowledge {
    pub fn get() -> &'static Self {
        static KNOWLEDGE: LazyLock<Knowledge> = LazyLock::new(|| {
            let tables: Tables =
                postcard::from_bytes(include_bytes!("../../data/tables.bin")).expect("the tables match their type");
            // Not rayon: its worker could steal a job that waits for these very tables.
            thread::scope(|scope| {
                let terms = scope.spawn(move || tables.terms.split('\n').collect());
                Knowledge {
                    synonym_sets_of: tables.synonym_sets.inverted(),
                    translation_sets_of: tables.translation_sets.inverted(),
                    senses_of: tables.sense_terms.inverted(),
                    leaders: tables.followers.inverted(),
                    homophone_sets_of: tables.homophones.inverted(),
                    rhyme_sets_of: tables.rhymes.inverted(),
                    terms: terms.join().expect("indexing terms cannot fail"),
                    tables,
                }
            })
        });
        &KNOWLEDGE
    }

    pub fn term(&self, text: &str) -> Option<Term> {
        self.terms.find(text)
    }

    pub fn text(&self, term: Term) -> &str {
        self.terms.word(term)
    }

    /// The senses of a term, each with its place among them in its word class.
    pub fn senses(&self, term: Term) -> impl Iterator<Item = (Sense, u8)> {
        let rank = move |sense| beside(&self.tables.sense_terms, self.tables.sense_ranks, sense, term);
        self.senses_of.row(term).iter().map(move |&sense| (sense, rank(sense)))
    }

    pub fn bond(&self, first: Term, second: Term) -> Bond {
        Bond(beside(&self.tables.followers, self.tables.bonds, first, second))
    }
}

/// The byte that runs beside `value` in a sorted row, or zero.
fn beside(rows: &Rows, bytes: &[u8], row: u32, value: u32) -> u8 {
    rows.row(row).binary_search(&value).map_or(0, |at| bytes[rows.span(row).start + at])
}

/// A word's Zipf frequency, which is taken to be low for a word that the lexicon lacks.
pub(crate) fn zipf(word: &str) -> f32 {
    Lexicon::english().get(word).map_or(1.5, |entry| entry.zipf())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_data_fits_its_budget() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
        let bytes: u64 = folder.map(|file| file.unwrap().metadata().unwrap().len()).sum();
        assert!(bytes < 9_000_000, "{bytes}");
    }

    #[test]
    fn bonds_have_a_direction() {
        let knowledge = Knowledge::get();
        let bond = |first, second| knowledge.bond(knowledge.term(first).unwrap(), knowledge.term(second).unwrap());
        assert!(bond("snow", "ball").is(Bond::CLOSED) && bond("ice", "cream").is(Bond::LISTED));
        assert_eq!(bond("cream", "ice").0 & Bond::LISTED, 0);
    }
}
