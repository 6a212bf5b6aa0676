//! Putting a pasted table back together where the terminal hands it over a line at a time, as Windows does.

use anyhow::Result;
use hotter_hunt::{Note, Paste, Session};

/// Lines that have arrived with no pause between them, none of which is a whole guess.
#[derive(Default)]
pub struct Burst {
    text: String,
    /// Some line is a lone word, so the lines make sense only together.
    is_table: bool,
    /// How many of the game's last changes were made by these lines.
    changes: usize,
}

impl Burst {
    /// Notes a line that was taken as a question, since "help" and "list" can be guesses too.
    pub fn overhear(mut self, line: &str) -> Self {
        if !self.text.is_empty() {
            self.text.extend([line, "\n"]);
        }
        self
    }

    /// Reads `line` together with the earlier ones, in place of what they gave. `alone` is its reading by itself.
    pub fn add(&mut self, session: &mut Session, line: &str, alone: &str) -> Result<Vec<Note>> {
        let game = session.solver().game();
        if line.contains('\n') || Paste::read(line, game).is_ok() {
            *self = Self::default();
            return Ok(session.paste(line)?);
        }
        self.is_table |= line.contains(char::is_alphabetic) && line == alone;
        self.text.extend([line, "\n"]);
        while self.is_table && self.changes > 0 {
            session.undo();
            self.changes -= 1;
        }
        let before = session.save();
        let notes = session.paste(if self.is_table { &self.text } else { alone })?;
        self.changes += usize::from(session.save() != before);
        Ok(notes)
    }
}

#[cfg(test)]
mod tests {
    use hotter_hunt::{Game, Options, Solver};

    use super::*;

    #[test]
    fn a_table_that_comes_a_line_at_a_time_reads_as_it_would_whole() {
        let tables = [
            (Game::Contexto, "cold\n12\narea\n585\noutflow\n329"),
            (Game::Semantle, "2\nriver\n21.55\n(cold)\n1\nharbor\n48.60\n981/1000"),
        ];
        for (game, table) in tables {
            let solver = Solver::new(hotter_models::builtin(), game, Options::default()).unwrap();
            let (mut session, mut whole, mut burst) =
                (Session::new(solver.clone()), Session::new(solver), Burst::default());
            for line in table.lines() {
                let alone = if line.starts_with(char::is_numeric) || line == "cold" {
                    format!("pineapple {line}")
                } else {
                    line.into()
                };
                burst.add(&mut session, line, &alone).ok();
            }
            whole.paste(table).unwrap();
            assert_eq!(session.clues(), whole.clues());
        }
    }
}
