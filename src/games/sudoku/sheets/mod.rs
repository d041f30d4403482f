//! Sudoku's part of the sheets that every game has, and the sheets of its own.

mod import;
mod levels;
mod menu;
mod settings;

use leptos::prelude::*;
use sudoku::Sudoku;

pub use import::import_what_is_pasted;
pub use levels::{choose_level, new_puzzle, statistics};
use menu::MenuLines;
pub use settings::settings;

use crate::{
    frame::{ActiveGame, KeyList, Sheets},
    platform::text::t,
};

pub fn all(game: ActiveGame<Sudoku>) -> Sheets {
    Sheets {
        menu: (move || view! { <MenuLines game /> }).into(),
        help: Help.into(),
        statistics,
        settings,
    }
}

#[component]
fn Help() -> impl IntoView {
    view! {
        <p>{t!(sudoku.help.rules)}</p>
        <p>{t!(sudoku.help.digits)}</p>
        <p>{t!(sudoku.help.notes)}</p>
        <p>{t!(sudoku.help.hints)}</p>
        <p>{t!(sudoku.help.check)}</p>
        <KeyList text=t!(sudoku.help.keys) />
    }
}
