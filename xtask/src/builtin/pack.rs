//! Four bits for each value, in the layout that `hotter_models::builtin` reads.

use hotter_vectors::Matrix;
use itertools::Itertools;

use super::COMMON_WORDS;

const LEVELS: usize = 16;
/// Rarer words keep only their first components: their later ones are mostly noise. Both counts of
/// dimensions must be multiples of eight.
const RARE_DIMS: usize = 200;

pub fn pack(vectors: &Matrix) -> Vec<u8> {
    let column = |dim| vectors.iter().take(COMMON_WORDS).map(|row| row[dim]).sorted_by(f32::total_cmp).collect_vec();
    let codebook = (0..vectors.cols()).map(|dim| levels(&column(dim))).collect_vec();
    let largest = codebook.iter().flatten().fold(0.0, |largest: f32, level| largest.max(level.abs()));

    let mut table =
        [COMMON_WORDS, vectors.cols(), RARE_DIMS].iter().flat_map(|&n| (n as u16).to_le_bytes()).collect_vec();
    table.extend(codebook.iter().flatten().map(|level| (127.0 * level / largest).round() as i8 as u8));
    for (row, vector) in vectors.iter().enumerate() {
        let kept = if row < COMMON_WORDS { vector } else { &vector[..RARE_DIMS] };
        let codes = kept.iter().zip(&codebook).map(|(&value, levels)| nearest(levels, value) as u8);
        table.extend(codes.tuples().map(|(low, high)| low | high << 4));
    }
    table
}

/// Lloyd's algorithm, started from evenly spaced quantiles.
fn levels(sorted: &[f32]) -> [f32; LEVELS] {
    let mut levels = std::array::from_fn(|level| sorted[(2 * level + 1) * sorted.len() / (2 * LEVELS)]);
    for _ in 0..60 {
        let (mut sums, mut counts) = ([0.0; LEVELS], [0.0; LEVELS]);
        for &value in sorted {
            let level = nearest(&levels, value);
            sums[level] += value;
            counts[level] += 1.0;
        }
        levels =
            std::array::from_fn(|level| if counts[level] > 0.0 { sums[level] / counts[level] } else { levels[level] });
    }
    levels
}

fn nearest(levels: &[f32; LEVELS], value: f32) -> usize {
    levels.windows(2).filter(|pair| 2.0 * value > pair[0] + pair[1]).count()
}
