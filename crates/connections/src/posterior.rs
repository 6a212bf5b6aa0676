//! The exact probability of every solution, given a weight for each group and the verdicts so far.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::{GROUP_SIZE, GROUPS, TileSet, Turn, Verdict};

/// Four groups that share no tile.
pub type Solution = [TileSet; GROUP_SIZE];

/// Ways to split eight tiles into two groups.
const SPLITS: usize = 35;
/// A solution's four groups can be paired off into halves in three ways.
const PAIRINGS: f64 = 3.0;
/// No group weighs less than e to this power times the heaviest, so that only verdicts can rule one out.
const LIGHTEST: f32 = -60.0;

/// Eight tiles, with each way to split them as places in [`TileSet::groups`].
struct Half {
    tiles: TileSet,
    splits: [[u16; 2]; SPLITS],
}

/// Every way to cut the board in two. The first half has tile 0.
static CUTS: LazyLock<Vec<[Half; 2]>> = LazyLock::new(|| {
    let mut place = vec![0; 1 << u16::BITS];
    TileSet::groups().iter().zip(0..).for_each(|(group, at)| place[usize::from(group.0)] = at);
    let half = |tiles: TileSet| {
        let bits: [u16; 8] = tiles.iter().map(|tile| TileSet::only(tile).0).collect_array().expect("eight tiles");
        let firsts = bits[1..].iter().tuple_combinations().map(|(b, c, d)| bits[0] | b | c | d);
        let splits = firsts.map(|first| [first, tiles.0 ^ first].map(|group| place[usize::from(group)]));
        let mut half = Half { tiles, splits: [[0; 2]; SPLITS] };
        splits.enumerate().for_each(|(at, split)| half.splits[at] = split);
        half
    };
    let firsts = (1..=u16::MAX).step_by(2).map(TileSet).filter(|set| set.len() == 2 * GROUP_SIZE);
    firsts.map(|first| [half(first), half(TileSet::ALL - first)]).collect()
});

/// A solution's probability is the product of its groups' weights, over the sum for all that fit the verdicts.
///
/// Summing over halves of the board covers all 2,627,625 solutions in under a million steps.
#[derive(Clone)]
pub struct Posterior {
    /// Zero for a group that a verdict rules out.
    weights: Vec<f64>,
    /// For each of [`CUTS`]: the total weight of each half.
    halves: Vec<[f64; 2]>,
    total: f64,
    marginals: Vec<f64>,
}

impl Posterior {
    /// Builds the table of halves, which otherwise happens on first use.
    pub fn prepare() {
        LazyLock::force(&CUTS);
    }

    /// From a log weight for each of [`TileSet::groups`]. It is `None` if the verdicts contradict one another.
    pub fn new(log_weights: &[f32], turns: &[Turn]) -> Option<Self> {
        let heaviest = log_weights.iter().copied().fold(f32::MIN, f32::max);
        let weight = |(&group, &log_weight): (&TileSet, &f32)| match turns.iter().all(|turn| allows(turn, group)) {
            true => libm::exp((log_weight - heaviest).max(LIGHTEST).into()),
            false => 0.0,
        };
        let weights = TileSet::groups().iter().zip(log_weights).map(weight).collect_vec();
        let split_weight = |split: &[u16; 2]| weights[usize::from(split[0])] * weights[usize::from(split[1])];

        let (mut halves, mut marginals) = (Vec::with_capacity(CUTS.len()), vec![0.0; GROUPS]);
        for cut in CUTS.iter() {
            // No single group shows that "one away" was not four tiles from four groups, but then every half has two.
            let is_even = |turn: &Turn| turn.verdict == Verdict::OneAway && turn.guess.overlap(cut[0].tiles) == 2;
            if turns.iter().any(is_even) {
                halves.push([0.0; 2]);
                continue;
            }
            let splits = cut.each_ref().map(|half| half.splits.each_ref().map(split_weight));
            let sums = splits.each_ref().map(|weights| weights.iter().sum::<f64>());
            for side in 0..2 {
                for (split, weight) in cut[side].splits.iter().zip(&splits[side]) {
                    split.iter().for_each(|&group| marginals[usize::from(group)] += weight * sums[1 - side]);
                }
            }
            halves.push(sums);
        }
        let total = halves.iter().map(|[first, second]| first * second).sum::<f64>() / PAIRINGS;
        marginals.iter_mut().for_each(|marginal| *marginal = (*marginal / PAIRINGS / total).min(1.0));
        (total > 0.0).then_some(Self { weights, halves, total, marginals })
    }

    /// The chance that each of [`TileSet::groups`] is one of the four.
    pub fn marginals(&self) -> &[f64] {
        &self.marginals
    }

