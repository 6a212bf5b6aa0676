use miniz_oxide::deflate::compress_to_vec_zlib;

use super::{Head, MAGIC, VERSION};
use crate::integer::Quantised;
use crate::{Description, Model, Row};

/// This many words get all eight bits. After them, the step grows with a word's place, to this power.
const FINEST_WORDS: usize = 4000;
const GROWTH: f32 = 1.5;
/// The most that it grows.
const COARSEST: f32 = 16.0;
const MEASURED_PAIRS: usize = 100_000;

impl Model {
    /// The bytes of a compact copy of `rows`, for [`from_bytes`](Self::from_bytes). The rows must differ from
    /// each other, and those that matter most should come first: later ones get fewer bits.
    pub fn compact_copy(&self, rows: &[Row], description: Description) -> Vec<u8> {
        let quantised = |(place, &row): (usize, &Row)| {
            let growth = (place as f32 / FINEST_WORDS as f32).powf(GROWTH).clamp(1.0, COARSEST);
            Quantised::with_levels(&self.vector(row), f32::from(i8::MAX) / growth).values
        };
        let values: Vec<_> = rows.iter().enumerate().flat_map(quantised).map(|value| value as i8).collect();
        let words: Vec<_> = rows.iter().map(|&row| self.word(row).to_owned()).collect();
        let packed = huffman_coded(bytemuck::cast_slice(&values));

        let copy = Self::from_integers(words.iter().collect(), self.dims, values.into());
        let description = Description { cosine_error: Some(self.error_of(&copy, rows)), ..description };
        let head = serde_json::to_vec(&Head { dims: self.dims, description, words }).expect("it has no odd keys");
        let head = compress_to_vec_zlib(&head, 9);
        [MAGIC, &VERSION.to_le_bytes(), &(head.len() as u32).to_le_bytes(), &head, &packed].concat()
    }

    fn error_of(&self, copy: &Self, rows: &[Row]) -> f32 {
        // Two large primes walk the rows at different strides.
        let pairs = (0..MEASURED_PAIRS).map(|at| (at * 7919 % rows.len(), (at * 10_007 + 1) % rows.len()));
        let errors = pairs.map(|(a, b)| copy.cosine(a as Row, b as Row) - self.cosine(rows[a], rows[b]));
        (errors.map(|error| error * error).sum::<f32>() / MEASURED_PAIRS as f32).sqrt()
    }
}

/// Values never repeat in runs, so looking for matches would only cost bits.
fn huffman_coded(bytes: &[u8]) -> Vec<u8> {
    use miniz_oxide::deflate::core::{
        CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
    };
    const WINDOW_BITS: i32 = 15;
    let flags = create_comp_flags_from_zip_params(9, WINDOW_BITS, CompressionStrategy::HuffmanOnly as i32);
    let mut packed = Vec::new();
    compress_to_output(&mut CompressorOxide::new(flags), bytes, TDEFLFlush::Finish, |part| {
        packed.extend_from_slice(part);
        true
    });
    packed
}
