use serde::{Deserialize, Serialize};

use crate::{Candidate, Cell, Move, Sudoku};

/// What an explanation offers to do on the board. Each is one move, so one Undo takes it back.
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
    Pencil(Candidate),
}

impl Offer {
    /// The move that does whatever the player has not done by hand.
    pub fn action(&self, game: &Sudoku) -> Move {
        match *self {
            Self::Place { at, tidy } | Self::Reveal { at, tidy } => Move::Put {
                cell: at.cell,
                digit: at.digit,
                tidy,
            },
            Self::RuleOut(_) => Move::RuleOut(self.removals_left(game)),
            Self::Rewind { .. } => Move::Rewind,
            Self::Erase(cell) => Move::Erase(cell),
            Self::Pencil(Candidate { cell, digit }) => Move::Note { cell, digit },
        }
    }

    /// The candidates that it rules out, and that still stand.
    pub fn removals_left(&self, game: &Sudoku) -> Vec<Candidate> {
        let mut left = self.removals().to_vec();
        left.retain(|at| game.candidates(at.cell).contains(at.digit));
        left
    }

    /// Whether `played` went towards its removals, and has left some to make.
    pub(super) fn is_under_way(&self, game: &Sudoku, played: &Move) -> bool {
        let is_removal = |at: &Candidate| self.removals().contains(at);
        let is_towards_it = match played {
            Move::Note { cell, digit } => is_removal(&cell.with(*digit)),
            Move::RuleOut(candidates) => candidates.iter().all(is_removal),
            _ => *played == Move::FillNotes,
        };
        is_towards_it && !self.removals_left(game).is_empty()
    }

    fn removals(&self) -> &[Candidate] {
        match self {
            Self::RuleOut(candidates) => candidates,
            _ => &[],
        }
    }
}
