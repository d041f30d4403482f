//! Sharing, copying and saving a board.

use minesweeper::{Minesweeper, engine::level};
use store::Attempt;

use super::sheets;
use crate::{
    frame::{ActiveGame, records},
    games::minesweeper::names,
    platform::{files, history, text::t},
    ui::share,
};

pub fn save_mbf(game: ActiveGame<Minesweeper>) {
    if let Some(Some(bytes)) = game.peek(|session| Some(session.puzzle().board()?.to_mbf())) {
        files::download_bytes("minesweeper.mbf", &bytes);
    }
}

/// A daily is shared by its date, so that it counts for whoever opens it.
fn link(game: ActiveGame<Minesweeper>) -> Option<String> {
    let address = match game.day() {
        Some(day) => game.variant.dated_address(day),
        None => game.peek(|session| session.puzzle().board().map(sheets::board_address))??,
    };
    Some(history::link_to(&address))
}

pub fn share(game: ActiveGame<Minesweeper>) {
    link(game).into_iter().for_each(share::share);
}

pub fn share_win(game: ActiveGame<Minesweeper>) {
    let summary = game.peek(|session| {
        let board = names::board(level::preset(session.record().level));
        let time = records::exact_time(session.record().clock);
        match session.is_assisted() || matches!(session.record().attempt, Attempt::Retry(_)) {
            true => t!(minesweeper.won.message.helped, board = board),
            false => t!(minesweeper.won.message, board = board, time = time),
        }
    });
    if let Some((summary, link)) = summary.zip(link(game)) {
        share::share([summary, link].join("\n"));
    }
}

pub fn copy_board(game: ActiveGame<Minesweeper>) {
    share::copy(
        game.peek(|session| session.game().text())
            .unwrap_or_default(),
    );
}
