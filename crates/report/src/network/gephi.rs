//! The two formats that Gephi reads.

use std::borrow::Cow;

use maud::{PreEscaped, html};

use super::WordGraph;
use crate::style::rgb;
use crate::table::defused;
use crate::text::{Px, Text};

impl WordGraph {
    /// The graph as GEXF 1.2, with every link, and each node's community, colour and position.
    pub fn gexf(&self) -> String {
        let document = html! {
            (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
            gexf xmlns="http://www.gexf.net/1.2draft" xmlns:viz="http://www.gexf.net/1.2draft/viz" version="1.2" {
                meta { creator { "hotter" } }
                graph mode="static" defaultedgetype="undirected" {
                    attributes class="node" {
                        attribute id="0" title="community" type="integer" {}
                        @if !self.answers.is_empty() { attribute id="1" title="answer" type="string" {} }
                    }
                    nodes {
                        @for (node, (label, spot)) in self.labels.iter().zip(&self.boxes).enumerate() {
                            @let [red, green, blue] = rgb(self.community(node));
                            "\n"
                            node id=(node) label=(Text(label)) {
                                attvalues {
                                    attvalue for="0" value=(self.community(node) + 1) {}
                                    @if let Some(answer) = self.answer_of(node) {
                                        attvalue for="1" value=(Text(&answer.title)) {}
                                    }
                                }
                                viz:color r=(red) g=(green) b=(blue) {}
                                // Gephi's y axis points up.
                                viz:position x=(Px(spot.x)) y=(Px(-spot.y)) z="0" {}
                                viz:size value="10" {}
                            }
                        }
                    }
                    edges {
                        @for (id, edge) in self.graph.edges().iter().enumerate() {
                            "\n"
                            edge id=(id) source=(edge.a) target=(edge.b) weight=(edge.weight as f32) {}
                        }
                    }
                }
            }
            "\n"
        };
        document.into_string()
    }

    /// The adjacency matrix as Gephi imports it: semicolons, an empty corner, and 0 for no link.
    ///
    /// Gephi takes the commonest separator outside quotes, spaces included, so every label is quoted.
    pub fn adjacency_csv(&self) -> String {
        let mut links = vec![Vec::new(); self.labels.len()];
        for edge in self.graph.edges() {
            links[edge.a].push((edge.b, edge.weight as f32));
            links[edge.b].push((edge.a, edge.weight as f32));
        }
        let quoted: Vec<_> =
            self.labels.iter().map(|label| format!("\"{}\"", defused(label).replace('"', "\"\""))).collect();
        let mut csv = format!(";{}\n", quoted.join(";"));
        for (label, links) in quoted.iter().zip(links) {
            let mut cells = vec![Cow::from("0"); self.labels.len()];
            links.into_iter().for_each(|(other, weight)| cells[other] = weight.to_string().into());
            csv.extend([label, ";", &cells.join(";"), "\n"]);
        }
        csv
    }
}
