//! What a score says when the model is the game's own: the cosine, unless it was mistyped.

use std::ops::Range;

use hotter_vectors::Row;
use itertools::{Itertools, izip};
use rayon::prelude::*;

use crate::Solver;
use crate::evidence::Evidence;
use crate::field::Candidate;
use crate::game::Scale;

/// Three exact scores agree by chance for fewer than one word in a billion.
pub const ENOUGH_SCORES: usize = 3;
/// The density of a cosine under no hypothesis. Every likelihood is a ratio to this, so that they can be compared.
pub const BACKGROUND_DENSITY: f32 = 2.0;
/// Games compute in various precisions, so a cosine this far past its rounding interval still matches.
const SLACK: f32 = 4e-6;
/// The chance of each particular slip, such as one wrong digit.
const SLIP: f32 = 2e-4;
/// The chance that a score is wrong in some other way, or belongs to another word.
pub const BLUNDER: f32 = 0.004;

pub fn matches(scale: Scale, shown: f32, actual: f32) -> bool {
    (shown - actual).abs() <= scale.step() / 2.0 + SLACK
}

/// Whether a cosine that may be off by `error` could be the one shown.
#[inline]
pub fn could_match(scale: Scale, shown: f32, rough: f32, error: f32) -> bool {
    (rough - shown).abs() <= scale.step() + error
}

/// The candidates that give several scores exactly, if there are any. Then no other needs a look.
pub fn sure_candidates(solver: &Solver, evidence: &[Evidence]) -> Option<Vec<Candidate>> {
    let (model, rows) = (solver.model(), &solver.field.rows);
    let scale = solver.game().rules().scale.filter(|_| !solver.options.order_only)?;
    let scores = evidence.iter().filter_map(|clue| Some((clue.row, clue.cosine?))).take(8);
    let scores = scores.sorted_by(|a, b| b.1.total_cmp(&a.1)).collect_vec();
    // The highest scores are the rarest, so they leave the fewest words to check.
    let [first, second, _, ..] = scores[..] else { return None };
    let scan = solver.rough_scan(&model.gather(&[first.0, second.0]));
    let is_sure = |&candidate: &Candidate| {
        let fits = |&&(guess, shown): &&(Row, f32)| matches(scale, shown, model.cosine(guess, rows[candidate]));
        scores.iter().filter(fits).count() >= ENOUGH_SCORES.max(scores.len() - 1)
    };
    let sure_in = |block: Range<Candidate>| {
        let (rough, error) = scan.block(block.clone());
        let is_near = |shown, rough| could_match(scale, shown, rough, error);
        let near =
            izip!(block, rough.row(0), rough.row(1)).filter(|&(_, &a, &b)| is_near(first.1, a) & is_near(second.1, b));
        near.map(|(candidate, ..)| candidate).filter(is_sure).collect_vec()
    };
    Some(solver.field.blocks().flat_map_iter(sure_in).collect::<Vec<_>>()).filter(|sure| !sure.is_empty())
}

/// The log likelihood ratio of one shown score, for any actual cosine.
pub struct ScoreTest {
    scale: Scale,
    shown: f32,
    /// The actual scores, in steps, that a slip turns into the shown one.
    slips: Vec<i32>,
    on_match: f32,
    on_slip: f32,
}

impl ScoreTest {
    pub fn new(scale: Scale, shown: f32) -> Self {
        let slips = slips_of((shown.clamp(-1e3, 1e3) / scale.step()).round() as i32).collect();
        let on_match = (scale.step() * BACKGROUND_DENSITY).recip();
        Self { scale, shown, slips, on_match: on_match.ln(), on_slip: (SLIP * on_match + BLUNDER).ln() }
    }

    #[inline]
    pub fn log_ratio(&self, actual: f32) -> f32 {
        if matches(self.scale, self.shown, actual) {
            self.on_match
        } else if self.slips.contains(&((actual / self.scale.step() + 0.5_f32.copysign(actual)) as i32)) {
            self.on_slip
        } else {
            BLUNDER.ln()
        }
    }
}

/// Scores, in hundredths, that one slip would turn into `typed`: a lost sign or point, a wrong digit, or a swap.
fn slips_of(typed: i32) -> impl Iterator<Item = i32> {
    let digit = move |unit: i32| typed.abs() / unit % 10;
    let wrong =
        [1, 10, 100, 1000].into_iter().flat_map(move |unit| (0..10).map(move |meant| (meant - digit(unit)) * unit));
    let swapped = [1, 10, 100].into_iter().map(move |unit| (digit(unit) - digit(10 * unit)) * 9 * unit);
    let sign = if typed < 0 { -1 } else { 1 };
    wrong.chain(swapped).map(move |change| typed + sign * change).chain([-typed, typed / 10, typed / 100])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_likely_slip_costs_less_than_any_other_error() {
        let test = ScoreTest::new(Scale::Exact, 0.2183);
        let [exact, swapped, digit, sign, unrelated] =
            [0.21832, 0.2138, 0.2783, -0.2183, 0.1457].map(|c| test.log_ratio(c));
        assert!(exact > swapped && swapped > unrelated);
        assert_eq!([digit, sign], [swapped, swapped]);
    }
}
