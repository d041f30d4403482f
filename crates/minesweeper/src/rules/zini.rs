//! Greedy ZiNi: an estimate of the fewest clicks that clear a board, with flags and chords.

use crate::Board;

/// A board being cleared. Its cells are counted column by column, the order in which ties are settled.
struct Sweep {
    neighbours: Vec<Vec<usize>>,
    is_mine: Vec<bool>,
    /// Open or flagged.
    is_done: Vec<bool>,
    /// The unit of 3BV that opening a cell solves.
    unit: Vec<Option<usize>>,
    /// For each unit, the cells that have it in their 3×3. It is emptied once it is solved.
    beside: Vec<Vec<usize>>,
    is_zero: Vec<bool>,
    /// The clicks that a chord on each cell would save.
    premium: Vec<i32>,
    clicks: u32,
}

impl Board {
    /// Greedy ZiNi: about the fewest clicks that clear the board from covered, with flags and chords.
    pub fn zini(&self) -> u32 {
        let mut sweep = Sweep::new(self);
        while let Some(()) = sweep.chord_best().or_else(|| sweep.click_first()) {}
        sweep.clicks
    }
}

impl Sweep {
    fn new(board: &Board) -> Self {
        let (size, area) = (board.size, board.size.area());
        let place = |cell: crate::Cell| {
            usize::from(cell.col) * usize::from(size.rows) + usize::from(cell.row)
        };
        let mut sweep = Self {
            neighbours: vec![Vec::new(); area],
            is_mine: vec![false; area],
            is_done: vec![false; area],
            unit: vec![None; area],
            beside: Vec::new(),
            is_zero: vec![false; area],
            premium: vec![0; area],
            clicks: 0,
        };
        for (cell, number) in size.cells().zip(board.numbers()) {
            let at = place(cell);
            sweep.neighbours[at] = size.neighbours(cell).map(place).collect();
            sweep.is_mine[at] = board.is_mine(cell);
            sweep.is_zero[at] = number == 0 && !board.is_mine(cell);
            sweep.premium[at] = -i32::from(number) - 2;
        }
        (0..area).for_each(|at| sweep.find_unit(at));
        sweep
    }

    /// A unit is an opening, or a number that touches none.
    fn find_unit(&mut self, first: usize) {
        let borders = self.neighbours[first].iter().any(|&at| self.is_zero[at]);
        if self.is_mine[first] || self.unit[first].is_some() || borders && !self.is_zero[first] {
            return;
        }
        let (unit, mut beside, mut stack) = (Some(self.beside.len()), vec![first], vec![first]);
        self.unit[first] = unit;
        while let Some(at) = stack.pop() {
            for &next in &self.neighbours[at] {
                beside.push(next);
                if self.is_zero[next] && std::mem::replace(&mut self.unit[next], unit).is_none() {
                    stack.push(next);
                }
            }
        }
        beside.sort_unstable();
        beside.dedup();
        beside.iter().for_each(|&at| self.premium[at] += 1);
        self.beside.push(beside);
    }

    fn chord_best(&mut self) -> Option<()> {
        let safe = (0..self.premium.len()).filter(|&at| !self.is_mine[at]);
        let best = safe.rev().max_by_key(|&at| self.premium[at])?;
        if self.premium[best] < 0 {
            return None;
        }
        self.clicks += 1 + u32::from(!self.is_done[best]);
        self.open(best);
        for next in self.neighbours[best].clone() {
            if !self.is_mine[next] {
                self.open(next);
            } else if !std::mem::replace(&mut self.is_done[next], true) {
                self.clicks += 1;
                (self.neighbours[next].iter()).for_each(|&at| self.premium[at] += 1);
            }
        }
        Some(())
    }

    fn click_first(&mut self) -> Option<()> {
        let first =
            (0..self.unit.len()).find(|&at| self.unit[at].is_some() && !self.is_done[at])?;
        self.clicks += 1;
        self.open(first);
        Some(())
    }

    fn open(&mut self, at: usize) {
        self.reveal(at);
        let solved = self.unit[at].map(|unit| std::mem::take(&mut self.beside[unit]));
        for next in solved.unwrap_or_default() {
            self.premium[next] -= 1;
            if self.is_zero[at] {
                self.reveal(next);
            }
        }
    }

    fn reveal(&mut self, at: usize) {
        self.premium[at] += i32::from(!std::mem::replace(&mut self.is_done[at], true));
    }
}
