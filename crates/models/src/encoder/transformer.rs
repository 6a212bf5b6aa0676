//! The BERT family's layers. A batch is all its sentences' tokens in a row, so nothing is padded.

use hotter_vectors::{Matrix, PackedMatrix, kernels};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Softmax, Sum, SumSquareSub};

use super::Weights;
use super::config::{Config, Family};
use crate::Error;

/// MPNet sorts the distance between two tokens into this many buckets.
const DISTANCE_BUCKETS: usize = 32;

pub struct Transformer {
    tokens: Matrix,
    /// With the first segment's embedding already added.
    positions: Matrix,
    norm: LayerNorm,
    layers: Vec<Layer>,
    heads: usize,
    /// MPNet's attention bias, by distance bucket and head.
    distance_bias: Option<Matrix>,
}

struct Layer {
    query: Linear,
    key: Linear,
    value: Linear,
    merge: Linear,
    attention_norm: LayerNorm,
    expand: Linear,
    contract: Linear,
    output_norm: LayerNorm,
}

impl Transformer {
    pub fn load(config: &Config, weights: &Weights) -> Result<Self, Error> {
        let (dims, heads, wide) =
            (config.hidden_size.get(), config.num_attention_heads.get(), config.intermediate_size);
        if dims % heads != 0 {
            return Err(weights.error("its attention heads do not divide its width"));
        }
        let is_mpnet = config.model_type == Family::Mpnet;
        let embedding = |kind| weights.shaped(&format!("embeddings.{kind}_embeddings.weight"), None, dims);
        let pair = |name: &str, rows, cols, biases| -> Result<_, Error> {
            let weight = weights.shaped(&format!("{name}.weight"), Some(rows), cols)?;
            Ok((weight, weights.shaped(&format!("{name}.bias"), Some(1), biases)?))
        };
        let linear = |name: String, from, to| {
            pair(&name, to, from, to).map(|(weight, bias)| Linear { weight: PackedMatrix::new(&weight), bias })
        };
        let epsilon = config.layer_norm_eps;
        let norm = |name: &str| pair(name, 1, dims, dims).map(|(scale, bias)| LayerNorm { scale, bias, epsilon });
        let layer = |number| {
            let part = |name: &str| format!("encoder.layer.{number}.{name}");
            let attention = |bert: &str, mpnet| part(&format!("attention.{}", if is_mpnet { mpnet } else { bert }));
            Ok(Layer {
                query: linear(attention("self.query", "attn.q"), dims, dims)?,
                key: linear(attention("self.key", "attn.k"), dims, dims)?,
                value: linear(attention("self.value", "attn.v"), dims, dims)?,
                merge: linear(attention("output.dense", "attn.o"), dims, dims)?,
                attention_norm: norm(&attention("output.LayerNorm", "LayerNorm"))?,
                expand: linear(part("intermediate.dense"), dims, wide)?,
                contract: linear(part("output.dense"), wide, dims)?,
                output_norm: norm(&part("output.LayerNorm"))?,
            })
        };

        let mut positions = Matrix::from_rows(dims, embedding("position")?.iter().skip(config.first_position()));
        if !is_mpnet {
            add_to_rows(&mut positions, embedding("token_type")?.row(0));
        }
        let distance_bias = || weights.shaped("encoder.relative_attention_bias.weight", Some(DISTANCE_BUCKETS), heads);
        Ok(Self {
            tokens: embedding("word")?,
            positions,
            norm: norm("embeddings.LayerNorm")?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<Result<_, Error>>()?,
            heads,
            distance_bias: is_mpnet.then(distance_bias).transpose()?,
        })
    }

    pub fn dims(&self) -> usize {
        self.tokens.cols()
    }

    pub fn accepts(&self, sentence: &[usize]) -> bool {
        (1..=self.positions.rows()).contains(&sentence.len()) && sentence.iter().all(|&id| id < self.tokens.rows())
    }

