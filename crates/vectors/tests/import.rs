//! Vector files with the quirks that real ones have, and stores after accidents.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use hotter_vectors::{Cause, Description, Error, ImportOptions, Model, Silent, StoreWriter, import};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

const ROWS: [(&str, [f32; 3]); 3] = [("river", [3.0, 4.0, 0.0]), ("sea", [0.5, -1.0, 2.0]), ("lake", [0.0, 4.0, 3.0])];
const TEXT: &str = "river 3 4 0\nsea 0.5 -1 2\nlake 0 4 3\n";

fn binary(ending: &str) -> Vec<u8> {
    let row = |(word, vector): (&str, [f32; 3])| {
        [word.as_bytes(), b" ", bytemuck::cast_slice(&vector), ending.as_bytes()].concat()
    };
    [b"3 3\n".to_vec(), ROWS.map(row).concat()].concat()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_ref()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn store(&self) -> PathBuf {
        self.0.path().join("models/model.hvs")
    }

    fn stored_files(&self) -> usize {
        fs::read_dir(self.0.path().join("models")).map_or(0, Iterator::count)
    }

    fn import(&self, bytes: &[u8], options: &ImportOptions) -> Result<Model, Error> {
        let source = self.0.path().join("vectors.any");
        fs::write(&source, bytes).unwrap();
        import(&source, &self.store(), options, &Silent)?;
        Model::open(&self.store())
    }
}

fn words(model: &Model) -> Vec<&str> {
    (0..model.len() as u32).map(|row| model.word(row)).collect()
}

#[test]
fn every_format_gives_the_same_vectors() {
    let files = [
        binary(""),
        binary("\n"),
        gzipped(&binary("")),
        TEXT.into(),
        TEXT.trim_end().replace(' ', "\t").into(),
        format!("3 3 \n{}", TEXT.replace('\n', " \n")).into(),
        format!("4 3\n{TEXT}").into(),
        format!("\u{feff}3 3\n{TEXT}\n").replace('\n', "\r\n").into(),
        format!("{TEXT}nil 0 0 0\nriver 9 9 9\n").into(),
        zipped(&[("readme", "hi"), ("vectors.txt", TEXT)]),
        zipped(&[("wiki.bin", &b"\xba\x16\x4f\x2f".repeat(99)[..]), ("wiki.vec", TEXT.as_bytes())]),
    ];
    for (number, file) in files.iter().enumerate() {
        let model = Folder::new().import(file, &ImportOptions::default()).unwrap();
        assert_eq!(words(&model), ["river", "sea", "lake"], "file {number}");
        assert!((model.cosine(0, 2) - 0.64).abs() < 1e-6 && model.norm(0) == 5.0, "file {number}");
    }
}

#[test]
fn odd_tokens_keep_their_own_rows() {
    let file = b"river 1 2\n12 km 3 4\nriver\xc2\xa0 5 6\ncaf\xc3 7 8\nWindows 95 1 1\n";
    let model = Folder::new().import(file, &ImportOptions::default()).unwrap();
    assert_eq!(words(&model), ["river", "12 km", "river\u{a0}", "caf\u{fffd}", "Windows 95"]);
}

#[test]
fn accents_are_composed_and_another_encoding_is_asked_for() {
    let import =
        |bytes: &[u8], encoding| Folder::new().import(bytes, &ImportOptions { encoding, ..Default::default() });
    let apart = import("cafe\u{301} 1 2\nrivie\u{300}re 3 4\n".as_bytes(), None).unwrap();
    assert_eq!(words(&apart), ["café", "rivière"]);
    assert_eq!(apart.find_listed("Cafe\u{301}"), Some(0));

    let latin1 = b"caf\xe9 1 2\nrivi\xe8re 3 4\n";
    assert!(import(latin1, None).err().unwrap().to_string().contains("--encoding"));
    assert_eq!(words(&import(latin1, Some(encoding_rs::WINDOWS_1252)).unwrap()), ["café", "rivière"]);
    let one_stray = ["été 1 2\nçà 2 1\n".as_bytes(), b"\xff\xfd 1 1\n"].concat();
    assert_eq!(words(&import(&one_stray, None).unwrap()), ["été", "çà"]);
}

#[test]
fn a_cancelled_import_leaves_nothing() {
    struct Unwanted;
    impl hotter_vectors::Progress for Unwanted {
        fn begin(&self, _: &str, _: u64, _: hotter_vectors::Unit) {}
        fn advance(&self, _: u64) {}
        fn is_cancelled(&self) -> bool {
            true
        }
    }
    let folder = Folder::new();
    let source = folder.0.path().join("vectors.txt");
    fs::write(&source, TEXT).unwrap();
    let error = import(&source, &folder.store(), &ImportOptions::default(), &Unwanted).unwrap_err();
    assert!(matches!(error.cause, Cause::Cancelled) && folder.stored_files() == 0);
}

#[test]
fn a_store_of_format_1_opens_from_bytes_at_any_alignment() {
    let path = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/store-v1.hvs");
    let (mapped, shifted) = (Model::open(&path).unwrap(), [&[0], &fs::read(&path).unwrap()[..]].concat());
    let copied = Model::from_bytes(&shifted[1..]).unwrap();
    assert_eq!((words(&copied), copied.raw_vector(1)), (words(&mapped), mapped.raw_vector(1)));
    assert_eq!(copied.description().language, None);
    assert!(Model::from_bytes(&shifted[1..shifted.len() - 1]).is_err());
}

