//! Sudoku's part of the sheets that every game has, and the sheets of its own.

mod import;
mod levels;
mod menu;
mod settings;
mod steps;
mod techniques;

use leptos::prelude::*;
use sudoku::Sudoku;

pub use import::import_what_is_pasted;
pub use levels::{choose_level, new_puzzle, statistics};
use menu::{MenuLines, SharingLines};
pub use settings::settings;

use crate::{
    frame::{ActiveGame, KeyList, Sheets},
    platform::text::t,
    ui::{Illustrated, Picture},
};

pub fn all(game: ActiveGame<Sudoku>) -> Sheets {
    Sheets {
        menu: (move || view! { <MenuLines game /> }).into(),
        sharing: (move || view! { <SharingLines game /> }).into(),
        help: Help.into(),
        statistics,
        settings,
    }
}

#[component]
fn Help() -> impl IntoView {
    let illustrated =
        |tiles, tones, text| view! { <Illustrated picture=Picture { tiles, tones } text /> };
    view! {
        {illustrated("534/672/198", ".../.a./...", t!(sudoku.help.rules))}
        {illustrated("534/6 2/198", ".../.e./...", t!(sudoku.help.digits))}
        {illustrated("1  /  6/7  ", "###/###/###", t!(sudoku.help.notes))}
        {illustrated("5  /×5×/  5", "e../xcx/..e", t!(sudoku.help.hints))}
        {illustrated("✓✓ / × /✓ ✓", ".../.x./...", t!(sudoku.help.check))}
        <KeyList text=t!(sudoku.help.keys) />
    }
}
