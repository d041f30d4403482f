//! Whether the app is ready for offline play, and putting it on the home screen.

use leptos::prelude::*;

use super::data_code;
use crate::{
    platform::{
        text::t,
        updates::{self, CAN_INSTALL, OFFLINE, Offline},
    },
    ui::{Button, Icon, IconView, Kind, sheet},
};

#[component]
pub fn Footer() -> impl IntoView {
    let state = || {
        let (icon, text) = match OFFLINE.get() {
            Offline::Preparing => (Icon::DOWNLOAD, t!(offline.preparing)),
            Offline::Ready => (Icon::READY, t!(offline.ready)),
            Offline::Unavailable => (Icon::WARNING, t!(offline.unavailable)),
        };
        view! {
            <IconView icon />
            <span>{text}</span>
        }
    };
    let is_safari = updates::is_apple_tab() || updates::is_mac_safari_tab();
    let install = move |_| match is_safari {
        true => explain(),
        false => updates::install(),
    };
    view! {
        <footer>
            <p class="muted" role="status">
                {state}
            </p>
            <Button
                icon=Icon::DOWNLOAD
                label=t!(install)
                attr:hidden=move || !CAN_INSTALL.get() && !is_safari
                on_click=install
            />
        </footer>
    }
}

/// Safari has no prompt, and its installed apps do not see its data.
pub fn explain() {
    sheet::open(t!(install), || {
        let (how, data) = match updates::is_apple_tab() {
            true => (t!(install.iphone), t!(data.iphone)),
            false => (t!(install.mac), t!(data.mac)),
        };
        view! {
            <p>{how}</p>
            <p>{data}</p>
            <div class="actions">
                <Button icon=Icon::DOWNLOAD label=t!(data.backup) on_click=|_| data_code::run(|it| it.download_backup) />
                <Button kind=Kind::Primary label=t!(notice.carry) on_click=|_| data_code::run(|it| it.open_sending) />
            </div>
        }
    });
}
