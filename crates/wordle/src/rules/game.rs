use std::{fmt, str::FromStr};

use play::{Game, Status};

use crate::{Draft, Letter, Mark, Puzzle, Refusal, Row, WORD_LENGTH, Word, WordError, WordList};

/// The rows of the board.
pub const MAX_GUESSES: usize = 6;

/// One action of the player's, written `crane`, `+hard` or `-hard`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Guess(Word),
    /// Switches hard mode on, before the first guess, or off, at any time.
    Hard(bool),
}

/// A game in progress or finished.
///
/// It does not hold the word list, so a save still loads after a word has left the list.
/// [`Wordle::submit`] checks a new guess against the list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wordle {
    puzzle: Puzzle,
    rows: Vec<Row>,
    hard: bool,
    /// How many of the first rows were played in hard mode.
    hard_rows: u8,
}

impl Wordle {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// Whether hard mode is on, in which case every guess so far has followed it.
    pub fn is_hard(&self) -> bool {
        self.hard
    }

    /// The best mark that a letter has had, for its key.
    pub fn key_mark(&self, letter: Letter) -> Option<Mark> {
        let tiles = self.rows.iter().flat_map(|row| row.tiles());
        tiles
            .filter(|tile| tile.0 == letter)
            .map(|tile| tile.1)
            .max()
    }

    /// The marks without their letters, for sharing.
    pub fn grid(&self) -> Vec<[Mark; WORD_LENGTH]> {
        self.rows.iter().map(|row| row.marks).collect()
    }

    /// The move that sends a typed row, which [`Game::play`] will accept, or why it is refused.
    /// The game's own answer is allowed even if the list has lost it.
    pub fn submit(&self, draft: &Draft, list: &WordList) -> Result<Move, Refusal> {
        let guess = draft.word().ok_or(Refusal::TooShort)?;
        if guess != self.puzzle.answer() && !list.allows(guess) {
            return Err(Refusal::NotInList);
        }
        let action = Move::Guess(guess);
        self.check(action).map(|()| action)
    }

    /// How many of the first rows are in hard mode, counting the one to come.
    pub(crate) fn rows_in_hard_mode(&self) -> u8 {
        self.hard_rows + u8::from(self.hard)
    }

    fn check(&self, action: Move) -> Result<(), Refusal> {
        match action {
            _ if self.status().is_over() => Err(Refusal::Over),
            Move::Hard(true) if !self.hard && !self.rows.is_empty() => Err(Refusal::HardTooLate),
            // The last row obeyed the earlier ones, so it has revealed all that they did.
            Move::Guess(guess) if self.hard => {
                (self.rows.last()).map_or(Ok(()), |row| row.check_hard(guess))
            }
            _ => Ok(()),
        }
    }
}

impl Game for Wordle {
    type Puzzle = Puzzle;
    type Move = Move;
    type Refusal = Refusal;

    fn start(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: *puzzle,
            rows: Vec::new(),
            hard: false,
            hard_rows: 0,
        }
    }

    fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        self.check(*action)?;
        match *action {
            Move::Hard(on) => self.hard = on,
            Move::Guess(guess) => {
                self.rows.push(Row::score(guess, self.puzzle.answer()));
                self.hard_rows += u8::from(self.hard);
            }
        }
        Ok(())
    }

    fn status(&self) -> Status {
        match self.rows.last() {
            None => Status::Ready,
            Some(row) if row.guess == self.puzzle.answer() => Status::Won,
            Some(_) if self.rows.len() == MAX_GUESSES => Status::Lost,
            Some(_) => Status::Playing,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guess(word) => word.fmt(f),
            Self::Hard(true) => f.write_str("+hard"),
            Self::Hard(false) => f.write_str("-hard"),
        }
    }
}

impl FromStr for Move {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        match text {
            "+hard" => Ok(Self::Hard(true)),
            "-hard" => Ok(Self::Hard(false)),
            _ => text.parse().map(Self::Guess),
        }
    }
}
