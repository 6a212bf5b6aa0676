use std::borrow::Cow;

/// Rows of text, the first of which is the heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A table with only its heading.
    pub fn new(heading: impl IntoIterator<Item: Into<String>>) -> Self {
        Self { rows: vec![heading.into_iter().map(Into::into).collect()] }
    }

    /// Adds a row.
    pub fn push(&mut self, row: impl IntoIterator<Item: Into<String>>) {
        self.rows.push(row.into_iter().map(Into::into).collect());
    }

    /// The heading, then the rows.
    pub fn rows(&self) -> &[Vec<String>] {
        &self.rows
    }

    /// The table as CSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
    pub fn csv(&self) -> String {
        let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| defused(cell).into_owned())).expect("memory takes every write");
        }
        String::from_utf8(writer.into_inner().expect("memory takes every write")).expect("every cell is UTF-8")
    }
}

pub fn defused(cell: &str) -> Cow<'_, str> {
    let is_number = || cell.parse::<f64>().is_ok_and(f64::is_finite);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number() {
        format!("'{cell}").into()
    } else {
        cell.into()
    }
}
