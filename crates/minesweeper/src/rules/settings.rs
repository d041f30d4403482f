use serde::{Deserialize, Serialize};

use super::size::number;
use crate::Size;

/// How a board's mines are laid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// Logic alone clears the board from its start.
    #[default]
    NoGuess,
    /// At random, or nobody knows how.
    Classic,
}

/// The boards that keep records, in the order of their stored level codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Preset {
    Easy,
    Medium,
    Difficult,
    Hardcore,
    Insane,
    Lunatic,
    Beginner,
    Master,
}

impl Preset {
    pub const ALL: [Self; 8] = [
        Self::Easy,
        Self::Medium,
        Self::Difficult,
        Self::Hardcore,
        Self::Insane,
        Self::Lunatic,
        Self::Beginner,
        Self::Master,
    ];

    pub const fn settings(self) -> Settings {
        match self {
            Self::Easy => Settings::known(8, 8, 10),
            Self::Medium => Settings::known(16, 16, 40),
            Self::Difficult => Settings::known(30, 16, 99),
            Self::Hardcore => Settings::known(30, 24, 200),
            Self::Insane => Settings::known(50, 50, 500),
            Self::Lunatic => Settings::known(100, 100, 2000),
            Self::Beginner => Settings::known(9, 9, 10),
            Self::Master => Settings::known(30, 20, 130),
        }
    }
}

/// What a density is like to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feel {
    /// Under 16%.
    Relaxing,
    Balanced,
    /// Over 23%.
    Challenging,
}

/// A size and a number of mines that can be laid around any first dig.
///
/// ```
/// use minesweeper::{Settings, SettingsError};
///
/// assert_eq!(Settings::new(5, 5, 17), Err(SettingsError::Mines { max: 16 }));
/// assert_eq!(Settings::with_density(20, 20, "12,5")?.mines(), 50);
/// # Ok::<(), SettingsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    size: Size,
    mines: u32,
}

/// A value out of range, with its limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SettingsError {
    #[error("the columns must number {min} to {max}")]
    Cols { min: u8, max: u8 },
    #[error("the rows must number {min} to {max}")]
    Rows { min: u8, max: u8 },
    #[error("too many mines: {max} is the most for this size")]
    Mines { max: u32 },
    #[error("the density must be a number from 0 to 100")]
    Density,
}

impl Settings {
    /// The shortest side of a custom board.
    pub const MIN_SIDE: u8 = 4;

    /// The custom boards offered as shortcuts. The square ones are about as dense as Medium.
    pub const SHORTCUTS: [Self; 4] = [
        Self::known(12, 12, 22),
        Self::known(20, 20, 64),
        Self::known(16, 12, 50),
        Self::known(24, 16, 100),
    ];

    pub(crate) const fn known(cols: u8, rows: u8, mines: u32) -> Self {
        Self {
            size: Size { cols, rows },
            mines,
        }
    }

    /// Sides of 4 to 100, and up to cells − 9 mines.
    pub fn new(cols: u32, rows: u32, mines: u32) -> Result<Self, SettingsError> {
        let (min, max) = (Self::MIN_SIDE, Size::MAX_SIDE);
        let side = |side| {
            u8::try_from(side)
                .ok()
                .filter(|side| (min..=max).contains(side))
        };
        let cols = side(cols).ok_or(SettingsError::Cols { min, max })?;
        let rows = side(rows).ok_or(SettingsError::Rows { min, max })?;
        let settings = Self::known(cols, rows, mines);
        match settings.max_mines() {
            max if mines > max => Err(SettingsError::Mines { max }),
            _ => Ok(settings),
        }
    }

    /// As [`Settings::new`], from a percentage as typed: `20`, `12.5`, `12,5 %`.
    /// It is rounded to the nearest number of mines.
    pub fn with_density(cols: u32, rows: u32, percent: &str) -> Result<Self, SettingsError> {
        let area = Self::new(cols, rows, 0)?.size.area() as u64;
        let density = millionths(percent).filter(|&density| density <= 1_000_000);
        let mines = (area * density.ok_or(SettingsError::Density)? + 500_000) / 1_000_000;
        Self::new(cols, rows, mines as u32)
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> u32 {
        self.mines
    }

    /// The most mines that this size takes.
    pub fn max_mines(self) -> u32 {
        self.size.area() as u32 - 9
    }

    /// The density in tenths of a percent, rounded: 206 for 20.6%.
    pub fn permille(self) -> u32 {
        let area = self.size.area() as u32;
        (self.mines * 1000 + area / 2) / area
    }

    pub fn feel(self) -> Feel {
        let area = self.size.area() as u32;
        match self.mines * 100 {
            share if share < 16 * area => Feel::Relaxing,
            share if share > 23 * area => Feel::Challenging,
            _ => Feel::Balanced,
        }
    }

    /// The preset with these settings, if there is one.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL
            .into_iter()
            .find(|preset| preset.settings() == self)
    }
}

/// A typed percentage in millionths of the whole.
fn millionths(percent: &str) -> Option<u64> {
    let percent = percent.trim();
    let percent = percent.strip_suffix('%').unwrap_or(percent).trim();
    let (whole, fraction) = (percent.split_once('.'))
        .or(percent.split_once(','))
        .unwrap_or((percent, ""));
    let mut sum = match whole.is_empty() && !fraction.is_empty() {
        true => 0,
        false => u64::from(number(whole)?) * 10_000,
    };
    let mut place = 1000;
    for digit in fraction.chars() {
        sum += u64::from(digit.to_digit(10)?) * place;
        place /= 10;
    }
    Some(sum)
}
