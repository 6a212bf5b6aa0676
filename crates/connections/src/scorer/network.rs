//! A network with one hidden layer, and its gradient.

use hotter_vectors::{Matrix, kernels};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// Standardised inputs are cut off here, so that a rare extreme cannot swamp the rest.
const MOST_DEVIATIONS: f32 = 8.0;

/// Brings each input to a mean of zero and a deviation of one. A scale of zero switches an input off.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Standardiser {
    pub means: Vec<f32>,
    pub scales: Vec<f32>,
}

impl Standardiser {
    pub fn fit<'a>(rows: impl Iterator<Item = &'a [f32]>) -> Self {
        let (mut count, mut moments) = (0.0, Vec::new());
        for row in rows {
            count += 1.0;
            moments.resize(row.len(), (0.0, 0.0));
            for (moment, &value) in moments.iter_mut().zip(row) {
                *moment = (moment.0 + f64::from(value), moment.1 + f64::from(value).powi(2));
            }
        }
        // The floor keeps an input that is nearly always zero from being blown up.
        let scale =
            |&(sum, squares): &(f64, f64)| (squares / count - (sum / count).powi(2) + 1e-3).sqrt().recip() as f32;
        Self {
            means: moments.iter().map(|m| (m.0 / count) as f32).collect(),
            scales: moments.iter().map(scale).collect(),
        }
    }

    /// The standardised rows, each followed by `spare` zeros and then a one, which gives the network its biases.
    pub fn apply(&self, rows: &Matrix, spare: usize) -> Matrix {
        let mut inputs = Matrix::zeros(rows.rows(), self.means.len() + spare + 1);
        for (at, row) in rows.iter().enumerate() {
            let input = inputs.row_mut(at);
            for (input, value, mean, scale) in itertools::izip!(&mut *input, row, &self.means, &self.scales) {
                *input = ((value - mean) * scale).clamp(-MOST_DEVIATIONS, MOST_DEVIATIONS);
            }
            input[input.len() - 1] = 1.0;
        }
        inputs
    }
}

/// Each output is a linear function of the inputs plus a weighted sum of rectified hidden units.
#[derive(Clone, Serialize, Deserialize)]
pub struct Network {
    pub inputs: usize,
    hidden: usize,
    outputs: usize,
    /// A row of input weights for each hidden unit and each output, then a row of hidden weights for each output.
    pub weights: Vec<f32>,
}

/// One run of a [`Network`], with what its gradient needs.
pub struct Pass {
    inputs: Matrix,
    /// The hidden units, then the outputs.
    units: Matrix,
    hidden: usize,
}

impl Pass {
    pub fn outputs(&self, row: usize) -> &[f32] {
        &self.units.row(row)[self.hidden..]
    }
}

impl Network {
    pub fn new(inputs: usize, hidden: usize, outputs: usize, random: &mut impl Rng) -> Self {
        let mut weights = Vec::new();
        for (count, fan_in, gain) in
            [(hidden * inputs, inputs, 1.0), (outputs * inputs, inputs, 0.1), (outputs * hidden, hidden, 0.5)]
        {
            weights.extend((0..count).map(|_| gain * random.random_range(-1.0..1.0) / (fan_in as f32).sqrt()));
        }
        Self { inputs, hidden, outputs, weights }
    }

    fn first_layer(&self) -> usize {
        (self.hidden + self.outputs) * self.inputs
    }

    /// The weight that the first output gives the constant input.
    pub fn bias(&mut self) -> &mut f32 {
        &mut self.weights[(self.hidden + 1) * self.inputs - 1]
    }

    pub fn run(&self, inputs: Matrix) -> Pass {
        let (first, second) = self.weights.split_at(self.first_layer());
        let mut units = inputs.dots(&Matrix::from_rows(self.inputs, first.chunks_exact(self.inputs)));
        for row in 0..units.rows() {
            let (hidden, outputs) = units.row_mut(row).split_at_mut(self.hidden);
            hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
            for (output, weights) in outputs.iter_mut().zip(second.chunks_exact(self.hidden)) {
                *output += kernels::dot(hidden, weights);
            }
        }
        Pass { inputs, units, hidden: self.hidden }
    }

    /// Given the slope of the loss in each output of one row, adds its slope in each weight to `gradient`, and its
    /// slope in the last inputs before the constant to `input_slopes`.
    pub fn learn(&self, pass: &Pass, row: usize, slopes: &[f32], gradient: &mut [f32], input_slopes: &mut [f32]) {
        let (first, second) = self.weights.split_at(self.first_layer());
        let (first_gradient, second_gradient) = gradient.split_at_mut(self.first_layer());
        let hidden = &pass.units.row(row)[..self.hidden];
        let mut unit_slopes = [&vec![0.0; self.hidden], slopes].concat();
        for (output, &slope) in slopes.iter().enumerate() {
            let span = output * self.hidden..(output + 1) * self.hidden;
            kernels::add_scaled(&mut second_gradient[span.clone()], slope, hidden);
            kernels::add_scaled(&mut unit_slopes[..self.hidden], slope, &second[span]);
        }
        for (unit, &slope) in unit_slopes.iter().enumerate().filter(|&(unit, _)| hidden.get(unit) != Some(&0.0)) {
            let end = (unit + 1) * self.inputs;
            kernels::add_scaled(&mut first_gradient[end - self.inputs..end], slope, pass.inputs.row(row));
            kernels::add_scaled(input_slopes, slope, &first[end - 1 - input_slopes.len()..end - 1]);
        }
    }
}
