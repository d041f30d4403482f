//! Sudoku's lines of the menu.

use leptos::prelude::*;
use sudoku::{Move, Sudoku};

use super::{import, steps::list_steps};
use crate::{
    frame::{ActiveGame, PlayAgain},
    games::sudoku::{input::ToolLines, manifest::link_to_share, settings::HINTS},
    platform::text::t,
    ui::{
        Icon,
        share::{copy, share},
        sheet::SheetAction,
    },
};

#[component]
pub fn MenuLines(game: ActiveGame<Sudoku>) -> impl IntoView {
    view! {
        <SheetAction
            icon=Icon::RESTART
            label=t!(sudoku.restart)
            action=move || _ = game.play(Move::Restart)
            attr:hidden=move || !game.phase().takes_moves()
        />
        <PlayAgain game />
        <SheetAction
            icon=Icon::HINT
            label=t!(sudoku.steps.title)
            action=move || list_steps(game)
            attr:hidden=move || !HINTS.get() || !game.phase().takes_moves()
        />
        <ToolLines game />
    }
}

#[component]
pub fn SharingLines(game: ActiveGame<Sudoku>) -> impl IntoView {
    let lines = game.peek(|session| {
        let puzzle = session.puzzle();
        let (link, line) = (link_to_share(game.origin, puzzle), puzzle.setup().to_string());
        view! {
            <SheetAction icon=Icon::LINK label=t!(sudoku.share.link) action=move || share(link.clone()) />
            <SheetAction icon=Icon::COPY label=t!(sudoku.share.line) action=move || copy(line.clone()) />
            <SheetAction icon=Icon::PRINTER label=t!(sudoku.share.print) action=|| _ = window().print() />
        }
    });
    view! {
        {lines}
        <SheetAction icon=Icon::UPLOAD label=t!(sudoku.import.title) action=|| import::open(None) />
    }
}
