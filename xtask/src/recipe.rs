//! What each language other than English is made from. A further language is one more row.

use hotter_lexicon::Language;

use crate::sources::hunspell::Dialect;

pub struct Recipe {
    pub language: Language,
    /// Its ISO 639-3 code, as FreeDict and the wordnets name it.
    pub code: &'static str,
    pub hunspell: Dialect,
    pub spacy_pipeline: &'static str,
    /// Its wordnets, inside NLTK's `corpora`.
    pub wordnets: &'static [&'static str],
    /// The languages of the WikDict dictionaries that translate into it.
    pub translated_from: &'static [&'static str],
    /// The endings of a past participle, which is a word of its own when it is common.
    pub participles: &'static [&'static str],
    /// The endings of plurals, each with that of its singular.
    pub plurals: &'static [(&'static str, &'static str)],
    /// The ending of a regular adverb.
    pub adverb: &'static str,
}

const RECIPES: [Recipe; 3] = [
    Recipe {
        language: Language::French,
        code: "fra",
        hunspell: Dialect { name: "fr", flag_length: 2, deriving: "", ignored: "" },
        spacy_pipeline: "fr_core_news_md",
        wordnets: &["omw-1.4/fra/wn-data-fra.tab", "extended_omw/wikt/wn-wikt-fra.tab"],
        translated_from: &["deu", "ell", "fin", "pol", "por", "swe"],
        participles: &["é"],
        plurals: &[("s", ""), ("ux", "u"), ("aux", "al")],
        adverb: "ment",
    },
    Recipe {
        language: Language::Spanish,
        code: "spa",
        hunspell: Dialect {
            name: "es_ES",
            flag_length: 1,
            deriving: "ABCFHJKLMNOPQTabcdefghijklmnopqrstuvw",
            ignored: "",
        },
        spacy_pipeline: "es_core_news_md",
        wordnets: &["omw-1.4/mcr/wn-data-spa.tab", "extended_omw/wikt/wn-wikt-spa.tab"],
        translated_from: &["deu", "ell", "fra", "ita", "nld", "pol", "por", "swe"],
        participles: &["ado", "ido"],
        plurals: &[("s", ""), ("es", ""), ("ces", "z"), ("ones", "ón")],
        adverb: "mente",
    },
    Recipe {
        language: Language::Portuguese,
        code: "por",
        hunspell: Dialect {
            name: "pt_BR",
            flag_length: 1,
            deriving: "JKLMNXYZ1234jÀÁÂÃÄÈÉÊËÌÍÎÏÒÓÔÕÖÙÚÛÜÑàáâãäèéêëìíîïòóôõöùúûüñ",
            ignored: "589kmnopqrsv",
        },
        spacy_pipeline: "pt_core_news_md",
        wordnets: &["omw-1.4/por/wn-data-por.tab", "extended_omw/wikt/wn-wikt-por.tab"],
        translated_from: &["ell", "fin", "fra", "ita", "nld", "pol", "swe"],
        participles: &["ado", "ido"],
        plurals: &[("s", ""), ("res", "r"), ("zes", "z"), ("is", "l"), ("éis", "el"), ("ões", "ão"), ("ns", "m")],
        adverb: "mente",
    },
];

impl Recipe {
    /// English has none: it is made in its own way, and the others borrow from it.
    pub fn of(language: Language) -> Option<&'static Self> {
        RECIPES.iter().find(|recipe| recipe.language == language)
    }
}
