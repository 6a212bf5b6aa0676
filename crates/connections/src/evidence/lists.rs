//! Tiles that are on the same reference list, or would look at home on it.

use itertools::Itertools;

use super::links::{Claim, Link, Links, shared};
use super::{Findings, Tile, hubs};
use crate::TileSet;
use crate::knowledge::{ListId, Lists, Space};
use crate::lookup::stems;

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let lists = Lists::get();
    let held = tiles.iter().map(|tile| holding(&tile.text)).collect_vec();
    let claims = held
        .iter()
        .enumerate()
        .flat_map(|(tile, held)| held.iter().map(move |&key| Claim { tile, key, strength: lists.rarity(key) }));
    let links = Links::new(shared(claims));
    links.measure_groups(findings);
    links.measure_pairs(findings);
    findings.measure_tiles(|tile| (held[tile].len() as f32).ln_1p());

    let nearness = hubs::nearness(tiles, &space.list_vectors);
    hubs::measure(&nearness, findings);
    // No list is complete, so a fourth tile that is near three members may well be one too.
    let fit_of_rest = move |link: &Link, group: TileSet| -> f32 {
        (group - link.holders).iter().map(|tile| nearness[link.key as usize][tile]).sum()
    };
    findings.measure_groups(|group| [links.partial(group).map_or(0.0, |link| fit_of_rest(link, group))]);

    findings.explain_with("they are the same kind of thing", move |group| {
        let link = links.best(group)?;
        let confidence =
            if link.holders.covers(group) { 0.45 + link.mean(group) } else { 0.15 + fit_of_rest(link, group) };
        Some((confidence, lists.name(link.key).to_owned()))
    });
}

/// The lists that hold some plain text, in the singular or the plural.
pub fn holding(text: &str) -> Vec<ListId> {
    let forms = [text.to_owned()].into_iter().chain((text.len() > 2).then(|| format!("{text}s"))).chain(stems(text));
    forms.flat_map(|form| Lists::get().holding(&form.replace(' ', "")).collect_vec()).unique().collect()
}
