//! Rows of results as CSV.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;

/// Who will read the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Script,
    /// Excel takes a file for UTF-8 only if it has a byte-order mark.
    Spreadsheet,
    /// Where 2,5 is a number, Excel expects semicolons between the cells.
    CommaSpreadsheet,
}

/// Writes rows as they come.
pub struct CsvWriter<W: Write> {
    out: csv::Writer<W>,
    dialect: Dialect,
}

impl<W: Write> CsvWriter<W> {
    pub fn new(mut out: W, dialect: Dialect, headings: &[impl AsRef<str>]) -> io::Result<Self> {
        if dialect != Dialect::Script {
            out.write_all("\u{feff}".as_bytes())?;
        }
        let delimiter = if dialect == Dialect::CommaSpreadsheet { b';' } else { b',' };
        let mut writer =
            Self { out: csv::WriterBuilder::new().delimiter(delimiter).from_writer(out), dialect };
        writer.row(headings.iter().map(|heading| heading.as_ref().into()))?;
        Ok(writer)
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = Value>) -> io::Result<()> {
        let dialect = self.dialect;
        self.out.write_record(cells.into_iter().map(|value| cell(value, dialect))).map_err(
            |error| match error.into_kind() {
                // A closed pipe must still be known for one.
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            },
        )
    }

    pub fn finish(self) -> io::Result<W> {
        self.out.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// A whole table, before it is known who will read it.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub headings: Vec<String>,
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    /// One line for each row, under the names of its fields. `headings` gives their order.
    pub fn of<T: Serialize>(headings: &[&str], rows: impl IntoIterator<Item = T>) -> Self {
        Self {
            headings: headings.iter().map(ToString::to_string).collect(),
            rows: rows.into_iter().map(|row| cells_of(headings, row)).collect(),
        }
    }

    pub fn csv(self, dialect: Dialect) -> io::Result<Vec<u8>> {
        let mut writer = CsvWriter::new(Vec::new(), dialect, &self.headings)?;
        self.rows.into_iter().try_for_each(|row| writer.row(row))?;
        writer.finish()
    }
}

/// Writes what `Table::of` would hold, a row at a time.
pub fn write_csv<T: Serialize>(
    out: impl Write,
    headings: &[&str],
    rows: impl IntoIterator<Item = T>,
) -> io::Result<()> {
    let mut writer = CsvWriter::new(out, Dialect::Script, headings)?;
    for row in rows {
        writer.row(cells_of(headings, row))?;
    }
    writer.finish().map(drop)
}

fn cells_of(headings: &[&str], row: impl Serialize) -> Vec<Value> {
    let mut fields = serde_json::json!(row);
    headings.iter().map(|heading| fields[heading].take()).collect()
}

/// A measure's value. A whole number is written with no point.
pub fn amount(amount: Option<f64>) -> Value {
    match amount {
        Some(amount) if amount.fract() == 0.0 && amount.abs() < 1e15 => (amount as i64).into(),
        other => other.into(),
    }
}

/// A spreadsheet takes text that starts in some ways for a formula, unless an apostrophe comes first.
fn cell(value: Value, dialect: Dialect) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            let text = text.replace(char::is_control, " ");
            if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
        }
        Value::Number(number) if dialect != Dialect::Script && number.is_f64() => {
            // Twelve digits, so that a class reads 19.6 and not 19.599999999999998.
            let rounded = number.as_f64().and_then(|it| format!("{it:.11e}").parse::<f64>().ok());
            Value::from(rounded)
                .to_string()
                .replace('.', if dialect == Dialect::CommaSpreadsheet { "," } else { "." })
        }
        other => other.to_string(),
    }
}
