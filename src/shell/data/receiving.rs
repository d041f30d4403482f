//! Taking in a backup, a code or a game file.

use std::rc::Rc;

use leptos::prelude::*;
use store::{
    LONGEST_MAPS, Removed, Report,
    transfer::{self, Incoming, LARGEST, MOST_VALUES, Refusal},
};

use super::{
    preview::{self, Preview},
    work::{self, Shortfall},
};
use crate::{
    games::{load_rules, owner_of},
    platform::{
        database::Browser,
        files::{self, BadFile},
        history,
        scope::{spawn, watch},
        sharing,
        storage::{self, HAS_GAINED},
        syncing, tab,
        text::{decimal, t, text},
    },
    ui::{
        Field, Kind,
        screen::in_screen,
        sheet::{self, Answers, SheetAction},
    },
};

pub fn open_file() {
    let file = files::pick(false);
    in_screen(|| {
        spawn(async move {
            match file.await.text(LARGEST).await {
                Ok(text) => wait_for(take_in_file(text)),
                Err(BadFile::TooLarge) => refuse(cause(Refusal::TooLarge)),
                Err(BadFile::CannotRead) => refuse(t!(file.cannot_read)),
            }
        });
    });
}

/// Shows the progress of work that closing the sheet cancels.
fn wait_for(task: impl Future<Output = ()> + 'static) {
    work::wait_in_sheet(t!(data.opening), task);
}

async fn take_in_file(text: String) {
    let read = transfer::read(&Browser::new(), text.as_bytes()).await;
    drop(text);
    match read {
        Ok(incoming) => take_in(incoming).await,
        Err(refusal) => refuse(cause(refusal)),
    }
}

async fn take_in(incoming: Incoming) {
    // What is still on its way from the earlier version would count as new.
    let _ = syncing::migrated().await;
    if incoming.is_game {
        return open_game(&incoming).await;
    }
    match store::preview(&Browser::with_rules(load_rules), &incoming).await {
        Ok(changes) => sheet::open(
            t!(restore.title),
            move || view! { <Offer incoming changes /> },
        ),
        Err(_) => refuse(t!(load.failed)),
    }
}

async fn open_game(file: &Incoming) {
    let record = match store::open_game(&Browser::with_rules(load_rules), file).await {
        Ok(Some(record)) => record,
        Ok(None) => return refuse(t!(file.damaged)),
        Err(_) => return refuse(t!(load.failed)),
    };
    storage::announce_change();
    if let Some(variant) = owner_of(&record.game).map(|owner| owner.variant) {
        history::visit(&variant.address(variant.place_of(record.id, record.origin)));
    }
}

#[component]
fn Offer(incoming: Incoming, changes: Report) -> impl IntoView {
    let partial =
        (!incoming.is_whole).then(|| view! { <p class="muted">{t!(restore.no_old_replays)}</p> });
    let incoming = Rc::new(incoming);
    let action = |removed| {
        let incoming = Rc::clone(&incoming);
        move || restore(Rc::clone(&incoming), removed)
    };
    let withheld = (changes.withheld > 0).then(|| {
        view! {
            <p>{t!(restore.withheld, count = changes.withheld)}</p>
            <SheetAction
                kind=Kind::Plain
                label=t!(restore.bring_back, count = changes.withheld)
                action=action(Removed::ComeBack)
            />
        }
    });
    if preview::is_empty(changes) {
        let nothing = withheld
            .is_none()
            .then(|| view! { <p>{t!(restore.nothing)}</p> });
        return view! { {nothing} {withheld} {partial} }.into_any();
    }
    view! {
        <Preview changes />
        {withheld}
        {partial}
        <Answers label=t!(restore.yes) action=action(Removed::StayAway) />
    }
    .into_any()
}

/// It says that it is done only once all of it is on the disk.
fn restore(incoming: Rc<Incoming>, removed: Removed) {
    work::run_in_sheet(t!(restore.yes), text!(restore.done), async move {
        let report = store::restore(&Browser::with_rules(load_rules), &incoming, removed).await;
        HAS_GAINED.set(true);
        let shortfall: Shortfall = match report {
            Err(_) => Box::new(|| t!(load.failed)),
            Ok(_) if syncing::would_lose_something() => Box::new(|| t!(restore.only_in_memory)),
            Ok(Report { left_out: 0, .. }) => return Ok(()),
            Ok(Report { left_out, .. }) => Box::new(move || t!(restore.no_room, count = left_out)),
        };
        Err(shortfall)
    });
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
        Refusal::TooLarge => t!(file.too_large, megabytes = LARGEST / 1_000_000),
        Refusal::UnpacksTooLarge => t!(file.unpacks_too_large, megabytes = LARGEST / 1_000_000),
        Refusal::TooManyValues => t!(file.too_many, values = decimal(MOST_VALUES as f64, 0)),
        Refusal::MapsTooLong => t!(
            file.settings_too_large,
            megabytes = LONGEST_MAPS / 1_000_000
        ),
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
