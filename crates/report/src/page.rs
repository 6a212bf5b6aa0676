use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Table;
use crate::chart::Chart;
use crate::text::Text;

/// An HTML report that needs no script, font or other file. It follows the reader's light or dark setting.
pub struct Page {
    title: String,
    blocks: Vec<Markup>,
}

impl Page {
    /// An empty page.
    pub fn new(title: &str) -> Self {
        Self { title: title.into(), blocks: Vec::new() }
    }

    /// Starts a section.
    pub fn heading(&mut self, text: &str) -> &mut Self {
        self.add(html! { h2 { (Text(text)) } })
    }

    /// Adds a paragraph.
    pub fn paragraph(&mut self, text: &str) -> &mut Self {
        self.add(html! { p { (Text(text)) } })
    }

    /// Adds a table.
    pub fn table(&mut self, table: &Table) -> &mut Self {
        self.add(markup_of(table))
    }

    /// Adds a table that stays folded away until the reader opens it.
    pub fn folded_table(&mut self, summary: &str, table: &Table) -> &mut Self {
        self.add(html! { details { summary { (Text(summary)) } (markup_of(table)) } })
    }

    /// Adds a chart under its title, with a note on how to read it.
    pub fn chart(&mut self, chart: &Chart, note: &str) -> &mut Self {
        self.heading(chart.title()).paragraph(note).add(html! { figure { (PreEscaped(chart.svg())) } })
    }

    /// The whole document.
    pub fn html(&self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                    title { (Text(&self.title)) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body { h1 { (Text(&self.title)) } @for block in &self.blocks { (block) "\n" } }
            }
        };
        page.into_string()
    }

    fn add(&mut self, block: Markup) -> &mut Self {
        self.blocks.push(block);
        self
    }
}

fn markup_of(table: &Table) -> Markup {
    let (heading, rows) = table.rows().split_first().expect("a table has a heading");
    html! {
        div.scroll {
            table {
                thead { tr { @for cell in heading { th scope="col" { (Text(cell)) } } } }
                tbody { @for row in rows { tr { @for cell in row { td { (Text(cell)) } } } } }
            }
        }
    }
}
