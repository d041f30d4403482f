//! The five-letter word game: its rules, lists, hints and review.
//!
//! ```
//! use play::{Day, Game, Status};
//! use wordle::{Draft, Language, WordList, Wordle};
//!
//! let json = r#"{"answers": ["cañón", "canto"], "guesses": ["canon"]}"#;
//! let list = WordList::from_json(Language::Spanish, json)?;
//! let mut game = Wordle::start(&list.daily(Day::FIRST));
//!
//! let mut draft = Draft::default();
//! draft.type_text(Language::Spanish, "Canon");
//! game.play(&game.submit(&draft, &list)?)?;
//!
//! assert_eq!(game.status(), Status::Playing);
//! assert_eq!(game.position(&list).review()[0].after, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod engine;
pub mod explain;
pub mod formats;
mod generate;
mod rules;
mod solver;
pub mod teach;

/// The key of each line, and the templates that the page fills in.
pub mod lines {
    include!(concat!(env!("OUT_DIR"), "/lines.rs"));
}

pub use rules::{
    challenge::ChallengeError,
    draft::Draft,
    game::{MAX_GUESSES, Move, Wordle},
    language::{Language, UnknownLanguage},
    letter::Letter,
    list::{ListError, MAX_ANSWERS, WordList},
    marks::{Mark, Row},
    puzzle::{NotAPuzzle, Puzzle},
    refusal::Refusal,
    word::{WORD_LENGTH, Word, WordError},
};
pub use solver::{Autoplay, GuessReview, Position, autoplay};
