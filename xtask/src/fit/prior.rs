//! Fits the weights of the prior over secrets.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hotter_hunt::prior::{FEATURES, Weights, for_each_feature};
use hotter_lexicon::{Lexicon, parse_word_list};
use itertools::Itertools;
use nalgebra::{DMatrix, DVector};

/// Keeps weights for rare features small.
const RIDGE: f64 = 1.0;

#[derive(clap::Args)]
pub struct Args {
    /// A word list of Semantle's past secrets
    #[arg(long)]
    semantle: PathBuf,
    /// A word list of Contexto's past answers
    #[arg(long)]
    contexto: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let lexicon = Lexicon::english();
    let mut features = DMatrix::zeros(FEATURES, lexicon.entries().len());
    for entry in lexicon.entries() {
        for_each_feature(entry, |feature, value| features[(feature, entry.index())] = value.into());
    }
    let fitted = |path: &PathBuf| -> Result<Vec<f32>> {
        let words = parse_word_list(&crate::read(path)?);
        let secrets = words.iter().filter_map(|word| Some(lexicon.get(word)?.index())).collect_vec();
        ensure!(secrets.len() >= 2 * FEATURES, "{}: too few known words to fit on", path.display());
        let (first, second) = secrets.split_at(secrets.len() / 2);
        let weights = fit(&features, &secrets)?;
        let [seen, unseen] = [&weights, &fit(&features, first)?].map(|weights| perplexity(&features, weights, second));
        eprintln!(
            "{}: {} of {} in the lexicon; perplexity of the second half {seen:.0}, or {unseen:.0} when it is held out",
            path.display(),
            secrets.len(),
            words.len()
        );
        Ok(weights.iter().map(|weight| (weight * 1000.0).round() as f32 / 1000.0).collect())
    };
    let weights = Weights { common: fitted(&args.semantle)?, concrete: fitted(&args.contexto)? };
    crate::write("crates/hunt/data/prior.json", serde_json::to_string(&weights)? + "\n")
}

fn probabilities(features: &DMatrix<f64>, weights: &DVector<f64>) -> DVector<f64> {
    let odds = features.tr_mul(weights).map(f64::exp);
    &odds / odds.sum()
}

fn perplexity(features: &DMatrix<f64>, weights: &DVector<f64>, secrets: &[usize]) -> f64 {
    let probabilities = probabilities(features, weights);
    (-secrets.iter().map(|&word| probabilities[word].ln()).sum::<f64>() / secrets.len() as f64).exp()
}

/// Maximum likelihood for a softmax over all words, by Newton's method with short steps.
fn fit(features: &DMatrix<f64>, secrets: &[usize]) -> Result<DVector<f64>> {
    let count = secrets.len() as f64;
    let observed = secrets.iter().fold(DVector::zeros(FEATURES), |sum, &word| sum + features.column(word));
    let mut weights = DVector::zeros(FEATURES);
    for _ in 0..40 {
        let probabilities = probabilities(features, &weights);
        let mean = features * &probabilities;
        let weighted =
            DMatrix::from_fn(FEATURES, features.ncols(), |f, word| features[(f, word)] * probabilities[word]);
        let covariance = weighted * features.transpose() - &mean * mean.transpose();
        let curvature = covariance * count + DMatrix::identity(FEATURES, FEATURES) * RIDGE;
        let slope = &observed - mean * count - &weights * RIDGE;
        let step = curvature.cholesky().context("the fit diverged")?.solve(&slope);
        weights += &step / step.amax().max(0.5) * 0.5;
    }
    Ok(weights)
}
