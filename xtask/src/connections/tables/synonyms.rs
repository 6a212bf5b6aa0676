//! Recovers sets of synonyms from the Moby thesaurus.
//!
//! Each of its entries runs together all the paragraphs that a word appears in. Covering the graph of entries with
//! cliques separates them again, which parts a word's senses and takes a fifth of the space.

use std::collections::HashSet;

use hotter_connections::knowledge::{Rows, Term};
use hotter_connections::plain;
use itertools::Itertools;

use super::Terms;
use crate::connections::sources::wiktionary;

const SMALLEST_SET: usize = 4;
/// A set is kept if it accounts for this many new pairs for each of its terms.
const NEW_PAIRS_PER_TERM: f32 = 0.3;
/// A word with no entry of its own joins a set if this share of the set's entries list it.
const GUEST_SHARE: f32 = 0.9;

/// Words with the same translation are synonyms too, and these include slang that is newer than the thesaurus.
pub fn sharing_a_translation(terms: &Terms, wiktionary: &[wiktionary::Entry]) -> Rows {
    let known = wiktionary.iter().filter_map(|entry| Some((terms.find_or_verb(&plain(&entry.headword))?, entry)));
    let pairs = known.flat_map(|(term, entry)| entry.translations.iter().map(move |translation| (translation, term)));
    let sets = pairs.into_group_map().into_values().map(|set| set.into_iter().sorted().dedup().collect_vec());
    sets.filter(|set| set.len() > 1).sorted().dedup().collect()
}

pub fn build(terms: &Terms, thesaurus: &[Vec<String>]) -> Rows {
    let mut listed = vec![Vec::new(); terms.all.len()];
    for entry in thesaurus {
        if let Some(head) = terms.find(&entry[0]) {
            listed[head as usize]
                .extend(entry[1..].iter().filter_map(|word| terms.find(word)).filter(|&term| term != head));
        }
    }
    for list in &mut listed {
        *list = list.iter().copied().sorted().dedup().collect();
    }
    let lists = |head: Term, term: Term| listed[head as usize].binary_search(&term).is_ok();
    let mutual = |head: Term| listed[head as usize].iter().copied().filter(|&term| lists(term, head)).collect_vec();
    let links = (0..listed.len() as Term).map(mutual).collect_vec();

    // An entry that lists "peter out" also speaks for "peter", but that must not join the cliques of the two.
    let mut visitors = vec![Vec::new(); terms.all.len()];
    for entry in thesaurus {
        let is_visitor =
            |word: &&String| terms.find(word).is_none_or(|term| listed[term as usize].is_empty() || word.contains(' '));
        if let Some(head) = terms.find(&entry[0]) {
            visitors[head as usize] =
                entry.iter().filter(is_visitor).filter_map(|word| terms.find_or_verb(word)).unique().collect();
        }
    }

    let mut covered = HashSet::new();
    let mut sets = Vec::new();
    // A word with few links has few senses, so the cliques around it are the cleanest.
    for first in (0..links.len() as Term).sorted_by_key(|&term| links[term as usize].len()) {
        for &second in links[first as usize].iter().sorted_by_key(|&&term| links[term as usize].len()) {
            if !covered.insert((first.min(second), first.max(second))) {
                continue;
            }
            let clique = clique_around(first, second, &links);
            let pairs = clique.iter().copied().tuple_combinations();
            let new_pairs = pairs.filter(|&pair| covered.insert(pair)).count();
            if clique.len() >= SMALLEST_SET && new_pairs as f32 >= NEW_PAIRS_PER_TERM * clique.len() as f32 {
                sets.push(with_guests(clique, &visitors));
            }
        }
    }
    sets.into_iter().collect()
}

/// Starts from every term linked to both, and drops the worst connected until the rest are all linked.
fn clique_around(first: Term, second: Term, links: &[Vec<Term>]) -> Vec<Term> {
    let linked = |a: Term, b: Term| links[a as usize].binary_search(&b).is_ok();
    let shared = links[first as usize].iter().copied().filter(|&term| linked(second, term)).collect_vec();
    let degree = |&term: &Term| (term, shared.iter().filter(|&&other| linked(term, other)).count());
    let mut members = shared.iter().map(degree).collect_vec();
    while let Some(worst) = members.iter().position_min_by_key(|member| member.1)
        && members[worst].1 + 1 < members.len()
    {
        let (dropped, _) = members.swap_remove(worst);
        members.iter_mut().for_each(|member| member.1 -= usize::from(linked(dropped, member.0)));
    }
    members.into_iter().map(|member| member.0).chain([first, second]).sorted().collect()
}

fn with_guests(clique: Vec<Term>, visitors: &[Vec<Term>]) -> Vec<Term> {
    let mentions = clique.iter().flat_map(|&head| &visitors[head as usize]).counts();
    let guests = mentions.into_iter().filter(|&(_, count)| count as f32 >= GUEST_SHARE * clique.len() as f32);
    guests.map(|(&term, _)| term).chain(clique.iter().copied()).sorted().dedup().collect()
}
