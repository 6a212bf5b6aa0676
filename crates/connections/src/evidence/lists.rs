//! Tiles that are on the same reference list, or would look at home on it.

use itertools::Itertools;

use super::links::{Claim, Links, shared};
use super::{Findings, Tile, hubs};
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

    let (_, nearness) = hubs::nearness(tiles, &space.list_vectors);
    hubs::measure(&nearness, findings);
    // No list is complete, so a fourth tile that is near three members may well be one too.
    findings.measure_groups(|group| {
        let fit = |link: &super::links::Link| {
            (group - link.holders).iter().map(|tile| nearness[link.key as usize][tile]).sum()
        };
        [links.partial(group).map_or(0.0, fit)]
    });

    findings.explain_with("they are the same kind of thing", move |group| {
        let link = links.best(group)?;
        let (name, is_whole) = (lists.name(link.key), link.holders.covers(group));
        Some(if is_whole {
            (0.3 + link.mean(group), name.to_owned())
        } else {
            (link.mean(group), format!("perhaps {name}"))
        })
    });
}

/// The lists that hold some plain text, in the singular or the plural.
pub fn holding(text: &str) -> Vec<ListId> {
    let forms = [text.to_owned(), format!("{text}s")].into_iter().chain(stems(text));
    forms.flat_map(|form| Lists::get().holding(&form.replace(' ', "")).collect_vec()).unique().collect()
}
