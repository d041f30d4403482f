//! Crowns' part of the sheets that every game has, and the sheets of its own.

mod import;
mod kinds;

use crowns::Crowns;
use leptos::prelude::*;
use midend::Deal;
use play::{Place, Session};

pub use import::open_import;
pub use kinds::{choose_kind, new_puzzle, statistics};

use super::{
    manifest::link_to_share,
    settings::{AUTOMATIC_CROSSES, LETTERS_EVERYWHERE, TIMER},
};
use crate::{
    frame::{ActiveGame, KeyList, Sheets},
    platform::text::t,
    ui::{
        Icon, Illustrated, Picture, SettingSwitch,
        share::{copy, share},
        sheet::SheetAction,
    },
};

pub fn all(game: ActiveGame<Crowns>) -> Sheets {
    Sheets {
        menu: (move || view! { <MenuLines game /> }).into(),
        help: Help.into(),
        statistics,
        settings,
    }
}

#[component]
fn MenuLines(game: ActiveGame<Crowns>) -> impl IntoView {
    let line = move |icon, label, action: fn(ActiveGame<Crowns>, Session<Crowns>)| {
        let action = move || {
            _ = game
                .peek(Session::clone)
                .map(|session| action(game, session))
        };
        view! { <SheetAction icon label action attr:hidden=move || !game.has_game() /> }
    };
    let can_play_again = game.phase().is_over() && matches!(game.place, Place::Kept(_));
    let play_again = |game: ActiveGame<Crowns>, session: Session<Crowns>| {
        game.retry(Deal::new(session.puzzle(), session.save().level()));
    };
    view! {
        <SheetAction icon=Icon::PLUS label=t!(crowns.new_puzzle) action=move || choose_kind(game) />
        {can_play_again.then(|| line(Icon::RESTART, t!(crowns.again), play_again))}
        <SheetAction icon=Icon::UPLOAD label=t!(crowns.import.title) action=move || open_import(game, None) />
        {line(Icon::LINK, t!(crowns.share.link), |game, session| share(link_to_share(game.place, session.puzzle())))}
        {line(Icon::COPY, t!(crowns.share.rows), |_, session| copy(session.puzzle().regions().to_string()))}
    }
}

#[component]
fn Help() -> impl IntoView {
    let illustrated =
        |tiles, tones, text| view! { <Illustrated picture=Picture { tiles, tones } text /> };
    view! {
        {illustrated(" ♛  /   ♛/♛   /  ♛ ", "aapp/a#pp/##../##..", t!(crowns.help.rules))}
        {illustrated("×××/×♛×/×××", "xxx/xax/xxx", t!(crowns.help.touch))}
        {illustrated("   / ×♛/   ", "###/..a/###", t!(crowns.help.tap))}
        {illustrated("   /×××/   ", "###/.../###", t!(crowns.help.drag))}
        {illustrated("   /  ×/   ", "###/eex/###", t!(crowns.help.hints))}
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
