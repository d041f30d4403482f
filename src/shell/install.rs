//! Whether the app is ready for offline play, and putting it on the home screen.

use super::data;
use crate::{
    platform::{
        text::t,
        updates::{self, Offline},
    },
    ui::{
        buttons::button,
        dom::{El, el, icon},
        sheet,
    },
};

pub fn footer() -> El {
    let state = el("p.muted").role("status").rebuild(|line| {
        let (icon_name, key) = match updates::offline() {
            Offline::Preparing => ("download", "offline.preparing"),
            Offline::Ready => ("ready", "offline.ready"),
            Offline::Unavailable => ("warning", "offline.unavailable"),
        };
        line.push(icon(icon_name));
        line.push(el("span").t(key));
    });
    let install = button(
        "pill",
        "download",
        "install",
        || match updates::is_apple_tab() {
            true => explain_iphone(),
            false => updates::install(),
        },
    );
    let is_offered = || updates::can_install() || updates::is_apple_tab();
    el("footer")
        .child(state)
        .child(install.bind_flag("hidden", move || !is_offered()))
}

fn explain_iphone() {
    sheet::open(&t!("install"), |body| {
        body.push(el("p").t("install.iphone"));
        body.push(el("p").t("data.iphone"));
        body.push(el("div.actions").child(button(
            "pill.accent",
            "download",
            "data.backup",
            data::download_backup,
        )));
    });
}
