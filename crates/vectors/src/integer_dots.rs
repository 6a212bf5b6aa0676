//! The scan over coarse rows. Compilers leave most of its speed unused on x86, so that path is written out.
#![allow(unsafe_code)]

/// The integer dot product of `query` with each of `rows`.
pub fn integer_dots<'a>(query: &[i16], rows: impl Iterator<Item = &'a [i8]>, dots: &mut [i32]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2.
        return unsafe { avx2::integer_dots(query, rows, dots) };
    }
    rows.zip(dots).for_each(|(row, dot)| *dot = portable(query, row));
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

    #[target_feature(enable = "avx2")]
    pub fn integer_dots<'a>(query: &[i16], rows: impl Iterator<Item = &'a [i8]>, dots: &mut [i32]) {
        let (blocks, rest) = query.as_chunks::<16>();
        // The leftover values are met by one more block that ends with the row, and has zeros where it overlaps.
        let mut last = [0; 16];
        last[16 - rest.len()..].copy_from_slice(rest);
        let product =
            |query: &[i16; 16], row: &[i8; 16]| _mm256_madd_epi16(cast(*query), _mm256_cvtepi8_epi16(cast(*row)));
        for (row, dot) in rows.zip(dots) {
            let Some(end) = row.last_chunk() else {
                *dot = super::portable(query, row);
                continue;
            };
            let mut sum = product(&last, end);
            for (query, row) in blocks.iter().zip(row.as_chunks().0) {
                sum = _mm256_add_epi32(sum, product(query, row));
            }
            *dot = cast::<_, [i32; 8]>(sum).into_iter().fold(0, i32::wrapping_add);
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
            let mut dots = [0];
            integer_dots(&query, [&row[..]].into_iter(), &mut dots);
            assert_eq!(dots[0], portable(&query, &row), "length {length}");
        }
    }
}
