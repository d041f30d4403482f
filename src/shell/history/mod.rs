//! The screen of finished games.

mod filters;

use leptos::prelude::*;
use store::{Device, Id, Outcome, Series, sync};

use self::filters::{Filter, Filters};
use crate::{
    frame::records,
    games::{Owner, name_of, owner_of},
    platform::{
        address::Address,
        database::Browser,
        history,
        scope::{spawn, watch},
        storage::{self, derived, with_store},
        syncing, tab,
        text::{DateStyle, date, t},
        time,
    },
    ui::{Button, Icon, IconView, Link, Page},
};

/// The rows that are shown at first, and added by each press.
const PAGE: usize = 50;
/// The rows that fill a phone, and are drawn before the rest.
const SCREENFUL: usize = 10;
/// The milliseconds that the browser is given to draw those.
const FIRST_PAINT: u32 = 100;

/// The name of a game, and one of its results.
type Row = (&'static str, Outcome);

pub fn screen(_: &Address) -> Result<AnyView, String> {
    Ok(view! { <History /> }.into_any())
}

/// The first screen needs only the latest results. The rest is looked up once that shows.
#[component]
fn History() -> impl IntoView {
    let filter = tab::remember("history.filter", Filter::default());
    let shown = tab::remember("history.shown", PAGE);
    if !history::is_return() {
        shown.set(SCREENFUL);
        time::after(FIRST_PAINT, move || {
            shown.update(|shown| *shown = PAGE.max(*shown))
        });
    }
    let latest = Memo::new(move |_| {
        storage::track();
        let filter = filter.get();
        with_store(|store| store.latest(&filter.games(), shown.get() + 1, &|it| filter.admits(it)))
    });
    let rows = move || Vec::from_iter(latest.get().into_iter().take(shown.get()));
    let (count, without_replay) = (RwSignal::new(None), RwSignal::new(Vec::new()));
    watch(move || {
        let (filter, all) = (filter.get(), latest.read().len());
        count.set((all <= shown.get()).then_some(all));
        if count.get_untracked().is_none() {
            spawn(async move { count.set(Some(count_all(filter).await)) });
        }
    });
    watch(move || {
        let rows = rows();
        spawn(async move { without_replay.set(missing_replays(rows).await) });
    });
    let row = move |(game, outcome): Row| {
        let is_result_only =
            Signal::derive(move || without_replay.read().contains(&(game, outcome.id)));
        owner_of(game).map(|owner| view! { <GameRow owner outcome is_result_only /> })
    };
    let is_unfiltered = move || *filter.read() == Filter::default();
    let is_filtering = RwSignal::new(!untrack(is_unfiltered));
    let toggle_filters = move |_| {
        is_filtering.set(!is_filtering.get());
        filter.set(Filter::default());
    };
    let corner = view! {
        <Button
            label=t!(history.filter)
            pressed=is_filtering
            attr:hidden=move || latest.read().is_empty() && !is_filtering.get()
            on_click=toggle_filters
        />
    };
    view! {
        <Page title=t!(history) corner=corner.into_any()>
            <style>{include_str!("style.css")}</style>
            <div class="history">
                <Show when=move || is_filtering.get()><Filters filter /></Show>
                <p class="muted" hidden=|| !syncing::IS_DATABASE_BEHIND.get()>{t!(data.no_archive)}</p>
                <p class="muted" role="status">
                    {move || count.get().map_or_else(|| t!(load.waiting), |count| t!(history.count, count = count))}
                </p>
                <p class="empty" hidden=move || !latest.read().is_empty() || !is_unfiltered()>{t!(history.empty)}</p>
                <div class="card rows" hidden=move || latest.read().is_empty()>
                    <For each=rows key=|row| *row children=row />
                </div>
                <div class="actions" hidden=move || { latest.read().len() <= shown.get().max(PAGE) }>
                    <Button label=t!(history.more) on_click=move |_| *shown.write() += PAGE />
                </div>
            </div>
        </Page>
    }
}

async fn count_all(filter: Filter) -> usize {
    time::sleep(FIRST_PAINT).await;
    let (browser, mut count) = (Browser::new(), 0);
    for series in filter.games().into_iter().flat_map(Series::both) {
        for year in with_store(|store| store.years(series)) {
            let name = format!("count {series:?} {year} {:?}", filter.level);
            count += derived(name, || {
                let mut count = 0_usize;
                with_store(|store| {
                    store.visit_year(series, year, &mut |it| {
                        count += usize::from(filter.admits(&it))
                    })
                });
                count
            });
            browser.pause().await;
        }
    }
    count
}

/// A replay that cannot be looked for is not called missing.
async fn missing_replays(rows: Vec<Row>) -> Vec<(&'static str, Id)> {
    let mut ids: Vec<_> = rows.into_iter().map(|(game, it)| (game, it.id)).collect();
    let kept = match syncing::migrated().await {
        Ok(()) => sync::are_kept(&Browser::new(), &ids)
            .await
            .unwrap_or_default(),
        Err(_) => Vec::new(),
    };
    let mut kept = kept.into_iter();
    ids.retain(|_| kept.next() == Some(false));
    ids
}

fn joined(parts: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

#[component]
fn GameRow(owner: Owner, outcome: Outcome, is_result_only: Signal<bool>) -> impl IntoView {
    let (game, variant) = (owner.game, owner.variant);
    let title = joined([
        Some(name_of(game, variant)),
        (game.level_name)(outcome.level),
    ]);
    let details = move || {
        joined([
            outcome.is_daily().then(|| t!(history.daily)),
            records::origin(outcome.origin),
            Some(date(outcome.day, DateStyle::Full)),
            outcome.is_retry().then(|| t!(history.another_try)),
            outcome.is_assisted.then(|| t!(history.helped)),
            is_result_only.get().then(|| t!(history.result_only)),
        ])
    };
    let summary = outcome.is_won().then(|| (variant.summary)(&outcome));
    view! {
        <Link to=variant.address_of_result(&outcome) class="row">
            <span>{title} <small>{details}</small></span>
            <b class:won=outcome.is_won()>
                {records::verdict(variant, &outcome)}
                <small>{summary}</small>
            </b>
            <IconView icon=Icon::NEXT />
        </Link>
    }
}
