//! Inner loops, compiled once per instruction set and chosen at run time.
//!
//! Sums run over a fixed number of lanes and use no fused multiply-add, so every processor gives the same bits.

use multiversion::multiversion;

const LANES: usize = 16;

#[inline(always)]
fn sum_of_products(a: &[f32], b: &[f32]) -> f32 {
    let (a_blocks, a_rest) = a.as_chunks::<LANES>();
    let (b_blocks, b_rest) = b.as_chunks::<LANES>();
    let mut lanes = [0.0; LANES];
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        lanes = std::array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    let (a_fours, b_fours) = (a_rest.as_chunks::<4>(), b_rest.as_chunks::<4>());
    let mut fours = [0.0; 4];
    for (a, b) in a_fours.0.iter().zip(b_fours.0) {
        fours = std::array::from_fn(|lane| fours[lane] + a[lane] * b[lane]);
    }
    let rest: f32 = a_fours.1.iter().zip(b_fours.1).map(|(a, b)| a * b).sum();
    // Unless the sum is hidden from it, the optimiser splits the lanes into pairs to suit this last step.
    let lanes = std::hint::black_box(lanes);
    let quarters: [f32; 4] =
        std::array::from_fn(|at| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]) + fours[at]);
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3]) + rest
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
pub(crate) fn sum_of_squares(values: &[i8]) -> u32 {
    values.iter().map(|&value| u32::from(u16::from(value.unsigned_abs()).pow(2))).sum()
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
