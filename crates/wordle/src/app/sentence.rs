//! All that an explanation can say and draw. Places count from 0.

use serde::{Deserialize, Serialize};

use super::{
    clues::{Breach, Copies, Tile},
    patterns::{Pattern, Shape},
};
use crate::{Letter, Word};

/// What a good player thinks, in order of ease.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Skill {
    Marks,
    LastPlace,
    Repeats,
    Vowels,
    Shapes,
    Trap,
}

impl Skill {
    pub const ALL: [Self; 6] = [
        Self::Marks,
        Self::LastPlace,
        Self::Repeats,
        Self::Vowels,
        Self::Shapes,
        Self::Trap,
    ];

    /// Its name in addresses and in stored progress.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Marks => "reading-the-marks",
            Self::LastPlace => "last-place",
            Self::Repeats => "repeated-letters",
            Self::Vowels => "vowels",
            Self::Shapes => "likely-shapes",
            Self::Trap => "trap",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|skill| skill.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Rules,
    FirstGuess,
    Skill(Skill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Highlight {
    Tile {
        row: u8,
        place: u8,
    },
    Key(Letter),
    /// A letter pencilled into the row to come: where it must go, or where it might.
    Pencil {
        place: u8,
        letter: Letter,
        is_sure: bool,
    },
}

/// "Words" are the list's answers that fit every row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sentence {
    // What the tiles show.
    NothingKnown,
    Placed(Vec<Tile>),
    RuledOut(Vec<Tile>),
    Copies(Copies),
    /// Present letters of which nothing else is known.
    Misplaced(Vec<Tile>),
    /// A letter is in the word, but in none of the places where it was `tried`.
    Elsewhere {
        found: Tile,
        is_another: bool,
        tried: Vec<u8>,
    },

    // What follows.
    /// The same, and so it goes in one of the `open` places.
    OpenPlaces {
        found: Tile,
        is_another: bool,
        open: Vec<u8>,
    },
    /// `is_crowded` if other letters have taken some of the places that it has not tried.
    LastPlace {
        letter: Letter,
        places: Vec<u8>,
        is_crowded: bool,
    },
    Vowels {
        out: Vec<Tile>,
        untried: Vec<Letter>,
    },

    // What is worth testing.
    CommonLetters(Vec<Letter>),
    TestLetter {
        letter: Letter,
        count: usize,
        words: usize,
    },
    TestPlace {
        letter: Letter,
        place: u8,
        count: usize,
        words: usize,
    },
    Shape {
        shape: Shape,
        count: usize,
        words: usize,
    },
    Trap {
        pattern: Pattern,
        words: usize,
        rows: usize,
    },
    TestTheGap(Vec<Letter>),
    /// One word fits, and this is one of its letters.
    OneWordFits {
        letter: Letter,
        place: u8,
    },
    NoWordFits,

    // A word.
    OnlyWord(Word),
    LastChance {
        word: Word,
        words: usize,
    },
    Suggestion {
        word: Word,
        could_win: bool,
        words: usize,
        most_left: usize,
    },

    Lesson(LessonLine),
}

/// What only lessons and drills say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LessonLine {
    Task(Task),
    /// The skill in general, and how to spot it.
    Idea(Skill),
    /// A word that does what the task asks.
    Example(Word),
    Fits(Word),
    /// These are all the letters of the gap that a word tests.
    Tests {
        word: Word,
        letters: Vec<Letter>,
    },
    CannotBe {
        word: Word,
        breach: Breach,
    },
    /// A word has too few of the untried vowels.
    TooFewVowels {
        word: Word,
        untried: Vec<Letter>,
    },
    /// How a guess is sent, and what it gets.
    GuessesAreMarked,
}

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Type(Word),
    Keep(Tile),
    Move(Tile),
    FindTheWord,
    FitTheMarks,
    Place(Letter),
    Count(Letter),
    TestVowels,
    LikelyFirstLetter,
    LikelyLastLetter,
    /// With how many of the gap's letters to test.
    EscapeTheTrap(Pattern, usize),
}
