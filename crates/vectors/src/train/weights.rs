//! A matrix that all threads update at once without locks, as word2vec always has ("Hogwild", Niu et al., 2011).
//!
//! When two threads write one row at the same moment an update may be lost, which training tolerates. Rust has no
//! atomic vector load, so formally these are data races. They are fenced in here: rows are only ever copied in and
//! out through raw pointers, no reference to them exists, every bit pattern is a valid `f32`, and no value read from
//! them is used as an address without a bounds check.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use memmap2::MmapRaw;

use super::TrainError;
use super::lanes::{Block, LANES};
use crate::Row;
use crate::mapped::large_pages;

const BLOCKS_PER_LINE: usize = 2;

/// Rows are padded to whole blocks with zeros, which no update changes.
pub struct Weights {
    memory: MmapRaw,
    rows: usize,
    /// Blocks from one row to the next. Rows start on cache lines, so that threads at different rows never contend.
    stride: usize,
    dims: usize,
}

impl Weights {
    /// A matrix whose values come from `value`, row after row.
    pub fn new(rows: usize, dims: usize, mut value: impl FnMut() -> f32) -> Result<Self, TrainError> {
        let stride = dims.div_ceil(LANES).next_multiple_of(BLOCKS_PER_LINE);
        let mut memory = large_pages(rows.saturating_mul(stride * size_of::<Block>())).map_err(|_| {
            TrainError::TooLarge(format!("{rows} words of {dims} values do not fit in memory; raise the minimum count"))
        })?;
        for row in bytemuck::cast_slice_mut(&mut memory).chunks_exact_mut(stride * LANES) {
            row[..dims].fill_with(&mut value);
        }
        Ok(Self { memory: memory.into(), rows, stride, dims })
    }

    pub fn dims(&self) -> usize {
        self.dims
    }

    /// The number of blocks in a row.
    #[inline(always)]
    pub fn blocks(&self) -> usize {
        self.dims.div_ceil(LANES)
    }

    #[inline(always)]
    pub fn row(&self, row: Row) -> SharedRow<'_> {
        assert!((row as usize) < self.rows);
        let start = self.memory.as_mut_ptr().cast::<Block>().wrapping_add(row as usize * self.stride);
        SharedRow { start, blocks: self.blocks(), weights: PhantomData }
    }

    /// A copy of one row, without its padding.
    pub fn vector(&self, row: Row) -> Vec<f32> {
        let row = self.row(row);
        (0..row.blocks).flat_map(|block| row.get(block)).take(self.dims).collect()
    }
}

/// One row, which other threads may be changing.
#[derive(Clone, Copy)]
pub struct SharedRow<'a> {
    start: *mut Block,
    blocks: usize,
    weights: PhantomData<&'a Weights>,
}

impl SharedRow<'_> {
    #[inline(always)]
    pub fn get(self, block: usize) -> Block {
        assert!(block < self.blocks);
        // SAFETY: the row lies inside the mapping and holds at least `blocks` blocks. For races, see the module's comment.
        unsafe { self.start.add(block).read() }
    }

    #[inline(always)]
    pub fn set(self, block: usize, values: Block) {
        assert!(block < self.blocks);
        // SAFETY: as in `get`, and the mapping is writable.
        unsafe { self.start.add(block).write(values) }
    }

    /// Asks the processor to start fetching the row. Rows are picked at random, so it cannot guess them itself.
    #[inline(always)]
    pub fn prefetch(self) {
        #[cfg(target_arch = "x86_64")]
        for line in 0..self.blocks.div_ceil(BLOCKS_PER_LINE) {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            // SAFETY: every x86-64 processor has the instruction, and it touches no memory.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(self.start.wrapping_add(line * BLOCKS_PER_LINE).cast()) }
        }
    }
}