#[test]
fn one_dimension_of_text_and_padding_after_binary_rows_are_read() {
    let import = |bytes: &[u8]| Folder::new().import(bytes, &ImportOptions::default()).unwrap();
    assert_eq!(import("2 1\na 0.25\né -0.75\n".as_bytes()).raw_vector(1), [-0.75]);
    assert_eq!(import(&[binary("\n"), vec![0; 5]].concat()).len(), 3);
}

#[test]
fn a_limit_and_a_word_list_choose_rows() {
    let limited = ImportOptions { limit: Some(2), ..ImportOptions::default() };
    assert_eq!(words(&Folder::new().import(&binary(""), &limited).unwrap()), ["river", "sea"]);
    let listed = ImportOptions { words: Some(["lake".into(), "pond".into()].into()), ..ImportOptions::default() };
    assert_eq!(words(&Folder::new().import(TEXT.as_bytes(), &listed).unwrap()), ["lake"]);
}

#[test]
fn a_wrong_file_is_named_with_its_cause_and_leaves_nothing() {
    let cut = |mut bytes: Vec<u8>| bytes.drain(..bytes.len() - 12).collect::<Vec<_>>();
    let cases: [(Vec<u8>, &str); 14] = [
        (Vec::new(), "empty"),
        (b"BZh91AY".into(), "bzip2"),
        (TEXT.replace('\n', "\r").into(), "carriage return"),
        (b"0.25\t0.5\t1\n0.5\t1\t2\n".into(), "all numbers"),
        (b"1 2\ntiny 1e-22 2e-23\n".into(), "no usable vectors"),
        (b"<!doctype html>\n".into(), "web page"),
        (b"\x80\x04\x95gensim".into(), "pickle"),
        (b"4000000000 4000000000\nriver ".into(), "limits"),
        (cut(binary("")), "cut short after 2 of its 3"),
        (cut(gzipped(&binary(""))), "cut short"),
        (cut(zipped(&[("vectors.txt", TEXT)])), "zip archive"),
        (format!("9 3\n{TEXT}").into(), "cut short after 3 of its 9"),
        (format!("{TEXT}pond 1 2\n").into(), "line 4 ends in 2 numbers"),
        (format!("{TEXT}pond 1 nan 2\n").into(), "\"pond\""),
    ];
    for (file, cause) in cases {
        let folder = Folder::new();
        let message = folder.import(&file, &ImportOptions::default()).err().unwrap().to_string();
        assert!(message.contains("vectors.any") && message.contains(cause), "{message}");
        assert_eq!(folder.stored_files(), 0, "{message}");
    }
}

#[test]
fn writers_at_once_do_not_mix_and_a_dead_one_is_swept_up() {
    let folder = Folder::new();
    let mut writers = ["first", "second"].map(|word| {
        let mut writer = StoreWriter::create(&folder.store(), 2).unwrap();
        writer.push(word, &[1.0, 2.0]).unwrap();
        Some(writer)
    });
    assert!(!folder.store().exists());
    fs::write(folder.store().with_file_name(".hotter-partial-killed"), "half a model").unwrap();
    writers[0].take().unwrap().finish(&Description::default()).unwrap();
    let opened_early = Model::open(&folder.store()).unwrap();
    drop(StoreWriter::create(&folder.store(), 2).unwrap());
    writers[1].take().unwrap().finish(&Description::default()).unwrap();
    assert_eq!((words(&opened_early), words(&Model::open(&folder.store()).unwrap())), (vec!["first"], vec!["second"]));
    assert_eq!(folder.stored_files(), 1);
}

#[test]
fn no_cut_or_changed_byte_in_a_store_goes_unnoticed() {
    let folder = Folder::new();
    let contents =
        |model: &Model| (0..3).map(|row| (model.word(row).to_owned(), model.raw_vector(row))).collect::<Vec<_>>();
    let expected = contents(&folder.import(TEXT.as_bytes(), &ImportOptions::default()).unwrap());
    let whole = fs::read(folder.store()).unwrap();
    for at in 0..whole.len() {
        fs::write(folder.store(), &whole[..at]).unwrap();
        assert!(matches!(Model::open(&folder.store()).err().unwrap().cause, Cause::Damaged(_)), "cut at {at}");
        let mut changed = whole.clone();
        changed[at] ^= 0x10;
        fs::write(folder.store(), changed).unwrap();
        // Only padding may change without an error.
        assert!(Model::open(&folder.store()).ok().is_none_or(|model| contents(&model) == expected), "byte {at}");
    }
}

#[test]
fn a_version_1_store_still_opens() {
    let model = Model::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/store-v1.hvs").as_ref()).unwrap();
    assert_eq!(model.find("lake").map(|row| model.raw_vector(row)), Some(vec![0.0, 4.0, 3.0]));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_file_gives_an_error_or_a_sound_model(kind in 0..3, edits in prop::collection::vec(any::<(usize, u8)>(), 1..5)) {
        let mut file = [binary("\n"), format!("3 3\n{TEXT}").into(), zipped(&[("v", TEXT)])][kind as usize].clone();
        let length = file.len();
        edits.into_iter().for_each(|(at, byte)| file[at % length] = byte);
        if let Ok(model) = Folder::new().import(&file, &ImportOptions::default()) {
            for row in 0..model.len() as u32 {
                prop_assert_eq!(model.find(model.word(row)), Some(row));
                prop_assert!((model.cosine(row, row) - 1.0).abs() < 1e-3);
            }
        }
    }
}
