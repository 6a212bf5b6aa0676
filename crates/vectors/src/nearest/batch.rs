//! Many searches at once, as one product of bytes, so that the model is read only once for all of them.

use rayon::prelude::*;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, QuantParams};
use rten_tensor::NdTensorView;
use rten_tensor::prelude::*;

use super::metric::{Metric, Neighbour};
use super::shortlist::{Probe, Shortlist};
use crate::integer::Quantised;
use crate::{Model, Row};

/// Fewer queries than this do not repay laying the rows out for a product.
const FEWEST_TOGETHER: usize = 4;
const MOST_TOGETHER: usize = 1024;
/// Bounds how many pages of exact rows are mapped at a time.
const SETTLED_AT_ONCE: usize = 32;
/// Rows in one product, whose results should stay in a core's cache.
const BLOCK: usize = 128;

/// One search of [`Model::nearest_each`].
#[derive(Clone, Copy, Debug)]
pub struct Query<'a> {
    /// What to look near.
    pub vector: &'a [f32],
    /// Words to leave out.
    pub excluded: &'a [Row],
}

impl Model {
    /// What [`nearest`](Self::nearest) gives for each of `queries`, in far less time.
    pub fn nearest_each(&self, queries: &[Query], metric: Metric, count: usize) -> Vec<Vec<Neighbour>> {
        let answer = |queries: &[Query]| match queries.len() {
            FEWEST_TOGETHER.. => self.nearest_together(queries, metric, count),
            _ => queries.iter().map(|query| self.nearest(query.vector, metric, count, query.excluded)).collect(),
        };
        queries.chunks(MOST_TOGETHER).flat_map(answer).collect()
    }

    fn nearest_together(&self, queries: &[Query], metric: Metric, count: usize) -> Vec<Vec<Neighbour>> {
        let gemm = GemmExecutor::<u8, i8, i32>::new();
        // Some processors sum two products in 16 bits, which leaves room for only seven bits of a query.
        let zero: u8 = if gemm.may_saturate() { 64 } else { 128 };
        let quantise = |unit: &[f32]| Quantised::with_levels(unit, f32::from(zero - 1));
        let probes: Vec<_> = queries.iter().map(|query| Probe::new(query.vector, quantise)).collect();
        let values = probes.iter().flat_map(|probe| &probe.quantised.values);
        let bytes: Vec<_> = values.map(|&value| (value + i16::from(zero)) as u8).collect();
        let packed = gemm.prepack_a_quantized(
            NdTensorView::from_data([queries.len(), self.dims], &bytes[..]),
            QuantParams { zero_point: &vec![zero; queries.len()] },
        );
        let packed = packed.expect("each query has a zero point");

        // One span for each thread, as a shortlist has to warm up in each.
        let span = self.len().div_ceil(rayon::current_num_threads());
        let spans = self.quantised.par_chunks(span * self.dims).enumerate().map(|(number, rows)| {
            let asked = probes.iter().zip(queries.iter().map(|query| query.excluded));
            let mut lists: Vec<_> = asked.map(|(probe, out)| Shortlist::new(self, probe, metric, count, out)).collect();
            let mut dots = Vec::new();
            for (first, rows) in (number * span..).step_by(BLOCK).zip(rows.chunks(BLOCK * self.dims)) {
                let rows = NdTensorView::from_data([rows.len() / self.dims, self.dims], rows);
                dots.resize(queries.len() * rows.size(0), 0);
                let (left, right) = (GemmInputA::Packed(&packed), GemmInputB::Unpacked(rows.transposed()));
                gemm.gemm(&mut dots, left, right, GemmOptions::default()).expect("queries are as long as rows");
                lists.iter_mut().zip(dots.chunks(rows.size(0))).for_each(|(list, dots)| list.sift(first, dots));
            }
            lists
        });
        let lists =
            spans.reduce_with(|first, second| first.into_iter().zip(second).map(|(a, b)| a.merged(b)).collect());
        let (mut lists, mut found) = (lists.unwrap_or_default(), Vec::new());
        while !lists.is_empty() {
            found.par_extend(lists.par_drain(..lists.len().min(SETTLED_AT_ONCE)).map(Shortlist::settle));
            self.release_exact_rows();
        }
        found
    }
}
