//! Product quantisation, into the layout that `hotter_pack::table` reads.

use std::ops::Range;

use hotter_pack::table::{Band, CODES, Table, Tier};
use hotter_vectors::Matrix;
use itertools::Itertools;
use rayon::prelude::*;

use super::views::Joined;
use crate::algebra::{columns, select};

/// The rows that each codebook is fitted to, and the rounds of Lloyd's algorithm.
const SAMPLE: usize = 10_000;
const ROUNDS: usize = 8;

pub struct Layout {
    pub dims: usize,
    /// From the commonest words to the rarest.
    pub plans: &'static [Plan],
}

/// How many of a tier's dimensions get each number of bits. The rest get one.
pub struct Plan {
    pub rows: usize,
    pub four_bits: usize,
    pub two_bits: usize,
}

/// A [`Band`] that owns its bytes.
struct Coded {
    width: usize,
    codebooks: Vec<u8>,
    codes: Vec<u8>,
}

pub fn table(joined: &Joined, layout: &Layout) -> Vec<u8> {
    let vectors = &joined.vectors;
    // Each dimension's codebooks use the whole range of a byte, and the views' weights undo that.
    let largest = |dim: usize| vectors.iter().map(|row| row[dim].abs()).fold(0.0, f32::max);
    let steps = (0..layout.dims).map(|dim| largest(dim) / f32::from(i8::MAX)).collect_vec();
    let views = joined.weights.iter().map(|weights| {
        let scales = weights.iter().zip(&steps).map(|(weight, step)| weight * step).collect_vec();
        let most = scales.iter().copied().fold(0.0, f32::max);
        scales.iter().map(|scale| scale / most).collect()
    });

    let mut rows = 0..vectors.rows();
    let tiers = layout.plans.iter().map(|plan| {
        let tier = select(vectors, &rows.by_ref().take(plan.rows).collect_vec());
        let (fine, middling) = (plan.four_bits, plan.four_bits + plan.two_bits);
        let bands = [(2, 0..fine), (4, fine..middling), (8, middling..layout.dims)].into_iter();
        let bands = bands.filter(|(_, dims)| !dims.is_empty()).map(|(width, dims)| band(&tier, dims, width, &steps));
        (tier.rows(), bands.collect_vec())
    });
    let coded = tiers.collect_vec();
    let tiers = coded.iter().map(|(rows, bands)| Tier {
        rows: *rows,
        bands: bands.iter().map(|b| Band { width: b.width, codebooks: &b.codebooks, codes: &b.codes }).collect(),
    });
    Table { dims: layout.dims, views: views.collect(), tiers: tiers.collect() }.to_bytes()
}

fn band(tier: &Matrix, dims: Range<usize>, width: usize, steps: &[f32]) -> Coded {
    let code_group = |first: usize| {
        let points = columns(tier, first..first + width);
        let centres = k_means(&points);
        let in_steps = |code: usize| (0..width).map(move |dim| (code, dim));
        let codebook =
            (0..CODES).flat_map(in_steps).map(|(code, dim)| (centres[dim][code] / steps[first + dim]).round() as i8);
        (
            codebook.map(i8::cast_unsigned).collect_vec(),
            points.iter().map(|point| nearest(&centres, point) as u8).collect_vec(),
        )
    };
    let (codebooks, codes): (Vec<_>, Vec<_>) = dims.into_par_iter().step_by(width).map(code_group).unzip();
    let by_row = (0..tier.rows()).flat_map(|row| codes.iter().map(move |group| group[row]));
    Coded { width, codebooks: codebooks.concat(), codes: by_row.collect() }
}

/// For each dimension, the value of every centre.
fn k_means(points: &Matrix) -> Vec<[f32; CODES]> {
    let sample = points.iter().step_by(points.rows().div_ceil(SAMPLE)).collect_vec();
    let seeds = |dim: usize| std::array::from_fn(|code| sample[code * sample.len() / CODES][dim]);
    let mut centres: Vec<[f32; CODES]> = (0..points.cols()).map(seeds).collect();
    for _ in 0..ROUNDS {
        let (mut sums, mut counts) = (vec![[0.0; CODES]; points.cols()], [0.0; CODES]);
        for point in &sample {
            let code = nearest(&centres, point);
            sums.iter_mut().zip(*point).for_each(|(sums, value)| sums[code] += value);
            counts[code] += 1.0;
        }
        for (centres, sums) in centres.iter_mut().zip(sums) {
            (0..CODES).filter(|&code| counts[code] > 0.0).for_each(|code| centres[code] = sums[code] / counts[code]);
        }
    }
    centres
}

fn nearest(centres: &[[f32; CODES]], point: &[f32]) -> usize {
    let mut distances = [0.0_f32; CODES];
    for (centres, value) in centres.iter().zip(point) {
        distances.iter_mut().zip(centres).for_each(|(distance, centre)| *distance += (centre - value).powi(2));
    }
    let least = distances.iter().copied().fold(f32::INFINITY, f32::min);
    distances.iter().position(|&distance| distance == least).expect("the values are finite")
}
