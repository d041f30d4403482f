//! The sheet that takes a puzzle as typed, pasted or in a file.

use crowns::Crowns;
use leptos::prelude::*;

use crate::{
    frame::ActiveGame,
    games::crowns::{explain, manifest::address_of},
    platform::{
        history,
        scope::{spawn, watch},
        tab,
        text::t,
    },
    ui::{import::ImportForm, sheet},
};

pub fn open_import(game: ActiveGame<Crowns>, pasted: Option<String>) {
    sheet::open(
        t!(crowns.import.title),
        move || view! { <Import game pasted /> },
    );
}

#[component]
fn Import(game: ActiveGame<Crowns>, pasted: Option<String>) -> impl IntoView {
    let draft = tab::remember("crowns/import", String::new());
    let (source, refusal) = (RwSignal::new(None), RwSignal::new(None));
    let open = move |bytes: Vec<u8>| async move {
        let is_draft = bytes == draft.read().as_bytes();
        match game.query(bytes).await {
            Some(Ok(rows)) => {
                if is_draft {
                    draft.set(String::new());
                }
                history::visit(&address_of(&rows));
            }
            Some(Err(problem)) => refusal.set(Some(explain::bad_puzzle(problem))),
            None => refusal.set(Some(t!(waiting.failed))),
        }
    };
    // Each reading cancels the one before.
    watch(move || match source.get() {
        Some(Ok(bytes)) => {
            refusal.set(None);
            spawn(open(bytes));
        }
        Some(Err(reason)) => refusal.set(Some(reason)),
        None => {}
    });
    view! {
        <ImportForm draft pasted forms=t!(crowns.import.forms) on_read=move |read| source.set(Some(read)) />
        {move || refusal.get().map(|reason| view! { <p class="error" role="alert">{reason}</p> })}
    }
}
