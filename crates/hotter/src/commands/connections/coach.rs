//! The lines that the prompt and the line protocol both understand.

use anyhow::{Context, Result, ensure};
use hotter_connections::{Advice, Error, Hint, Odds, Review, Rung, Session, Status, Verdict, parse_guess};
use serde::Serialize;

pub const HELP: &str = "\
correct | one away | wrong   the game's verdict on the suggested guess (or c, o, w)
A, B, C, D: one away         its verdict on a guess of your own
A, B, C, D                   how likely a guess of yours is, before you risk it
hint                         a nudge; ask again for more
show                         the solver's guess and solutions
undo                         take back the last verdict
review                       what each guess taught, and skill against luck
new | quit                   start another board, or leave";

/// An answer to one line.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Advice(Advice),
    Hint(Hint),
    Odds(Odds),
    Review(Review),
    /// How the game stands, for a player who wants no spoilers.
    Standing {
        status: Status,
        mistakes_left: usize,
    },
}

/// A session, and how much of it the player has asked to see.
pub struct Coach {
    pub session: Session,
    spoilers: bool,
    /// The rungs given since the last verdict.
    hints: usize,
}

impl Coach {
    pub fn new(session: Session) -> Self {
        Self { session, spoilers: true, hints: 0 }
    }

    pub fn with_spoilers(self, spoilers: bool) -> Self {
        Self { spoilers, ..self }
    }

    pub fn advice(&self) -> Reply {
        Reply::Advice(self.session.advice())
    }

    /// What to show after a change. The hints start again from the first rung.
    pub fn progress(&mut self) -> Reply {
        self.hints = 0;
        let standing = Reply::Standing { status: self.session.status(), mistakes_left: self.session.mistakes_left() };
        if self.spoilers { self.advice() } else { standing }
    }

    /// Answers a line that asks something and changes nothing, if it is one.
    pub fn question(&mut self, line: &str) -> Result<Option<Reply>> {
        let line = line.trim().to_lowercase();
        Ok(Some(match line.split_once(' ').unwrap_or((&line, "")) {
            ("show", "") => self.advice(),
            ("review", "") => Reply::Review(self.session.review()),
            ("hint", "") => {
                self.hints = Rung::ALL.len().min(self.hints + 1);
                Reply::Hint(self.session.hint(Rung::ALL[self.hints - 1]).ok_or(Error::Solved)?)
            }
            // ODDS may be the first of four tiles.
            ("odds", tiles) if parse_guess(self.session.board(), &line).is_err() => {
                Reply::Odds(self.session.odds(parse_guess(self.session.board(), tiles)?)?)
            }
            _ => return Ok(None),
        }))
    }

    pub fn answer(&mut self, line: &str) -> Result<Reply> {
        if let Some(reply) = self.question(line)? {
            return Ok(reply);
        }
        if let Ok(guess) = parse_guess(self.session.board(), line) {
            return Ok(Reply::Odds(self.session.odds(guess)?));
        }
        if line.trim().eq_ignore_ascii_case("undo") {
            self.session.undo().context("there is no verdict to take back")?;
        } else {
            let is_bare = line.parse::<Verdict>().is_ok();
            ensure!(self.spoilers || !is_bare, "say which tiles you played, as in \"A, B, C, D: {}\"", line.trim());
            self.session.record_line(line)?;
        }
        Ok(self.progress())
    }
}
