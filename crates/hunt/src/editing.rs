//! Changing a game. None of it needs a model, so a paste can be read before its language is known.

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use crate::paste::{kinship, merge_orders};
use crate::{Clue, Error, Kinship, MAX_CLUES, Note, Paste, PasteError, Place, SavedGame};

impl SavedGame {
    /// Adds one typed line or a whole table, and returns notes on how it was read. Another day's table, or a saved
    /// game, takes the place of this one. With `order_only`, a bare list of words runs from the nearest down.
    ///
    /// After an error the game may be half changed.
    pub fn paste(&mut self, text: &str, order_only: bool) -> Result<Vec<Note>, Error> {
        if Self::is_save(text) {
            return self.replace_with(Self::read(text)?);
        }
        let mut paste = if order_only { Paste::read_as_order(text, self.game) } else { Paste::read(text, self.game) }?;
        if !text.trim().contains(['\n', '\r']) {
            paste.clues.iter_mut().for_each(|clue| clue.line = None);
            paste.skipped.iter_mut().for_each(|skipped| skipped.line = None);
        }
        let mut notes = self.notes_on(&paste);
        if kinship(&self.clues, &paste, self.game) == Kinship::OtherGame {
            notes.extend(paste.clues.first().map(|first| Note::NewGame { word: first.word.clone(), line: first.line }));
            self.start_again();
        }
        self.take(paste).map(|()| notes)
    }

    /// How a paste stands to this game.
    pub fn kinship(&self, paste: &Paste) -> Kinship {
        kinship(&self.clues, paste, self.game)
    }

    /// Whether it repeats some of another game's guesses, with the same values.
    pub fn is_same_day(&self, other: &Self) -> bool {
        let paste = Paste { clues: other.clues.clone(), ..Paste::default() };
        self.game == other.game && self.kinship(&paste) == Kinship::SameGame
    }

    /// Whether it has all the guesses of another game, so that it can take that one's place with nothing lost.
    pub fn holds(&self, other: &Self) -> bool {
        let words: HashSet<_> = self.clues.iter().map(|clue| &clue.word).collect();
        other.clues.is_empty() || self.is_same_day(other) && other.clues.iter().all(|clue| words.contains(&clue.word))
    }

    /// Empties the game, and keeps what the player chose.
    pub fn start_again(&mut self) {
        let language = self.language.filter(|_| self.is_language_chosen);
        *self = Self {
            language,
            is_language_chosen: self.is_language_chosen,
            horizon: self.horizon,
            ..Self::new(self.game)
        };
    }

    fn replace_with(&mut self, other: Self) -> Result<Vec<Note>, Error> {
        if other.game != self.game {
            return Err(Error::OtherGame(other.game));
        }
        let word = other.clues.first().map(|first| first.word.clone()).unwrap_or_default();
        let is_loss = !other.holds(self);
        *self = other;
        Ok(is_loss.then_some(Note::NewGame { word, line: None }).into_iter().collect())
    }

    fn notes_on(&self, paste: &Paste) -> Vec<Note> {
        let reread = paste.rereading.zip(paste.clues.first());
        let reread = reread.map(|(reading, first)| Note::Reread { word: first.word.clone(), line: None, reading });
        let last: HashMap<_, _> = paste.clues.iter().map(|clue| (&clue.word, clue)).collect();
        let overruled = paste.clues.iter().filter(|clue| !clue.agrees_with(last[&clue.word], self.game));
        let overruled = overruled.map(|clue| Note::Overruled { word: clue.word.clone(), line: clue.line });
        let skipped =
            paste.skipped.iter().map(|skipped| Note::NoValue { word: skipped.text.clone(), line: skipped.line });
        reread.into_iter().chain(overruled).chain(skipped).collect()
    }

    fn take(&mut self, paste: Paste) -> Result<(), Error> {
        let (known, listed) = (self.clues.len(), paste.clues.iter().map(|clue| clue.word.clone()).zip(0..).collect());
        if !paste.orders.is_empty() {
            self.add_all(merge_orders(&self.clues, &paste.orders)?)?;
        }
        self.add_all(paste.clues)?;
        if !paste.banner.is_empty() {
            self.banner = paste.banner;
        }
        if paste.is_table && !paste.is_sorted {
            self.follow(&listed);
        } else if paste.is_sorted && self.clues.len() > known + 1 {
            self.is_unordered = true;
        }
        self.check_one_kind()
    }

    fn check_one_kind(&self) -> Result<(), Error> {
        let is_valued = |clue: &Clue| !matches!(clue.place, Some(Place::Ordinal(_))) && !clue.is_win(self.game);
        if self.has_orders() && self.guesses().any(is_valued) { Err(PasteError::OrderAndValues.into()) } else { Ok(()) }
    }

    /// A table knows the order of play better than the guesses that were typed before it.
    fn follow(&mut self, table: &HashMap<String, usize>) {
        if self.guesses().all(|clue| table.contains_key(&clue.word)) {
            self.clues.sort_by_key(|clue| table.get(&clue.word).copied());
            self.is_unordered = false;
        }
    }

    /// Adds clues. One for a word that is already there replaces it.
    pub fn add_all(&mut self, clues: impl IntoIterator<Item = Clue>) -> Result<(), Error> {
        let mut places = self.clues.iter().map(|clue| clue.word.to_lowercase()).zip(0..).into_group_map();
        for clue in clues {
            let alike = places.entry(clue.word.to_lowercase()).or_default();
            // "Paris" and "paris" are two words to Semantle, unless their scores say otherwise.
            let is_same = |old: &Clue| {
                old.word == clue.word || self.game.rules().lemmas_only || old.agrees_with(&clue, self.game)
            };
            match alike.iter().find(|&&at| is_same(&self.clues[at])) {
                Some(&at) => self.clues[at] = clue,
                None if self.clues.len() == MAX_CLUES => return Err(PasteError::TooManyClues.into()),
                None => {
                    alike.push(self.clues.len());
                    self.clues.push(clue);
                }
            }
        }
        Ok(())
    }

    /// Takes out the clue for a word.
    pub fn remove(&mut self, word: &str) -> Result<(), Error> {
        self.clues.remove(self.place_of(word)?);
        Ok(())
    }

    /// Puts the one clue that `text` holds in the place of a word's, and of any other for the new word.
    pub fn amend(&mut self, word: &str, text: &str) -> Result<(), Error> {
        let clue = Paste::read(text, self.game)?.clues.into_iter().exactly_one().or(Err(Error::NotOneClue))?;
        let (at, twin) = (self.place_of(word)?, self.clues.iter().position(|other| other.word == clue.word));
        self.clues[at] = Clue { line: None, ..clue };
        if let Some(twin) = twin.filter(|&twin| twin != at) {
            self.clues.remove(twin);
        }
        self.check_one_kind()
    }

    fn place_of(&self, word: &str) -> Result<usize, Error> {
        let exact = self.clues.iter().position(|clue| clue.word == word);
        let at = exact.or_else(|| self.clues.iter().position(|clue| clue.word.to_lowercase() == word.to_lowercase()));
        at.ok_or_else(|| Error::NoSuchGuess(word.into()))
    }
}
