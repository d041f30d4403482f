//! Crowns' part of the sheets that every game has, and the sheets of its own.

mod import;
mod kinds;

use crowns::Crowns;
use leptos::prelude::*;

use import::open_import;
pub use kinds::{choose_kind, new_puzzle};

use crate::{
    frame::{ActiveGame, KeyList, PlayAgain, Sheets, levels::Levels},
    games::crowns::{
        manifest::{MANIFEST, link_to_share},
        settings::{AUTOMATIC_CROSSES, LETTERS_EVERYWHERE, TIMER},
    },
    platform::text::t,
    ui::{
        Icon, Illustrated, SettingSwitch,
        share::{copy, share},
        sheet::SheetAction,
    },
};

pub fn all(game: ActiveGame<Crowns>) -> Sheets {
    Sheets {
        menu: (move || view! { <PlayAgain game /> }).into(),
        sharing: (move || view! { <SharingLines game /> }).into(),
        help: Help.into(),
        statistics,
        settings,
        choose: Callback::new(move |()| choose_kind(game)),
        import: Some(Callback::new(move |text| open_import(Some(text)))),
        go_to_cell: None,
    }
}

#[component]
fn SharingLines(game: ActiveGame<Crowns>) -> impl IntoView {
    let lines = game.peek(|session| {
        let puzzle = session.puzzle();
        let (link, rows) = (link_to_share(game.origin, puzzle), puzzle.regions().to_string());
        view! {
            <SheetAction icon=Icon::LINK label=t!(crowns.share.link) action=move || share(link.clone()) />
            <SheetAction icon=Icon::COPY label=t!(crowns.share.rows) action=move || copy(rows.clone()) />
        }
    });
    view! {
        {lines}
        <SheetAction icon=Icon::UPLOAD label=t!(crowns.import.title) action=|| open_import(None) />
    }
}

#[component]
fn Help() -> impl IntoView {
    view! {
        <Illustrated tiles=" ♛  /   ♛/♛   /  ♛ " tones="aapp/a#pp/##../##.." text=t!(crowns.help.rules) />
        <Illustrated tiles="×××/×♛×/×××" tones="xxx/xax/xxx" text=t!(crowns.help.touch) />
        <Illustrated tiles="   / ×♛/   " tones="###/..a/###" text=t!(crowns.help.tap) />
        <Illustrated tiles="   /×××/   " tones="###/.../###" text=t!(crowns.help.drag) />
        <Illustrated tiles="   /  ×/   " tones="###/eex/###" text=t!(crowns.help.hints) />
        <KeyList text=t!(crowns.help.keys) />
    }
}

pub fn settings() -> AnyView {
    view! {
        <SettingSwitch setting=AUTOMATIC_CROSSES label=t!(crowns.setting.automatic) />
        <SettingSwitch setting=LETTERS_EVERYWHERE label=t!(crowns.setting.letters) />
        <SettingSwitch setting=TIMER label=t!(crowns.setting.timer) />
    }
    .into_any()
}

pub fn statistics(on_screen: Option<u8>) -> AnyView {
    view! { <Levels game=&MANIFEST on_screen /> }.into_any()
}
