use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;

pub fn random_weights(random: &mut ChaCha8Rng) -> Vec<ByColour<f32>> {
    (0..GROUPS).map(|_| array::from_fn(|_| random.random_range(-3.0..3.0))).collect()
}

fn every_solution(chosen: &mut Vec<TileSet>, left: TileSet, visit: &mut impl FnMut(Solution)) {
    let Some(lowest) = left.iter().next() else { return visit(chosen[..].try_into().unwrap()) };
    for (a, b, c) in left.iter().skip(1).tuple_combinations() {
        chosen.push(TileSet::from_iter([lowest, a, b, c]));
        every_solution(chosen, left - chosen[chosen.len() - 1], visit);
        chosen.pop();
    }
}

#[test]
fn agrees_with_listing_every_solution() {
    use Verdict::{Correct, OneAway, Wrong};
    let answer = [0x000f, 0x0330, 0x0cc0, 0xf000].map(TileSet);
    let games: [&[Verdict]; 3] = [&[OneAway], &[Wrong, OneAway, OneAway], &[OneAway, Correct, Wrong]];
    let colourings = (0..GROUP_SIZE).permutations(GROUP_SIZE).collect_vec();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for verdicts in games {
        let logits = random_weights(&mut random);
        let exps = logits.iter().map(|logits| logits.map(|logit| f64::from(logit).exp())).collect_vec();
        let turn = |&verdict: &Verdict| {
            let fitting = TileSet::groups().iter().filter(|&&guess| Verdict::of(guess, answer) == verdict);
            Turn { guess: **fitting.collect_vec().choose(&mut random).unwrap(), verdict }
        };
        let turns = verdicts.iter().map(turn).collect_vec();
        let probe = TileSet(0x1107);

        let (mut marginals, mut one_away, mut weights) = (vec![0.0; GROUPS], 0.0, Vec::new());
        every_solution(&mut Vec::new(), TileSet::ALL, &mut |solution| {
            if turns.iter().all(|turn| Verdict::of(turn.guess, solution) == turn.verdict) {
                let places = solution.map(TileSet::group_index);
                let coloured = |colours: &Vec<usize>| {
                    places.iter().zip(colours).map(|(&place, &colour)| exps[place][colour]).product::<f64>()
                };
                let weight: f64 = colourings.iter().map(coloured).sum();
                places.iter().for_each(|&place| marginals[place] += weight);
                one_away += if Verdict::of(probe, solution) == OneAway { weight } else { 0.0 };
                weights.push(weight);
            }
        });

        let total: f64 = weights.iter().sum();
        let agrees = |weight: f64, chance: f64| (weight / total - chance).abs() <= 1e-5 * chance;
        let posterior = Posterior::new(&logits, &turns, &[]).unwrap();
        assert!(
            marginals.iter().zip(TileSet::groups()).all(|(&weight, &group)| agrees(weight, posterior.of_group(group)))
        );
        assert!(agrees(one_away, posterior.of_verdict(probe, OneAway)));
        let heaviest = weights.into_iter().k_largest_by(50, f64::total_cmp);
        assert!(heaviest.zip_eq(posterior.likeliest(50)).all(|(weight, found)| agrees(weight, found.chance)));
    }
}

#[test]
fn with_no_evidence_every_solution_and_colour_is_as_likely() {
    let posterior = Posterior::new(&[[0.0; GROUP_SIZE]; GROUPS], &[], &[]).unwrap();
    assert!((posterior.likeliest(3)[2].chance * 2_627_625.0 - 1.0).abs() < 1e-9);
    assert!((posterior.of_coloured(TileSet(0x000f), Colour::Blue) * GROUPS as f64 - 1.0).abs() < 1e-9);
}

#[test]
fn a_colour_that_is_found_is_no_other_groups() {
    let (tiles, logits) = (TileSet(0x000f), random_weights(&mut ChaCha8Rng::seed_from_u64(2)));
    let found = Category { title: String::new(), colour: Some(Colour::Purple), tiles };
    let posterior = Posterior::new(&logits, &[Turn { guess: tiles, verdict: Verdict::Correct }], &[found]).unwrap();
    assert!(posterior.of_coloured(tiles, Colour::Purple) > 1.0 - 1e-9);
    assert_eq!(posterior.colours(&[0x000f, 0x00f0, 0x0f00, 0xf000].map(TileSet))[0], Colour::Purple);
}
