//! Inner loops, compiled once per instruction set and chosen at run time.
//!
//! Sums run over a fixed number of lanes and use no fused multiply-add, so every processor gives the same bits.

use multiversion::multiversion;

const LANES: usize = 32;
const SHORT_LANES: usize = 4;

#[inline(always)]
fn sum_of_products<T: Copy + Into<f32>>(a: &[f32], b: &[T]) -> f32 {
    let (a_blocks, a_rest) = a.as_chunks::<LANES>();
    let (b_blocks, b_rest) = b.as_chunks::<LANES>();
    let mut lanes = [0.0; LANES];
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        for lane in 0..LANES {
            lanes[lane] += a[lane] * b[lane].into();
        }
    }
    let mut short = [0.0; SHORT_LANES];
    for block in lanes.as_chunks::<SHORT_LANES>().0 {
        for lane in 0..SHORT_LANES {
            short[lane] += block[lane];
        }
    }
    let rest: f32 = a_rest.iter().zip(b_rest).map(|(&a, &b)| a * b.into()).sum();
    short.iter().sum::<f32>() + rest
}

/// The dot product of two vectors of one length.
#[multiversion(targets("x86_64+avx2"))]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    sum_of_products(a, b)
}

/// `target += scale * source`.
#[multiversion(targets("x86_64+avx2"))]
pub fn add_scaled(target: &mut [f32], scale: f32, source: &[f32]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += scale * source;
    }
}

/// Scales `vector` to unit length, unless it is zero, and returns the length that it had.
#[multiversion(targets("x86_64+avx2"))]
pub fn normalise(vector: &mut [f32]) -> f32 {
    let norm = sum_of_products(vector, vector).sqrt();
    if norm > 0.0 {
        vector.iter_mut().for_each(|value| *value /= norm);
    }
    norm
}

#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn dot_with_bytes(a: &[f32], b: &[i8]) -> f32 {
    sum_of_products(a, b)
}

/// The integer dot product of `query` with each row of `rows`.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn integer_dots(query: &[i16], rows: &[i8], dots: &mut [i32]) {
    for (row, dot) in rows.chunks_exact(query.len()).zip(dots) {
        *dot = query.iter().zip(row).fold(0, |sum: i32, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)));
    }
}

/// Rounds `vector` to whole steps of the returned size.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn quantise(vector: &[f32], steps: &mut [i8]) -> f32 {
    // Magnitudes order as their bits do, and an integer maximum vectorises where a float one does not.
    let largest = f32::from_bits(vector.iter().map(|value| value.abs().to_bits()).max().unwrap_or(0));
    let per_step = f32::from(i8::MAX) / largest;
    // Adding 1.5 × 2²³ leaves the rounded value in the low bits, without a saturating cast.
    const ROUNDER: f32 = 12_582_912.0;
    for (step, value) in steps.iter_mut().zip(vector) {
        *step = (value * per_step + ROUNDER).to_bits() as i8;
    }
    per_step.recip()
}
