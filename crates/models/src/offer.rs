//! The models that have short names.

use hotter_lexicon::Language;

use crate::HubFile;

/// The name of Semantle's own model.
pub const GOOGLE_NEWS: &str = "google-news";
/// The name of Cemantix's own model.
pub const FRWAC: &str = "frwac";

/// Where its maker publishes it.
pub(crate) const FRWAC_URL: &str = "https://embeddings.net/embeddings/frWac_no_postag_phrase_500_cbow_cut10.bin";
/// word2vec writes the commonest words first, here at 2 KB each, so this is a quarter of a million of its 1.1 million.
pub(crate) const FRWAC_HEAD_BYTES: u64 = 500_000_000;

/// A model that can be fetched by a short name.
pub struct Offer {
    /// The short name.
    pub name: &'static str,
    /// What it is good for.
    pub summary: &'static str,
    /// The size of the default download.
    pub megabytes: u64,
    /// The language of its words.
    pub language: Language,
    pub(crate) source: Source,
}

pub(crate) enum Source {
    /// A hub repository.
    Encoder(&'static str),
    /// A vector file on the hub, which may be an archive.
    Vectors { file: HubFile<'static>, member: Option<&'static str> },
    /// Cemantix's model, which is not on the hub. Ranks agree with the game's only once it is cut to a word list.
    Frwac,
}

/// The models with short names.
pub const OFFERS: [Offer; 4] = [
    Offer {
        name: GOOGLE_NEWS,
        summary: "Semantle's own word2vec model, which wins in about three guesses",
        megabytes: 363,
        language: Language::English,
        source: Source::Vectors {
            file: HubFile {
                repository: "NathaNn1111/word2vec-google-news-negative-300-bin",
                revision: "78856d4586b3a938134c9833d92139f2e056e369",
                name: "GoogleNews-vectors-negative300.bin",
                head: Some(363_000_000),
            },
            member: None,
        },
    },
    Offer {
        name: FRWAC,
        summary: "Cemantix's own word2vec model, by Jean-Philippe Fauconnier (CC BY)",
        megabytes: FRWAC_HEAD_BYTES / 1_000_000,
        language: Language::French,
        source: Source::Frwac,
    },
    Offer {
        name: "minilm",
        summary: "all-MiniLM-L6-v2, a small sentence encoder, for comparisons",
        megabytes: 91,
        language: Language::English,
        source: Source::Encoder("sentence-transformers/all-MiniLM-L6-v2"),
    },
    Offer {
        name: "glove",
        summary: "GloVe 6B with 300 dimensions, for comparisons",
        megabytes: 862,
        language: Language::English,
        source: Source::Vectors {
            file: HubFile::new("stanfordnlp/glove", "glove.6B.zip"),
            member: Some("glove.6B.300d.txt"),
        },
    },
];

impl Offer {
    /// The offer with this short name.
    pub fn named(name: &str) -> Option<&'static Self> {
        OFFERS.iter().find(|offer| offer.name == name)
    }

    /// Small enough to fetch as soon as someone names it.
    pub(crate) fn is_small(&self) -> bool {
        self.megabytes < 100
    }
}
