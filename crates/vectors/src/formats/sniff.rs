//! Telling a file's format from its first bytes.

use std::io::{BufRead, Cursor, Read};

use super::rows::{Layout, Shape};
use super::text;
use crate::store::MAGIC;
use crate::{Cause, MAX_DIMS, MAX_WORDS};

/// Enough for a header and the longest first row.
const SAMPLE_BYTES: u64 = 2 * text::MAX_LINE_BYTES as u64;

/// The file's shape, and a reader that stands at its first row.
pub fn sniff(mut input: impl BufRead) -> Result<(Shape, impl BufRead), Cause> {
    let mut sample = Vec::new();
    (&mut input).take(SAMPLE_BYTES).read_to_end(&mut sample)?;
    let start = sample.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&sample).trim_ascii_start();
    let (shape, rows) = shape_of(start)?;
    Ok((shape, Cursor::new(rows.to_vec()).chain(input)))
}

fn shape_of(start: &[u8]) -> Result<(Shape, &[u8]), Cause> {
    let (first, rest) = first_line(start);
    let is_returns_only = first.trim_ascii().contains(&b'\r') && str::from_utf8(first).is_ok();
    if is_returns_only {
        return Err(Cause::Malformed(
            "its lines end in a carriage return alone; save it with Unix line endings".into(),
        ));
    }
    if let Some((rows, dims)) = header(first) {
        if rows > MAX_WORDS as u64 || dims > MAX_DIMS as u64 {
            return Err(Cause::TooLarge(format!(
                "its header promises {rows} words of {dims} values, and the limits are {MAX_WORDS} and {MAX_DIMS}"
            )));
        }
        let (rows, dims) = (Some(rows as usize), dims as usize);
        let layout = if is_text(rest, dims) { Layout::Text } else { Layout::Binary };
        return Ok((Shape { layout, dims, rows }, rest));
    }
    let word = str::from_utf8(first).unwrap_or_default().split_ascii_whitespace().next().unwrap_or_default();
    match text::trailing_numbers(first) {
        2.. if word.parse::<f32>().is_ok_and(|value| value.fract().abs() > 0.0) => {
            Err(Cause::WrongKind("its rows are all numbers; each must start with its word".into()))
        }
        dims @ 2.. => Ok((Shape { layout: Layout::Text, dims, rows: None }, start)),
        _ => Err(Cause::WrongKind(what_it_is(start).into())),
    }
}

fn first_line(bytes: &[u8]) -> (&[u8], &[u8]) {
    bytes.split_at(memchr::memchr(b'\n', bytes).map_or(bytes.len(), |at| at + 1))
}

fn header(line: &[u8]) -> Option<(u64, u64)> {
    let mut fields = str::from_utf8(line).ok()?.split_ascii_whitespace();
    let (rows, dims) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    fields.next().is_none().then_some((rows, dims))
}

/// The second test lets a broken text file be reported as text instead of being misread as floats.
fn is_text(rows: &[u8], dims: usize) -> bool {
    let printable = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let values = rows.splitn(2, |&byte| byte == b' ').nth(1).unwrap_or_default();
    // Random bytes can end one line in one number, but hardly several.
    let mut lines = rows.trim_ascii().split(|&byte| byte == b'\n').take(if dims > 1 { 1 } else { 8 });
    lines.all(|line| text::trailing_numbers(line) >= dims) || values.iter().take((4 * dims).max(32)).all(printable)
}

fn what_it_is(start: &[u8]) -> &'static str {
    match start {
        [] => "it is empty",
        [b'<', ..] => "it is a web page, probably an error saved in place of a download",
        [0x80, 2..=5, ..] | [0x93, b'N', b'U', b'M', b'P', b'Y', ..] => {
            "it is a Python pickle or array, and hotter never unpickles. If you trust it, convert it in gensim with \
             KeyedVectors.load(FILE).save_word2vec_format('vectors.bin', binary=True)"
        }
        [0xba, 0x16, 0x4f, 0x2f, ..] => "it is a fastText .bin model; use the .vec file published beside it",
        [b'B', b'Z', b'h', ..] | [0xfd, b'7', b'z', b'X', b'Z', ..] | [0x28, 0xb5, 0x2f, 0xfd, ..] => {
            "it is packed with bzip2, xz or zstd; unpack it first"
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "it is UTF-16 text; save it as UTF-8",
        _ if start.starts_with(b"version https://git-lfs") => "it is a Git LFS pointer; fetch the file itself",
        _ if start.starts_with(&MAGIC) => {
            "it is already a hotter store; give it the ending .hvs and pass it to --model"
        }
        _ => "its first line is neither a header (WORDS DIMENSIONS) nor a word followed by numbers",
    }
}
