use std::collections::HashMap;
use std::num::NonZeroUsize;

use serde::Deserialize;
use serde::de::IgnoredAny;

/// What we need of `config.json`. Values that we cannot run fail to parse.
#[derive(Deserialize)]
pub struct Config {
    pub model_type: Family,
    pub hidden_size: NonZeroUsize,
    pub intermediate_size: usize,
    pub num_hidden_layers: usize,
    pub num_attention_heads: NonZeroUsize,
    pub layer_norm_eps: f32,
    pad_token_id: Option<u16>,
    #[serde(default)]
    is_decoder: bool,
    /// Classes that the repository's own code defines.
    #[serde(default)]
    auto_map: HashMap<String, IgnoredAny>,
    #[serde(rename = "hidden_act")]
    _activation: Activation,
    #[serde(rename = "position_embedding_type")]
    _positions: Option<Positions>,
}

impl Config {
    /// Why a config that parses still describes a network other than ours.
    pub fn objection(&self) -> Option<&'static str> {
        if self.is_decoder {
            return Some("is_decoder is set, so each token would see only those before it");
        }
        self.auto_map.contains_key("AutoModel").then_some("auto_map names code of its own, which hotter never runs")
    }

    /// RoBERTa and MPNet count positions from just after the padding token's id, which is 1 unless RoBERTa sets it.
    pub fn first_position(&self) -> usize {
        match self.model_type {
            Family::Bert => 0,
            Family::Roberta => usize::from(self.pad_token_id.unwrap_or(1)) + 1,
            Family::Mpnet => 2,
        }
    }
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Bert,
    #[serde(alias = "xlm-roberta", alias = "camembert")]
    Roberta,
    Mpnet,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Activation {
    Gelu,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Positions {
    Absolute,
}
