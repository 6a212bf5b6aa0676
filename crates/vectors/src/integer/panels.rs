//! Many queries against many vectors. Both are interleaved, so that sums stay in registers to the end.
#![allow(unsafe_code)]

use multiversion::multiversion;

use crate::Matrix;

/// Vectors and queries in one tile. Their sums fill twelve of AVX2's sixteen registers.
const WIDTH: usize = 16;
const HEIGHT: usize = 6;

/// Two neighbouring values of each of `N` vectors.
type Rung<const N: usize> = [[i16; 2]; N];
type Tile = [[i32; WIDTH]; HEIGHT];

pub type VectorPanels = Panels<WIDTH>;
pub type QueryPanels = Panels<HEIGHT>;

/// Vectors in panels of `N`, padded with zeros.
pub struct Panels<const N: usize> {
    rungs: Vec<Rung<N>>,
    /// Rungs in one panel.
    depth: usize,
    steps: Vec<f32>,
}

impl<const N: usize> Panels<N> {
    /// Lays out vectors of `dims` values, each given with the size of its steps.
    pub fn new<T: Copy + Into<i16>>(
        dims: usize,
        vectors: impl ExactSizeIterator<Item = (impl AsRef<[T]>, f32)>,
    ) -> Self {
        let depth = dims.div_ceil(2);
        let (mut rungs, mut steps) = (vec![[[0; 2]; N]; depth * vectors.len().div_ceil(N)], Vec::new());
        for (at, (values, step)) in vectors.enumerate() {
            let (panel, (pairs, odd)) = (&mut rungs[at / N * depth..][..depth], values.as_ref().as_chunks());
            panel.iter_mut().zip(pairs).for_each(|(rung, &[a, b])| rung[at % N] = [a.into(), b.into()]);
            odd.iter().for_each(|&last| panel[depth - 1][at % N][0] = last.into());
            steps.push(step);
        }
        Self { rungs, depth, steps }
    }

    #[inline]
    fn iter(&self) -> impl Iterator<Item = (&[Rung<N>], &[f32])> {
        self.rungs.chunks_exact(self.depth).zip(self.steps.chunks(N))
    }
}

/// The dot product of each query (a row of `result`) with each vector (a column).
#[multiversion(targets("x86_64+avx2"))]
pub fn multiply(queries: &QueryPanels, vectors: &VectorPanels, result: &mut Matrix) {
    result.reshape(queries.steps.len(), vectors.steps.len());
    for (across, (panel, vector_steps)) in vectors.iter().enumerate() {
        // The built-in model's rarer words end in zeros.
        let used = panel.iter().rposition(|rung| *rung != [[0; 2]; WIDTH]).map_or(0, |at| at + 1);
        let mut steps = [0.0; WIDTH];
        steps[..vector_steps.len()].copy_from_slice(vector_steps);
        for (down, (queries, query_steps)) in queries.iter().enumerate() {
            for (at, (sums, query_step)) in tile(queries, &panel[..used]).iter().zip(query_steps).enumerate() {
                let dots: [f32; WIDTH] = std::array::from_fn(|lane| sums[lane] as f32 * query_step * steps[lane]);
                let places = &mut result.row_mut(down * HEIGHT + at)[across * WIDTH..];
                match places.first_chunk_mut() {
                    Some(whole) => *whole = dots,
                    None => places.iter_mut().zip(dots).for_each(|(place, dot)| *place = dot),
                }
            }
        }
    }
}

#[inline(always)]
fn tile(queries: &[Rung<HEIGHT>], vectors: &[Rung<WIDTH>]) -> Tile {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2_tile(queries, vectors) };
    }
    portable_tile(queries, vectors)
}

fn portable_tile(queries: &[Rung<HEIGHT>], vectors: &[Rung<WIDTH>]) -> Tile {
    let mut sums: Tile = [[0; WIDTH]; HEIGHT];
    for (queries, vectors) in queries.iter().zip(vectors) {
        for (sums, query) in sums.iter_mut().zip(queries) {
            for (sum, vector) in sums.iter_mut().zip(vectors) {
                let product = |at: usize| i32::from(query[at]) * i32::from(vector[at]);
                *sum = sum.wrapping_add(product(0)).wrapping_add(product(1));
            }
        }
    }
    sums
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
fn avx2_tile(queries: &[Rung<HEIGHT>], vectors: &[Rung<WIDTH>]) -> Tile {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    let mut sums = [[_mm256_setzero_si256(); 2]; HEIGHT];
    for (queries, &vectors) in queries.iter().zip(vectors) {
        let halves: [__m256i; 2] = cast(vectors);
        for (sums, &query) in sums.iter_mut().zip(queries) {
            let pair = _mm256_set1_epi32(cast(query));
            for (sum, half) in sums.iter_mut().zip(halves) {
                *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, half));
            }
        }
    }
    cast(sums)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_equals_the_plain_one() {
        let mut values = (0_i32..).map(|at| (at * 7919 % 65_536 - 32_768) as i16);
        let mut pair = || [(); 2].map(|()| values.next().unwrap());
        let vectors = [(); 37].map(|()| [(); WIDTH].map(|()| pair()));
        let queries = [(); 37].map(|()| [(); HEIGHT].map(|()| pair()));
        assert_eq!(tile(&queries, &vectors), portable_tile(&queries, &vectors));
    }
}
