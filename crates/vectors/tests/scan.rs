//! Every fast path against plain arithmetic.

use hotter_vectors::{Matrix, Metric, Model, PackedMatrix, PackedRows, Query, Row};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

fn dot(a: &[f32], b: &[f32]) -> f64 {
    a.iter().zip(b).map(|(&a, &b)| f64::from(a) * f64::from(b)).sum()
}

/// The same random words as an exact model and as one of small integers.
fn models(words: usize, dims: usize, seed: u64) -> [Model; 2] {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let values: Vec<i8> = (0..words * dims).map(|_| random.random_range(-100..100) | 1).collect();
    let names = || (0..words).map(|word| format!("w{word}"));
    let floats = values.chunks(dims).map(|row| row.iter().map(|&value| f32::from(value) / 7.0).collect::<Vec<_>>());
    [Model::from_rows(names().zip(floats)).unwrap(), Model::from_integers(names().collect(), dims, values.into())]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cosines_are_exact_enough_for_two_decimals(words in 1..1200_usize, dims in 2..320_usize, queries in 0..40_u32, seed: u64) {
        for model in models(words, dims, seed) {
            let rows: Vec<_> = (0..words as Row).rev().step_by(2).collect();
            let guesses = model.gather(&(0..queries).map(|query| query % words as Row).collect::<Vec<_>>());
            let mut packed = Matrix::zeros(0, 0);
            PackedMatrix::new(&model.gather(&rows)).dots_into(&guesses, &mut packed);
            for result in [model.cosines(&guesses, &rows), packed] {
                for (guess, cosines) in guesses.iter().zip(result.iter()) {
                    for (&row, &cosine) in rows.iter().zip(cosines) {
                        prop_assert!((f64::from(cosine) - dot(guess, &model.vector(row))).abs() < 2e-5);
                    }
                }
            }
        }
    }

    #[test]
    fn rounded_cosines_stay_within_their_stated_errors(words in 1..200_usize, dims in 1..320_usize, queries in 0..40_u32, seed: u64) {
        let [model, _] = models(words, dims, seed);
        let (rows, guesses): (Vec<_>, Vec<_>) = ((0..words as Row).rev().collect(), (0..queries).map(|query| query % words as Row).collect());
        let mut rounded = Matrix::zeros(0, 0);
        PackedRows::new(&model, &rows).cosines_into(&guesses, &mut rounded);
        let scan = model.quantised_scan(&model.gather(&guesses));
        let quantised = scan.block(&rows);
        let errors: [&dyn Fn(Row) -> f32; 2] = [&|_| 6.0 * PackedRows::DEVIATION, &|row| scan.error(&[row])];
        for (result, error) in [rounded, quantised].into_iter().zip(errors) {
            prop_assert_eq!((result.rows(), result.cols()), (guesses.len(), words));
            for (&guess, cosines) in guesses.iter().zip(result.iter()) {
                prop_assert!(rows.iter().zip(cosines).all(|(&row, cosine)| row == guess || (cosine - model.cosine(guess, row)).abs() < error(row)));
            }
        }
    }

    #[test]
    fn queries_together_get_what_each_would_alone(words in 2..3000_usize, dims in 1..90_usize, queries in 0..40_usize, count in 0..20_usize, seed: u64) {
        for (model, metric) in models(words, dims, seed).iter().cycle().zip([Metric::Cosine, Metric::Cosine, Metric::Euclidean, Metric::Dot]) {
            let asked: Vec<_> = (0..queries).map(|at| (at % words) as Row).map(|row| (model.raw_vector(row), [row])).collect();
            let queries: Vec<_> = asked.iter().map(|(vector, excluded)| Query { vector, excluded }).collect();
            let alone: Vec<_> = queries.iter().map(|query| model.nearest(query.vector, metric, count, query.excluded)).collect();
            prop_assert_eq!(model.nearest_each(&queries, metric, count), alone);
        }
    }

    #[test]
    fn shortlisting_loses_no_neighbour(words in 2..2000_usize, dims in 2..80_usize, count in 0..30_usize, seed: u64) {
        let [model, _] = models(words, dims, seed);
        let query = model.raw_vector(0);
        for metric in [Metric::Cosine, Metric::Dot, Metric::Euclidean] {
            let mut all: Vec<_> = (1..words as Row).map(|row| metric.measure(model.cosine(0, row), model.norm(0), model.norm(row))).collect();
            all.sort_by(|a, b| if metric == Metric::Euclidean { a.total_cmp(b) } else { b.total_cmp(a) });
            let found = model.nearest(&query, metric, count, &[0]);
            prop_assert_eq!(found.len(), count.min(words - 1));
            prop_assert!(found.iter().zip(all).all(|(found, best)| (found.measure - best).abs() < 1e-3 * best.abs().max(10.0)));
        }
        let expected: Vec<_> = (0..words as Row).filter(|&row| (0.1..=0.12).contains(&model.cosine(0, row))).collect();
        prop_assert_eq!(model.within(&model.vector(0), 0.1..=0.12), expected);
    }
}
