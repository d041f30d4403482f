use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::id::parameters;
use crate::{Board, IdError, Mode, Settings, Size};

/// What a game starts from.
///
/// Its text is `8x8n10 no-guess`, `ID classic` or `ID no-guess opened`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Puzzle {
    /// Before the first dig. It takes no moves: lay a board around the dug cell and start again.
    Unlaid(Settings, Mode),
    /// All covered. The first move is the dig of the board's start.
    Laid(Board, Mode),
    /// The start is open already, as for a link, a daily or another try.
    Opened(Board, Mode),
}

impl Puzzle {
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Unlaid(..) => None,
            Self::Laid(board, _) | Self::Opened(board, _) => Some(board),
        }
    }

    pub fn mode(&self) -> Mode {
        let (Self::Unlaid(_, mode) | Self::Laid(_, mode) | Self::Opened(_, mode)) = self;
        *mode
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Unlaid(settings, _) => settings.size(),
            Self::Laid(board, _) | Self::Opened(board, _) => board.size(),
        }
    }

    pub fn mines(&self) -> u32 {
        match self {
            Self::Unlaid(settings, _) => settings.mines(),
            Self::Laid(board, _) | Self::Opened(board, _) => board.mines(),
        }
    }

    /// The settings for another board like this. An ID can hold a board that no settings give.
    pub fn settings(&self) -> Option<Settings> {
        let size = self.size();
        Settings::new(size.cols.into(), size.rows.into(), self.mines()).ok()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mode = match self.mode() {
            Mode::NoGuess => "no-guess",
            Mode::Classic => "classic",
        };
        match self {
            Self::Unlaid(settings, _) => {
                write!(f, "{}n{} {mode}", settings.size(), settings.mines())
            }
            Self::Laid(board, _) => write!(f, "{board} {mode}"),
            Self::Opened(board, _) => write!(f, "{board} {mode} opened"),
        }
    }
}

impl FromStr for Puzzle {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Self, IdError> {
        let (id, rest) = text.split_once(' ').ok_or(IdError::Form)?;
        let (mode, opened) = match rest {
            "no-guess" => (Mode::NoGuess, false),
            "classic" => (Mode::Classic, false),
            "no-guess opened" => (Mode::NoGuess, true),
            "classic opened" => (Mode::Classic, true),
            _ => return Err(IdError::Form),
        };
        match parameters(id) {
            _ if opened => Ok(Self::Opened(id.parse()?, mode)),
            Ok((size, Some(mines))) => Settings::new(size.cols.into(), size.rows.into(), mines)
                .map(|settings| Self::Unlaid(settings, mode))
                .map_err(|_| IdError::Form),
            _ => Ok(Self::Laid(id.parse()?, mode)),
        }
    }
}
