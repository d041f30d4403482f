//! What a drill asks of a guess, and why.

use midend::Frame;
use play::say;
use serde::{Deserialize, Serialize};

use super::transcript::Transcript;
use crate::{
    Language, Letter, MAX_GUESSES, Row, WORD_LENGTH, Word, Wordle,
    explain::{
        Chip, Highlight, Line, Skill,
        chips::all,
        hint::{self, keys, pencilled, ringed},
    },
    solver::{
        clues::{Breach, Clues, Copies, Tile},
        patterns::{Shape, Trap, fitting, letter_of_most},
    },
};

const VOWELS_TO_TEST: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Goal {
    /// This very word, to start the first lesson.
    Type(Word),
    /// This correct letter in its place.
    Keep(Tile),
    /// This present letter in another place.
    Move(Tile),
    /// The answer.
    Find(Word),
    FitTheMarks,
    /// A letter in the one place that is left for it.
    Place(Letter, u8),
    Count(Copies),
    TestVowels,
    Shape(Shape),
    EscapeTheTrap(Trap),
}

/// The board of a drill, and the answers that fit it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Board {
    pub language: Language,
    pub rows: Vec<Row>,
    pub words: Vec<Word>,
}

impl Board {
    /// That of a game after so many moves.
    pub fn at(transcript: &Transcript, moves: usize) -> Option<Self> {
        let game = transcript.replay(moves)?;
        Some(Self {
            language: game.puzzle().language(),
            rows: game.rows().to_vec(),
            words: fitting(&transcript.answers, game.rows()),
        })
    }

    pub fn clues(&self) -> Clues {
        Clues::of(&self.rows)
    }

    fn rows_left(&self) -> usize {
        MAX_GUESSES.saturating_sub(self.rows.len())
    }

    fn untried_vowels(&self) -> Vec<Letter> {
        (self.clues().vowels(self.language)).map_or_else(Vec::new, |vowels| vowels.untried)
    }
}

impl Goal {
    /// What a skill would ask on this board, if it applies there.
    pub fn of(skill: Skill, board: &Board) -> Option<Self> {
        let clues = board.clues();
        match skill {
            Skill::Marks => (!board.rows.is_empty()).then_some(Self::FitTheMarks),
            Skill::LastPlace => {
                let first = clues.placements().into_iter().next()?;
                let is_plain = first.open.len() == 1 && !first.is_another;
                is_plain.then(|| Self::Place(first.found.letter, first.open[0]))
            }
            Skill::Repeats => clues.repeats().into_iter().next().map(Self::Count),
            Skill::Vowels => {
                (board.untried_vowels().len() >= VOWELS_TO_TEST).then_some(Self::TestVowels)
            }
            Skill::Shapes => {
                let likely = |place: usize| {
                    let is_open = (clues.placed().iter()).all(|t| usize::from(t.place) != place);
                    letter_of_most(&board.words, place).filter(|_| is_open)
                };
                let begins = likely(0).map(|letter| Shape::Begins(vec![letter]));
                let ends = || likely(WORD_LENGTH - 1).map(|letter| Shape::Ends(vec![letter]));
                begins.or_else(ends).map(Self::Shape)
            }
            Skill::Trap => Trap::among(&board.words, board.rows_left())
                .filter(|_| board.rows_left() > 1)
                .map(Self::EscapeTheTrap),
        }
    }

    pub fn task(&self) -> Frame<Wordle> {
        let (task, marks) = match self {
            Self::Type(word) => (
                say!(task.type_word, word = *word),
                pencilled((0..).zip(word.0), false),
            ),
            Self::Keep(tile) => (say!(task.keep, tile = *tile), ringed(&[*tile])),
            Self::Move(tile) => (say!(task.move_letter, tile = *tile), ringed(&[*tile])),
            Self::Find(_) => (say!(task.find), Vec::new()),
            Self::FitTheMarks => (say!(task.fit), Vec::new()),
            Self::Place(letter, _) => (
                say!(task.place, letter = *letter),
                vec![Highlight::Key(*letter)],
            ),
            Self::Count(copies) => (
                say!(task.count, letter = copies.letter),
                ringed(&copies.tiles()),
            ),
            Self::TestVowels => (say!(task.vowels), Vec::new()),
            Self::Shape(Shape::Ends(_)) => (say!(task.last_letter), Vec::new()),
            Self::Shape(_) => (say!(task.first_letter), Vec::new()),
            Self::EscapeTheTrap(trap) => {
                let (pattern, count) = (Chip::Pattern(trap.pattern()), letters_to_test(trap));
                (say!(task.trap, pattern, count), Vec::new())
            }
        };
        Frame::new(task, marks)
    }

    pub fn is_met_by(&self, word: Word, board: &Board) -> bool {
        let has_at = |letter, place: u8| word.0[usize::from(place)] == letter;
        let is_met = match self {
            Self::Type(wanted) | Self::Find(wanted) => word == *wanted,
            Self::Place(letter, place) => has_at(*letter, *place),
            Self::TestVowels => {
                let untried = board.untried_vowels();
                untried.iter().filter(|v| word.0.contains(v)).count() >= VOWELS_TO_TEST
            }
            Self::Shape(shape) => shape.matches(board.language, word),
            Self::EscapeTheTrap(trap) => trap.tested_by(word).len() >= letters_to_test(trap),
            Self::Keep(_) | Self::Move(_) | Self::FitTheMarks | Self::Count(_) => true,
        };
        is_met && self.breach(word, board).is_none()
    }

