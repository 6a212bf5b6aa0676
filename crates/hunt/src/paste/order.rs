//! Feedback with no numbers: only which guess beat which.

use foldhash::HashMap;
use itertools::Itertools;

use super::PasteError;
use super::tokens::{bare, tokenise};
use crate::{Clue, Game, MAX_CLUES, Place};

/// Lines such as `surgeon > biology > philosophy`, each from the nearest down. `None` if any other line has letters.
pub fn chains(text: &str) -> Option<Vec<Vec<String>>> {
    let chain = |line: &str| {
        let mut words =
            line.split(['>', '<']).map(bare).filter(|word| !word.is_empty()).map(String::from).collect_vec();
        if line.contains('<') {
            words.reverse();
        }
        let is_one_way = !(line.contains('<') && line.contains('>'));
        (is_one_way && words.len() > 1 && !line.contains(char::is_numeric)).then_some(words)
    };
    let is_heading = |line: &&str| line.starts_with('#') || line.trim_end().ends_with(':');
    let lines = text.split(['\n', ';', ',']).filter(|line| line.contains(char::is_alphanumeric) && !is_heading(line));
    lines.map(chain).collect::<Option<Vec<_>>>().filter(|chains| !chains.is_empty())
}

/// Two or more words with no values, read as any word list is.
pub fn bare_list(text: &str, game: Game) -> Option<Vec<String>> {
    let tokens = tokenise(text, game);
    // The numbers of a numbered list are not values.
    let is_count = tokens
        .iter()
        .filter_map(|token| token.kind.number())
        .zip(1..)
        .all(|(number, place)| number.value == f64::from(place) && tokens[0].kind.number().is_some());
    let is_labelled =
        tokens.iter().tuple_windows().any(|(a, b)| a.cell == b.cell && a.kind.word().and(b.kind.label(game)).is_some());
    let words = hotter_lexicon::parse_word_list(text);
    let is_list = is_count && !is_labelled && words.len() > 1 && !text.contains(['>', '<', '{']);
    is_list.then(|| words.into_iter().filter(|word| !word.ends_with(':')).collect())
}

/// The one order that `clues` and `chains` make together, in the order that its words were first given.
///
/// Words that nothing tells apart share a place. An order that would have to be made up is refused.
pub fn merge_orders(clues: &[Clue], chains: &[Vec<String>]) -> Result<Vec<Clue>, PasteError> {
    let ordinal = |clue: &Clue| if let Some(Place::Ordinal(place)) = clue.place { Some(place) } else { None };
    let earlier = clues.iter().filter_map(|clue| Some((ordinal(clue)?, &clue.word))).collect_vec();
    let words = earlier.iter().map(|&(_, word)| word).chain(chains.iter().flatten()).unique().collect_vec();
    if words.len() > MAX_CLUES {
        return Err(PasteError::TooManyClues);
    }
    let numbers: HashMap<_, _> = words.iter().copied().zip(0..).collect();
    let mut beaten_by = vec![Vec::<usize>::new(); words.len()];
    let by_place = earlier.iter().sorted().collect_vec();
    for (above, below) in by_place.chunk_by(|a, b| a.0 == b.0).tuple_windows() {
        below.iter().for_each(|worse| beaten_by[numbers[worse.1]].extend(above.iter().map(|better| numbers[better.1])));
    }
    for (better, worse) in chains.iter().flat_map(|chain| chain.iter().tuple_windows()) {
        beaten_by[numbers[worse]].push(numbers[better]);
    }

    let (mut places, mut above) = (vec![0; words.len()], Vec::new());
    for place in 1.. {
        let Some(unplaced) = places.iter().position(|&place| place == 0) else { break };
        let is_next = |&word: &usize| places[word] == 0 && beaten_by[word].iter().all(|&better| places[better] > 0);
        let level = (unplaced..words.len()).filter(is_next).collect_vec();
        if level.is_empty() {
            return Err(PasteError::CircularOrder(words[unplaced].clone()));
        }
        if let Some((&a, &b)) = above.iter().cartesian_product(&level).find(|&(a, &b)| !beaten_by[b].contains(a)) {
            return Err(PasteError::OpenOrder(words[a].clone(), words[b].clone()));
        }
        level.iter().for_each(|&word| places[word] = place);
        above = level;
    }
    Ok(words.into_iter().zip(places).map(|(word, place)| Clue::placed(word, Place::Ordinal(place))).collect())
}
