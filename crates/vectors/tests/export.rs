//! Writing word2vec's formats.

use std::fs;

use hotter_vectors::export::{Exported, Format, export};
use hotter_vectors::{ImportOptions, Model, Silent, import};

#[test]
fn both_formats_follow_the_original_layout() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    let model = Model::from_rows([("é", [0.0, -2.5])]).unwrap();
    export(&model, &path, Format::Text, &Silent).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 2\né 0 -2.5\n");
    export(&model, &path, Format::Binary, &Silent).unwrap();
    assert_eq!(fs::read(&path).unwrap(), ["1 2\né ".as_bytes(), &[0; 4], &(-2.5_f32).to_le_bytes(), b"\n"].concat());
}

#[test]
fn an_export_imports_as_the_same_model() {
    let folder = tempfile::tempdir().unwrap();
    let rows = [("sea", [0.1, -7.25, 3e-6]), ("<B>", [1e4, 2.0, 0.3]), ("42", [1.0, 1.0, 1.0])];
    let model = Model::from_rows(rows).unwrap();
    for (name, format) in [("a.bin", Format::Binary), ("a.txt", Format::Text), ("a.bin.gz", Format::Binary)] {
        let (path, store) = (folder.path().join(name), folder.path().join(format!("{name}.hvs")));
        export(&model, &path, format, &Silent).unwrap();
        assert_eq!(fs::read(&path).unwrap().starts_with(b"\x1f\x8b"), name.ends_with(".gz"));
        import(&path, &store, &ImportOptions::default(), &Silent).unwrap();
        let back = Model::open(&store).unwrap();
        for (word, vector) in rows {
            let read = back.raw_vector(back.find(word).unwrap());
            assert!(read.iter().zip(vector).all(|(read, value)| (read / value - 1.0).abs() < 1e-6), "{name}: {read:?}");
        }
    }
}

#[test]
fn spaces_become_underscores_without_making_repeats() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.txt");
    let model = Model::from_rows([("a b", [1.0]), ("a_b", [2.0]), ("c d", [3.0]), ("c\td", [4.0])]).unwrap();
    assert_eq!(export(&model, &path, Format::Text, &Silent).unwrap(), Exported { words: 2, respelt: 1, left_out: 2 });
    assert_eq!(fs::read_to_string(&path).unwrap(), "2 1\na_b 2\nc_d 3\n");
}
