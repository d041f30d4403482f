//! A whole board, a named step at a time.

use serde::{Deserialize, Serialize};

use super::NamedStep;
use crate::{
    Board, Cell, Hint, hint,
    solver::{Knowledge, State, numbered},
};

/// The hints for a board, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Walk {
    pub steps: Vec<NamedStep>,
    /// Whether they open every safe cell. If not, a guess comes next, or the budget ran out.
    pub is_solved: bool,
}

/// Follows the hints from a board's start for as long as they need no guess.
///
/// ```
/// let walk = minesweeper::steps(&"8x8:3,3,u0320800005104060".parse()?);
/// assert_eq!(walk.steps[0].pattern, minesweeper::Pattern::Basic);
/// # Ok::<(), minesweeper::IdError>(())
/// ```
pub fn steps(board: &Board) -> Walk {
    let mut walker = Walker::new(board);
    let steps = std::iter::from_fn(|| walker.step()).collect();
    let is_solved = walker.known.unknown == walker.known.mines_left;
    Walk { steps, is_solved }
}

/// How often each pattern is the simplest step, once one number has decided all that it can.
pub fn needed(board: &Board) -> Vec<(super::Pattern, u32)> {
    let (mut walker, mut counts) = (Walker::new(board), Vec::new());
    loop {
        walker.known.clear_within(1, &walker.numbers);
        let Some(named) = walker.step().filter(|named| !named.step.numbers.is_empty()) else {
            return counts;
        };
        match counts.binary_search_by_key(&named.pattern, |count| count.0) {
            Ok(index) => counts[index].1 += 1,
            Err(index) => counts.insert(index, (named.pattern, 1)),
        }
    }
}

struct Walker {
    known: Knowledge,
    numbers: Vec<u8>,
    focus: Cell,
}

impl Walker {
    fn new(board: &Board) -> Self {
        let (mut known, numbers) = numbered(board);
        known.flood(&numbers);
        Self {
            known,
            numbers,
            focus: board.start,
        }
    }

    fn step(&mut self) -> Option<NamedStep> {
        if self.known.unknown == self.known.mines_left {
            return None;
        }
        let position = self.known.position(&self.numbers).near(self.focus);
        let Hint::Step(step) = hint(&position)? else {
            return None;
        };
        let named = NamedStep::of(&position, step, None);
        for (cells, are_mines) in [(&named.step.mines, true), (&named.step.safe, false)] {
            for &cell in cells {
                // A proof past its budget may leave a known mine to be proved again, without end.
                (self.known.state[self.known.place(cell)] == State::Unknown).then_some(())?;
                self.known.decide(self.known.place(cell), are_mines);
                self.focus = cell;
            }
        }
        self.known.flood(&self.numbers);
        Some(named)
    }
}
