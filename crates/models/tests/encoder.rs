//! Encoders against the vectors that sentence-transformers gives. `encoders/make.py` writes the fixtures.

use std::fs;
use std::path::{Path, PathBuf};

use hotter_models::{Catalogue, Encoder, GetOptions, Hub};
use hotter_vectors::Silent;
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
