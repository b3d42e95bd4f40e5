//! Lines text up on a terminal, where a letter may be two cells wide, or none.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::printable;

/// A longer cell sticks out, so that one name cannot push every row off the screen.
const WIDEST: usize = 60;

/// The width of a column that holds these cells.
pub(super) fn width_of(cells: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
    cells.into_iter().map(|cell| printable(cell.as_ref()).width()).max().unwrap_or(0).min(WIDEST)
}

pub(super) fn flush_left(cell: &str, width: usize) -> String {
    let cell = printable(cell);
    format!("{cell}{}", padding(&cell, width))
}

pub(super) fn flush_right(cell: &str, width: usize) -> String {
    let cell = printable(cell);
    format!("{}{cell}", padding(&cell, width))
}

fn padding(cell: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(cell.width()))
}

pub(super) fn write_table<const N: usize>(
    headings: [&str; N],
    lines: Vec<[String; N]>,
    out: &mut impl Write,
) -> io::Result<()> {
    let lines: Vec<[String; N]> = std::iter::once(headings.map(str::to_owned)).chain(lines).collect();
    let widths: [usize; N] = std::array::from_fn(|column| width_of(lines.iter().map(|line| &line[column])));
    for line in &lines {
        let cells: Vec<String> =
            line.iter().zip(widths).map(|(cell, width)| flush_left(cell, width)).collect();
        writeln!(out, "{}", cells.join("   ").trim_end())?;
    }
    Ok(())
}
