//! Any bytes, as another tool's vector file. What imports must be a sound model.
#![no_main]

use hotter_vectors::{ImportOptions, Metric, Model, Row, Silent, import};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let (source, store) = (folder.path().join("vectors"), folder.path().join("store.hvs"));
    std::fs::write(&source, bytes).unwrap();
    let Ok(imported) = import(&source, &store, &ImportOptions::default(), &Silent) else {
        return assert!(!store.exists());
    };
    let model = Model::open(&store).unwrap();
    assert_eq!((model.len(), model.dims()), (imported.words, imported.dims));
    for row in 0..model.len() as Row {
        assert_eq!(model.find(model.word(row)), Some(row));
        assert!((model.cosine(row, row) - 1.0).abs() < 1e-3, "rows must be unit vectors");
    }
    assert!(model.nearest(&model.vector(0), Metric::Cosine, 1, &[])[0].cosine > 0.999);
});
