//! What the player must know on any screen: storage trouble, and a new release.

use leptos::prelude::*;
use play::Unreadable;
use wasm_bindgen_futures::spawn_local;

use super::data_code;
use crate::{
    platform::{
        files, history,
        storage::{self, Fault, HAS_GAINED, with_store},
        text::{LANGUAGE, Text, t, text},
        updates::{self, HAS_UPDATE, MOVED_TO},
    },
    ui::{Button, Icon, Kind, messages::toast},
};

#[component]
pub fn Notices() -> impl IntoView {
    let fault = || match storage::fault()? {
        Fault::Blocked => Some(text!(notice.blocked)),
        Fault::Full => Some(text!(notice.full)),
    };
    let aside = || match storage::set_aside()? {
        Unreadable::Newer => Some(text!(notice.newer)),
        _ => Some(text!(notice.damaged)),
    };
    let update = || HAS_UPDATE.get().then_some(text!(notice.update));
    let moved = || MOVED_TO.get().map(|_| text!(notice.moved));
    view! {
        <div class="notices" role="status">
            <Notice text=fault label=text!(notice.backup) action=download_backup />
            <Notice text=aside label=text!(notice.download) action=storage::download_aside />
            <Notice text=update label=text!(notice.apply) action=updates::apply />
            <Notice text=moved label=text!(notice.carry) action=open_sending />
            <Notice
                text=persistence
                label=text!(notice.ask)
                action=ask_to_persist
                on_dismiss=note_persistence_asked
            />
        </div>
    }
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

/// It is there once the player has answered about persistent storage, on this device alone.
const PERSISTENCE_ASKED: &str = "side:persistence";

/// Where the browser will put a question to the player, home gives the reason first, after a game.
fn persistence() -> Option<Text> {
    history::visits();
    let is_due = HAS_GAINED.get() && history::current() == history::HOME;
    let is_asked = || with_store(|store| store.get(PERSISTENCE_ASKED)).is_some();
    (is_due && storage::persisting_prompts() && !is_asked()).then_some(text!(notice.keep))
}

fn note_persistence_asked() {
    with_store(|store| store.set(PERSISTENCE_ASKED, r#"{"v":1,"value":"asked"}"#));
    HAS_GAINED.set(false);
}

fn ask_to_persist() {
    note_persistence_asked();
    storage::persist();
}

/// If the code for whole backups cannot be loaded, this still has all but the archive.
pub fn download_backup() {
    spawn_local(async {
        match data_code::load().await {
            Ok(code) => (code.download_backup)(),
            Err(_) => {
                files::download_data("backup", &with_store(|store| store.backup()).text());
                toast(t!(data.no_replays));
            }
        }
    });
}

fn open_sending() {
    spawn_local(async {
        match data_code::load().await {
            Ok(code) => (code.open_sending)(),
            Err(_) => download_backup(),
        }
    });
}
