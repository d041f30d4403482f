//! The room in use, and ways to free some.

use leptos::prelude::*;
use play::Day;
use store::{Origin, QUOTA, Record, removal};

use super::work;
use crate::{
    games::{all_names, owner_of},
    platform::{
        database::Browser,
        scope::{spawn, watch},
        storage::{self, with_store},
        syncing,
        text::{DateStyle, date, percent, t, text},
        time,
    },
    ui::{
        Button, Icon, IconView, Kind,
        messages::toast,
        sheet::{self, Answers},
    },
};

/// A line that says how much room is in use, and opens the ways to free some.
#[component]
pub fn RoomRow() -> impl IntoView {
    let archive = RwSignal::new(String::new());
    watch(move || {
        storage::track();
        spawn(async move { archive.set(describe_archive().await) });
    });
    let local = || {
        storage::track();
        let used = with_store(|store| store.room_in_use(""));
        t!(room.summary, share = percent(used.min(QUOTA), QUOTA))
    };
    view! {
        <button type="button" class="row" on:click=|_| open()>
            <IconView icon=Icon::STATS />
            <span>{t!(room)} <small>{local}</small> <small>{archive}</small></span>
        </button>
    }
}

async fn describe_archive() -> String {
    match Browser::new().count_games().await {
        Ok(count) => t!(room.archive, count = count),
        Err(_) => t!(data.no_archive),
    }
}

fn open() {
    let games = || {
        storage::track();
        let games = with_store(|store| store.games());
        let in_progress = games.iter().filter(|record| record.is_in_progress());
        let rows: Vec<_> = in_progress.cloned().filter_map(game_row).collect();
        match rows.is_empty() {
            true => view! { <p class="muted">{t!(room.no_games)}</p> }.into_any(),
            false => view! { <div class="rows">{rows}</div> }.into_any(),
        }
    };
    let older = |days: u64, label| {
        let until = move || (days > 0).then(|| time::wall().saturating_sub(days * Day::MILLIS));
        let ask = move |_| ask_to_remove_replays(until().unwrap_or(u64::MAX));
        view! { <Button kind=Kind::Row icon=Icon::TRASH label on_click=ask /> }
    };
    sheet::open(t!(room), move || {
        view! {
            <h3 class="caption">{t!(room.games)}</h3>
            {games}
            <h3 class="caption">{t!(room.replays)}</h3>
            <p class="muted">{t!(room.replays.note)}</p>
            <div class="rows">
                {older(365, t!(room.older.year))}
                {older(31, t!(room.older.month))}
                {older(0, t!(room.older.all))}
            </div>
        }
    });
}

fn game_row(record: Record) -> Option<impl IntoView> {
    let game = owner_of(&record.game)?.game;
    let mut details = (game.describe)(&record);
    if let Origin::Daily(day) = record.origin {
        details = [date(day, DateStyle::Short), details].join(" · ");
    }
    let name = game.name.get();
    let whole = [&*name, &details].join(" · ");
    let label = t!(room.remove_game, game = &*whole);
    let ask = move |_| ask_to_remove_game(record.clone(), &whole);
    Some(view! {
        <div class="row">
            <span>{name} <small>{details}</small></span>
            <button type="button" class="round" aria-label=label on:click=ask>
                <IconView icon=Icon::TRASH />
            </button>
        </div>
    })
}

fn ask_to_remove_game(record: Record, name: &str) {
    let text = t!(room.remove_game.text, game = name);
    let remove = move || {
        let record = record.clone();
        work::run_to_the_end(async move {
            removal::remove_game(&Browser::new(), &record).await;
            storage::announce_change();
            open();
            toast(t!(room.removed));
        });
    };
    sheet::open(t!(room.remove_game.title), || {
        view! {
            <p>{text}</p>
            <Answers kind=Kind::Danger label=t!(room.remove) action=remove />
        }
    });
}

fn ask_to_remove_replays(time: u64) {
    let title = || t!(room.remove_replays.title);
    work::wait_in_sheet(title(), async move {
        let _ = syncing::migrated().await;
        let replays = removal::replays_until(&Browser::new(), &all_names(), time).await;
        sheet::open(title(), || {
            match replays {
            Err(_) => view! { <p role="alert">{t!(data.no_archive)}</p> }.into_any(),
            Ok(replays) if replays.is_empty() => view! { <p>{t!(room.no_replays)}</p> }.into_any(),
            Ok(replays) => view! {
                <p>{t!(room.remove_replays.text, count = replays.len())}</p>
                <Answers kind=Kind::Danger label=t!(room.remove) action=move || remove(replays.clone()) />
            }
            .into_any(),
        }
        });
    });
}

fn remove(replays: removal::Replays<'static>) {
    work::run_in_sheet(t!(room.remove), text!(room.removed), async move {
        let removed = removal::remove_replays(&Browser::new(), &replays).await;
        removed.map_err(|_| Box::new(|| t!(room.not_all_removed)) as _)
    });
}
