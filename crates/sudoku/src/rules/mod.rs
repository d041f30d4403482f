//! The game as a player plays it. Nothing here solves.

mod action;
#[cfg(feature = "app")]
mod notes;
mod sheet;

use play::{Game, Status};
use serde::{Deserialize, Serialize};

pub use action::Move;
use sheet::{Sheet, Square};

use crate::{Candidates, Cell, Cells, Digit, Grid, Position, Puzzle};

/// A game of Sudoku, with its notes and its history.
///
/// ```
/// use play::Game;
/// use sudoku::{Level, Move, Sudoku};
///
/// let mut game = Sudoku::start(&sudoku::generate(Level::Easy, &mut play::Rng::new(1)));
/// game.play(&Move::FillNotes)?;
/// assert!(game.can_undo());
/// # Ok::<(), sudoku::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    puzzle: Puzzle,
    sheet: Sheet,
    /// The changes in force come first, then those that can be redone.
    history: Vec<Change>,
    in_force: usize,
    mistakes_made: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Change {
    /// The squares as they are on the other side of the change. Undo and redo both swap them in.
    squares: Vec<(Cell, Square)>,
    followed_a_mistake: bool,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the cell holds a clue")]
    Given,
    #[error("a filled cell takes no notes")]
    Filled,
    #[error("the move would change nothing")]
    NoChange,
    #[error("the game is over")]
    Over,
}

/// A digit that differs from the solution, or the right candidate struck out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistake {
    pub cell: Cell,
    /// The wrong digit, or `None` where the cell's answer was struck from its notes.
    pub digit: Option<Digit>,
    /// How many moves [`Move::Rewind`] would take back.
    pub moves_back: u32,
}

impl Game for Sudoku {
    type Puzzle = Puzzle;
    type Move = Move;
    type Refusal = Refusal;

    fn start(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            sheet: Sheet::new(&puzzle.clues()),
            history: Vec::new(),
            in_force: 0,
            mistakes_made: 0,
        }
    }

    fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        if self.status().is_over() {
            return Err(Refusal::Over);
        }
        let mut next = self.sheet.clone();
        match *action {
            Move::Put { cell, digit, tidy } => next.put(self.not_given(cell)?, digit, tidy),
            Move::Note { cell, digit } => next.toggle_note(self.not_filled(cell)?, digit),
            Move::Erase(cell) => next.erase(self.not_given(cell)?),
            Move::FillNotes => (Cells::ALL - self.puzzle.givens).for_each(|c| next.fill_notes(c)),
            Move::RuleOut(ref candidates) => {
                for &candidate in candidates {
                    self.not_filled(candidate.cell)?;
                    next.rule_out(candidate);
                }
            }
            Move::Restart => next = Sheet::new(&self.puzzle.clues()),
            Move::Undo => return self.undo(u32::from(self.can_undo())),
            Move::Rewind => return self.undo(self.mistake().map_or(0, |m| m.moves_back)),
            Move::Redo => return self.redo(),
        }
        self.record(next)?;
        if let Move::Put { cell, .. } = *action {
            self.mistakes_made += u32::from(self.square(cell).wrong_since != 0);
        }
        Ok(())
    }

    fn status(&self) -> Status {
        if self.sheet.grid() == self.puzzle.solution {
            Status::Won
        } else if self.history.is_empty() {
            Status::Ready
        } else {
            Status::Playing
        }
    }
}

impl Sudoku {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The clues and the player's digits.
    pub fn grid(&self) -> Grid {
        self.sheet.grid()
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.square(cell).digit
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens.contains(cell)
    }

    /// The notes that show in a cell: none under a digit.
    pub fn notes(&self, cell: Cell) -> Candidates {
        match self.digit(cell) {
            Some(_) => Candidates::NONE,
            None => self.square(cell).notes,
        }
    }

    /// The candidates that hints reason from, pencilled in or not: the digits that no peer holds
    /// and that neither the player nor a hint has struck out.
    pub fn candidates(&self, cell: Cell) -> Candidates {
        match self.digit(cell) {
            Some(_) => Candidates::NONE,
            None => self.sheet.legal(cell) - self.square(cell).excluded(),
        }
    }

    /// The cells whose digit is repeated in one of their units.
    pub fn conflicts(&self) -> Cells {
        self.grid().conflicts()
    }

