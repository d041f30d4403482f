//! Opening a board from a game ID, a link or another program's file.

use leptos::prelude::*;
use minesweeper::{
    Board, FormatError, IdError, Minesweeper, RowError,
    engine::{Answer, Query},
};

use crate::{
    frame::ActiveGame,
    games::minesweeper::{manifest::VARIANT, names::why_not_an_id},
    platform::{
        history,
        scope::{spawn, watch},
        tab,
        text::t,
    },
    ui::{import::ImportForm, sheet},
};

pub fn board_address(board: &Board) -> String {
    format!("{}?board={board}", VARIANT.current)
}

fn why_not_a_board(error: FormatError) -> String {
    let cause = match error {
        FormatError::Id(IdError::Form) | FormatError::Empty => t!(minesweeper.import.unknown),
        FormatError::Id(error) => why_not_an_id(error),
        FormatError::Row {
            error: RowError::Ragged { expected, found },
            ..
        } => {
            t!(
                minesweeper.import.ragged,
                expected = expected,
                found = found
            )
        }
        FormatError::Row {
            error: RowError::Size { max },
            ..
        } => t!(minesweeper.id.size, max = max),
        FormatError::Row {
            error: RowError::Character(character),
            ..
        }
        | FormatError::NotACell { character, .. } => {
            t!(
                minesweeper.import.not_a_cell,
                character = character.to_string()
            )
        }
        FormatError::NotMinesSave => t!(minesweeper.import.not_mines),
        FormatError::MbfLength { expected, found } => {
            t!(
                minesweeper.import.mbf_length,
                expected = expected,
                found = found
            )
        }
        FormatError::MineOutside(cell) => {
            t!(minesweeper.import.outside, x = cell.col, y = cell.row)
        }
        FormatError::MineTwice(cell) => t!(minesweeper.import.twice, x = cell.col, y = cell.row),
        FormatError::OnlyAPosition | FormatError::NoMineCount => t!(minesweeper.import.position),
        FormatError::Header => t!(minesweeper.import.header),
        FormatError::NoSafeCell => t!(minesweeper.import.no_safe_cell),
        FormatError::SecondBoard { .. } => t!(minesweeper.import.second_board),
    };
    match error.line() {
        Some(line) => t!(minesweeper.import.line, line = line, cause = cause),
        None => cause,
    }
}

/// Text that was `pasted` onto the page is read at once.
pub fn open_import(game: ActiveGame<Minesweeper>, pasted: Option<String>) {
    sheet::open(
        t!(minesweeper.import),
        move || view! { <Import game pasted /> },
    );
}

#[component]
fn Import(game: ActiveGame<Minesweeper>, pasted: Option<String>) -> impl IntoView {
    let draft = tab::remember("minesweeper/id", String::new());
    let (source, problem) = (RwSignal::new(None), RwSignal::new(None));
    let read = move |bytes: Vec<u8>| async move {
        let is_draft = bytes == draft.read().as_bytes();
        match game.query(Query::Import(bytes)).await {
            Some(Answer::Imported(Ok((board, _)))) => {
                if is_draft {
                    draft.set(String::new());
                }
                sheet::close();
                history::visit(&board_address(&board));
            }
            Some(Answer::Imported(Err(error))) => problem.set(Some(why_not_a_board(error))),
            _ => problem.set(Some(t!(waiting.failed))),
        }
    };
    // Each reading cancels the one before.
    watch(move || {
        source
            .get()
            .into_iter()
            .for_each(|bytes| spawn(read(bytes)))
    });
    let on_read = move |bytes: Result<Vec<u8>, String>| {
        problem.set(bytes.as_ref().err().cloned());
        source.set(bytes.ok());
    };
    let is_idle = move || source.read().is_none() || problem.read().is_some();
    view! {
        <ImportForm draft pasted forms=t!(minesweeper.import.forms) on_read />
        <progress aria-label=t!(load.waiting) hidden=is_idle></progress>
        <p class="error slot" role="alert">{move || problem.get()}</p>
    }
}
