//! Racing a friend: sharing a game, the friend's progress beside a board, and the comparison afterwards.
//!
//! A board needs only this file and `started`. The rest loads with a result, or with a race.

mod bar;
mod chart;
mod comparison;
mod entrant;
mod qr;
pub mod sharing;
pub mod started;
pub mod wording;

use leptos::prelude::*;

pub use comparison::{Comparison, StepThere};
pub use entrant::{Entrant, Played, Venue};
pub use qr::{NameField, QrButton};

use super::GameHandle;
use crate::{
    platform::loading::{Loading, on_demand},
    ui::OnDemand,
};

pub const STYLE: &str = include_str!("style.css");

/// Each of the first two takes the code of the friend's link.
struct Code {
    bar: fn(GameHandle, &str, Signal<usize>) -> AnyView,
    comparison: fn(&str) -> AnyView,
    qr: fn(race::Race) -> AnyView,
}

fn load() -> Loading<&'static Code> {
    static CODE: Code = Code {
        bar: bar::bar,
        comparison: comparison::of_code,
        qr: qr::body,
    };
    on_demand!(race, &'static Code, &CODE)()
}

/// A friend's progress, if this game is a race. It is the last of the `.meters`, and has its room from
/// the start, so that the board does not move when its code comes.
#[component]
pub fn Rival(
    #[prop(into)] game: GameHandle,
    /// How many rows of a word the player has guessed.
    #[prop(optional, into)]
    guesses: Signal<usize>,
) -> impl IntoView {
    let link = started::code_for(game)?;
    let render = move |code: &'static Code| (code.bar)(game, &link, guesses);
    Some(view! {
        <section class="racing" hidden=move || game.phase().is_over()>
            <OnDemand load render placeholder=|_| ().into_any() />
        </section>
    })
}

/// The comparison in a result's card, with the code of the friend's link.
#[component]
pub fn RaceResult(link: String) -> impl IntoView {
    view! { <OnDemand load render=move |code: &'static Code| (code.comparison)(&link) /> }
}
