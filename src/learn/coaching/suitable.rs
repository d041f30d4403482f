//! The level that suits the player, for a game's choice of a new one.

use coach::level;
use leptos::prelude::*;
use midend::Teaches;

use super::assessments::played;
use crate::{
    frame::Variant,
    platform::text::t,
    ui::{Icon, IconView, screen::in_screen, sheet},
};

/// A rung of a ladder of so many levels. `rung` gives that of a level's code, if it is on it.
pub fn suitable_rung<G: Teaches>(
    variant: &Variant,
    rungs: usize,
    rung: &dyn Fn(u8) -> Option<usize>,
) -> Option<usize> {
    level::suitable(&untrack(|| played(variant, G::usual_par)), rung, rungs - 1)
}

/// A level in the sheet for a new game. It closes the sheet, and then acts in the screen's scope.
#[component]
pub fn LevelRow(
    #[prop(into)] name: Signal<String>,
    about: String,
    is_suitable: bool,
    #[prop(into)] action: UnsyncCallback<()>,
) -> impl IntoView {
    let choose = move |_| {
        sheet::close();
        in_screen(|| action.run(()));
    };
    view! {
        <button type="button" class="row" on:click=choose>
            <span>
                <b>{name}</b>
                {is_suitable.then(|| view! { <em class="suits-you">{t!(coach.suits_you)}</em> })}
                <small>{about}</small>
            </span>
            <IconView icon=Icon::NEXT />
        </button>
    }
}
