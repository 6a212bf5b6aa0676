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
        csv_of(b',', self.rows.iter().map(|row| row.iter().map(|cell| cell.as_str().into())))
    }
}

pub fn csv_of<'a>(delimiter: u8, rows: impl Iterator<Item: IntoIterator<Item = Cow<'a, str>>>) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).flexible(true).from_writer(Vec::new());
    for row in rows {
        row.into_iter().try_for_each(|cell| writer.write_field(&*defused(cell))).expect("memory takes every write");
        writer.write_record(None::<&str>).expect("memory takes every write");
    }
    String::from_utf8(writer.into_inner().expect("memory takes every write")).expect("every cell is UTF-8")
}

fn defused(cell: Cow<str>) -> Cow<str> {
    let is_number = || cell.parse::<f64>().is_ok_and(f64::is_finite);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_number() { format!("'{cell}").into() } else { cell }
}
