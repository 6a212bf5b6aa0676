//! From a tile as it is printed to words that a model may hold.

use hotter_lexicon::{Lexicon, without_accents};
use hotter_vectors::{Model, Row, kernels};
use itertools::Itertools;

use crate::board::identity;

#[rustfmt::skip]
const SYMBOLS: [(&str, &str); 30] = [
    ("$", "dollar"), ("€", "euro"), ("£", "pound"), ("¥", "yen"), ("¢", "cent"), ("₹", "rupee"), ("+", "plus"),
    ("-", "minus"), ("−", "minus"), ("×", "times"), ("÷", "divide"), ("=", "equals"), ("%", "percent"), ("@", "at"),
    ("#", "hash"), ("*", "asterisk"), ("/", "slash"), ("(", "parenthesis"), (")", "parenthesis"), (".", "period"),
    (",", "comma"), (":", "colon"), (";", "semicolon"), ("?", "question mark"), ("!", "exclamation point"),
    ("→", "right"), ("←", "left"), ("↑", "up"), ("↓", "down"), ("π", "pi"),
];

/// A tile in lower-case words with single spaces between them. A lone symbol becomes its name.
pub fn plain(tile: &str) -> String {
    let symbol = SYMBOLS.iter().find(|symbol| symbol.0 == tile.trim()).map(|symbol| symbol.1);
    let text = without_accents(&identity(symbol.unwrap_or(tile))).replace('&', " and ").replace(['\'', '.', ','], "");
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).join(" ")
}

/// The entries of a word list that stand for some plain text: the whole of it if the list has that, or else each
/// of its words. A word that the list lacks is tried without its ending, and then as two words run together.
pub(crate) fn pieces<T>(text: &str, find: impl Fn(&str) -> Option<T>) -> Vec<T> {
    const SHORTEST_HALF: usize = 3;
    let inflected = |word: &str| find(word).or_else(|| without_endings(word).iter().find_map(|stem| find(stem)));
    let halves = |word: &str| {
        let cuts = SHORTEST_HALF..=word.len().saturating_sub(SHORTEST_HALF);
        let most_even_first = cuts.sorted_by_key(|cut| (2 * cut).abs_diff(word.len()));
        most_even_first.filter_map(|cut| word.split_at_checked(cut)).find_map(|(a, b)| Some(vec![find(a)?, find(b)?]))
    };
    match inflected(text).or_else(|| find(&text.replace(' ', ""))) {
        Some(whole) => vec![whole],
        None => {
            let of_word = |word| inflected(word).map(|found| vec![found]).or_else(|| halves(word));
            text.split(' ').filter_map(of_word).flatten().collect()
        }
    }
}

/// What `text` may be an inflection of, likeliest first.
pub(crate) fn stems(lexicon: &Lexicon, text: &str) -> Vec<String> {
    match lexicon.get(text) {
        Some(entry) if !entry.is_lemma() => vec![entry.lemma().word().to_owned()],
        Some(entry) if !entry.looks_inflected() => Vec::new(),
        _ => without_endings(text),
    }
}

fn without_endings(text: &str) -> Vec<String> {
    const ENDINGS: [(&str, &str); 7] =
        [("s", ""), ("es", ""), ("ies", "y"), ("ing", "e"), ("ing", ""), ("ed", "e"), ("ed", "")];
    let stem =
        |(ending, base)| text.strip_suffix(ending).filter(|stem| stem.len() > 1).map(|stem| [stem, base].concat());
    ENDINGS.into_iter().filter_map(stem).collect()
}

/// How a model may spell some lower-case text: `new_york`, `New_York` and so on.
fn cased_forms(text: &str) -> [String; 5] {
    let capitalised =
        |word: &str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
    let name: Vec<String> = text.split(' ').map(capitalised).collect();
    let joined = text.replace(' ', "_");
    [joined.clone(), text.to_owned(), name.join("_"), joined.to_uppercase(), joined.replace('-', "_")]
}

/// The rows of `model` that stand for a tile: one for a word or phrase that it knows, several for a tile that it
/// knows only in parts, and none for one that it does not know.
pub fn tile_rows(model: &Model, tile: &str) -> Vec<Row> {
    // Tiles are printed in capitals whatever they mean, so the lower-case word comes first.
    let find = |text: &str| cased_forms(text).iter().find_map(|form| model.find(form));
    find(&identity(tile)).map_or_else(|| pieces(&plain(tile), find), |row| vec![row])
}

/// The mean of the vectors of [`tile_rows`], at their source's lengths, if there are any.
pub fn tile_vector(model: &Model, tile: &str) -> Option<Vec<f32>> {
    let rows = tile_rows(model, tile);
    let mut mean = vec![0.0; model.dims()];
    for &row in &rows {
        kernels::add_scaled(&mut mean, model.norm(row) / rows.len() as f32, &model.vector(row));
    }
    (!rows.is_empty()).then_some(mean)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_fall_back_from_phrases_to_words_to_halves() {
        let words = ["ice_cream", "ice", "cream", "van", "Paris", "dollar", "pokemon", "snow", "globe"];
        let model = Model::from_rows(words.iter().zip(1..).map(|(word, at)| (word, [1.0, at as f32]))).unwrap();
        let found = |tile| tile_rows(&model, tile).iter().map(|&row| model.word(row)).join("+");
        let tiles = ["ICE CREAM", "ICE VANS", "PARIS", "$", "POKÉMON", "SNOWGLOBE", "→", "ÆØÅÆØÅÆ"];
        assert_eq!(tiles.map(found), ["ice_cream", "ice+van", "Paris", "dollar", "pokemon", "snow+globe", "", ""]);
        assert_eq!(tile_vector(&model, "→"), None);
    }
}
