//! Words that could head a group: what its tiles mean, are kinds of, are defined by or are near.

use std::collections::BTreeMap;

use hotter_lexicon::PartOfSpeech;
use hotter_vectors::kernels;
use itertools::Itertools;

use super::candidates::{Candidate, Scope, least, mean};
use super::{Reason, outline};
use crate::GROUP_SIZE;
use crate::evidence::{Evidence, Tile, wordnet};
use crate::knowledge::{Kind, Space, Term};

pub const FEATURES: usize = 26;
pub const SYNONYMS_LINK: &str = "they can mean the same thing";

const NEAREST_HUBS: usize = 24;
/// Of the thesaurus's words for most of the tiles, how many are looked into, commonest first.
const MOST_SYNONYMS: usize = 60;
/// How many tiles a source must vouch for before its wording is used.
const MOST_TILES: usize = GROUP_SIZE - 1;
/// A WordNet heading that is weaker than this is too broad to say anything.
const BROADEST: f32 = 0.25;
/// A shared synonym counts as attested only if every tile has a sense this near it.
const NEAR: f32 = 0.25;

/// What the sources say of one word.
#[derive(Default)]
struct Ties {
    /// How many of the tiles the thesaurus lists with it.
    thesaurus: usize,
    /// How many of the tiles are on one list of synonyms with it, and its place there.
    listed: usize,
    place: usize,
    /// How many of the tiles have it in a definition, and the sum of their strengths.
    defines: usize,
    definition_strength: f32,
    heading: Option<Heading>,
}

/// A WordNet heading that the word names.
#[derive(Clone, Copy)]
struct Heading {
    key: u32,
    holders: usize,
    strength: f32,
    /// How far down the word's own senses it is.
    rank: u8,
}

pub fn meaning(word: &str) -> String {
    format!("meaning \"{word}\"")
}

pub fn candidates(space: &Space, tiles: &[&Tile; GROUP_SIZE], scope: Scope, first_column: usize) -> Vec<Candidate> {
    let mut ties = ties(space, tiles, if scope == Scope::All { MOST_TILES } else { GROUP_SIZE });
    if scope == Scope::All {
        let mut centre = vec![0.0; space.dims()];
        tiles.iter().for_each(|tile| kernels::add_scaled(&mut centre, 1.0, &tile.vector));
        let cosines = space.hub_vectors.iter().map(|hub| kernels::dot(hub, &centre)).zip(&space.hubs);
        for (_, &hub) in
            cosines.filter(|&(cosine, _)| cosine > 0.0).k_largest_by(NEAREST_HUBS, |(a, _), (b, _)| a.total_cmp(b))
        {
            ties.entry(hub).or_default();
        }
    }
    let is_own = |term: Term| tiles.iter().any(|tile| tile.terms.contains(&term));
    let can_name = |&(term, _): &(Term, Ties)| !is_own(term) && space.is_fit_to_show(space.knowledge().text(term));
    let mut found = ties
        .into_iter()
        .filter(can_name)
        .map(|(term, ties)| candidate(space, tiles, term, &ties, first_column))
        .collect_vec();
    // The last two features are how far the word is behind the nearest, by the tiles' own vectors and by their senses.
    for column in 0..2 {
        let nearest = found.iter().map(|word| word.features[column]).fold(0.0, f32::max);
        found.iter_mut().for_each(|word| word.features.push(nearest - word.features[column]));
    }
    found
}

/// The words that some source ties to at least `enough` of the tiles.
fn ties(space: &Space, tiles: &[&Tile; GROUP_SIZE], enough: usize) -> BTreeMap<Term, Ties> {
    let (knowledge, lists) = (space.knowledge(), space.lists());
    let mut ties: BTreeMap<Term, Ties> = BTreeMap::new();
    for (key, holders, strength) in
        pooled(tiles.map(|tile| &tile.headings[..])).filter(|&(_, holders, _)| holders >= enough)
    {
        for (term, rank) in wordnet::names(knowledge, key).filter(|_| strength / holders as f32 >= BROADEST) {
            let best = &mut ties.entry(term).or_default().heading;
            if best.is_none_or(|best| strength > best.strength) {
                *best = Some(Heading { key, holders, strength, rank });
            }
        }
    }
    let held = tiles.iter().flat_map(|tile| &tile.lists).filter(|&&list| lists.kind(list) == Kind::Synonyms);
    for (holders, &list) in held.sorted_unstable().dedup_with_count().filter(|&(holders, _)| holders >= enough) {
        for (place, term) in
            lists.members(list).enumerate().filter_map(|(place, member)| Some((place, knowledge.term(member)?)))
        {
            let word = ties.entry(term).or_default();
            if holders > word.listed {
                (word.listed, word.place) = (holders, place);
            }
        }
    }
    let synonyms = tiles.iter().map(|tile| &tile.synonyms).kmerge().dedup_with_count();
    for (_, &term) in synonyms
        .filter(|&(holders, _)| holders >= enough)
        .sorted_by_key(|&(holders, _)| GROUP_SIZE - holders)
        .take(MOST_SYNONYMS)
    {
        ties.entry(term).or_default();
    }
    for (term, holders, strength) in pooled(tiles.map(|tile| &tile.defining[..])) {
        if holders + 1 >= enough && enough < GROUP_SIZE || ties.contains_key(&term) {
            let word = ties.entry(term).or_default();
            (word.defines, word.definition_strength) = (holders, strength);
        }
    }
    for (term, word) in &mut ties {
        word.thesaurus = tiles.iter().filter(|tile| tile.synonyms.binary_search(term).is_ok()).count();
    }
    ties
}

