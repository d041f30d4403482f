use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::size::number;
use crate::Cell;

/// What the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    Dig(Cell),
    /// Opens a number's other neighbours, if it has as many flags around it.
    Chord(Cell),
    Flag(Cell),
    Question(Cell),
    Unmark(Cell),
    /// Claims that the flags are exactly the mines.
    Check,
}

impl Action {
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Dig(cell)
            | Self::Chord(cell)
            | Self::Flag(cell)
            | Self::Question(cell)
            | Self::Unmark(cell) => Some(cell),
            Self::Check => None,
        }
    }
}

/// An action, with the one setting that bears on its outcome, so that replays need no settings.
///
/// Its text is a letter, a capital if it waits, and 100 × row + column.
///
/// ```
/// use minesweeper::{Action, Cell, Move};
///
/// let flag = Action::Flag(Cell { col: 3, row: 12 });
/// assert_eq!(Move::from(flag).to_string(), "f1203");
/// assert_eq!("F1203".parse(), Ok(Move::new(flag, true)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    action: Action,
    waits_for_check: bool,
}

/// A text that is not a [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a Minesweeper move")]
pub struct NotAMove;

impl Move {
    /// With `waits_for_check`, having exactly the mines flagged after this move does not yet win.
    pub fn new(action: Action, waits_for_check: bool) -> Self {
        Self {
            action,
            waits_for_check: waits_for_check && action != Action::Check,
        }
    }

    pub fn action(self) -> Action {
        self.action
    }

    pub(crate) fn waits_for_check(self) -> bool {
        self.waits_for_check
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Self {
        Self::new(action, false)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, cell) = match self.action {
            Action::Dig(cell) => ('d', cell),
            Action::Chord(cell) => ('c', cell),
            Action::Flag(cell) => ('f', cell),
            Action::Question(cell) => ('q', cell),
            Action::Unmark(cell) => ('u', cell),
            Action::Check => return f.write_str("k"),
        };
        let letter = if self.waits_for_check {
            letter.to_ascii_uppercase()
        } else {
            letter
        };
        write!(
            f,
            "{letter}{}",
            u32::from(cell.row) * 100 + u32::from(cell.col)
        )
    }
}

impl FromStr for Move {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Self, NotAMove> {
        if text == "k" {
            return Ok(Action::Check.into());
        }
        let place = text.get(1..).filter(|digits| digits.len() <= 4);
        let place = place.and_then(number).ok_or(NotAMove)?;
        let cell = Cell {
            col: (place % 100) as u8,
            row: (place / 100) as u8,
        };
        let letter = text.as_bytes()[0];
        let action = match letter.to_ascii_lowercase() {
            b'd' => Action::Dig(cell),
            b'c' => Action::Chord(cell),
            b'f' => Action::Flag(cell),
            b'q' => Action::Question(cell),
            b'u' => Action::Unmark(cell),
            _ => return Err(NotAMove),
        };
        Ok(Self::new(action, letter.is_ascii_uppercase()))
    }
}
