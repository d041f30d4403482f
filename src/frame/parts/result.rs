use leptos::prelude::*;
use play::Place;

use crate::{
    frame::GameHandle,
    platform::{text::t, time},
    ui::{ButtonLink, Kind, messages::announce},
};

/// The end of a game. Its children are its figures, then a row of `.actions`.
#[component]
pub fn ResultCard(title: String, remark: String, children: Children) -> impl IntoView {
    announce([&title, " ", &remark].concat());
    view! {
        <section class="card result" aria-label=t!(result)>
            <header>
                <h2>{title}</h2>
                <p>{remark}</p>
            </header>
            {children()}
        </section>
    }
}

/// A link to today's daily, which shows only on the daily of another day.
#[component]
pub fn TodaysPuzzleLink(#[prop(into)] game: GameHandle) -> impl IntoView {
    let is_other_day = move || matches!(game.place, Place::Daily(day) if day != time::today());
    view! {
        <Show when=is_other_day>
            <ButtonLink kind=Kind::Primary label=t!(daily.today) to=game.owner.daily />
        </Show>
    }
}
