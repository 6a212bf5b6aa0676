//! A Connections game played a line at a time, as at the prompt and on the line protocol.

use std::sync::Arc;

use hotter_connections::{Board, Colour, Error, Paste, TILES, Verdict, parse_guess};
use hotter_vectors::Progress;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::{About, Action, Reply, Request, Saved};
use crate::{Coach, Failure};

/// Keeps a game and its hints between lines.
pub struct Talk {
    coach: Arc<Coach>,
    /// What every request starts from. Its `advice` says whether a change is answered with advice.
    template: Request,
    saved: Option<Saved>,
    /// Tiles that are typed a row or a line at a time gather here until they make a board.
    typed: String,
    /// What the last hints were about, and how many have been given since the last verdict.
    ladder: (Option<About>, usize),
}

/// What a line gets. As JSON it is a line of the protocol.
#[derive(Clone, Debug)]
pub enum Answer {
    /// The game, with the one thing that was asked of it.
    Game(Box<Reply>),
    /// There is no board yet, only so many tiles.
    Waiting(usize),
}

impl Talk {
    /// A talk with no board yet. Every request keeps the settings of `template`.
    pub fn new(coach: Arc<Coach>, template: Request) -> Self {
        Self { coach, template, saved: None, typed: String::new(), ladder: (None, 0) }
    }

    /// The game so far.
    pub fn saved(&self) -> Option<&Saved> {
        self.saved.as_ref()
    }

    /// A request about the game so far.
    pub fn request(&self) -> Request {
        Request { saved: self.saved.clone(), ..self.template.clone() }
    }

    /// Sends a request, which should start from [`request`](Self::request), and keeps the game that it leaves.
    pub fn ask(&mut self, request: Request, progress: &dyn Progress) -> Result<Reply, Failure> {
        let reply = self.coach.board(request, progress)?;
        if self.saved.replace(reply.saved.clone()).as_ref() != Some(&reply.saved) {
            self.ladder = (None, 0);
        }
        Ok(reply)
    }

    /// Changes the game.
    pub fn act(&mut self, action: Action, progress: &dyn Progress) -> Result<Reply, Failure> {
        self.ask(Request { action: Some(action), ..self.request() }, progress)
    }

    /// Answers tiles, a verdict, a guess or a command.
    pub fn say(&mut self, line: &str, progress: &dyn Progress) -> Result<Answer, Failure> {
        let line = line.trim();
        // NEW could be a tile, so while tiles are being typed only the lower case is a command.
        if line == "new" || self.saved.is_some() && line.eq_ignore_ascii_case("new") {
            return self.start_again(progress);
        }
        let reply = match self.saved.clone().filter(|_| Paste::parse(line).is_err()) {
            Some(saved) => self.obey(line, &saved, progress)?,
            None => {
                self.typed = if Paste::parse(line).is_ok() { line.into() } else { format!("{}\n{line}", self.typed) };
                if let Err(Error::TileCount { found: found @ ..TILES, .. }) = Paste::parse(&self.typed) {
                    return Ok(Answer::Waiting(found));
                }
                let text = std::mem::take(&mut self.typed);
                self.act(Action::Paste(text), progress)?
            }
        };
        Ok(Answer::Game(Box::new(reply)))
    }

    fn obey(&mut self, line: &str, saved: &Saved, progress: &dyn Progress) -> Result<Reply, Failure> {
        let (board, is_practice) = (Board::new(&saved.board.tiles)?, saved.practice.is_some());
        let (quiet, lower) = (Request { advice: false, ..self.request() }, line.to_lowercase());
        let odds = |tiles| Request { odds: Some(board.names(tiles)), ..quiet.clone() };
        // A command's name may be the first of four tiles.
        let request = match (parse_guess(&board, line), lower.split_once(' ').unwrap_or((&lower, ""))) {
            (Ok(tiles), _) if is_practice => return self.act(Action::Guess(board.names(tiles)), progress),
            (Ok(tiles), _) => odds(tiles),
            (_, ("odds", tiles)) => odds(parse_guess(&board, tiles)?),
            (_, ("show", "")) => Request { advice: true, ..quiet },
            (_, ("review", "")) => Request { review: true, ..quiet },
            (_, ("hint", about)) if !line.contains(':') => return self.hint(about, progress),
            (_, ("purple", "first")) => {
                self.template.purple_first = !self.template.purple_first;
                self.request()
            }
            (_, ("undo", "")) => {
                let last = saved.board.turns.len().checked_sub(1);
                return self.act(
                    Action::Remove(last.ok_or_else(|| Failure::input("there is no verdict to take back"))?),
                    progress,
                );
            }
            (_, ("give", "up")) => return self.act(Action::GiveUp, progress),
            _ if !self.template.advice
                && !is_practice
                && (line.parse::<Verdict>().is_ok() || Colour::named(line).is_some()) =>
            {
                return Err(Failure::input(format_args!("say which tiles you played, as in \"A, B, C, D: {line}\"")));
            }
            _ => return self.act(Action::Say(line.into()), progress),
        };
        self.ask(request, progress)
    }

    /// A bare `hint` goes on up the same ladder.
    fn hint(&mut self, about: &str, progress: &dyn Progress) -> Result<Reply, Failure> {
        let about = if about.is_empty() { self.ladder.0.clone() } else { Some(About::Text(about.into())) };
        let given = if about == self.ladder.0 { self.ladder.1 } else { 0 };
        let reply =
            self.ask(Request { advice: false, hints: given + 1, about: about.clone(), ..self.request() }, progress)?;
        self.ladder = (about, reply.hints.len());
        reply.with_hints()
    }

    /// In practice the next number draws the next puzzle.
    fn start_again(&mut self, progress: &dyn Progress) -> Result<Answer, Failure> {
        let was_practice = self.saved.take().is_some_and(|saved| saved.practice.is_some());
        self.typed.clear();
        if !was_practice {
            return Ok(Answer::Waiting(0));
        }
        let practice = Some(self.template.practice.unwrap_or_default().wrapping_add(1));
        self.template = Request { practice, puzzle: None, token: None, ..self.template.clone() };
        Ok(Answer::Game(Box::new(self.ask(self.request(), progress)?)))
    }
}

impl Reply {
    /// The reply to a request for hints, unless there are none to give.
    pub fn with_hints(self) -> Result<Self, Failure> {
        match (&self.hints[..], &self.tiles[..]) {
            ([], []) => Err(Error::Solved.into()),
            ([], _) => Err(Failure::input("that group is found already")),
            _ => Ok(self),
        }
    }
}

/// The last hint, the odds, the review or the advice, whichever was asked for, or else how the game stands.
impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let reply = match self {
            Self::Waiting(found) => return json!({ "tiles_needed": TILES - found }).serialize(serializer),
            Self::Game(reply) => reply,
        };
        match (reply.hints.last(), &reply.odds, &reply.review, &reply.advice) {
            (Some(hint), ..) => hint.serialize(serializer),
            (_, Some(odds), ..) => odds.serialize(serializer),
            (.., Some(review), _) => review.serialize(serializer),
            (.., Some(advice)) => advice.serialize(serializer),
            _ => {
                let Reply { status, mistakes_left, tiles, groups, latest, repeated, .. } = &**reply;
                let verdict = latest.as_ref().map(|turn| turn.verdict);
                json!({ "status": status, "mistakes_left": mistakes_left, "tiles": tiles, "groups": groups, "verdict": verdict, "repeated": repeated })
                    .serialize(serializer)
            }
        }
    }
}
