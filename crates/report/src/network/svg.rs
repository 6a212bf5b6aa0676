use hotter_cluster::Edge;
use maud::{Markup, html};

use super::WordGraph;
use crate::style::{MARKER_RADIUS, canvas, colour, marker};
use crate::text::{Px, Text, shortened, width};

const FONT_SIZE: f64 = 14.0;
const NODE_HEIGHT: f64 = 26.0;
const PADDING: f64 = 7.0;
const MARGIN: f64 = 12.0;
const LONGEST_LABEL: usize = 32;
/// All the links of a dense graph would be a grey blur, so only each node's strongest are drawn.
const DRAWN_LINKS: usize = 3;

/// What lies behind a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backdrop {
    /// Its own white ground: for a file.
    White,
    /// A light or dark web page. Text takes the page's colour, and labels the ground of its `color-scheme`.
    Page,
}

pub fn size_of_node(label: &str) -> [f64; 2] {
    [2.0 * MARKER_RADIUS + 2.5 * PADDING + width(&shortened(label, LONGEST_LABEL), FONT_SIZE), NODE_HEIGHT]
}

impl WordGraph {
    /// The picture, as one `svg` element with no script or style sheet. A marker's colour and shape give its
    /// community, and a line's thickness its cosine.
    pub fn svg(&self, backdrop: Backdrop) -> String {
        let right = self.boxes.iter().map(|spot| spot.x + spot.width / 2.0).fold(0.0, f64::max);
        let bottom = self.boxes.iter().map(|spot| spot.y + spot.height / 2.0).fold(0.0, f64::max);
        let (ground, ink) = if backdrop == Backdrop::White { ("#fff", Some("#1a1a1a")) } else { ("Canvas", None) };
        let content = html! {
            @if backdrop == Backdrop::White { rect width="100%" height="100%" fill=(ground) {} }
            g color=[ink] fill="currentColor" transform={ "translate(" (MARGIN) " " (MARGIN) ")" } {
                @for edge in self.strongest_edges() { (self.link(edge)) }
                @for node in 0..self.labels.len() { (self.node(node, ground)) }
            }
        };
        let title = format!("{} words in {} communities", self.labels.len(), self.communities.clustering.count());
        canvas(right + 2.0 * MARGIN, bottom + 2.0 * MARGIN, FONT_SIZE, &title, content).into_string()
    }

    /// Weakest first, so that strong links lie on top.
    fn strongest_edges(&self) -> impl Iterator<Item = &Edge> {
        let mut edges: Vec<_> = self.graph.edges().iter().collect();
        edges.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let mut seen = vec![0; self.labels.len()];
        edges.retain(|edge| {
            seen[edge.a] += 1;
            seen[edge.b] += 1;
            seen[edge.a].min(seen[edge.b]) <= DRAWN_LINKS
        });
        edges.into_iter().rev()
    }

    fn link(&self, edge: &Edge) -> Markup {
        let (from, to, community) = (self.boxes[edge.a], self.boxes[edge.b], self.community(edge.a));
        let inside = community == self.community(edge.b);
        html! {
            line x1=(Px(from.x)) y1=(Px(from.y)) x2=(Px(to.x)) y2=(Px(to.y)) stroke-width=(Px(0.3 + 6.0 * edge.weight))
                stroke=(if inside { colour(community) } else { "#888".into() })
                stroke-opacity=(if inside { "0.55" } else { "0.3" }) {}
        }
    }

    fn node(&self, node: usize, ground: &str) -> Markup {
        let (spot, label, community) = (self.boxes[node], &self.labels[node], self.community(node));
        let (left, top) = (spot.x - spot.width / 2.0, spot.y - spot.height / 2.0);
        let text_left = left + 2.0 * MARKER_RADIUS + 1.5 * PADDING;
        html! {
            g {
                title { (Text(label)) ": community " (community + 1) }
                rect x=(Px(left)) y=(Px(top)) width=(Px(spot.width)) height=(Px(spot.height)) rx="6" fill=(ground)
                    stroke=(colour(community)) {}
                (marker(community, left + PADDING + MARKER_RADIUS, spot.y))
                text x=(Px(text_left.midpoint(left + spot.width - PADDING))) y=(Px(spot.y + 0.35 * FONT_SIZE))
                    text-anchor="middle" { (Text(&shortened(label, LONGEST_LABEL))) }
            }
            "\n"
        }
    }
}
