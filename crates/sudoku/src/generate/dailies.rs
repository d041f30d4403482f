//! The puzzles of a day, which are the same on every device.

use play::{Day, Rng};

use super::generate;
use crate::{Kind, Level, Puzzle};

/// The level of a day's puzzle, which rises from Easy on Monday to Expert on Sunday.
pub fn daily_level(day: Day) -> Level {
    Level::ALL[[0, 0, 1, 1, 2, 2, 3][usize::from(day.weekday())]]
}

/// The classic puzzle of a day.
pub fn daily(day: Day) -> Puzzle {
    Kind::Classic.daily(day)
}

/// The Easy puzzle of a day. On an Easy day it is the [`daily`] itself.
pub fn easy_daily(day: Day) -> Puzzle {
    if daily_level(day) == Level::Easy {
        return daily(day);
    }
    // "EASY"
    let seed = 0x4541_5359 << 32 | u64::from(day.number() as u32);
    generate(Level::Easy, &mut Rng::new(seed))
}

impl Kind {
    /// The level of its puzzle of a day. A 6×6 is Easy until Thursday.
    pub fn daily_level(self, day: Day) -> Level {
        match self {
            Self::Six if day.weekday() < 4 => Level::Easy,
            _ => self.nearest_level(daily_level(day)),
        }
    }

    pub fn daily(self, day: Day) -> Puzzle {
        // "SUDO", so that no other game's daily shares the stream, and then "SUDP" and so on.
        let seed = (0x5355_444F + self as u64) << 32 | u64::from(day.number() as u32);
        self.generate(self.daily_level(day), &mut Rng::new(seed))
    }
}
