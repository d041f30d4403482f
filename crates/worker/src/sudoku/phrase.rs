//! Text without a language: keys of `locales/*/sudoku.json` and what goes into them.

use serde::{Deserialize, Serialize};
use sudoku::{Candidate, Cell, Cells, Digit, Node, Unit};

#[derive(Clone, Serialize, Deserialize)]
pub enum Phrase {
    /// The same in every language.
    Text(String),
    /// A key without its `sudoku.`, and its values.
    Key(String, Vec<Phrase>),
    And(Vec<Phrase>),
    Or(Vec<Phrase>),
    /// Phrases with this text between them.
    Joined(String, Vec<Phrase>),
}

/// A key and its values: `say!("cell", row, column)`.
macro_rules! say {
    ($key:expr $(, $value:expr)* $(,)?) => {
        $crate::sudoku::Phrase::Key($key.into(), Vec::new())$(.with($value))*
    };
}
pub(super) use say;

impl Phrase {
    /// Adds a value to a key. One copy for each type keeps the worker small.
    #[inline(never)]
    pub(super) fn with(mut self, value: impl Into<Self>) -> Self {
        if let Self::Key(_, values) = &mut self {
            values.push(value.into());
        }
        self
    }
}

fn each<T: Into<Phrase>>(items: impl IntoIterator<Item = T>) -> Vec<Phrase> {
    items.into_iter().map(Into::into).collect()
}

pub fn and<T: Into<Phrase>>(items: impl IntoIterator<Item = T>) -> Phrase {
    Phrase::And(each(items))
}

pub fn or<T: Into<Phrase>>(items: impl IntoIterator<Item = T>) -> Phrase {
    Phrase::Or(each(items))
}

pub fn sentences(all: Vec<Phrase>) -> Phrase {
    Phrase::Joined(" ".into(), all)
}

/// "row 3, column 5", where there is room for more than "R3C5".
pub fn in_full(cell: Cell) -> Phrase {
    say!("cell", cell.row() + 1, cell.column() + 1)
}

/// "rows 1 and 5", or "row 1 and the centre box".
pub fn units(all: &[Unit]) -> Phrase {
    let (mut rows, mut columns) = (Vec::new(), Vec::new());
    for unit in all {
        match unit {
            Unit::Row(row) => rows.push(row + 1),
            Unit::Column(column) => columns.push(column + 1),
            Unit::Box(_) => {}
        }
    }
    match all.len() {
        count @ 2.. if count == rows.len() => say!("rows", and(rows)),
        count @ 2.. if count == columns.len() => say!("columns", and(columns)),
        _ => and(all.iter().copied()),
    }
}

/// "5 in R1C2 and R1C3; 7 and 8 in R1C4", grouped by digit or by cell, whichever is shorter.
pub fn candidates(all: &[Candidate]) -> Phrase {
    let cells_of = |digit: Digit| {
        let holders = all.iter().filter(|at| at.digit == digit);
        holders.fold(Cells::NONE, |cells, at| cells | at.cell)
    };
    let digits_of = |cell: Cell| -> Vec<Digit> {
        let held = Digit::all().filter(|&digit| cells_of(digit).contains(cell));
        held.collect()
    };
    let mut by_digit: Vec<(Vec<Digit>, Cells)> = Vec::new();
    for digit in Digit::all().filter(|&digit| !cells_of(digit).is_empty()) {
        match by_digit.iter_mut().find(|group| group.1 == cells_of(digit)) {
            Some(group) => group.0.push(digit),
            None => by_digit.push((vec![digit], cells_of(digit))),
        }
    }
    let mut by_cell: Vec<(Vec<Digit>, Cells)> = Vec::new();
    for cell in Cell::all().filter(|&cell| !digits_of(cell).is_empty()) {
        match by_cell.iter_mut().find(|group| group.0 == digits_of(cell)) {
            Some(group) => group.1 |= cell,
            None => by_cell.push((digits_of(cell), cell.into())),
        }
    }
    let groups = std::cmp::min_by_key(by_cell, by_digit, Vec::len).into_iter();
    let clauses = groups.map(|(digits, cells)| say!("digits-in", and(digits), and(cells)));
    Phrase::Joined("; ".into(), clauses.collect())
}

macro_rules! written_as_is {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Phrase {
            fn from(value: $kind) -> Self {
                Self::Text(value.to_string())
            }
        }
    )*};
}
written_as_is!(u8, u32, usize, char, Digit);

impl From<Cell> for Phrase {
    fn from(cell: Cell) -> Self {
        say!("cell.short", cell.row() + 1, cell.column() + 1)
    }
}

impl From<Node> for Phrase {
    fn from(node: Node) -> Self {
        Self::Joined("/".into(), each(node.cells))
    }
}

impl From<Unit> for Phrase {
    fn from(unit: Unit) -> Self {
        match unit {
            Unit::Row(row) => say!("row", row + 1),
            Unit::Column(column) => say!("column", column + 1),
            Unit::Box(number) => say!(format!("box.{}", number + 1)),
        }
    }
}
