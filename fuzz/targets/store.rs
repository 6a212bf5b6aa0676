//! Any bytes, as a store. Its checksums are mended first, or hardly any input would get past them.
#![no_main]

use hotter_vectors::{Metric, Model, Row};

/// Follows the layout in `docs/formats.md`.
fn mend_checksums(file: &mut [u8]) -> Option<()> {
    let field = |at: usize| Some(u64::from(u32::from_le_bytes(*file.get(8 + 4 * at..)?.first_chunk()?)));
    let [dims, words, counts, slots, text, description] = [1, 2, 3, 4, 5, 6].map(field);
    let (values, per_word) = (dims?.min(1 << 20) * words?, 4 * words?);
    let sizes = [4 * values, values, per_word, per_word, 8 * counts?, per_word, 4 * slots?, text?, description?];
    let (mut sums, mut end) = ([(); 3].map(|()| crc32fast::Hasher::new()), 52_usize);
    for (section, size) in sizes.into_iter().enumerate() {
        let start = end.next_multiple_of(64);
        end = start.checked_add(size.try_into().ok()?)?;
        sums[section.min(2)].update(file.get(start..end)?);
    }
    file[36..48].copy_from_slice(sums.map(|sum| sum.finalize().to_le_bytes()).as_flattened());
    let header = crc32fast::hash(&file[..48]);
    file[48..52].copy_from_slice(&header.to_le_bytes());
    Some(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut bytes, file) = (bytes.to_vec(), tempfile::NamedTempFile::new().unwrap());
    mend_checksums(&mut bytes);
    std::fs::write(&file, bytes).unwrap();
    let Ok(model) = Model::open(file.path()) else { return };
    let rows: Vec<_> = (0..model.len() as Row).collect();
    for &row in &rows {
        assert!(model.find(model.word(row)).is_none_or(|found| rows.contains(&found)));
    }
    assert_eq!(model.cosines(&model.gather(&rows), &rows).rows(), rows.len());
    for metric in [Metric::Cosine, Metric::Dot, Metric::Euclidean] {
        assert!(model.nearest(&model.raw_vector(0), metric, 3, &[0]).len() <= 3);
    }
    let pack = hotter_data::pack(hotter_lexicon::Language::English);
    if let Ok(solver) = hotter_hunt::Solver::open(pack, model.into(), hotter_hunt::Game::Contexto, Default::default()) {
        let mut session = hotter_hunt::Session::new(solver.clone());
        session.add(hotter_hunt::Clue::placed(solver.model().word(0), hotter_hunt::Place::Number(2))).unwrap();
        session.advice(&hotter_vectors::Silent);
    }
});
