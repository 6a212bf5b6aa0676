//! The FreeDict dictionaries that WikDict made from Wiktionary.

use std::io::read_to_string;

use anyhow::Result;
use flate2::read::GzDecoder;
use hotter_lexicon::PartOfSpeech;

use super::{Sources, read_bytes};

pub struct Article {
    pub headword: String,
    pub class: Option<PartOfSpeech>,
    /// For each sense, in order.
    pub translations: Vec<Vec<String>>,
}

/// Reads the dictionary of a `pair` such as `fin-eng`.
///
/// An article is a headword with its sound and class, and then a line of translations for each sense. The lines are
/// numbered if there are several, and a definition may follow each.
pub fn read(sources: &Sources, pair: &str) -> Result<Vec<Article>> {
    let packed = read_bytes(&sources.share.join(format!("dictd/freedict-{pair}.dict.dz")))?;
    let mut articles: Vec<Article> = Vec::new();
    for line in read_to_string(GzDecoder::new(&packed[..]))?.lines() {
        let numbered = line.split_once(". ").filter(|(number, _)| number.parse::<u8>().is_ok());
        let head = line.rsplit_once(" <").filter(|_| line.ends_with('>') && numbered.is_none());
        if let Some((head, grammar)) = head {
            let headword = head.split(" /").next().unwrap_or_default().to_owned();
            articles.push(Article { headword, class: class(grammar), translations: Vec::new() });
        } else if let Some(article) = articles.last_mut().filter(|a| a.translations.is_empty() || numbered.is_some()) {
            let words = numbered.map_or(line, |(_, words)| words).split(", ");
            article.translations.push(words.map(|word| word.trim_matches(is_debris).to_owned()).collect());
        }
    }
    Ok(articles)
}

/// The number of a sense's second definition ends up after its last translation.
fn is_debris(letter: char) -> bool {
    letter.is_ascii_digit() || matches!(letter, ' ' | '.')
}

fn class(grammar: &str) -> Option<PartOfSpeech> {
    match grammar.split([',', '>']).next()? {
        "n" => Some(PartOfSpeech::Noun),
        "v" => Some(PartOfSpeech::Verb),
        "adj" => Some(PartOfSpeech::Adjective),
        "adv" => Some(PartOfSpeech::Adverb),
        _ => None,
    }
}
