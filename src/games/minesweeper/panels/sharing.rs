//! Sharing, copying and saving a board.

use minesweeper::Minesweeper;

use super::sheets;
use crate::{
    frame::{
        ActiveGame,
        race::sharing::{OwnRace, own_race},
    },
    games::minesweeper::run::run,
    platform::{files, history},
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

pub fn race(game: ActiveGame<Minesweeper>) -> OwnRace {
    own_race(game, run, |puzzle| {
        puzzle
            .board()
            .map(sheets::board_address)
            .unwrap_or_default()
    })
}

pub fn copy_board(game: ActiveGame<Minesweeper>) {
    share::copy(
        game.peek(|session| session.game().text())
            .unwrap_or_default(),
    );
}
