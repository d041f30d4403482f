//! What the player must know on any screen: storage trouble, and a new release.

use leptos::prelude::*;
use store::Series;

use super::{data_code, install, migration};
use crate::{
    games::all_names,
    platform::{
        history,
        scope::watch,
        storage::{self, HAS_GAINED, HAS_SET_ASIDE, IS_FULL, with_store},
        syncing::{self, IS_DATABASE_BEHIND, MIGRATION, Migration},
        text::{LANGUAGE, Text, t, text},
        time,
        updates::{self, HAS_UPDATE, MOVED_TO},
    },
    ui::{Button, Icon, Kind, sheet},
};

#[component]
pub fn Notices() -> impl IntoView {
    let aside = || HAS_SET_ASIDE.get().then_some(text!(notice.aside));
    let update = || HAS_UPDATE.get().then_some(text!(notice.update));
    let moved = || MOVED_TO.get().map(|_| text!(notice.moved));
    view! {
        <div class="notices" role="status">
            <Notice text=fault label=text!(notice.backup) action=|| data_code::run(|it| it.download_backup) />
            <Notice text=aside label=text!(notice.download) action=|| data_code::run(|it| it.download_aside) />
            <Notice text=update label=text!(notice.apply) action=update_now />
            <Notice text=moved label=text!(notice.carry) action=|| data_code::run(|it| it.open_sending) />
            <Notice
                text=persistence
                label=text!(notice.ask)
                action=ask_to_persist
                on_dismiss=note_persistence_asked
            />
            <Notice text=safari label=text!(notice.ask) action=install::explain on_dismiss=note_safari_told />
            <Show when=|| MIGRATION.get() == Migration::Archive>
                <div class="notice"><migration::Progress /></div>
            </Show>
        </div>
    }
}

fn fault() -> Option<Text> {
    let is_blocked = storage::is_blocked();
    (is_blocked || IS_FULL.get()).then(|| match (is_blocked, IS_DATABASE_BEHIND.get()) {
        (true, true) => text!(notice.blocked),
        (true, false) => text!(notice.partly_blocked),
        (false, true) => text!(notice.full),
        (false, false) => text!(notice.partly_full),
    })
}

/// Updating reloads the page.
fn update_now() {
    if !syncing::would_lose_something() {
        return updates::apply();
    }
    let update = || {
        syncing::allow_closing();
        updates::apply();
    };
    sheet::confirm(t!(update.title), t!(update.text), t!(update.yes), update);
}

/// Shows a text with a button, until it is dismissed. If its cause goes and returns, so does it.
#[component]
fn Notice(
    text: fn() -> Option<Text>,
    label: Text,
    action: fn(),
    #[prop(default = || ())] on_dismiss: fn(),
) -> impl IntoView {
    let is_dismissed = RwSignal::new(false);
    Effect::new(move || {
        if text().is_none() {
            is_dismissed.set(false);
        }
    });
    move || {
        LANGUAGE.get();
        let text = text().filter(|_| !is_dismissed.get())?;
        Some(view! {
            <div class="notice">
                <p>{text.get()}</p>
                <Button label=label.get() on_click=move |_| action() />
                <Button
                    kind=Kind::Round
                    icon=Icon::CLOSE
                    label=t!(notice.dismiss)
                    on_click=move |_| {
                        is_dismissed.set(true);
                        on_dismiss();
                    }
                />
            </div>
        })
    }
}

/// The note that the player has answered about persistent storage.
const PERSISTENCE_ASKED: &str = "persistence";

/// Asks the browser to keep the data once there is some, where it does not trouble the player.
pub fn keep_storage() {
    watch(|| {
        if HAS_GAINED.get() && !storage::persisting_prompts() {
            storage::persist();
        }
    });
}

fn is_at_home() -> bool {
    history::visits();
    history::current() == history::HOME
}

/// Where the browser will put a question to the player, home gives the reason first, after a game.
fn persistence() -> Option<Text> {
    let is_due = is_at_home() && HAS_GAINED.get() && storage::persisting_prompts();
    (is_due && with_store(|store| store.note(PERSISTENCE_ASKED)).is_none())
        .then_some(text!(notice.keep))
}

fn note_persistence_asked() {
    with_store(|store| store.set_note(PERSISTENCE_ASKED, Some("asked")));
    HAS_GAINED.set(false);
}

fn ask_to_persist() {
    note_persistence_asked();
    storage::persist();
}

/// The note of the day until which the player wants to hear no more of Safari's clearing.
const SAFARI_TOLD: &str = "safari";
const DAYS_OF_QUIET: i32 = 30;

/// Once there is something to lose, home says that Safari clears it.
fn safari() -> Option<Text> {
    storage::track();
    if !is_at_home() || !(updates::is_apple_tab() || updates::is_mac_safari_tab()) {
        return None;
    }
    let (today, names) = (time::today(), all_names());
    let is_due = with_store(|store| {
        let until = store.note(SAFARI_TOLD).and_then(|day| day.parse().ok());
        let mut series = names.iter().flat_map(|name| Series::both(name));
        let has_played = series.any(|series| !store.years(series).is_empty());
        until <= Some(today) && (has_played || store.games().iter().any(|it| it.is_in_progress()))
    });
    is_due.then_some(text!(notice.safari))
}

fn note_safari_told() {
    let until = time::today().plus(DAYS_OF_QUIET).to_string();
    with_store(|store| store.set_note(SAFARI_TOLD, Some(&until)));
}
