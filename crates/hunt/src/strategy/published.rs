//! Three published methods. None has a prior: every word starts as likely as any other.

use itertools::{Itertools, izip};
use multiversion::multiversion;
use rand::SeedableRng;
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;
use rten_simd::SimdUnaryOp;
use rten_vecmath::{Exp, Ln};

use super::{Method, Strategy, Turn};
use crate::Solver;
use crate::belief::Verdict;
use crate::evidence::Observation;
use crate::field::Slot;
use crate::posterior::Posterior;

const USUAL_STEEPNESS: f32 = 5.0;
/// Up to this many pairs of guesses, which a hundred make, `sigmoid` weighs every word. Pairs grow as the square of
/// the guesses, so from there it keeps ever fewer of the leading words, down to a floor.
const PAIRS_FOR_ALL: f32 = 5000.0;
const FEWEST_KEPT: usize = 400;
/// Words that are weighed together.
const RUN: usize = 256;
/// Each pair's factor is at most 2, so this many fit a float and share one logarithm.
const PAIRS_PER_LOG: usize = 100;
/// Draws that are tried for a word that is fit to suggest.
const DRAWS: usize = 100;

/// The words that are left, in the field's order.
pub struct Published {
    slots: Vec<Slot>,
    log_weights: Vec<f32>,
    /// For each clue, its cosine with each of them.
    cosines: Vec<Vec<f32>>,
    pairs: usize,
}

/// Two guesses' cosines with the same words.
struct Pair<'a> {
    better: &'a [f32],
    worse: &'a [f32],
}

impl Published {
    pub fn new(solver: &Solver) -> Self {
        let words = solver.field.len();
        Self { slots: (0..words).collect(), log_weights: vec![0.0; words], cosines: Vec::new(), pairs: 0 }
    }

    fn observe(&mut self, turn: &Turn, clue: &Observation, earlier: &[Observation]) {
        let (model, options) = (turn.solver.model(), &turn.solver.options);
        let rows = turn.solver.field.rows_of(self.slots.iter().copied());
        let cosines = model.cosines(&model.gather(&[clue.row]), &rows).values().to_vec();
        if let (Strategy::Trilaterate, Some(score)) = (options.strategy, clue.score) {
            let fits = |(&row, &cosine)| clue.is_stand_in || score.for_secret(model, row).matches(cosine);
            return self.keep(&rows.iter().zip(&cosines).map(fits).collect_vec());
        }
        let unequal = earlier.iter().zip(&self.cosines).filter(|(other, _)| other.heat != clue.heat).collect_vec();
        self.pairs += unequal.len();
        self.log_weights.par_chunks_mut(RUN).enumerate().for_each(|(run, log_weights)| {
            let words = run * RUN..run * RUN + log_weights.len();
            let pairs = unequal.iter().map(|(other, old)| {
                let (old, new) = (&old[words.clone()], &cosines[words.clone()]);
                if other.heat > clue.heat { Pair { better: old, worse: new } } else { Pair { better: new, worse: old } }
            });
            match options.strategy {
                Strategy::Sigmoid => {
                    add_log_sigmoids(log_weights, &pairs.collect_vec(), options.steepness.unwrap_or(USUAL_STEEPNESS));
                }
                _ => pairs.for_each(|pair| drop_violators(log_weights, &pair)),
            }
        });
        self.cosines.push(cosines);
        self.prune(turn);
    }

    /// Lets go of the words that are out of the running, once there are enough of them to repay it.
    fn prune(&mut self, turn: &Turn) {
        let mut open = self.log_weights.iter().positions(|weight| weight.is_finite()).collect_vec();
        let share =
            if turn.solver.options.strategy == Strategy::Sigmoid { PAIRS_FOR_ALL / self.pairs as f32 } else { 1.0 };
        let wanted = ((turn.prior.len() as f32 * share.powf(1.5)) as usize).max(FEWEST_KEPT).min(open.len());
        if wanted >= self.slots.len() * 3 / 4 {
            return;
        }
        let weight = |at: usize| if turn.prior[self.slots[at]] > 0.0 { self.log_weights[at] } else { f32::MIN };
        open.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
        let mut kept = vec![false; self.slots.len()];
        open[..wanted].iter().for_each(|&at| kept[at] = true);
        self.keep(&kept);
    }

