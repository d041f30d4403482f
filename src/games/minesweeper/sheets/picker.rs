//! The table of boards.

use leptos::prelude::*;
use minesweeper::{Minesweeper, Preset, Settings};

use super::custom::{open_custom_board, play_on};
use crate::{
    frame::ActiveGame,
    games::minesweeper::{
        names,
        options::{self, NO_GUESS},
    },
    platform::text::t,
    ui::{Button, ButtonLink, Icon, SettingSwitch, sheet},
};

pub fn open_picker(game: ActiveGame<Minesweeper>) {
    sheet::open(
        t!(minesweeper.difficulty),
        move || view! { <Picker game /> },
    );
}

#[component]
fn Picker(game: ActiveGame<Minesweeper>) -> impl IntoView {
    let headings = [
        t!(minesweeper.picker.board),
        t!(minesweeper.picker.size),
        t!(minesweeper.mines),
        t!(minesweeper.density),
    ];
    let boards = Preset::ALL
        .map(Preset::settings)
        .into_iter()
        .chain(options::custom_board());
    view! {
        <table class="boards">
            <thead>
                <tr>{headings.into_iter().map(|heading| view! { <th scope="col">{heading}</th> }).collect_view()}</tr>
            </thead>
            <tbody>{boards.map(|settings| view! { <Row game settings /> }).collect_view()}</tbody>
        </table>
        <SettingSwitch setting=NO_GUESS label=t!(minesweeper.no_guess) />
        <div class="actions">
            <Button icon=Icon::SETTINGS label=t!(minesweeper.custom) on:click=move |_| open_custom_board(game) />
            <ButtonLink icon=Icon::STAR label=t!(minesweeper.daily) to=game.variant.daily />
        </div>
    }
}

#[component]
fn Row(game: ActiveGame<Minesweeper>, settings: Settings) -> impl IntoView {
    let is_in_use = game.peek(|session| session.puzzle().settings()) == Some(Some(settings));
    view! {
        <tr on:click=move |_| play_on(game, settings)>
            <th scope="row">
                <button aria-current=is_in_use.then_some("true")>{names::board(settings.preset())}</button>
            </th>
            <td>{names::sides(settings.size())}</td>
            <td>{settings.mines()}</td>
            <td>{t!(percent, number = names::percentage(settings.permille()))}</td>
        </tr>
    }
}
