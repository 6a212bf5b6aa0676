//! Every output, read back by a parser.

use hotter_cluster::Resolution;
use hotter_report::chart::{Chart, Scale};
use hotter_report::{Answer, Backdrop, Estimate, GraphOptions, HalfSpaces, Page, RankedGuess, Table, WordGraph};
use hotter_vectors::{Matrix, Model};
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
        let texts = texts(&two_pairs().named("<i>").svg(backdrop));
        assert_eq!(texts[0], "<i>: 4 words in 2 communities");
        assert_eq!(texts[1..5], TILES);
        assert_eq!(texts[5..7], ["Community 1", "Community 2"]);
    }
}

#[test]
fn true_groups_are_named_in_the_legend_and_for_gephi() {
    let answer = |title: &str, level, tiles: &[&str]| Answer {
        title: title.into(),
        level,
        labels: tiles.iter().map(|&tile| tile.into()).collect(),
    };
    let graph = two_pairs().with_answers(vec![answer("<ONE>", 0, &TILES[..2]), answer("TWO", 3, &TILES[3..])]);
    assert_eq!(graph.answers_found(), 1);
    assert!(texts(&graph.svg(Backdrop::White)).contains(&"<ONE>: <B>, R&B".into()));
    let gexf = graph.gexf();
    let document = Document::parse(&gexf).unwrap();
    let answers = elements(&document, "attvalue").filter(|node| node.attribute("for") == Some("1"));
    assert!(answers.filter_map(|node| node.attribute("value")).eq(["<ONE>", "<ONE>", "TWO"]));
}

#[test]
fn half_spaces_keep_the_words_that_would_give_the_same_order() {
    let at =
        |degrees: u32| (format!("<{degrees}>"), [0.0, 90.0].map(|turn| (degrees as f32 - turn).to_radians().cos()));
    let model = Model::from_rows((0..360).map(at)).unwrap();
    let field: Vec<_> = (0..360).collect();
    let guesses = [0, 91, 61].map(|row| RankedGuess { row, nearness: model.cosine(row, 80).into() });
    let picture = HalfSpaces::new(&model, &guesses, 80, &field).unwrap();
    // 91 beats 0 from 46° to 225°. Then 91 beats 61 from just past 76°, and 61 beats 0 up to 210°.
    let inside: Vec<_> = picture.stages().iter().map(|stage| stage.words_inside).collect();
    assert!(inside[0] == 180 && (134..=135).contains(&inside[1]), "{inside:?}");
    assert!(picture.stages().iter().all(|stage| stage.holds_centre));
    assert!(texts(&picture.svg("the secret", Backdrop::White)).contains(&"<91> > <0>".into()));

    assert!(!HalfSpaces::new(&model, &guesses, 70, &field).unwrap().stages()[1].holds_centre);
    assert!(HalfSpaces::new(&model, &guesses[..1], 80, &field).is_none());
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
    assert!(csv.starts_with(";\"<B>\";\"R&B\";") && csv.contains("\n\"R&B\";0.8;"), "{csv}");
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
        let svg = graph.svg(Backdrop::White);
        prop_assert_eq!(elements(&Document::parse(&svg).unwrap(), "title").count(), vectors.rows());
        prop_assert!(Document::parse(&graph.gexf()).is_ok());
        for (at, a) in graph.boxes().iter().enumerate() {
            for b in &graph.boxes()[..at] {
                let apart = |gap: f64, sizes: f64| gap.abs() >= sizes / 2.0;
                prop_assert!(apart(a.x - b.x, a.width + b.width) || apart(a.y - b.y, a.height + b.height));
            }
        }
    }
}