    fn keep(&mut self, kept: &[bool]) {
        fn sift<T: Copy>(values: &mut Vec<T>, kept: &[bool]) {
            *values = values.iter().zip(kept).filter(|(_, is_kept)| **is_kept).map(|(&value, _)| value).collect();
        }
        sift(&mut self.slots, kept);
        self.cosines.iter_mut().chain([&mut self.log_weights]).for_each(|values| sift(values, kept));
    }
}

/// `ln σ(x) = min(x, 0) − ln(1 + exp(−|x|))`, which no steepness overflows.
#[multiversion(targets("x86_64+avx2"))]
fn add_log_sigmoids(log_weights: &mut [f32], pairs: &[Pair], steepness: f32) {
    /// Past this the second term is nothing, and working it out would be slow.
    const FLAT: f32 = -30.0;
    for pairs in pairs.chunks(PAIRS_PER_LOG) {
        let (mut products, mut tails) = ([1.0_f32; RUN], [0.0; RUN]);
        for Pair { better, worse } in pairs {
            for (weight, tail, better, worse) in izip!(&mut *log_weights, &mut tails, *better, *worse) {
                let lead = steepness * (better - worse);
                *weight += if lead < 0.0 { lead } else { 0.0 };
                *tail = if -lead.abs() > FLAT { -lead.abs() } else { FLAT };
            }
            Exp {}.map_mut(&mut tails[..log_weights.len()]);
            products.iter_mut().zip(&tails).for_each(|(product, tail)| *product *= 1.0 + tail);
        }
        Ln {}.map_mut(&mut products);
        log_weights.iter_mut().zip(products).for_each(|(weight, log)| *weight -= log);
    }
}

fn drop_violators(log_weights: &mut [f32], Pair { better, worse }: &Pair) {
    for (weight, better, worse) in izip!(log_weights, *better, *worse) {
        *weight = if better < worse { f32::NEG_INFINITY } else { *weight };
    }
}

impl Method for Published {
    fn weigh(&mut self, turn: &Turn, seen: usize) -> Verdict {
        for (at, clue) in turn.observations.iter().enumerate().skip(seen) {
            self.observe(turn, clue, &turn.observations[..at]);
        }
        let untried: Vec<_> = turn.prior.iter().map(|&prior| f32::from(prior > 0.0)).collect();
        let mut log_weights = vec![f32::NEG_INFINITY; untried.len()];
        self.slots.iter().zip(&self.log_weights).for_each(|(&slot, &weight)| log_weights[slot] = weight);
        let posterior = Posterior::weigh(&untried, log_weights).posterior;
        Verdict { posterior, own_model: None, if_own: None, slips: Vec::new() }
    }

    fn choose(&self, turn: &Turn, verdict: &Verdict) -> Option<Slot> {
        let weights = &verdict.posterior[..];
        let first = || (0..weights.len()).find(|&slot| weights[slot] > 0.0 && turn.allows(slot));
        if turn.solver.options.strategy == Strategy::Trilaterate {
            return first();
        }
        // A stream for each turn makes a draw depend on the clues, and not on how often we were asked.
        let mut random = ChaCha8Rng::seed_from_u64(turn.solver.options.seed);
        random.set_stream(turn.prior.iter().filter(|&&prior| prior == 0.0).count() as u64);
        let draws = WeightedIndex::new(weights).ok()?.sample_iter(random);
        draws.take(DRAWS).find(|&slot| turn.allows(slot)).or_else(first)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn log_sigmoids_match_the_formula_at_any_steepness() {
        let (better, worse) = ([0.5, 0.1, 0.3], [0.2, 0.4, 0.3]);
        for steepness in [0.5, 5.0, crate::MAX_STEEPNESS] {
            let mut log_weights = [0.0; 3];
            let pairs = (0..250).map(|_| Pair { better: &better, worse: &worse }).collect_vec();
            add_log_sigmoids(&mut log_weights, &pairs, steepness);
            for (got, better, worse) in izip!(log_weights, better, worse) {
                let expected = -250.0 * f64::from(steepness * (worse - better)).exp().ln_1p();
                assert!((f64::from(got) - expected).abs() < 1e-3 * (1.0 - expected), "{steepness}: {got} {expected}");
            }
        }
    }
}
