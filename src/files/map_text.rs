//! A world's map, as rows of letters.

use std::collections::BTreeMap;

use super::FileError;
use super::part::Part;
use crate::language::{tr, tr_n};
use crate::limits::{self, Limit};
use crate::world::{Heading, Map, Mark, Size, Square};

const GROUND: char = '.';
const LEGEND: [(char, Mark); 8] = [
    ('T', Mark::Tree),
    ('o', Mark::Rock),
    (',', Mark::Grass),
    ('#', Mark::Wall),
    ('>', Mark::Pet(Heading::EAST)),
    ('<', Mark::Pet(Heading::WEST)),
    ('^', Mark::Pet(Heading::NORTH)),
    ('v', Mark::Pet(Heading::SOUTH)),
];

fn mark_for(letter: char) -> Option<Mark> {
    let resident = letter
        .to_digit(10)
        .and_then(|digit| digit.checked_sub(1))
        .map(|index| Mark::Resident(index as usize));
    resident.or(LEGEND.iter().find(|(known, _)| known.eq_ignore_ascii_case(&letter)).map(|(_, mark)| *mark))
}

fn letter_for(mark: Mark) -> Option<char> {
    match mark {
        Mark::Resident(index) => char::from_digit(index as u32 + 1, 10),
        _ => LEGEND.iter().find(|(_, known)| *known == mark).map(|(letter, _)| *letter),
    }
}

pub(super) fn read_map(rows: &[String], resident_count: usize, part: &Part) -> Result<Map, FileError> {
    let columns = rows.first().map_or(0, |row| row.trim().chars().count());
    if columns == 0 {
        return Err(part.malformed(tr!("This map is empty. Give it some squares, or leave it out.")));
    }
    if columns.max(rows.len()) > limits::WORLD_SIDE as usize {
        return Err(part.error(Limit::WorldSide));
    }
    let mut marks: BTreeMap<Square, Mark> = BTreeMap::new();
    for (row, text) in rows.iter().map(|row| row.trim()).enumerate() {
        let fault = |message: String| part.item(row).malformed(message);
        for (column, letter) in text.chars().enumerate().filter(|(_, letter)| *letter != GROUND) {
            let advice = match mark_for(letter) {
                Some(Mark::Resident(index)) if index >= resident_count => {
                    tr!("Add that species to this world, or change the square.").to_owned()
                }
                Some(mark) => {
                    marks.insert(Square::new(column as i32, row as i32), mark);
                    continue;
                }
                None => tr!("A map is made of {signs} and the digits 1 to 9.", signs = ". , T o # > < ^ v"),
            };
            return Err(fault(tr!(
                "Square {number} of this row is \"{letter}\". {advice}",
                number = column + 1,
                letter,
                advice
            )));
        }
        let length = text.chars().count();
        if length != columns {
            return Err(fault(tr_n!(
                "This row has {count} square and the first has {columns}. Make them the same.",
                "This row has {count} squares and the first has {columns}. Make them the same.",
                count = length,
                columns
            )));
        }
    }
    Ok(Map { size: Size { columns: columns as u32, rows: rows.len() as u32 }, marks })
}

pub(super) fn row_text(map: &Map, row: u32) -> String {
    let letter = |column: u32| {
        let mark = map.marks.get(&Square::new(column as i32, row as i32));
        mark.copied().and_then(letter_for).unwrap_or(GROUND)
    };
    format!("\"{}\"", (0..map.size.columns).map(letter).collect::<String>())
}
