//! Fits which words a game likes as its secrets: a softmax over the whole lexicon.

use hotter_hunt::Solver;
use hotter_hunt::fitted::{Prior, features};
use hotter_lexicon::Lexicon;
use hotter_vectors::{Matrix, Row, kernels};
use itertools::Itertools;

use super::design::{predictions, scatter, solve, weighted_sum};
use super::rounded;

/// Keeps the weights of rare features small, or near those of a like game that has more secrets.
const RIDGE: f32 = 0.7;
const RIDGE_TOWARD_LIKE_GAME: f32 = 4.0;
/// A taste is fitted among this many of the likeliest words, with the best of these ridges.
const TASTED: usize = 12_000;
const TASTE_RIDGES: [f32; 3] = [20.0, 6.0, 2.0];
/// A taste is kept if it gains this many nats on each unseen secret.
const WORTHWHILE: f32 = 0.03;
const MAX_STEPS: usize = 30;
const SETTLED: f32 = 0.01;

/// Words that compete to be the secret.
struct Softmax {
    design: Matrix,
    /// Each word's log prior before the weights.
    offsets: Vec<f32>,
}

/// `None` if there are no secrets.
pub fn fit(lexicon: &Lexicon, secrets: &[&str], like: Option<&Prior>) -> Option<Prior> {
    let secrets = secrets.iter().filter_map(|word| Some(lexicon.get(word)?.index())).collect_vec();
    if secrets.is_empty() {
        return None;
    }
    let design = Matrix::from_rows(features::COUNT, lexicon.entries().map(features::of));
    let start = like.cloned().unwrap_or(vec![0.0; features::COUNT]);
    let softmax = Softmax { offsets: predictions(&design, &start), design };
    let change = softmax.fit(&secrets, if like.is_some() { RIDGE_TOWARD_LIKE_GAME } else { RIDGE });
    Some(start.iter().zip(change).map(|(start, change)| rounded(start + change)).collect())
}

/// The direction that adds most to a prior. It is fitted to `secrets`, with the ridge that best predicts the `unseen`
/// ones when it has only the `seen`. Empty if none helps.
pub fn taste(solver: &Solver, prior: &Prior, secrets: &[&str], [seen, unseen]: [&[&str]; 2]) -> Vec<f32> {
    let log_priors = solver.pack().lexicon().entries().map(|entry| kernels::dot(&features::of(entry), prior));
    let likeliest = log_priors.zip(0..).sorted_by(|(a, _), (b, _)| b.total_cmp(a)).take(TASTED);
    let (offsets, rows): (Vec<f32>, Vec<Row>) = likeliest.unzip();
    let softmax = Softmax { design: solver.model().gather(&rows), offsets };
    let place = |word: &&str| solver.model().find(word).and_then(|row| rows.iter().position(|&other| other == row));
    let [secrets, seen, unseen] = [secrets, seen, unseen].map(|words| words.iter().filter_map(place).collect_vec());

    let plain = softmax.log_likelihood(&vec![0.0; softmax.design.cols()], &unseen);
    let gain = |ridge| (softmax.log_likelihood(&softmax.fit(&seen, ridge), &unseen) - plain) / unseen.len() as f32;
    let gains = TASTE_RIDGES.map(|ridge| (ridge, gain(ridge)));
    let best = gains.into_iter().filter(|&(_, gain)| gain > WORTHWHILE).max_by(|(_, a), (_, b)| a.total_cmp(b));
    best.map_or_else(Vec::new, |(ridge, _)| softmax.fit(&secrets, ridge).into_iter().map(rounded).collect())
}

impl Softmax {
    fn log_probabilities(&self, weights: &[f32]) -> Vec<f32> {
        let logs = predictions(&self.design, weights).into_iter().zip(&self.offsets).map(|(a, b)| a + b).collect_vec();
        let log_total = logs.iter().map(|&log| f64::from(log).exp()).sum::<f64>().ln() as f32;
        logs.into_iter().map(|log| log - log_total).collect()
    }

    fn log_likelihood(&self, weights: &[f32], secrets: &[usize]) -> f32 {
        let logs = self.log_probabilities(weights);
        secrets.iter().map(|&secret| logs[secret]).sum()
    }

    /// Newton's method, with each step halved until it gains.
    fn fit(&self, secrets: &[usize], ridge: f32) -> Vec<f32> {
        let merit =
            |weights: &[f32]| self.log_likelihood(weights, secrets) - ridge / 2.0 * kernels::dot(weights, weights);
        let (mut weights, count) = (vec![0.0; self.design.cols()], secrets.len() as f32);
        for _ in 0..MAX_STEPS {
            let chances = self.log_probabilities(&weights).into_iter().map(f32::exp).collect_vec();
            let mean = weighted_sum(&self.design, &chances);
            let mut slope =
                mean.iter().zip(&weights).map(|(mean, weight)| -count * mean - ridge * weight).collect_vec();
            secrets.iter().for_each(|&secret| kernels::add_scaled(&mut slope, 1.0, self.design.row(secret)));
            let expected = chances.iter().map(|chance| chance * count).collect_vec();
            let step = solve(&scatter(&self.design, &mean, &expected), ridge, &slope);

            let moved =
                |share: f32| weights.iter().zip(&step).map(|(weight, step)| weight + share * step).collect_vec();
            let (before, shares) = (merit(&weights), (0..10).map(|halvings| 0.5_f32.powi(halvings)));
            let Some(better) = shares.map(moved).find(|moved| merit(moved) > before + SETTLED) else { break };
            weights = better;
        }
        weights
    }
}
