use std::fmt;

use crate::Day;

/// Where a game is saved. Each address has a slot of its own, so opening one ends no other game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// `minesweeper`, `sudoku`, `wordle-en` or `wordle-es`.
    pub game: String,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The game that Play or Continue opens.
    Current,
    Daily(Day),
    /// A game from a link or a file.
    Kept(u64),
}

impl Place {
    /// The place of the game that this text stands for, such as the puzzle in a link.
    pub fn kept(text: &str) -> Self {
        Self::Kept(fingerprint(text))
    }

    /// Where the game with this id is kept once another has taken its place.
    #[doc(hidden)]
    pub fn of_game(id: u64) -> Self {
        Self::kept(&id.to_string())
    }
}

impl Slot {
    pub fn new(game: &str, place: Place) -> Self {
        let game = game.to_owned();
        Self { game, place }
    }

    /// The log that this slot's results go to: the game's name, with `-daily` after it for a daily.
    pub fn series(&self) -> String {
        match self.place {
            Place::Daily(_) => format!("{}-daily", self.game),
            _ => self.game.clone(),
        }
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (game, place) = text.split_once('/')?;
        let place = match place {
            "current" => Place::Current,
            _ => match place.parse() {
                Ok(day) => Place::Daily(day),
                Err(_) => Place::Kept(u64::from_str_radix(place, 16).ok()?),
            },
        };
        Some(Self::new(game, place))
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Place::Current => write!(f, "{}/current", self.game),
            Place::Daily(day) => write!(f, "{}/{day}", self.game),
            Place::Kept(name) => write!(f, "{}/{name:x}", self.game),
        }
    }
}

/// FNV-1a. It names stored values, so it can never change.
pub(crate) fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}
