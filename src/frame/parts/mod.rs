//! The components that a game puts around its board.

mod explanation;
mod hint;
mod menu;
mod meters;
mod page;
mod past_games;
mod result;
mod stage;
mod waiting;

pub use explanation::{ExplanationCard, Narrator, SentenceView};
pub use hint::HintButton;
pub use menu::{KeyList, Sheets, Shortcuts};
pub use meters::{Meter, PauseButton, Timer};
pub use page::{GameFrame, daily_subtitle, keep_focus_on_board};
pub use result::{AllGames, Brought, ResultCard, win_remark};
pub use stage::Stage;
pub use waiting::Waiting;
