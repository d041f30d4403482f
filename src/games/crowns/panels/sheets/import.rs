//! The sheet that takes a puzzle as typed, pasted or in a file.

use leptos::prelude::*;

use crate::{
    games::crowns::typing::{ADDRESS, look},
    platform::text::t,
    ui::{ButtonLink, Icon, import::Import, sheet},
};

pub fn open_import(pasted: Option<String>) {
    sheet::open(t!(crowns.import.title), move || {
        view! {
            <ButtonLink icon=Icon::GRID label=t!(crowns.typing.instead) to=ADDRESS />
            <Import name="crowns/import" look pasted forms=t!(crowns.import.forms) />
        }
    });
}
