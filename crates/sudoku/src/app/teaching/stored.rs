//! Positions of this generator's for the techniques that are too rare, or too slow, to wait for.
//!
//! A line of `rare-positions.txt` has a technique's name, with `!` if the puzzle's hints use it;
//! the cells, with `a` to `i` for digits that are not clues; and any candidates that are struck out,
//! each as digit, row and column.

use play::Rng;

use super::puzzles;
use crate::{
    Candidate, Cell, Cells, Digit, Grid, Solutions,
    learn::Disguise,
    methods::{Method, Pencilmarks, notation},
};

pub const LINES: &str = include_str!("rare-positions.txt");

pub struct Stored {
    grid: Grid,
    placed: Cells,
    struck: Vec<Candidate>,
    pub is_in_hints: bool,
}

pub fn positions(method: Method) -> Vec<Stored> {
    LINES
        .lines()
        .filter_map(|line| read(method, line))
        .collect()
}

fn read(method: Method, line: &str) -> Option<Stored> {
    let (flag, rest) = line.strip_prefix(method.name())?.split_once(' ')?;
    let (cells, struck) = rest
        .split_at_checked(81)
        .filter(|_| matches!(flag, "" | "!"))?;
    let (mut grid, mut placed) = (Grid::default(), Cells::NONE);
    for (cell, byte) in Cell::all().zip(cells.bytes()) {
        if byte.is_ascii_lowercase() {
            placed |= cell;
        }
        // The low bits of `a` and of `1` are alike, and those of a dot are no digit.
        grid.set(cell, Digit::new(byte & 0xF));
    }
    let struck = struck.trim().as_bytes().chunks(3).map(notation::candidate);
    Some(Stored {
        grid,
        placed,
        struck: struck.collect::<Option<_>>()?,
        is_in_hints: flag == "!",
    })
}

pub fn line(method: Method, marks: &Pencilmarks) -> String {
    let is_in_hints = puzzles::hints_use(method, Pencilmarks::new(&marks.clues()));
    let (grid, mut line) = (marks.grid(), method.name().to_owned());
    line.push_str(if is_in_hints { "! " } else { " " });
    for cell in Cell::all() {
        let zero = if marks.clues.contains(cell) {
            b'0'
        } else {
            b'a' - 1
        };
        line.push(
            grid.get(cell)
                .map_or('.', |digit| char::from(zero + digit.get())),
        );
    }
    line.push(' ');
    for Candidate { cell, digit } in marks.struck() {
        line.extend([digit.get() - 1, cell.row(), cell.column()].map(|n| char::from(b'1' + n)));
    }
    line.trim_end().to_owned()
}

/// The position with its solution as its `digits`, if its clues have just one.
pub fn solved(marks: Pencilmarks) -> Option<Pencilmarks> {
    match crate::solve(&marks.clues()) {
        Solutions::One(digits) => Some(Pencilmarks { digits, ..marks }),
        _ => None,
    }
}

impl Stored {
    pub fn clues(&self) -> Grid {
        self.grid.only(Cells::ALL - self.placed)
    }

    pub fn disguised(&self, rng: &mut Rng) -> Option<Pencilmarks> {
        let disguise = Disguise::new(rng);
        let placed = (self.placed).fold(Cells::NONE, |all, cell| all | disguise.cell(cell));
        let struck: Vec<_> = self
            .struck
            .iter()
            .map(|&at| disguise.candidate(at))
            .collect();
        solved(Pencilmarks::in_play(
            &disguise.grid(&self.grid),
            placed,
            &struck,
        ))
    }
}
