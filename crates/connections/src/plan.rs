//! Chooses guesses for the chance of winning, by searching the verdicts that could follow.
//!
//! A way of playing wins on a set of solutions, 111 at most, and its chance of winning is their total probability.
//! So the search needs only the likeliest solutions, and what it reports is a chance that can really be had.

use itertools::Itertools;

use crate::posterior::{Posterior, Weighted};
use crate::{GROUPS, TileSet, Turn, Verdict};

const SOLUTIONS: usize = 300;
/// How many of the likeliest groups are tried as the next guess, the one after, and so on. Later ones try one.
const WIDTHS: [usize; 4] = [8, 3, 2, 2];
/// Of guesses that win about equally often, a player would rather make the one that is right.
const WORTH_OF_BEING_RIGHT: f64 = 0.01;

/// A guess, with the chance of winning from there.
#[derive(Clone, Copy)]
pub struct Plan {
    pub guess: TileSet,
    pub win_chance: f64,
}

/// The solutions that a group is in.
struct Support {
    group: TileSet,
    chance: f64,
    solutions: usize,
}

#[derive(Clone)]
pub struct Planner {
    /// Likeliest first.
    solutions: Vec<Weighted>,
    /// The mistakes that would end the game.
    lives: usize,
    widths: &'static [usize],
    best: Option<Plan>,
}

impl Planner {
    pub fn new(posterior: &Posterior, turns: &[Turn], lives: usize) -> Self {
        let planner = Self { solutions: posterior.likeliest(SOLUTIONS), lives, widths: &WIDTHS, best: None };
        let chance = |group: &TileSet| posterior.of_group(*group);
        let open = Turn::remaining(turns).groups_within().filter(|group| chance(group) > 0.0);
        let likeliest = open.k_largest_by(WIDTHS[0], |a, b| chance(a).total_cmp(&chance(b)));
        let merit = |plan: &Plan| plan.win_chance + WORTH_OF_BEING_RIGHT * chance(&plan.guess);
        let tried = likeliest.map(|guess| Plan { guess, win_chance: planner.chance_after(guess) });
        Self { best: tried.min_by(|a, b| merit(b).total_cmp(&merit(a))), ..planner }
    }

    pub fn solutions(&self) -> &[Weighted] {
        &self.solutions
    }

    /// The guess to make, with the chance of winning from there. There is none on a cleared board.
    pub fn best(&self) -> Option<Plan> {
        self.best
    }

    /// The chance of winning by guessing `guess` and then playing well.
    pub fn chance_after(&self, guess: TileSet) -> f64 {
        self.won_after(guess, &self.solutions, self.lives, 0).min(1.0)
    }

    fn won_after(&self, guess: TileSet, solutions: &[Weighted], lives: usize, depth: usize) -> f64 {
        if lives == 0 {
            return 0.0;
        }
        let mut by_verdict = Verdict::ALL.map(|_| Vec::new());
        solutions.iter().for_each(|solution| by_verdict[Verdict::of(guess, solution.groups) as usize].push(*solution));
        let lives_after = [lives, lives - 1, lives - 1];
        by_verdict.iter().zip(lives_after).map(|(solutions, lives)| self.won(solutions, lives, depth + 1)).sum()
    }

    /// The total probability of the solutions that good play wins on.
    fn won(&self, solutions: &[Weighted], lives: usize, depth: usize) -> f64 {
        // Trying the solutions one by one always works, and on the last life nothing does better.
        if solutions.len() <= lives || lives <= 1 {
            return solutions.iter().take(lives).map(|solution| solution.chance).sum();
        }
        let mut places = [0u16; GROUPS];
        let mut groups: Vec<Support> = Vec::new();
        for solution in solutions {
            for group in solution.groups {
                let place = &mut places[group.group_index()];
                if *place == 0 {
                    groups.push(Support { group, chance: 0.0, solutions: 0 });
                    *place = groups.len() as u16;
                }
                let support = &mut groups[usize::from(*place) - 1];
                support.chance += solution.chance;
                support.solutions += 1;
            }
        }
        // A group that is in every solution is free, and tells nothing.
        let telling = groups.into_iter().filter(|support| support.solutions < solutions.len());
        let tried =
            telling.k_largest_by(self.widths.get(depth).copied().unwrap_or(1), |a, b| a.chance.total_cmp(&b.chance));
        tried.map(|support| self.won_after(support.group, solutions, lives, depth)).fold(0.0, f64::max)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::posterior::tests::random_weights;

    /// Tries every legal guess at every turn.
    fn brute_force(solutions: &[Weighted], remaining: TileSet, lives: usize) -> f64 {
        if lives == 0 || solutions.is_empty() {
            return 0.0;
        }
        if remaining.is_empty() {
            return solutions[0].chance;
        }
        let after = |guess: TileSet, verdict: Verdict| {
            let fitting = solutions.iter().copied().filter(|solution| Verdict::of(guess, solution.groups) == verdict);
            match verdict {
                Verdict::Correct => brute_force(&fitting.collect_vec(), remaining - guess, lives),
                _ => brute_force(&fitting.collect_vec(), remaining, lives - 1),
            }
        };
        let guesses = remaining.groups_within();
        guesses.map(|guess| Verdict::ALL.map(|verdict| after(guess, verdict)).iter().sum()).fold(0.0, f64::max)
    }

    #[test]
    fn matches_brute_force_on_eight_tiles_and_sometimes_passes_over_the_likeliest_group() {
        let turn = |guess, verdict| Turn { guess: TileSet(guess), verdict };
        let turns = [turn(0x1111, Verdict::Wrong), turn(0x000f, Verdict::Correct), turn(0x00f0, Verdict::Correct)];
        let mut passed_over = 0;
        for seed in 0..6 {
            let posterior = Posterior::new(&random_weights(&mut ChaCha8Rng::seed_from_u64(seed)), &turns, &[]).unwrap();
            let planner = Planner::new(&posterior, &turns, 3);
            let optimum = brute_force(planner.solutions(), Turn::remaining(&turns), planner.lives);
            let Plan { guess, win_chance: chance } = planner.best().unwrap();
            assert!(chance <= optimum + 1e-9 && chance > optimum - 0.02, "{chance} against {optimum}");
            passed_over += usize::from(!planner.solutions()[0].groups.contains(&guess));

            let unlimited = Planner { widths: &[GROUPS; 8], ..planner };
            assert!((unlimited.won(unlimited.solutions(), unlimited.lives, 0) - optimum).abs() < 1e-9);
        }
        assert!(passed_over > 0);
    }
}
