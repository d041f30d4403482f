//! The game as it is played.

mod action;
pub(crate) mod grid;
mod puzzle;

use play::{Game, Status};

use crate::Cells;

pub use action::Move;
pub use puzzle::Puzzle;

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("a cell is off the board")]
    OffTheBoard,
    #[error("the move changes nothing")]
    NoChange,
}

/// What the player has put on the board. No cell has both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Marks {
    crowns: Cells,
    crosses: Cells,
}

impl Marks {
    fn with(self, crowns: Cells, crosses: Cells) -> Self {
        Self {
            crowns: (self.crowns - crosses) | crowns,
            crosses: (self.crosses | crosses) - crowns,
        }
    }

    fn without(self, cells: Cells) -> Self {
        Self {
            crowns: self.crowns - cells,
            crosses: self.crosses - cells,
        }
    }

    fn wrong(self, solution: Cells) -> Cells {
        (self.crowns - solution) | (self.crosses & solution)
    }
}

/// A game of Crowns. It is won when the crowns are the solution's, whatever is crossed out.
#[derive(Clone, Debug)]
pub struct Crowns {
    puzzle: Puzzle,
    /// The board at the start and after each move that stands, and then those that were undone.
    history: Vec<Marks>,
    now: usize,
    /// The wrong marks that the last move made.
    slips: Cells,
    /// The cells of the mistakes so far, which undoing and redoing do not count again.
    counted: Cells,
    mistakes: u32,
}

impl Crowns {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn crowns(&self) -> Cells {
        self.marks().crowns
    }

    pub fn crosses(&self) -> Cells {
        self.marks().crosses
    }

    /// The cells without a crown that the crowns on the board rule out.
    pub fn ruled_out(&self) -> Cells {
        self.attacked() - self.crowns()
    }

    /// The crowns that touch another, or share its row, column or region.
    pub fn conflicts(&self) -> Cells {
        self.attacked() & self.crowns()
    }

    /// How many moves have left a wrong mark. A tap goes through a cross on its way to a crown, and
    /// through a crown on its way to nothing, so a mark counts only if it outlasts the next move.
    pub fn mistakes(&self) -> u32 {
        self.mistakes
    }

    pub fn can_undo(&self) -> bool {
        self.now > 0
    }

    pub fn can_redo(&self) -> bool {
        self.now + 1 < self.history.len()
    }

    /// The marks that disagree with the solution.
    pub(crate) fn wrong(&self) -> Cells {
        self.marks().wrong(self.puzzle.solution)
    }

    fn marks(&self) -> Marks {
        self.history[self.now]
    }

    fn attacked(&self) -> Cells {
        let crowns = self.crowns().iter();
        crowns
            .map(|cell| self.puzzle.regions.attacks(cell))
            .collect()
    }

    fn write(&mut self, marks: Marks) -> Result<(), Refusal> {
        if !(marks.crowns | marks.crosses).is_within(self.puzzle.regions.all()) {
            return Err(Refusal::OffTheBoard);
        }
        if marks == self.marks() {
            return Err(Refusal::NoChange);
        }
        self.now += 1;
        self.history.truncate(self.now);
        self.history.push(marks);
        Ok(())
    }

    fn go_to(&mut self, index: Option<usize>) -> Result<(), Refusal> {
        let index = index.filter(|&index| index != self.now && index < self.history.len());
        self.now = index.ok_or(Refusal::NoChange)?;
        Ok(())
    }

    fn last_without_mistakes(&self) -> Option<usize> {
        let is_right = |marks: &Marks| marks.wrong(self.puzzle.solution).is_empty();
        self.history[..=self.now].iter().rposition(is_right)
    }
}

impl Game for Crowns {
    type Puzzle = Puzzle;
    type Move = Move;
    type Refusal = Refusal;

    fn start(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            history: vec![Marks::default()],
            now: 0,
            slips: Cells::NONE,
            counted: Cells::NONE,
            mistakes: 0,
        }
    }

    fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        if self.status().is_over() {
            return Err(Refusal::Over);
        }
        let (marks, wrong_before) = (self.marks(), self.wrong());
        match *action {
            Move::Crown(cell) => self.write(marks.with(cell.into(), Cells::NONE)),
            Move::Cross(cells) => self.write(marks.with(Cells::NONE, cells)),
            Move::Erase(cells) | Move::Mend(cells) => self.write(marks.without(cells)),
            Move::Hint { crown, crosses } => {
                self.write(marks.with(crown.into_iter().collect(), crosses))
            }
            Move::Restart => self.write(Marks::default()),
            Move::Undo => self.go_to(self.now.checked_sub(1)),
            Move::Redo => self.go_to(Some(self.now + 1)),
            Move::Rewind => self.go_to(self.last_without_mistakes()),
        }?;
        // A mistake that a hint had to take back counts, however soon.
        let stood = match action {
            Move::Rewind | Move::Mend(_) => self.slips,
            _ => self.slips & self.wrong(),
        };
        self.mistakes += u32::from(!stood.is_empty());
        self.counted |= stood;
        self.slips = match action {
            Move::Undo | Move::Redo => self.wrong() - wrong_before - self.counted,
            _ => self.wrong() - wrong_before,
        };
        Ok(())
    }

    fn status(&self) -> Status {
        match self.history.len() {
            _ if self.crowns() == self.puzzle.solution => Status::Won,
            1 => Status::Ready,
            _ => Status::Playing,
        }
    }
}
