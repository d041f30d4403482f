use crate::Letter;

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("not enough letters")]
    TooShort,
    #[error("not in the word list")]
    NotInList,
    /// Hard mode: a correct letter was moved. `place` counts from 0.
    #[error("letter {} must be {letter}", place + 1)]
    MustStay { letter: Letter, place: u8 },
    /// Hard mode: the answer is known to have `count` of a letter, and the guess has fewer.
    #[error("the guess must have at least {count} of {letter}")]
    MustUse { letter: Letter, count: u8 },
    #[error("hard mode can be switched on only before the first guess")]
    HardTooLate,
    #[error("the game is over")]
    Over,
}
