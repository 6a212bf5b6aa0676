//! The prompt for a game in progress.

use std::time::{Duration, Instant};

use anyhow::Result;
use hotter_coach::hunt::{Answer, Reply, Talk, Topic, WordedNote};

use super::files::Files;
use super::{Named, show};
use crate::progress::Bar;
use crate::prompt::{Next, converse};
use crate::terminal::{plain, say};

const HELP: &str = "  WORD VALUE     a guess as the game shows it; give a word again to amend it
  VALUE          the same for the word that I suggested
  WORD unknown   the game refused the word (`refused` alone: the word that I suggested)
  hint           a nudge, and a stronger one each time
  answer         the next guess and the likeliest words
  list, undo, remove WORD, review, new, save FILE, load FILE, quit";

/// A line that comes this soon after our answer to the last one was pasted with it, as Windows does.
const QUICKER_THAN_TYPING: Duration = Duration::from_millis(100);

struct Prompt {
    talk: Talk,
    files: Files,
    notes_given: Vec<WordedNote>,
    answered_at: Instant,
}

pub fn run(talk: Talk, named: Named, opening: &Reply) -> Result<()> {
    say(format_args!("Paste your table, or type a guess like `{}`. `help` lists the rest.", named.example()))?;
    if let Some(word) = opening.advice.as_ref().and_then(|advice| advice.guess.as_ref()) {
        say(format_args!("If you have not started, open with {}.", plain(word)))?;
    }
    let mut prompt = Prompt { talk, files: Files::default(), notes_given: Vec::new(), answered_at: Instant::now() };
    converse(named.command, |entry| {
        let next = prompt.act(entry);
        prompt.answered_at = Instant::now();
        next
    })
}

impl Prompt {
    fn act(&mut self, entry: &str) -> Result<Next> {
        let (command, rest) = entry.split_once(' ').map_or((entry, ""), |(command, rest)| (command, rest.trim()));
        let is_pasted = self.answered_at.elapsed() < QUICKER_THAN_TYPING;
        let answer = match (&command.to_lowercase()[..], rest) {
            ("quit" | "exit" | "help" | "?" | "save" | "load", "") if is_pasted && self.talk.is_in_table() => {
                self.talk.say_more(entry, &Bar::default())?
            }
            ("quit" | "exit", "") => return Ok(Next::Quit),
            ("help" | "?", "") => return say(HELP).map(|()| Next::Ask),
            ("save" | "load", "") => return say("Name a file, like `save today.json`.").map(|()| Next::Ask),
            ("save", name) if !self.talk.is_guess(entry) => {
                return self.files.save(self.talk.saved(), name).map(|()| Next::Ask);
            }
            ("load", name) if !self.talk.is_guess(entry) => self.files.load(&mut self.talk, name)?,
            _ if is_pasted => self.talk.say_more(entry, &Bar::default())?,
            _ => self.talk.say(entry, &Bar::default())?,
        };
        self.show(&answer).map(|()| Next::Ask)
    }

    fn show(&mut self, answer: &Answer) -> Result<()> {
        show::notes(&answer.reply, &self.notes_given);
        self.notes_given.clone_from(&answer.reply.notes);
        show::answer(answer, answer.reply.hints.len().saturating_sub(1))?;
        if answer.topic == Topic::Progress && answer.reply.solved.is_none() { say("Ask for a `hint`.") } else { Ok(()) }
    }
}
