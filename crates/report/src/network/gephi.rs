//! The two formats that Gephi reads.

use std::borrow::Cow;
use std::iter::once;

use maud::{PreEscaped, html};

use super::WordGraph;
use crate::style::rgb;
use crate::table::csv_of;
use crate::text::{Px, Text};

impl WordGraph {
    /// The graph as GEXF 1.2, with every link, and each node's community, colour and position.
    pub fn gexf(&self) -> String {
        let document = html! {
            (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
            gexf xmlns="http://www.gexf.net/1.2draft" xmlns:viz="http://www.gexf.net/1.2draft/viz" version="1.2" {
                meta { creator { "hotter" } }
                graph mode="static" defaultedgetype="undirected" {
                    attributes class="node" { attribute id="0" title="community" type="integer" {} }
                    nodes {
                        @for (node, (label, spot)) in self.labels.iter().zip(&self.boxes).enumerate() {
                            @let [red, green, blue] = rgb(self.community(node));
                            "\n"
                            node id=(node) label=(Text(label)) {
                                attvalues { attvalue for="0" value=(self.community(node) + 1) {} }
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
    pub fn adjacency_csv(&self) -> String {
        let mut links = vec![Vec::new(); self.labels.len()];
        for edge in self.graph.edges() {
            links[edge.a].push((edge.b, edge.weight as f32));
            links[edge.b].push((edge.a, edge.weight as f32));
        }
        let heading: Vec<Cow<str>> = once("").chain(self.labels.iter().map(String::as_str)).map(Cow::from).collect();
        let rows = self.labels.iter().zip(links).map(|(label, links)| {
            let mut cells = vec![Cow::from("0"); 1 + self.labels.len()];
            cells[0] = label.into();
            links.into_iter().for_each(|(other, weight)| cells[1 + other] = weight.to_string().into());
            cells
        });
        csv_of(b';', once(heading).chain(rows))
    }
}
