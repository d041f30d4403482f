//! The hub around the games: routes, home, statistics, history and settings.

mod data;
mod data_code;
mod game_section;
mod history;
mod home;
mod install;
mod migration;
mod music;
mod notices;
mod routes;
mod settings;
mod statistics;
mod today;

use leptos::{html::Div, prelude::*};

use crate::{
    frame::AllGames,
    games::GAMES,
    platform::{
        self, appearance,
        syncing::{self, MIGRATION, Migration},
        tab,
        text::LANGUAGE,
        time, updates,
    },
    ui::{
        focus::{find, focus},
        messages::{self, Messages},
        screen::Mounted,
        sheet,
    },
};

pub fn start() {
    let Some(root) = find("#app") else { return };
    // What is there is the first screen, from `index.html`.
    root.set_class_name("");
    root.set_text_content(None);
    leptos::mount::mount_to(root, App).forget();
}

#[component]
fn App() -> impl IntoView {
    platform::history::follow();
    time::follow_date();
    syncing::follow();
    migration::follow();
    tab::keep_over_reloads();
    appearance::follow();
    music::follow();
    updates::follow();
    notices::keep_storage();
    provide_context(AllGames(GAMES));
    view! {
        <notices::Notices />
        <CurrentScreen />
        <Messages />
    }
}

/// Builds the screen afresh at every visit, and when the language changes.
#[component]
fn CurrentScreen() -> impl IntoView {
    let host = NodeRef::<Div>::new();
    // The effect would end the last screen's scope before its sheet had closed.
    let app = Owner::current().unwrap_or_default();
    let is_waiting = Memo::new(|_| MIGRATION.get() == Migration::Keys);
    Effect::new(move |last: Option<Option<(u32, Mounted)>>| {
        let (visit, _, host) = (platform::history::visits(), LANGUAGE.get(), host.get()?);
        sheet::close_with_screen();
        let is_new_visit = last.flatten().is_none_or(|(last, _)| last != visit);
        if is_new_visit {
            messages::clear();
        }
        let screen = match is_waiting.get() {
            true => migration::screen,
            false => routes::screen,
        };
        let screen = app.with(|| Mounted::new(&host, Box::new(screen)));
        match is_new_visit {
            true => untrack(platform::history::restore_position),
            false => _ = focus("[data-setting=language] [aria-pressed=true]"),
        }
        Some((visit, screen))
    });
    view! { <div class="view" node_ref=host></div> }
}
