//! Communities and layout, on graphs with known answers.

use hotter_cluster::{Clustering, Detector, Distance, Graph, Resolution, Space, communities, force_atlas2};
use hotter_vectors::Matrix;

const DETECTORS: [Detector; 2] = [Detector::Louvain, Detector::Leiden];

/// Cliques of five nodes, each tied to the next by one edge.
fn ring_of_cliques(cliques: usize) -> Graph {
    let nodes = 5 * cliques;
    let inside = (0..nodes).flat_map(|a| (a / 5 * 5..a).map(move |b| (a, b, 1.0)));
    Graph::new(nodes, inside.chain((0..cliques).map(|clique| (5 * clique, (5 * clique + 6) % nodes, 1.0))))
}

#[test]
fn a_ring_falls_into_its_cliques() {
    for detector in DETECTORS {
        let found = communities(&ring_of_cliques(6), detector, Resolution::Fixed(1.0), 1);
        assert_eq!(found.clustering, Clustering::new((0..30).map(|node| node / 5)));
        assert!((found.modularity - (10.0 / 11.0 - 1.0 / 6.0)).abs() < 1e-12);
    }
}

/// Past 22 cliques, modularity at resolution 1 prefers to pair them up.
#[test]
fn the_search_gets_past_the_resolution_limit() {
    let graph = ring_of_cliques(30);
    for detector in DETECTORS {
        assert!(communities(&graph, detector, Resolution::Fixed(1.0), 1).clustering.count() < 30);
        let found = communities(&graph, detector, Resolution::ForCount(30), 1);
        assert_eq!(found.clustering, Clustering::new((0..150).map(|node| node / 5)));
        assert!(found.resolution > 1.0);
        assert_eq!(communities(&graph, detector, Resolution::ForCount(4), 1).clustering.count(), 4);
    }
}

#[test]
fn nodes_without_edges_stand_alone() {
    for nodes in [0, 1, 3] {
        let graph = Graph::new(nodes, []);
        let found = communities(&graph, Detector::Leiden, Resolution::ForCount(2), 1);
        assert_eq!((found.clustering.count(), found.modularity), (nodes, 0.0));
        assert!(force_atlas2(&graph, 1, 1).concat().iter().all(|value| value.abs() < 100.0));
    }
}

#[test]
fn only_near_and_positive_similarities_become_edges() {
    let points = Matrix::from_rows(2, [[1.0, 0.0], [4.0, 3.0], [3.0, 4.0], [-1.0, -1.0]]);
    let pairs = |neighbours| {
        let graph = Graph::of_similarities(&Space::new(&points, Distance::Cosine), neighbours);
        graph.edges().iter().map(|edge| (edge.a, edge.b, (edge.weight * 100.0).round())).collect::<Vec<_>>()
    };
    assert_eq!(pairs(1), [(0, 1, 80.0), (1, 2, 96.0)]);
    assert_eq!(pairs(9), [(0, 1, 80.0), (0, 2, 60.0), (1, 2, 96.0)]);
}

#[test]
fn the_layout_puts_each_node_nearest_to_its_own_clique() {
    let graph = ring_of_cliques(6);
    let places = force_atlas2(&graph, 1, 7);
    assert_eq!(places, force_atlas2(&graph, 1, 7));
    for (node, [x, y]) in places.iter().enumerate() {
        let distance = |other: usize| (places[other][0] - x).hypot(places[other][1] - y);
        let nearest = (0..30).filter(|&other| other != node).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        assert_eq!(nearest.map(|other| other / 5), Some(node / 5));
    }
}
