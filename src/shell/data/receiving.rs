//! Taking in a backup, a code or a game file.

use leptos::prelude::*;
use midend::data::{
    merge::{NoGame, Shortfall},
    transfer::{self, Incoming, LARGEST_PACKED, Refusal},
};

use super::{
    preview::Preview,
    work::{self, Merge},
};
use crate::{
    games::owner_of,
    platform::{
        archive::Browser,
        files::{self, BadFile},
        history,
        scope::{spawn, watch},
        sharing, storage, tab,
        text::{decimal, t, text},
    },
    ui::{Field, Kind, screen::in_screen, sheet},
};

pub fn open_file() {
    let file = files::pick(LARGEST_PACKED);
    in_screen(|| {
        spawn(async move {
            match file.await {
                Ok(bytes) => wait_for(take_in_file(bytes)),
                Err(BadFile::TooLarge) => refuse(cause(Refusal::TooLarge(LARGEST_PACKED))),
                Err(BadFile::CannotRead) => refuse(t!(file.cannot_read)),
            }
        });
    });
}

/// Shows the progress of work that closing the sheet cancels.
fn wait_for(task: impl Future<Output = ()> + 'static) {
    work::wait_in_sheet(t!(data.opening), task);
}

async fn take_in_file(bytes: Vec<u8>) {
    let read = transfer::read(&Browser::new(), &bytes).await;
    drop(bytes);
    match read {
        Ok(incoming) => take_in(incoming).await,
        Err(refusal) => refuse(cause(refusal)),
    }
}

async fn take_in(incoming: Incoming) {
    let Incoming {
        values,
        is_game,
        is_whole,
    } = incoming;
    match Merge::plan(values).await {
        Err(_) => refuse(t!(load.failed)),
        Ok(merge) if is_game => open_game(merge).await,
        Ok(merge) => sheet::open(
            t!(restore.title),
            move || view! { <Offer merge is_whole /> },
        ),
    }
}

async fn open_game(mut merge: Merge) {
    // Without room it is held in memory, and a notice says so.
    if merge.plan.game.is_ok() && merge.make().await == Err(Shortfall::Busy) {
        return refuse(t!(restore.busy));
    }
    match &merge.plan.game {
        Ok(slot) => {
            storage::announce_change();
            let address = owner_of(slot).map(|(_, variant)| variant.address(slot.place));
            history::visit(address.as_deref().unwrap_or(history::HOME));
        }
        Err(NoGame::Removed) => refuse(t!(file.removed)),
        Err(NoGame::Unknown) => refuse(t!(file.newer)),
        Err(NoGame::Damaged) => refuse(t!(file.damaged)),
    }
}

#[component]
fn Offer(merge: Merge, is_whole: bool) -> impl IntoView {
    let note = (!is_whole).then(|| view! { <p class="muted">{t!(restore.no_old_replays)}</p> });
    if merge.plan.is_empty() {
        return view! { <p>{t!(restore.nothing)}</p> {note} }.into_any();
    }
    let changes = merge.plan.changes;
    view! {
        <Preview changes />
        {note}
        {merge.answers(Kind::Primary, t!(restore.yes), text!(restore.done))}
    }
    .into_any()
}

fn refuse(cause: String) {
    sheet::open(t!(file.refused), || view! { <Refused cause /> });
}

#[component]
fn Refused(cause: String) -> impl IntoView {
    view! {
        <p role="alert">{cause}</p>
        <p class="muted">{t!(file.unchanged)}</p>
    }
}

fn cause(refusal: Refusal) -> String {
    match refusal {
        Refusal::Foreign => t!(file.foreign),
        Refusal::Damaged => t!(file.damaged),
        Refusal::CutShort => t!(file.cut_short),
        Refusal::Newer => t!(file.newer),
        Refusal::TooLarge(bytes) => t!(file.too_large, megabytes = bytes / 1_000_000),
        Refusal::UnpacksTooLarge(bytes) => {
            t!(file.unpacks_too_large, megabytes = bytes / 1_000_000)
        }
        Refusal::TooManyValues(values) => t!(file.too_many, values = decimal(values as f64, 0)),
    }
}

/// Takes the code from the clipboard if the browser allows it, and offers a field meanwhile.
pub fn open_pasting() {
    let clipboard = sharing::paste();
    sheet::open(t!(paste), || {
        let text = tab::remember("data.code", String::new());
        spawn(async move {
            let pasted = clipboard
                .await
                .filter(|pasted| transfer::is_code(pasted.as_bytes()));
            pasted.into_iter().for_each(|pasted| text.set(pasted));
        });
        view! { <CodeField text /> }
    });
}

/// Goes on to the preview as soon as it holds a whole code.
#[component]
fn CodeField(text: RwSignal<String>) -> impl IntoView {
    let refusal = RwSignal::new(None);
    watch(move || {
        let code = text.get();
        refusal.set(None);
        spawn(async move {
            match transfer::read(&Browser::new(), code.as_bytes()).await {
                Ok(incoming) => {
                    text.set(String::new());
                    wait_for(take_in(incoming));
                }
                Err(why) => refusal.set((!code.trim().is_empty()).then_some(why)),
            }
        });
    });
    view! {
        <Field label=t!(paste.field)>
            <textarea
                autofocus
                rows="4"
                spellcheck="false"
                autocapitalize="off"
                prop:value=text
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
        </Field>
        {move || refusal.get().map(|refusal| view! { <Refused cause=cause(refusal) /> })}
    }
}
