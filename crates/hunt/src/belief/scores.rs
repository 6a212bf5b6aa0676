//! What a score says when the model is the game's own: the cosine, unless it was mistyped.

use hotter_vectors::{Model, Row, Scan};
use itertools::{Itertools, izip};
use rayon::prelude::*;

use crate::evidence::Observation;
use crate::field::Slot;
use crate::{Shown, Solver, normal};

/// Scores that tell this much, as three exact ones do, agree by chance for about one word in ten billion.
const DECISIVE_NATS: f32 = 23.0;
/// The density of a cosine under no hypothesis. Every likelihood is a ratio to this, so that they can be compared.
pub const BACKGROUND_DENSITY: f32 = 2.0;
/// Games compute in various precisions, so a cosine this far past its rounding interval still matches.
const SLACK: f32 = 4e-6;
/// A compact model's cosine is within this many standard deviations of its source's.
const BLUR_REACH: f32 = 5.0;
/// The chance of each particular slip, such as one wrong digit.
const SLIP: f32 = 2e-4;
/// The chance that a score is wrong in some other way, or belongs to another word.
const BLUNDER: f32 = 0.004;
/// The chance that the game scored the very word that stands in for a guess.
const STAND_IN_IS_RIGHT: f32 = 0.5;
/// The cosine that the last digit of a score stands for.
const LAST_DIGIT: f32 = 1e-4;
/// The scores that are searched for a candidate that gives them all.
const SCORES_SEARCHED: usize = 8;

/// A score, and how closely our model could give it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    /// A mistyped score may put this past 1.
    pub cosine: f32,
    /// Half the range of cosines that are shown alike.
    tolerance: f32,
    /// The standard deviation that a compact model's rounding adds to our cosine.
    blur: f32,
}

impl Score {
    /// `blur` is the [error](Model::row_error) of the guess's row.
    pub fn new(Shown { cosine, tolerance }: Shown, blur: f32) -> Self {
        Self { cosine, tolerance, blur }
    }

    /// With the error of a secret's row as well.
    #[inline]
    pub fn for_secret(self, model: &Model, row: Row) -> Self {
        Self { blur: (self.blur.powi(2) + model.row_error(row).powi(2)).sqrt(), ..self }
    }

    /// How far from the score our cosine may lie.
    pub fn reach(self) -> f32 {
        self.tolerance + SLACK + BLUR_REACH * self.blur
    }

    pub fn matches(self, ours: f32) -> bool {
        (self.cosine - ours).abs() <= self.reach()
    }

    /// Whether a quantised cosine, which may be off by `error`, could match.
    #[inline]
    pub fn could_match(self, quantised: f32, error: f32) -> bool {
        (self.cosine - quantised).abs() <= self.reach() + error
    }

    /// The density of the score, given our cosine.
    #[inline]
    pub fn density(self, ours: f32) -> f32 {
        if !self.matches(ours) {
            0.0
        } else if self.blur > 0.0 {
            // Rounding is even across its interval, which has a third of its square for a variance.
            normal::density(self.cosine - ours, (self.blur.powi(2) + self.tolerance.powi(2) / 3.0).sqrt())
        } else {
            0.5 / self.tolerance
        }
    }

    /// The least that a match tells.
    fn nats(self) -> f32 {
        -(2.0 * self.reach() * BACKGROUND_DENSITY).ln()
    }
}

/// Whether a word that matches all of these scores is surely the secret.
pub fn are_decisive(scores: impl IntoIterator<Item = Score>) -> bool {
    scores.into_iter().map(Score::nats).sum::<f32>() >= DECISIVE_NATS
}

/// How far a scan's cosines with any of `rows` may be from the game's, on account of those rows.
pub fn scan_error(model: &Model, scan: &Scan, rows: &[Row]) -> f32 {
    scan.error(rows) + BLUR_REACH * rows.iter().map(|&row| model.row_error(row)).fold(0.0, f32::max)
}

