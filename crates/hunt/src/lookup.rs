//! Finding a typed word in the model, as the game would find it in its own.

use hotter_lexicon::is_plain_word;
use hotter_vectors::Row;
use itertools::Itertools;

use crate::field::Slot;
use crate::{Game, Solver};

impl Solver {
    /// The rows that the game may have looked up for a typed word, likeliest first.
    ///
    /// When every guess is `capitalised`, that is the keyboard's doing and not the player's.
    pub(crate) fn rows_for(&self, typed: &str, capitalised: bool) -> Vec<Row> {
        let (model, lexicon) = (self.model(), self.pack().lexicon());
        let lower = typed.to_lowercase();
        // Most guesses are in the model just as they were typed, and other spellings take time to work out.
        let is_ready = typed.is_ascii() && is_plain_word(typed) && model.find(typed).is_some();
        let mut forms = if is_ready {
            vec![lower.clone()]
        } else {
            lexicon.spellings(if capitalised || self.game().rules().lemmas_only { &lower } else { typed })
        };
        if lower != typed {
            forms.insert(1, typed.replace(' ', "_"));
        }
        let rows = forms.iter().filter_map(|form| model.find(form)).unique();
        let mut rows = rows.take(1 + usize::from(lower != typed)).collect_vec();

        // A pack's table stands for any game, and in those "colour" is "color".
        if self.is_builtin() {
            let entry = rows.first().and_then(|&row| self.field.entry(model, row));
            rows = entry.map(|entry| entry.canonical().index() as Row).into_iter().chain(rows).unique().collect();
        }
        // Contexto scores "cats" as "cat", but not "rose" as "rise", nor any word of its own list as another.
        let is_listed =
            self.options.words.is_some() && rows.first().is_some_and(|&row| self.field.slot_of(row).is_some());
        if self.game() == Game::Contexto && self.field.pack.is_some() && !is_listed {
            let is_own_word = lexicon.get(&lower).is_some_and(|entry| entry.senses() > 0) && !lower.ends_with('s');
            let lemma = lexicon.lemma_of(&lower).filter(|_| !is_own_word).and_then(|lemma| model.find(lemma.word()));
            rows = lemma.into_iter().chain(rows).unique().take(2).collect();
        }
        rows
    }

    /// The rows whose sum can stand for a word that a pack's table lacks: its lemma, or the parts of a compound.
    pub(crate) fn parts_of(&self, typed: &str) -> Vec<Row> {
        let parts = if self.is_builtin() { self.pack().lexicon().stand_ins(typed) } else { Vec::new() };
        parts.into_iter().map(|part| part.index() as Row).collect()
    }

    /// The candidate that a typed secret stands for.
    pub(crate) fn slot_for(&self, secret: &str) -> Option<Slot> {
        self.rows_for(secret, true).into_iter().find_map(|row| self.field.slot_of(row))
    }

    /// Whether `row` is another word than the one typed, such as "Almond" for "almond", so that the game may have
    /// scored a word that we lack.
    pub(crate) fn stands_in(&self, row: Row, typed: &str) -> bool {
        let (word, typed) = (self.model().word(row), typed.replace(' ', "_"));
        word != typed && word != typed.to_lowercase()
    }
}
