//! Opening a file that may be gzipped or zipped.

use std::cmp::Reverse;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use super::sniff::sniff;
use crate::{Cause, Progress, Unit, Watched};

const BUFFER_BYTES: usize = 1 << 18;
/// How many of an archive's members are looked into, or listed in a message.
const MEMBERS_TRIED: usize = 20;

/// Gives `consume` the unpacked bytes, and the name of the member when it was one of several.
pub fn read<T>(
    path: &Path,
    member: Option<&str>,
    progress: &dyn Progress,
    consume: impl FnOnce(&mut dyn BufRead, Option<String>) -> Result<T, Cause>,
) -> Result<T, Cause> {
    let mut file = BufReader::new(File::open(path)?);
    // A look without a seek, so that a pipe can be read.
    let is_zip = file.fill_buf()?.starts_with(b"PK\x03\x04");
    let task = format!("Reading {}", path.file_name().unwrap_or_default().to_string_lossy());

    if is_zip {
        let mut archive = ZipArchive::new(file).map_err(bad_archive)?;
        let (index, name) = choose_member(&mut archive, member)?;
        let entry = archive.by_index(index).map_err(bad_archive)?;
        progress.begin(&task, entry.size(), Unit::Bytes);
        return consume(&mut buffered(Watched(entry, progress)), name);
    }
    progress.begin(&task, file.get_ref().metadata()?.len(), Unit::Bytes);
    consume(&mut open_unpacked(Watched(file, progress))?, None).map_err(|cause| match cause {
        Cause::Io(error) if error.kind() == io::ErrorKind::UnexpectedEof => Cause::CutShort("in its gzip data".into()),
        other => other,
    })
}

/// The bytes of `input`, unpacked if they are gzipped.
pub fn open_unpacked<'a>(input: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    let mut input = buffered(input);
    let gzipped = input.fill_buf()?.starts_with(b"\x1f\x8b");
    Ok(if gzipped { Box::new(buffered(MultiGzDecoder::new(input))) } else { Box::new(input) })
}

fn buffered<R: Read>(input: R) -> BufReader<R> {
    BufReader::with_capacity(BUFFER_BYTES, input)
}

fn bad_archive(error: zip::result::ZipError) -> Cause {
    Cause::Malformed(format!("the zip archive is damaged or cut short ({error})"))
}

struct Member {
    index: usize,
    name: String,
    bytes: u64,
}

fn choose_member(
    archive: &mut ZipArchive<impl Read + Seek>,
    wanted: Option<&str>,
) -> Result<(usize, Option<String>), Cause> {
    let mut members = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(bad_archive)?;
        if entry.is_file() {
            members.push(Member { index, name: String::from_utf8_lossy(entry.name_raw()).into(), bytes: entry.size() });
        }
    }
    members.sort_by_key(|member| Reverse(member.bytes));
    // fastText's archives hold a model that we cannot read beside its smaller vector file.
    let mut holds_vectors =
        |member: &&Member| archive.by_index(member.index).is_ok_and(|entry| sniff(buffered(entry)).is_ok());
    let chosen = match wanted {
        Some(wanted) => members.iter().find(|member| member.name == wanted),
        None => members.iter().take(MEMBERS_TRIED).find(&mut holds_vectors).or(members.first()),
    };
    let Some(chosen) = chosen else {
        let names: Vec<_> = members.iter().map(|member| &member.name).take(MEMBERS_TRIED).collect();
        return Err(Cause::Malformed(format!("the archive lacks {}; it holds {names:?}", wanted.unwrap_or("files"))));
    };
    Ok((chosen.index, (members.len() > 1).then(|| chosen.name.clone())))
}