/// Each key of some sorted lists, with how many hold it and the sum of its strengths.
fn pooled(lists: [&[(u32, f32)]; GROUP_SIZE]) -> impl Iterator<Item = (u32, usize, f32)> {
    let merged = lists.into_iter().kmerge_by(|(a, _), (b, _)| a < b).map(|&(key, strength)| (key, 1, strength));
    merged.coalesce(
        |a @ (key, holders, sum), b @ (other, _, strength)| {
            if key == other { Ok((key, holders + 1, sum + strength)) } else { Err((a, b)) }
        },
    )
}

fn candidate(space: &Space, tiles: &[&Tile; GROUP_SIZE], term: Term, ties: &Ties, first_column: usize) -> Candidate {
    let (knowledge, lists) = (space.knowledge(), space.lists());
    let (word, vector) = (knowledge.text(term), space.of_term(term));
    let by_word = tiles.map(|tile| kernels::dot(&tile.vector, &vector));
    let by_sense = tiles.map(|tile| tile.nearest_sense(&vector));
    // FROG is near BEETLE, BIRD and MONKEY, but as one more of them.
    let peers = |list| tiles.iter().filter(|tile| tile.lists.contains(&list)).count();
    let peers = lists.holding(word).filter(|&list| lists.kind(list) != Kind::Synonyms).map(peers).max().unwrap_or(0);
    let bonded =
        |tile: &&&Tile| tile.terms.iter().any(|&own| knowledge.bond(own, term).0 | knowledge.bond(term, own).0 != 0);
    let entry = space.lexicon().get(word);
    let class = entry.and_then(|entry| entry.part_of_speech());
    let of_heading = |measure: fn(Heading) -> f32| ties.heading.map_or(0.0, measure);
    let features: [f32; FEATURES - 2] = [
        mean(&by_word),
        mean(&by_sense),
        least(&by_word),
        least(&by_sense),
        1.0,
        space.zipf(word),
        (word.len() as f32).ln(),
        word.contains(' ').into(),
        (class == Some(PartOfSpeech::Noun)).into(),
        (class == Some(PartOfSpeech::Verb)).into(),
        entry.is_some_and(|entry| entry.is_lemma()).into(),
        (knowledge.senses(term).count() as f32).ln_1p(),
        ties.thesaurus as f32,
        ties.listed as f32,
        if ties.listed > 0 { 1.0 / (1.0 + ties.place as f32) } else { 0.0 },
        ties.defines as f32,
        ties.definition_strength,
        of_heading(|heading| heading.holders as f32),
        of_heading(|heading| heading.strength),
        of_heading(|heading| 1.0 / (1.0 + f32::from(heading.rank))),
        of_heading(|heading| wordnet::is_whole(heading.key).into()),
        peers as f32,
        tiles.iter().filter(bonded).count() as f32,
        tiles.iter().filter(|tile| tile.text.contains(word) || word.contains(&tile.text)).count() as f32,
    ];

    let synonyms =
        ties.listed.max(if least(&by_sense) >= NEAR { ties.thesaurus } else { ties.thesaurus.saturating_sub(1) });
    let heading = ties.heading.filter(|heading| heading.holders >= MOST_TILES && ties.listed < heading.holders);
    // WordNet's fields and wholes are too loose to say more than a theme does.
    let heading = heading.filter(|heading| !wordnet::is_whole(heading.key));
    let heading = heading.filter(|heading| {
        heading.holders > synonyms
            || wordnet::class(knowledge, heading.key) == PartOfSpeech::Noun && heading.holders == synonyms
    });
    let (evidence, link, text, holders) = match heading {
        Some(Heading { key, holders, .. }) => {
            let link = "they are the same kind of thing";
            (Evidence::WordNet, link.to_owned(), wordnet::worded(knowledge, key, word), holders)
        }
        None if synonyms >= MOST_TILES => (Evidence::Thesaurus, SYNONYMS_LINK.to_owned(), meaning(word), synonyms),
        None => {
            let evidence = if ties.defines >= MOST_TILES { Evidence::Senses } else { Evidence::Hubs };
            (evidence, outline("they have to do with something that", word), format!("to do with \"{word}\""), 0)
        }
    };
    Candidate {
        is_synonym: evidence == Evidence::Thesaurus,
        reason: Reason { evidence, link, text },
        gist: word.to_owned(),
        is_attested: holders == GROUP_SIZE,
        first_column,
        features: features.into(),
    }
}
