//! What the player must know on any page: storage trouble, and a new release.

use leptos::prelude::*;
use play::Unreadable;

use super::data;
use crate::{
    platform::{
        history,
        storage::{self, Fault},
        updates,
    },
    ui::{
        buttons::{button, icon_button},
        dom::{El, el},
    },
};

pub fn notices() -> El {
    let fault = || match storage::fault()? {
        Fault::Blocked => Some("notice.blocked"),
        Fault::Full => Some("notice.full"),
    };
    let aside = || match storage::set_aside()? {
        Unreadable::Newer => Some("notice.newer"),
        _ => Some("notice.damaged"),
    };
    let update = || updates::has_update().then_some("notice.update");
    el("div.notices")
        .role("status")
        .child(notice(fault, "notice.backup", data::download_backup))
        .child(notice(aside, "notice.download", data::download_aside))
        .child(notice(update, "notice.apply", updates::apply))
}

/// Shows the text at `key()` with a button, until it is dismissed.
fn notice(key: fn() -> Option<&'static str>, action_key: &'static str, action: fn()) -> El {
    let dismissed = RwSignal::new(false);
    el("div").rebuild(move |host| {
        let Some(key) = key().filter(|_| !dismissed.get()) else {
            return;
        };
        // A change of language is a visit.
        history::current();
        let dismiss = icon_button("close", "notice.dismiss", move || dismissed.set(true));
        host.push(
            el("div.notice")
                .child(el("p").t(key))
                .child(button("pill", "", action_key, action))
                .child(dismiss),
        );
    })
}
