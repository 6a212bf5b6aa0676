//! What ranks say when the model is the game's own, though its word list may not be ours.

use crate::evidence::Rank;
use crate::neighbours::Estimate;
use crate::normal;

/// The chance that a rank is mistyped or otherwise misleading.
const BLUNDER: f32 = 0.01;
/// The standard deviation of the log of the game's list size over ours.
const SIZE_DEVIATION: f32 = 0.7;
/// Another list is not ours thinned evenly, so each log rank strays by this much more.
const STRAY: f32 = 0.16;
/// A further variance, to be divided by the rank: few words are nearer, so chance weighs more on their number.
const NEAR_VARIANCE: f32 = 0.7;
/// Even an exact count can differ by one, where two words nearly tie.
const TIE_DEVIATION: f32 = 0.36;
/// The log of the number of words in a game's list.
const LOG_LIST_SIZE: f32 = 11.0;
/// The chance of any one band under no hypothesis.
const BAND_CHANCE: f32 = 0.2;
/// A word this many times as far as the horizon is cold on any list.
const SURELY_COLD: f32 = 8.0;

/// The chance of a rank under no hypothesis: about even in its logarithm, as good guesses are.
pub fn background(rank: u32) -> f32 {
    1.0 / (LOG_LIST_SIZE * (rank as f32 + 0.5))
}

/// The chance of a band under no hypothesis.
pub fn band_background(last: u32) -> f32 {
    if last == u32::MAX { 1.0 } else { BAND_CHANCE }
}

/// Whether an exact count, in place of `ours`, could change what the clue says if the game's list is ours.
pub fn could_agree(shown: Rank, ours: Estimate) -> bool {
    let is_near = |rank: u32| (rank as f32 - ours.rank).abs() < 5.0 * ours.error + 3.0;
    match shown {
        Rank::Exact(rank) => is_near(rank),
        Rank::Between(first, last) => is_near(first) || is_near(last),
    }
}

/// One candidate's log likelihood ratios so far.
#[derive(Clone, Copy)]
pub struct Tally {
    /// If the game ranks exactly our words.
    same_list: f32,
    other_list: f32,
    /// Whichever it is.
    log_ratio: f32,
    /// The mean and variance of the log of the game's ranks over ours, if the lists differ.
    stretch: (f32, f32),
}

impl Tally {
    /// `same_list` is the prior chance that the game ranks exactly our words.
    pub fn new(same_list: f32) -> Self {
        let stretch = (0.0, SIZE_DEVIATION.powi(2));
        Self { same_list: same_list.ln(), other_list: (1.0 - same_list).ln(), log_ratio: 0.0, stretch }
    }

    pub fn log_ratio(&self) -> f32 {
        self.log_ratio
    }

    pub fn observe(&mut self, shown: Rank, ours: Estimate) {
        if matches!(shown, Rank::Between(first, u32::MAX) if ours.rank > SURELY_COLD * first as f32) {
            return;
        }
        let (mean, variance) = self.stretch;
        let noise = STRAY * STRAY + NEAR_VARIANCE / ours.rank;
        let (centre, deviation) = (ours.rank.ln() + mean, (variance + noise).sqrt());
        let blur = ours.error.hypot(TIE_DEVIATION);
        match shown {
            Rank::Exact(rank) => {
                let miss = (rank as f32).ln() - centre;
                let other = normal::density(miss, deviation) / rank as f32 / background(rank);
                let same = normal::density(rank as f32 - ours.rank, blur).min(1.0) / background(rank);
                self.same_list += (same + BLUNDER).ln();
                self.other_list += (other + BLUNDER).ln();
                let gain = other / (other + BLUNDER) * variance / (variance + noise);
                self.stretch = (mean + gain * miss, variance * (1.0 - gain));
            }
            Rank::Between(first, last) => {
                let (low, high) = (first as f32 - 0.5, last as f32 + 0.5);
                let share = |low: f32, high: f32| (normal::cdf(high) - normal::cdf(low)) / band_background(last);
                let same = share((low - ours.rank) / blur, (high - ours.rank) / blur);
                let other = share((low.ln() - centre) / deviation, (high.ln() - centre) / deviation);
                self.same_list += (same * (1.0 - BLUNDER) + BLUNDER).ln();
                self.other_list += (other * (1.0 - BLUNDER) + BLUNDER).ln();
            }
        }
        let gap = (self.same_list - self.other_list).abs();
        self.log_ratio = self.same_list.max(self.other_list) + if gap < 10.0 { (1.0 + (-gap).exp()).ln() } else { 0.0 };
    }
}
