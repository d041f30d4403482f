//! Positions of this generator's for the techniques that are too rare, or too slow, to wait for.
//!
//! A line of `rare-positions.txt` has a technique's name, with `!` if the puzzle's hints use it;
//! the cells, with `a` to `i` for digits that are not clues; and any candidates that are struck out,
//! each as digit, row and column.

use play::Rng;

use crate::{
    Candidate, Cell, Cells, Digit, Grid, Technique, formats,
    generate::Disguise,
    solver::{self, Pencilmarks, Solutions},
};

pub const LINES: &str = include_str!("rare-positions.txt");

pub struct Stored {
    grid: Grid,
    placed: Cells,
    struck: Vec<Candidate>,
    pub is_in_hints: bool,
}

pub fn positions(technique: Technique) -> Vec<Stored> {
    lines_of(technique, LINES).filter_map(read).collect()
}

/// What follows a technique's name in each of its lines, and whether a `!` does.
pub fn lines_of(technique: Technique, text: &str) -> impl Iterator<Item = (bool, &str)> {
    text.lines().filter_map(move |line| {
        let (flag, rest) = line.strip_prefix(technique.name())?.split_once(' ')?;
        matches!(flag, "" | "!").then_some((flag == "!", rest))
    })
}

fn read((is_in_hints, line): (bool, &str)) -> Option<Stored> {
    let (cells, struck) = line.split_at_checked(81)?;
    let (mut grid, mut placed) = (Grid::default(), Cells::NONE);
    for (cell, byte) in Cell::all().zip(cells.bytes()) {
        if byte.is_ascii_lowercase() {
            placed |= cell;
        }
        // The low bits of `a` and of `1` are alike, and those of a dot are no digit.
        grid.set(cell, Digit::new(byte & 0xF));
    }
    let struck = struck.trim().as_bytes().chunks(3).map(formats::candidate);
    Some(Stored {
        grid,
        placed,
        struck: struck.collect::<Option<_>>()?,
        is_in_hints,
    })
}

pub fn line(technique: Technique, marks: &Pencilmarks) -> String {
    let is_in_hints = hints_use(technique, Pencilmarks::new(&marks.clues()));
    let (grid, mut line) = (marks.grid(), technique.name().to_owned());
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

pub fn hints_use(technique: Technique, mut marks: Pencilmarks) -> bool {
    let mut hints =
        std::iter::from_fn(|| solver::easiest(&marks).inspect(|hint| marks.apply(hint)));
    hints.any(|hint| hint.technique == technique)
}

/// The position with its solution as its `digits`, if its clues have just one.
pub fn solved(marks: Pencilmarks) -> Option<Pencilmarks> {
    match solver::solve(&marks.clues()) {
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
        let placed = Cells::union(self.placed.map(|cell| disguise.cell(cell)));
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
