//! Finds groups whose tiles, with a disguise undone, are words that belong together.

use std::collections::BTreeMap;

use hotter_vectors::Matrix;
use hotter_vectors::kernels::dot;
use itertools::Itertools;

use super::Disguise;
use crate::evidence::links::{Claim, Link, Links, shared};
use crate::evidence::{Tile, thesaurus, wordnet};
use crate::knowledge::{ListId, Space, Term};
use crate::lookup::stems;
use crate::{GROUP_SIZE, TileSet};

/// A puzzle hides only words that players know.
const RAREST_ZIPF: f32 = 2.7;
/// A shorter one counts only as a member of a list.
const SHORTEST_WORD: usize = 3;
/// The most words to try for a tile, commonest first.
const MOST_WORDS: usize = 24;
/// Every pair of words that the vectors group is this close, and on average they are closer still.
const LEAST_COSINE: f32 = 0.15;
const LEAST_MEAN_COSINE: f32 = 0.25;
/// A WordNet heading that is weaker than this is too broad to name.
const TELLING_HEADING: f32 = 0.5;
/// A word of this many letters is as unlikely to turn up by accident as a longer one.
const TELLING_LETTERS: usize = 6;
/// Bounds the search on a board made of near-identical tiles.
const MOST_CLIQUES: usize = 20_000;

/// A group with its disguise undone.
pub struct Reading {
    pub group: TileSet,
    pub is_whole: bool,
    pub features: Vec<f32>,
    pub text: String,
}

/// A word that a tile might stand for.
struct Word {
    tile: usize,
    text: String,
    term: Option<Term>,
    lists: Vec<ListId>,
    /// How many letters had to fall right for the tile to yield it, up to [`TELLING_LETTERS`].
    evidence_length: usize,
}

struct Unmasked<'a> {
    tiles: &'a [Tile],
    space: &'a Space,
    /// In order of their tiles.
    words: Vec<Word>,
    vectors: Matrix,
    cosines: Matrix,
}

pub fn readings(disguise: &Disguise, tiles: &[Tile], space: &Space) -> Vec<Reading> {
    let words = tiles.iter().enumerate().flat_map(|(at, tile)| words_behind(disguise, space, at, tile)).collect_vec();
    if words.iter().map(|word| word.tile).dedup().count() < GROUP_SIZE - 1 {
        return Vec::new();
    }
    let vector = |word: &Word| word.term.map_or_else(|| vec![0.0; space.dims()], |term| space.of_term(term));
    let vectors = Matrix::from_rows(space.dims(), words.iter().map(vector));
    let unmasked = Unmasked { tiles, space, words, cosines: vectors.dots(&vectors), vectors };

    let claims = unmasked.words.iter().flat_map(|word| {
        // Short words turn up by accident.
        let weight = (1.0 + 2.0 * word.evidence_length as f32 / TELLING_LETTERS as f32) / 3.0;
        word.lists.iter().map(move |&key| Claim { tile: word.tile, key, strength: space.lists().rarity(key) * weight })
    });
    let listed = Links::new(shared(claims));
    let mut readings = Vec::new();
    for &group in TileSet::groups() {
        if let Some(link) = listed.best(group) {
            let members = unmasked.members(group, link);
            // BOUGH, COUGH and DOUGH are not three disguises for "rough".
            if members.iter().map(|&word| &unmasked.words[word].text).all_unique() {
                readings.push(unmasked.reading(disguise, group, &members, Some(link)));
            }
        }
    }
    if !disguise.needs_list {
        let close = unmasked.close_words().into_iter();
        readings.extend(close.map(|(group, (_, words))| unmasked.reading(disguise, group, &words, None)));
    }
    readings
}

fn words_behind(disguise: &Disguise, space: &Space, at: usize, tile: &Tile) -> Vec<Word> {
    let own_forms = stems(space.lexicon(), &tile.text);
    let word = |text: String| {
        let term = space.knowledge().term(&text).filter(|_| text.len() == 1 || space.zipf(&text) >= RAREST_ZIPF);
        let lemma = term.and_then(|_| space.lexicon().get(&text)).map_or(text.as_str(), |entry| entry.lemma().word());
        let lists =
            [text.as_str(), lemma].into_iter().dedup().flat_map(|form| space.lists().holding(form)).collect_vec();
        // Adding or dropping an ending is no disguise.
        let is_new = text != tile.letters && lemma != tile.letters && !own_forms.iter().any(|form| form == lemma);
        let is_known = !lists.is_empty() || term.is_some() && text.len() >= SHORTEST_WORD && !disguise.needs_list;
        // QUEUE gives Q with all five of its letters, where QUEEN starts with it by just one.
        let evidence_length = if disguise.takes_part { text.len() } else { tile.letters.len() }.min(TELLING_LETTERS);
        (is_new && is_known && space.is_fit_to_show(&text)).then_some(Word {
            tile: at,
            text,
            term,
            lists,
            evidence_length,
        })
    };
    let words = (disguise.undo)(tile, space).into_iter().filter_map(word).unique_by(|word| word.text.clone());
    words.sorted_by_key(|word| word.term.unwrap_or(Term::MAX)).take(MOST_WORDS).collect()
}

