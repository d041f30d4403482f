//! How much logic a board needs.

use serde::{Deserialize, Serialize};

use super::{BUDGET, Knowledge, numbered};
use crate::{Board, Settings};

/// A board's grade. A *stall* is where neither one number nor two decide anything, while a mine is
/// unproved and a safe cell is covered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Logic {
    /// One number is always enough.
    Simple,
    /// Two numbers are needed, and there is no stall.
    Patterns,
    /// One stall or two.
    Hard,
    /// Three stalls or more.
    Evil,
}

/// Why there is no board of a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Unmakeable {
    #[error("that logic needs at least {cells} cells, and {side} on each side")]
    TooSmall { cells: u32, side: u8 },
    #[error("that logic is made for at most {cells} cells")]
    TooLarge { cells: u32 },
    #[error("that logic needs at least {mines} mines at this size")]
    TooFewMines { mines: u32 },
    #[error("that logic takes at most {mines} mines at this size")]
    TooManyMines { mines: u32 },
    #[error("no such board was found within the budget")]
    NotFound,
}

/// Where a grade is made quickly, as measured.
struct Range {
    side: u8,
    cells: [u32; 2],
    /// Mines to a thousand cells.
    density: [u32; 2],
}

impl Logic {
    pub const ALL: [Self; 4] = [Self::Simple, Self::Patterns, Self::Hard, Self::Evil];

    /// Its name in commands.
    pub fn name(self) -> &'static str {
        ["simple", "patterns", "hard", "evil"][self as usize]
    }

    /// Whether boards of this grade are made with these settings, and why not.
    pub fn check(self, settings: Settings) -> Result<(), Unmakeable> {
        let (side, cells, density) = match self {
            Self::Simple => (4, [16, 720], [0, 220]),
            Self::Patterns => (4, [25, 2500], [100, 280]),
            Self::Hard => (6, [64, 2500], [120, 280]),
            Self::Evil => (9, [144, 2500], [150, 280]),
        };
        Range {
            side,
            cells,
            density,
        }
        .check(settings)
    }
}

impl Range {
    fn check(self, settings: Settings) -> Result<(), Unmakeable> {
        let (size, side) = (settings.size(), self.side);
        let area = size.area() as u32;
        let [fewest, most] = self.density.map(|density| area * density / 1000);
        Err(match settings.mines() {
            _ if area < self.cells[0] || size.cols.min(size.rows) < side => Unmakeable::TooSmall {
                cells: self.cells[0],
                side,
            },
            _ if area > self.cells[1] => Unmakeable::TooLarge {
                cells: self.cells[1],
            },
            mines if mines < fewest => Unmakeable::TooFewMines { mines: fewest },
            mines if mines > most => Unmakeable::TooManyMines { mines: most },
            _ => return Ok(()),
        })
    }
}

/// A board's grade from its start. `None` if it needs a guess, or is undecided within the budget.
///
/// ```
/// use minesweeper::{Logic, logic};
///
/// assert_eq!(logic(&"4x1:0,0,u2".parse()?), Some(Logic::Simple));
/// assert_eq!(logic(&"3x2:0,0,u20".parse()?), None);
/// # Ok::<(), minesweeper::IdError>(())
/// ```
pub fn logic(board: &Board) -> Option<Logic> {
    let (known, numbers) = numbered(board);
    known.grade(&numbers)
}

impl Knowledge {
    /// Plays to the end, reading `numbers` by place.
    pub(crate) fn grade(mut self, numbers: &[u8]) -> Option<Logic> {
        self.clear_within(1, numbers);
        if self.is_settled() {
            return Some(Logic::Simple);
        }
        for stalls in 0.. {
            self.clear_within(2, numbers);
            match stalls {
                _ if !self.is_settled() => self.pass_stall().then_some(())?,
                0 => return Some(Logic::Patterns),
                1 | 2 => return Some(Logic::Hard),
                _ => break,
            }
        }
        Some(Logic::Evil)
    }

    /// Opens all that rules of at most `reach` numbers clear.
    pub(crate) fn clear_within(&mut self, reach: usize, numbers: &[u8]) {
        let before = std::mem::replace(&mut self.reach, reach);
        self.clear(numbers);
        self.reach = before;
    }

    /// Whether every mine is proved, or every safe cell.
    pub(crate) fn is_settled(&self) -> bool {
        self.mines_left == 0 || self.mines_left == self.unknown
    }

    /// Takes every cell that logic decides. False if there is none.
    pub(crate) fn pass_stall(&mut self) -> bool {
        self.work = BUDGET;
        self.by_every_layout()
    }
}
