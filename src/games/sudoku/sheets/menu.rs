//! Sudoku's lines of the menu, and its sheet for sharing.

use leptos::prelude::*;
use midend::Deal;
use play::Place;
use sudoku::{Move, Sudoku};

use super::{choose_level, import, steps::list_steps};
use crate::{
    frame::ActiveGame,
    games::sudoku::{
        manifest::link_to_share,
        settings::{DIGIT_FIRST, HINTS},
    },
    platform::text::t,
    ui::{
        Icon, SettingSwitch,
        share::{copy, share},
        sheet::{self, SheetAction},
    },
};

#[component]
pub fn MenuLines(game: ActiveGame<Sudoku>) -> impl IntoView {
    let can_play_again = move || game.phase().is_over() && matches!(game.place, Place::Kept(_));
    let play_again = move || {
        if let Some(deal) = game.peek(|session| Deal::new(session.puzzle(), session.save().level()))
        {
            game.retry(deal);
        }
    };
    view! {
        <SheetAction icon=Icon::PLUS label=t!(sudoku.new_puzzle) action=move || choose_level(game) />
        <SheetAction
            icon=Icon::RESTART
            label=t!(sudoku.restart)
            action=move || _ = game.play(Move::Restart)
            attr:hidden=move || !game.phase().takes_moves()
        />
        <SheetAction
            icon=Icon::RESTART
            label=t!(sudoku.again)
            action=play_again
            attr:hidden=move || !can_play_again()
        />
        <SheetAction
            icon=Icon::HINT
            label=t!(sudoku.steps.title)
            action=move || list_steps(game)
            attr:hidden=move || !HINTS.get() || !game.phase().takes_moves()
        />
        <SheetAction icon=Icon::UPLOAD label=t!(sudoku.import.title) action=move || import::open(game, None) />
        <SheetAction
            icon=Icon::SHARE
            label=t!(sudoku.share.title)
            action=move || offer_sharing(game)
            attr:hidden=move || !game.has_game()
        />
        <SettingSwitch label=t!(sudoku.setting.digit_first) setting=DIGIT_FIRST />
    }
}

fn offer_sharing(game: ActiveGame<Sudoku>) {
    let Some(puzzle) = game.peek(|session| session.puzzle().clone()) else {
        return;
    };
    let (link, line) = (
        link_to_share(game.place, &puzzle),
        puzzle.clues().to_string(),
    );
    sheet::open(t!(sudoku.share.title), move || {
        view! {
            <div class="rows">
                <SheetAction icon=Icon::LINK label=t!(sudoku.share.link) action=move || share(link.clone()) />
                <SheetAction icon=Icon::COPY label=t!(sudoku.share.line) action=move || copy(line.clone()) />
                <SheetAction icon=Icon::PRINTER label=t!(sudoku.share.print) action=|| _ = window().print() />
            </div>
        }
    });
}
