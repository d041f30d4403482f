//! The components that a game puts around its board.

mod explanation;
mod hint;
mod menu;
mod meters;
mod page;
mod panels;
mod past_games;
mod puzzle;
mod puzzle_panels;
mod result;
mod stage;
pub mod typing;
mod waiting;

pub use explanation::{ExplanationCard, Narrator, SentenceView};
pub use hint::HintButton;
pub use menu::{KeyList, Sheets, Shortcuts};
pub use meters::{Meter, PauseButton, Timer};
pub use page::{GameFrame, keep_focus_on_board};
pub use panels::{PanelCode, PanelViews, Panels, Sheet};
pub use puzzle::{PuzzlePage, Slots, Wanted, open_puzzle, puzzle_subtitle};
pub use puzzle_panels::{ReviewViews, Solved, puzzle_panels};
pub use result::{AllGames, Brought, PlayAgain, ResultCard, win_remark};
pub use stage::Stage;
pub use waiting::Waiting;
