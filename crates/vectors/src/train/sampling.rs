//! The two random choices that depend on word counts.

use super::corpus::WordId;
use crate::Row;

/// A chance as a bound on 32 random bits.
fn threshold(chance: f64) -> u32 {
    (chance * 2_f64.powi(32)) as u32
}

/// Draws noise words in proportion to their count to the power ¾, by Walker's alias method.
///
/// The original tool's table of 100 million entries misses the cache on every draw. This has one entry a word.
pub struct Noise {
    /// For each word, the chance of keeping it when it comes up, and the word to take instead.
    slots: Vec<(u32, Row)>,
}

impl Noise {
    pub fn new(counts: &[u64]) -> Self {
        let mut heights: Vec<_> = counts.iter().map(|&count| (count as f64).powf(0.75)).collect();
        let mean = heights.iter().sum::<f64>() / heights.len() as f64;
        let (mut short, mut tall): (Vec<_>, Vec<_>) = (0..heights.len()).partition(|&row| heights[row] < mean);
        let mut slots: Vec<_> = (0..counts.len() as Row).map(|row| (u32::MAX, row)).collect();
        while let (Some(taker), Some(giver)) = (short.pop(), tall.pop()) {
            slots[taker] = (threshold(heights[taker] / mean), giver as Row);
            heights[giver] -= mean - heights[taker];
            (if heights[giver] < mean { &mut short } else { &mut tall }).push(giver);
        }
        Self { slots }
    }

    #[inline(always)]
    pub fn draw(&self, random_bits: u64) -> Row {
        let row = (((random_bits >> 32) * self.slots.len() as u64) >> 32) as Row;
        let (keep, alias) = self.slots[row as usize];
        std::hint::select_unpredictable((random_bits as u32) < keep, row, alias)
    }
}

/// Drops rare words always, and frequent ones at random.
pub struct Subsampler {
    /// For each [`WordId`], the chance of keeping it, and its row.
    slots: Vec<(u32, Row)>,
}

impl Subsampler {
    pub fn new(rows: &[Option<Row>], counts: &[u64], sample: f64) -> Self {
        let limit = sample * counts.iter().sum::<u64>() as f64;
        // The formula of the original code and of gensim, which keeps a little more than the paper's.
        let chance = |row: Row| match limit / counts[row as usize] as f64 {
            0.0 => 1.0,
            ratio => ratio.sqrt() + ratio,
        };
        Self { slots: rows.iter().map(|row| row.map_or((0, 0), |row| (threshold(chance(row)), row))).collect() }
    }

    /// The word's row, and whether to keep it this time.
    #[inline(always)]
    pub fn draw(&self, id: WordId, random_bits: u32) -> (Row, bool) {
        let (keep, row) = self.slots[id as usize];
        (row, random_bits < keep)
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{RngCore, SeedableRng};

    use super::*;

    const DRAWS: usize = 200_000;

    fn assert_share(expected: f64, mut happens: impl FnMut(&mut SmallRng) -> bool) {
        let mut random = SmallRng::seed_from_u64(1);
        let share = (0..DRAWS).filter(|_| happens(&mut random)).count() as f64 / DRAWS as f64;
        assert!((share - expected).abs() < 0.005, "{share} is not {expected}");
    }

    #[test]
    fn noise_follows_counts_to_the_power_three_quarters() {
        let noise = Noise::new(&[256, 81, 16, 1]);
        for (row, expected) in [(0, 0.64), (1, 0.27), (2, 0.08), (3, 0.01)] {
            assert_share(expected, |random| noise.draw(random.next_u64()) == row);
        }
    }

    #[test]
    fn only_frequent_words_are_thinned() {
        let rows = [Some(1), None, Some(0)];
        let thinning = Subsampler::new(&rows, &[900, 100], 0.1);
        for (id, expected) in [(0, 1.0), (1, 0.0), (2, 1.0 / 3.0 + 1.0 / 9.0)] {
            assert_share(expected, |random| thinning.draw(id, random.next_u32()).1);
        }
        let keeping = Subsampler::new(&rows, &[900, 100], 0.0);
        assert_share(1.0, |random| keeping.draw(2, random.next_u32()) == (0, true));
    }
}
