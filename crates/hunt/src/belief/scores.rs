//! What a score says when the model is the game's own: the cosine, unless it was mistyped.

use hotter_vectors::Row;
use itertools::Itertools;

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
const BLUNDER: f32 = 0.004;

pub fn matches(scale: Scale, shown: f32, actual: f32) -> bool {
    (shown - actual).abs() <= scale.step() / 2.0 + SLACK
}

/// The candidates that give several scores exactly, if there are any. Then no other needs a look.
pub fn sure_candidates(solver: &Solver, evidence: &[Evidence]) -> Option<Vec<Candidate>> {
    let (model, rows) = (solver.model(), &solver.field.rows);
    let scale = solver.game().rules().scale.filter(|scale| scale.is_fine() && !solver.options.order_only)?;
    let scores = evidence.iter().filter_map(|clue| Some((clue.row, clue.cosine?))).take(8).collect_vec();
    let &(guess, shown) = scores.first().filter(|_| scores.len() >= ENOUGH_SCORES)?;
    let rough = model.rough_scan(&model.gather(&[guess])).all(rows);
    let is_sure = |row: Row| {
        let fits = |&(guess, shown): &(Row, f32)| matches(scale, shown, model.cosine(guess, row));
        fits(&scores[0]) && scores.iter().filter(|score| fits(score)).count() >= ENOUGH_SCORES.max(scores.len() - 1)
    };
    let is_near = |rough: f32, row| (rough - shown).abs() <= scale.step() + model.roughness(row);
    let sure = rough.values().iter().zip(rows).positions(|(&rough, &row)| is_near(rough, row) && is_sure(row));
    Some(sure.collect_vec()).filter(|sure| !sure.is_empty())
}

/// The log likelihood ratio of one shown score, for any actual cosine.
pub struct ScoreTest {
    scale: Scale,
    shown: f32,
    /// Indexed by actual score in steps from -1: whether a slip turns it into the shown one.
    slips: Vec<bool>,
    on_match: f32,
    on_slip: f32,
}

impl ScoreTest {
    pub fn new(scale: Scale, shown: f32) -> Self {
        let steps = scale.step().recip().round() as i64;
        let mut slips = vec![false; 2 * steps as usize + 1];
        for meant in
            slips_of((shown.clamp(-1e6, 1e6) / scale.step()).round() as i64).filter(|meant| meant.abs() <= steps)
        {
            slips[(meant + steps) as usize] = true;
        }
        let on_match = (scale.step() * BACKGROUND_DENSITY).recip();
        Self { scale, shown, slips, on_match: on_match.ln(), on_slip: (SLIP * on_match + BLUNDER).ln() }
    }

    /// Whether a cosine that may be off by `error` could be the one shown.
    #[inline]
    pub fn could_match(&self, cosine: f32, error: f32) -> bool {
        (cosine - self.shown).abs() <= self.scale.step() + error
    }

    #[inline]
    pub fn log_ratio(&self, actual: f32) -> f32 {
        let steps = (self.slips.len() / 2) as f32;
        if matches(self.scale, self.shown, actual) {
            self.on_match
        } else if self.slips.get(((actual + 1.0) * steps + 0.5) as usize) == Some(&true) {
            self.on_slip
        } else {
            BLUNDER.ln()
        }
    }
}

/// Scores, in hundredths, that one slip would turn into `typed`: a lost sign or point, a wrong digit, or a swap.
fn slips_of(typed: i64) -> impl Iterator<Item = i64> {
    let digit = move |unit: i64| typed.abs() / unit % 10;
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
        let test = ScoreTest::new(Scale { top: 100.0 }, 0.2183);
        let [exact, swapped, digit, sign, unrelated] =
            [0.21832, 0.2138, 0.2783, -0.2183, 0.1457].map(|c| test.log_ratio(c));
        assert!(exact > swapped && swapped > unrelated);
        assert_eq!([digit, sign], [swapped, swapped]);
    }
}
