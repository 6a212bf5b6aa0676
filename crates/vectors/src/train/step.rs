//! One step of gradient descent.
//!
//! With `h` the mean input vector of the context, the loss is `−ln σ(h·word) − Σ ln σ(−h·noise)` over output vectors.
//! There is no non-linear hidden layer. Skip-gram is the case of one context word.

use std::array;

use rand::Rng;

use super::TrainError;
use super::lanes::{Block, LANES, Lanes};
use super::weights::Weights;
use crate::Row;

/// Output rows handled in one sweep: a word and the usual five noise words.
const GROUP: usize = 6;

pub struct Network {
    /// The vectors that become the model.
    pub input: Weights,
    pub output: Weights,
    sigmoid: Sigmoid,
}

/// One thread's working space.
pub struct Scratch {
    hidden: Vec<Block>,
    correction: Vec<Block>,
}

impl Network {
    pub fn new(words: usize, dims: usize, random: &mut impl Rng) -> Result<Self, TrainError> {
        let input = Weights::new(words, dims, || random.random_range(-1.0..1.0) / dims as f32)?;
        Ok(Self { input, output: Weights::new(words, dims, || 0.0)?, sigmoid: Sigmoid::new() })
    }

    pub fn scratch(&self) -> Scratch {
        let zeros = vec![[0.0; LANES]; self.input.blocks()];
        Scratch { hidden: zeros.clone(), correction: zeros }
    }

    /// Makes `context` predict `targets[0]` more, and the other targets, which are noise, less.
    ///
    /// As in the original, each context word takes the whole correction to `h`, not its share of it.
    #[inline(always)]
    pub fn step(&self, lanes: impl Lanes, context: &[Row], targets: &[Row], rate: f32, scratch: &mut Scratch) {
        let blocks = self.input.blocks();
        let (hidden, correction) = (&mut scratch.hidden[..blocks], &mut scratch.correction[..blocks]);
        let share = (context.len() as f32).recip();
        let first = self.input.row(context[0]);
        for (at, hidden) in hidden.iter_mut().enumerate() {
            *hidden = lanes.add_product([0.0; LANES], [share; LANES], first.get(at));
        }
        for &word in &context[1..] {
            let row = self.input.row(word);
            for (at, hidden) in hidden.iter_mut().enumerate() {
                *hidden = lanes.add_product(*hidden, [share; LANES], row.get(at));
            }
        }

        correction.fill([0.0; LANES]);
        // Noise that happens to be the word itself is skipped.
        let lesson = |at: usize| (f32::from(at == 0), if at == 0 || targets[at] != targets[0] { rate } else { 0.0 });
        let (groups, rest) = targets.as_chunks::<GROUP>();
        for (number, &group) in groups.iter().enumerate() {
            self.update_outputs(lanes, group, array::from_fn(|at| lesson(number * GROUP + at)), hidden, correction);
        }
        for (at, &target) in rest.iter().enumerate() {
            self.update_outputs(lanes, [target], [lesson(groups.len() * GROUP + at)], hidden, correction);
        }

        for &word in context {
            let row = self.input.row(word);
            for (at, &correction) in correction.iter().enumerate() {
                row.set(at, lanes.add_product(row.get(at), [1.0; LANES], correction));
            }
        }
    }

    /// Moves each target toward its `(label, rate)` and adds its pull on `hidden` to `correction`.
    /// Taking several at once lets their sums overlap in the processor and loads `hidden` once for all.
    #[inline(always)]
    fn update_outputs<const N: usize>(
        &self,
        lanes: impl Lanes,
        targets: [Row; N],
        lessons: [(f32, f32); N],
        hidden: &[Block],
        correction: &mut [Block],
    ) {
        let blocks = self.output.blocks();
        let (hidden, correction) = (&hidden[..blocks], &mut correction[..blocks]);
        let mut rows = [self.output.row(targets[0]); N];
        for target in 1..N {
            rows[target] = self.output.row(targets[target]);
        }
        let mut products = [[0.0; LANES]; N];
        for (at, hidden) in hidden.iter().enumerate() {
            for target in 0..N {
                products[target] = lanes.add_product(products[target], *hidden, rows[target].get(at));
            }
        }
        let mut errors = [0.0; N];
        for (target, (label, rate)) in lessons.into_iter().enumerate() {
            errors[target] = (label - self.sigmoid.of(sum(&products[target]))) * rate;
        }
        for (at, (&hidden, correction)) in hidden.iter().zip(correction).enumerate() {
            let mut total = *correction;
            for (row, &error) in rows.iter().zip(&errors) {
                let output = row.get(at);
                total = lanes.add_product(total, [error; LANES], output);
                row.set(at, lanes.add_product(output, [error; LANES], hidden));
            }
            *correction = total;
        }
    }
}

