//! What the page's buttons and keys do.

use leptos::prelude::*;
use midend::{Phase, Progress};
use minesweeper::{
    Minesweeper,
    app::{self, Situation},
};
use play::Place;

use super::odds::Odds;
use crate::{
    frame::ActiveGame,
    games::minesweeper::{input::LiveBoard, options, sheets},
    platform::{
        history,
        text::{clock, t},
    },
    ui::{
        keys::{is_plain, on_keys, shortcut_letter},
        messages::{announce, toast},
        share,
    },
};

pub fn listen(live: LiveBoard, odds: Odds) {
    let game = live.game;
    on_keys(move |event| {
        if event.key() == "Escape" {
            return !event.repeat() && escape(game);
        }
        let letter = shortcut_letter(event).filter(|_| is_plain(event) && !event.repeat());
        match letter {
            Some('r') => restart(game),
            _ if game.phase() == Phase::Paused => return false,
            Some('g') => sheets::open_go_to(live),
            Some('i') => say_progress(live),
            Some('h') => hint(live),
            Some('o') => odds.toggle(),
            Some('c') => live.check(),
            _ => return false,
        }
        true
    });
}

/// Says whether it used the key. A hint, a review and a pause are the frame's to end.
fn escape(game: ActiveGame<Minesweeper>) -> bool {
    match (game.task(), game.phase()) {
        _ if game.is_reviewing() => return false,
        (Some((_, Progress::Running(_))), _) if game.has_game() => game.cancel(),
        (_, Phase::Lost) => game.send(midend::Command::CloseHint),
        (_, Phase::Playing) if game.hint_state().is_none() => game.toggle_pause(),
        _ => return false,
    }
    true
}

fn say_progress(live: LiveBoard) {
    if let Some((mines, points)) = live
        .board
        .with_game(|game| (game.mines_left(), game.points()))
    {
        let time = clock(live.game.millis());
        announce(t!(
            minesweeper.say.progress,
            mines = mines,
            points = points,
            time = time
        ));
    }
}

pub fn hint(live: LiveBoard) {
    live.when_ready(move || {
        let cursor = live.board.view.cursor.get_untracked();
        let position = live
            .game
            .peek(|session| session.game().position().near(cursor));
        match position.filter(|_| live.unlaid().is_none()) {
            None => toast(t!(minesweeper.dig_first)),
            Some(position) => live.game.hint(Situation {
                position,
                waits_for_check: untrack(|| live.waits_for_check()),
            }),
        }
    });
}

/// A new board like this one. A daily or a link, which is one board, begins again.
pub fn restart(game: ActiveGame<Minesweeper>) {
    match (game.place, untrack(|| game.phase())) {
        (Place::Current, _) | (Place::Daily(_), Phase::Won) => new_game(game),
        (_, Phase::Loading | Phase::Ready) => {}
        _ => retry(game),
    }
}

pub fn new_game(game: ActiveGame<Minesweeper>) {
    let same = game.peek(|session| session.puzzle().settings()).flatten();
    let settings = same.filter(|_| game.place == Place::Current);
    game.new_game(options::blank_board(
        settings.unwrap_or_else(options::last_board),
    ));
}

/// The same board from its start.
pub fn retry(game: ActiveGame<Minesweeper>) {
    let deal = game.peek(|session| {
        let puzzle = session.puzzle();
        Some(app::opened(puzzle.board()?.clone(), puzzle.mode()))
    });
    if let Some(deal) = deal.flatten() {
        game.retry(deal);
    }
}

/// A daily is shared by its date, so that it counts for whoever opens it.
pub fn share(game: ActiveGame<Minesweeper>) {
    let address = match game.place {
        Place::Daily(day) => Some(game.variant.dated_address(day)),
        _ => game
            .peek(|session| session.puzzle().board().map(sheets::board_address))
            .flatten(),
    };
    if let Some(address) = address {
        share::share(history::link_to(&address));
    }
}

pub fn copy_board(game: ActiveGame<Minesweeper>) {
    share::copy(
        game.peek(|session| session.game().text())
            .unwrap_or_default(),
    );
}
