//! The player's data, in Settings: backups, moving to another device, the room in use and resetting.

mod preview;
mod receiving;
mod room;
mod sending;
mod work;

use leptos::prelude::*;
use store::{removal, transfer::Backup};

pub use self::sending::{download_aside, download_backup, open_sending};
use crate::{
    platform::{
        database::Browser,
        random,
        scope::{spawn, watch},
        storage::{self, HAS_SET_ASIDE},
        text::{t, text},
        updates,
    },
    ui::{
        Button, Card, Icon, Kind,
        sheet::{self, Answers},
    },
};

#[component]
pub fn DataCard() -> impl IntoView {
    let has_aside = RwSignal::new(false);
    watch(move || {
        storage::track();
        HAS_SET_ASIDE.get();
        spawn(async move { has_aside.set(!Backup::of_aside(&Browser::new()).await.is_empty()) });
    });
    let row = |icon, label, action: fn()| {
        view! { <Button kind=Kind::Row icon label on_click=move |_| action() /> }
    };
    view! {
        <Card heading=t!(data)>
            <p class="muted">{t!(data.note)}</p>
            {updates::is_apple_tab().then(|| view! { <p class="muted">{t!(data.iphone)}</p> })}
            {updates::is_mac_safari_tab().then(|| view! { <p class="muted">{t!(data.mac)}</p> })}
            <div class="rows">
                {row(Icon::SHARE, t!(send), open_sending)}
                {row(Icon::COPY, t!(paste), receiving::open_pasting)}
                {row(Icon::DOWNLOAD, t!(data.backup), download_backup)}
                {row(Icon::UPLOAD, t!(data.open), receiving::open_file)}
                {move || has_aside.get().then(|| row(Icon::WARNING, t!(data.aside), download_aside))}
            </div>
            <sending::Packing />
        </Card>
    }
}

#[component]
pub fn RareDataRows() -> impl IntoView {
    view! {
        <room::RoomRow />
        <Button
            kind=Kind::Row
            icon=Icon::TRASH
            label=t!(data.reset)
            class:danger=true
            on_click=|_| ask_to_reset()
        />
    }
}

fn ask_to_reset() {
    sheet::open(t!(data.reset), || {
        view! {
            <p>{t!(reset.text)}</p>
            <Button icon=Icon::DOWNLOAD label=t!(data.backup) on_click=|_| download_backup() />
            <sending::Packing />
            <Answers
                kind=Kind::Danger
                label=t!(reset.yes)
                action=reset
                attr:inert=|| sending::IS_PACKING.get()
            />
        }
    });
}

fn reset() {
    work::run_in_sheet(t!(data.reset), text!(reset.done), async {
        let reset = removal::reset(&Browser::new(), random()).await;
        HAS_SET_ASIDE.set(false);
        reset.map_err(|_| Box::new(|| t!(reset.database_stays)) as _)
    });
}
