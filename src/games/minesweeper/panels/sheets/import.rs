//! The sheet that takes a board as typed, pasted or in a file.

use leptos::prelude::*;

use crate::{
    games::minesweeper::import::look,
    platform::text::t,
    ui::{import::Import, sheet},
};

/// Text that was `pasted` onto the page is read at once.
pub fn open_import(pasted: Option<String>) {
    sheet::open(t!(minesweeper.import), move || {
        view! { <Import name="minesweeper/id" look pasted forms=t!(minesweeper.import.forms) /> }
    });
}
