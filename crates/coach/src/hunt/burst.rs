//! Putting a pasted table back together where a terminal hands it over a line at a time, as Windows does.

use hotter_hunt::SavedGame;

/// Lines that came with no pause between them.
pub struct Burst {
    lines: String,
    /// The same with the suggested word before each value that stands alone.
    completed: String,
    /// The game before them.
    pub saved: SavedGame,
    /// Whether each cell has a line of its own, so that any word may be the next guess.
    pub is_table: bool,
    /// Whether the last line was taken for a question.
    was_question: bool,
}

impl Burst {
    pub fn after(saved: SavedGame) -> Self {
        Self { lines: String::new(), completed: String::new(), saved, is_table: false, was_question: false }
    }

    /// "list" is a question, unless its rank comes next.
    pub fn overhear(&mut self, question: &str) {
        self.lines.extend([question, "\n"]);
        self.was_question = true;
    }

    /// Outside a table, a value alone is about the `suggested` word.
    pub fn add(&mut self, line: &str, suggested: Option<&str>) {
        let is_number = line.contains(char::is_numeric) && !line.contains(|c: char| c.is_alphabetic() || c == '\n');
        let is_value = is_number || line.eq_ignore_ascii_case("cold");
        let is_lone_word = !line.is_empty() && !line.contains(|c: char| c.is_numeric() || c.is_whitespace());
        self.is_table |= if is_value { self.was_question } else { is_lone_word };
        self.was_question = false;
        if let Some(word) = suggested.filter(|_| is_value) {
            self.completed.extend([word, " "]);
        }
        self.completed.extend([line, "\n"]);
        self.lines.extend([line, "\n"]);
    }

    /// All of it, to be read as one paste.
    pub fn text(&self) -> &str {
        if self.is_table { &self.lines } else { &self.completed }
    }
}
