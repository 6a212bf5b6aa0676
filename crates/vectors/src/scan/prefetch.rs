use crate::Row;

/// The chosen rows of a table, each asked for a little before it is needed.
pub fn prefetched<'a, T>(table: &'a [T], dims: usize, rows: &'a [Row]) -> impl ExactSizeIterator<Item = &'a [T]> {
    const AHEAD: usize = 4;
    let values = move |row: Row| &table[row as usize * dims..][..dims];
    rows.iter().enumerate().map(move |(at, &row)| {
        rows.get(at + AHEAD).into_iter().for_each(|&ahead| prefetch(values(ahead)));
        values(row)
    })
}

/// Asks for `values` to be brought into the cache. Rows taken out of order defeat the processor's own guesses.
#[inline]
#[allow(unsafe_code)]
fn prefetch<T>(values: &[T]) {
    #[cfg(target_arch = "x86_64")]
    for line in values.chunks(64 / size_of::<T>()) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(line.as_ptr().cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = values;
}