#[inline(always)]
fn sum([a, b, c, d, e, f, g, h]: &Block) -> f32 {
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// The logistic function from a table, flat beyond ±6 as in the original.
struct Sigmoid([f32; Self::ENTRIES]);

impl Sigmoid {
    const ENTRIES: usize = 1024;
    const REACH: f32 = 6.0;
    const PER_UNIT: f32 = Self::ENTRIES as f32 / (2.0 * Self::REACH);

    fn new() -> Self {
        let mut table = array::from_fn(|at| (1.0 + (Self::REACH - (at as f32 + 0.5) / Self::PER_UNIT).exp()).recip());
        (table[0], table[Self::ENTRIES - 1]) = (0.0, 1.0);
        Self(table)
    }

    #[inline(always)]
    fn of(&self, x: f32) -> f32 {
        self.0[(((x + Self::REACH) * Self::PER_UNIT) as i32).clamp(0, Self::ENTRIES as i32 - 1) as usize]
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::SmallRng;

    use super::*;
    use crate::train::lanes::{Portable, Task, run_fastest};

    const WORDS: usize = 12;
    const DIMS: usize = 19;

    /// Input rows, then output rows.
    fn parameters(network: &Network) -> Vec<f64> {
        let rows = |weights| (0..WORDS as Row).flat_map(move |row| Weights::vector(weights, row));
        rows(&network.input).chain(rows(&network.output)).map(f64::from).collect()
    }

    fn loss(parameters: &[f64], context: &[Row], targets: &[Row]) -> f64 {
        let value = |row: Row, dim| parameters[row as usize * DIMS + dim];
        let hidden = |dim| context.iter().map(|&word| value(word, dim)).sum::<f64>() / context.len() as f64;
        let score = |word| (0..DIMS).map(|dim| hidden(dim) * value(WORDS as Row + word, dim)).sum::<f64>();
        let noise = targets.iter().filter(|&&word| word != targets[0]);
        (-score(targets[0])).exp().ln_1p() + noise.map(|&word| score(word).exp().ln_1p()).sum::<f64>()
    }

    struct GradientCheck<'a>(&'a [Row], &'a [Row]);

    impl Task for GradientCheck<'_> {
        fn run(self, lanes: impl Lanes) {
            check(lanes, self.0, self.1);
        }
    }

    fn assert_step_follows_the_gradient(context: &[Row], targets: &[Row]) {
        check(Portable, context, targets);
        run_fastest(GradientCheck(context, targets));
    }

    fn check(lanes: impl Lanes, context: &[Row], targets: &[Row]) {
        const RATE: f32 = 0.01;
        const NUDGE: f64 = 1e-5;
        let mut random = SmallRng::seed_from_u64(3);
        let mut weights = || Weights::new(WORDS, DIMS, || random.random_range(-0.7..0.7)).unwrap();
        let network = Network { input: weights(), output: weights(), sigmoid: Sigmoid::new() };
        let before = parameters(&network);
        network.step(lanes, context, targets, RATE, &mut network.scratch());

        for (at, after) in parameters(&network).into_iter().enumerate() {
            let nudged = |by| {
                let mut parameters = before.clone();
                parameters[at] += by;
                loss(&parameters, context, targets)
            };
            let slope = (nudged(NUDGE) - nudged(-NUDGE)) / (2.0 * NUDGE);
            let shares = if at < WORDS * DIMS { context.len() as f64 } else { 1.0 };
            let descent = (before[at] - after) / f64::from(RATE) / shares;
            // The sigmoid's table is good to 0.0015 for each target.
            assert!((descent - slope).abs() < 0.004, "parameter {at} moved by {descent}, and its slope is {slope}");
        }
    }

    #[test]
    fn skip_gram_follows_the_numerical_gradient() {
        assert_step_follows_the_gradient(&[3], &[0, 1, 2, 3, 4, 5]);
        assert_step_follows_the_gradient(&[3], &[7, 1]);
    }

    #[test]
    fn cbow_follows_the_numerical_gradient() {
        assert_step_follows_the_gradient(&[1, 2, 9, 11], &[0, 1, 2, 3, 4, 5, 6, 7, 8]);
    }

    #[test]
    fn repeated_context_counts_twice_and_the_word_is_never_its_own_noise() {
        assert_step_follows_the_gradient(&[1, 2, 1], &[5, 6, 5, 7, 8, 9, 5]);
    }
}
