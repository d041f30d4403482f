//! The sheet that takes a puzzle as typed, pasted or in a file.

use leptos::prelude::*;

use crate::{
    games::sudoku::typing::{ADDRESS, look},
    platform::text::t,
    ui::{ButtonLink, Icon, import::Import, sheet},
};

pub fn open(pasted: Option<String>) {
    sheet::open(t!(sudoku.import.title), move || {
        view! {
            <ButtonLink icon=Icon::GRID label=t!(sudoku.typing.instead) to=ADDRESS />
            <Import name="sudoku/import" look pasted forms=t!(sudoku.import.forms) />
        }
    });
}
