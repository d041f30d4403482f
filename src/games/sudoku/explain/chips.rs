//! Things on the board as a sentence names them: drawn like their marks, and spoken in full.

use sudoku::{Candidate, Candidates, Cell, Cells, Digit, Unit, UnitName, explain::Ink};

use crate::{
    games::sudoku::ink::{candidate_class, cell_class},
    platform::text::{Chip, Sentence, list_and, list_or, sentence, t, text},
};

/// More cells than this are pointed at together, and named only to a screen reader.
const MOST_NAMED: usize = 2;

/// The cells that a chip's target stands for: those where its rows cross its columns.
pub fn cells_of_target(target: u32) -> Cells {
    let is_in = |cell: &Cell| target_of((*cell).into()) & !target == 0;
    Cell::all()
        .filter(is_in)
        .fold(Cells::NONE, |all, cell| all | cell)
}

/// A bit for each row and each column that the cells are in.
fn target_of(cells: Cells) -> u32 {
    cells.fold(0, |lines, cell| {
        lines | 1 << cell.row() | 1 << (9 + cell.column())
    })
}

/// `label` on screen, and `spoken` to a screen reader.
fn chip(label: String, spoken: String, class: &'static str, cells: Cells) -> Sentence {
    // Scattered cells have no target, since their rows and columns cross at others too.
    let target = Some(target_of(cells)).filter(|&target| cells_of_target(target) == cells);
    let target = target.filter(|_| !cells.is_empty());
    Chip {
        label,
        spoken,
        class,
        target,
    }
    .into()
}

/// "R3C5".
pub fn short_cell(cell: Cell) -> String {
    t!(
        sudoku.cell.short,
        row = cell.row() + 1,
        column = cell.column() + 1
    )
}

pub fn spoken_cell(cell: Cell) -> String {
    t!(
        sudoku.cell.spoken,
        row = cell.row() + 1,
        column = cell.column() + 1
    )
}

/// A cell, shaded in that ink if it has one.
pub fn cell(cell: Cell, ink: impl Into<Option<Ink>>) -> Sentence {
    place(cell.into(), ink.into())
}

/// One cell, or a few that act as one place for a digit.
pub fn place(cells: Cells, ink: Option<Ink>) -> Sentence {
    let label = cells.map(short_cell).collect::<Vec<_>>().join("/");
    let spoken = list_or(cells.map(spoken_cell)).into_string();
    chip(label, spoken, ink.map_or("plain", cell_class), cells)
}

pub fn all_cells(cells: Cells, ink: Ink) -> Sentence {
    let each = list_and(cells.map(|one| cell(one, ink)));
    together(each, cells, ink)
}

pub fn any_cell(cells: Cells, ink: Ink) -> Sentence {
    let each = list_or(cells.map(|one| cell(one, ink)));
    together(each, cells, ink)
}

fn together(each: Sentence, cells: Cells, ink: Ink) -> Sentence {
    match cells.len() <= MOST_NAMED {
        true => each,
        false => chip(
            t!(sudoku.chip.these_cells),
            each.into_string(),
            cell_class(ink),
            cells,
        ),
    }
}

/// A digit, drawn as a candidate in that ink.
pub fn digit(digit: Digit, ink: Ink) -> Sentence {
    let label = digit.to_string();
    chip(label.clone(), label, candidate_class(ink), Cells::NONE)
}

/// A candidate that stands for all those in its ink. A screen reader hears where it is.
pub fn example(at: Candidate, ink: Ink) -> Sentence {
    let spoken = format!("{} ({})", at.digit, super::cell(at.cell));
    chip(
        at.digit.to_string(),
        spoken,
        candidate_class(ink),
        at.cell.into(),
    )
}

/// A mark of a colouring, which a screen reader hears described.
pub fn coloured(digit: Digit, ink: Ink) -> Sentence {
    let number = digit.get();
    let spoken = match ink {
        Ink::True(colour) => t!(sudoku.colour.filled, digit = number, colour = colour),
        Ink::False(colour) => t!(sudoku.colour.ringed, digit = number, colour = colour),
        _ => digit.to_string(),
    };
    chip(digit.to_string(), spoken, candidate_class(ink), Cells::NONE)
}

/// A digit that is written on the board, in a cell of that ink.
pub fn written_digit(digit: Digit, ink: Ink) -> Sentence {
    let label = digit.to_string();
    chip(label.clone(), label, cell_class(ink), Cells::NONE)
}

