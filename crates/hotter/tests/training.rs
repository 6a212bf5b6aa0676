//! `hotter model train` and `hotter model export`.

mod common;

use std::fs;
use std::io::Write;

use common::{Outcome, Sandbox};

fn corpus() -> String {
    "The café serves crème and tea.\nA ship sails the open sea!\n".repeat(200)
}

fn train(sandbox: &Sandbox, extra: &[&str]) -> Outcome {
    let fixed = ["model", "train", "text", "--name", "mine", "--dims", "8", "--threads", "1", "--sample", "0"];
    sandbox.run(&[&fixed, extra].concat(), "")
}

/// The model that these bytes give, as word2vec text.
fn trained_on(bytes: impl AsRef<[u8]>, extra: &[&str]) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("text", bytes);
    let outcome = train(&sandbox, extra);
    assert_eq!(outcome.code, 0, "{}", outcome.stderr);
    assert_eq!(sandbox.run(&["model", "export", "mine", "out.txt", "--json"], "").json()["format"], "text");
    fs::read_to_string(sandbox.path("out.txt")).unwrap()
}

#[test]
fn a_trained_model_is_an_ordinary_one() {
    let sandbox = Sandbox::new();
    sandbox.write("text", corpus());
    let report = train(&sandbox, &["--architecture", "skip-gram", "--json"]).json();
    assert_eq!((&report["words"], &report["corpus_words"]), (&11.into(), &2400.into()));
    let listing = sandbox.run(&["model", "list", "--json"], "").json();
    let listed = listing["models"].as_array().unwrap().iter().find(|model| model["name"] == "mine");
    assert_eq!(listed.unwrap()["source"], "skip-gram on text");
    assert_eq!(sandbox.run(&["model", "export", "mine", "out.bin"], "").code, 0);
    assert_eq!(sandbox.run(&["model", "import", "out.bin", "--json"], "").json()["words"], 11);
}

#[test]
fn the_same_text_saved_any_way_gives_the_same_vectors() {
    let expected = trained_on(corpus(), &[]);
    assert!(expected.starts_with("11 8\nthe ") && expected.contains("\ncafé "), "{expected}");
    let windows = format!("\u{feff}{}", corpus().replace('\n', " \r\n\r\n").trim_end());
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let accents_apart = corpus().replacen('é', "e\u{301}", 50).replace('è', "e\u{300}");
    let stray_byte = [corpus().as_bytes(), b"\xff"].concat();
    for bytes in [windows.into_bytes(), utf16, accents_apart.into_bytes(), stray_byte] {
        assert_eq!(trained_on(bytes, &[]), expected);
    }
    assert_eq!(trained_on(encoding_rs::WINDOWS_1252.encode(&corpus()).0, &["--encoding", "latin1"]), expected);
    assert_ne!(trained_on(corpus(), &["--seed", "2"]), expected);
}

#[test]
fn a_bad_corpus_is_named_with_its_fault() {
    let cases: [(&[u8], &str); 5] = [
        (b"", "text: the corpus has no words"),
        (b"far too few words", "text: the corpus is too small"),
        (b"caf\xe9 cr\xe8me", "text: it is not UTF-8 text; name its encoding"),
        (b"PK\x03\x04\0\0", "text: it is not plain or gzipped text"),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x4b", "text: the file is cut short"),
    ];
    for (bytes, message) in cases {
        let sandbox = Sandbox::new();
        sandbox.write("text", bytes);
        let outcome = train(&sandbox, &[]);
        assert!(outcome.code == 1 && outcome.stderr.contains(message), "{}", outcome.stderr);
    }
    assert_eq!(train(&Sandbox::new(), &["--window", "0"]).code, 2);
}

#[test]
fn nothing_is_overwritten_unasked_or_by_an_interrupted_run() {
    let sandbox = Sandbox::new();
    sandbox.write("text", corpus());
    assert_eq!(train(&sandbox, &[]).code, 0);
    let installed = || {
        let files = fs::read_dir(sandbox.path("home/models")).unwrap();
        files.map(|file| fs::read(file.unwrap().path()).unwrap()).collect::<Vec<_>>()
    };
    let before = installed();
    assert!(train(&sandbox, &["--seed", "2"]).stderr.contains("--replace"));

    let mut child = sandbox.command(&["model", "train", "-", "--name", "mine", "--replace"]).spawn().unwrap();
    // This is more than a pipe holds, so the write returns only once the run is under way.
    child.stdin.as_ref().unwrap().write_all(corpus().repeat(200).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(installed(), before);

    assert!(sandbox.run(&["model", "export", "mine", "text"], "").stderr.contains("text: it exists already"));
    assert_eq!(fs::read_to_string(sandbox.path("text")).unwrap(), corpus());
}
