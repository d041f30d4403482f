use leptos::{ev::MouseEvent, prelude::*};
use midend::{Command, Phase};
use store::Outcome;

use super::{
    panels::{Panels, Sheet},
    past_games::GivenUp,
};
use crate::{
    frame::GameHandle,
    platform::{
        history,
        scope::watch,
        text::{DateStyle, date, t},
    },
    ui::{
        Button, Icon, IconView, Kind, TopBar,
        focus::{focus_board, is_lost, target_matches},
        keys::on_keys,
    },
};

/// A clicked button leaves the focus on the board, so that Enter does not press it again.
pub fn keep_focus_on_board(press: MouseEvent) {
    if target_matches(
        &press,
        ":is(button, button *):not(dialog *, [data-board] *)",
    ) {
        press.prevent_default();
        focus_board();
    }
}

/// A game's screen with its top bar. Its children are the `.meters`, a [`super::Stage`] and a `.dock`.
#[component]
pub fn GameFrame(
    #[prop(into)] game: GameHandle,
    /// The line under the title, such as the level. A tap on it offers another game.
    #[prop(into)]
    subtitle: Signal<String>,
    /// A button that stands at the start of that line.
    #[prop(optional)]
    switch: Option<AnyView>,
    panels: Panels,
    children: Children,
) -> impl IntoView {
    let manifest = game.manifest;
    close_review_on_back(game);
    let is_from_a_list =
        history::previous().is_some_and(|it| ["#/history", "#/stats"].contains(&&*it));
    Effect::new(move || {
        // The button that had the focus may have gone with a card.
        let _ = (
            game.hint_state(),
            game.task(),
            game.is_reviewing(),
            game.generation(),
        );
        queue_microtask(|| _ = is_lost() && focus_board());
    });
    let subtitle = view! {
        {switch}
        <button class="subtitle" aria-haspopup="dialog" on:click=move |_| panels.open(Sheet::NewGame)>
            <span>{move || game.lone_result().map_or_else(|| subtitle.get(), |it| lone_subtitle(game, &it))}</span>
            <IconView icon=Icon::DOWN />
        </button>
    };
    view! {
        <main
            class=["game accented ", manifest.id].concat()
            style:--light=manifest.accent.light
            style:--dark=manifest.accent.dark
            class:lone-result=move || game.lone_result().is_some()
            class:given-up=move || game.phase() == Phase::GivenUp
            data-status=move || game.lone_result().map_or(game.phase(), |it| it.verdict.into()).name()
            on:mousedown=keep_focus_on_board
        >
            <TopBar title=manifest.name.get() subtitle=subtitle.into_any() leads_home=!is_from_a_list>
                <Button
                    kind=Kind::Round
                    icon=Icon::HELP
                    label=t!(help)
                    on_click=move |_| panels.open(Sheet::Help)
                />
                <Button
                    kind=Kind::Round
                    icon=Icon::STATS
                    label=t!(statistics)
                    on_click=move |_| panels.open(Sheet::Statistics)
                />
                <Button
                    kind=Kind::Round
                    icon=Icon::MENU
                    label=t!(menu)
                    on_click=move |_| panels.open(Sheet::Menu)
                />
            </TopBar>
            {children()}
            <Show when=move || game.phase() == Phase::GivenUp>
                <GivenUp game />
            </Show>
        </main>
    }
}

fn close_review_on_back(game: GameHandle) {
    watch(move || {
        if game.is_reviewing() {
            history::add_layer(move || game.send(Command::CloseReview));
        }
    });
    on_keys(move |key| {
        let closes = key.key() == "Escape" && game.is_reviewing();
        if closes {
            game.send(Command::CloseReview);
        }
        closes
    });
}

/// "24 Dec" for a daily, and nothing for any other game.
pub fn daily_subtitle(game: GameHandle) -> Option<String> {
    Some(date(game.day()?, DateStyle::Short))
}

/// Without its record, only the result can say what a game was.
fn lone_subtitle(game: GameHandle, outcome: &Outcome) -> String {
    let parts = [
        daily_subtitle(game),
        (game.manifest.level_name)(outcome.level),
    ];
    let line = Vec::from_iter(parts.into_iter().flatten()).join(" · ");
    if line.is_empty() {
        game.variant.daily_name.get()
    } else {
        line
    }
}
