use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Digit, Grade, Grid, Level, Malformed, Rating, Solutions, logic};

/// Clues with their one solution and their grade, so that playing needs no solver.
///
/// Its text is the solution, with `a` to `i` for the digits that are not clues, then the rating in
/// tenths (0 if there is none) and the techniques as a bit set, parted by colons.
///
/// ```
/// let puzzle = sudoku::generate(sudoku::Level::Hard, &mut play::Rng::new(1));
/// assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub(crate) solution: Grid,
    pub(crate) givens: Cells,
    pub(crate) grade: Grade,
}

/// Why clues are not a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Flaw {
    /// The first two cells that share a unit and a digit.
    #[error(
        "conflicting clues: row {}, column {} and row {}, column {} hold the same digit",
        .0.row() + 1, .0.column() + 1, .1.row() + 1, .1.column() + 1
    )]
    Conflict(Cell, Cell),
    #[error("the puzzle has no solution")]
    NoSolution,
    #[error("the puzzle has several solutions")]
    SeveralSolutions,
}

impl Puzzle {
    /// Solves and grades clues. This is work for the worker.
    pub fn new(clues: &Grid) -> Result<Self, Flaw> {
        for cell in clues.filled() {
            if let Some(twin) = cell
                .peers()
                .find(|&peer| clues.get(peer) == clues.get(cell))
            {
                return Err(Flaw::Conflict(cell, twin));
            }
        }
        match crate::solve(clues) {
            Solutions::None => Err(Flaw::NoSolution),
            Solutions::Several => Err(Flaw::SeveralSolutions),
            Solutions::One(solution) => Ok(Self {
                solution,
                givens: clues.filled(),
                grade: logic::grade(clues, logic::NO_CEILING),
            }),
        }
    }

    pub fn clues(&self) -> Grid {
        self.solution.only(self.givens)
    }

    /// The cells that hold a clue.
    pub fn givens(&self) -> Cells {
        self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub fn grade(&self) -> Grade {
        self.grade
    }

    pub fn level(&self) -> Level {
        self.grade.level()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::all() {
            let zero = if self.givens.contains(cell) {
                b'0'
            } else {
                b'a' - 1
            };
            f.write_char(char::from(
                zero + self.solution.get(cell).map_or(0, Digit::get),
            ))?;
        }
        let rating = self.grade.rating.map_or(0, Rating::tenths);
        write!(f, ":{rating}:{}", self.grade.techniques)
    }
}

impl FromStr for Puzzle {
    type Err = Malformed;

    /// Checks that the solution obeys the rules. It takes the grade on trust.
    fn from_str(text: &str) -> Result<Self, Malformed> {
        let (cells, grade) = text.split_once(':').ok_or(Malformed)?;
        let (rating, techniques) = grade.split_once(':').ok_or(Malformed)?;
        let number = |text: &str| text.parse::<u64>().map_err(|_| Malformed);
        let rating = match number(rating)? {
            0 => None,
            tenths @ 10..=120 => Some(Rating(tenths as u8)),
            _ => return Err(Malformed),
        };
        let techniques = number(techniques)?;
        let (mut solution, mut givens) = (Grid::default(), Cells::NONE);
        for (cell, byte) in Cell::all().zip(cells.bytes()) {
            let zero = match byte {
                b'1'..=b'9' => b'0',
                b'a'..=b'i' => b'a' - 1,
                _ => return Err(Malformed),
            };
            solution.set(cell, Digit::new(byte - zero));
            if zero == b'0' {
                givens |= cell;
            }
        }
        if cells.len() != 81 || !solution.conflicts().is_empty() {
            return Err(Malformed);
        }
        let grade = Grade { rating, techniques };
        Ok(Self {
            solution,
            givens,
            grade,
        })
    }
}
