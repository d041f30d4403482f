//! Puzzles in other programs' own codes.

use intake::link;

use super::{
    Misread, Reading, f_puzzles,
    line::{clues, of_side, reading, reading_on, value},
};
use crate::{Geometry, Setup};

/// The puzzles of a line that is in one of these codes.
pub fn read(line: &str) -> Result<Vec<Reading>, Misread> {
    if let Some(found) = f_puzzles::read(line).or_else(|| puzz_link(line)) {
        return Ok(vec![found?]);
    }
    let mut found = open_sudoku(line)?;
    let line = link::decoded(line);
    for word in line.split_whitespace() {
        found.extend(Setup::find(word).transpose()?.map(Reading::from));
    }
    for word in line.split(|c: char| !c.is_ascii_alphanumeric()) {
        found.extend(sudoku_wiki(word)?);
    }
    Ok(found)
}

/// `?sudoku/9/9/59j8…`: a digit is a clue, and a letter from `g` a run of empty cells.
fn puzz_link(line: &str) -> Option<Result<Reading, Misread>> {
    let code = link::after(line, "?sudoku/")?;
    let [side, _, body, ..] = code.split('/').collect::<Vec<_>>()[..] else {
        return None;
    };
    let cells = body
        .chars()
        .flat_map(|c| c.min('g')..=c)
        .map(|c| (value(c), false));
    Some(
        match body.chars().find(|c| !matches!(c, '1'..='9' | 'g'..='z')) {
            Some(stray) => Err(Misread::Character(stray)),
            None => {
                of_side(side.parse().ok()?).and_then(|it| reading_on(it, &Vec::from_iter(cells)))
            }
        },
    )
}

/// `S9B`, and two digits of base 36 for each cell: 1 to 9 a clue, 10 to 18 a solved cell, and more
/// for candidates.
fn sudoku_wiki(word: &str) -> Result<Option<Reading>, Misread> {
    let (geometry, body) = match word.split_at_checked(3).filter(|_| word.len() > 40) {
        Some(("S9B", body)) => (Geometry::default(), body),
        Some(("X9B", body)) => (Geometry::x(), body),
        // The code does not hold its regions.
        Some(("J9B", _)) => return Err(Misread::Rule("SudokuWiki Jigsaw".into())),
        _ => return Ok(None),
    };
    let mut digits = Vec::new();
    for c in body.chars() {
        digits.push(c.to_digit(36).ok_or(Misread::Character(c))?);
    }
    let cell = |two: &[u32]| match two[0] * 36 + two[1] {
        clue @ ..10 => (clue as u8, false),
        solved @ ..19 => (solved as u8 - 9, true),
        _ => (0, false),
    };
    let mut cells: Vec<_> = digits.chunks_exact(2).map(cell).collect();
    // Half a cell too many is not to be lost in the rounding.
    cells.extend((digits.len() == 163).then_some((0, false)));
    reading_on(geometry, &cells).map(Some)
}

/// Each game's `data` or `cells_data`. A cell is its value, one or two kinds of notes and whether it can be edited,
/// each with a bar after it.
pub fn open_sudoku(text: &str) -> Result<Vec<Reading>, Misread> {
    let games = text.split("data=").skip(1);
    let mut games: Vec<_> = games
        .filter_map(|rest| rest.split(['"', '\'']).nth(1))
        .collect();
    // The line end after the version may be a real one, and then the cells begin a line.
    let start = text.split('"').next().unwrap_or_default();
    if matches!(start.matches('|').count(), 243 | 324) && start.ends_with('|') {
        games.insert(0, start);
    }
    games.retain(|data| !data.starts_with("version") || data.contains('|'));
    if !games.iter().any(|data| data.contains('|')) {
        return Ok(Vec::new());
    }
    games.into_iter().map(open_sudoku_game).collect()
}

fn open_sudoku_game(data: &str) -> Result<Reading, Misread> {
    let data = data.rsplit(';').next().unwrap_or_default().trim();
    let fields: Vec<_> = data.split_terminator('|').collect();
    let width = match fields.len() {
        1 => {
            return match data.chars().find(|c| !c.is_ascii_digit()) {
                Some(stray) => Err(Misread::Character(stray)),
                None => clues(data.chars()),
            };
        }
        243 => 3,
        324 => 4,
        count @ ..243 => return Err(Misread::CellCount(count as u32 / 3)),
        count => return Err(Misread::CellCount(count.div_ceil(3) as u32)),
    };
    let cell = |(cell, field): (&[&str], u32)| match (cell[0].as_bytes(), cell[width - 1]) {
        (&[digit @ b'0'..=b'9'], editable @ ("0" | "1")) => Ok((digit - b'0', editable == "1")),
        ([b'0'..=b'9'], _) => Err(Misread::Field(field + width as u32 - 1)),
        _ => Err(Misread::Field(field)),
    };
    let cells = fields.chunks(width).zip((1..).step_by(width)).map(cell);
    reading(&cells.collect::<Result<Vec<_>, _>>()?)
}
