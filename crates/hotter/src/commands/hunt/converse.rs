//! The prompt for a game in progress.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use hotter_hunt::{Clue, Note, Paste, Place, SavedGame, Session};
use hotter_vectors::StagedFile;

use super::burst::Burst;
use super::{Ready, show};
use crate::input::read_text;
use crate::progress::Bar;
use crate::prompt::{Next, converse};
use crate::terminal::{note, plain, say};

const HELP: &str = "\
  WORD VALUE     a guess as the game shows it; give a word again to amend it
  VALUE          the same for the word that I suggested
  WORD unknown   the game refused the word (`refused` alone: the word that I suggested)
  hint           a nudge, and a stronger one each time
  answer         the next guess and the likeliest words
  list, undo, remove WORD, review, save FILE, load FILE, quit";

/// A line that comes this soon after our answer to the last one was pasted with it.
const QUICKER_THAN_TYPING: Duration = Duration::from_millis(100);

struct Prompt<'a> {
    session: Session,
    ready: &'a Ready,
    /// Show nothing that was not asked for.
    discreet: bool,
    suggested: Option<String>,
    hints_given: usize,
    notes_given: Vec<Note>,
    burst: Burst,
    answered_at: Instant,
}

pub fn run(session: Session, ready: &Ready, discreet: bool) -> Result<()> {
    let game = session.solver().game();
    say(format_args!("Paste your {game} table, or type a guess and its value. `help` lists the rest."))?;
    let mut prompt = Prompt {
        session,
        ready,
        discreet,
        suggested: None,
        hints_given: 0,
        notes_given: Vec::new(),
        burst: Burst::default(),
        answered_at: Instant::now(),
    };
    if !discreet {
        prompt.suggested = prompt.session.advise(&Bar::default()).guess;
        prompt
            .suggested
            .iter()
            .try_for_each(|word| say(format_args!("If you have not started, open with {}.", plain(word))))?;
    }
    converse(game.name(), |entry| {
        let next = prompt.act(entry);
        prompt.answered_at = Instant::now();
        next
    })
}

impl Prompt<'_> {
    fn act(&mut self, entry: &str) -> Result<Next> {
        if self.answered_at.elapsed() > QUICKER_THAN_TYPING {
            self.burst = Burst::default();
        }
        let burst = std::mem::take(&mut self.burst);
        if ["quit", "exit"].contains(&entry.to_lowercase().as_str()) {
            return Ok(Next::Quit);
        } else if self.answer_question(entry)? {
            self.burst = burst.overhear(entry);
        } else {
            self.obey(entry, burst)?;
        }
        Ok(Next::Ask)
    }

    /// Says whether the entry was one that changes nothing.
    fn answer_question(&mut self, entry: &str) -> Result<bool> {
        match entry.to_lowercase().as_str() {
            "help" | "?" => say(format_args!("  {HELP}"))?,
            "list" => show::clues(self.session.clues())?,
            "answer" => self.advise(true)?,
            "review" => show::review(&self.session.review(None, &Bar::default())?)?,
            "hint" => {
                self.hints_given += 1;
                self.session.hints(self.hints_given, &Bar::default()).last().map_or(Ok(()), show::hint)?;
            }
            "save" | "load" => say("Name a file, like `save today.json`.")?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn obey(&mut self, entry: &str, burst: Burst) -> Result<()> {
        let (command, rest) = entry.split_once(' ').map_or((entry, ""), |(command, rest)| (command, rest.trim()));
        // "save 12.50" and "load cold" are guesses, but "save game 2" is not.
        let clues = Paste::read(entry, self.session.solver().game()).unwrap_or_default().clues;
        let is_guess = clues.first().is_some_and(|clue| clue.word == command);
        match (command.to_lowercase().as_str(), rest) {
            ("undo", "") => self.change(|session| session.undo().then(Vec::new).context("there is nothing to undo")),
            ("refused" | "unknown", "") => {
                let word = self.suggested.clone().context("say which word, like `xyzzy unknown`")?;
                self.change(|session| Ok(session.add(Clue::placed(&word, Place::Refused)).map(|()| Vec::new())?))
            }
            ("remove", word) if !is_guess => self.change(|session| Ok(session.remove(word).map(|()| Vec::new())?)),
            ("amend", clue) if clue.contains(' ') => self.change(|session| Ok(session.paste(clue)?)),
            ("save", file) if !is_guess => self.save(Path::new(file)),
            ("load", file) if !is_guess => {
                let text = read_text(Some(Path::new(file)))?;
                self.change(|session| session.paste(&text).context(file.to_owned()))
            }
            _ => self.take_clues(entry, burst, clues.is_empty()),
        }
    }

    /// A value with no word is about the word that was suggested.
    fn take_clues(&mut self, entry: &str, mut burst: Burst, lacks_clues: bool) -> Result<()> {
        let is_value = !entry.contains(char::is_alphabetic) || entry.eq_ignore_ascii_case("cold");
        let about = self.suggested.as_ref().filter(|_| lacks_clues && is_value && !entry.contains('\n'));
        let alone = about.map_or(entry.into(), |word| format!("{word} {entry}"));
        let outcome = self.change(|session| burst.add(session, entry, &alone));
        self.burst = burst;
        outcome
    }

    fn change(&mut self, change: impl FnOnce(&mut Session) -> Result<Vec<Note>>) -> Result<()> {
        change(&mut self.session)?.iter().for_each(note);
        self.hints_given = 0;
        self.advise(!self.discreet)
    }

    fn advise(&mut self, reveal: bool) -> Result<()> {
        let advice = self.session.advise(&Bar::default());
        advice.notes.iter().filter(|new| !self.notes_given.contains(new)).for_each(note);
        self.notes_given.clone_from(&advice.notes);
        self.suggested = advice.guess.clone().filter(|_| reveal);
        if reveal || advice.solved.is_some() {
            return show::advice(&advice, &self.session, self.ready);
        }
        say(format_args!("Got {}. Ask for a `hint`.", show::count(show::guesses(&self.session), "guess", "guesses")))
    }

    fn save(&self, path: &Path) -> Result<()> {
        let is_replaceable = !path.exists() || fs::read_to_string(path).is_ok_and(|text| SavedGame::is_save(&text));
        ensure!(is_replaceable, "{} is not a saved game, so I will not overwrite it", path.display());
        StagedFile::write(path, &serde_json::to_vec_pretty(&self.session.save())?)
            .with_context(|| path.display().to_string())?;
        say(format_args!("Saved. Resume with `load {}`.", plain(path.display())))
    }
}
