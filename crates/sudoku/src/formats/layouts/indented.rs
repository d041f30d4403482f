//! An array with one value on each line, as JSON is indented.

use super::{Held, Miss, Rewritten, any_refused, line_at, require};
use crate::formats::{
    Problem, arrays,
    classify::flaw_of_row,
    line::{Line, Row, grid, trim, trimmed},
};

/// Room for a bad value, which is then named, but not for a puzzle in quotes.
const LONGEST_VALUE: usize = 30;

pub fn read(lines: &[Held]) -> Result<Rewritten, Miss> {
    require(trimmed(&lines[0].chars).ends_with(&['[']))?;
    let mut values = Vec::new();
    loop {
        let line = line_at(lines, values.len() + 1)?;
        match trimmed(&line.chars) {
            // This line stays, since it may also open the next array.
            [']', ..] => break,
            text => {
                require((1..=LONGEST_VALUE).contains(&text.len()) && !text.contains(&'['))?;
                values.push((line.number, trim(text, &|c| c == ',')));
            }
        }
    }
    let used = values.len() + 1;
    let cells: Vec<_> = values
        .iter()
        .filter_map(|value| arrays::cell(value.1))
        .collect();
    require(2 * cells.len() > values.len() && (cells.len() >= 9 || any_refused(&lines[..used])))?;
    let number = lines[0].number;
    let line = match values.iter().find(|value| arrays::cell(value.1).is_none()) {
        Some(&(number, value)) => (number, Err(flaw_of_row(value))),
        None if cells.len() == 9 => (number, Ok(Line::Row(Row::of(&cells)))),
        None if cells.len() == 81 => (number, Ok(Line::Puzzles(vec![(grid(&cells), None)]))),
        None => (number, Err(Problem::CellCount(cells.len() as u32))),
    };
    let lines = vec![line];
    Ok(Rewritten { used, lines })
}
