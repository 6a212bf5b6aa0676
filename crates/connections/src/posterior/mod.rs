//! The exact probability of every solution, given each group's weight in each colour and the verdicts so far.

mod cuts;
#[cfg(test)]
pub(crate) mod tests;

use std::array;
use std::sync::LazyLock;

use itertools::Itertools;

use crate::{ByColour, Category, Colour, GROUP_SIZE, GROUPS, TileSet, Turn, Verdict};
use cuts::{CUTS, Half};

/// Four groups that share no tile.
pub type Solution = [TileSet; GROUP_SIZE];

/// A solution with its probability.
#[derive(Clone, Copy)]
pub struct Weighted {
    pub groups: Solution,
    pub chance: f64,
}

/// A solution's four groups can be paired off into halves in three ways.
const PAIRINGS: f64 = 3.0;
/// Weights within this ratio are equal but for rounding.
const TIE: f64 = 1.0 + 1e-9;
/// No group weighs less than e to this power times the heaviest, so that only verdicts can rule one out.
const LIGHTEST: f32 = -60.0;

/// A board has one group of each colour. A coloured solution's probability is the product of its groups' weights in
/// their colours, over the sum for all that fit the verdicts.
///
/// Each is an easy half of the board, yellow and green, beside a hard one. Summing over halves covers all 2,627,625
/// solutions in all 24 colourings in under a million steps.
#[derive(Clone)]
pub struct Posterior {
    /// Zero for what the game has ruled out.
    weights: Vec<ByColour<f64>>,
    /// For each of [`CUTS`]: the total weight of each half.
    halves: Vec<[Sides; 2]>,
    total: f64,
    marginals: Vec<ByColour<f64>>,
}

/// The weight of eight tiles as the easy half of a board, and as the hard half.
#[derive(Clone, Copy, Default)]
struct Sides {
    easy: f64,
    hard: f64,
}

impl Sides {
    fn of([yellow, green, blue, purple]: ByColour<f64>) -> Self {
        Self { easy: yellow + green, hard: blue + purple }
    }

    fn beside(self, other: Self) -> f64 {
        self.easy * other.hard + self.hard * other.easy
    }
}

/// For each colour, the value for the other colour of the same half.
fn partnered([yellow, green, blue, purple]: ByColour<f64>) -> ByColour<f64> {
    [green, yellow, purple, blue]
}

fn times(a: ByColour<f64>, b: ByColour<f64>) -> ByColour<f64> {
    array::from_fn(|colour| a[colour] * b[colour])
}

fn plus(a: ByColour<f64>, b: ByColour<f64>) -> ByColour<f64> {
    array::from_fn(|colour| a[colour] + b[colour])
}

/// The weight of two groups as one half, by the colour of the first.
fn split_weights(weights: &[ByColour<f64>], [first, second]: [u16; 2]) -> ByColour<f64> {
    times(weights[usize::from(first)], partnered(weights[usize::from(second)]))
}

impl Posterior {
    /// Builds the table of halves, which otherwise happens on first use.
    pub fn prepare() {
        LazyLock::force(&CUTS);
    }

    /// From the logits of each of [`TileSet::groups`], and the colours of any groups found. It is `None` if what the
    /// game has said contradicts itself.
    pub fn new(logits: &[ByColour<f32>], turns: &[Turn], found: &[Category]) -> Option<Self> {
        let heaviest = logits.as_flattened().iter().copied().fold(f32::MIN, f32::max);
        let weight = |logit: f32| libm::exp((logit - heaviest).max(LIGHTEST).into());
        let weigh = |(&group, logits): (&TileSet, &ByColour<f32>)| {
            if turns.iter().all(|turn| allows(turn, group)) { logits.map(weight) } else { [0.0; GROUP_SIZE] }
        };
        let mut weights = TileSet::groups().iter().zip(logits).map(weigh).collect_vec();
        for (tiles, known) in found.iter().filter_map(|category| Some((category.tiles, category.colour?))) {
            let others = Colour::ALL.into_iter().filter(|&colour| colour != known);
            others.for_each(|colour| weights[tiles.group_index()][colour as usize] = 0.0);
        }

        let mut halves = Vec::with_capacity(CUTS.len());
        // For each group and colour: the total weight of the rest of the board.
        let mut rests = vec![[0.0; GROUP_SIZE]; GROUPS];
        for cut in CUTS.iter() {
            // No single group shows that "one away" was not four tiles from four groups, but then every half has two.
            let is_even = |turn: &Turn| turn.verdict == Verdict::OneAway && turn.guess.overlap(cut[0].tiles) == 2;
            let is_split =
                |turn: &Turn| turn.verdict == Verdict::Correct && !cut.iter().any(|half| half.tiles.covers(turn.guess));
            if turns.iter().any(|turn| is_even(turn) || is_split(turn)) {
                halves.push([Sides::default(); 2]);
                continue;
            }
            let sum = |half: &Half| {
                half.splits.iter().fold([0.0; GROUP_SIZE], |sum, &split| plus(sum, split_weights(&weights, split)))
            };
            let sides = cut.each_ref().map(|half| Sides::of(sum(half)));
            for (half, other) in cut.iter().zip(sides.iter().rev()) {
                let other = [other.hard, other.hard, other.easy, other.easy];
                for [first, second] in half.splits.iter().map(|split| split.map(usize::from)) {
                    rests[first] = plus(rests[first], times(partnered(weights[second]), other));
                    rests[second] = plus(rests[second], times(partnered(weights[first]), other));
                }
            }
            halves.push(sides);
        }
        let total: f64 = halves.iter().map(|[first, second]| first.beside(*second)).sum();
        let chances = |(&own, rest)| times(own, rest).map(|weight| weight / total);
        let marginals = weights.iter().zip(rests).map(chances).collect();
        (total > 0.0).then_some(Self { weights, halves, total, marginals })
    }

