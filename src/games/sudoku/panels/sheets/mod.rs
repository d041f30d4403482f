//! Sudoku's part of the sheets that every game has, and the sheets of its own.

mod import;
mod kinds;
mod levels;
mod menu;
mod settings;
mod steps;
mod techniques;

use leptos::prelude::*;
use sudoku::{Kind, Sudoku};

use kinds::Rules;
pub use levels::{choose_level, new_puzzle};
use menu::{MenuLines, SharingLines};
pub use settings::settings;
pub use steps::keep_step_open;

use crate::{
    frame::{ActiveGame, KeyList, Sheets, levels::Levels},
    games::sudoku::manifest::MANIFEST,
    platform::text::t,
    ui::Illustrated,
};

pub fn all(game: ActiveGame<Sudoku>) -> Sheets {
    Sheets {
        menu: (move || view! { <MenuLines game /> }).into(),
        sharing: (move || view! { <SharingLines game /> }).into(),
        help: (move || view! { <Help game /> }).into(),
        statistics,
        settings,
        choose: Callback::new(move |()| choose_level(game)),
        import: Some(Callback::new(|text| import::open(Some(text)))),
        go_to_cell: None,
    }
}

#[component]
fn Help(game: ActiveGame<Sudoku>) -> impl IntoView {
    let kind = game.peek(|session| session.puzzle().kind());
    view! {
        <Rules kind=kind.unwrap_or(Kind::Classic) />
        <Illustrated tiles="534/6 2/198" tones=".../.e./..." text=t!(sudoku.help.digits) />
        <Illustrated tiles="1  /  6/7  " tones="###/###/###" text=t!(sudoku.help.notes) />
        <Illustrated tiles="5  /×5×/  5" tones="e../xcx/..e" text=t!(sudoku.help.hints) />
        <Illustrated tiles="✓✓ / × /✓ ✓" tones=".../.x./..." text=t!(sudoku.help.check) />
        <Illustrated tiles="3 3/   /7 7" tones="a.a/.../e.e" text=t!(sudoku.help.tools) />
        <KeyList text=[t!(sudoku.help.keys), t!(sudoku.help.tool_keys)].join("\n") />
    }
}

pub fn statistics(on_screen: Option<u8>) -> AnyView {
    view! { <Levels game=&MANIFEST on_screen /> }.into_any()
}
