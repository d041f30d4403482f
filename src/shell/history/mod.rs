//! The screen of finished games.

mod filters;

use std::cmp::Reverse;

use leptos::prelude::*;
use midend::data::history::{self, Row};

use self::filters::{Filter, Filters};
use crate::{
    frame::{Manifest, Variant},
    games::{name_of, variants},
    platform::{
        address::Address,
        archive::Browser,
        scope::{spawn, watch},
        storage, tab,
        text::{DateStyle, date, t},
    },
    ui::{Button, Icon, IconView, Link, Page},
};

/// The rows that are shown at first, and added by each press.
const PAGE: usize = 50;

#[derive(Clone, Copy)]
struct Entry {
    game: &'static Manifest,
    variant: &'static Variant,
    /// Whose slot it was played in: the variant's, or its easier daily's.
    owner: &'static Variant,
    row: Row,
}

pub fn screen(_: &Address) -> Result<AnyView, String> {
    Ok(view! { <History /> }.into_any())
}

#[component]
fn History() -> impl IntoView {
    let entries = RwSignal::new(None);
    let has_archive = RwSignal::new(true);
    watch(move || {
        storage::track();
        spawn(async move { entries.set(Some(read(has_archive).await)) });
    });
    let filter = tab::remember("history.filter", Filter::default());
    let shown = RwSignal::new(PAGE);
    let list = move || match &*entries.read() {
        None => view! { <p class="muted waiting">{t!(load.waiting)}</p> }.into_any(),
        Some(entries) => {
            let filter = filter.get();
            let chosen = || entries.iter().filter(|entry: &&Entry| filter.admits(entry));
            let rows = chosen()
                .take(shown.get())
                .map(|&entry| view! { <GameRow entry /> });
            let count = chosen().count();
            view! {
                <p class="muted" role="status">{t!(history.count, count = count)}</p>
                <p class="empty" hidden=!entries.is_empty()>{t!(history.empty)}</p>
                <div class="card rows" hidden=count == 0>{rows.collect_view()}</div>
                <div class="actions" hidden=count <= shown.get()>
                    <Button label=t!(history.more) on_click=move |_| *shown.write() += PAGE />
                </div>
            }
            .into_any()
        }
    };
    view! {
        <Page title=t!(history)>
            <style>{include_str!("style.css")}</style>
            <div class="history">
                <Filters filter entries />
                <p class="muted" hidden=has_archive>{t!(data.no_archive)}</p>
                {list}
            </div>
        </Page>
    }
}

/// Every finished game, the latest first.
async fn read(has_archive: RwSignal<bool>) -> Vec<Entry> {
    let browser = Browser::new();
    // A game on its way to the archive is found in one or the other, in this order.
    let mut listings = history::local(&browser).await;
    let archived = history::archived(&browser).await;
    has_archive.set(archived.is_some());
    listings.extend(archived.into_iter().flatten());
    let mut entries = Vec::new();
    for (game, variant) in variants() {
        for owner in variant.with_easier() {
            let rows = history::rows(&browser, owner.name, &listings).await;
            entries.extend(rows.into_iter().map(|row| Entry {
                game,
                variant,
                owner,
                row,
            }));
        }
    }
    entries.sort_unstable_by_key(|entry| Reverse(entry.row.outcome.finished));
    entries
}

#[component]
fn GameRow(entry: Entry) -> impl IntoView {
    let Entry {
        game,
        variant,
        owner,
        row,
    } = entry;
    let outcome = row.outcome;
    let joined = |parts: &[Option<String>]| {
        parts
            .iter()
            .flatten()
            .cloned()
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let title = joined(&[
        Some(name_of(game, variant)),
        (game.level_name)(outcome.level),
    ]);
    let details = joined(&[
        row.is_daily.then(|| t!(history.daily)),
        Some(date(outcome.day, DateStyle::Full)),
        outcome.assisted.then(|| t!(history.helped)),
        row.place.is_none().then(|| t!(history.result_only)),
    ]);
    let verdict = if outcome.won {
        t!(history.won)
    } else {
        t!(history.lost)
    };
    let summary = (outcome.won && row.is_logged).then(|| (variant.summary)(&outcome));
    let content = view! {
        <span>{title} <small>{details}</small></span>
        <b
            class="accented"
            class:won=outcome.won
            style:--light=game.accent.light
            style:--dark=game.accent.dark
        >
            {verdict}
            <small>{summary}</small>
        </b>
        <IconView icon=Icon::NEXT />
    };
    match row.place {
        Some(place) => {
            view! { <Link to=owner.address(place) class="row">{content}</Link> }.into_any()
        }
        None => view! { <div class="row">{content}</div> }.into_any(),
    }
}
