use hotter_cluster::Edge;
use maud::{Markup, html};

use super::WordGraph;
use super::key::tint;
use crate::style::{Backdrop, INK, MARKER_RADIUS, canvas, colour, shape};
use crate::text::{Px, Text, shortened, width};

const FONT_SIZE: f64 = 14.0;
const NODE_HEIGHT: f64 = 26.0;
const PADDING: f64 = 7.0;
const MARGIN: f64 = 12.0;
const TITLE_SIZE: f64 = 18.0;
const TITLE_HEIGHT: f64 = 38.0;
const LONGEST_TITLE: usize = 80;
const LONGEST_LABEL: usize = 32;
/// All the links of a dense graph would be a grey blur, so only each node's strongest are drawn.
const DRAWN_LINKS: usize = 3;

pub fn size_of_node(label: &str) -> [f64; 2] {
    [2.0 * MARKER_RADIUS + 2.5 * PADDING + width(&shortened(label, LONGEST_LABEL), FONT_SIZE), NODE_HEIGHT]
}

impl WordGraph {
    /// The picture, with its title and legend, as one `svg` element with no script or style sheet.
    pub fn svg(&self, backdrop: Backdrop) -> String {
        let right = self.boxes.iter().map(|spot| spot.x + spot.width / 2.0).fold(0.0, f64::max);
        let bottom = self.boxes.iter().map(|spot| spot.y + spot.height / 2.0).fold(0.0, f64::max);
        let title = shortened(&self.title, LONGEST_TITLE);
        let key = self.key(right);
        let content = html! {
            text x=(MARGIN) y=(MARGIN + TITLE_SIZE) font-size=(TITLE_SIZE) { (Text(&title)) }
            g transform={ "translate(" (MARGIN) " " (MARGIN + TITLE_HEIGHT) ")" } {
                @for edge in self.strongest_edges() { (self.link(edge)) }
                @for node in 0..self.labels.len() { (self.node(node, backdrop.ground())) }
                g transform={ "translate(0 " (Px(bottom + MARGIN)) ")" } { (key.markup) }
            }
        };
        let across = right.max(key.width).max(width(&title, TITLE_SIZE)) + 2.0 * MARGIN;
        let down = TITLE_HEIGHT + bottom + key.height + 3.0 * MARGIN;
        canvas(across, down, FONT_SIZE, &self.title, backdrop.behind(content)).into_string()
    }

    /// Where true groups are shown, colour is theirs, and a community has only its shape.
    pub(super) fn colour_of(&self, community: usize) -> String {
        if self.answers.is_empty() { colour(community) } else { "currentColor".into() }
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
                stroke=(if inside { self.colour_of(community) } else { "#888".into() })
                stroke-opacity=(if inside { "0.55" } else { "0.3" }) {}
        }
    }

    fn node(&self, node: usize, ground: &'static str) -> Markup {
        let (spot, label, community) = (self.boxes[node], &self.labels[node], self.community(node));
        let (left, top) = (spot.x - spot.width / 2.0, spot.y - spot.height / 2.0);
        let text_left = left + 2.0 * MARKER_RADIUS + 1.5 * PADDING;
        let answer = self.answer_of(node);
        html! {
            g color=[answer.map(|_| INK)] fill="currentColor" {
                title {
                    (Text(label)) ": community " (community + 1)
                    @if let Some(answer) = answer { ", answer " (Text(&answer.title)) }
                }
                rect x=(Px(left)) y=(Px(top)) width=(Px(spot.width)) height=(Px(spot.height)) rx="6"
                    fill=(answer.map_or(ground, tint)) stroke=[answer.is_none().then(|| colour(community))] {}
                (shape(community, &self.colour_of(community), left + PADDING + MARKER_RADIUS, spot.y))
                text x=(Px(text_left.midpoint(left + spot.width - PADDING))) y=(Px(spot.y + 0.35 * FONT_SIZE))
                    text-anchor="middle" { (Text(&shortened(label, LONGEST_LABEL))) }
            }
            "\n"
        }
    }
}
