//! The English pack, as its users meet it.

use hotter_lexicon::{Entry, Language, Lexicon, PartOfSpeech};
use hotter_pack::View;

fn lexicon() -> &'static Lexicon {
    Box::leak(Box::new(hotter_data::pack(Language::English))).lexicon()
}

fn entry(word: &str) -> Entry<'static> {
    lexicon().get(word).unwrap_or_else(|| panic!("{word} has no entry"))
}

#[test]
fn inflections_have_lemmas_and_lookalikes_do_not() {
    for (word, lemma) in [("mice", "mouse"), ("went", "go"), ("cities", "city"), ("eyes", "eye")] {
        assert_eq!(entry(word).lemma().word(), lemma);
    }
    for word in ["news", "building", "glass", "clothes", "hammer", "bed"] {
        assert_eq!(entry(word).lemma().word(), word);
    }
}

#[test]
fn names_and_parts_of_speech_are_marked() {
    assert!(entry("paris").is_name() && !entry("table").is_name());
    assert_eq!(entry("quickly").part_of_speech(), Some(PartOfSpeech::Adverb));
    assert_eq!(entry("banana").part_of_speech(), Some(PartOfSpeech::Noun));
    assert!(["who", "he", "be", "and"].map(entry).iter().all(|entry| entry.is_function_word()));
    assert!(!["can", "mine", "will", "well"].map(entry).iter().any(|entry| entry.is_function_word()));
}

#[test]
fn british_and_american_twins_are_one_word() {
    let pairs = [("colour", "color"), ("realise", "realize"), ("centre", "center"), ("travelled", "traveled")];
    for (british, american) in pairs.into_iter().chain([("defence", "defense"), ("aluminium", "aluminum")]) {
        assert_eq!([british, american].map(|word| entry(word).canonical().word()), [american; 2]);
        assert!(lexicon().spellings(british).contains(&american.to_owned()));
    }
    assert!(["four", "acre", "promise"].map(entry).iter().all(|entry| entry.twin().is_none()));
}

#[test]
fn phrases_are_joined_and_the_typed_case_comes_first() {
    assert_eq!(lexicon().spellings(" New  York")[0], "New_York");
    assert!(lexicon().spellings("new york").contains(&"New_York".to_owned()));
    assert_eq!(lexicon().spellings("e\u{301}te\u{301}")[0], "été");
}

#[test]
fn offensive_inflections_and_compounds_are_caught_but_not_lookalikes() {
    for word in ["fucking", "bitches", "sluts", "clusterfucked", "retards", "shithole", "douchebags"] {
        assert!(lexicon().is_offensive(word), "{word}");
    }
    for word in ["snigger", "spice", "spices", "japan", "class", "cocktail", "raccoon", "screw", "tool"] {
        assert!(!lexicon().is_offensive(word), "{word}");
    }
}

#[test]
fn rare_words_and_names_have_meaning_too() {
    let model = hotter_data::pack(Language::English).model();
    let cosine = |a, b| model.cosine(model.find(a).unwrap(), model.find(b).unwrap());
    assert!(cosine("paris", "london") > cosine("paris", "spoon") + 0.1);
    assert!(cosine("marmot", "squirrel") > cosine("marmot", "invoice") + 0.1);
}

#[test]
fn newer_and_rarer_words_have_rows() {
    for word in ["rainforest", "pinecone", "minotaur", "donut", "lassitude", "sashimi"] {
        assert!(entry(word).is_lemma());
    }
    assert!(lexicon().get("seperate").is_none());
}

#[test]
fn a_missing_word_has_stand_ins() {
    let stand_ins = |typed| lexicon().stand_ins(typed).into_iter().map(Entry::word).collect::<Vec<_>>();
    assert_eq!(stand_ins("Cliché"), ["cliche"]);
    assert_eq!(stand_ins("pantries"), ["pantry"]);
    assert_eq!(stand_ins("polar bear"), ["polar", "bear"]);
    assert_eq!(stand_ins("riverstone"), ["river", "stone"]);
    assert_eq!(stand_ins("superciliousness"), ["supercilious"]);
    assert!(stand_ins("xqzvwk").is_empty());
}

#[test]
fn common_words_are_nearer_to_everything_in_contexto_s_view() {
    let pack = hotter_data::pack(Language::English);
    let unrelated = |view| {
        let model = pack.view(view);
        model.cosine(model.find("water").unwrap(), model.find("people").unwrap())
    };
    assert!(unrelated(View::Contexto) > unrelated(View::General) + 0.15);
}