/// The candidates that give enough scores exactly, if there are any. Then no other needs a look.
pub fn sure_candidates(solver: &Solver, observations: &[Observation]) -> Option<Vec<Slot>> {
    let (model, rows) = (solver.model(), &solver.field.rows);
    let usable = observations.iter().filter(|seen| !seen.is_stand_in && !solver.options.order_only);
    let scores = usable.filter_map(|seen| Some((seen.row, seen.score?))).take(SCORES_SEARCHED);
    let scores = scores.sorted_by(|(_, a), (_, b)| b.cosine.total_cmp(&a.cosine)).collect_vec();
    // The highest scores are the rarest, so they leave the fewest words to check.
    let [(first_row, first), (second_row, second), _, ..] = scores[..] else { return None };
    let scan = model.quantised_scan(&model.gather(&[first_row, second_row]));
    let is_sure = |&slot: &Slot| {
        let if_given = |&(guess, score): &(Row, Score)| {
            Some(score.for_secret(model, rows[slot])).filter(|score| score.matches(model.cosine(guess, rows[slot])))
        };
        let given = scores.iter().filter_map(if_given).collect_vec();
        given.len() + 1 >= scores.len() && are_decisive(given)
    };
    let sure_in = |slots: &[Slot]| {
        let rows = solver.field.rows_of(slots.iter().copied());
        let (quantised, error) = (scan.block(&rows), scan_error(model, &scan, &rows));
        let near = izip!(slots, quantised.row(0), quantised.row(1))
            .filter(|&(_, &a, &b)| first.could_match(a, error) & second.could_match(b, error));
        near.map(|(&slot, ..)| slot).filter(is_sure).collect_vec()
    };
    let sure: Vec<_> = solver.field.in_row_order().par_chunks(Scan::BLOCK).flat_map_iter(sure_in).collect();
    Some(sure).filter(|sure| !sure.is_empty())
}

/// The log likelihood ratio of one shown score, for any cosine of ours.
pub struct ScoreTest {
    pub score: Score,
    /// The scores, in last digits, that a slip turns into the shown one.
    slips: Vec<i32>,
    /// The chance that the score has nothing to do with our cosine.
    unrelated: f32,
}

impl ScoreTest {
    pub fn new(score: Score, is_stand_in: bool) -> Self {
        // A particular slip can be told only where the last digit can.
        let is_sharp = score.reach() < LAST_DIGIT;
        let typed = (score.cosine.clamp(-1e3, 1e3) / LAST_DIGIT).round() as i32;
        let slips = slips_of(typed).filter(|_| is_sharp).collect();
        Self { score, slips, unrelated: if is_stand_in { 1.0 - STAND_IN_IS_RIGHT } else { BLUNDER } }
    }

    #[inline]
    pub fn log_ratio(&self, model: &Model, secret: Row, ours: f32) -> f32 {
        let mut density = self.score.for_secret(model, secret).density(ours);
        if density == 0.0 && self.slips.contains(&((ours / LAST_DIGIT).round() as i32)) {
            density = SLIP / LAST_DIGIT;
        }
        ((1.0 - self.unrelated) * density / BACKGROUND_DENSITY + self.unrelated).ln()
    }

    /// The log ratio of a candidate that does not give the score.
    pub fn on_miss(&self) -> f32 {
        self.unrelated.ln()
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
        let test = ScoreTest::new(Score { cosine: 0.2183, tolerance: 5e-5, blur: 0.0 }, false);
        let model = Model::from_rows([("word", [1.0])]).unwrap();
        let [exact, swapped, digit, sign, unrelated] =
            [0.21832, 0.2138, 0.2783, -0.2183, 0.1457].map(|ours| test.log_ratio(&model, 0, ours));
        assert!(exact > swapped && swapped > unrelated);
        assert_eq!([digit, sign], [swapped, swapped]);
    }
}