    /// The chance that each of [`TileSet::groups`] is the group of each colour.
    pub fn marginals(&self) -> &[ByColour<f64>] {
        &self.marginals
    }

    /// The chance that `group` is one of the four.
    pub fn of_group(&self, group: TileSet) -> f64 {
        self.marginals[group.group_index()].iter().sum::<f64>().min(1.0)
    }

    /// The chance that `group` is the one of this colour.
    pub fn of_coloured(&self, group: TileSet, colour: Colour) -> f64 {
        self.marginals[group.group_index()][colour as usize].min(1.0)
    }

    /// The chance of a solution that fits the verdicts, whatever its colours.
    pub fn of_solution(&self, solution: &Solution) -> f64 {
        let [a, b, c, d] = solution.map(|group| group.group_index() as u16);
        let whole = |[first, second]: [[u16; 2]; 2]| self.sides(first).beside(self.sides(second));
        let pairings = [[[a, b], [c, d]], [[a, c], [b, d]], [[a, d], [b, c]]];
        (pairings.map(whole).iter().sum::<f64>() / self.total).min(1.0)
    }

    /// The likeliest colour of each group of a solution: one of each.
    pub fn colours(&self, solution: &Solution) -> [Colour; GROUP_SIZE] {
        let weight = |colours: &Vec<Colour>| -> f64 {
            let coloured = solution.iter().zip(colours);
            coloured.map(|(group, &colour)| self.weights[group.group_index()][colour as usize]).product()
        };
        let best = Colour::ALL.into_iter().permutations(GROUP_SIZE).max_by(|a, b| weight(a).total_cmp(&weight(b)));
        best.and_then(|colours| colours.try_into().ok()).expect("four colours have an order")
    }

    /// The chance that the game says `verdict` about `guess`.
    pub fn of_verdict(&self, guess: TileSet, verdict: Verdict) -> f64 {
        // At most one group of a solution has three tiles of the guess, so their chances add.
        let near_misses = TileSet::groups().iter().filter(|group| group.overlap(guess) == GROUP_SIZE - 1);
        let one_away: f64 = near_misses.map(|&group| self.of_group(group)).sum();
        match verdict {
            Verdict::Correct => self.of_group(guess),
            Verdict::OneAway => one_away.min(1.0),
            Verdict::Wrong => (1.0 - one_away - self.of_group(guess)).max(0.0),
        }
    }

    /// The `count` likeliest solutions, likeliest first.
    pub fn likeliest(&self, count: usize) -> Vec<Weighted> {
        let cut_weight = |cut: usize| self.halves[cut][0].beside(self.halves[cut][1]);
        let keep_best = |found: &mut Vec<Weighted>| {
            found.sort_by(|a, b| b.chance.total_cmp(&a.chance).then(a.groups.cmp(&b.groups)));
            found.dedup_by_key(|solution| solution.groups);
            found.truncate(count);
        };
        // A solution that belongs on the list gets more than this weight from at least one of its pairings.
        let (mut found, mut bar) = (Vec::new(), 0.0);
        for cut in (0..CUTS.len()).sorted_by(|&a, &b| cut_weight(b).total_cmp(&cut_weight(a))) {
            if cut_weight(cut) <= bar {
                break;
            }
            let [firsts, seconds] =
                CUTS[cut].each_ref().map(|half| half.splits.map(|split| (split, self.sides(split))));
            for (first, sides) in firsts.iter().filter(|(_, sides)| sides.beside(self.halves[cut][1]) > bar) {
                for (second, _) in seconds.iter().filter(|(_, other)| sides.beside(*other) > bar) {
                    let mut groups =
                        [first[0], first[1], second[0], second[1]].map(|at| TileSet::groups()[usize::from(at)]);
                    groups.sort();
                    found.push(Weighted { groups, chance: self.of_solution(&groups) });
                }
            }
            if found.len() > 2 * count {
                keep_best(&mut found);
                bar = found.get(count - 1).map_or(bar, |last| last.chance * self.total / PAIRINGS * TIE);
            }
        }
        keep_best(&mut found);
        found
    }

    fn sides(&self, split: [u16; 2]) -> Sides {
        Sides::of(split_weights(&self.weights, split))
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
