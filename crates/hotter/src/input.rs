//! Reading what users bring: files, pipes and protocol lines.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use hotter_vectors::Model;
use itertools::Itertools;
use serde::Serialize;

use crate::terminal::{a_few, failure, note};

/// The most text in a paste, a board, an archive or a word list.
const MAX_TEXT_BYTES: u64 = 64 << 20;
/// The longest line of the line protocol.
const MAX_LINE_BYTES: usize = 64 << 10;

/// Whether a person is typing at us.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal()
}

/// What to call a file, or standard input, in a message.
pub fn name_of(path: Option<&Path>) -> String {
    named(path).map_or_else(|| "standard input".into(), |path| path.display().to_string())
}

fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| path.as_os_str() != "-")
}

/// The text of a file, or of standard input for `None` or `-`. It may be UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(path: Option<&Path>) -> Result<String> {
    let read = || {
        let source: Box<dyn Read> = match named(path) {
            Some(path) => Box::new(File::open(path)?),
            None => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_TEXT_BYTES, "it is larger than the limit of {} MB", MAX_TEXT_BYTES >> 20);
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!malformed && !text.contains('\0'), "it is not UTF-8 text; save it as UTF-8");
        Ok(text.into_owned())
    };
    read().with_context(|| name_of(path))
}

/// The words of a `--words` file.
pub fn read_word_list(path: &Path) -> Result<Vec<String>> {
    let words = hotter_lexicon::parse_word_list(&read_text(Some(path))?);
    ensure!(!words.is_empty(), "{}: it has no words", name_of(Some(path)));
    Ok(noting_heading(words))
}

/// Warns of a first word that may be a heading.
pub fn noting_heading(words: Vec<String>) -> Vec<String> {
    if let Some(first) = words.first().filter(|first| ["word", "words", "mot", "mots"].contains(&first.as_str())) {
        note(format_args!("\"{first}\" is taken as a word of the list; if it is a heading, put a # before it"));
    }
    words
}

/// Says how much of a `--words` list the model lacks, which is how a misread list shows itself.
pub fn note_unlisted(words: &[String], model: &Model) {
    let missing = words.iter().filter(|word| model.find_listed(word).is_none()).collect_vec();
    if !missing.is_empty() {
        note(format_args!(
            "the model lacks {} of the {} listed words: {}",
            missing.len(),
            words.len(),
            a_few(&missing)
        ));
    }
}

/// Answers each line of standard input with one JSON object. A bad line gets `{"error": …}`, and the talk goes on.
pub fn answer_lines<T: Serialize>(mut answer: impl FnMut(&str) -> Result<T>) -> Result<()> {
    answer_batches(1, |lines| lines.iter().map(|line| answer(line)).collect())
}

/// Like [`answer_lines`]. It never waits for a second line, but `answer` is given up to `most` if they have already arrived.
pub fn answer_batches<T: Serialize>(most: usize, mut answer: impl FnMut(&[&str]) -> Vec<Result<T>>) -> Result<()> {
    let mut input = BufReader::with_capacity(MAX_LINE_BYTES, io::stdin());
    while !input.fill_buf()?.is_empty() {
        let mut lines = vec![read_line(&mut input)?];
        while lines.len() < most && input.buffer().contains(&b'\n') {
            lines.push(read_line(&mut input)?);
        }
        let mut replies = answer(&lines.iter().flatten().map(String::as_str).collect::<Vec<_>>()).into_iter();
        let mut output = BufWriter::new(io::stdout().lock());
        for line in lines {
            let too_long = || Err(anyhow!("the line is longer than {MAX_LINE_BYTES} bytes"));
            let reply = match line.and_then(|_| replies.next()).unwrap_or_else(too_long) {
                Ok(reply) => serde_json::to_string(&reply)?,
                Err(error) => serde_json::to_string(&failure(&error))?,
            };
            writeln!(output, "{reply}")?;
        }
        output.flush()?;
    }
    Ok(())
}

/// `None` for a line that is too long.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line)? == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        return input.skip_until(b'\n').map(|_| None);
    }
    Ok(Some(encoding_rs::UTF_8.decode_with_bom_removal(&line).0.trim().to_owned()))
}
