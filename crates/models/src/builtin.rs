//! The table that is compiled in. `cargo xtask builtin` writes it, and `docs/formats.md` gives its layout.

use std::sync::{Arc, LazyLock};
use std::thread;

use hotter_lexicon::{Entry, Lexicon};
use hotter_vectors::{Description, Model, Section};

/// The built-in model's name.
pub const BUILTIN: &str = "builtin";

static TABLE: &[u8] = include_bytes!("../data/builtin.bin");

/// The built-in English model. Its rows are the [`Lexicon`]'s words, in order.
pub fn builtin() -> Arc<Model> {
    static MODEL: LazyLock<Arc<Model>> = LazyLock::new(|| Arc::new(unpack()));
    MODEL.clone()
}

fn unpack() -> Model {
    let header = |at: usize| usize::from(u16::from_le_bytes([TABLE[2 * at], TABLE[2 * at + 1]]));
    let (common_words, dims, rare_dims) = (header(0), header(1), header(2));
    let (codebook, codes) = TABLE[6..].split_at(16 * dims);
    // Each byte holds the codes of two dimensions, and each dimension has its own sixteen levels.
    let pairs = |levels: &[[i8; 16]; 2]| std::array::from_fn(|code| [levels[0][code & 15], levels[1][code >> 4]]);
    let codebook: &Vec<_> = &bytemuck::cast_slice(codebook).iter().map(pairs).collect();
    let (common_codes, rare_codes) = codes.split_at(common_words * dims / 2);

    let words = common_words + rare_codes.len() / (rare_dims / 2);

    // Not rayon: its worker could steal a job that waits for this very model.
    let (vocabulary, values) = thread::scope(|scope| {
        let vocabulary = scope.spawn(|| Lexicon::english().entries().map(Entry::word).collect());
        let values = Section::filled(words * dims, |values| {
            let (common, rare) = values.split_at_mut(common_words * dims);
            thread::scope(|scope| {
                scope.spawn(|| decode(common_codes, dims, codebook, common));
                decode(rare_codes, rare_dims, codebook, rare);
            });
        });
        (vocabulary.join().expect("indexing words cannot fail"), values.expect("out of memory"))
    });
    Model::from_integers(vocabulary, dims, values).described_as(Description { source: "compiled in".into() })
}

fn decode(codes: &[u8], kept_dims: usize, codebook: &[[[i8; 2]; 256]], rows: &mut [i8]) {
    for (codes, row) in codes.chunks_exact(kept_dims / 2).zip(rows.chunks_exact_mut(2 * codebook.len())) {
        // Four codes at a time make one store in place of four.
        let (codes, levels, pairs) =
            (codes.as_chunks::<4>().0, codebook.as_chunks::<4>().0, row.as_chunks_mut::<2>().0);
        for ((codes, levels), pairs) in codes.iter().zip(levels).zip(pairs.as_chunks_mut::<4>().0) {
            *pairs = std::array::from_fn(|at| levels[at][usize::from(codes[at])]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_follow_the_lexicon_and_fit_the_size_budget() {
        let model = builtin();
        assert!(Lexicon::english().entries().all(|entry| model.word(entry.index() as u32) == entry.word()));
        assert!(TABLE.len() < 8_000_000);
    }

    #[test]
    fn rare_words_and_names_have_meaning_too() {
        let model = builtin();
        let cosine = |a, b| model.cosine(model.find(a).unwrap(), model.find(b).unwrap());
        assert!(cosine("paris", "london") > cosine("paris", "spoon") + 0.1);
        assert!(cosine("marmot", "squirrel") > cosine("marmot", "invoice") + 0.1);
    }
}
