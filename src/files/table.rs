//! Rows of results as CSV.

use serde::Serialize;
use serde_json::Value;

/// One line for each row, under the names of its fields. `headings` gives their order.
pub fn csv<T: Serialize>(headings: &[&str], rows: impl IntoIterator<Item = T>) -> std::io::Result<Vec<u8>> {
    let mut out = csv::Writer::from_writer(Vec::new());
    out.write_record(headings)?;
    for row in rows {
        let row = serde_json::to_value(row)?;
        out.write_record(headings.iter().map(|heading| cell(&row[heading])))?;
    }
    out.into_inner().map_err(csv::IntoInnerError::into_error)
}

/// A spreadsheet takes text that starts in some ways for a formula, unless an apostrophe comes first.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => {
            let text = text.replace(char::is_control, " ");
            if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
        }
        other => other.to_string(),
    }
}
