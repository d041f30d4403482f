//! A geometry's lines, as SVG paths on a board whose cells are 100 wide.

use std::fmt::Write;

use sudoku::{Cell, Cells, Geometry};

/// How far a cage's outline keeps from the edges of its cells.
const INSET: i32 = 6;
/// The room that it leaves for the sum: across for each figure, and down.
const SUM: (i32, i32) = (17, 30);

fn has(cells: Cells, row: i32, column: i32) -> bool {
    let cell = Cell::new(row as u8, column as u8);
    cell.is_some_and(|cell| cells.contains(cell))
}

fn place(cell: Cell) -> (i32, i32) {
    (cell.row().into(), cell.column().into())
}

/// Between all cells.
pub fn thin(geometry: &Geometry) -> String {
    let (length, mut path) = (u32::from(geometry.side()) * 100, String::new());
    for at in (100..length).step_by(100) {
        _ = write!(path, "M{at} 0v{length}M0 {at}h{length}");
    }
    path
}

/// Between boxes, or regions.
pub fn thick(geometry: &Geometry) -> String {
    let mut path = String::new();
    for unit in geometry.boxes() {
        let others = geometry.cells() - unit.cells();
        for (row, column) in unit.cells().map(place) {
            let (x, y) = (column * 100, row * 100);
            if has(others, row, column - 1) {
                _ = write!(path, "M{x} {y}v100");
            }
            if has(others, row - 1, column) {
                _ = write!(path, "M{x} {y}h100");
            }
        }
    }
    path
}

/// Its dashes fall on the cells' corners, clear of their digits.
pub fn diagonals(geometry: &Geometry) -> &'static str {
    match geometry.diagonals() {
        [] => "",
        _ => "M0 0L900 900M900 0L0 900",
    }
}

pub fn cages(geometry: &Geometry) -> String {
    let mut path = String::new();
    for cage in geometry.cages() {
        for cell in cage.cells {
            let figures = (cell == cage.cells.first()).then_some(1 + i32::from(cage.sum > 9));
            outline(&mut path, cage.cells, cell, figures);
        }
    }
    path
}

/// The sides of a cell that are its cage's too. `figures` are those of the sum, if it has that.
fn outline(path: &mut String, cage: Cells, cell: Cell, figures: Option<i32>) {
    let (row, column) = place(cell);
    for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
        if has(cage, row + down, column + right) {
            continue;
        }
        // A side stops short at an outer corner, and runs on into an inner one.
        let [from, to] = [-1, 1].map(|way| {
            let (along_y, along_x) = (way * right.abs(), way * down.abs());
            let (y, x) = (row + along_y, column + along_x);
            let reach = match (has(cage, y, x), has(cage, y + down, x + right), figures) {
                (_, _, Some(figures)) if (way, down) == (-1, -1) => 50 - INSET - figures * SUM.0,
                (_, _, Some(_)) if (way, right) == (-1, -1) => 50 - SUM.1,
                (false, ..) => 50 - INSET,
                (true, false, _) => 50,
                (true, true, _) => 50 + INSET,
            };
            let x = column * 100 + 50 + right * (50 - INSET) + along_x * reach;
            (x, row * 100 + 50 + down * (50 - INSET) + along_y * reach)
        });
        _ = write!(path, "M{} {}L{} {}", from.0, from.1, to.0, to.1);
    }
}

/// For each cage, one of a few tints that no cage beside it has.
pub fn tints(geometry: &Geometry) -> Vec<u8> {
    let (mut tinted, mut tints) = ([Cells::NONE; 6], Vec::new());
    for cage in geometry.cages() {
        let is_free = |cells: &Cells| (cage.cells.grown() & *cells).is_empty();
        let tint = tinted.iter().position(is_free).unwrap_or(0);
        tinted[tint] |= cage.cells;
        tints.push(tint as u8);
    }
    tints
}