    /// The last layer's state of every token, one sentence after another.
    pub fn run(&self, sentences: &[Vec<usize>]) -> Matrix {
        let states = Matrix::from_rows(self.dims(), sentences.iter().flatten().map(|&id| self.tokens.row(id)));
        let places = sentences.iter().flat_map(|sentence| self.positions.iter().take(sentence.len()));
        let mut states = self.norm.of_sum(states, &Matrix::from_rows(self.dims(), places));
        for layer in &self.layers {
            let attended = layer.merge.apply(&self.attend(layer, &states, sentences));
            states = layer.attention_norm.of_sum(states, &attended);
            let mut expanded = layer.expand.apply(&states);
            Gelu {}.map_mut(expanded.values_mut());
            states = layer.output_norm.of_sum(states, &layer.contract.apply(&expanded));
        }
        states
    }

    fn attend(&self, layer: &Layer, states: &Matrix, sentences: &[Vec<usize>]) -> Matrix {
        let [queries, keys, values] = [&layer.query, &layer.key, &layer.value].map(|linear| linear.apply(states));
        let width = self.dims() / self.heads;
        let mut attended = Matrix::zeros(states.rows(), self.dims());
        let (mut tokens, mut shares) = (0..0, Vec::new());
        for sentence in sentences {
            tokens = tokens.end..tokens.end + sentence.len();
            for (token, head) in tokens.clone().flat_map(|token| (0..self.heads).map(move |head| (token, head))) {
                let part = || head * width..(head + 1) * width;
                shares.clear();
                shares.extend(tokens.clone().map(|other| {
                    let bias = self.distance_bias.as_ref().map_or(0.0, |bias| bias.row(bucket(token, other))[head]);
                    kernels::dot(&queries.row(token)[part()], &keys.row(other)[part()]) / (width as f32).sqrt() + bias
                }));
                Softmax::new_mut(&mut shares).dispatch();
                for (other, &share) in tokens.clone().zip(&shares) {
                    kernels::add_scaled(&mut attended.row_mut(token)[part()], share, &values.row(other)[part()]);
                }
            }
        }
        attended
    }
}

/// Each direction has half of the buckets: one for each short distance, then widening up to a distance of 128.
fn bucket(token: usize, other: usize) -> usize {
    const SIDE: usize = DISTANCE_BUCKETS / 2;
    const EXACT: usize = SIDE / 2;
    let distance = token.abs_diff(other);
    let widened = || EXACT + (EXACT as f32 * (distance as f32 / EXACT as f32).log(128.0 / EXACT as f32)) as usize;
    usize::from(other > token) * SIDE + if distance < EXACT { distance } else { widened().min(SIDE - 1) }
}

fn add_to_rows(matrix: &mut Matrix, addend: &[f32]) {
    matrix.values_mut().chunks_mut(addend.len()).for_each(|row| kernels::add_scaled(row, 1.0, addend));
}

struct Linear {
    weight: PackedMatrix,
    bias: Matrix,
}

impl Linear {
    fn apply(&self, input: &Matrix) -> Matrix {
        let mut output = Matrix::zeros(0, 0);
        self.weight.dots_into(input, &mut output);
        add_to_rows(&mut output, self.bias.values());
        output
    }
}

struct LayerNorm {
    scale: Matrix,
    bias: Matrix,
    epsilon: f32,
}

impl LayerNorm {
    fn of_sum(&self, mut states: Matrix, addend: &Matrix) -> Matrix {
        kernels::add_scaled(states.values_mut(), 1.0, addend.values());
        for row in states.values_mut().chunks_mut(self.scale.cols()) {
            let mean = Sum::new(row).dispatch() / row.len() as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / row.len() as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(self.scale.values()),
                element_bias: Some(self.bias.values()),
                bias: 0.0,
            };
            Normalize::new_mut(row, options).dispatch();
        }
        states
    }
}
