//! What shows in place of a result card: for a game that was given up, and for one whose moves are
//! not at hand.

use leptos::prelude::*;
use store::Outcome;

use crate::{
    frame::{GameHandle, records},
    platform::{
        history,
        text::{DateStyle, clock, date, t},
    },
    ui::{Button, ButtonLink, Icon, Kind},
};

#[component]
pub fn GivenUp(game: GameHandle) -> impl IntoView {
    let outcome = game.record()?.outcome()?;
    let (day, time) = (date(outcome.day, DateStyle::Full), clock(outcome.millis));
    Some(view! {
        <div class="dock as-it-ended">
            <section class="card result" aria-label=t!(result)>
                <header>
                    <h2>{records::verdict(game.variant, &outcome)}</h2>
                    <p>{t!(past.given_up, date = day, time = time)}</p>
                </header>
                <WaysOn game />
            </section>
        </div>
    })
}

#[component]
pub fn LoneResult(game: GameHandle, outcome: Outcome) -> impl IntoView {
    let verdict = records::verdict(game.variant, &outcome);
    let summary = records::summary(game.variant, &outcome);
    let title = Vec::from_iter([verdict].into_iter().chain(summary)).join(" · ");
    let reason = move || match game.is_unread.get() {
        true => view! {
            <p role="alert">{t!(past.unread)}</p>
            <Button icon=Icon::RESTART label=t!(try_again) on_click=|_| history::refresh() />
        }
        .into_any(),
        false => view! { <p>{t!(records.result_only)}</p> }.into_any(),
    };
    view! {
        <section class="card result" aria-label=t!(result)>
            <header>
                <h2>{title}</h2>
                <p>{date(outcome.day, DateStyle::Full)}</p>
            </header>
            {reason}
            <WaysOn game />
        </section>
    }
}

#[component]
fn WaysOn(game: GameHandle) -> impl IntoView {
    view! {
        <div class="actions">
            <Show when=move || game.may_retry() && !game.is_unread.get()>
                <Button icon=Icon::RESTART label=t!(past.again) on_click=move |_| game.retry() />
            </Show>
            <ButtonLink kind=Kind::Primary label=t!(home) to=history::HOME />
        </div>
    }
}
