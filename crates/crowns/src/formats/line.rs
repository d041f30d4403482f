//! What one line of text holds.

use intake::link;

use super::{Misread, Reading, Row, folded, grid};
use crate::{Regions, rules::grid::LARGEST};

pub type Content = intake::Content<Row, Reading>;

/// A player's marks, as they are drawn under a board.
pub const CROWNS: &str = "QqCcKk*1♛♕♚♔👑";
pub const CROSSES: &str = "xX×✕✖❌";
pub const BLANKS: &str = "._-0";

/// The cells of a 5×5 board. A shorter run is taken for a row.
const SHORTEST_RUN: usize = 25;
/// The largest board, with a number and a wide separator for each cell, is far shorter.
const LONGEST: usize = 10_000;

pub fn judge(line: &str) -> Result<Content, Misread> {
    if line.len() > LONGEST {
        return Err(Misread::TooLarge);
    }
    let one = |reading| Content::Puzzles(vec![reading]);
    if let Some(code) = link::after(line, "?starbattle/") {
        return star_battle(&code).map(one);
    }
    if let Some(rows) = link::after(line, "puzzle=") {
        let marks = link::after(line, "&entered=").unwrap_or_default();
        return Ok(one(
            Reading::of(&rows.parse::<Regions>()?).with_marks(&marks)
        ));
    }
    let text = line.split('#').next().unwrap_or_default();
    // A spreadsheet may write every number as `1.0`.
    let text = &match text.contains([',', ';', '\t']) {
        true => text.replace(".0", ""),
        false => text.to_owned(),
    }
    .replace("\\n", "/");
    let whole = match words(text).next() {
        None if line.trim().is_empty() => return Ok(Content::Empty),
        None => return Ok(Content::Decoration),
        Some(_) if intake::is_comment(line) => return Ok(Content::Decoration),
        Some(_) => cells(text),
    };
    // A table may hold a name or a count beside the puzzle.
    let fields = intake::fields(text, 2).map_or_else(Vec::new, |(fields, _)| fields);
    let parts = fields
        .iter()
        .map(String::as_str)
        .chain(text.split([' ', '\t', ',', ';']));
    let long = parts.filter(|part| part.matches('/').count() > 2 || part.len() >= SHORTEST_RUN);
    match whole {
        Ok(Content::Row(_) | Content::Puzzles(_)) => whole,
        _ => (long.map(cells))
            .find(|it| !matches!(it, Ok(Content::Title | Content::Row(_))))
            .unwrap_or(whole),
    }
}

fn cells(text: &str) -> Result<Content, Misread> {
    let rows = rows(text);
    let read = match &rows[..] {
        [row] if row.len() < SHORTEST_RUN => return Ok(Content::Row(row.clone())),
        [run] => folded(run),
        rows => grid(rows),
    };
    match read {
        Ok(regions) => Ok(Content::Puzzles(vec![Reading::of(&regions)])),
        Err(cause) if is_like_a_board(&rows) => Err(cause),
        Err(_) => Ok(Content::Title),
    }
}

/// A board's rows are of one length, and use few letters many times. Words are and do neither.
fn is_like_a_board(rows: &[Row]) -> bool {
    let mut names: Vec<_> = rows.iter().flatten().collect();
    let cells = names.len();
    names.sort_unstable();
    names.dedup();
    let even = rows.iter().filter(|row| row.len() == rows[0].len()).count();
    cells >= 10 && 2 * even >= rows.len() && names.len() <= cells.isqrt() + 2
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    // Coloured squares and other pictures name regions too.
    let words = text.split(|c: char| {
        !c.is_alphanumeric() && !matches!(c, '\u{2600}'..='\u{2BFF}' | '\u{1F300}'..)
    });
    words.filter(|word| !word.is_empty())
}

/// The rows in a text. If it has only one kind of separator, all its cells are in one.
pub fn rows(text: &str) -> Vec<Row> {
    let is_name =
        |word: &str| word.chars().count() == 1 || word.len() == 2 && word.parse::<u8>().is_ok();
    if words(text).count() < 2 || !words(text).all(is_name) {
        return (words(text).map(|word| word.chars().map(String::from).collect())).collect();
    }
    let name = |word: &str| word.parse().map_or(word.to_owned(), |n: u8| n.to_string());
    let names = |text| words(text).map(name).collect::<Row>();
    let nested = ['/', ']', ';', '|'].into_iter().find_map(|separator| {
        let rows = text.split(separator).map(names);
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        (rows.len() > 1 && rows.iter().all(|row| row.len() > 1)).then_some(rows)
    });
    nested.unwrap_or_else(|| vec![names(text)])
}

/// puzz.link's `COLUMNS/ROWS/STARS/BORDERS`, with five borders to a digit of base 32: first those
/// between neighbours in rows, and then, from a new digit, those between neighbours in columns.
fn star_battle(code: &str) -> Result<Reading, Misread> {
    let parts: Vec<_> = code.split('/').collect();
    let number = |at: usize| (parts.get(at).and_then(|it| it.parse().ok())).ok_or(Misread::Link);
    let size: usize = match (number(0)?, number(1)?, number(2)?) {
        (columns, rows, _) if columns != rows => return Err(Misread::NotSquare { rows, columns }),
        (_, _, stars @ 2..) => return Err(Misread::Stars { stars }),
        (2..=LARGEST, size, _) => size,
        _ => return Err(Misread::TooLarge),
    };
    let half = (size * (size - 1)).div_ceil(5);
    let digits = parts.get(3).unwrap_or(&"").chars().map(|c| c.to_digit(32));
    let digits: Vec<_> = digits.map_while(|digit| digit).collect();
    if digits.len() != 2 * half {
        return Err(Misread::Link);
    }
    let is_open = |border: usize| digits[border / 5] & (16 >> (border % 5)) == 0;
    let across = (0..size * size).filter(|at| at % size + 1 < size && is_open(at - at / size));
    let down = (0..size * (size - 1)).filter(|at| is_open(5 * half + at));
    let mut regions: Vec<_> = (0..size * size).collect();
    for (one, other) in (across.map(|at| (at, at + 1))).chain(down.map(|at| (at, at + size))) {
        let (kept, gone) = (
            regions[one].min(regions[other]),
            regions[one].max(regions[other]),
        );
        (regions.iter_mut().filter(|it| **it == gone)).for_each(|region| *region = kept);
    }
    let names: Vec<_> = regions.iter().map(usize::to_string).collect();
    Ok(Reading::of(&folded(&names)?))
}
