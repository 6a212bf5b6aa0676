//! One word and its values on each line: word2vec text, fastText `.vec` and GloVe.

use std::io::{BufRead, Read};

use rayon::prelude::*;

use super::rows::{Shape, Sink};
use crate::Cause;

pub const MAX_LINE_BYTES: usize = 256 << 10;
const BATCH_BYTES: u64 = 4 << 20;

pub fn read(mut input: impl BufRead, shape: &Shape, sink: &mut Sink) -> Result<(), Cause> {
    let mut line_number = usize::from(shape.rows.is_some());
    let mut rows = 0;
    let mut batch = Vec::new();
    while next_batch(&mut input, &mut batch)? {
        let lines: Vec<_> = batch.strip_suffix(b"\n").unwrap_or(&batch).split(|&byte| byte == b'\n').collect();
        let parsed: Vec<_> = lines.par_iter().map(|line| parse_line(line, shape.dims)).collect();
        for (line, row) in lines.iter().zip(parsed) {
            line_number += 1;
            if line.trim_ascii().is_empty() {
                continue;
            }
            let Some((word, vector)) = row else {
                let (found, dims) = (trailing_numbers(line), shape.dims);
                return Err(Cause::Malformed(format!("line {line_number} ends in {found} numbers, not {dims}")));
            };
            rows += 1;
            if sink(word, &vector)?.is_break() {
                return Ok(());
            }
        }
    }
    match shape.rows {
        // One of fastText's official files promises one row more than it has.
        Some(promised) if rows + 1 < promised => Err(Cause::CutShort(format!("after {rows} of its {promised} words"))),
        _ => Ok(()),
    }
}

/// Reads a few megabytes of whole lines, and says whether there were any.
fn next_batch(input: &mut impl BufRead, batch: &mut Vec<u8>) -> Result<bool, Cause> {
    batch.clear();
    input.take(BATCH_BYTES).read_to_end(batch)?;
    if input.take(MAX_LINE_BYTES as u64).read_until(b'\n', batch)? == MAX_LINE_BYTES {
        return Err(Cause::TooLarge(format!("a line is longer than {MAX_LINE_BYTES} bytes")));
    }
    if batch.len() as u64 >= BATCH_BYTES && batch.trim_ascii().is_empty() {
        return Err(Cause::Malformed("it has megabytes of empty lines".into()));
    }
    Ok(!batch.is_empty())
}

/// Values are taken from the right, because GloVe has words with spaces in them.
fn parse_line(line: &[u8], dims: usize) -> Option<(&[u8], Vec<f32>)> {
    // Each value takes two bytes at least, so memory follows the file and not its header.
    let mut vector = (line.len() >= 2 * dims).then(|| vec![0.0; dims])?;
    let mut word = line;
    for value in vector.iter_mut().rev() {
        (word, *value) = pop_number(word)?;
    }
    // "Windows 95" is a word, but a fraction here is one value too many.
    let surplus = pop_number(word).is_some_and(|(_, value)| value.fract() != 0.0 && value.is_finite());
    (!surplus).then(|| (word.trim_ascii(), vector))
}

/// Splits off a last field that is a number and has something before it.
fn pop_number(line: &[u8]) -> Option<(&[u8], f32)> {
    let line = line.trim_ascii_end();
    let gap = line.iter().rposition(|&byte| byte == b' ' || byte == b'\t')?;
    Some((&line[..gap], str::from_utf8(&line[gap + 1..]).ok()?.parse().ok()?))
}

pub fn trailing_numbers(line: &[u8]) -> usize {
    std::iter::successors(pop_number(line), |(rest, _)| pop_number(rest)).count()
}
