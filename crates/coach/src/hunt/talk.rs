//! A guessing game played a line at a time, as at the prompt and on the line protocol.

use std::sync::Arc;

use hotter_hunt::{Paste, SavedGame};
use hotter_lexicon::Language;
use hotter_vectors::Progress;

use super::burst::Burst;
use super::{Action, Answer, Reply, Request, Topic};
use crate::{Coach, Failure};

const UNDO_DEPTH: usize = 100;

/// Keeps a game, its undo history and its hints between lines.
pub struct Talk {
    coach: Arc<Coach>,
    /// What every request starts from. Its `advice` says whether a change is answered with advice.
    template: Request,
    saved: SavedGame,
    history: Vec<SavedGame>,
    hints_given: usize,
    /// The word that the player was last told to try, with its language.
    suggested: Option<(String, Language)>,
    burst: Option<Burst>,
}

impl Talk {
    /// Sends the first request. Later ones keep its settings.
    pub fn open(coach: Arc<Coach>, request: Request, progress: &dyn Progress) -> Result<(Self, Answer), Failure> {
        let answer = Answer::to(request.clone(), &coach, progress)?;
        let template = Request { saved: None, action: None, hints: 0, review: false, ..request };
        let saved = answer.reply.saved.clone();
        let mut talk =
            Self { coach, template, saved, history: Vec::new(), hints_given: 0, suggested: None, burst: None };
        talk.remember(&answer.reply);
        Ok((talk, answer))
    }

    /// The game so far.
    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// Answers a guess, a paste or a command. In practice a bare word is a guess, so commands start with `/`.
    pub fn say(&mut self, line: &str, progress: &dyn Progress) -> Result<Answer, Failure> {
        self.burst = None;
        self.say_more(line, progress)
    }

    /// As [`say`](Self::say), for a line that came too soon after the last to have been typed. Lines of a table are
    /// then read together, in place of what they gave alone.
    pub fn say_more(&mut self, line: &str, progress: &dyn Progress) -> Result<Answer, Failure> {
        let (line, is_practice) = (line.trim(), self.saved.practice.is_some());
        let command =
            line.strip_prefix('/').or(Some(line).filter(|_| !is_practice && !self.is_in_table())).unwrap_or_default();
        let (name, rest) = command.split_once(' ').map_or((command, ""), |(name, rest)| (name, rest.trim()));
        let quiet = Request { advice: false, ..self.request() };
        let question = match (&name.to_lowercase()[..], rest) {
            ("hint", "") => Request { hints: self.hints_given + 1, ..quiet },
            ("review", "") => Request { review: true, ..quiet },
            ("answer", "") => Request { advice: true, ..quiet },
            ("list", "") => quiet,
            ("undo", "") => return self.undo(progress),
            ("new", "") => return self.start_again(progress),
            ("quit" | "giveup", "") if is_practice => return self.act(Action::GiveUp, progress),
            ("step", "") if is_practice => return self.act(Action::Step, progress),
            _ if is_practice && command.is_empty() => return self.act(Action::Guess(line.into()), progress),
            _ if is_practice => return Err(Failure::input(format_args!("there is no command {line}"))),
            ("refused" | "unknown", "") => {
                let (word, _) =
                    self.suggested.clone().ok_or_else(|| Failure::input("say which word, like `xyzzy unknown`"))?;
                return self.act(Action::Refuse(word), progress);
            }
            ("remove", word) if !word.is_empty() && !self.is_guess(line) => {
                return self.act(Action::Remove(word.into()), progress);
            }
            ("amend", clue) if clue.contains(' ') => return self.act(Action::Paste(clue.into()), progress),
            _ => return self.take_clues(line, progress),
        };
        self.burst.get_or_insert_with(|| Burst::after(self.saved.clone())).overhear(line);
        let answer = self.ask(question, progress)?;
        Ok(Answer { topic: if answer.topic == Topic::Progress { Topic::List } else { answer.topic }, ..answer })
    }

    /// Whether a line that starts like a command is a guess, as `save 12.50` is and `save game 2` is not.
    pub fn is_guess(&self, line: &str) -> bool {
        let clues = Paste::read(line, self.saved.game).unwrap_or_default().clues;
        clues.first().is_some_and(|clue| Some(&clue.word[..]) == line.split(' ').next())
    }

