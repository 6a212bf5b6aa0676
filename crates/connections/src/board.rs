use hotter_lexicon::without_accents;
use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use unicode_normalization::UnicodeNormalization;

use crate::{Error, GROUP_SIZE, TILES, TileSet};

/// The longest tile that a board may have.
pub const MAX_TILE_CHARS: usize = 80;

/// Sixteen different tiles.
///
/// Tiles are numbered alphabetically, whatever order they came in, so no result can depend on that order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    tiles: Vec<String>,
    layout: Vec<usize>,
}

impl Board {
    /// A board of these tiles, laid out row by row.
    pub fn new<S: AsRef<str>>(tiles: impl IntoIterator<Item = S>) -> Result<Self, Error> {
        let shown = tiles.into_iter().map(|tile| tile.as_ref().trim().to_owned()).collect_vec();
        if let Some(long) = shown.iter().find(|tile| tile.chars().nth(MAX_TILE_CHARS).is_some()) {
            return Err(Error::LongTile(start_of(long)));
        }
        match shown.iter().filter(|tile| identity(tile).is_empty()).count() {
            0 => {}
            blank => return Err(Error::BlankTiles(blank)),
        }
        if shown.len() != TILES {
            return Err(Error::TileCount { found: shown.len(), advice: count_advice(shown.len()) });
        }
        if let Some(repeated) = shown.iter().duplicates_by(|tile| identity(tile)).next() {
            return Err(Error::RepeatedTile(repeated.clone()));
        }
        let tiles = shown.iter().cloned().sorted_by_cached_key(|tile| identity(tile)).collect_vec();
        let layout = shown.iter().filter_map(|tile| tiles.iter().position(|other| other == tile)).collect();
        Ok(Self { tiles, layout })
    }

    /// The same tiles, laid out at random.
    pub fn shuffled(&self, seed: u64) -> Self {
        let mut layout = (0..TILES).collect_vec();
        layout.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        Self { tiles: self.tiles.clone(), layout }
    }

    /// The tiles as they were spelt, in alphabetical order. A [`TileSet`] refers to these places.
    pub fn tiles(&self) -> &[String] {
        &self.tiles
    }

    /// Whether the two have the same tiles, in any order and any case.
    pub fn has_tiles_of(&self, other: &Self) -> bool {
        self.tiles.iter().zip(&other.tiles).all(|(own, other)| identity(own) == identity(other))
    }

    /// The tiles of `set` in the order that the player sees them.
    pub fn laid_out(&self, set: TileSet) -> Vec<String> {
        self.layout.iter().filter(|&&tile| set.contains(tile)).map(|&tile| self.tiles[tile].clone()).collect()
    }

    /// The tiles of `set` in alphabetical order.
    pub fn names(&self, set: TileSet) -> Vec<String> {
        set.iter().map(|tile| self.tiles[tile].clone()).collect()
    }

    /// The place of a tile, whatever its case. Accents and punctuation may be left out if one tile fits.
    pub fn find(&self, typed: &str) -> Option<usize> {
        let matching = |form: fn(&str) -> String| {
            let wanted = Some(form(typed)).filter(|wanted| !wanted.is_empty())?;
            self.tiles.iter().positions(|tile| form(tile) == wanted).exactly_one().ok()
        };
        matching(identity).or_else(|| matching(letters_and_digits))
    }

    /// The group of these four tiles.
    pub fn group<S: AsRef<str>>(&self, tiles: &[S]) -> Result<TileSet, Error> {
        let mut group = TileSet::EMPTY;
        for typed in tiles.iter().map(AsRef::as_ref) {
            let tile = self.find(typed).ok_or_else(|| Error::UnknownTile(typed.to_owned()))?;
            if group.contains(tile) {
                return Err(Error::RepeatedTile(self.tiles[tile].clone()));
            }
            group = group | TileSet::only(tile);
        }
        if group.len() == GROUP_SIZE { Ok(group) } else { Err(Error::GuessSize(group.len())) }
    }
}

fn count_advice(found: usize) -> &'static str {
    match found {
        4 | 8 | 12 => "Add each group that you have found on a line like \"correct: A, B, C, D\"",
        0..TILES => "Put one tile on each line, or commas between them",
        _ => {
            "Take out any line that is not tiles, and give each guess its verdict. If a tile has a space or a comma in \
             it, put one tile on each line"
        }
    }
}

/// Enough of an overlong text to find it by.
pub(crate) fn start_of(text: &str) -> String {
    const QUOTED_CHARS: usize = 20;
    text.chars().take(QUOTED_CHARS).collect()
}

/// What two spellings of one tile have in common.
pub(crate) fn identity(tile: &str) -> String {
    let visible = tile.nfkc().filter(|c| !matches!(c, '\u{200b}' | '\u{feff}' | '\u{fe0f}' | '\u{ad}'));
    visible.collect::<String>().replace(['’', '‘'], "'").to_lowercase().split_whitespace().join(" ")
}

pub(crate) fn letters_and_digits(tile: &str) -> String {
    without_accents(&identity(tile)).chars().filter(|c| c.is_alphanumeric()).collect()
}
