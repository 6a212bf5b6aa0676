//! A perceptron with one hidden layer and a skip connection, and its gradient.

use hotter_vectors::{Matrix, kernels};
use rand::Rng;
use serde::{Deserialize, Serialize};

/// Standardised inputs are cut off here, so that a rare extreme cannot swamp the rest.
const MOST_DEVIATIONS: f32 = 8.0;

/// Keeps an input that is nearly always zero from being blown up.
const VARIANCE_FLOOR: f64 = 1e-3;
/// The spread of the first weights into the hidden units, straight to the outputs, and from the hidden units.
const INITIAL_GAINS: [f32; 3] = [1.0, 0.1, 0.5];

/// Brings each input to a mean of zero and a deviation of one. A scale of zero switches an input off.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Standardiser {
    pub means: Vec<f32>,
    pub scales: Vec<f32>,
}

impl Standardiser {
    pub fn fit<'a>(width: usize, rows: impl Iterator<Item = &'a [f32]>) -> Self {
        let (mut count, mut moments) = (f64::MIN_POSITIVE, vec![(0.0, 0.0); width]);
        for row in rows {
            count += 1.0;
            for ((sum, squares), &value) in moments.iter_mut().zip(row) {
                *sum += f64::from(value);
                *squares += f64::from(value).powi(2);
            }
        }
        let scale = |&(sum, squares): &(f64, f64)| {
            (squares / count - (sum / count).powi(2) + VARIANCE_FLOOR).sqrt().recip() as f32
        };
        Self {
            means: moments.iter().map(|(sum, _)| (sum / count) as f32).collect(),
            scales: moments.iter().map(scale).collect(),
        }
    }

    pub fn has_width(&self, width: usize) -> bool {
        self.means.len() == width && self.scales.len() == width
    }

    /// The standardised rows, each followed by `spare` zeros and then a one, which gives the network its biases.
    pub fn apply(&self, rows: &Matrix, spare: usize) -> Matrix {
        assert!(
            rows.rows() == 0 || rows.cols() == self.means.len(),
            "weights are checked against the features when opened"
        );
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
pub struct Mlp {
    pub inputs: usize,
    hidden: usize,
    outputs: usize,
    /// A row of input weights for each hidden unit and each output, then a row of hidden weights for each output.
    pub weights: Vec<f32>,
}

/// One run of a [`Mlp`], with what its gradient needs.
pub struct Activations {
    inputs: Matrix,
    /// The hidden units, then the outputs.
    units: Matrix,
    hidden: usize,
}

impl Activations {
    pub fn outputs(&self, row: usize) -> &[f32] {
        &self.units.row(row)[self.hidden..]
    }
}

impl Mlp {
    pub fn new(inputs: usize, hidden: usize, outputs: usize, random: &mut impl Rng) -> Self {
        let mut weights = Vec::new();
        let layers = [(hidden, inputs), (outputs, inputs), (outputs, hidden)];
        for ((units, fan_in), gain) in layers.into_iter().zip(INITIAL_GAINS) {
            weights.extend((0..units * fan_in).map(|_| gain * random.random_range(-1.0..1.0) / (fan_in as f32).sqrt()));
        }
        Self { inputs, hidden, outputs, weights }
    }

    /// Whether it has this many inputs and outputs, and the weights for them.
    pub fn has_shape(&self, inputs: usize, outputs: usize) -> bool {
        let weights = self.hidden.checked_mul(inputs + outputs).map(|hidden| hidden + outputs * inputs);
        (self.inputs, self.outputs, weights) == (inputs, outputs, Some(self.weights.len())) && self.hidden > 0
    }

    fn first_layer(&self) -> usize {
        (self.hidden + self.outputs) * self.inputs
    }

    /// The weight that the first output gives the constant input.
    pub fn bias(&mut self) -> &mut f32 {
        &mut self.weights[(self.hidden + 1) * self.inputs - 1]
    }

    pub fn forward(&self, inputs: Matrix) -> Activations {
        let (first, second) = self.weights.split_at(self.first_layer());
        let mut units = inputs.dots(&Matrix::from_rows(self.inputs, first.chunks_exact(self.inputs)));
        for row in 0..units.rows() {
            let (hidden, outputs) = units.row_mut(row).split_at_mut(self.hidden);
            hidden.iter_mut().for_each(|unit| *unit = unit.max(0.0));
            for (output, weights) in outputs.iter_mut().zip(second.chunks_exact(self.hidden)) {
                *output += kernels::dot(hidden, weights);
            }
        }
        Activations { inputs, units, hidden: self.hidden }
    }

    /// Given the loss's gradient in each output of one row, adds its gradient in the weights to `gradient`, and that
    /// in the last inputs before the constant to `input_grads`.
    pub fn backward(
        &self,
        run: &Activations,
        row: usize,
        output_grads: &[f32],
        gradient: &mut [f32],
        input_grads: &mut [f32],
    ) {
        let (first, second) = self.weights.split_at(self.first_layer());
        let (first_gradient, second_gradient) = gradient.split_at_mut(self.first_layer());
        let hidden = &run.units.row(row)[..self.hidden];
        let mut unit_grads = [&vec![0.0; self.hidden], output_grads].concat();
        for (output, &grad) in output_grads.iter().enumerate() {
            let span = output * self.hidden..(output + 1) * self.hidden;
            kernels::add_scaled(&mut second_gradient[span.clone()], grad, hidden);
            kernels::add_scaled(&mut unit_grads[..self.hidden], grad, &second[span]);
        }
        for (unit, &grad) in unit_grads.iter().enumerate().filter(|&(unit, _)| hidden.get(unit) != Some(&0.0)) {
            let end = (unit + 1) * self.inputs;
            kernels::add_scaled(&mut first_gradient[end - self.inputs..end], grad, run.inputs.row(row));
            kernels::add_scaled(input_grads, grad, &first[end - 1 - input_grads.len()..end - 1]);
        }
    }
}
