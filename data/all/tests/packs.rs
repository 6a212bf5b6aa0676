//! What holds for every pack.

use std::sync::Arc;

use hotter_lexicon::Language::{self, French, Portuguese, Spanish};
use hotter_lexicon::{Entry, OpenError, PartOfSpeech, is_plain_word, without_accents};
use hotter_pack::{Error, Files, Pack, View};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rayon::prelude::*;

#[test]
fn each_has_its_lemmas_in_order_within_its_size() {
    for language in Language::ALL {
        let (files, pack) = (hotter_data::files(language), hotter_data::pack(language));
        let limit = if language == Language::English { 10_000_000 } else { 8_000_000 };
        assert!(files.lexicon.len() + files.vectors.len() + files.fitted.len() < limit);
        assert_eq!(pack.language(), language);
        let entries = pack.lexicon().entries();
        assert!(entries.clone().filter(|entry| entry.is_lemma()).count() >= 40_000);
        assert!(entries.clone().map(Entry::zipf).is_sorted_by(|a, b| a >= b));
        assert!(entries.clone().all(|entry| is_plain_word(entry.word())));
        for model in View::ALL.map(|view| pack.view(view)) {
            assert!(pack.owns(&model));
            assert!(entries.clone().all(|entry| model.word(entry.index() as u32) == entry.word()));
        }
    }
}

#[test]
fn related_words_are_near() {
    for (language, words) in [
        (French, ["médecin", "infirmier", "gravier"]),
        (Spanish, ["médico", "enfermero", "grava"]),
        (Portuguese, ["médico", "enfermeiro", "cascalho"]),
    ] {
        let model = hotter_data::pack(language).model();
        let [doctor, nurse, gravel] = words.map(|word| model.find(word).unwrap());
        assert!(model.cosine(doctor, nurse) > model.cosine(doctor, gravel) + 0.3, "{language}");
    }
}

#[test]
fn words_are_found_as_people_type_them() {
    let french = hotter_data::pack(French);
    let found = |typed| french.lexicon().find(typed).map(Entry::word);
    for (typed, word) in [("Riviere", "rivière"), ("peut etre", "peut-être"), ("cœur", "coeur"), ("tache", "tache")]
    {
        assert_eq!(found(typed), Some(word));
    }
    assert_eq!(found("tâche"), Some("tâche"));
    assert_eq!(french.lexicon().spellings("riviere")[..2], ["riviere", "rivière"]);
}

#[test]
fn inflections_lead_to_their_lemmas_and_nouns_that_look_like_verbs_do_not() {
    for (language, pairs) in [
        (French, [("chevaux", "cheval"), ("mangeaient", "manger"), ("rivieres", "rivière"), ("souffle", "souffle")]),
        (Spanish, [("canciones", "canción"), ("comieron", "comer"), ("arboles", "árbol"), ("vaca", "vaca")]),
        (Portuguese, [("corações", "coração"), ("comeram", "comer"), ("cobras", "cobra"), ("animais", "animal")]),
    ] {
        let pack = hotter_data::pack(language);
        for (typed, lemma) in pairs {
            assert_eq!(pack.lexicon().lemma_of(typed).map(Entry::word), Some(lemma));
        }
    }
}

#[test]
fn other_languages_have_facts_too() {
    const ANIMALS: u8 = 5;
    for (language, [animal, verb, pronoun, name, obscenity]) in [
        (French, ["cheval", "manger", "nous", "paris", "merdes"]),
        (Spanish, ["caballo", "comer", "nosotros", "madrid", "putas"]),
        (Portuguese, ["cavalo", "comer", "nós", "lisboa", "merdas"]),
    ] {
        let pack = hotter_data::pack(language);
        let entry = |word| pack.lexicon().get(word).unwrap();
        assert_eq!(entry(animal).category(), Some(ANIMALS));
        assert_eq!(entry(verb).part_of_speech(), Some(PartOfSpeech::Verb));
        assert!(entry(pronoun).is_function_word() && entry(name).can_be_name() && !entry(animal).can_be_name());
        assert!(pack.lexicon().is_offensive(obscenity) && !pack.lexicon().is_offensive(animal));
    }
}

#[test]
fn workers_that_race_for_the_model_share_one() {
    let pack = Pack::open(hotter_data::files(French)).unwrap();
    let models: Vec<_> = (0..64).into_par_iter().map(|_| pack.model()).collect();
    assert!(models.iter().all(|model| Arc::ptr_eq(model, &models[0])));
    assert!(!hotter_data::pack(French).owns(&models[0]));
}

#[test]
fn files_that_do_not_belong_are_refused_by_name() {
    let (french, english) = (hotter_data::files(French), hotter_data::files(Language::English));
    let refusal = |lexicon: &[u8], vectors: &[u8]| {
        Pack::open(Files { lexicon: lexicon.to_vec().into(), vectors: vectors.to_vec().into(), ..french.clone() }).err()
    };
    let (lexicon, vectors) = (&french.lexicon[..], &french.vectors[..]);
    assert_eq!(refusal(b"<html>", vectors), Some(OpenError::NotALexicon.into()));
    assert_eq!(refusal(b"hotter lexicon\n\x09", vectors), Some(OpenError::Version(9).into()));
    assert_eq!(refusal(&lexicon[..lexicon.len() - 1], vectors), Some(OpenError::Damaged.into()));
    assert_eq!(refusal(lexicon, lexicon), Some(Error::NotVectors));
    assert_eq!(refusal(lexicon, b"hotter vectors\n\x09"), Some(Error::Version(9)));
    assert_eq!(refusal(lexicon, &vectors[..vectors.len() - 1]), Some(Error::Damaged));
    assert_eq!(refusal(lexicon, &english.vectors), Some(Error::Damaged));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_gives_itself_first_or_nothing(typed in "\\PC{0,12}|[a-zéèçñ '’\0-]{0,14}") {
        let pack = hotter_data::pack(French);
        let lexicon = pack.lexicon();
        prop_assert!(lexicon.spellings(&typed).first().is_some_and(|first| !first.contains(' ')));
        if let Some(entry) = lexicon.find(&typed) {
            prop_assert_eq!(lexicon.stand_ins(&typed)[0].word(), entry.word());
        }
        lexicon.stand_ins(&typed);
    }

    #[test]
    fn a_word_typed_without_accents_finds_one_with_the_same_letters(index in 0..40_000_usize) {
        let pack = hotter_data::pack(Portuguese);
        let typed = without_accents(pack.lexicon().at(index).unwrap().word());
        let found = pack.lexicon().find(&typed).map(|entry| without_accents(entry.word()));
        prop_assert!(found.is_none_or(|found| found == typed));
        prop_assert!(pack.lexicon().lemma_of(&typed).is_some());
    }
}
