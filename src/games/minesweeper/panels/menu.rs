//! The game's lines of the menu.

use leptos::prelude::*;
use midend::Phase;
use minesweeper::Minesweeper;

use super::{sharing, sheets};
use crate::{
    frame::ActiveGame,
    games::minesweeper::input::{LiveBoard, Odds},
    platform::text::t,
    ui::{Icon, sheet::SheetAction},
};

#[component]
pub fn MenuLines(live: LiveBoard, odds: Odds) -> impl IntoView {
    let label = match odds.is_on.get_untracked() {
        true => t!(minesweeper.odds.close),
        false => t!(minesweeper.odds.show),
    };
    let has_odds = live.unlaid().is_none() && live.game.phase().takes_moves();
    view! {
        {has_odds.then(|| view! { <SheetAction icon=Icon::PERCENT label action=move || odds.toggle() /> })}
        <SheetAction icon=Icon::TARGET label=t!(minesweeper.go_to) action=move || sheets::open_go_to(live) />
    }
}

#[component]
pub fn SharingLines(live: LiveBoard) -> impl IntoView {
    let (game, phase) = (live.game, live.game.phase());
    let is_laid = phase != Phase::Loading && live.unlaid().is_none();
    let line = |is_offered: bool, icon, label, action: fn(ActiveGame<Minesweeper>)| {
        is_offered.then(|| view! { <SheetAction icon label action=move || action(game) /> })
    };
    view! {
        {line(is_laid, Icon::LINK, t!(minesweeper.share), sharing::share)}
        {line(is_laid && phase != Phase::Paused, Icon::COPY, t!(minesweeper.copy), sharing::copy_board)}
        {line(is_laid, Icon::DOWNLOAD, t!(minesweeper.save_mbf), sharing::save_mbf)}
        {line(true, Icon::UPLOAD, t!(minesweeper.import), |_| sheets::open_import(None))}
    }
}
