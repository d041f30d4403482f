//! The components that a game puts around its board.

mod explanation;
mod hint;
mod menu;
mod meters;
mod page;
mod past_games;
mod puzzle;
mod result;
mod stage;
mod waiting;

pub use explanation::{ExplanationCard, Narrator, SentenceView};
pub use hint::HintButton;
pub use menu::{KeyList, Sheets, Shortcuts};
pub use meters::{Meter, PauseButton, Timer};
pub use page::{GameFrame, daily_subtitle, keep_focus_on_board};
pub use puzzle::{PuzzlePage, ReviewViews, Slots, Solved, Wanted, open_puzzle, puzzle_subtitle};
pub use result::{AllGames, Brought, PlayAgain, ResultCard, win_remark};
pub use stage::Stage;
pub use waiting::Waiting;
