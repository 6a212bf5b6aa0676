use std::cmp::Reverse;

use rayon::prelude::*;

use crate::{Clustering, Space};

/// Grows clusters through the points that have at least `min_points` within `radius`, themselves included.
/// A point on the edge of two clusters joins the one that was started first.
pub fn dbscan(space: &Space, radius: f64, min_points: usize) -> Clustering {
    grow(space, &core_radii(space, min_points), radius)
}

/// A radius for [`dbscan`] that gives `k` clusters, or as near as can be found, and leaves out the fewest points.
pub fn dbscan_radius(space: &Space, k: usize, min_points: usize) -> f64 {
    const TRIES: usize = 32;
    let cores = core_radii(space, min_points);
    // New clusters appear only at the radii where a point becomes a core.
    let mut radii: Vec<_> = cores.iter().copied().filter(|radius| radius.is_finite()).collect();
    radii.sort_by(f64::total_cmp);
    let merit = |radius: &&f64| {
        let clustering = grow(space, &cores, **radius);
        (Reverse(clustering.count().abs_diff(k)), Reverse(clustering.noise().len()))
    };
    radii.par_iter().step_by(radii.len().div_ceil(TRIES).max(1)).max_by_key(merit).map_or(0.0, |&radius| radius)
}

/// The smallest radius at which each point has enough neighbours.
fn core_radii(space: &Space, min_points: usize) -> Vec<f64> {
    let core_radius = |point| {
        let others = (0..space.len()).filter(|&other| other != point);
        let mut distances: Vec<_> = others.map(|other| space.between(point, other)).collect();
        match min_points.checked_sub(2) {
            None => 0.0,
            Some(rank) if rank < distances.len() => *distances.select_nth_unstable_by(rank, f64::total_cmp).1,
            Some(_) => f64::INFINITY,
        }
    };
    (0..space.len()).map(core_radius).collect()
}

fn grow(space: &Space, core_radii: &[f64], radius: f64) -> Clustering {
    let is_core = |point: usize| core_radii[point] <= radius && core_radii[point].is_finite();
    let mut labels = vec![None; space.len()];
    for start in (0..space.len()).filter(|&point| is_core(point)) {
        if labels[start].is_some() {
            continue;
        }
        labels[start] = Some(start);
        let mut frontier = vec![start];
        while let Some(core) = frontier.pop() {
            for (point, label) in labels.iter_mut().enumerate() {
                if label.is_none() && space.between(core, point) <= radius {
                    *label = Some(start);
                    frontier.extend(is_core(point).then_some(point));
                }
            }
        }
    }
    Clustering::new(labels)
}
