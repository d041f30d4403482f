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

#[cfg(feature = "app")]
pub mod app;
mod challenge;
mod draft;
mod game;
mod language;
mod letter;
mod list;
mod marks;
mod puzzle;
mod solver;
mod word;

pub use challenge::ChallengeError;
pub use draft::Draft;
pub use game::{MAX_GUESSES, Move, Refusal, Wordle};
pub use language::{Language, UnknownLanguage};
pub use letter::Letter;
pub use list::{ListError, MAX_ANSWERS, WordList};
pub use marks::{Mark, Row};
pub use puzzle::{NotAPuzzle, Puzzle};
pub use solver::{Autoplay, GuessReview, Position, autoplay};
pub use word::{WORD_LENGTH, Word, WordError};
