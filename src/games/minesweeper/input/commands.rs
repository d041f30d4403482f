//! What the page's buttons and keys do.

use leptos::prelude::*;
use midend::{Command, Phase, Progress, Session, Source};
use minesweeper::{
    Minesweeper,
    engine::{Situation, Transcript},
};
use store::{Attempt, Place};

use super::{LiveBoard, odds::Odds};
use crate::{
    frame::{ActiveGame, Panels, Sheet},
    games::minesweeper::settings,
    platform::{
        text::{clock, t},
        time,
    },
    ui::{
        import::on_paste,
        keys::{is_plain, on_keys, shortcut_letter},
        messages::{announce, toast},
    },
};

/// A game is real progress after this many seconds or moves.
const PROGRESS: u32 = 15;

pub fn listen(live: LiveBoard, odds: Odds, panels: Panels) {
    let game = live.game;
    on_paste(move |text| panels.open(Sheet::Import(text)));
    on_keys(move |event| {
        if event.key() == "Escape" {
            return !event.repeat() && escape(game);
        }
        let letter = (event.key() == "F2")
            .then_some('r')
            .or(shortcut_letter(event));
        match letter.filter(|_| is_plain(event) && !event.repeat()) {
            Some('r') => restart(game),
            _ if game.phase() == Phase::Paused => return false,
            Some('g') => panels.open(Sheet::GoToCell),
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
        (_, Phase::Lost) => game.send(Command::CloseHint),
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
    // A daily sets a time only on its first try.
    let is_dear = |session: &Session<Minesweeper>| {
        has_progress(session) || game.day().is_some() && session.record().attempt == Attempt::First
    };
    let asks = untrack(|| settings::ASK.get()) && game.peek(is_dear) == Some(true);
    match (game.place, untrack(|| (game.phase(), game.may_retry()))) {
        (Place::Current, _) if !asks => game.new_game_at_once(next_board(game)),
        (Place::Current, _) | (_, (Phase::Won, false)) => new_game(game),
        _ if asks => game.retry(),
        _ => retry(game),
    }
}

/// On a small board, a move for every second mine is progress too.
fn has_progress(session: &Session<Minesweeper>) -> bool {
    let (moves, seconds) = (session.game().clicks(), session.elapsed(time::now()) / 1000);
    moves > 1 && (seconds >= PROGRESS || moves >= PROGRESS.min(session.puzzle().mines() / 2))
}

fn next_board(game: ActiveGame<Minesweeper>) -> Source<Minesweeper> {
    let same = game.peek(|session| session.puzzle().settings()).flatten();
    let settings = same.filter(|_| game.place == Place::Current);
    untrack(|| settings::blank_board(settings.unwrap_or_else(settings::last_board)))
}

pub fn new_game(game: ActiveGame<Minesweeper>) {
    game.new_game(next_board(game));
}

/// The same board from its start.
pub fn retry(game: ActiveGame<Minesweeper>) {
    game.send(Command::Retry);
}

pub fn review(game: ActiveGame<Minesweeper>) {
    if let Some(transcript) = game.peek(Transcript::of) {
        game.open_review(transcript);
    }
}
