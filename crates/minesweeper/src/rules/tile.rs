/// How a cell is drawn. The last six are all that a lost game shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Covered,
    Flag,
    Question,
    /// With the number of mines that touch it.
    Open(u8),
    Detonated,
    FlaggedMine,
    MissedMine,
    WrongFlag,
    /// A safe cell that the player had opened.
    Cleared(u8),
    /// A safe cell that the player had not opened.
    Uncleared(u8),
}

impl Tile {
    /// Its two characters in [`Minesweeper::text`](crate::Minesweeper::text).
    pub fn text(self) -> [char; 2] {
        let digit = |number| {
            if number == 0 {
                '.'
            } else {
                char::from(b'0' + number)
            }
        };
        match self {
            Self::Covered => ['#', ' '],
            Self::Flag | Self::FlaggedMine => ['F', ' '],
            Self::Question => ['?', ' '],
            Self::Open(number) | Self::Uncleared(number) => [digit(number), ' '],
            Self::Cleared(number) => [digit(number), 'x'],
            Self::Detonated => ['@', ' '],
            Self::MissedMine => ['*', ' '],
            Self::WrongFlag => ['!', ' '],
        }
    }
}
