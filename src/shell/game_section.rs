use leptos::prelude::*;

use crate::{
    frame::{Game, Sections},
    ui::OnDemand,
};

/// A game's card on one of the hub's screens, with some of the game's own code in it.
#[component]
pub fn GameSection(
    game: &'static Game,
    content: fn(&'static Sections) -> AnyView,
) -> impl IntoView {
    let manifest = game.manifest;
    let render = move |code: &'static Sections| {
        view! {
            <style>{code.style}</style>
            {content(code)}
        }
        .into_any()
    };
    view! {
        <section
            class=["card accented ", manifest.id].concat()
            style:--light=manifest.accent.light
            style:--dark=manifest.accent.dark
        >
            <h2>{manifest.name.get()}</h2>
            <OnDemand load=game.load_sections render />
        </section>
    }
}
