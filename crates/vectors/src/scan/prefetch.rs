use crate::Row;
use crate::integer::prefetch;

/// The chosen rows of a table, each asked for a little before it is needed.
pub fn prefetched<'a, T>(table: &'a [T], dims: usize, rows: &'a [Row]) -> impl ExactSizeIterator<Item = &'a [T]> {
    const AHEAD: usize = 4;
    let values = move |row: Row| &table[row as usize * dims..][..dims];
    rows.iter().enumerate().map(move |(at, &row)| {
        rows.get(at + AHEAD).into_iter().for_each(|&ahead| prefetch(values(ahead)));
        values(row)
    })
}
