//! A graph's legend.

use maud::{Markup, html};

use super::{Answer, WordGraph};
use crate::style::{MARKER_RADIUS, shape};
use crate::text::{Px, Text, shortened, width};

const FONT_SIZE: f64 = 12.0;
const LINE_HEIGHT: f64 = 20.0;
const SYMBOL_WIDTH: f64 = 22.0;
const GAP: f64 = 14.0;
const LONGEST_ENTRY: usize = 90;
/// Past this many, shapes and colours repeat too often to be worth naming.
const NAMED_COMMUNITIES: usize = 24;
/// Yellow, green, blue and purple.
const TINTS: [&str; 4] = ["#f6e08a", "#b4d68a", "#b5c9f0", "#d2aadd"];

pub fn tint(answer: &Answer) -> &'static str {
    TINTS[answer.level % TINTS.len()]
}

/// Entries that run from left to right and wrap.
pub struct Key {
    pub markup: Markup,
    pub width: f64,
    pub height: f64,
    room: f64,
    /// Where the next entry would start, if it can share the last line.
    next: Option<f64>,
}

impl Key {
    /// `symbol` is drawn about the origin.
    fn add(&mut self, symbol: Markup, text: &str) {
        let text = shortened(text, LONGEST_ENTRY);
        let length = SYMBOL_WIDTH + width(&text, FONT_SIZE);
        let left = self.next.filter(|left| left + length <= self.room).unwrap_or_else(|| {
            self.height += LINE_HEIGHT;
            0.0
        });
        let entry = html! {
            g transform={ "translate(" (Px(left + MARKER_RADIUS)) " " (Px(self.height - LINE_HEIGHT / 2.0)) ")" } {
                (symbol)
                text x=(SYMBOL_WIDTH - MARKER_RADIUS) y=(Px(0.35 * FONT_SIZE)) font-size=(FONT_SIZE) { (Text(&text)) }
            }
        };
        self.markup.0.push_str(&entry.0);
        (self.width, self.next) = (self.width.max(left + length), Some(left + length + GAP));
    }

    fn add_line(&mut self, symbol: Markup, text: &str) {
        self.next = None;
        self.add(symbol, text);
        self.next = None;
    }
}

impl WordGraph {
    /// The legend, wrapped to `room` pixels where it can be.
    pub(super) fn key(&self, room: f64) -> Key {
        let mut key = Key { markup: html! {}, width: 0.0, height: 0.0, room, next: None };
        for community in 0..self.communities.clustering.count().min(NAMED_COMMUNITIES) {
            key.add(shape(community, &self.colour_of(community), 0.0, 0.0), &format!("Community {}", community + 1));
        }
        let line = html! { path d="M-7 0h14" stroke="#888" stroke-width="3" {} };
        key.add_line(line, "A word's strongest links: thicker is more alike");
        for answer in &self.answers {
            let swatch = html! { rect x="-7" y="-7" width="14" height="14" rx="3" fill=(tint(answer)) {} };
            key.add_line(swatch, &format!("{}: {}", answer.title, answer.labels.join(", ")));
        }
        key
    }
}
