//! Cutting text into words, a piece at a time.

/// Longer runs of characters are addresses or data, and are skipped. The original tool's limit is the same.
pub const MAX_TOKEN_BYTES: usize = 100;

/// What counts as a word. A line break always ends a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tokens {
    /// Runs of letters and digits, in lower case, with any `'`, `-` or `_` inside them.
    Words,
    /// Whatever lies between white space, unchanged: for text that is already tokenised.
    Verbatim,
}

pub enum Token<'a> {
    Word(&'a str),
    LineBreak,
}

/// Holds the word in progress, since a piece of text may end inside one.
pub struct Tokeniser {
    kind: Tokens,
    word: String,
    /// A joining mark, which is part of the word only if a letter follows.
    joint: Option<char>,
}

impl Tokeniser {
    pub fn new(kind: Tokens) -> Self {
        Self { kind, word: String::new(), joint: None }
    }

    pub fn feed<E>(&mut self, text: &str, mut emit: impl FnMut(Token) -> Result<(), E>) -> Result<(), E> {
        for character in text.chars() {
            if self.extend(character) {
                continue;
            }
            if (1..=MAX_TOKEN_BYTES).contains(&self.word.len()) {
                emit(Token::Word(&self.word))?;
            }
            self.word.clear();
            self.joint = None;
            if matches!(character, '\n' | '\r') {
                emit(Token::LineBreak)?;
            }
        }
        Ok(())
    }

    /// Takes `character` into the word in progress, or says that it ends the word.
    #[inline]
    fn extend(&mut self, character: char) -> bool {
        let open = !self.word.is_empty() && self.joint.is_none();
        match (self.kind, character) {
            // A byte-order mark turns up inside files that were joined, and a soft hyphen inside e-books' words.
            (_, '\u{feff}' | '\u{ad}') => {}
            (Tokens::Verbatim, _) if character.is_whitespace() || character.is_control() => return false,
            (Tokens::Verbatim, _) => self.push(character),
            (Tokens::Words, _) if character.is_ascii_alphanumeric() => self.push(character.to_ascii_lowercase()),
            (Tokens::Words, '\'' | '’') if open => self.joint = Some('\''),
            (Tokens::Words, '-' | '_') if open => self.joint = Some(character),
            (Tokens::Words, _) if character.is_ascii() => return false,
            (Tokens::Words, _) if character.is_alphanumeric() || open && is_mark(character) => {
                character.to_lowercase().for_each(|lower| self.push(lower));
            }
            (Tokens::Words, _) => return false,
        }
        true
    }

    #[inline]
    fn push(&mut self, character: char) {
        let joint = self.joint.take();
        if self.word.len() <= MAX_TOKEN_BYTES {
            self.word.extend(joint);
            self.word.push(character);
        }
    }
}

/// What belongs to a word without being a letter: accents, the vowel killers and tone marks of South and South-East
/// Asian scripts, and the joiners of Persian.
fn is_mark(character: char) -> bool {
    match character {
        // Full stops, in the middle of Devanagari's block.
        '।' | '॥' => false,
        _ => matches!(character, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{eff}' | '\u{200c}' | '\u{200d}'),
    }
}
