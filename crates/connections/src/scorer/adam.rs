use itertools::izip;

/// How fast the running means of the gradient and of its square forget.
const BETA_1: f32 = 0.9;
const BETA_2: f32 = 0.995;
const EPSILON: f32 = 1e-4;

/// How one set of weights is trained.
#[derive(Clone, Copy)]
pub struct Schedule {
    /// At the first step. It falls in a line to zero at the last.
    pub learning_rate: f32,
    pub weight_decay: f32,
}

/// Adam with decoupled weight decay (Loshchilov and Hutter, 2019).
pub struct Adam {
    schedule: Schedule,
    means: Vec<f32>,
    squares: Vec<f32>,
    step: i32,
    steps: usize,
}

impl Adam {
    pub fn new(weights: usize, schedule: Schedule, steps: usize) -> Self {
        Self { schedule, means: vec![0.0; weights], squares: vec![0.0; weights], step: 0, steps }
    }

    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32]) {
        let rate = self.schedule.learning_rate * (1.0 - self.step as f32 / self.steps as f32);
        self.step += 1;
        let [mean_bias, square_bias] = [BETA_1, BETA_2].map(|beta| 1.0 - beta.powi(self.step));
        for (weight, grad, mean, square) in izip!(weights, gradient, &mut self.means, &mut self.squares) {
            *mean = BETA_1 * *mean + (1.0 - BETA_1) * grad;
            *square = BETA_2 * *square + (1.0 - BETA_2) * grad * grad;
            let direction = *mean / mean_bias / ((*square / square_bias).sqrt() + EPSILON);
            *weight -= rate * (direction + self.schedule.weight_decay * *weight);
        }
    }
}