impl Unmasked<'_> {
    /// For each tile of the group that has one, its longest word on the link's list.
    fn members(&self, group: TileSet, link: &Link) -> Vec<usize> {
        let listed =
            |tile| self.words.iter().positions(move |word| word.tile == tile && word.lists.contains(&link.key));
        group.iter().filter_map(|tile| listed(tile).max_by_key(|&word| self.words[word].text.len())).collect()
    }

    /// For each group that has them, the four words that are closest, with their mean cosine.
    fn close_words(&self) -> BTreeMap<TileSet, (f32, Vec<usize>)> {
        let is_close = |a: usize, b: usize| {
            let (first, second) = (&self.words[a], &self.words[b]);
            let are_words = first.text.len().min(second.text.len()) >= SHORTEST_WORD && first.text != second.text;
            first.tile < second.tile && are_words && self.cosines.row(a)[b] >= LEAST_COSINE
        };
        let all = (0..self.words.len()).collect_vec();
        let close_to = |a: usize, among: &[usize]| among.iter().copied().filter(|&b| is_close(a, b)).collect_vec();
        let mut best: BTreeMap<TileSet, (f32, Vec<usize>)> = BTreeMap::new();
        for &a in &all {
            let (seconds, mut budget) = (close_to(a, &all), 0..MOST_CLIQUES / GROUP_SIZE);
            for &b in &seconds {
                let thirds = close_to(b, &seconds);
                let rest = thirds.iter().copied().tuple_combinations().filter(|&(c, d)| is_close(c, d));
                for ((c, d), _) in rest.zip(&mut budget) {
                    let mean = self.pair_cosines(&[a, b, c, d]).sum::<f32>() / 6.0;
                    let group = [a, b, c, d].map(|word| self.words[word].tile).into_iter().collect();
                    if mean >= best.get(&group).map_or(LEAST_MEAN_COSINE, |known| known.0) {
                        best.insert(group, (mean, vec![a, b, c, d]));
                    }
                }
            }
        }
        best
    }

    fn pair_cosines(&self, words: &[usize]) -> impl Iterator<Item = f32> {
        words.iter().tuple_combinations().map(|(&a, &b)| self.cosines.row(a)[b])
    }

    fn reading(&self, disguise: &Disguise, group: TileSet, chosen: &[usize], list: Option<&Link>) -> Reading {
        let (space, knowledge) = (self.space, self.space.knowledge());
        let words = chosen.iter().map(|&word| &self.words[word]).collect_vec();
        let mean_and_least = |values: Vec<f32>| {
            [values.iter().sum::<f32>() / values.len() as f32, values.iter().copied().fold(f32::MAX, f32::min)]
        };
        let of_words =
            |measure: &dyn Fn(&Word) -> f32| mean_and_least(words.iter().map(|word| measure(word)).collect());
        let tile = |word: &Word| &self.tiles[word.tile];
        let heading = common_key(&words, |term| wordnet::headings(knowledge, knowledge.senses(term)));
        let synonyms = common_key(&words, |term| thesaurus::sets_of(knowledge, term).collect());
        // A word that means what its tile means was not hidden at all.
        let plainness = |&word: &usize| dot(self.vectors.row(word), &tile(&self.words[word]).vector);
        let features = [
            mean_and_least(self.pair_cosines(chosen).collect()),
            mean_and_least(chosen.iter().map(plainness).collect()),
            of_words(&|word| word.evidence_length as f32),
            of_words(&|word| space.zipf(&word.text)),
            of_words(&|word| tile(word).letters.len().abs_diff(word.text.len()).min(5) as f32),
            of_words(&|word| (self.words.iter().filter(|other| other.tile == word.tile).count() as f32).ln()),
            of_words(&|word| is_clean_cut(space, tile(word), &word.text).into()),
            list.map_or([0.0; 2], |link| [link.mean(group), link.rivals(group)]),
            [list.is_some_and(|link| link.holders.covers(group)).into(), (chosen.len() < GROUP_SIZE).into()],
            [heading.map_or(0.0, |found| found.1), synonyms.map_or(0.0, |found| found.1)],
            [disguise.needs_list.into(), list.is_some().into()],
        ];
        let theme = list.map(|link| space.lists().theme(link.key));
        let theme =
            theme.or_else(|| wordnet::describe(space, heading.filter(|&(_, strength)| strength > TELLING_HEADING)?.0));
        let shown = words.iter().map(|word| &word.text).join(", ");
        let [before, after] = disguise.wording;
        let text = format!("{before}{}{after} ({shown})", theme.as_deref().unwrap_or("related words"));
        Reading { group, is_whole: chosen.len() == GROUP_SIZE, features: features.concat(), text }
    }
}

/// The key that all the words have most strongly, with its mean strength.
fn common_key(words: &[&Word], keys: impl Fn(Term) -> Vec<(u32, f32)>) -> Option<(u32, f32)> {
    if words.len() < GROUP_SIZE {
        return None;
    }
    let claims = words.iter().enumerate().flat_map(|(tile, word)| {
        word.term.map(&keys).unwrap_or_default().into_iter().map(move |(key, strength)| Claim { tile, key, strength })
    });
    let whole = shared(claims).into_iter().filter(|link| link.holders.len() == GROUP_SIZE);
    whole.map(|link| (link.key, link.mean(link.holders))).max_by(|a, b| a.1.total_cmp(&b.1))
}

/// Whether what is left of the tile without the word is a word too.
fn is_clean_cut(space: &Space, tile: &Tile, word: &str) -> bool {
    let rest = tile.letters.strip_prefix(word).or_else(|| tile.letters.strip_suffix(word));
    rest.is_some_and(|rest| rest.len() > 2 && space.zipf(rest) > RAREST_ZIPF || tile.words().any(|own| own == word))
}
