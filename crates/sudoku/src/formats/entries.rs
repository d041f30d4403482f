//! Which of the grids and lines that were read are puzzles of their own.

use super::{Caveat, Entry};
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
    pub fn take_title(&mut self, title: &[char]) {
        self.is_called_solution |= speaks_of_solution(title);
    }

    pub fn take_grid(&mut self, grid: Entry) {
        if self.is_solution(grid, true) {
            return;
        }
        let continues =
            |first: &Entry| first.caveat.is_none() && first.clues.is_part_of(&grid.clues);
        match self.waiting[..] {
            [first, ..] if continues(&first) && grid.caveat.is_some() => {
                let moved = self.waiting.iter().any(|later| later.clues != first.clues);
                self.ready.push(Entry {
                    caveat: moved.then_some(Caveat::MovesLeftOut),
                    ..first
                });
                return self.waiting.clear();
            }
            [first] if continues(&first) => {}
            _ => self.ready.append(&mut self.waiting),
        }
        self.waiting.push(grid);
    }

    pub fn take_line(&mut self, entry: Entry) {
        if !self.is_solution(entry, false) {
            self.ready.append(&mut self.waiting);
            self.ready.push(entry);
        }
    }

    pub fn close(&mut self) {
        self.ready.append(&mut self.waiting);
        self.ready.extend(self.solution.take());
    }

    /// A puzzle's own solution is no second puzzle. In a list of lines it has to be called one,
    /// since each bare line of a list gets its answer.
    fn is_solution(&mut self, entry: Entry, is_grid: bool) -> bool {
        let is_called_solution = std::mem::take(&mut self.is_called_solution);
        let earlier = self.solution.take();
        if let Some(earlier) = earlier.filter(|earlier| !solves(&earlier.clues, &entry.clues)) {
            self.ready.append(&mut self.waiting);
            self.ready.push(earlier);
        }
        let solves_last = self
            .last_puzzle
            .is_some_and(|last| solves(&entry.clues, &last));
        if entry.clues.filled().len() < 81 {
            self.last_puzzle = Some(entry.clues);
            return false;
        }
        if is_called_solution && !solves_last {
            self.solution = Some(entry);
        }
        is_called_solution || (is_grid && solves_last)
    }
}

fn solves(full: &Grid, clues: &Grid) -> bool {
    full.filled().len() == 81
        && (FEWEST_CLUES..81).contains(&clues.filled().len())
        && clues.is_part_of(full)
}

/// In English or in Spanish.
pub fn speaks_of_solution(line: &[char]) -> bool {
    let letters = line.iter().filter(|c| c.is_ascii_alphabetic()).take(100);
    let words: String = letters.map(char::to_ascii_lowercase).collect();
    ["solu", "solved", "answer"]
        .iter()
        .any(|word| words.contains(word))
}
