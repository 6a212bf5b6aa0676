//! Fits each word's pull and lift: `target = slope × similarity + pull(guess) + a level for each game + error`.

use std::collections::{HashMap, HashSet};

use hotter_hunt::fitted::{Predictor, horizon_cosine, target_of_cosine, target_of_rank};
use hotter_hunt::{Game, Place, Solver};
use hotter_vectors::{Matrix, Row, kernels};
use itertools::Itertools;

use super::design::{describe, predictions, predictor, scatter, solve, weighted_sum};
use super::recordings::Recording;

const ROUNDS: usize = 8;
const PULL_RIDGE: f32 = 20.0;
const LIFT_RIDGE: f32 = 2.0;
const LEVEL_RIDGE: f32 = 1.0;
/// The slope that the fit starts from.
const USUAL_SLOPE: f32 = 15.0;
/// The share of a guess's error that is the same in every game, so that a favourite opener does not count for many.
const SHARED_ERROR: f32 = 0.05;
/// Of the words past a recording's end, so many nearest to the secret are all used, and of the rest one in so many.
const NEAR_COLD: usize = 1000;
const FAR_COLD_STEP: usize = 20;
/// A logistic curve this steep is close to the normal one.
const LOGISTIC_STEEPNESS: f32 = 1.7;

pub struct Traits {
    pub pull: Predictor,
    pub lift: Predictor,
    pub long_list: f32,
}

/// One game's feedback on one word.
struct Pair {
    word: Row,
    similarity: f32,
    target: f32,
    /// Whether the target is only known to be lower than that.
    is_cold: bool,
    weight: f32,
}

struct Lesson {
    secret: Row,
    pairs: Vec<Pair>,
}

/// From games of scores. Lift is the score at the horizon, which Semantle's `banners` give for many more secrets.
pub fn of_scores(solver: &Solver, games: &[&Recording], banners: &[(String, f32)]) -> Traits {
    let (model, cosine) = (solver.model(), |clue: &hotter_hunt::Clue| Some(clue.cosine(Game::Cemantix)?.cosine));
    let uses = games.iter().flat_map(|game| game.clues()).map(|clue| clue.word).counts();
    let lesson = |game: &&Recording| {
        let secret = model.find(&game.answer)?;
        let pair = |clue: hotter_hunt::Clue| {
            let (word, target) = (model.find(&clue.word)?, target_of_cosine(cosine(&clue).filter(|c| c.abs() < 1.0)?));
            let weight = 1.0 / (1.0 + SHARED_ERROR * uses[&clue.word] as f32);
            Some(Pair { word, similarity: solver.similarities(secret, &[word])[0], target, is_cold: false, weight })
        };
        Some(Lesson { secret, pairs: game.clues().into_iter().filter_map(pair).collect() })
    };
    let (pull, _) = fit_pull(solver, &games.iter().filter_map(lesson).collect_vec());

    let horizon = |game: &&Recording| {
        let rank = |clue: &hotter_hunt::Clue| match clue.place {
            Some(Place::Number(mille @ ..1000)) => Some((1000 - mille, cosine(clue)?)),
            _ => None,
        };
        let (rank, cosine) = game.clues().iter().filter_map(rank).max_by_key(|&(rank, _)| rank)?;
        Some((model.find(&game.answer)?, horizon_cosine(cosine, rank)))
    };
    let recorded = games.iter().filter_map(horizon).collect_vec();
    let banners = banners.iter().filter_map(|(secret, cosine)| Some((model.find(secret)?, *cosine))).collect_vec();
    let mean = |all: &[(Row, f32)]| all.iter().map(|(_, cosine)| cosine).sum::<f32>() / all.len() as f32;
    let long_list = if banners.is_empty() { 0.0 } else { super::rounded(mean(&banners) - mean(&recorded)) };
    let horizons = recorded.iter().copied().chain(banners.iter().map(|&(secret, cosine)| (secret, cosine - long_list)));
    let (secrets, targets): (Vec<_>, Vec<_>) =
        horizons.map(|(secret, cosine)| (secret, target_of_cosine(cosine))).unzip();
    Traits { pull, lift: fit_lift(solver, &secrets, &targets), long_list }
}

/// From lists of each secret's nearest words, past which every other `accepted` word is cold. Lift is a game's level.
pub fn of_ranks(solver: &Solver, games: &[&Recording], accepted: &[String]) -> Traits {
    let model = solver.model();
    let accepted = accepted.iter().filter_map(|word| model.find(word)).sorted().collect_vec();
    let lesson = |game: &&Recording| {
        let secret = model.find(&game.answer)?;
        let ranks: HashMap<_, _> =
            game.words.iter().zip(0..).filter_map(|(word, rank)| Some((model.find(word)?, rank))).collect();
        let pair = |(&word, similarity): (&Row, f32)| {
            let target = target_of_rank(ranks.get(&word).copied().unwrap_or(game.words.len()) as f32);
            Pair { word, similarity, target, is_cold: !ranks.contains_key(&word), weight: 1.0 }
        };
        let all = accepted.iter().zip(solver.similarities(secret, &accepted)).filter(|&(&word, _)| word != secret);
        let (mut cold, mut pairs): (Vec<_>, Vec<_>) = all.map(pair).partition(|pair| pair.is_cold);
        cold.sort_unstable_by(|a, b| b.similarity.total_cmp(&a.similarity));
        let far = cold.split_off(NEAR_COLD.min(cold.len())).into_iter().step_by(FAR_COLD_STEP);
        pairs.extend(cold.into_iter().chain(far.map(|pair| Pair { weight: FAR_COLD_STEP as f32, ..pair })));
        Some(Lesson { secret, pairs })
    };
    let lessons = games.iter().filter_map(lesson).collect_vec();
    let (pull, levels) = fit_pull(solver, &lessons);
    let secrets = lessons.iter().map(|lesson| lesson.secret).collect_vec();
    Traits { pull, lift: fit_lift(solver, &secrets, &levels), long_list: 0.0 }
}

