//! ForceAtlas2 (Jacomy, Venturini, Heymann and Bastian, 2014), with exact repulsion.

use multiversion::multiversion;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::Graph;

const ROUNDS: usize = 300;
const REPULSION: f32 = 2.0;
/// Keeps parts that no edge joins from drifting off. It grows with distance (the paper's strong gravity).
const GRAVITY: f32 = 0.02;
const LANES: usize = 8;

type Point = [f32; 2];

/// A position for each node: linked nodes attract by their weight, and all nodes repel by their degree.
///
/// Weights are raised to `weight_influence`; above 1, strong links stand out in a graph where everything is linked.
pub fn force_atlas2(graph: &Graph, weight_influence: i32, seed: u64) -> Vec<Point> {
    let pulls: Vec<_> = graph.edges().iter().map(|edge| edge.weight.powi(weight_influence)).collect();
    let mean_pull = pulls.iter().sum::<f64>() / pulls.len() as f64;
    let mut bodies = Bodies::scattered(graph, seed);
    let mut earlier = vec![[0.0; 2]; graph.nodes()];
    let mut speed = 1.0;
    for _ in 0..ROUNDS {
        let nodes = (0..graph.nodes()).into_par_iter().with_min_len(256);
        let mut forces: Vec<_> = nodes.map(|node| bodies.repulsion_and_gravity(node)).collect();
        for (edge, pull) in graph.edges().iter().zip(&pulls) {
            for (axis, places) in bodies.places.iter().enumerate() {
                let force = (places[edge.b] - places[edge.a]) * (pull / mean_pull) as f32;
                forces[edge.a][axis] += force;
                forces[edge.b][axis] -= force;
            }
        }
        speed = bodies.advance(&forces, &earlier, speed);
        earlier = forces;
    }
    (0..graph.nodes()).map(|node| bodies.place(node)).collect()
}

/// One list per axis, padded with massless bodies to whole lanes so that repulsion vectorises.
struct Bodies {
    places: [Vec<f32>; 2],
    masses: Vec<f32>,
}

impl Bodies {
    fn scattered(graph: &Graph, seed: u64) -> Self {
        let padded = graph.nodes().next_multiple_of(LANES);
        let mut masses = vec![1.0; graph.nodes()];
        graph.edges().iter().flat_map(|edge| [edge.a, edge.b]).for_each(|node| masses[node] += 1.0);
        masses.resize(padded, 0.0);
        let reach = masses.iter().sum::<f32>().sqrt();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        Self { places: [(); 2].map(|()| (0..padded).map(|_| random.random_range(-reach..reach)).collect()), masses }
    }

    fn place(&self, node: usize) -> Point {
        [self.places[0][node], self.places[1][node]]
    }

    fn repulsion_and_gravity(&self, node: usize) -> Point {
        let place = self.place(node);
        let push = repulsion(place, &self.places[0], &self.places[1], &self.masses);
        [0, 1].map(|axis| self.masses[node] * (REPULSION * push[axis] - GRAVITY * place[axis]))
    }

    /// Moves every node, slowing those whose force swings about, and returns the next round's overall speed.
    fn advance(&mut self, forces: &[Point], earlier: &[Point], speed: f32) -> f32 {
        const MAX_SPEED_UP: f32 = 1.5;
        let combined = |node: usize, sign: f32| {
            let [x, y] = [0, 1].map(|axis| forces[node][axis] + sign * earlier[node][axis]);
            self.masses[node] * (x * x + y * y).sqrt()
        };
        let swings: Vec<_> = (0..forces.len()).map(|node| combined(node, -1.0)).collect();
        let traction = (0..forces.len()).map(|node| combined(node, 1.0)).sum::<f32>() / 2.0;
        let speed = (traction / swings.iter().sum::<f32>()).min(MAX_SPEED_UP * speed).clamp(1e-6, 10.0);
        for (node, (force, swing)) in forces.iter().zip(swings).enumerate() {
            let step = speed / (1.0 + (speed * swing).sqrt());
            self.places.iter_mut().zip(force).for_each(|(places, force)| places[node] += step * force);
        }
        speed
    }
}

/// The sum, over all bodies, of mass over distance, pointing away from each.
#[multiversion(targets("x86_64+avx2"))]
fn repulsion(at: Point, xs: &[f32], ys: &[f32], masses: &[f32]) -> Point {
    // Spares a test for the body itself, whose offset is zero.
    const SOFTENING: f32 = 1e-2;
    let mut sums = [[0.0; LANES]; 2];
    let [xs, ys, masses] = [xs, ys, masses].map(|values| values.as_chunks::<LANES>().0);
    for ((xs, ys), masses) in xs.iter().zip(ys).zip(masses) {
        for lane in 0..LANES {
            let (x, y) = (at[0] - xs[lane], at[1] - ys[lane]);
            let strength = masses[lane] / (x * x + y * y + SOFTENING);
            sums[0][lane] += x * strength;
            sums[1][lane] += y * strength;
        }
    }
    // Unless the sums are hidden from it, the optimiser pairs x with y and leaves most lanes idle.
    std::hint::black_box(sums).map(|lanes| lanes.iter().sum())
}
