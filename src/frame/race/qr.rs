//! A game's link as a QR code, and the name that links carry.

use leptos::prelude::*;
use race::{LONGEST_NAME, Race, clean_name};

use super::{
    Code, STYLE, load,
    sharing::{self, NAME, OwnRace},
};
use crate::{
    platform::{history, text::t},
    ui::{Button, Field, Icon, Kind, OnDemand, QrCode, sheet},
};

/// The most characters that a QR code holds.
const LONGEST_LINK: usize = 2953;

const QR: Icon = Icon::Path(
    "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.01M18 18h2v2h-2zM14 20v.01",
);

#[component]
pub fn QrButton(race: OwnRace) -> impl IntoView {
    let open = move |_| {
        if let Some(race) = race.run(()) {
            let render = move |code: &'static Code| (code.qr)(race.clone());
            sheet::open(
                t!(race.qr.title),
                move || view! { <OnDemand load render /> },
            );
        }
    };
    view! { <Button icon=QR label=t!(race.qr) on_click=open /> }
}

pub fn body(race: Race) -> AnyView {
    let shared = race.clone();
    let code = move || match history::link_to(&sharing::link(vec![race.clone()]).address()) {
        link if link.len() > LONGEST_LINK => view! { <p>{t!(race.qr.too_long)}</p> }.into_any(),
        link => view! { <QrCode link label=t!(race.qr.label) /> }.into_any(),
    };
    view! {
        <style>{STYLE}</style>
        <div class="race-code">{code}</div>
        <NameField />
        <p class="muted">{t!(race.reveals)}</p>
        <Button kind=Kind::Primary icon=Icon::SHARE label=t!(result.share) on_click=move |_| sharing::share(shared.clone()) />
    }
    .into_any()
}

#[component]
pub fn NameField() -> impl IntoView {
    view! {
        <Field label=t!(race.name)>
            <input
                autocomplete="nickname"
                maxlength=LONGEST_NAME
                value=untrack(|| clean_name(&NAME.get()))
                on:input:target=|event| NAME.set(&clean_name(&event.target().value()))
            />
        </Field>
    }
}
