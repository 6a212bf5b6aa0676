//! Nudges toward one group, a rung at a time.

use serde::{Deserialize, Serialize};

use crate::board::start_of;
use crate::puzzle::check_guess;
use crate::review::in_words;
use crate::{Board, Category, Colour, Error, GROUP_SIZE, Reason, Session, TileSet, Turn, parse_guess};

/// Below this chance, a hint says that the solver is unsure.
const SURE_ENOUGH: f64 = 0.7;

/// A step of the ladder. None gives away a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardRung"))]
#[serde(rename_all = "lowercase")]
pub enum Rung {
    /// The tile of the group that most seems to belong elsewhere, or else one to start from.
    Beware,
    /// Two tiles of the group.
    Pair,
    /// The kind of link in it.
    Link,
    /// Its category, with no tile.
    Category,
    /// The group.
    Group,
}

impl Rung {
    /// The ladder, gentlest first.
    pub const ALL: [Self; 5] = [Self::Beware, Self::Pair, Self::Link, Self::Category, Self::Group];
    /// The rungs that can be asked for by a number from 1.
    pub const NUMBERED: [Self; 4] = [Self::Beware, Self::Pair, Self::Link, Self::Group];
}

/// What a player wants hints about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Topic {
    /// The group that is easiest to find.
    #[default]
    Any,
    /// The group of one tile, by its place in [`Board::tiles`].
    Tile(usize),
    /// The group of one colour.
    Colour(Colour),
    /// Why four tiles might go together, whether they do or not.
    Guess(TileSet),
}

impl Topic {
    /// Reads a tile, a colour, four tiles or nothing. If BLUE is a tile, the colour is "blue group".
    pub fn parse(board: &Board, text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let colour = || Colour::named(text.to_lowercase().trim_end_matches(" group")).map(Self::Colour);
        match board.find(text).map(Self::Tile).or_else(colour) {
            Some(topic) => Ok(topic),
            None if text.is_empty() => Ok(Self::Any),
            None if text.split([' ', ',']).count() >= GROUP_SIZE => parse_guess(board, text).map(Self::Guess),
            None => Err(Error::UnknownTopic(start_of(text))),
        }
    }

    /// The rungs of its ladder. A player who names a tile needs no warning of it, nor one who names four any more.
    pub fn rungs(self) -> &'static [Rung] {
        match self {
            Self::Any | Self::Colour(_) => &Rung::ALL,
            Self::Tile(_) => &Rung::ALL[1..],
            Self::Guess(_) => &[Rung::Category],
        }
    }
}

/// One rung's hint.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(rename = "BoardHint"))]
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

/// The group that a whole ladder is about.
struct Ladder<'a> {
    session: &'a Session,
    group: TileSet,
    /// The tile that the ladder starts from.
    anchor: TileSet,
    /// Whether that tile seems to belong elsewhere.
    is_herring: bool,
    /// In a practice game, where every hint is true.
    known: Option<&'a Category>,
    /// The colour that was asked about.
    colour: Option<Colour>,
}

impl Session {
    /// One hint toward the group that is easiest to find, unless the board is cleared.
    pub fn hint(&self, rung: Rung) -> Option<Hint> {
        self.hint_about(Topic::Any, rung).ok()
    }

    /// The first `count` hints toward that group.
    pub fn hints(&self, count: usize) -> Vec<Hint> {
        self.hints_about(Topic::Any, count).unwrap_or_default()
    }

    /// The first `count` hints of a topic's ladder. They are all about the same group.
    pub fn hints_about(&self, topic: Topic, count: usize) -> Result<Vec<Hint>, Error> {
        match topic {
            _ if count == 0 => Ok(Vec::new()),
            Topic::Guess(guess) => Ok(vec![self.why(guess)?]),
            _ => {
                let ladder = self.ladder(topic)?;
                Ok(topic.rungs().iter().take(count).map(|&rung| ladder.hint(rung)).collect())
            }
        }
    }

    /// One hint about a topic.
    pub fn hint_about(&self, topic: Topic, rung: Rung) -> Result<Hint, Error> {
        match topic {
            Topic::Guess(guess) => self.why(guess),
            _ => Ok(self.ladder(topic)?.hint(rung)),
        }
    }

    /// It does not say whether the tiles are a group, even in a practice game.
    fn why(&self, guess: TileSet) -> Result<Hint, Error> {
        check_guess(self.board(), self.turns(), guess)?;
        let (tiles, reason) = (self.board().names(guess), self.assessment.reason(guess));
        let text = match reason.is_known() {
            true => format!("{} might go together: {}.", in_words(&tiles), reason.text),
            false => format!("The solver sees no link between {}.", in_words(&tiles)),
        };
        let probability = self.posterior.of_group(guess);
        Ok(Hint { rung: Rung::Category, text, tiles, probability, unsure: probability < SURE_ENOUGH })
    }

