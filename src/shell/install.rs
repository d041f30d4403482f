//! Whether the app is ready for offline play, and putting it on the home screen.

use leptos::prelude::*;

use super::notices::download_backup;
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
    let install = |_| match updates::is_apple_tab() {
        true => sheet::open(t!(install), OnAnIphone),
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
                attr:hidden=|| !CAN_INSTALL.get() && !updates::is_apple_tab()
                on_click=install
            />
        </footer>
    }
}

#[component]
fn OnAnIphone() -> impl IntoView {
    view! {
        <p>{t!(install.iphone)}</p>
        <p>{t!(data.iphone)}</p>
        <div class="actions">
            <Button
                kind=Kind::Primary
                icon=Icon::DOWNLOAD
                label=t!(data.backup)
                on_click=|_| download_backup()
            />
        </div>
    }
}
