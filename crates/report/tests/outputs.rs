//! Every output, read back by a parser.

use hotter_cluster::Resolution;
use hotter_report::chart::{Chart, Scale};
use hotter_report::{Backdrop, Estimate, GraphOptions, Page, Table, WordGraph};
use hotter_vectors::Matrix;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use roxmltree::Document;

const TILES: [&str; 4] = ["<B>", "R&B", "=SUM", "a;\"b\""];

fn two_pairs() -> WordGraph {
    let vectors = Matrix::from_rows(2, [[1.0, 0.0], [4.0, 3.0], [-3.0, 4.0], [-0.6, 0.8]]);
    let options = GraphOptions { resolution: Resolution::ForCount(2), ..GraphOptions::default() };
    WordGraph::new(TILES.map(String::from).to_vec(), &vectors, &options)
}

fn elements<'a>(document: &'a Document, name: &'a str) -> impl Iterator<Item = roxmltree::Node<'a, 'a>> {
    document.descendants().filter(move |node| node.tag_name().name() == name)
}

fn texts(svg: &str) -> Vec<String> {
    elements(&Document::parse(svg).unwrap(), "text").map(|node| node.text().unwrap_or_default().into()).collect()
}

#[test]
fn tiles_stay_text_in_the_picture() {
    for backdrop in [Backdrop::White, Backdrop::Page] {
        assert_eq!(texts(&two_pairs().svg(backdrop)), TILES);
    }
}

#[test]
fn gexf_holds_labels_communities_colours_and_weights() {
    let gexf = two_pairs().gexf();
    let document = Document::parse(&gexf).unwrap();
    let values = |name, key| elements(&document, name).filter_map(|node| node.attribute(key)).collect::<Vec<_>>();
    assert_eq!(values("node", "label"), TILES);
    assert_eq!(values("attvalue", "value"), ["1", "1", "2", "2"]);
    let reds = values("color", "r");
    assert!(reds[0] == reds[1] && reds[1] != reds[2]);
    assert_eq!(values("position", "x").len(), 4);
    let strong = values("edge", "weight").iter().map(|weight| weight.parse::<f32>().unwrap()).sum::<f32>();
    assert!((strong - 1.8).abs() < 1e-5, "{gexf}");
}

#[test]
fn the_matrix_is_symmetric_and_holds_no_formula() {
    let csv = two_pairs().adjacency_csv();
    let mut reader = csv::ReaderBuilder::new().delimiter(b';').has_headers(false).from_reader(csv.as_bytes());
    let rows: Vec<Vec<String>> = reader.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows[0], ["", "<B>", "R&B", "'=SUM", "a;\"b\""]);
    assert_eq!(rows[1], ["<B>", "0", "0.8", "0", "0"]);
    assert!((0..5).all(|a| (0..5).all(|b| rows[a][b] == rows[b][a])));
}

#[test]
fn csv_defuses_formulas_but_not_numbers() {
    let mut table = Table::new(["=A1", "@x", "+1+1", "-inf"]);
    table.push(["-0.5", "a,b", " =1", "plain"]);
    assert_eq!(table.csv(), "'=A1,'@x,'+1+1,'-inf\n-0.5,\"a,b\",' =1,plain\n");
}

#[test]
fn names_stay_text_in_charts_and_pages_whatever_the_values() {
    let name = "<script>R&B";
    for values in [vec![], vec![0.0], vec![f64::NAN, 3.0, 250.0]] {
        let columns = vec![name.to_owned(); values.len()];
        let series = [(name.to_owned(), values.clone())];
        let charts = [
            Chart::intervals(name, &[(name.to_owned(), Estimate::mean(&values))], 1),
            Chart::bars(name, &columns, &series, "%"),
            Chart::lines(name, [name, name], Scale::Logarithmic, &series),
        ];
        let mut page = Page::new(name);
        page.table(&Table::new([name])).folded_table(name, &Table::new([name]));
        for chart in &charts {
            assert!(texts(chart.svg()).iter().any(|text| text == name));
            assert!(!chart.svg().contains("NaN") && !chart.svg().contains("inf"), "{}", chart.svg());
            page.chart(chart, name);
        }
        assert!(!page.html().contains("<script") && page.html().contains("<h1>&lt;script&gt;R&amp;B</h1>"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_labels_give_valid_files_and_never_overlap(words in prop::collection::vec(("(?s).{0,40}", [-1..2_i8, -1..2_i8]), 0..60)) {
        let vectors = Matrix::from_rows(2, words.iter().map(|(_, vector)| vector.map(f32::from)));
        let graph = WordGraph::new(words.into_iter().map(|(label, _)| label).collect(), &vectors, &GraphOptions::default());
        prop_assert_eq!(texts(&graph.svg(Backdrop::White)).len(), vectors.rows());
        prop_assert!(Document::parse(&graph.gexf()).is_ok());
        for (at, a) in graph.boxes().iter().enumerate() {
            for b in &graph.boxes()[..at] {
                let apart = |gap: f64, sizes: f64| gap.abs() >= sizes / 2.0;
                prop_assert!(apart(a.x - b.x, a.width + b.width) || apart(a.y - b.y, a.height + b.height));
            }
        }
    }
}
