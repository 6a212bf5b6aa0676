use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

/// A language that has a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[allow(missing_docs)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "pt")]
    Portuguese,
}

impl Language {
    /// Every language, in the order of declaration, so that `language as usize` is its place here.
    pub const ALL: [Self; 4] = [Self::English, Self::French, Self::Spanish, Self::Portuguese];

    /// Its ISO 639-1 code.
    pub const fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::French => "fr",
            Self::Spanish => "es",
            Self::Portuguese => "pt",
        }
    }

    /// Its name in English.
    pub const fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::French => "French",
            Self::Spanish => "Spanish",
            Self::Portuguese => "Portuguese",
        }
    }
}

/// Writes the [name](Language::name).
impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// The text names no [`Language`].
#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not one of the languages {codes}", codes = Language::ALL.map(Language::code).iter().join(", "))]
pub struct UnknownLanguage(String);

/// Reads a code or a name in any letter case. A region, as in `pt-BR`, is ignored.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let tag = text.split(['-', '_']).next().unwrap_or_default();
        let is_named = |language: &Self| [language.code(), language.name()].iter().any(|n| n.eq_ignore_ascii_case(tag));
        Self::ALL.into_iter().find(is_named).ok_or_else(|| UnknownLanguage(text.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn codes_names_and_json_agree() {
        for (place, language) in Language::ALL.into_iter().enumerate() {
            assert_eq!(language as usize, place);
            assert_eq!(language.name().parse().ok(), Some(language));
            assert_eq!(serde_json::to_value(language).unwrap(), language.code());
        }
        assert_eq!("PT-br".parse().ok(), Some(Language::Portuguese));
        let refusal = "de".parse::<Language>().unwrap_err().to_string();
        assert_eq!(refusal, r#""de" is not one of the languages en, fr, es, pt"#);
    }
}
