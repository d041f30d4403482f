use serde::{Deserialize, Serialize};

use crate::{Cell, Size};

/// Where the mines are, and a safe cell to start from. Its text is a Mines game ID.
///
/// ```
/// let board: minesweeper::Board = "9x9:4,4,mb071b49fbd1cb6a0d5868".parse()?;
/// assert_eq!(board.to_string(), "9x9:4,4,u004000007c00010022080");
/// assert_eq!((board.mines(), board.bbbv()), (10, 14));
/// # Ok::<(), minesweeper::IdError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub(crate) size: Size,
    pub(crate) start: Cell,
    /// In reading order.
    pub(crate) layout: Vec<bool>,
}

impl Board {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn mines(&self) -> u32 {
        self.layout.iter().filter(|&&mine| mine).count() as u32
    }

    /// False for a cell off the board.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.layout[self.size.index(cell)]
    }

    /// 3BV: the fewest digs that clear the board.
    pub fn bbbv(&self) -> u32 {
        self.solved_bbbv(&|_| true)
    }

    /// How many mines touch each cell, in reading order.
    pub(crate) fn numbers(&self) -> Vec<u8> {
        let mut numbers = vec![0; self.layout.len()];
        for index in (0..self.layout.len()).filter(|&index| self.layout[index]) {
            for next in self.size.neighbours(self.size.cell(index)) {
                numbers[self.size.index(next)] += 1;
            }
        }
        numbers
    }

    /// The openings whose zeros are all open, plus the open cells that touch no zero.
    pub(crate) fn solved_bbbv(&self, is_open: &dyn Fn(usize) -> bool) -> u32 {
        let numbers = self.numbers();
        let mut counted = self.layout.clone();
        let mut solved = 0;
        let mut stack = Vec::new();
        for first in 0..numbers.len() {
            if counted[first] || numbers[first] != 0 {
                continue;
            }
            counted[first] = true;
            stack.push(first);
            let mut whole = true;
            while let Some(zero) = stack.pop() {
                whole &= is_open(zero);
                for next in self.size.neighbours(self.size.cell(zero)) {
                    let next = self.size.index(next);
                    if !std::mem::replace(&mut counted[next], true) && numbers[next] == 0 {
                        stack.push(next);
                    }
                }
            }
            solved += u32::from(whole);
        }
        solved
            + (0..numbers.len())
                .filter(|&index| !counted[index] && is_open(index))
                .count() as u32
    }
}
