//! Which of the grids and lines that were read are puzzles of their own.

use super::{
    Reading,
    line::{Entry, Line},
};
use crate::Grid;

/// No puzzle has fewer clues.
const FEWEST_CLUES: usize = 17;

#[derive(Default)]
pub struct Entries {
    /// Those that are certain.
    pub ready: Vec<Entry>,
    /// Simple Sudoku's clipboard form is three grids: clues, progress and candidates. A grid waits
    /// here until it is known not to be the start of one.
    waiting: Vec<Entry>,
    last_puzzle: Option<Grid>,
    /// A full grid that is called a solution, whose puzzle may come next.
    solution: Option<Entry>,
    is_called_solution: bool,
}

impl Entries {
    /// Notes the words that stand before the next entry.
    pub fn take_title(&mut self, title: &str) {
        self.is_called_solution |= intake::names_solution(title);
    }

    pub fn take_grid(&mut self, grid: Entry) {
        if self.is_solution(&grid, true) {
            return;
        }
        let continues = (self.waiting.first()).is_some_and(|Entry { puzzle, .. }| {
            puzzle.caveat().is_none() && puzzle.clues.is_part_of(&grid.puzzle.clues)
        });
        if continues && grid.puzzle.is_of_candidates {
            let progress = self.waiting.split_off(1).pop();
            (progress.iter()).for_each(|it| self.take_progress(&it.puzzle.clues));
            return self.ready.append(&mut self.waiting);
        }
        if !continues || self.waiting.len() > 1 {
            self.ready.append(&mut self.waiting);
        }
        self.waiting.push(grid);
    }

    /// Takes the last grid again, as the player has filled it in.
    pub fn take_progress(&mut self, filled: &Grid) {
        if let Some(Entry { puzzle, .. }) = self.waiting.last_mut()
            && puzzle.clues.is_part_of(filled)
        {
            puzzle.entered = filled.only(filled.filled() - puzzle.clues.filled());
        }
    }

    pub fn take_line(&mut self, line: &Line, puzzles: &[Reading]) {
        self.take_title(&line.text);
        for puzzle in puzzles {
            let (line, puzzle) = (line.number, puzzle.clone());
            let entry = Entry { line, puzzle };
            if !self.is_solution(&entry, false) {
                self.ready.append(&mut self.waiting);
                self.ready.push(entry);
            }
        }
    }

    pub fn close(&mut self) {
        self.ready.append(&mut self.waiting);
        self.ready.extend(self.solution.take());
    }

    /// A puzzle's own solution is no second puzzle. In a list of lines it has to be called one,
    /// since each bare line of a list gets its answer.
    fn is_solution(&mut self, entry: &Entry, is_grid: bool) -> bool {
        let is_called_solution = std::mem::take(&mut self.is_called_solution);
        let (earlier, clues) = (self.solution.take(), entry.puzzle.clues);
        if let Some(earlier) = earlier.filter(|earlier| !solves(&earlier.puzzle.clues, &clues)) {
            self.ready.append(&mut self.waiting);
            self.ready.push(earlier);
        }
        let solves_last = self.last_puzzle.is_some_and(|last| solves(&clues, &last));
        if clues.filled().len() < 81 {
            self.last_puzzle = Some(clues);
            return false;
        }
        if is_called_solution && !solves_last {
            self.solution = Some(entry.clone());
        }
        is_called_solution || (is_grid && solves_last)
    }
}

fn solves(full: &Grid, clues: &Grid) -> bool {
    full.filled().len() == 81
        && (FEWEST_CLUES..81).contains(&clues.filled().len())
        && clues.is_part_of(full)
}
