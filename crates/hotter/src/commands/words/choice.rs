//! The model that a study command works with, and looking words up in it.

use std::sync::Arc;

use anyhow::{Context, Result};
use hotter_lexicon::{Detection, Language, detect_language};
use hotter_models::{BUILTIN, Catalogue, NamedModel, language_of};
use hotter_vectors::{Model, Row};

use crate::progress::Bar;

#[derive(clap::Args)]
pub struct Choice {
    /// builtin, minilm, an installed model, or a vector file
    #[arg(long, value_name = "NAME|PATH", default_value = BUILTIN)]
    pub model: String,
    /// Which language's built-in model: en, fr, es or pt [default: as the words show, else en]
    #[arg(long, value_name = "CODE")]
    pub language: Option<Language>,
}

pub struct Chosen {
    pub name: String,
    pub model: Arc<Model>,
    pub language: Language,
}

impl Choice {
    /// The model in which to look for `words`.
    pub fn open(&self, words: &[impl AsRef<str>]) -> Result<Chosen> {
        self.open_with(|| match detect_language(words, &Language::ALL) {
            Detection::Sure(language) => language,
            _ => Language::English,
        })
    }

    /// The model, where the built-in one is in the language that `otherwise` gives unless the user has named one.
    pub fn open_with(&self, otherwise: impl FnOnce() -> Language) -> Result<Chosen> {
        let language = self.language.or_else(|| (self.model == BUILTIN).then(otherwise));
        let NamedModel { name, model } = open_model(&self.model, language.unwrap_or_default())?;
        Ok(Chosen { language: language.or_else(|| language_of(&model)).unwrap_or_default(), name, model })
    }
}

pub fn open_model(name_or_path: &str, language: Language) -> Result<NamedModel> {
    Ok(Catalogue::from_env()?.open_in(name_or_path, language, &Bar::default())?)
}

impl Chosen {
    /// The row of a word as it was typed, or else of its likeliest other spelling.
    pub fn find(&self, typed: &str) -> Option<Row> {
        self.model.find(typed).or_else(|| {
            let pack = hotter_data::pack(self.language);
            let respelt = pack.lexicon().spellings(typed).iter().find_map(|form| self.model.find(form));
            respelt.or_else(|| self.model.find(pack.lexicon().find(typed)?.word()))
        })
    }

    pub fn require(&self, typed: &str) -> Result<Row> {
        self.find(typed).with_context(|| format!("{self} does not have the word {typed:?}"))
    }
}

/// Its name, with the language where that is what tells it from others.
impl std::fmt::Display for Chosen {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.name.as_str() {
            BUILTIN => write!(formatter, "the built-in {} model", self.language),
            name => formatter.write_str(name),
        }
    }
}
