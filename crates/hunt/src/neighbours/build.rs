//! Ranking the vocabulary for every candidate: with quantised cosines, then exact ones where they are kept.

use hotter_vectors::{Matrix, Model, PackedRows, Progress, Unit};
use itertools::Itertools;
use multiversion::multiversion;
use rayon::prelude::*;

use super::{NAMED_RANKS, NEAREST};
use crate::field::Field;

/// Pads the list of a candidate that has fewer than [`NEAREST`] neighbours.
pub const NOBODY: u16 = u16::MAX;
/// Candidates in one product. Each thread holds this many rows of cosines.
const BLOCK: usize = 96;
/// Up to this rank the words are sorted, and past it a cosine is read off a histogram.
const SORTED_RANKS: u32 = 1000;
/// Up to this rank, and at the named ones, rounding matters, so the cosine is worked out again.
const EXACT_RANKS: u32 = 30;
const BINS: usize = 4096;
const BIN_WIDTH: f32 = 2.0 / BINS as f32;
/// Two quantised cosines this close may be in the wrong order.
const DOUBT: f32 = 6.0 * PackedRows::DEVIATION;

/// The cosines at `knots` and the nearest words, for the first `candidates` of the field. `None` if cancelled.
pub fn build(
    model: &Model,
    field: &Field,
    candidates: usize,
    knots: &[u32],
    progress: &dyn Progress,
) -> Option<(Vec<f32>, Vec<u16>)> {
    progress.begin("Ranking the vocabulary, once", candidates as u64, Unit::Words);
    let rows = field.rows_of(field.ranked.iter().copied());
    let ranked = PackedRows::new(model, &rows);
    let mut curves = vec![0.0; candidates * knots.len()];
    let mut nearest = vec![NOBODY; candidates * NEAREST];
    let outputs = curves.par_chunks_mut(BLOCK * knots.len()).zip(nearest.par_chunks_mut(BLOCK * NEAREST));
    let blocks = field.rows[..candidates].par_chunks(BLOCK).zip(outputs).enumerate();
    blocks.for_each_init(
        || Matrix::zeros(0, 0),
        |cosines, (block, (secrets, (curves, nearest)))| {
            if progress.is_cancelled() {
                return;
            }
            ranked.cosines_into(secrets, cosines);
            let outputs = curves.chunks_mut(knots.len()).zip(nearest.chunks_mut(NEAREST));
            for (at, (curve, nearest)) in outputs.enumerate() {
                let (candidate, cosines, secret) = (block * BLOCK + at, cosines.row_mut(at), model.vector(secrets[at]));
                let itself = field.ranked.binary_search(&candidate).ok();
                itself.into_iter().for_each(|itself| cosines[itself] = -1.0);
                let exact = |place| if Some(place) == itself { -1.0 } else { model.dot(&secret, rows[place]) };
                let top = summarise(cosines, exact, knots, curve).into_iter().filter(|&place| Some(place) != itself);
                nearest.iter_mut().zip(top).for_each(|(slot, place)| *slot = field.ranked[place] as u16);
            }
            progress.advance(secrets.len() as u64);
        },
    );
    progress.end();
    (!progress.is_cancelled()).then_some((curves, nearest))
}

/// Fills `curve` and returns the places of the highest cosines, in order. A histogram saves sorting them all.
fn summarise(cosines: &[f32], exact: impl Fn(usize) -> f32, knots: &[u32], curve: &mut [f32]) -> Vec<usize> {
    let counts = running_counts(cosines);
    let bin_of_rank = |rank: u32| counts.partition_point(|&count| count < rank).min(BINS - 1);
    let top = sorted_down_to(cosines, 1.0 - BIN_WIDTH * (bin_of_rank(SORTED_RANKS) as f32 + 1.5));
    for (knot, &rank) in curve.iter_mut().zip(knots) {
        let at = rank as usize - 1;
        *knot = match top.get(at) {
            Some(_) if rank <= EXACT_RANKS || NAMED_RANKS.contains(&rank) => exactly_at(at, &top, cosines, &exact),
            Some(&place) => cosines[place],
            None => {
                let bin = bin_of_rank(rank);
                let before = bin.checked_sub(1).map_or(0, |bin| counts[bin]);
                1.0 - BIN_WIDTH * (bin as f32 + ((rank - before) as f32 - 0.5) / (counts[bin] - before).max(1) as f32)
            }
        };
    }
    top
}

/// The exact cosine that belongs at `top[at]`, which is that of a word there or close beside it.
fn exactly_at(at: usize, top: &[usize], cosines: &[f32], exact: impl Fn(usize) -> f32) -> f32 {
    // Bounded, since a model may hold thousands of copies of one vector.
    let is_close = |place: &&usize| (cosines[**place] - cosines[top[at]]).abs() <= DOUBT;
    let above = top[..at].iter().rev().take(32).take_while(is_close).count();
    let below = top[at + 1..].iter().take(32).take_while(is_close).count();
    let mut close: Vec<_> = top[at - above..=at + below].iter().copied().map(exact).collect();
    *close.select_nth_unstable_by(above, |a, b| b.total_cmp(a)).1
}

/// How many cosines lie in each bin or a higher one.
#[multiversion(targets("x86_64+avx2"))]
fn running_counts(cosines: &[f32]) -> [u32; BINS] {
    let mut counts = [0; BINS];
    cosines.iter().for_each(|cosine| counts[(((1.0 - cosine) / BIN_WIDTH) as u32 as usize).min(BINS - 1)] += 1);
    (1..BINS).for_each(|bin| counts[bin] += counts[bin - 1]);
    counts
}

/// The places of the cosines from the highest down to `floor`.
fn sorted_down_to(cosines: &[f32], floor: f32) -> Vec<usize> {
    let mut places: Vec<_> = cosines.iter().positions(|&cosine| cosine >= floor).collect();
    places.sort_unstable_by(|&a, &b| cosines[b].total_cmp(&cosines[a]));
    places
}
