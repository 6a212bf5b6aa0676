//! What sentence-transformers does around the network, as its files describe it.

use std::collections::HashMap;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::Error;

/// sentence-transformers reads the first of these that it finds.
const INPUT_FILES: [&str; 4] = [
    "sentence_bert_config.json",
    "sentence_roberta_config.json",
    "sentence_camembert_config.json",
    "sentence_xlm-roberta_config.json",
];
/// Keys of that file which would change the network or its tokenizer.
const OVERRIDES: [&str; 5] =
    ["config_args", "config_kwargs", "tokenizer_args", "processor_kwargs", "tokenizer_name_or_path"];

/// An encoder's files, on disk or on a hub.
pub struct Folder<'a> {
    pub place: &'a Path,
    /// Gives the path of one of them, or `None` if there is no such file.
    pub locate: &'a dyn Fn(&str) -> Result<Option<PathBuf>, Error>,
}

impl Folder<'_> {
    pub fn require(&self, name: &str) -> Result<PathBuf, Error> {
        (self.locate)(name)?.ok_or_else(|| self.error(format!("it has no {name}")))
    }

    fn read<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Error> {
        (self.locate)(name)?.map(|path| read_json(&path)).transpose()
    }

    fn error(&self, reason: impl ToString) -> Error {
        Error::encoder(self.place, reason)
    }
}

/// How token vectors become one vector.
#[derive(Clone, Copy, Default)]
pub enum Pooling {
    #[default]
    Mean,
    FirstToken,
}

/// The default is what a plain transformer gets.
#[derive(Default)]
pub struct Recipe {
    prompt: String,
    is_lower_cased: bool,
    pub pooling: Pooling,
    pub is_normalised: bool,
    /// The vector is cut to this length last of all.
    pub kept_dims: Option<NonZeroUsize>,
}

/// One entry of `modules.json`.
#[derive(Deserialize)]
struct Module {
    path: String,
    #[serde(rename = "type")]
    class: String,
}

/// `config_sentence_transformers.json`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    prompts: Option<HashMap<String, Option<String>>>,
    default_prompt_name: Option<String>,
    truncate_dim: Option<NonZeroUsize>,
}

impl Recipe {
    pub fn read(folder: &Folder) -> Result<Self, Error> {
        let Some(modules) = folder.read::<Vec<Module>>("modules.json")? else { return Ok(Self::default()) };
        let settings: Settings = folder.read("config_sentence_transformers.json")?.unwrap_or_default();
        let mut recipe = Self { kept_dims: settings.truncate_dim, ..Self::default() };
        if let Some(name) = settings.default_prompt_name {
            let prompt = settings.prompts.unwrap_or_default().remove(&name);
            let missing = || folder.error(format!("its default_prompt_name, {name:?}, is not among its prompts"));
            recipe.prompt = prompt.ok_or_else(missing)?.unwrap_or_default();
        }
        for module in modules {
            match module.class.strip_prefix("sentence_transformers.").and_then(|class| class.rsplit('.').next()) {
                Some("Transformer") => recipe.read_input(folder)?,
                Some("Pooling") => recipe.read_pooling(&folder.require(&format!("{}/config.json", module.path))?)?,
                Some("Normalize") => recipe.is_normalised = true,
                _ => return Err(folder.error(format!("its module {} is not supported", module.class))),
            }
        }
        Ok(recipe)
    }

    /// What the tokenizer is given for `text`.
    pub fn prepare(&self, text: &str) -> String {
        let prompted = format!("{}{text}", self.prompt);
        if self.is_lower_cased { prompted.to_lowercase() } else { prompted }
    }

    fn read_input(&mut self, folder: &Folder) -> Result<(), Error> {
        let found = INPUT_FILES.iter().find_map(|name| folder.read::<Value>(name).transpose());
        let config = found.transpose()?.unwrap_or_default();
        let is_set = |value: &Value| !value.is_null() && value.as_object().is_none_or(|fields| !fields.is_empty());
        if let Some(key) = OVERRIDES.iter().find(|&key| is_set(&config[key])) {
            return Err(folder.error(format!("its setting {key} is not supported")));
        }
        self.is_lower_cased = config["do_lower_case"] == true;
        Ok(())
    }

    /// Older files set one flag for each mode, and newer ones name the mode.
    fn read_pooling(&mut self, path: &Path) -> Result<(), Error> {
        let config: Map<String, Value> = read_json(path)?;
        if !self.prompt.is_empty() && config.get("include_prompt").is_some_and(|included| included == false) {
            return Err(Error::encoder(path, "pooling that leaves out the prompt is not supported"));
        }
        let flags =
            config.iter().filter(|(_, on)| **on == true).filter_map(|(key, _)| key.strip_prefix("pooling_mode_"));
        let modes: Vec<_> = flags.chain(config.get("pooling_mode").and_then(|mode| mode.as_str())).collect();
        self.pooling = match modes[..] {
            ["mean_tokens" | "mean"] => Pooling::Mean,
            ["cls_token" | "cls"] => Pooling::FirstToken,
            _ => return Err(Error::encoder(path, format!("pooling by {modes:?} is not supported"))),
        };
        Ok(())
    }
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Error> {
    serde_json::from_slice(&fs::read(path).map_err(Error::file(path))?).map_err(|error| Error::encoder(path, error))
}
