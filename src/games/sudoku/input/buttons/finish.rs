//! The offer to finish, once only singles remain.

use leptos::prelude::*;
use midend::Command;
use play::Session;
use sudoku::app::input::{Action, finishing_moves};

use crate::{
    games::sudoku::{
        input::{controls::Controls, dispatch::Input},
        settings::FINISH,
    },
    platform::text::t,
    ui::{Button, Icon, sheet::confirm},
};

/// A button among the meters, away from the keys. It moves nothing, and asks before it acts.
#[component]
pub fn FinishOffer(controls: Controls) -> impl IntoView {
    let game = controls.game;
    let moves = move || controls.read(finishing_moves).flatten();
    let has_mistake = move || controls.read(|game| game.mistake().is_some()) == Some(true);
    // It outlasts a mistake, or its going would check every move for free.
    let is_offered = Memo::new(move |was: Option<&bool>| {
        let applies = || moves().is_some() || (was == Some(&true) && has_mistake());
        FINISH.get() && game.phase().takes_moves() && applies()
    });
    let finish = move || match untrack(moves) {
        Some(moves) => {
            game.send(Command::CountHint);
            controls.perform(moves.into_iter().map(Action::Play).collect(), &String::new);
        }
        None => controls.take(Input::Check),
    };
    let ask = move |_| {
        let text = match game.peek(Session::is_assisted) {
            Some(true) => t!(sudoku.finish.text),
            _ => t!(sudoku.finish.text_unaided),
        };
        confirm(t!(sudoku.finish.title), text, t!(sudoku.finish.yes), finish);
    };
    let button = move || view! { <Button icon=Icon::CHECK label=t!(sudoku.finish) on_click=ask /> };
    view! {
        <div class="finish" aria-live="polite">
            {move || is_offered.get().then(button)}
        </div>
    }
}
