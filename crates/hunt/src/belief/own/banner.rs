//! What a banner says when the model is the game's own.

use hotter_vectors::Model;

use crate::belief::Score;
use crate::game::Scale;
use crate::neighbours::Neighbours;
use crate::{Landmark, Shown, normal};

/// The chance that the banner was made from exactly our word list.
const SAME_LIST: f32 = 0.3;
/// The chance that another list still has the same nearest word.
const SAME_NEAREST: f32 = 0.7;
/// How far another list moves a landmark's cosine.
const DRIFT: f32 = 0.06;
/// The density of a landmark that it moves much further.
const FAR_DENSITY: f32 = 0.1;
/// The share of the likelihood that allows for a wrong banner, such as yesterday's.
const BLUNDER: f32 = 0.02;

/// Each candidate's log likelihood ratio. A model that is not the game's explains a banner as well as chance does.
pub fn log_ratios(model: &Model, banner: &[Landmark], scale: Scale, table: &Neighbours, prior: &[f32]) -> Vec<f32> {
    let score_of = |&Landmark { score, .. }| {
        Score::new(
            Shown { cosine: scale.cosine(score), tolerance: scale.tolerance(score, Scale::DECIMALS) },
            model.cosine_error(),
        )
    };
    let scores: Vec<_> = banner.iter().map(score_of).collect();
    let likelihoods = |candidate: usize| {
        let (mut same, mut other, mut vague) = (1.0, 1.0, 1.0);
        for (&Landmark { rank, .. }, score) in banner.iter().zip(&scores) {
            let ours = |rank| table.cosine_at(candidate, rank);
            let near = ours(rank).map_or(1.0, |ours| normal::density(score.cosine - ours, DRIFT) + FAR_DENSITY);
            // Semantle's "tenth" is really the eleventh, and its "thousandth" the 999th.
            let meant = if rank == 1 { 1..=1 } else { rank..=rank.saturating_add(1) };
            let exact = meant.filter_map(ours).map(|ours| score.density(ours)).fold(0.0, f32::max);
            same *= exact;
            other *= if rank == 1 { SAME_NEAREST * exact + (1.0 - SAME_NEAREST) * near } else { near };
            vague *= near;
        }
        (SAME_LIST * same + (1.0 - SAME_LIST) * other, vague)
    };
    let likelihoods: Vec<_> = (0..prior.len()).map(likelihoods).collect();
    let chance: f32 = likelihoods.iter().zip(prior).map(|((_, vague), prior)| vague * prior).sum();
    likelihoods.iter().map(|(likelihood, _)| ((1.0 - BLUNDER) * likelihood / chance + BLUNDER).ln()).collect()
}
