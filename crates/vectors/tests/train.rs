//! Training on small made-up corpora.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use hotter_vectors::train::{Architecture, Corpus, Settings, Tokens, TrainError, open_unpacked, train};
use hotter_vectors::{Description, Metric, Model, Row, Silent};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const TOPICS: [&str; 4] = ["a", "b", "c", "d"];

/// Each line draws its words, such as `b7`, from one topic.
fn topical_text() -> String {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let line = |topic: &&str| (0..12).map(|_| format!("{topic}{} ", random.random_range(0..10))).collect::<String>();
    TOPICS.iter().cycle().take(2000).map(line).collect::<Vec<_>>().join("\n")
}

fn quick() -> Settings {
    Settings { dims: 20, min_count: 1, sample: 0.0, epochs: 2, threads: 1, ..Settings::default() }
}

fn model_of(pieces: &[&str], tokens: Tokens, settings: &Settings) -> Result<Model, TrainError> {
    let folder = tempfile::tempdir()?;
    let mut corpus = Corpus::new(folder.path(), tokens)?;
    pieces.iter().try_for_each(|piece| corpus.add_text(piece))?;
    let store = folder.path().join("model.hvs");
    train(corpus, settings, &Silent)?.save(&store, &Description::default()).unwrap();
    Ok(Model::open(&store).unwrap())
}

fn words_of(text: &str, tokens: Tokens) -> String {
    let model = model_of(&[text], tokens, &quick()).unwrap();
    (0..model.len() as Row).map(|row| model.word(row)).collect::<Vec<_>>().join(" ")
}

#[test]
fn both_architectures_put_words_of_a_topic_together() {
    let text = topical_text();
    for architecture in [Architecture::Cbow, Architecture::SkipGram] {
        for (threads, negatives) in [(1, 5), (3, 8)] {
            let settings = Settings { architecture, threads, negatives, ..quick() };
            let model = model_of(&[&text], Tokens::Words, &settings).unwrap();
            assert_eq!((model.len(), model.dims()), (40, 20));
            for row in 0..40 {
                let nearest = model.nearest(&model.vector(row), Metric::Cosine, 9, &[row]);
                assert!(nearest.iter().all(|near| model.word(near.row)[..1] == model.word(row)[..1]), "{settings:?}");
            }
        }
    }
}

#[test]
fn one_thread_and_a_seed_repeat_exactly() {
    let text = topical_text();
    let vectors = |seed| {
        let model = model_of(&[&text], Tokens::Words, &Settings { seed, sample: 0.01, ..quick() }).unwrap();
        model.gather(&(0..40).collect::<Vec<_>>())
    };
    assert_eq!(vectors(5), vectors(5));
    assert_ne!(vectors(5), vectors(6));
}

#[test]
fn rare_words_are_dropped_and_the_rest_are_ordered_by_count() {
    let model = model_of(&["rare two three\nthree two three"], Tokens::Words, &Settings { min_count: 2, ..quick() });
    let model = model.unwrap();
    assert_eq!((model.word(0), model.word(1), model.counts()), ("three", "two", Some(&[3, 2][..])));
}

#[test]
fn context_stops_at_the_end_of_a_line() {
    // The second word of each line is too rare to keep, so no word has a context and no epoch changes anything.
    let text = "a w\nb x\r\na y\rb z";
    let untrained = |epochs| model_of(&[text], Tokens::Words, &Settings { epochs, min_count: 2, ..quick() }).unwrap();
    assert_eq!(untrained(1).fingerprint(), untrained(50).fingerprint());
}

#[test]
fn words_lose_case_and_punctuation_unless_taken_verbatim() {
    let text = "\u{feff}“Don’t,” said Élodie--the well-known 'cook' of New_York. हिन्दी।";
    assert_eq!(words_of(text, Tokens::Words), "don't said élodie the well-known cook of new_york हिन्दी");
    assert_eq!(words_of("C++ and\u{a0}C#", Tokens::Verbatim), "C++ and C#");
    assert_eq!(words_of(&format!("before {} after", "x".repeat(5000)), Tokens::Words), "before after");
}

#[test]
fn one_huge_line_trains() {
    let model = model_of(&[&topical_text().replace('\n', " ")], Tokens::Words, &quick()).unwrap();
    assert_eq!(model.counts().unwrap().iter().sum::<u64>(), 24_000);
}

#[test]
fn hopeless_runs_say_why() {
    let failure = |text: &str, settings| model_of(&[text], Tokens::Words, &settings).err().unwrap().to_string();
    assert_eq!(failure(" \n…\n", quick()), "the corpus has no words");
    assert!(failure("just a few words", Settings::default()).contains("of its 4 words, fewer than two occur"));
    assert!(failure("one\nword\neach\n", quick()).contains("no line of the corpus has two words"));
    assert_eq!(failure("a b", Settings { dims: 0, ..quick() }), "the dimension is 0, and must be 1 to 8192");
    assert!(failure("a b", Settings { learning_rate: f32::NAN, ..quick() }).contains("learning rate"));
    let reckless = Settings { learning_rate: 1.0, negatives: 100, window: 20, ..quick() };
    assert!(failure(&topical_text(), reckless).contains("diverged"));
}

#[test]
fn gzip_is_told_from_the_content() {
    let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
    packed.write_all(b"some text").unwrap();
    for bytes in [packed.finish().unwrap(), b"some text".to_vec()] {
        let mut text = String::new();
        open_unpacked(&bytes[..]).unwrap().read_to_string(&mut text).unwrap();
        assert_eq!(text, "some text");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn text_may_be_cut_anywhere(tail in "[aBé' \n-]{0,60}", cut in 0..60_usize) {
        let text = format!("one two {tail}");
        let (head, rest) = text.split_at(text.floor_char_boundary(cut));
        let fingerprint = |pieces: &[&str]| model_of(pieces, Tokens::Words, &quick()).unwrap().fingerprint();
        prop_assert_eq!(fingerprint(&[head, rest]), fingerprint(&[&text]));
    }
}
