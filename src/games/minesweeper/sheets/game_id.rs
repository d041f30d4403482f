//! Opening a board from a game ID or a link.

use leptos::{ev::SubmitEvent, prelude::*};
use minesweeper::{Board, IdError};

use crate::{
    games::minesweeper::manifest::VARIANT,
    platform::{address::Address, history, tab, text::t},
    ui::{Field, sheet},
};

pub fn board_address(board: &Board) -> String {
    format!("{}?board={board}", VARIANT.current)
}

pub fn why_not_an_id(error: IdError) -> String {
    match error {
        IdError::TooLong { max } => t!(minesweeper.id.too_long, max = max),
        IdError::NotLaid => t!(minesweeper.id.not_laid),
        IdError::Size { max } => t!(minesweeper.id.size, max = max),
        IdError::StartOutside => t!(minesweeper.id.start_outside),
        IdError::StartOnMine => t!(minesweeper.id.start_on_mine),
        IdError::NotHex => t!(minesweeper.id.not_hex),
        IdError::Length { expected, found } => {
            t!(minesweeper.id.length, expected = expected, found = found)
        }
        IdError::MineCount { stated, found } => {
            t!(minesweeper.id.count, stated = stated, found = found)
        }
        _ => t!(minesweeper.id.form),
    }
}

pub fn open_game_id() {
    sheet::open(t!(minesweeper.id), || view! { <GameIdForm /> });
}

#[component]
fn GameIdForm() -> impl IntoView {
    let draft = tab::remember("minesweeper/id", String::new());
    let problem = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let typed = draft.get_untracked();
        let link = Address::parse(&typed).unwrap_or_default();
        match link.query("board").unwrap_or(&typed).parse() {
            Err(error) => problem.set(Some(why_not_an_id(error))),
            Ok(board) => {
                draft.set(String::new());
                sheet::close();
                history::visit(&board_address(&board));
            }
        }
    };
    view! {
        <p>{t!(minesweeper.id.text)}</p>
        <form novalidate on:submit=submit>
            <Field label=t!(minesweeper.id.field)>
                <input autofocus autocomplete="off" autocapitalize="off" spellcheck="false" bind:value=draft />
            </Field>
            <p class="error slot" role="alert">{move || problem.get()}</p>
            <button class="pill accent">{t!(minesweeper.id.open)}</button>
        </form>
    }
}
