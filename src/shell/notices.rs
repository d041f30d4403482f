//! What the player must know on any screen: storage trouble, and a new release.

use leptos::prelude::*;
use play::{Backup, Unreadable};

use crate::{
    platform::{
        files,
        storage::{self, Fault, with_store},
        text::{LANGUAGE, Text, t, text},
        time,
        updates::{self, HAS_UPDATE},
    },
    ui::{Button, Icon, Kind},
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
    view! {
        <div class="notices" role="status">
            <Notice text=fault label=text!(notice.backup) action=download_backup />
            <Notice text=aside label=text!(notice.download) action=download_aside />
            <Notice text=update label=text!(notice.apply) action=updates::apply />
        </div>
    }
}

/// Shows a text with a button, until it is dismissed. If its cause goes and returns, so does it.
#[component]
fn Notice(text: fn() -> Option<Text>, label: Text, action: fn()) -> impl IntoView {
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
                <Button label=label.get() on:click=move |_| action() />
                <Button
                    kind=Kind::Round
                    icon=Icon::CLOSE
                    label=t!(notice.dismiss)
                    on:click=move |_| is_dismissed.set(true)
                />
            </div>
        })
    }
}

pub fn download_backup() {
    download("backup", &with_store(|store| store.backup()));
}

pub fn download_aside() {
    download("set-aside", &with_store(|store| store.backup_of_aside()));
}

fn download(kind: &str, backup: &Backup) {
    let name = format!("deduce-{kind}-{}.json", time::today());
    files::download(&name, &backup.text());
}
