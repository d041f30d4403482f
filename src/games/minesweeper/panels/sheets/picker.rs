//! The few boards that most players want.

use leptos::prelude::*;
use minesweeper::{Minesweeper, Mode, Preset, Settings, engine::level};

use super::{all_boards::open_all_boards, custom::play_on, logic::refusal};
use crate::{
    frame::ActiveGame,
    games::minesweeper::{names, settings},
    learn::coaching::{LevelRow, suitable_rung},
    platform::text::t,
    ui::{ButtonLink, Icon, IconView, Kind, sheet},
};

/// The boards that can be said to suit a player. The larger ones are a matter of taste.
const LADDER: [Preset; 5] = {
    use Preset::*;
    [Beginner, Easy, Medium, Difficult, Master]
};

/// How many of those are always offered.
const USUAL: usize = 4;

pub fn open_picker(game: ActiveGame<Minesweeper>) {
    sheet::open(t!(menu.new_game), move || view! { <Picker game /> });
}

/// The board that suits the player and the one that they last chose are offered too, and none that
/// cannot have the chosen logic.
#[component]
fn Picker(game: ActiveGame<Minesweeper>) -> impl IntoView {
    let rung = |code| {
        LADDER
            .iter()
            .position(|&it| Some(it) == level::preset(code))
    };
    let suitable = suitable_rung::<Minesweeper>(game.variant, LADDER.len(), &rung);
    let suitable = suitable.map(|rung| LADDER[rung].settings());
    let mut boards = Vec::from_iter(LADDER[..USUAL].iter().map(|preset| preset.settings()));
    for board in suitable.into_iter().chain([settings::last_board()]) {
        if !boards.contains(&board) {
            boards.push(board);
        }
    }
    boards.retain(|&board| refusal(settings::logic(), board).is_none());
    let row = move |board: Settings| {
        let (name, size) = (names::board(board.preset()), names::sides(board.size()));
        let about = t!(minesweeper.picker.about, size = size, mines = board.mines());
        view! { <LevelRow name about is_suitable={suitable == Some(board)} action=move || play_on(game, board) /> }
    };
    view! {
        <div class="rows">
            {boards.into_iter().map(row).collect_view()}
            <ButtonLink kind=Kind::Row icon=Icon::STAR label=t!(daily.today) to=game.variant.daily />
            <button type="button" class="row" on:click=move |_| open_all_boards(game)>
                <IconView icon=Icon::GRID />
                <span>{t!(minesweeper.all_boards)} " " <small>{choices()}</small></span>
                <IconView icon=Icon::NEXT />
            </button>
        </div>
    }
}

/// What has been chosen among all the boards, since it holds for these too.
fn choices() -> String {
    match (settings::mode(), settings::logic()) {
        (Mode::Classic, _) => t!(minesweeper.all_boards.classic),
        (Mode::NoGuess, None) => t!(minesweeper.all_boards.about),
        (Mode::NoGuess, logic) => t!(minesweeper.all_boards.logic, logic = names::logic(logic)),
    }
}
