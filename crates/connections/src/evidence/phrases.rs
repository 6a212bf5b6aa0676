//! Tiles that each make a phrase or a compound with the same word: ___ BALL.

use itertools::Itertools;

use super::links::{Claim, Link, Links, shared};
use super::{Evidence, Family, Findings, Theory, Tile};
use crate::knowledge::{Bond, Knowledge, Space, Term};
use crate::{GROUP_SIZE, Reason, TileSet};

/// A link with a lower mean is too weak to be worth scoring.
const WEAKEST: f32 = 0.25;

/// Where the tiles stand in the phrase.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    First,
    Second,
}

impl Place {
    /// The words that go with a term in this place.
    fn partners(self, knowledge: &Knowledge, term: Term) -> &[Term] {
        if self == Self::First { knowledge.tables.followers.row(term) } else { knowledge.leaders.row(term) }
    }

    fn bond(self, knowledge: &Knowledge, term: Term, partner: Term) -> Bond {
        let (first, second) = if self == Self::First { (term, partner) } else { (partner, term) };
        knowledge.bond(first, second)
    }

    fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

pub fn gather(tiles: &[Tile], space: &Space, findings: &mut Findings) {
    let knowledge = space.knowledge();
    for place in [Place::First, Place::Second] {
        let mut claims = Vec::new();
        for (at, tile) in tiles.iter().enumerate() {
            for &term in &tile.terms {
                let claim = |&key: &Term| Claim { tile: at, key, strength: strength(place.bond(knowledge, term, key)) };
                claims.extend(place.partners(knowledge, term).iter().map(claim));
            }
        }
        let claimed =
            (0..tiles.len()).map(|tile| claims.iter().filter(|claim| claim.tile == tile).count()).collect_vec();
        let links = Links::new(shared(claims));
        // Things of a kind keep the same company too, so these also count as evidence of meaning.
        links.measure_overlap(&claimed, findings);
        links.measure_pairs(findings);
        findings.measure_groups(|group| [links.whole(group).map_or(0.0, |link| link.mean(group))]);
        findings.measure_tiles(|tile| (claimed[tile] as f32).ln_1p());

        for &group in TileSet::groups() {
            for link in [links.whole(group), links.partial(group)].into_iter().flatten() {
                if link.mean(group) >= WEAKEST {
                    propose(tiles, space, place, group, link, &claimed, findings);
                }
            }
        }
    }
    findings.measure_pairs(|a, b| {
        let pairs = tiles[a].terms.iter().cartesian_product(&tiles[b].terms);
        let bonds = pairs.flat_map(|(&a, &b)| [Place::First, Place::Second].map(|place| place.bond(knowledge, a, b)));
        bonds.filter(|bond| bond.0 != 0).map(strength).fold(0.0, f32::max)
    });
}

fn strength(bond: Bond) -> f32 {
    const PER_AFFINITY: f32 = 0.05;
    const PER_USAGE: f32 = 0.1;
    /// The first that a bond has counts.
    const FLAGS: [(u8, f32); 3] = [(Bond::FAMILIAR, 0.65), (Bond::CLOSED, 0.45), (Bond::LISTED, 0.35)];
    const UNFLAGGED: f32 = 0.01;
    let flagged = FLAGS.into_iter().find(|&(flag, _)| bond.is(flag)).map_or(UNFLAGGED, |(_, strength)| strength);
    flagged + PER_AFFINITY * f32::from(bond.affinity()) + PER_USAGE * f32::from(bond.usage())
}

fn propose(
    tiles: &[Tile],
    space: &Space,
    place: Place,
    group: TileSet,
    link: &Link,
    claimed: &[usize],
    findings: &mut Findings,
) {
    let knowledge = space.knowledge();
    let partner = knowledge.text(link.key);
    if !space.is_fit_to_show(partner) {
        return;
    }
    let bond = |tile: usize| {
        tiles[tile].terms.iter().map(|&term| place.bond(knowledge, term, link.key)).fold(Bond(0), Bond::merged)
    };
    let bonds = group.four().map(bond);
    let mean = |measure: &dyn Fn(Bond) -> u8| f32::from(bonds.map(measure).iter().sum::<u8>()) / GROUP_SIZE as f32;
    let mut features = group.iter().map(|tile| link.strengths[tile]).sorted_by(f32::total_cmp).collect_vec();
    features.extend([
        f32::from(link.holders.covers(group)),
        f32::from(place == Place::First),
        link.rivals(group),
        (link.holders - group).iter().map(|tile| link.strengths[tile]).fold(0.0, f32::max),
        mean(&|bond| bond.is(Bond::CLOSED).into()),
        mean(&|bond| bond.is(Bond::LISTED).into()),
        mean(&|bond| bond.is(Bond::FAMILIAR).into()),
        mean(&|bond| (bond.affinity() > 0).into()),
        mean(&Bond::affinity),
        mean(&Bond::usage),
        // A partner that goes with everything proves little, and so does a tile that does.
        (place.other().partners(knowledge, link.key).len() as f32).ln(),
        (link.key as f32).ln_1p(),
        (group & link.holders).iter().map(|tile| (claimed[tile] as f32).ln()).sum::<f32>()
            / link.holders.overlap(group) as f32,
    ]);
    let gap = if mean(&|bond| bond.is(Bond::CLOSED).into()) > 0.5 { "" } else { " " };
    let partner = partner.to_uppercase();
    let (hint, text) = match place {
        Place::First => ("they go before the same word", format!("___{gap}{partner}")),
        Place::Second => ("they go after the same word", format!("{partner}{gap}___")),
    };
    let reason = Reason { evidence: Evidence::Phrases, link: hint.to_owned(), text };
    findings.theories.push(Theory {
        family: Family::Phrase,
        group,
        is_whole: link.holders.covers(group),
        features,
        reason,
    });
}
