use hotter_vectors::{Matrix, Model, PackedMatrix, Progress, Unit};
use multiversion::multiversion;
use rayon::prelude::*;

use super::{EXACT_RANKS, NEAREST};
use crate::field::Field;

/// Pads the list of a candidate that has fewer than [`NEAREST`] neighbours.
pub const NOBODY: u16 = u16::MAX;
/// Candidates in one product. This many rows of cosines are held at once.
const BLOCK: usize = 384;
const BINS: usize = 4096;

/// The cosines at `knots` and the nearest words, for the first `candidates` of the field.
pub fn build(
    model: &Model,
    field: &Field,
    candidates: usize,
    knots: &[u32],
    progress: &dyn Progress,
) -> (Vec<f32>, Vec<u16>) {
    progress.begin("Ranking the vocabulary, once", candidates as u64, Unit::Words);
    let ranked = PackedMatrix::new(&model.gather(&field.rows_of(field.ranked.iter().copied())));
    let mut cosines = Matrix::zeros(0, 0);
    let mut curves = vec![0.0; candidates * knots.len()];
    let mut nearest = vec![NOBODY; candidates * NEAREST];
    let outputs = curves.chunks_mut(BLOCK * knots.len()).zip(nearest.chunks_mut(BLOCK * NEAREST));
    for (block, (curves, nearest)) in outputs.enumerate() {
        let places = block * BLOCK..candidates.min((block + 1) * BLOCK);
        ranked.dots_into(&model.gather(&field.rows[places.clone()]), &mut cosines);
        let outputs = curves.par_chunks_mut(knots.len()).zip(nearest.par_chunks_mut(NEAREST));
        let inputs = cosines.values_mut().par_chunks_mut(field.ranked.len()).zip(places.clone());
        inputs.zip(outputs).for_each(|((cosines, candidate), (curve, nearest))| {
            if let Ok(itself) = field.ranked.binary_search(&candidate) {
                cosines[itself] = -1.0;
            }
            let top = summarise(cosines, knots, curve);
            let others = top.iter().map(|&at| field.ranked[at]).filter(|&other| other != candidate);
            nearest.iter_mut().zip(others).for_each(|(slot, other)| *slot = other as u16);
        });
        progress.advance(places.len() as u64);
    }
    progress.end();
    (curves, nearest)
}

/// Fills `curve` and returns the places of the highest cosines, in order. A histogram saves sorting them all.
#[multiversion(targets("x86_64+avx2"))]
fn summarise(cosines: &[f32], knots: &[u32], curve: &mut [f32]) -> Vec<usize> {
    const WIDTH: f32 = 2.0 / BINS as f32;
    let bin = |cosine: f32| usize::from(((1.0 - cosine) * WIDTH.recip()) as u16).min(BINS - 1);
    let mut counts = [0_u32; BINS];
    cosines.iter().for_each(|&cosine| counts[bin(cosine)] += 1);
    for bin in 1..BINS {
        counts[bin] += counts[bin - 1];
    }
    let bin_of_rank = |rank: u32| counts.partition_point(|&count| count < rank).min(BINS - 1);

    // The cosine's distance from 2 is positive, so its bits sort as it does, and the place rides along.
    let floor = 1.0 - WIDTH * (bin_of_rank(EXACT_RANKS) as f32 + 1.5);
    let mut top = Vec::with_capacity(2 * EXACT_RANKS as usize);
    for (block, cosines) in cosines.chunks(32).enumerate() {
        // A mask is made with vector instructions, where a test of each value would often be mispredicted.
        let mut high =
            cosines.iter().enumerate().fold(0_u32, |mask, (at, &cosine)| mask | u32::from(cosine >= floor) << at);
        while high != 0 {
            let at = high.trailing_zeros() as usize;
            top.push((2.0 - f64::from(cosines[at])).to_bits() & !0xffff | (32 * block + at) as u64);
            high &= high - 1;
        }
    }
    top.sort_unstable();
    let place = |key: &u64| (key & 0xffff) as usize;

    for (knot, &rank) in curve.iter_mut().zip(knots) {
        *knot = top.get(rank as usize - 1).map(|key| cosines[place(key)]).unwrap_or_else(|| {
            let bin = bin_of_rank(rank);
            let before = bin.checked_sub(1).map_or(0, |bin| counts[bin]);
            1.0 - WIDTH * (bin as f32 + ((rank - before) as f32 - 0.5) / (counts[bin] - before).max(1) as f32)
        });
    }
    top.iter().take(NEAREST + 1).map(place).collect()
}
