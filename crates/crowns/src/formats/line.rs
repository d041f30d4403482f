//! What one line of text holds.

use super::{Misread, grid};
use crate::Regions;

/// A region's name in each cell of a row: a letter, a digit or a number.
pub type Row = Vec<String>;

/// The cells of a 5×5 board. A shorter run is taken for a row.
const SHORTEST_RUN: usize = 25;

pub enum Line {
    /// It is blank, a comment, a title or a rule.
    Nothing,
    Row(Row),
    Grid(Result<Box<Regions>, Misread>),
}

pub fn read(text: &str) -> Line {
    // A Markdown fence, and the line by which a spreadsheet names its separator.
    if text.starts_with("```") && !text.contains('/') || text.starts_with("sep=") {
        return Line::Nothing;
    }
    let text = without_wrapping(text);
    let line = read_cells(&text);
    if !matches!(line, Line::Grid(Err(_))) {
        return line;
    }
    // A table may hold a name or a count beside the puzzle.
    let fields = text.split(|c: char| c.is_whitespace() || ",;".contains(c));
    let mut long =
        fields.filter(|field| field.matches('/').count() > 2 || field.len() >= SHORTEST_RUN);
    match (long.next(), long.next()) {
        (Some(field), None) => match read_cells(field) {
            grid @ Line::Grid(_) => grid,
            _ => line,
        },
        _ if is_title(&text) => Line::Nothing,
        _ => line,
    }
}

/// Whether a line that is no board begins as a sentence does.
fn is_title(text: &str) -> bool {
    let mut letters = words(text).next().unwrap_or_default().chars();
    let is_capitalised = letters.next().is_some_and(char::is_uppercase)
        && !letters.as_str().is_empty()
        && letters.all(char::is_lowercase);
    is_capitalised && !text.contains('/')
}

/// The puzzle in a link, or else the text before any comment.
fn without_wrapping(text: &str) -> String {
    let Some((_, query)) = text.split_once("puzzle=") else {
        return text
            .split('#')
            .next()
            .unwrap_or_default()
            .replace("\\n", "/");
    };
    let value = query.split(['&', '#', ' ']).next().unwrap_or_default();
    // Only separators need escaping in a link, so which one it was does not matter.
    let mut parts = value.split('%');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |all, part| {
        all + "/" + part.get(2..).unwrap_or_default()
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty())
}

fn names_a_region(word: &str) -> bool {
    word.chars().count() == 1 || (word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_digit()))
}

fn letters(word: &str) -> Row {
    word.chars().map(|c| c.to_uppercase().collect()).collect()
}

fn names(text: &str) -> Row {
    let name = |word: &str| {
        word.parse()
            .map_or_else(|_| word.to_uppercase(), |n: u8| n.to_string())
    };
    words(text).map(name).collect()
}

fn read_cells(text: &str) -> Line {
    let whole = |rows: &[Row]| Line::Grid(grid(rows).map(Box::new));
    let words: Vec<_> = words(text).collect();
    let cells = match words[..] {
        [] => return Line::Nothing,
        [word] => letters(word),
        _ if !words.iter().all(|word| names_a_region(word)) => {
            return whole(&words.into_iter().map(letters).collect::<Vec<_>>());
        }
        _ => match nested_rows(text) {
            Some(rows) => return whole(&rows),
            None => names(text),
        },
    };
    match cells.len() {
        ..SHORTEST_RUN => Line::Row(cells),
        _ => Line::Grid(folded(&cells).map(Box::new)),
    }
}

/// The rows of a line that has one separator between cells and another between rows.
fn nested_rows(text: &str) -> Option<Vec<Row>> {
    ['/', ']', ';', '|'].into_iter().find_map(|separator| {
        let rows = text.split(separator).map(names);
        let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
        (rows.len() > 1 && rows.iter().all(|row| row.len() > 1)).then_some(rows)
    })
}

/// The grid whose cells are these, row after row.
pub fn folded(cells: &[String]) -> Result<Regions, Misread> {
    let side = cells.len().isqrt();
    if side * side != cells.len() {
        return Err(Misread::CellCount { cells: cells.len() });
    }
    grid(&cells.chunks(side).map(<[_]>::to_vec).collect::<Vec<_>>())
}
