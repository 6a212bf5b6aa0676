//! Tiles of a group tend to look alike: all plural, all verbs, all long, all names.

use hotter_lexicon::{Entry, PartOfSpeech};

use super::{Findings, Tile};
use crate::knowledge::Space;

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let entry = |tile: &Tile| space.lexicon().get(&tile.letters);
    let is_plural = |tile: &Tile| {
        let last = tile.words().next_back().unwrap_or_default();
        last.ends_with('s') && space.lexicon().get(last).is_none_or(Entry::looks_inflected)
    };
    let measures: [&dyn Fn(&Tile) -> f32; 10] = [
        &|tile| space.zipf(&tile.text),
        &|tile| (tile.letters.chars().count() as f32).ln_1p(),
        &|tile| tile.text.contains(' ').into(),
        &|tile| is_plural(tile).into(),
        &|tile| (tile.text.ends_with("ing") || tile.text.ends_with("ed")).into(),
        &|tile| entry(tile).map_or(0.5, |entry| f32::from(entry.can_be_name()) + f32::from(entry.is_name())),
        &|tile| (tile.letters.chars().count() <= 2 || tile.letters.contains(char::is_numeric)).into(),
        &|tile| share_of_senses(tile, space, PartOfSpeech::Noun),
        &|tile| share_of_senses(tile, space, PartOfSpeech::Verb),
        &|tile| share_of_senses(tile, space, PartOfSpeech::Adjective),
    ];
    for measure in measures {
        findings.measure_tiles(|tile| measure(&tiles[tile]));
    }
    findings.measure_pairs(|a, b| (tiles[a].letters.chars().next() == tiles[b].letters.chars().next()).into());
    // An editor who wants a word twice is hiding something, or has a pattern in mind.
    findings.measure_pairs(|a, b| tiles[a].words().any(|word| tiles[b].words().any(|other| other == word)).into());
}

/// The root makes much of having any such sense at all.
fn share_of_senses(tile: &Tile, space: &Space, class: PartOfSpeech) -> f32 {
    let categories =
        tile.senses.iter().filter_map(|sense| space.knowledge().tables.categories.get(sense.sense as usize));
    let classes: Vec<_> = categories.map(|&category| PartOfSpeech::of_category(category)).collect();
    (classes.iter().filter(|&&other| other == class).count() as f32 / classes.len().max(1) as f32).sqrt()
}
