//! Many queries against many vectors. Both are interleaved, so that sums stay in registers to the end.

use bytemuck::{Zeroable, cast_slice, pod_read_unaligned};

use super::lanes::{Instructions, Lanes, Task};
use crate::Matrix;

/// Vectors in a panel: two registers of the widest kind.
const WIDTH: usize = 32;
/// Queries in a panel. With two registers of vectors, their sums fill twelve of a processor's sixteen registers.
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
pub fn multiply(queries: &QueryPanels, vectors: &VectorPanels, result: &mut Matrix) {
    Instructions::fastest().run(Product { queries, vectors, result });
}

struct Product<'a> {
    queries: &'a QueryPanels,
    vectors: &'a VectorPanels,
    result: &'a mut Matrix,
}

impl Task for Product<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let Self { queries, vectors, result } = self;
        result.reshape(queries.steps.len(), vectors.steps.len());
        for (across, (panel, vector_steps)) in vectors.iter().enumerate() {
            // A pack's rarer words may end in zeros.
            let used = panel.iter().rposition(|rung| *rung != [[0; 2]; WIDTH]).map_or(0, |at| at + 1);
            let mut steps = [0.0; WIDTH];
            steps[..vector_steps.len()].copy_from_slice(vector_steps);
            for (down, (queries, query_steps)) in queries.iter().enumerate() {
                let tile = tile(lanes, queries, &panel[..used]);
                for (at, (sums, query_step)) in tile.iter().zip(query_steps).enumerate() {
                    let places = &mut result.row_mut(down * HEIGHT + at)[across * WIDTH..];
                    for ((place, &sum), step) in places.iter_mut().zip(sums).zip(steps) {
                        *place = sum as f32 * query_step * step;
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn tile<L: Lanes>(lanes: L, queries: &[Rung<HEIGHT>], vectors: &[Rung<WIDTH>]) -> Tile {
    let mut tile = [[0; WIDTH]; HEIGHT];
    // A register holds a pair from each of `VALUES / 2` vectors, and two registers are worked on at once.
    for first in (0..WIDTH).step_by(L::VALUES) {
        let mut sums = [[L::Sums::zeroed(); 2]; HEIGHT];
        for (queries, vectors) in queries.iter().zip(vectors) {
            let registers: [L::Values; 2] = pod_read_unaligned(cast_slice(&vectors[first..first + L::VALUES]));
            for (sums, &query) in sums.iter_mut().zip(queries) {
                let pair = lanes.repeat(query);
                *sums =
                    [lanes.add_products(sums[0], pair, registers[0]), lanes.add_products(sums[1], pair, registers[1])];
            }
        }
        for (row, sums) in tile.iter_mut().zip(sums) {
            row[first..first + L::VALUES].copy_from_slice(cast_slice(&sums));
        }
    }
    tile
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_equals_plain_arithmetic() {
        const DIMS: usize = 37;
        let values =
            |row: usize| -> [i16; DIMS] { std::array::from_fn(|at| ((row * DIMS + at) * 7919 % 9001) as i16 - 4500) };
        let queries = Panels::new(DIMS, (100..107).map(|row| (values(row), 1.0)));
        let vectors = Panels::new(DIMS, (0..45).map(|row| (values(row), 0.5)));
        let dot = |a, b| values(a).iter().zip(values(b)).map(|(&a, b)| i32::from(a) * i32::from(b)).sum::<i32>();
        let expected = |query| (0..45).map(|vector| dot(query, vector) as f32 / 2.0).collect::<Vec<_>>();
        for instructions in Instructions::available() {
            let mut result = Matrix::zeros(0, 0);
            instructions.run(Product { queries: &queries, vectors: &vectors, result: &mut result });
            assert_eq!(result, Matrix::from_rows(45, (100..107).map(expected)), "{instructions:?}");
        }
    }
}
