//! Compact copies against the models that they were made from.

use hotter_vectors::{Cause, Description, Model, Row};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn random_model(words: usize, dims: usize) -> Model {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut vector = || (0..dims).map(|_| random.random_range(-1.0..1.0) + random.random_range(-1.0..1.0)).collect();
    Model::from_rows((0..words).map(|word| -> (_, Vec<f32>) { (format!("w{word}"), vector()) })).unwrap()
}

#[test]
fn each_pair_is_off_by_its_stated_error_and_no_more_one_way_than_the_other() {
    const WORDS: Row = 20_000;
    let model = random_model(WORDS as usize, 64);
    let rows: Vec<_> = (0..WORDS).rev().collect();
    let bytes = model.compact_copy(&rows, Description { language: Some("fr".into()), ..Description::default() });
    let copy = Model::from_bytes(&bytes).unwrap();
    assert!(bytes.len() < 64 * WORDS as usize, "the words and values take less than the values did");
    assert_eq!((copy.word(0), copy.description().language.as_deref()), ("w19999", Some("fr")));
    assert!(copy.row_error(0) * 3.0 < copy.row_error(WORDS - 1) && model.row_error(0) == 0.0);
    assert!((copy.row_error(0)..2.0 * copy.row_error(WORDS - 1)).contains(&copy.cosine_error()));

    for first in [0, 17_000] {
        let deviation = |a: Row| {
            let error = copy.cosine(a, a + 1) - model.cosine(rows[a as usize], rows[a as usize + 1]);
            error / copy.row_error(a).hypot(copy.row_error(a + 1))
        };
        let mean = |power| (first..first + 2000).map(|row| deviation(row).powi(power)).sum::<f32>() / 2000.0;
        assert!(mean(1).abs() < 0.1 && (mean(2) - 1.0).abs() < 0.15, "{} and {}", mean(1), mean(2));
    }
}

#[test]
fn no_cut_or_changed_byte_goes_unnoticed() {
    let whole = random_model(5, 8).compact_copy(&[0, 1, 2, 3], Description::default());
    let contents = |copy: Model| (copy.word(3).to_owned(), copy.gather(&[0, 1, 2, 3]));
    let expected = contents(Model::from_bytes(&whole).unwrap());
    for at in 0..whole.len() {
        assert!(Model::from_bytes(&whole[..at]).is_err(), "cut at {at}");
        let mut changed = whole.clone();
        changed[at] ^= 0x10;
        assert!(Model::from_bytes(&changed).ok().is_none_or(|copy| contents(copy) == expected), "byte {at}");
    }
    let newer = [&whole[..8], &[2], &whole[9..]].concat();
    assert!(matches!(Model::from_bytes(&newer), Err(Cause::NewerVersion(2))));
}
