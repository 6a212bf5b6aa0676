//! Encoders against the vectors that sentence-transformers gives. `encoders/make.py` writes the fixtures.

use std::fs;
use std::path::{Path, PathBuf};

use hotter_models::{Catalogue, Encoder, Error, GetOptions, Hub};
use hotter_vectors::Silent;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

fn fixture(family: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/encoders").join(family)
}

#[test]
fn each_family_matches_the_reference() {
    for family in ["bert", "roberta", "mpnet"] {
        let expected: Vec<(String, Vec<f32>)> =
            serde_json::from_slice(&fs::read(fixture(family).join("expected.json")).unwrap()).unwrap();
        let (texts, expected): (Vec<_>, Vec<_>) = expected.into_iter().unzip();
        let vectors = Encoder::open(&fixture(family)).unwrap().encode(&texts, &Silent).unwrap();
        assert_eq!(vectors.values().len(), expected.concat().len());
        for (ours, theirs) in vectors.values().iter().zip(expected.concat()) {
            assert!((ours - theirs).abs() < 1e-4, "{family}: {ours} is not {theirs}");
        }
    }
}

#[test]
fn a_folder_and_a_word_list_become_a_model_that_is_not_overwritten_by_accident() {
    let home = TempDir::new().unwrap();
    let (catalogue, hub) = (Catalogue::at(home.path()), Hub { offline: true, ..Hub::from_env(home.path().into()) });
    let options = GetOptions { words: Some(vec!["été".into(), "pomme de terre".into()]), ..GetOptions::default() };
    let get = || catalogue.get(&hub, fixture("bert").to_str().unwrap(), &options, &Silent);
    assert_eq!(get().unwrap(), "bert");
    assert_eq!(catalogue.open_installed("bert").unwrap().model.find("pomme_de_terre"), Some(1));
    assert!(get().unwrap_err().to_string().contains("--replace"));
}

#[test]
fn an_encoder_of_another_kind_is_refused_by_name() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("config.json"), r#"{"model_type": "gpt2"}"#).unwrap();
    let message = Encoder::open(folder.path()).err().unwrap().to_string();
    assert!(message.contains("config.json") && message.contains("gpt2"), "{message}");
}

/// A copy of a fixture with some fields of its JSON files set. A null removes the field.
fn altered(family: &str, changes: &[(&str, Value)]) -> Result<Encoder, Error> {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("1_Pooling")).unwrap();
    for name in ["config.json", "modules.json", "tokenizer.json", "model.safetensors", "1_Pooling/config.json"] {
        fs::copy(fixture(family).join(name), folder.path().join(name)).unwrap();
    }
    for (name, fields) in changes {
        let path = folder.path().join(name);
        let mut config: Map<_, _> = fs::read(&path).map_or(Map::new(), |json| serde_json::from_slice(&json).unwrap());
        config.extend(fields.as_object().unwrap().clone());
        config.retain(|key, _| fields.get(key) != Some(&Value::Null));
        fs::write(path, Value::from(config).to_string()).unwrap();
    }
    Encoder::open(folder.path())
}

fn vector(encoder: Result<Encoder, Error>, text: &str) -> Vec<f32> {
    encoder.unwrap().encode(&[text], &Silent).unwrap().values().to_vec()
}

const SETTINGS: &str = "config_sentence_transformers.json";

#[test]
fn a_prompt_a_shorter_vector_and_lower_case_are_honoured() {
    let plain = |text| vector(altered("bert", &[]), text);
    let prompted = json!({ "prompts": { "query": "query ", "passage": "text " }, "default_prompt_name": "query" });
    assert_eq!(vector(altered("bert", &[(SETTINGS, prompted)]), "river"), plain("query river"));
    assert_eq!(vector(altered("bert", &[(SETTINGS, json!({ "truncate_dim": 3 }))]), "river"), plain("river")[..3]);

    let cased = ("tokenizer.json", json!({ "normalizer": null }));
    let lowered = ("sentence_bert_config.json", json!({ "do_lower_case": true }));
    assert_ne!(vector(altered("bert", std::slice::from_ref(&cased)), "RIVER"), plain("river"));
    assert_eq!(vector(altered("bert", &[cased, lowered]), "RIVER"), plain("river"));
}

#[test]
fn a_missing_padding_token_is_the_familys_usual_one() {
    for family in ["roberta", "mpnet"] {
        let without = altered(family, &[("config.json", json!({ "pad_token_id": null }))]);
        assert_eq!(vector(without, "river"), vector(altered(family, &[]), "river"));
    }
}

#[test]
fn settings_that_we_cannot_follow_are_refused_by_name() {
    let prompted = (SETTINGS, json!({ "prompts": { "query": "query " }, "default_prompt_name": "query" }));
    let cases = [
        (vec![("config.json", json!({ "is_decoder": true }))], "is_decoder"),
        (vec![("config.json", json!({ "auto_map": { "AutoModel": "own.Model" } }))], "auto_map"),
        (vec![(SETTINGS, json!({ "default_prompt_name": "absent" }))], "absent"),
        (vec![("sentence_bert_config.json", json!({ "config_args": { "num_hidden_layers": 1 } }))], "config_args"),
        (vec![prompted, ("1_Pooling/config.json", json!({ "include_prompt": false }))], "prompt"),
    ];
    for (changes, cause) in cases {
        let message = altered("bert", &changes).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
