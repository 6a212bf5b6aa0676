use rand::SeedableRng;
use rand::seq::index::sample;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use crate::{Clustering, Space};

/// Under one over the dot product the assignment may cycle instead of settling.
const MAX_ROUNDS: usize = 100;

/// Each point's distance from each centroid: one list per centroid.
type Distances = [Vec<f64>];

/// Lloyd's k-means, run once from `k` random points. There are `k` clusters, or one per point if that is fewer.
pub fn k_means(space: &Space, k: usize, seed: u64) -> Clustering {
    iterate(space, k, seed, |distances, _| assign_nearest(distances))
}

/// K-means whose clusters differ in size by at most one point.
pub fn equal_k_means(space: &Space, k: usize, seed: u64) -> Clustering {
    iterate(space, k, seed, assign_equally)
}

fn iterate(
    space: &Space,
    k: usize,
    seed: u64,
    assign: fn(&Distances, Option<&Clustering>) -> Vec<usize>,
) -> Clustering {
    if space.is_empty() {
        return Clustering::new([0; 0]);
    }
    let starts = sample(&mut ChaCha8Rng::seed_from_u64(seed), space.len(), k.clamp(1, space.len()));
    let step = |clusters: &[Vec<usize>], earlier: Option<&Clustering>| {
        // A board's few points are not worth a second thread.
        let clusters = clusters.par_iter().with_min_len(1 + 1000 / space.len());
        Clustering::new(assign(&clusters.map(|members| space.all_to_centroid(members)).collect::<Vec<_>>(), earlier))
    };
    let mut clustering = step(&starts.iter().map(|point| vec![point]).collect::<Vec<_>>(), None);
    for _ in 1..MAX_ROUNDS {
        let next = step(&clustering.clusters(), Some(&clustering));
        if next == clustering {
            break;
        }
        clustering = next;
    }
    clustering
}

/// A centroid that attracts nothing takes the worst-placed point that another cluster can spare.
fn assign_nearest(distances: &Distances) -> Vec<usize> {
    let nearest =
        |point: usize| (0..distances.len()).min_by(|&a, &b| distances[a][point].total_cmp(&distances[b][point]));
    let mut labels: Vec<_> = (0..distances[0].len()).filter_map(nearest).collect();
    let mut sizes = vec![0; distances.len()];
    labels.iter().for_each(|&label| sizes[label] += 1);
    while let Some(empty) = sizes.iter().position(|&size| size == 0) {
        let worst = (0..labels.len())
            .filter(|&point| sizes[labels[point]] > 1)
            .max_by(|&a, &b| distances[labels[a]][a].total_cmp(&distances[labels[b]][b]))
            .expect("there are at least as many points as clusters");
        sizes[labels[worst]] -= 1;
        sizes[empty] += 1;
        labels[worst] = empty;
    }
    labels
}

/// Fills the clusters nearest pair first.
fn fill_equally(distances: &Distances) -> Vec<usize> {
    let (k, points) = (distances.len(), distances[0].len());
    let mut pairs: Vec<_> = (0..k as u32).flat_map(|cluster| (0..points as u32).map(move |at| (cluster, at))).collect();
    let distance = |&(cluster, point): &(u32, u32)| distances[cluster as usize][point as usize];
    pairs.sort_by(|a, b| distance(a).total_cmp(&distance(b)));

    let (size, mut larger_left) = (points / k, points % k);
    let (mut labels, mut sizes) = (vec![usize::MAX; points], vec![0; k]);
    for (cluster, point) in pairs.into_iter().map(|(cluster, point)| (cluster as usize, point as usize)) {
        let full = sizes[cluster] >= size + usize::from(larger_left > 0);
        if labels[point] == usize::MAX && !full {
            labels[point] = cluster;
            sizes[cluster] += 1;
            larger_left -= usize::from(sizes[cluster] > size);
        }
    }
    labels
}

/// Starting from the last round's clusters keeps their sizes, and makes the rounds settle.
fn assign_equally(distances: &Distances, earlier: Option<&Clustering>) -> Vec<usize> {
    let mut labels = match earlier {
        Some(clustering) => clustering.labels().iter().flatten().copied().collect(),
        None => fill_equally(distances),
    };
    let mut members = vec![Vec::new(); distances.len()];
    labels.iter().enumerate().for_each(|(point, &label)| members[label].push(point));
    while swap_points(distances, &mut members) {}
    members.iter().enumerate().for_each(|(label, points)| points.iter().for_each(|&point| labels[point] = label));
    labels
}

/// Makes the best swap between each two clusters, if it shortens the total distance. Says whether there was any.
fn swap_points(distances: &Distances, members: &mut [Vec<usize>]) -> bool {
    let mut swapped = false;
    for a in 0..members.len() {
        for b in 0..a {
            let keenest = |from: usize, to: usize| {
                let gains = members[from].iter().map(|&point| distances[from][point] - distances[to][point]);
                gains.enumerate().max_by(|x, y| x.1.total_cmp(&y.1)).expect("no cluster is empty").0
            };
            let (in_a, in_b) = (keenest(a, b), keenest(b, a));
            let (x, y) = (members[a][in_a], members[b][in_b]);
            if distances[b][x] + distances[a][y] < distances[a][x] + distances[b][y] {
                (members[a][in_a], members[b][in_b], swapped) = (y, x, true);
            }
        }
    }
    swapped
}