    fn ladder(&self, topic: Topic) -> Result<Ladder<'_>, Error> {
        let remaining = Turn::remaining(self.turns());
        let (tile, colour) = match topic {
            _ if remaining.is_empty() => return Err(Error::Solved),
            Topic::Tile(tile) if !remaining.contains(tile) => {
                return Err(Error::AlreadyFound(self.board().tiles()[tile].clone()));
            }
            Topic::Tile(tile) => (TileSet::only(tile), None),
            Topic::Colour(colour) => (TileSet::EMPTY, Some(colour)),
            Topic::Any | Topic::Guess(_) => (TileSet::EMPTY, None),
        };
        let answer = self.answer.as_ref().map(|puzzle| &puzzle.categories);
        let is_true =
            |group: &TileSet| answer.is_none_or(|categories| categories.iter().any(|own| own.tiles == *group));
        let open = remaining.groups_within().filter(|group| group.covers(tile)).filter(is_true);
        // Not the solver's own guess, which may be a long shot that is played for what it would teach.
        let surest = open.max_by(|&a, &b| self.posterior.of_group(a).total_cmp(&self.posterior.of_group(b)));
        let group = match colour {
            Some(colour) => {
                self.group_of(colour).filter(|&group| remaining.covers(group)).ok_or(Error::ColourFound(colour))?
            }
            None => surest.ok_or(Error::Solved)?,
        };
        let known = answer.and_then(|categories| categories.iter().find(|category| category.tiles == group));
        let herring = if tile.is_empty() { self.herring_in(group) } else { None };
        let anchor = herring.unwrap_or(TileSet::only(tile.iter().next().unwrap_or(group.four()[0])));
        Ok(Ladder { session: self, group, anchor, is_herring: herring.is_some(), known, colour })
    }

    /// In a practice game, the real group of this colour. Without colours, a puzzle lists its groups easiest first.
    fn group_of(&self, colour: Colour) -> Option<TileSet> {
        let Some(puzzle) = &self.answer else { return self.open_group_of(colour) };
        let coloured = puzzle.categories.iter().find(|category| category.colour == Some(colour));
        Some(coloured.unwrap_or(&puzzle.categories[colour as usize]).tiles)
    }

    /// A tile of `group` that is a red herring.
    fn herring_in(&self, group: TileSet) -> Option<TileSet> {
        let solution = match &self.answer {
            Some(puzzle) => puzzle.solution(),
            None => self.planner().solutions().iter().find(|solution| solution.groups.contains(&group))?.groups,
        };
        let herrings = self.red_herrings(&solution, None);
        herrings
            .iter()
            .filter_map(|herring| self.board().find(&herring.tile))
            .find(|&tile| group.contains(tile))
            .map(TileSet::only)
    }

    /// The chance that these tiles share a group.
    fn together(&self, tiles: TileSet) -> f64 {
        let groups = TileSet::groups().iter().filter(|group| group.covers(tiles));
        groups.map(|&group| self.posterior.of_group(group)).sum::<f64>().min(1.0)
    }
}

impl Ladder<'_> {
    fn hint(&self, rung: Rung) -> Hint {
        let names = |tiles| self.session.board().names(tiles);
        let (anchor, pair, reason) = (names(self.anchor).concat(), self.pair(), self.reason());
        let is_last = Turn::remaining(self.session.turns()) == self.group;
        let subject = self.colour.map_or("One group".to_owned(), |colour| format!("The {} group", colour.name()));
        let (tiles, text) = match rung {
            Rung::Beware if is_last => {
                (TileSet::EMPTY, "Only one group is left, so nothing can mislead you.".to_owned())
            }
            Rung::Beware if self.is_herring => {
                (self.anchor, format!("Beware of {anchor}: it may not belong where it seems to."))
            }
            Rung::Beware => (self.anchor, format!("Start from {anchor}, and look for its group.")),
            Rung::Pair => (pair, format!("{} belong together.", in_words(&names(pair)))),
            Rung::Link => (pair, format!("In the group with {}, {}.", in_words(&names(pair)), reason.link)),
            Rung::Category if reason.is_known() => (TileSet::EMPTY, format!("{subject} is: {}.", reason.category())),
            Rung::Category => (TileSet::EMPTY, format!("{subject} is what is left over: look for the others first.")),
            Rung::Group => (self.group, format!("Try {}: {}.", names(self.group).join(", "), reason.text)),
        };
        let probability = self.chance(rung);
        let unsure = probability < SURE_ENOUGH;
        let doubt = format!(" The solver is unsure: it gives this {:.0}%.", 100.0 * probability);
        Hint { rung, text: if unsure { text + &doubt } else { text }, tiles: names(tiles), probability, unsure }
    }

    fn pair(&self) -> TileSet {
        let pairs = (self.group - self.anchor).iter().map(|tile| self.anchor | TileSet::only(tile));
        pairs.max_by(|&a, &b| self.session.together(a).total_cmp(&self.session.together(b))).unwrap_or_default()
    }

    fn reason(&self) -> Reason {
        let own = self.session.assessment.reason(self.group);
        self.known
            .filter(|category| !category.title.is_empty())
            .map_or(own.clone(), |category| own.corrected(&category.title))
    }

    fn chance(&self, rung: Rung) -> f64 {
        let posterior = &self.session.posterior;
        match (rung, self.colour) {
            _ if self.known.is_some() => 1.0,
            (Rung::Beware, None) => 1.0,
            (_, Some(colour)) => posterior.of_coloured(self.group, colour),
            (Rung::Pair, None) => self.session.together(self.pair()),
            (_, None) => posterior.of_group(self.group),
        }
    }
}
