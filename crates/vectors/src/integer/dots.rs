//! A few queries against quantised rows, read where they lie.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut, pod_read_unaligned};

use super::lanes::{Instructions, Lanes, Task};

/// The integer dot products of `N` queries with each of `rows`. Queries in one call share the work of reading a row.
pub fn integer_dots<'a, const N: usize>(
    queries: [&[i16]; N],
    rows: impl Iterator<Item = &'a [i8]>,
    dots: &mut [[i32; N]],
) {
    Instructions::fastest().run(Dots { queries, rows, dots });
}

struct Dots<'a, Rows, const N: usize> {
    queries: [&'a [i16]; N],
    rows: Rows,
    dots: &'a mut [[i32; N]],
}

impl<'a, Rows: Iterator<Item = &'a [i8]>, const N: usize> Task for Dots<'_, Rows, N> {
    #[inline(always)]
    fn run<L: Lanes>(self, lanes: L) {
        let Self { queries, rows, dots } = self;
        let (dims, stride) = (queries[0].len(), size_of::<L::Values>());
        if dims < stride {
            return rows.zip(dots).for_each(|(row, dots)| *dots = queries.map(|query| plain_dot(query, row)));
        }
        let whole = dims / stride;
        let registers: Vec<_> =
            (0..whole).map(|at| queries.map(|query| split::<L>(&query[at * stride..][..stride]))).collect();
        // The leftover values meet one more register that ends with the row.
        let last = queries.map(|query| split::<L>(&query[whole * stride..]));

        for (row, dots) in rows.zip(dots) {
            let row: &[u8] = cast_slice(row);
            let mut sums = [[L::Sums::zeroed(); 2]; N];
            for (queries, bytes) in registers.iter().zip(row.chunks_exact(stride)) {
                add(lanes, &mut sums, queries, bytes);
            }
            if whole * stride < dims {
                add(lanes, &mut sums, &last, &row[row.len() - stride..]);
            }
            for (dot, sums) in dots.iter_mut().zip(sums) {
                *dot = cast_slice(&sums).iter().fold(0, |total, &sum| i32::wrapping_add(total, sum));
            }
        }
    }
}

/// A query's values as [`Lanes::split`] orders a row's, with zeros in front if they are too few.
fn split<L: Lanes>(values: &[i16]) -> [L::Values; 2] {
    let mut registers = [L::Values::zeroed(); 2];
    let places: &mut [i16] = cast_slice_mut(&mut registers);
    for (at, &value) in (places.len() - values.len()..).zip(values) {
        places[at % 2 * L::VALUES + at / 2] = value;
    }
    registers
}

#[inline(always)]
fn add<L: Lanes, const N: usize>(lanes: L, sums: &mut [[L::Sums; 2]; N], queries: &[[L::Values; 2]; N], bytes: &[u8]) {
    let [even, odd] = lanes.split(pod_read_unaligned(bytes));
    for (sums, query) in sums.iter_mut().zip(queries) {
        *sums = [lanes.add_products(sums[0], query[0], even), lanes.add_products(sums[1], query[1], odd)];
    }
}

#[inline(always)]
fn plain_dot(query: &[i16], row: &[i8]) -> i32 {
    query.iter().zip(row).fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_equals_plain_arithmetic_at_every_length() {
        for (instructions, length) in Instructions::available().flat_map(|kind| (1..140).map(move |at| (kind, at))) {
            let query: Vec<_> = (0..length).map(|at| (at * 7919 % 65_536 - 32_768) as i16).collect();
            let row: Vec<_> = (0..length).map(|at| (at * 101 % 255 - 127) as i8).collect();
            let (reversed, mut dots) = (query.iter().rev().copied().collect::<Vec<_>>(), [[0; 2]]);
            instructions.run(Dots { queries: [&query, &reversed], rows: [&row[..]].into_iter(), dots: &mut dots });
            assert_eq!(dots[0], [plain_dot(&query, &row), plain_dot(&reversed, &row)], "{instructions:?}, {length}");
        }
    }
}