/// A digit for a list, with its article in a language that needs one.
fn listed_digit(one: Digit, ink: Ink) -> Sentence {
    sentence!(sudoku.chip.digit, digit = digit(one, ink))
}

pub fn all_digits(digits: Candidates, ink: Ink) -> Sentence {
    list_and(digits.map(|digit| listed_digit(digit, ink)))
}

pub fn any_digit(digits: Candidates, ink: Ink) -> Sentence {
    list_or(digits.map(|digit| listed_digit(digit, ink)))
}

pub fn unit_name(name: UnitName) -> String {
    let boxes = [
        text!(sudoku.unit.box_top_left),
        text!(sudoku.unit.box_top),
        text!(sudoku.unit.box_top_right),
        text!(sudoku.unit.box_left),
        text!(sudoku.unit.box_centre),
        text!(sudoku.unit.box_right),
        text!(sudoku.unit.box_bottom_left),
        text!(sudoku.unit.box_bottom),
        text!(sudoku.unit.box_bottom_right),
    ];
    match name {
        UnitName::Row(row) => t!(sudoku.unit.row, number = row + 1),
        UnitName::Column(column) => t!(sudoku.unit.column, number = column + 1),
        UnitName::Box(number) => boxes[usize::from(number)].get(),
        UnitName::Region => t!(sudoku.unit.region),
        UnitName::FallingDiagonal => t!(sudoku.unit.falling),
        UnitName::RisingDiagonal => t!(sudoku.unit.rising),
        UnitName::Cage(sum) => t!(sudoku.unit.cage, sum = sum),
    }
}

/// A region or a cage is told from the others by its first cell.
pub fn unit(unit: Unit) -> Sentence {
    let (name, cells) = (unit_name(unit.name()), unit.cells());
    let at = |cell: String| t!(sudoku.unit.at, unit = &*name, cell = cell);
    let (label, spoken) = match unit.name() {
        UnitName::Region => (
            at(short_cell(cells.first())),
            at(spoken_cell(cells.first())),
        ),
        UnitName::Cage(_) => (name.clone(), at(spoken_cell(cells.first()))),
        _ => return area(name, cells),
    };
    chip(label, spoken, cell_class(Ink::Area), cells)
}

/// "rows 1 and 5", or "row 1 and the centre box".
pub fn units(all: &[Unit]) -> Sentence {
    let (mut rows, mut columns, mut cells) = (Vec::new(), Vec::new(), Cells::NONE);
    for &unit in all {
        cells |= unit;
        match unit.name() {
            UnitName::Row(row) => rows.push(row + 1),
            UnitName::Column(column) => columns.push(column + 1),
            _ => {}
        }
    }
    let name = match all.len() {
        count @ 2.. if count == rows.len() => t!(sudoku.unit.rows, numbers = list_and(rows)),
        count @ 2.. if count == columns.len() => {
            t!(sudoku.unit.columns, numbers = list_and(columns))
        }
        _ => return list_and(all.iter().copied().map(unit)),
    };
    area(name, cells)
}

fn area(name: String, cells: Cells) -> Sentence {
    chip(name.clone(), name, cell_class(Ink::Area), cells)
}

/// "the 5 in R1C2 and R1C3". Any that take longer to name are pointed at together.
pub fn candidates(all: &[Candidate], ink: Ink) -> Sentence {
    let mut groups: Vec<(Candidates, Cells)> = Vec::new();
    for digit in Digit::all() {
        let holders = all.iter().filter(|at| at.digit == digit);
        let cells = holders.fold(Cells::NONE, |cells, at| cells | at.cell);
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0 |= digit,
            None if cells.is_empty() => {}
            None => groups.push((digit.into(), cells)),
        }
    }
    let each = list_and(groups.iter().map(|&(digits, cells)| {
        let cells = list_and(cells.map(|one| cell(one, None)));
        sentence!(
            sudoku.chip.digits_in,
            digits = all_digits(digits, ink),
            cells = cells
        )
    }));
    if matches!(groups[..], [(_, cells)] if cells.len() <= MOST_NAMED) {
        return each;
    }
    let label = t!(sudoku.chip.these_candidates);
    let cells = all.iter().fold(Cells::NONE, |cells, at| cells | at.cell);
    chip(label, each.into_string(), cell_class(ink), cells)
}
