//! The table of boards.

use leptos::prelude::*;
use minesweeper::{Minesweeper, Preset, Settings, engine::level};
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
    learn::coaching::{SuitsYou, suitable_rung},
    platform::text::t,
    ui::{Button, ButtonLink, Icon, SettingSwitch, sheet},
};

/// The presets, in the order in which they are listed.
pub fn boards() -> impl Iterator<Item = Preset> {
    use Preset::*;
    [
        Beginner, Easy, Medium, Difficult, Master, Hardcore, Insane, Lunatic,
    ]
    .into_iter()
}

/// The boards that can be said to suit a player. The larger ones are a matter of taste.
const LADDER: [Preset; 5] = {
    use Preset::*;
    [Beginner, Easy, Medium, Difficult, Master]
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
    let boards = boards()
        .map(Preset::settings)
        .chain(settings::custom_board());
    let rung = |code| {
        LADDER
            .iter()
            .position(|&it| Some(it) == level::preset(code))
    };
    let suitable = suitable_rung::<Minesweeper>(game.variant, LADDER.len(), &rung);
    let suitable = suitable.map(|rung| LADDER[rung].settings());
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
            <tbody>{boards.map(|settings| view! { <Row game settings is_suitable={suitable == Some(settings)} /> }).collect_view()}</tbody>
        </table>
        <SettingSwitch setting=NO_GUESS label=t!(minesweeper.no_guess) />
        <div class="actions">
            <Button icon=Icon::SETTINGS label=t!(minesweeper.custom) on_click=move |_| open_custom_board(game) />
            <ButtonLink icon=Icon::STAR label=t!(minesweeper.daily) to=game.variant.daily />
        </div>
    }
}

#[component]
fn Row(game: ActiveGame<Minesweeper>, settings: Settings, is_suitable: bool) -> impl IntoView {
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
                {is_suitable.then(SuitsYou)}
            </th>
            {figures}
        </tr>
    }
}