    /// Whether the last lines were a table with a cell on each, so that any word may be its next guess.
    pub fn is_in_table(&self) -> bool {
        self.burst.as_ref().is_some_and(|burst| burst.is_table)
    }

    /// Changes the game. One `undo` takes it back.
    pub fn act(&mut self, action: Action, progress: &dyn Progress) -> Result<Answer, Failure> {
        self.burst = None;
        self.change(Request { action: Some(action), ..self.request() }, progress)
    }

    /// Asks about the game without changing it. Start from [`request`](Self::request).
    pub fn ask(&mut self, request: Request, progress: &dyn Progress) -> Result<Answer, Failure> {
        let answer = Answer::to(request, &self.coach, progress)?;
        self.hints_given = self.hints_given.max(answer.reply.hints.len());
        self.remember(&answer.reply);
        Ok(answer)
    }

    /// A request about the game so far.
    pub fn request(&self) -> Request {
        Request { saved: Some(self.saved.clone()), ..self.template.clone() }
    }

    /// Takes up the game in `text` in place of this one.
    pub fn load(&mut self, text: &str, progress: &dyn Progress) -> Result<Answer, Failure> {
        self.burst = None;
        self.change(Request { action: Some(Action::Paste(text.into())), ..self.template.clone() }, progress)
    }

    fn take_clues(&mut self, line: &str, progress: &dyn Progress) -> Result<Answer, Failure> {
        let is_continued = self.burst.is_some() && !line.contains('\n');
        let mut burst = self.burst.take().filter(|_| is_continued).unwrap_or_else(|| Burst::after(self.saved.clone()));
        burst.add(line, self.suggested.as_ref().map(|(word, _)| &word[..]));
        // Whoever plays the word that we suggest is playing in its language.
        if let Some((_, language)) =
            self.suggested.as_ref().filter(|(word, _)| burst.text().split(' ').next() == Some(word))
        {
            burst.saved.language.get_or_insert(*language);
        }
        let action = Some(Action::Paste(burst.text().into()));
        let is_undone_together =
            is_continued && self.history.last().is_some_and(|last| last.clues == burst.saved.clues);
        let depth = self.history.len();
        let answer =
            self.change(Request { saved: Some(burst.saved.clone()), action, ..self.template.clone() }, progress);
        self.history.truncate(if is_undone_together { depth } else { usize::MAX });
        self.burst = Some(burst);
        answer
    }

    fn undo(&mut self, progress: &dyn Progress) -> Result<Answer, Failure> {
        let saved = self.history.last().cloned().ok_or_else(|| Failure::input("there is nothing to undo"))?;
        let (answer, depth) = (
            Answer::to(Request { saved: Some(saved), ..self.template.clone() }, &self.coach, progress)?,
            self.history.len(),
        );
        self.take(&answer.reply);
        self.history.truncate(depth - 1);
        self.burst = None;
        Ok(answer)
    }

    /// In practice the next number draws the next secret.
    fn start_again(&mut self, progress: &dyn Progress) -> Result<Answer, Failure> {
        if self.saved.practice.is_some() {
            let practice = Some(self.template.practice.unwrap_or_default().wrapping_add(1));
            self.template = Request { practice, secret: None, token: None, ..self.template.clone() };
        }
        self.template.known_secret = None;
        self.burst = None;
        self.change(self.template.clone(), progress)
    }

    fn change(&mut self, request: Request, progress: &dyn Progress) -> Result<Answer, Failure> {
        let answer = Answer::to(request, &self.coach, progress)?;
        if answer.reply.saved != self.saved {
            self.history.drain(..self.history.len().saturating_sub(UNDO_DEPTH));
            self.history.push(self.saved.clone());
        }
        self.take(&answer.reply);
        Ok(answer)
    }

    fn take(&mut self, reply: &Reply) {
        (self.saved, self.hints_given, self.suggested) = (reply.saved.clone(), 0, None);
        self.remember(reply);
    }

    fn remember(&mut self, reply: &Reply) {
        if let Some(advice) = &reply.advice {
            self.suggested = advice.guess.clone().map(|word| (word, reply.language));
        }
    }
}