    /// How many of a digit are still to be placed. Those in conflict do not count as placed, so
    /// 0 means that the digit is complete.
    pub fn left(&self, digit: Digit) -> usize {
        let placed = Cells::matching(&|cell| self.digit(cell) == Some(digit));
        let stands = |&cell: &Cell| self.is_given(cell) || (cell.peers() & placed).is_empty();
        9 - placed.filter(stands).count()
    }

    /// What Check shows: the cells whose digit differs from the solution.
    pub fn wrong_digits(&self) -> Cells {
        Cells::matching(&|cell| self.digit(cell).is_some() && self.square(cell).wrong_since != 0)
    }

    pub fn is_full_but_wrong(&self) -> bool {
        self.grid().filled() == Cells::ALL && self.status() != Status::Won
    }

    /// How many wrong digits have been entered. Nothing takes one off the count.
    pub fn mistakes_made(&self) -> u32 {
        self.mistakes_made
    }

    /// The earliest mistake that still stands.
    pub fn mistake(&self) -> Option<Mistake> {
        let wrong = Cell::all().filter(|&cell| self.square(cell).wrong_since != 0);
        let cell = wrong.min_by_key(|&cell| self.square(cell).wrong_since)?;
        let changes = self.history[..self.in_force].iter().rev();
        let moves_back = changes.take_while(|c| c.followed_a_mistake).count() as u32 + 1;
        Some(Mistake {
            cell,
            digit: self.digit(cell),
            moves_back,
        })
    }

    pub fn can_undo(&self) -> bool {
        self.in_force > 0
    }

    pub fn can_redo(&self) -> bool {
        self.in_force < self.history.len()
    }

    /// What to send to [`hint`](crate::hint).
    pub fn position(&self) -> Position {
        let mut struck = Vec::new();
        for cell in Cell::all() {
            for digit in self.square(cell).excluded() {
                struck.push(cell.with(digit));
            }
        }
        let mistake = self.mistake();
        let since =
            |mistake: Mistake| self.in_force as u32 + 1 - self.square(mistake.cell).wrong_since;
        Position {
            grid: self.grid(),
            solution: self.puzzle.solution,
            struck,
            mistake,
            since_mistake: mistake.map_or(0, since),
            placed: self.grid().filled() - self.puzzle.givens,
        }
    }

    fn square(&self, cell: Cell) -> &Square {
        &self.sheet.0[cell.index()]
    }

    fn not_given(&self, cell: Cell) -> Result<Cell, Refusal> {
        (!self.is_given(cell)).then_some(cell).ok_or(Refusal::Given)
    }

    fn not_filled(&self, cell: Cell) -> Result<Cell, Refusal> {
        self.digit(self.not_given(cell)?)
            .map_or(Ok(cell), |_| Err(Refusal::Filled))
    }

    /// Makes `next` the sheet, as a change that can be undone.
    fn record(&mut self, mut next: Sheet) -> Result<(), Refusal> {
        let mut change = Change {
            squares: Vec::new(),
            followed_a_mistake: false,
        };
        for cell in Cell::all() {
            let (old, new) = (*self.square(cell), next.at(cell));
            let answer = self.puzzle.solution.get(cell);
            let is_wrong = match new.digit {
                Some(_) => new.digit != answer,
                None => new.excluded().any(|digit| Some(digit) == answer),
            };
            new.wrong_since = match (is_wrong, old.wrong_since) {
                (false, _) => 0,
                (true, 0) => self.in_force as u32 + 1,
                (true, since) => since,
            };
            change.followed_a_mistake |= old.wrong_since != 0;
            if *new != old {
                change.squares.push((cell, old));
            }
        }
        if change.squares.is_empty() {
            return Err(Refusal::NoChange);
        }
        self.sheet = next;
        self.history.truncate(self.in_force);
        self.history.push(change);
        self.in_force += 1;
        Ok(())
    }

    fn undo(&mut self, moves: u32) -> Result<(), Refusal> {
        for _ in 0..moves {
            self.in_force -= 1;
            self.swap();
        }
        (moves > 0).then_some(()).ok_or(Refusal::NoChange)
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        if !self.can_redo() {
            return Err(Refusal::NoChange);
        }
        self.swap();
        self.in_force += 1;
        Ok(())
    }

    fn swap(&mut self) {
        for (cell, square) in &mut self.history[self.in_force].squares {
            std::mem::swap(self.sheet.at(*cell), square);
        }
    }
}
