//! The table of every board, with the choice of logic and the way to a custom one.

use leptos::prelude::*;
use minesweeper::{Minesweeper, Preset, Settings};
use store::Place;

use super::{
    custom::{open_custom_board, play_on},
    logic::{logic_choice, meaning, refusal},
};
use crate::{
    frame::ActiveGame,
    games::minesweeper::{
        names,
        settings::{self, NO_GUESS},
    },
    platform::text::t,
    ui::{Button, Icon, SettingSwitch, sheet},
};

/// The presets, in the order in which they are listed.
pub fn boards() -> impl Iterator<Item = Preset> {
    use Preset::*;
    [
        Beginner, Easy, Medium, Difficult, Master, Hardcore, Insane, Lunatic,
    ]
    .into_iter()
}

pub fn open_all_boards(game: ActiveGame<Minesweeper>) {
    sheet::open(
        t!(minesweeper.all_boards),
        move || view! { <AllBoards game /> },
    );
}

#[component]
fn AllBoards(game: ActiveGame<Minesweeper>) -> impl IntoView {
    let headings = [
        t!(minesweeper.picker.board),
        t!(minesweeper.picker.size),
        t!(minesweeper.mines),
        t!(minesweeper.density),
    ];
    let boards = boards()
        .map(Preset::settings)
        .chain(settings::custom_board());
    let choose = move |logic| {
        settings::choose_logic(logic);
        // Until its first dig, the game on screen follows the choice.
        let blank = game.peek(|session| {
            let puzzle = session.puzzle();
            puzzle.settings().filter(|_| puzzle.board().is_none())
        });
        if let Some(settings) = blank.flatten().filter(|_| game.place == Place::Current) {
            game.new_game_at_once(settings::blank_board(settings));
        }
    };
    view! {
        {logic_choice(settings::logic, choose)}
        <p class="muted meaning" role="status">{|| meaning(settings::logic())}</p>
        <table class="boards">
            <thead>
                <tr>{headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{boards.map(|settings| view! { <Row game settings /> }).collect_view()}</tbody>
        </table>
        <SettingSwitch setting=NO_GUESS label=t!(minesweeper.no_guess) />
        <div class="actions">
            <Button icon=Icon::SETTINGS label=t!(minesweeper.custom) on_click=move |_| open_custom_board(game) />
        </div>
    }
}

#[component]
fn Row(game: ActiveGame<Minesweeper>, settings: Settings) -> impl IntoView {
    let is_in_use = game.peek(|session| session.puzzle().settings()) == Some(Some(settings));
    let reason = move || refusal(settings::logic(), settings);
    let figures = move || match reason() {
        Some(reason) => view! { <td colspan="3">{reason}</td> }.into_any(),
        None => view! {
            <td>{names::sides(settings.size())}</td>
            <td>{settings.mines()}</td>
            <td>{t!(percent, number = names::percentage(settings.permille()))}</td>
        }
        .into_any(),
    };
    view! {
        <tr on:click=move |_| play_on(game, settings)>
            <th scope="row">
                <button aria-current=is_in_use.then_some("true") disabled=move || reason().is_some()>
                    {names::board(settings.preset())}
                </button>
            </th>
            {figures}
        </tr>
    }
}
