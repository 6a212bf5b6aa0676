//! Finds what tiles have in common, for any evidence that can list what each tile has.

use itertools::Itertools;

use super::{Findings, Tile};
use crate::{GROUP_SIZE, GROUPS, TILES, TileSet};

/// A tile has something, such as a place in a list, with a strength from about 0 to 1.
pub struct Claim {
    pub tile: usize,
    pub key: u32,
    pub strength: f32,
}

/// Something that several tiles have.
#[derive(Clone)]
pub struct Link {
    pub key: u32,
    pub holders: TileSet,
    /// Zero for the other tiles.
    pub strengths: [f32; TILES],
}

impl Link {
    /// The mean strength over a group, counting zero for a tile that lacks it.
    pub fn mean(&self, group: TileSet) -> f32 {
        group.iter().map(|tile| self.strengths[tile]).sum::<f32>() / GROUP_SIZE as f32
    }

    /// The least strength among the group's holders.
    pub fn least(&self, group: TileSet) -> f32 {
        (group & self.holders).iter().map(|tile| self.strengths[tile]).fold(f32::INFINITY, f32::min)
    }

    /// How many holders lie outside the group, on a log scale.
    pub fn rivals(&self, group: TileSet) -> f32 {
        ((self.holders - group).len() as f32).ln_1p()
    }
}

/// The links on a board, and the strongest for each group.
pub struct Links {
    all: Vec<Link>,
    /// By group: the strongest link that all four hold.
    whole: Vec<Best>,
    /// By group: the strongest that just three hold, since our data often lacks the fourth.
    partial: Vec<Best>,
}

#[derive(Clone, Copy, Default)]
struct Best {
    link: Option<u32>,
    strength: f32,
    /// The summed strength of all that fit.
    total: f32,
}

/// The keys that at least two tiles claim. A tile's strongest claim on a key counts.
pub fn shared(claims: impl IntoIterator<Item = Claim>) -> Vec<Link> {
    let claims = claims.into_iter().sorted_unstable_by_key(|claim| claim.key).collect_vec();
    let link = |claims: &[Claim]| {
        let mut strengths = [0.0f32; TILES];
        claims.iter().for_each(|claim| strengths[claim.tile] = strengths[claim.tile].max(claim.strength));
        Link { key: claims[0].key, holders: claims.iter().map(|claim| claim.tile).collect(), strengths }
    };
    claims.chunk_by(|a, b| a.key == b.key).map(link).filter(|link| link.holders.len() > 1).collect()
}

/// The keys that tiles share, given each tile's keys with their strengths.
pub fn shared_among<'a, K>(tiles: &'a [Tile], keys: impl Fn(&'a Tile) -> K) -> Vec<Link>
where
    K: IntoIterator<Item = (u32, f32)>,
{
    let claims = |(tile, own)| keys(own).into_iter().map(move |(key, strength)| Claim { tile, key, strength });
    shared(tiles.iter().enumerate().flat_map(claims))
}

impl Links {
    pub fn among<'a, K>(tiles: &'a [Tile], keys: impl Fn(&'a Tile) -> K) -> Self
    where
        K: IntoIterator<Item = (u32, f32)>,
    {
        Self::new(shared_among(tiles, keys))
    }

    pub fn new(all: Vec<Link>) -> Self {
        let (mut whole, mut partial) = (vec![Best::default(); GROUPS], vec![Best::default(); GROUPS]);
        for (link, at) in all.iter().zip(0..) {
            let consider = |bests: &mut [Best], group: TileSet| {
                let (best, strength) = (&mut bests[group.group_index()], link.mean(group));
                best.total += strength;
                if strength > best.strength {
                    (best.link, best.strength) = (Some(at), strength);
                }
            };
            link.holders.groups_within().for_each(|group| consider(&mut whole, group));
            // With more holders than this, the fourth tile is surely among them.
            if link.holders.len() <= GROUP_SIZE + 1 {
                let trios = link.holders.iter().tuple_combinations().map(|(a, b, c)| TileSet::from_iter([a, b, c]));
                for (trio, fourth) in trios.cartesian_product((TileSet::ALL - link.holders).iter()) {
                    consider(&mut partial, trio | TileSet::only(fourth));
                }
            }
        }
        Self { all, whole, partial }
    }

    /// The strongest link that the whole group holds.
    pub fn whole(&self, group: TileSet) -> Option<&Link> {
        self.whole[group.group_index()].link.map(|at| &self.all[at as usize])
    }

    /// The strongest link that all but one of the group hold.
    pub fn partial(&self, group: TileSet) -> Option<&Link> {
        self.partial[group.group_index()].link.map(|at| &self.all[at as usize])
    }

    /// The link that the whole group holds, or failing that, most of it.
    pub fn best(&self, group: TileSet) -> Option<&Link> {
        self.whole(group).or_else(|| self.partial(group))
    }

    /// Adds the strength of each group's best links.
    pub fn measure_groups(&self, findings: &mut Findings) {
        findings.measure_groups(|group| {
            let (whole, partial) = (self.whole[group.group_index()], self.partial[group.group_index()]);
            let unrivalled =
                |link: Option<&Link>| link.map_or(0.0, |link| link.mean(group) / (1.0 + link.rivals(group)));
            [
                whole.strength,
                whole.total.ln_1p(),
                self.whole(group).map_or(0.0, |link| link.least(group)),
                unrivalled(self.whole(group)),
                partial.strength,
                unrivalled(self.partial(group)),
            ]
        });
    }

    /// Adds the strength of each pair's best link.
    pub fn measure_pairs(&self, findings: &mut Findings) {
        let strength = |link: &Link, a: usize, b: usize| link.strengths[a].min(link.strengths[b]);
        findings.measure_pairs(|a, b| self.all.iter().map(|link| strength(link, a, b)).fold(0.0, f32::max));
    }

    /// Adds how much of what each tile claims it shares with each other tile, given how many keys each claims.
    pub fn measure_overlap(&self, claimed: &[usize], findings: &mut Findings) {
        /// Keeps a tile with hardly any keys from seeming to share them all.
        const PRIOR_KEYS: usize = 5;
        findings.measure_pairs(|a, b| {
            let shared = self.all.iter().filter(|link| link.holders.covers(TileSet::from_iter([a, b]))).count();
            (shared as f32 / (((claimed[a] + PRIOR_KEYS) * (claimed[b] + PRIOR_KEYS)) as f32).sqrt()).sqrt()
        });
    }
}
