//! Installed models while other programs write, replace and damage them.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};

use hotter_lexicon::Language;
use hotter_models::{Catalogue, Error};
use hotter_vectors::{Description, MAX_DIMS, Model, StoreWriter};
use tempfile::TempDir;

fn install(catalogue: &Catalogue, words: impl IntoIterator<Item = String>, dims: usize, language: Option<&str>) {
    let reservation = catalogue.reserve("mine", true).unwrap();
    let mut writer = StoreWriter::create(reservation.store(), dims).unwrap();
    for word in words {
        writer.push(&word, &vec![1.0; dims]).unwrap();
    }
    writer.finish(&Description { language: language.map(String::from), ..Description::default() }).unwrap();
}

#[test]
fn a_name_is_held_from_the_start_of_an_installation() {
    let home = TempDir::new().unwrap();
    let catalogue = Catalogue::at(home.path());
    let slow_import = catalogue.reserve("mine", false).unwrap();
    assert!(matches!(catalogue.reserve("mine", true), Err(Error::Busy(_))));
    assert!(catalogue.reserve("other", false).is_ok());
    drop(slow_import);
    assert!(catalogue.reserve("mine", false).is_ok());
}

#[test]
fn the_stamp_and_summary_follow_the_file() {
    let home = TempDir::new().unwrap();
    let catalogue = Catalogue::at(home.path());
    let mut stamps = vec![catalogue.stamp("mine")];
    for (code, language) in [("fr", Some(Language::French)), ("pt", Some(Language::Portuguese)), ("de", None)] {
        install(&catalogue, ["mer".into()], 2, Some(code));
        assert_eq!(catalogue.summary("mine").unwrap().language, language);
        assert_ne!(stamps.last(), Some(&catalogue.stamp("mine")));
        stamps.push(catalogue.stamp("mine"));
    }
    catalogue.remove("mine").unwrap();
    assert!(catalogue.stamp("mine").is_none() && catalogue.summary("mine").is_err());
}

#[test]
fn a_compact_copy_keeps_the_lexicons_words_with_the_likeliest_secrets_first() {
    let home = TempDir::new().unwrap();
    let catalogue = Catalogue::at(home.path());
    install(&catalogue, ["zzzq", "rivers", "marmot", "river"].map(String::from), 4, Some("en"));
    let copy = Model::from_bytes(&catalogue.compact_copy("mine").unwrap()).unwrap();
    assert_eq!((copy.len(), copy.word(0), copy.find("zzzq")), (3, "river", None));
    install(&catalogue, ["fluss".into()], 4, Some("de"));
    assert!(matches!(catalogue.compact_copy("mine"), Err(Error::NoCommonWords(_))));
}

#[test]
fn a_large_store_is_checked_again_once_its_file_changes() {
    let home = TempDir::new().unwrap();
    let catalogue = Catalogue::at(home.path());
    install(&catalogue, (0..3300).map(|number| format!("w{number}")), MAX_DIMS, None);
    assert!(catalogue.open_installed("mine").is_ok());

    let mut file = File::options().write(true).open(catalogue.store_path("mine").unwrap()).unwrap();
    assert!(file.metadata().unwrap().len() > 128 << 20);
    file.seek(SeekFrom::Start(50 << 20)).and_then(|_| file.write_all(&[0; 8192])).unwrap();
    drop(file);
    assert!(catalogue.open_installed("mine").err().unwrap().to_string().contains("damaged"));
    assert!(catalogue.summary("mine").is_err());
}

#[test]
fn a_model_that_states_no_language_has_that_of_its_words() {
    let home = TempDir::new().unwrap();
    let catalogue = Catalogue::at(home.path());
    for language in Language::ALL {
        let pack = hotter_data::pack(language);
        install(&catalogue, pack.lexicon().entries().take(3000).map(|entry| entry.word().into()), 2, None);
        assert_eq!(catalogue.summary("mine").unwrap().language, Some(language));
    }
}
