//! Word frequencies from the wordfreq wheel.

use std::fs::File;

use anyhow::{Context, Result};

use super::Sources;

/// The words of the language with this `code` and their Zipf frequencies, most frequent first.
pub fn read(sources: &Sources, code: &str) -> Result<Vec<(String, f32)>> {
    let mut wheel = zip::ZipArchive::new(File::open(sources.find("wordfreq-3.1.1-*.whl")?)?)?;
    let names = ["large", "small"].map(|size| format!("wordfreq/data/{size}_{code}.msgpack.gz"));
    let file = names.iter().find_map(|name| wheel.index_for_name(name));
    let file = wheel.by_index(file.with_context(|| format!("wordfreq has no list for {code}"))?)?;
    let lists = rmpv::decode::read_value(&mut std::io::BufReader::new(flate2::read::GzDecoder::new(file)))?;
    // A header comes first, and then one list of words for each centibel below certainty.
    let lists = lists.as_array().context("wordfreq's data is not a list")?.iter().skip(1).enumerate();
    let words = lists.flat_map(|(centibels, list)| {
        let words = list.as_array().into_iter().flatten().filter_map(|word| word.as_str());
        words.map(move |word| (word.to_owned(), (900 - centibels) as f32 / 100.0))
    });
    Ok(words.collect())
}
