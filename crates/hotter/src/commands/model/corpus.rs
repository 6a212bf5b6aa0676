//! Reading text of any length to train on.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs::Encoding;
use hotter_vectors::train::open_unpacked;
use hotter_vectors::{Progress, Unit, Watched};

use crate::input::name_of;
use crate::progress::Bar;
use crate::terminal::note;

/// Hands `take` the text of every file, in pieces.
pub fn read_all(
    files: &[PathBuf],
    encoding: &'static Encoding,
    take: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    let is_stdin = |path: &Path| path.as_os_str() == "-";
    // Sizing every file first also finds a mistyped name before hours of reading.
    let size = |path: &PathBuf| path.metadata().map(|file| file.len()).with_context(|| name_of(Some(path)));
    let bar = Bar::default();
    bar.begin("Reading", files.iter().filter(|path| !is_stdin(path)).map(size).sum::<Result<_>>()?, Unit::Bytes);
    for path in files {
        let name = name_of(Some(path));
        let source: Box<dyn Read> =
            if is_stdin(path) { Box::new(io::stdin()) } else { Box::new(File::open(path).context(name.clone())?) };
        decode(&name, Watched(source, &bar), encoding, take)?;
        take("\n")?;
    }
    Ok(())
}

/// Hands `take` the text of `source` in pieces. A large corpus always has a few bad bytes, so those are passed over;
/// but when they outnumber the good accented letters, the encoding is wrong.
fn decode(
    name: &str,
    source: impl Read,
    encoding: &'static Encoding,
    take: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<()> {
    const PIECE_BYTES: u64 = 1 << 20;
    let unreadable = |error: io::Error| match error.kind() {
        io::ErrorKind::UnexpectedEof => anyhow!("{name}: the file is cut short; download or copy it again"),
        _ => anyhow!("{name}: {error}"),
    };
    let mut source = open_unpacked(source).map_err(unreadable)?;
    let mut decoder = encoding.new_decoder();
    let (mut bytes, mut text) = (Vec::new(), String::new());
    let (mut malformed, mut beyond_ascii) = (0, 0);
    loop {
        bytes.clear();
        let last = (&mut source).take(PIECE_BYTES).read_to_end(&mut bytes).map_err(unreadable)? == 0;
        text.clear();
        text.reserve(decoder.max_utf8_buffer_length(bytes.len()).expect("a piece is small"));
        if decoder.decode_to_string(&bytes, &mut text, last).2 {
            malformed += text.matches(char::REPLACEMENT_CHARACTER).count();
        }
        beyond_ascii += text.bytes().filter(|&byte| byte >= 0xc0).count();
        ensure!(!text.contains('\0'), "{name}: it is not plain or gzipped text; unpack it or save it as UTF-8 text");
        ensure!(
            2 * malformed <= beyond_ascii || malformed <= 100 && !last,
            "{name}: it is not {} text; name its encoding, such as --encoding windows-1252",
            decoder.encoding().name()
        );
        take(&text)?;
        if last {
            break;
        }
    }
    if malformed > 0 {
        note(format_args!("{name}: passed over {malformed} bytes that are not {}", decoder.encoding().name()));
    }
    Ok(())
}
