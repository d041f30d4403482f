//! The offer to finish, once only singles remain.

use leptos::prelude::*;
use midend::{Command, Session};
use store::HelpKind;
use sudoku::input::{finishing_move, offers_finish};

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
    let is_offered = Memo::new(move |_| {
        FINISH.get() && game.phase().takes_moves() && controls.read(offers_finish) == Some(true)
    });
    let finish = move || match game
        .peek(|session| finishing_move(session.game()))
        .flatten()
    {
        Some(action) => {
            game.send(Command::Count(HelpKind::Hint));
            game.play(action);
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
