//! A line of 81 cells that a mail or an editor has broken.

use super::{Held, Miss, Rewritten, any_refused, line_at, require};
use crate::formats::line::{Line, grid, is_cell, is_separator, trimmed};

/// Every piece but the last is longer than a row, or a long row and a short one could add up.
const SHORTEST_PIECE: usize = 10;

pub fn read(lines: &[Held]) -> Result<Rewritten, Miss> {
    let first = trimmed(&lines[0].chars);
    require(matches!(lines[0].kind, Err(_) | Ok(Line::Text)))?;
    // It may follow a name or the start of an address.
    let tail = first.rsplit(|c| !matches!(c, '0'..='9' | '.')).next();
    let mut piece = if is_bare(first) {
        first
    } else {
        tail.unwrap_or_default()
    };
    let (mut cells, mut used, mut has_separators) = (Vec::new(), 1, false);
    loop {
        let before = cells.len();
        cells.extend(piece.iter().filter(|&&c| is_cell(c)));
        has_separators |= cells.len() - before < piece.len();
        if cells.len() >= 81 {
            break;
        }
        let is_border = matches!(lines[used - 1].kind, Ok(Line::Decoration));
        require(cells.len() - before >= SHORTEST_PIECE && !is_border)?;
        let next = trimmed(&line_at(lines, used)?.chars);
        // A rating or a name may follow its end.
        let word = next.split(|&c| is_separator(c)).next().unwrap_or_default();
        let ends_it = !has_separators && cells.len() + word.len() == 81;
        piece = if ends_it { word } else { next };
        require(is_bare(piece))?;
        used += 1;
    }
    require(cells.len() == 81 && used > 1 && any_refused(&lines[..used]))?;
    // A scrap after it would pass for a border or a title, and may be cells too many.
    let after = trimmed(&line_at(lines, used)?.chars);
    require(!matches!(after.len(), 1..=4) || !after.iter().all(|&c| is_cell(c)))?;
    // Three grids side by side have 81 cells in three lines too.
    let clues = grid(&cells);
    require(!has_separators || clues.conflicts().is_empty())?;
    let lines = vec![(lines[0].number, Ok(Line::Puzzles(vec![(clues, None)])))];
    Ok(Rewritten { used, lines })
}

fn is_bare(text: &[char]) -> bool {
    text.iter().all(|&c| is_cell(c) || is_separator(c))
}
