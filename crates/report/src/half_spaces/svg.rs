use maud::{Markup, html};

use super::{HalfSpaces, Stage};
use crate::style::{Backdrop, INK, canvas, colour};
use crate::text::{Px, Text, shortened};

const RADIUS: f64 = 105.0;
const PANEL_WIDTH: f64 = 270.0;
const PANEL_HEIGHT: f64 = 298.0;
const COLUMNS: usize = 3;
const MARGIN: f64 = 12.0;
const HEADING_HEIGHT: f64 = 84.0;
const FONT_SIZE: f64 = 13.0;
const LINE_HEIGHT: f64 = 18.0;
const LONGEST_WORD: usize = 14;
/// Only the cuts that pass nearest to the centre shape what is left.
const DRAWN_CUTS: usize = 40;
const LIGHT: &str = "#fdeeb8";
const SHADE: &str = "#44506b";

impl HalfSpaces<'_> {
    /// One sphere for each stage, seen from above the centre, which `role` describes: "the secret", for example.
    pub fn svg(&self, role: &str, backdrop: Backdrop) -> String {
        let title = format!("Closing in on {role}, “{}”", self.label(self.centre));
        let normals = self.normals_in_slice();
        let content = html! {
            text x=(MARGIN) y="30" font-size="18" { (Text(&title)) }
            text x=(MARGIN) y="52" { "When one guess beats another, the half of the sphere nearer to the loser goes dark." }
            text x=(MARGIN) y="69" { "Each sphere is the same slice through the dot. The latest guess made the orange cuts." }
            @for (at, stage) in self.stages.iter().enumerate() {
                @let x = ((at % COLUMNS) as f64 + 0.5) * PANEL_WIDTH;
                @let y = HEADING_HEIGHT + (at / COLUMNS) as f64 * PANEL_HEIGHT + RADIUS;
                g transform={ "translate(" (Px(x)) " " (Px(y)) ")" } text-anchor="middle" {
                    (self.sphere(stage, &normals))
                    (self.caption(stage))
                }
                "\n"
            }
        };
        let height = HEADING_HEIGHT + self.stages.len().div_ceil(COLUMNS) as f64 * PANEL_HEIGHT;
        canvas(COLUMNS as f64 * PANEL_WIDTH, height, FONT_SIZE, &title, backdrop.behind(content)).into_string()
    }

    fn sphere(&self, stage: &Stage, normals: &[[f32; 3]]) -> Markup {
        let mut drawn: Vec<_> = self.cuts[..stage.half_spaces].iter().zip(normals).collect();
        drawn.sort_by(|a, b| a.1[2].total_cmp(&b.1[2]));
        drawn.truncate(DRAWN_CUTS);
        html! {
            circle r=(RADIUS) fill=(LIGHT) {}
            @for (_, normal) in &drawn {
                path d={ (boundary(normal)) "A" (RADIUS) " " (RADIUS) " 0 0 0 0 " (RADIUS) } transform=(turn(normal))
                    fill=(SHADE) {}
            }
            @for (cut, normal) in &drawn {
                @let is_latest = cut.turn == stage.guesses;
                path d=(boundary(normal)) transform=(turn(normal)) fill="none"
                    stroke=(if is_latest { colour(1) } else { "#9aa5bd".into() })
                    stroke-width=(if is_latest { "2.5" } else { "1" }) {
                    title { (Text(self.model.word(cut.better))) " beat " (Text(self.model.word(cut.worse))) }
                }
            }
            circle r=(RADIUS) fill="none" stroke=(SHADE) {}
            circle r="3.5" fill=(INK) stroke="#fff" {}
        }
    }

    fn caption(&self, stage: &Stage) -> Markup {
        // A guess makes a cut on each side of it, or more where others tie.
        let latest = self.cuts.iter().filter(|cut| cut.turn == stage.guesses).take(2);
        let mut lines: Vec<_> =
            latest.map(|cut| format!("{} > {}", self.label(cut.better), self.label(cut.worse))).collect();
        lines.extend((!stage.holds_centre).then(|| "This model rules the dot out".into()));
        let words = if stage.words_inside == 1 { "word" } else { "words" };
        html! {
            text y=(RADIUS + LINE_HEIGHT) {
                "After " (stage.guesses) " guesses, " (stage.words_inside) " " (words) " left"
            }
            @for (at, line) in (2..).zip(&lines) { text y=(RADIUS + f64::from(at) * LINE_HEIGHT) { (Text(line)) } }
        }
    }

    fn label(&self, row: hotter_vectors::Row) -> String {
        shortened(self.model.word(row), LONGEST_WORD)
    }
}

/// The visible half of a cut's great circle, from bottom to top, when its normal leans to the right.
fn boundary(&[_, _, toward_viewer]: &[f32; 3]) -> String {
    // An arc needs some width.
    let width = (RADIUS * f64::from(toward_viewer.abs())).max(0.1);
    format!("M0 {RADIUS}A{} {RADIUS} 0 0 {} 0 -{RADIUS}", Px(width), u8::from(toward_viewer > 0.0))
}

fn turn(&[x, y, _]: &[f32; 3]) -> String {
    format!("rotate({})", Px(y.atan2(x).to_degrees().into()))
}
