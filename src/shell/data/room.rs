//! The room in use, and ways to free some.

use leptos::prelude::*;
use midend::data::{QUOTA, history, removal, room_in_use};
use play::{Place, Slot};

use super::work::{self, Merge};
use crate::{
    games::owner_of,
    platform::{
        archive::Browser,
        scope::{spawn, watch},
        storage::{self, with_store},
        text::{DateStyle, date, decimal, percent, t, text},
        time,
    },
    ui::{
        Button, Icon, IconView, Kind,
        messages::toast,
        sheet::{self, Answers},
    },
};

const DAY: u64 = 86_400_000;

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
        let used = with_store(|store| room_in_use(store));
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
    let Some(listings) = history::archived(&Browser::new()).await else {
        return t!(data.no_archive);
    };
    let bytes: usize = listings.iter().map(|listing| listing.size).sum();
    let size = decimal(bytes.div_ceil(100_000) as f64 / 10.0, 1);
    t!(room.archive, count = listings.len(), size = size)
}

fn open() {
    let games = || {
        storage::track();
        let rows: Vec<_> = with_store(|store| store.slots())
            .into_iter()
            .filter_map(game_row)
            .collect();
        match rows.is_empty() {
            true => view! { <p class="muted">{t!(room.no_games)}</p> }.into_any(),
            false => view! { <div class="rows">{rows}</div> }.into_any(),
        }
    };
    let older = |days: u64, label| {
        let ask = move |_| ask_to_remove_replays(time::wall().saturating_sub(days * DAY));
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

fn game_row(slot: Slot) -> Option<impl IntoView> {
    let (game, _) = owner_of(&slot)?;
    let save = with_store(|store| store.save(&slot)).filter(|save| save.in_progress())?;
    let mut details = (game.manifest.describe)(&slot, &save);
    if let Place::Daily(day) = slot.place {
        details = [t!(daily.of, date = date(day, DateStyle::Short)), details].join(" · ");
    }
    let name = game.manifest.name.get();
    let whole = [&*name, &details].join(" · ");
    let label = t!(room.remove_game, game = &*whole);
    let ask = move |_| ask_to_remove_game(slot.clone(), save.id(), &whole);
    Some(view! {
        <div class="row">
            <span>{name} <small>{details}</small></span>
            <button type="button" class="round" aria-label=label on:click=ask>
                <IconView icon=Icon::TRASH />
            </button>
        </div>
    })
}

fn ask_to_remove_game(slot: Slot, id: u64, name: &str) {
    let text = t!(room.remove_game.text, game = name);
    let remove = move || {
        with_store(|store| removal::remove_game(store, &slot, id, time::wall()));
        storage::announce_change();
        open();
        toast(t!(room.removed));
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
        let merge = Merge::plan(removal::mark_for_replays(time)).await;
        sheet::open(title(), || match merge {
            Err(_) => view! { <p role="alert">{t!(load.failed)}</p> }.into_any(),
            Ok(merge) if merge.plan.changes.removed_replays == 0 => {
                view! { <p>{t!(room.no_replays)}</p> }.into_any()
            }
            Ok(merge) => view! {
                <p>{t!(room.remove_replays.text, count = merge.plan.changes.removed_replays)}</p>
                {merge.answers(Kind::Danger, t!(room.remove), text!(room.removed))}
            }
            .into_any(),
        });
    });
}
