//! Nudges toward one group, a rung at a time.

use itertools::Itertools;
use serde::Serialize;

use crate::{GROUP_SIZE, Reason, Session, TileSet, Turn};

/// Below this chance, a hint says that the solver is unsure.
const SURE_ENOUGH: f64 = 0.7;

/// A step of the ladder. None gives away a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rung {
    /// A tile to beware of.
    Beware,
    /// Two tiles that belong together.
    Pair,
    /// The kind of link in their group.
    Link,
    /// The group.
    Group,
}

impl Rung {
    /// The ladder, gentlest first.
    pub const ALL: [Self; 4] = [Self::Beware, Self::Pair, Self::Link, Self::Group];
}

/// One rung's hint.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hint {
    /// Which rung it is.
    pub rung: Rung,
    /// The hint in words, which owns up to any doubt.
    pub text: String,
    /// The tiles that it names.
    pub tiles: Vec<String>,
    /// The chance that it is right.
    pub probability: f64,
    /// Whether the solver doubts it.
    pub unsure: bool,
}

impl Session {
    /// A hint toward the group that the solver is surest of, unless the board is cleared.
    pub fn hint(&self, rung: Rung) -> Option<Hint> {
        // Not the solver's own guess, which may be a long shot that is played for what it would teach.
        let open = Turn::remaining(self.turns()).groups_within();
        let group = open.max_by(|&a, &b| self.posterior.of_group(a).total_cmp(&self.posterior.of_group(b)))?;
        let names = |tiles| self.board().names(tiles);
        let pair = self.surest_pair(group);
        let reason = self.assessment.reason(group);
        let (tiles, probability, text) = match rung {
            Rung::Beware => match self.tile_to_beware_of(group) {
                Some((tile, chance)) => {
                    (tile, chance, format!("Beware of {}: it may not belong where it seems to.", names(tile).concat()))
                }
                None => (TileSet::EMPTY, 1.0, "Only one group is left, so nothing can mislead you.".to_owned()),
            },
            Rung::Pair => (pair, self.together(pair), format!("{} belong together.", names(pair).join(" and "))),
            Rung::Link => (
                pair,
                self.posterior.of_group(group),
                format!("In the group with {}, {}.", names(pair).join(" and "), reason.link),
            ),
            Rung::Group => {
                let why = if reason == Reason::unknown() { String::new() } else { format!(": {}", reason.text) };
                (group, self.posterior.of_group(group), format!("Try {}{why}.", names(group).join(", ")))
            }
        };
        let unsure = probability < SURE_ENOUGH;
        let doubt = format!(" The solver is unsure: it gives this {:.0}%.", 100.0 * probability);
        Some(Hint { rung, text: if unsure { text + &doubt } else { text }, tiles: names(tiles), probability, unsure })
    }

    /// The chance that these tiles share a group.
    fn together(&self, tiles: TileSet) -> f64 {
        let groups = TileSet::groups().iter().zip(self.posterior.marginals());
        groups.filter(|(group, _)| group.covers(tiles)).map(|(_, chance)| chance).sum::<f64>().min(1.0)
    }

    fn surest_pair(&self, group: TileSet) -> TileSet {
        let pairs = group.iter().tuple_combinations().map(|(a, b)| TileSet::from_iter([a, b]));
        pairs.max_by(|&a, &b| self.together(a).total_cmp(&self.together(b))).unwrap_or_default()
    }

    /// The outsider that would best pass for one of `group`, with the chance that the group it suggests is false.
    fn tile_to_beware_of(&self, group: TileSet) -> Option<(TileSet, f64)> {
        let near_misses =
            Turn::remaining(self.turns()).groups_within().filter(|other| other.overlap(group) == GROUP_SIZE - 1);
        let lure =
            near_misses.max_by(|&a, &b| self.assessment.log_weight(a).total_cmp(&self.assessment.log_weight(b)))?;
        Some((lure - group, 1.0 - self.posterior.of_group(lure)))
    }
}
