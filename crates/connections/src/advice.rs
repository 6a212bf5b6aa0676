//! What a session tells the player.

use itertools::Itertools;
use serde::Serialize;

use crate::posterior::{Solution, Weighted};
use crate::puzzle::check_guess;
use crate::{Colour, Error, GROUP_SIZE, Reason, Session, Status, TileSet, Turn, Verdict};

const SHOWN_SOLUTIONS: usize = 3;
const SHOWN_HERRINGS: usize = 3;
/// A false group is a lure if it looks, by itself, no more than this much worse than the groups its tiles come from.
const LURE_LOG_MARGIN: f32 = 2.0;
/// Only the most tempting are looked into, since finding a reason takes time.
const LURES_TRIED: usize = 24;

/// The solver's whole view of a game. Tiles are spelt as on the board.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardAdvice"))]
pub struct Advice {
    /// How the game stands.
    pub status: Status,
    /// How many more mistakes would end it.
    pub mistakes_left: usize,
    /// The four tiles to try, or none once the board is cleared.
    pub guess: Vec<String>,
    /// The chance that the guess is correct.
    pub probability: f64,
    /// Why the guess might be a group.
    pub reason: Option<Reason>,
    /// The chance of winning by the solver's own play from here on.
    pub win_chance: f64,
    /// The likeliest whole solution, found groups included.
    pub groups: Vec<Vec<String>>,
    /// The likeliest few, with reasons.
    pub solutions: Vec<LikelySolution>,
    /// Tiles that seem to fit where they probably do not belong, most tempting first.
    pub red_herrings: Vec<RedHerring>,
    /// Tiles whose meaning the solver does not know.
    pub unknown_tiles: Vec<String>,
}

/// One way that the whole board may be solved.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct LikelySolution {
    /// The chance that all of it is right.
    pub probability: f64,
    /// Found groups first, and then the surest.
    pub groups: Vec<LikelyGroup>,
}

/// One group of a [`LikelySolution`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct LikelyGroup {
    /// Four tiles.
    pub tiles: Vec<String>,
    /// The chance that they are a group, whatever the other groups are.
    pub probability: f64,
    /// Whether the game has already said so.
    pub found: bool,
    /// Its colour, if the game has said, or else its likeliest. A solution has one group of each.
    pub colour: Colour,
    /// Why they might be.
    pub reason: Reason,
}

/// A tile that seems to belong to a group which is probably false.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct RedHerring {
    /// The tile.
    pub tile: String,
    /// The three that it seems to go with.
    pub seems_to_join: Vec<String>,
    /// Why it seems so.
    pub reason: Reason,
}

/// How a guess of the player's own would fare. It names no other tile, so it spoils nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Odds {
    /// The four tiles.
    pub guess: Vec<String>,
    /// The chance that it is correct.
    pub correct: f64,
    /// The chance that it is one away.
    pub one_away: f64,
    /// The chance that it is neither.
    pub wrong: f64,
    /// The chance of winning by making it, and following the advice after that.
    pub win_chance: f64,
}

impl Session {
    /// The guess to make, the likeliest solutions and the traps.
    pub fn advice(&self) -> Advice {
        let planner = self.planner();
        let guess = self.guess();
        let solutions =
            planner.solutions().iter().take(SHOWN_SOLUTIONS).map(|found| self.describe(found)).collect_vec();
        Advice {
            status: self.status(),
            mistakes_left: self.mistakes_left(),
            guess: self.board().names(guess.unwrap_or_default()),
            probability: guess.map_or(0.0, |guess| self.posterior.of_group(guess)),
            reason: guess.map(|guess| self.reason_for(guess)),
            win_chance: self.win_chance(),
            groups: solutions[0].groups.iter().map(|group| group.tiles.clone()).collect(),
            red_herrings: self.red_herrings(&planner.solutions()[0].groups, guess),
            solutions,
            unknown_tiles: self.unknown_tiles(),
        }
    }

    /// The chance of winning by the solver's own play from here on.
    pub fn win_chance(&self) -> f64 {
        self.plan().map_or(f64::from(self.status() == Status::Won), |plan| plan.win_chance)
    }

    /// How likely a guess is, before it costs a mistake.
    pub fn odds(&self, guess: TileSet) -> Result<Odds, Error> {
        check_guess(self.board(), self.turns(), guess)?;
        let [correct, one_away, wrong] = Verdict::ALL.map(|verdict| self.chance(guess, verdict));
        // The game does not count a guess that has been made before.
        let is_repeat = self.turns().iter().any(|turn| turn.guess == guess);
        let win_chance = if is_repeat { self.win_chance() } else { self.planner().chance_after(guess) };
        Ok(Odds { guess: self.board().names(guess), correct, one_away, wrong, win_chance })
    }

    /// Why four tiles might be a group.
    pub fn reason(&self, group: TileSet) -> Result<Reason, Error> {
        check_guess(self.board(), &[], group).map(|()| self.reason_for(group))
    }

    /// A found group's own title, or else the solver's reason.
    pub(crate) fn reason_for(&self, group: TileSet) -> Reason {
        let reason = self.assessment.reason(group);
        match self.found(group).filter(|category| !category.title.is_empty()) {
            Some(category) => Reason { text: category.title.clone(), ..reason },
            None => reason,
        }
    }

    fn describe(&self, solution: &Weighted) -> LikelySolution {
        let remaining = Turn::remaining(self.turns());
        let group = |(group, colour): (TileSet, Colour)| LikelyGroup {
            tiles: self.board().names(group),
            probability: self.posterior.of_group(group),
            found: !remaining.covers(group),
            colour,
            reason: self.reason_for(group),
        };
        let surest_first =
            |a: &LikelyGroup, b: &LikelyGroup| b.found.cmp(&a.found).then(b.probability.total_cmp(&a.probability));
        let coloured = solution.groups.into_iter().zip(self.posterior.colours(&solution.groups));
        LikelySolution { probability: solution.chance, groups: coloured.map(group).sorted_by(surest_first).collect() }
    }

    /// Tempting groups that are not in `solution`, each with a tile that belongs elsewhere.
    pub(crate) fn red_herrings(&self, solution: &Solution, guess: Option<TileSet>) -> Vec<RedHerring> {
        let weight = |group: TileSet| self.assessment.log_weight(group);
        let is_tempting = |&lure: &TileSet| {
            let at_home: f32 = solution.iter().map(|&group| weight(group) * group.overlap(lure) as f32).sum();
            weight(lure) >= at_home / GROUP_SIZE as f32 - LURE_LOG_MARGIN
        };
        let is_new = |lure: &TileSet| Some(*lure) != guess && self.turns().iter().all(|turn| turn.guess != *lure);
        let lures = Turn::remaining(self.turns()).groups_within().filter(is_tempting).filter(is_new);
        let herring = |lure: TileSet| {
            let home = solution.iter().max_by_key(|group| group.overlap(lure))?;
            let tile = TileSet::only((lure - *home).iter().next()?);
            // A lure that the solver cannot clearly explain would not tempt a person.
            let reason = self.assessment.clear_reason(lure)?;
            Some(RedHerring {
                tile: self.board().names(tile).concat(),
                seems_to_join: self.board().names(lure - tile),
                reason,
            })
        };
        let herrings = lures
            .filter(|lure| !solution.contains(lure))
            .k_largest_by(LURES_TRIED, |&a, &b| weight(a).total_cmp(&weight(b)))
            .filter_map(herring);
        herrings.unique_by(|herring| herring.tile.clone()).take(SHOWN_HERRINGS).collect()
    }
}
