//! The scan over quantised rows. Compilers leave most of its speed unused on x86, so that path is written out.
#![allow(unsafe_code)]

/// The integer dot products of `N` queries with each of `rows`. Queries in one call share the work of reading a row.
pub fn integer_dots<'a, const N: usize>(
    queries: [&[i16]; N],
    rows: impl Iterator<Item = &'a [i8]>,
    dots: &mut [[i32; N]],
) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") && queries.iter().all(|query| query.len() >= 16) {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::integer_dots(queries, rows, dots) };
    }
    rows.zip(dots).for_each(|(row, dots)| *dots = queries.map(|query| portable(query, row)));
}

/// Asks for `values` to be brought into the cache. Rows taken out of order defeat the processor's own guesses.
#[inline]
pub fn prefetch<T>(values: &[T]) {
    #[cfg(target_arch = "x86_64")]
    for line in values.chunks(64 / size_of::<T>()) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has SSE, and a prefetch reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(line.as_ptr().cast()) };
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = values;
}

#[inline]
fn portable(query: &[i16], row: &[i8]) -> i32 {
    query.iter().zip(row).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    /// Queries and rows have one length, of at least 16.
    #[target_feature(enable = "avx2")]
    pub fn integer_dots<'a, const N: usize>(
        queries: [&[i16]; N],
        rows: impl Iterator<Item = &'a [i8]>,
        dots: &mut [[i32; N]],
    ) {
        let whole = queries[0].len() / 16;
        let blocks: Vec<[__m256i; N]> =
            (0..whole).map(|at| queries.map(|query| cast(query.as_chunks::<16>().0[at]))).collect();
        // The leftover values are met by one more block that ends with the row, and has zeros where it overlaps.
        let last: [__m256i; N] = queries.map(|query| {
            let (mut block, rest) = ([0; 16], &query[16 * whole..]);
            block[16 - rest.len()..].copy_from_slice(rest);
            cast(block)
        });
        for (row, dots) in rows.zip(dots) {
            let mut sums = [_mm256_setzero_si256(); N];
            let mut add = |queries: &[__m256i; N], row: &[i8; 16]| {
                let widened = _mm256_cvtepi8_epi16(cast(*row));
                for (sum, &query) in sums.iter_mut().zip(queries) {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(query, widened));
                }
            };
            for (queries, row) in blocks.iter().zip(row.as_chunks().0) {
                add(queries, row);
            }
            if let Some(end) = row.last_chunk() {
                add(&last, end);
            }
            for (dot, sum) in dots.iter_mut().zip(sums) {
                let half = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
                let quarter = _mm_add_epi32(half, _mm_unpackhi_epi64(half, half));
                *dot = _mm_cvtsi128_si32(quarter).wrapping_add(_mm_extract_epi32::<1>(quarter));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_path_equals_the_plain_one_at_every_length() {
        for length in 1..70 {
            let query: Vec<_> = (0..length).map(|at| (at * 7919 % 65_536 - 32_768) as i16).collect();
            let row: Vec<_> = (0..length).map(|at| (at * 101 % 255 - 127) as i8).collect();
            let (reversed, mut dots) = (query.iter().rev().copied().collect::<Vec<_>>(), [[0; 2]]);
            integer_dots([&query, &reversed], [&row[..]].into_iter(), &mut dots);
            assert_eq!(dots[0], [portable(&query, &row), portable(&reversed, &row)], "length {length}");
        }
    }
}