    /// The chance that `group` is one of the four.
    pub fn of_group(&self, group: TileSet) -> f64 {
        self.marginals[group.group_index()]
    }

    /// The chance of a solution that fits the verdicts.
    pub fn of_solution(&self, solution: &Solution) -> f64 {
        solution.iter().map(|group| self.weights[group.group_index()]).product::<f64>() / self.total
    }

    /// The chance that the game says `verdict` about `guess`.
    pub fn of_verdict(&self, guess: TileSet, verdict: Verdict) -> f64 {
        // At most one group of a solution has three tiles of the guess, so their chances add.
        let groups = TileSet::groups().iter().zip(&self.marginals);
        let one_away: f64 = groups.filter(|(group, _)| group.overlap(guess) == 3).map(|(_, chance)| chance).sum();
        match verdict {
            Verdict::Correct => self.of_group(guess),
            Verdict::OneAway => one_away.min(1.0),
            Verdict::Wrong => (1.0 - one_away - self.of_group(guess)).max(0.0),
        }
    }

    /// The `count` likeliest solutions with their chances, likeliest first.
    pub fn likeliest(&self, count: usize) -> Vec<(Solution, f64)> {
        let cut_weight = |cut: usize| self.halves[cut][0] * self.halves[cut][1];
        let heaviest_first = (0..CUTS.len()).sorted_by(|&a, &b| cut_weight(b).total_cmp(&cut_weight(a)));
        let keep_best = |found: &mut Vec<(Solution, f64)>| {
            found.sort_by(|a, b| b.1.total_cmp(&a.1));
            found.truncate(count);
        };
        let (mut found, mut bar) = (Vec::new(), 0.0);
        for cut in heaviest_first {
            if cut_weight(cut) <= bar {
                break;
            }
            let [first, second] = &CUTS[cut];
            for ([a, b], weight) in self.splits(first) {
                // Of a solution's three pairings, only the one whose second group has the lowest tile left counts.
                if b.iter().next() < second.tiles.iter().next() && weight * self.halves[cut][1] > bar {
                    let whole = self.splits(second).map(|([c, d], rest)| ([a, b, c, d], weight * rest));
                    found.extend(whole.filter(|solution| solution.1 > bar));
                }
            }
            if found.len() > 2 * count {
                keep_best(&mut found);
                bar = found.last().map_or(f64::INFINITY, |last| last.1);
            }
        }
        keep_best(&mut found);
        found.into_iter().map(|(solution, weight)| (solution, (weight / self.total).min(1.0))).collect()
    }

    fn splits(&self, half: &Half) -> impl Iterator<Item = ([TileSet; 2], f64)> {
        let groups = TileSet::groups();
        let places = half.splits.iter().map(|split| split.map(usize::from));
        places.map(move |[a, b]| ([groups[a], groups[b]], self.weights[a] * self.weights[b]))
    }
}

/// Whether `group` can be one of the four, for all that this turn shows.
fn allows(turn: &Turn, group: TileSet) -> bool {
    match (turn.verdict, turn.guess.overlap(group)) {
        (Verdict::Correct, shared) => shared == 0 || shared == GROUP_SIZE,
        (Verdict::OneAway, shared) => shared != 2 && shared != GROUP_SIZE,
        (Verdict::Wrong, shared) => shared <= 2,
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use rand::seq::IndexedRandom;
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    pub fn random_weights(random: &mut ChaCha8Rng) -> Vec<f32> {
        (0..GROUPS).map(|_| random.random_range(-3.0..3.0)).collect()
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
        let games: [&[Verdict]; 4] = [&[], &[OneAway], &[Wrong, OneAway, OneAway], &[OneAway, Correct, Wrong]];
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for verdicts in games {
            let log_weights = random_weights(&mut random);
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
                    let weight = places.iter().map(|&place| f64::from(log_weights[place])).sum::<f64>().exp();
                    places.iter().for_each(|&place| marginals[place] += weight);
                    one_away += if Verdict::of(probe, solution) == OneAway { weight } else { 0.0 };
                    weights.push(weight);
                }
            });
            assert!(!turns.is_empty() || weights.len() == 2_627_625);

            let total: f64 = weights.iter().sum();
            let agrees = |weight: f64, chance: f64| (weight / total - chance).abs() <= 1e-5 * chance;
            let posterior = Posterior::new(&log_weights, &turns).unwrap();
            assert!(marginals.iter().zip(posterior.marginals()).all(|(&weight, &chance)| agrees(weight, chance)));
            assert!(agrees(one_away, posterior.of_verdict(probe, OneAway)));
            let heaviest = weights.into_iter().k_largest_by(50, f64::total_cmp);
            assert!(heaviest.zip_eq(posterior.likeliest(50)).all(|(weight, found)| agrees(weight, found.1)));
        }
    }
}
