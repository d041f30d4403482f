//! The player's data, in Settings: backups, moving to another device, the room in use and resetting.

mod preview;
mod receiving;
mod room;
mod sending;
mod work;

use leptos::prelude::*;

pub use self::{
    sending::{download_backup, open_sending},
    work::merge_the_archive,
};
use crate::{
    platform::{
        archive::Browser,
        storage::{self, with_store},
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
    let has_nothing_aside = || {
        storage::track();
        storage::set_aside();
        with_store(|store| store.keys("aside:")).is_empty()
    };
    let row = |icon, label, action: fn()| {
        view! { <Button kind=Kind::Row icon label on_click=move |_| action() /> }
    };
    view! {
        <Card heading=t!(data)>
            <p class="muted">{t!(data.note)}</p>
            {updates::is_apple_tab().then(|| view! { <p class="muted">{t!(data.iphone)}</p> })}
            <div class="rows">
                {row(Icon::SHARE, t!(send), open_sending)}
                {row(Icon::COPY, t!(paste), receiving::open_pasting)}
                {row(Icon::DOWNLOAD, t!(data.backup), download_backup)}
                {row(Icon::UPLOAD, t!(data.open), receiving::open_file)}
                {move || (!has_nothing_aside()).then(|| row(Icon::WARNING, t!(data.aside), storage::download_aside))}
                <room::RoomRow />
                <Button
                    kind=Kind::Row
                    icon=Icon::TRASH
                    label=t!(data.reset)
                    class:danger=true
                    on_click=|_| ask_to_reset()
                />
            </div>
            <sending::Packing />
        </Card>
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
    storage::reset();
    work::run_to_the_end(async {
        work::report(match Browser::new().clear_archive().await {
            true => text!(reset.done),
            false => text!(reset.archive_stays),
        })
        .await;
    });
}
