//! Clustering points.

use hotter_cluster::{
    Clustering, Distance, Linkage, Space, dbscan, dbscan_radius, equal_k_means, hierarchical, k_means,
};
use hotter_vectors::Matrix;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn line(places: &[f32]) -> Space {
    Space::new(&Matrix::from_rows(1, places.iter().map(|&place| [place])), Distance::Euclidean)
}

#[test]
fn a_lower_dot_product_is_always_farther() {
    let points = Matrix::from_rows(1, [[1.0], [2.0], [0.5], [1e-9], [0.0], [-0.5], [-2.0]]);
    let space = Space::new(&points, Distance::InverseDot);
    let distances: Vec<_> = (1..7).map(|point| space.between(0, point)).collect();
    assert_eq!(distances[..2], [0.5, 2.0]);
    assert!(distances.is_sorted_by(|a, b| a < b) && distances[5].is_finite(), "{distances:?}");
}

#[test]
fn centroid_distances_match_the_mean_vector() {
    let points = Matrix::from_rows(2, [[2.0, 0.0], [0.0, 6.0], [4.0, 7.0]]);
    let third_to_the_others = |distance| Space::new(&points, distance).to_centroid(&[0, 1])(2);
    assert!((third_to_the_others(Distance::Euclidean) - 5.0).abs() < 1e-6);
    assert!((third_to_the_others(Distance::InverseDot) - 1.0 / 25.0).abs() < 1e-6);
    assert!((third_to_the_others(Distance::Cosine) - (1.0 - 11.0 / 130_f64.sqrt())).abs() < 1e-6);
}

#[test]
fn a_subset_keeps_its_distances() {
    let subset = line(&[1.0, 5.0, 12.0]).subset(&[2, 0]);
    assert_eq!((subset.len(), subset.between(0, 1)), (2, 11.0));
}

#[test]
fn equal_sizes_pull_a_point_from_the_crowd() {
    let space = line(&[0.0, 1.0, 2.0, 3.0, 20.0, 21.0]);
    for seed in 0..10 {
        assert_eq!(k_means(&space, 2, seed), Clustering::new([0, 0, 0, 0, 1, 1]));
        assert_eq!(equal_k_means(&space, 2, seed), Clustering::new([0, 0, 0, 1, 1, 1]));
    }
}

#[test]
fn single_linkage_follows_a_chain_that_complete_linkage_cuts() {
    let space = line(&[0.0, 1.0, 2.1, 3.3, 4.6, 6.0]);
    assert_eq!(hierarchical(&space, Linkage::Single, 2), Clustering::new([0, 0, 0, 0, 0, 1]));
    assert_eq!(hierarchical(&space, Linkage::Complete, 2), Clustering::new([0, 0, 0, 0, 1, 1]));
}

#[test]
fn dbscan_keeps_edge_points_and_leaves_out_strays() {
    let space = line(&[0.0, 1.0, 2.0, 10.0, 20.0, 21.0, 22.0]);
    let found = dbscan(&space, 1.0, 3);
    assert_eq!((found.clusters(), found.noise()), (vec![vec![0, 1, 2], vec![4, 5, 6]], vec![3]));
    assert_eq!(dbscan(&space, 100.0, 8).count(), 0);
    assert_eq!(dbscan(&space, 0.5, 1).count(), 7);
    assert_eq!(dbscan(&space, dbscan_radius(&space, 2, 3), 3).count(), 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// Small whole coordinates make repeats, ties and zero vectors common.
    #[test]
    fn every_method_gives_the_clusters_asked_for(
        points in prop::collection::vec([-2..3_i8, -2..3_i8], 0..20),
        distance in prop::sample::select(&[Distance::Euclidean, Distance::InverseDot, Distance::Cosine][..]),
        k in 1..8_usize,
        seed: u64,
    ) {
        let space = Space::new(&Matrix::from_rows(2, points.iter().map(|point| point.map(f32::from))), distance);
        let equal = equal_k_means(&space, k, seed);
        for found in [&equal, &k_means(&space, k, seed), &hierarchical(&space, Linkage::Average, k)] {
            prop_assert_eq!(found.count(), k.min(points.len()));
            prop_assert_eq!(found.clusters().concat().len(), points.len());
        }
        prop_assert!(equal.clusters().iter().all(|members| members.len().abs_diff(points.len() / k) <= 1));
        prop_assert_eq!(dbscan(&space, dbscan_radius(&space, k, 3), 3).labels().len(), points.len());
    }
}
