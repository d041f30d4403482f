use leptos::prelude::*;
use minesweeper::Mode;

use super::sheets;
use crate::{
    games::minesweeper::{input::LiveBoard, names},
    platform::text::t,
    ui::{Button, Kind, messages::announce},
};

/// Says that no board was found, and offers a way on.
#[component]
pub fn NoBoardCard(live: LiveBoard) -> impl IntoView {
    let game = live.game;
    let card = move |problem| {
        let (text, label, mode) = match live.logic() {
            Some(_) => (
                names::refusal(problem),
                t!(minesweeper.logic.play_any),
                Mode::NoGuess,
            ),
            None => (
                t!(minesweeper.too_dense),
                t!(minesweeper.too_dense.classic),
                Mode::Classic,
            ),
        };
        let change = move |_| match mode {
            Mode::NoGuess => sheets::open_picker(game),
            Mode::Classic => sheets::open_custom_board(game),
        };
        let play = move |_| live.lay(live.board.view.cursor.get_untracked(), mode, None);
        announce(text.clone());
        view! {
            <div class="card waiting-card">
                <p>{text}</p>
                <div class="actions">
                    <Button label=t!(minesweeper.too_dense.change) on_click=change />
                    <Button kind=Kind::Primary label on_click=play />
                </div>
            </div>
        }
    };
    move || game.problem().map(card)
}
