//! The solver's answers, as data for a view to highlight and put into words.

use play::Game;
use serde::{Deserialize, Serialize};

use crate::{Action, Cell, Minesweeper, Tile};

/// One deduction. Without any one of its numbers, none of its conclusions would follow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub rule: Rule,
    /// The evidence. [`Rule::Count`] may need none.
    pub numbers: Vec<Clue>,
    /// The mines taken as known: flags that the solver has proved for itself.
    pub premises: Vec<Cell>,
    /// The cells shown to be safe.
    pub safe: Vec<Cell>,
    /// The cells shown to be mines.
    pub mines: Vec<Cell>,
}

/// The kinds of reason, simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rule {
    /// The number needs no more mines, or as many as it has covered cells.
    One,
    /// The two numbers have `shared` covered cells in common. The first needs more mines than the
    /// second by just as many as its other cells, of which there may be none. So those are mines,
    /// the shared cells hold all that the second needs, and the second's other cells are safe.
    Two { shared: u8 },
    /// Every layout that fits these three or more numbers agrees on the conclusion.
    Group,
    /// `left` mines remain besides the premises. The cells around the numbers can hold from `least`
    /// to `most`, and `elsewhere` more cells are covered.
    Count {
        left: u32,
        least: u32,
        most: u32,
        elsewhere: u32,
    },
}

/// A number used as evidence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clue {
    pub cell: Cell,
    /// The number as the board shows it.
    pub shown: u8,
    /// The number less the premises that it touches.
    pub needs: u8,
    /// Its covered neighbours, less the premises.
    pub covered: Vec<Cell>,
}

/// A cell to dig at a risk.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Risk {
    pub cell: Cell,
    /// The chance that it is a mine, from 0 to 1.
    pub chance: f64,
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Hint {
    /// The step's safe cells are flagged.
    WrongFlag(Step),
    Step(Step),
    /// Nothing is safe, and this is the best guess.
    Guess(Risk),
    /// The budget ran out before anything was decided. The chance is an estimate.
    Undecided(Risk),
}

impl Hint {
    /// The next action that carries this hint out. Play it and ask again, until there is none.
    pub fn next_action(&self, game: &Minesweeper) -> Option<Action> {
        let (safe, mines) = match self {
            _ if game.status().is_over() => return None,
            Self::WrongFlag(step) | Self::Step(step) => (&step.safe[..], &step.mines[..]),
            Self::Guess(risk) | Self::Undecided(risk) => {
                (std::slice::from_ref(&risk.cell), &[][..])
            }
        };
        let is_covered = |cell| matches!(game.tile(cell), Tile::Covered | Tile::Question);
        let flag = |&cell| is_covered(cell).then_some(Action::Flag(cell));
        let dig = |&cell| match game.tile(cell) {
            Tile::Flag => Some(Action::Unmark(cell)),
            _ => is_covered(cell).then_some(Action::Dig(cell)),
        };
        mines
            .iter()
            .find_map(flag)
            .or_else(|| safe.iter().find_map(dig))
    }
}
