//! The grids in a line of JSON or code, whatever else it holds.

use super::{
    Problem,
    line::{Line, Row, add_puzzle, grid, is_cell, trim, trimmed},
};

/// The cell that a value of an array stands for.
pub fn cell(value: &[char]) -> Option<char> {
    match *bare(value) {
        [] | ['n', 'u', 'l', 'l'] | ['N', 'o', 'n', 'e'] => Some('.'),
        [c] if is_cell(c) => Some(c),
        [c @ '0'..='9', '.', '0'] => Some(c),
        _ => None,
    }
}

fn bare(value: &[char]) -> &[char] {
    trim(value, &|c| matches!(c, ' ' | '\t' | '"' | '\''))
}

/// The cells of an array that has no array in it: one to a value, or a row to each of nine.
fn cells(array: &[char]) -> Result<Vec<char>, Problem> {
    let values: Vec<_> = array.split(|&c| c == ',').map(bare).collect();
    let is_row = |value: &&[char]| value.len() == 9 && value.iter().all(|&c| is_cell(c));
    if values.len() == 9 && values.iter().all(is_row) {
        return Ok(values.concat());
    }
    let read = |(value, field): (&&[char], u32)| cell(value).ok_or(Problem::Field(field));
    values.iter().zip(1..).map(read).collect()
}

/// The innermost arrays, gathered while only a comma parts them.
fn tables(line: &[char]) -> Vec<Vec<&[char]>> {
    let mut tables: Vec<Vec<_>> = Vec::new();
    let mut follows_array = false;
    for piece in line.split(|&c| c == '[').skip(1) {
        let Some(end) = piece.iter().position(|&c| c == ']') else {
            follows_array = false;
            continue;
        };
        match tables.last_mut().filter(|_| follows_array) {
            Some(table) => table.push(&piece[..end]),
            None => tables.push(vec![&piece[..end]]),
        }
        follows_array = trimmed(&piece[end + 1..]) == [','];
    }
    tables
}

/// The line's puzzles, or its one row if it begins with that. Other arrays are passed over.
pub fn read(line: &[char]) -> Result<Option<Line>, Problem> {
    let (tables, mut found) = (tables(line), Vec::new());
    for table in &tables {
        let arrays: Vec<_> = table.iter().map(|array| cells(array)).collect();
        let with = |length| {
            arrays
                .iter()
                .flatten()
                .filter(|cells| cells.len() == length)
                .count()
        };
        let length = match (with(9), with(81)) {
            (1, _) if tables.len() == 1 && table.len() == 1 && line.starts_with(&['[']) => {
                return Ok(Some(Line::Row(Row::of(&cells(table[0])?))));
            }
            (_, 1..) => 81,
            (rows @ 2.., _) if 2 * rows > table.len() => 9,
            _ => continue,
        };
        let mut all = Vec::new();
        for cells in arrays {
            match cells? {
                cells if cells.len() == length => all.extend(cells),
                cells => return Err(Problem::CellCount(cells.len() as u32)),
            }
        }
        if length == 9 && table.len() != 9 {
            return Err(Problem::RowCount(table.len() as u32));
        }
        for cells in all.chunks(81) {
            add_puzzle(&mut found, (grid(cells), None));
        }
    }
    Ok((!found.is_empty()).then_some(Line::Puzzles(found)))
}
