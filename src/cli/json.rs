//! Prints a command's result as one JSON object.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

pub(super) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// The object `fields`, with `rows` among them. Each row is printed as it is made, since a million of them
/// would not fit in memory as values.
pub(super) fn write_json_with_rows(
    out: &mut impl Write,
    mut fields: Value,
    mut rows: impl Iterator<Item = impl Serialize>,
) -> io::Result<()> {
    const ROWS: &str = "rows";
    // This keeps its place in the order of the keys.
    fields[ROWS] = Value::Null;
    for (index, (key, value)) in fields.as_object().into_iter().flatten().enumerate() {
        write!(out, "{}{}:", if index == 0 { '{' } else { ',' }, json!(key))?;
        if key == ROWS {
            // As a value, a row has its keys sorted like all the rest.
            let values = rows.by_ref().map(|row| json!(row));
            serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut *out), values)?;
        } else {
            serde_json::to_writer(&mut *out, value)?;
        }
    }
    writeln!(out, "}}")
}
