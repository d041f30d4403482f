use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, Move, Sudoku, solver::Step};

/// What an explanation offers to do on the board. Each is one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Offer {
    Place {
        at: Candidate,
        tidy: bool,
    },
    /// Places a digit that nothing has explained.
    Reveal {
        at: Candidate,
        tidy: bool,
    },
    RuleOut(Vec<Candidate>),
    /// Goes back to before the mistake.
    Rewind {
        moves: u32,
    },
    Erase(Cell),
    /// Pencils in an answer that was struck out.
    PutBack(Candidate),
    Pencil(Candidate),
}

impl Offer {
    pub(super) fn of(step: &Step, tidy: bool) -> Self {
        match step.place {
            Some(at) => Self::Place { at, tidy },
            None => Self::RuleOut(step.remove.clone()),
        }
    }

    /// The move that does whatever the player has not done by hand.
    pub fn action(&self, game: &Sudoku) -> Move {
        match *self {
            Self::Place { at, tidy } | Self::Reveal { at, tidy } => Move::Put {
                cell: at.cell,
                digit: at.digit,
                tidy,
            },
            Self::RuleOut(_) => Move::RuleOut(self.removals_left(game)),
            Self::Rewind { moves } => Move::Back(moves),
            Self::Erase(cell) => Move::Erase(cell),
            Self::Pencil(at) | Self::PutBack(at) => Move::Note {
                cell: at.cell,
                digit: at.digit,
            },
        }
    }

    /// The candidates that it rules out, and that still stand.
    pub fn removals_left(&self, game: &Sudoku) -> Vec<Candidate> {
        let mut left = self.removals().to_vec();
        left.retain(|at| game.candidates(at.cell).contains(at.digit));
        left
    }

    /// Whether `played` went towards the removals that are `drawn` with it, and has left some of
    /// them to make, or a digit to place.
    pub(crate) fn is_under_way(&self, game: &Sudoku, played: &Move, drawn: &[Candidate]) -> bool {
        let is_removal = |at: &Candidate| self.removals().contains(at) || drawn.contains(at);
        let is_towards_it = played.parts().iter().all(|part| match part {
            Move::Note { cell, digit } => is_removal(&cell.with(*digit)),
            Move::RuleOut(candidates) => candidates.iter().all(is_removal),
            _ => *part == Move::FillNotes,
        });
        let places = matches!(self, Self::Place { .. }) && !drawn.is_empty();
        is_towards_it && (places || !self.removals_left(game).is_empty())
    }

    fn removals(&self) -> &[Candidate] {
        match self {
            Self::RuleOut(candidates) => candidates,
            _ => &[],
        }
    }
}