impl Pair {
    /// The slope of its log likelihood in the `predicted` target, and minus the curvature.
    fn derivatives(&self, predicted: f32) -> [f32; 2] {
        if !self.is_cold {
            return [self.weight * (self.target - predicted), self.weight];
        }
        let warm = 1.0 / (1.0 + (LOGISTIC_STEEPNESS * (self.target - predicted)).exp());
        [-warm, LOGISTIC_STEEPNESS * warm * (1.0 - warm)].map(|part| self.weight * LOGISTIC_STEEPNESS * part)
    }
}

/// Pull, and each game's level. Newton steps on the words' weights alternate with steps on the slope and levels.
fn fit_pull(solver: &Solver, lessons: &[Lesson]) -> (Predictor, Vec<f32>) {
    let pairs =
        || lessons.iter().enumerate().flat_map(|(game, lesson)| lesson.pairs.iter().map(move |pair| (game, pair)));
    let words = pairs().map(|(_, pair)| pair.word).collect::<HashSet<_>>().into_iter().sorted().collect_vec();
    let design = describe(solver, &words);
    let (mut weights, mut pulls) = (vec![0.0; design.cols()], vec![0.0; solver.model().len()]);
    let (mut slope, mut levels) = (USUAL_SLOPE, vec![0.0; lessons.len()]);
    for _ in 0..ROUNDS {
        let [mut slope_rise, mut slope_bend] = [0.0; 2];
        for (lesson, level) in lessons.iter().zip(&mut levels) {
            let derivatives =
                |pair: &Pair, level| pair.derivatives(slope * pair.similarity + pulls[pair.word as usize] + level);
            let [rise, bend] = sum(lesson.pairs.iter().map(|pair| derivatives(pair, *level)));
            *level += rise / (bend + LEVEL_RIDGE);
            // The slope turns about each game's own centre, so that it does not fight the level.
            let moment = |pair: &Pair| derivatives(pair, *level)[1] * pair.similarity;
            let centre = lesson.pairs.iter().map(moment).sum::<f32>() / (bend + LEVEL_RIDGE);
            for pair in &lesson.pairs {
                let ([rise, bend], arm) = (derivatives(pair, *level), pair.similarity - centre);
                (slope_rise, slope_bend) = (slope_rise + rise * arm, slope_bend + bend * arm * arm);
            }
        }
        slope += slope_rise / slope_bend;

        let mut totals = vec![[0.0; 2]; pulls.len()];
        for (game, pair) in pairs() {
            let word = pair.word as usize;
            totals[word] = sum([totals[word], pair.derivatives(slope * pair.similarity + pulls[word] + levels[game])]);
        }
        let [rises, bends] = [0, 1].map(|part| words.iter().map(|&word| totals[word as usize][part]).collect_vec());
        let (step, shift) = ridge_step(&design, &rises, &bends, &weights, PULL_RIDGE);
        kernels::add_scaled(&mut weights, 1.0, &step);
        levels.iter_mut().for_each(|level| *level += shift);
        words.iter().zip(predictions(&design, &weights)).for_each(|(&word, pull)| pulls[word as usize] = pull);
    }
    let secrets = lessons.iter().map(|lesson| lesson.secret).collect_vec();
    (predictor(&weights, &describe(solver, &secrets)), levels)
}

fn fit_lift(solver: &Solver, secrets: &[Row], values: &[f32]) -> Predictor {
    let design = describe(solver, secrets);
    let (weights, _) = ridge_step(&design, values, &vec![1.0; values.len()], &vec![0.0; design.cols()], LIFT_RIDGE);
    predictor(&weights, &design)
}

/// Newton's step for penalised `weights`, and for a free constant beside them.
fn ridge_step(design: &Matrix, rises: &[f32], bends: &[f32], weights: &[f32], ridge: f32) -> (Vec<f32>, f32) {
    let [rise, bend] = [rises, bends].map(|all| all.iter().sum::<f32>());
    let centre = weighted_sum(design, bends).into_iter().map(|sum| sum / bend).collect_vec();
    let mut slope = weighted_sum(design, rises);
    kernels::add_scaled(&mut slope, -rise, &centre);
    kernels::add_scaled(&mut slope, -ridge, weights);
    let step = solve(&scatter(design, &centre, bends), ridge, &slope);
    let shift = rise / bend - kernels::dot(&step, &centre);
    (step, shift)
}

fn sum(parts: impl IntoIterator<Item = [f32; 2]>) -> [f32; 2] {
    parts.into_iter().fold([0.0; 2], |[a, b], [c, d]| [a + c, b + d])
}