    /// How `word` goes against the tiles that this goal is about. It may ignore any others.
    fn breach(&self, word: Word, board: &Board) -> Option<Breach> {
        let is_at = |tile: &Tile| word.0[usize::from(tile.place)] == tile.letter;
        match self {
            Self::Keep(tile) => (!is_at(tile)).then_some(Breach::Moved(*tile)),
            Self::Move(tile) if is_at(tile) => Some(Breach::SamePlace(*tile)),
            Self::Move(tile) => {
                (word.count(tile.letter) == 0).then(|| Breach::LeftOut(vec![*tile]))
            }
            Self::Find(_) | Self::FitTheMarks => board.clues().breach(word),
            Self::Place(..) => {
                let placement = board.clues().placements().into_iter().next()?;
                let left_out = (word.count(placement.found.letter) == 0)
                    .then(|| Breach::LeftOut(vec![placement.found]));
                left_out.or(placement
                    .tried
                    .into_iter()
                    .find(is_at)
                    .map(Breach::SamePlace))
            }
            Self::Count(copies) => match usize::from(word.count(copies.letter)) {
                has if has < copies.marked.len() => Some(Breach::LeftOut(copies.marked.clone())),
                has if has > copies.marked.len() && copies.grey.is_some() => {
                    Some(Breach::TooMany(copies.clone()))
                }
                _ => None,
            },
            Self::TestVowels => {
                let mut out = board.clues().vowels(board.language)?.out.into_iter();
                out.find(|tile| word.0.contains(&tile.letter))
                    .map(Breach::RuledOut)
            }
            Self::Type(_) | Self::Shape(_) | Self::EscapeTheTrap(_) => None,
        }
    }

    /// The reasoning that leads to the goal.
    pub fn reasons(&self, board: &Board) -> Vec<Frame<Wordle>> {
        let clues = board.clues();
        let first_placement = || clues.placements().first().map(hint::placement);
        match self {
            Self::Type(_) => vec![Frame::new(say!(lesson.guesses_are_marked), Vec::new())],
            Self::Keep(tile) => vec![hint::placed(vec![*tile])],
            Self::Move(_) | Self::Place(..) => first_placement().unwrap_or_default(),
            Self::Find(_) | Self::FitTheMarks => hint::reading(&clues),
            Self::Count(copies) => vec![hint::copies(copies.clone())],
            Self::TestVowels => Vec::from_iter(clues.vowels(board.language).map(hint::vowels)),
            Self::Shape(shape) => vec![hint::shape(board.language, shape.clone(), &board.words)],
            Self::EscapeTheTrap(trap) => hint::trap(trap, board.rows_left()).into(),
        }
    }

    /// Says that `word` meets the goal.
    pub fn example(&self, word: Word) -> Frame<Wordle> {
        let marks = pencilled((0..).zip(word.0), false);
        let line = match self {
            Self::Find(_) => say!(hint.only_word, word),
            Self::EscapeTheTrap(trap) => tested_by(word, trap),
            Self::FitTheMarks => say!(lesson.fits, word),
            _ => say!(lesson.example, word),
        };
        Frame::new(line, marks)
    }

    /// Says why the player's `word` is right.
    pub fn praise(&self, word: Word, board: &Board) -> Vec<Frame<Wordle>> {
        match self {
            Self::Find(_) | Self::FitTheMarks | Self::EscapeTheTrap(_) => vec![self.example(word)],
            _ => Vec::from_iter(self.reasons(board).pop()),
        }
    }

    /// Says why `word` does not meet the goal.
    pub fn objection(&self, word: Word, board: &Board) -> Vec<Frame<Wordle>> {
        if let Some(breach) = self.breach(word, board) {
            let marks = ringed(&breach.tiles());
            return vec![Frame::new(hint::breach(word, &breach), marks)];
        }
        match self {
            Self::Type(_) => vec![self.task()],
            Self::TestVowels => {
                let untried = board.untried_vowels();
                let line = say!(lesson.too_few_vowels, word, letters = all(&untried));
                vec![Frame::new(line, keys(&untried))]
            }
            Self::EscapeTheTrap(trap) => {
                let tests = Frame::new(tested_by(word, trap), keys(&trap.letters()));
                [vec![tests], self.reasons(board)].concat()
            }
            Self::Shape(shape) => {
                let line = match shape {
                    Shape::Ends(_) => say!(lesson.rare_ending, word),
                    _ => say!(lesson.rare_beginning, word),
                };
                [vec![Frame::new(line, Vec::new())], self.reasons(board)].concat()
            }
            _ => self.reasons(board),
        }
    }
}

/// The last word needs no test of its own, and few words have more than three of the letters.
fn letters_to_test(trap: &Trap) -> usize {
    trap.words.len().saturating_sub(1).min(3)
}

/// Names all the letters of the gap that a word tests.
fn tested_by(word: Word, trap: &Trap) -> Line {
    let letters = trap.tested_by(word);
    match letters.len() {
        0 => say!(lesson.tests_none, word),
        count => say!(lesson.tests, word, count, letters = all(&letters)),
    }
}
