//! word2vec's binary format: a word, a space, then little-endian floats. Some writers add a newline.

use std::io::{BufRead, ErrorKind, Read};

use super::rows::{Shape, Sink};
use crate::{Cause, MAX_WORD_BYTES};

pub fn read(mut input: impl BufRead, shape: &Shape, sink: &mut Sink) -> Result<(), Cause> {
    let promised = shape.rows.unwrap_or(0);
    let (mut word, mut vector) = (Vec::new(), vec![0.0; shape.dims]);
    for row in 0.. {
        // The original tool and gensim stop at the header's count, so padding may follow.
        let end = || match row < promised {
            true => Err(Cause::CutShort(format!("after {row} of its {promised} words"))),
            false => Ok(()),
        };
        word.clear();
        (&mut input).take(MAX_WORD_BYTES as u64).read_until(b' ', &mut word)?;
        if word.trim_ascii().is_empty() && input.fill_buf()?.is_empty() {
            return end();
        }
        if word.len() == MAX_WORD_BYTES {
            return Err(Cause::Malformed(format!("word {} never ends, so the header is probably wrong", row + 1)));
        }
        match input.read_exact(bytemuck::cast_slice_mut(&mut vector)) {
            Err(error) if error.kind() == ErrorKind::UnexpectedEof => return end(),
            outcome => outcome?,
        }
        if sink(word.trim_ascii(), &vector)?.is_break() {
            break;
        }
    }
    Ok(())
}
