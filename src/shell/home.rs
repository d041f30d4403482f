use leptos::prelude::*;
use store::{Attempt, Origin, Place, Record};

use super::{install::Footer, statistics, today::Today};
use crate::{
    frame::{Game, Manifest, TileView, records},
    games::{GAMES, Owner, owner_of},
    learn::TrainingLine,
    platform::{
        storage::{self, with_store},
        text::{DateStyle, date, t},
        time,
    },
    ui::{Button, ButtonLink, Icon, IconView, Kind, Link, screen, sheet},
};

#[component]
pub fn Home() -> impl IntoView {
    screen::enter("Deduce");
    statistics::read_ahead();
    statistics::assess_later();
    let games = || {
        storage::track();
        let card = |game: &&Game| view! { <GameCard game=game.manifest /> };
        GAMES.iter().map(card).collect_view()
    };
    view! {
        <main class="page home">
            <header class="top-bar">
                <h1 class="brand" tabindex="-1">
                    "Deduce"
                </h1>
                <ButtonLink kind=Kind::Round icon=Icon::STATS label=t!(statistics) to="#/stats" />
                <ButtonLink
                    kind=Kind::Round
                    icon=Icon::SETTINGS
                    label=t!(settings)
                    to="#/settings"
                />
            </header>
            <Today />
            <section class="games">
                <h2 class="reader-only">{t!(home.games)}</h2>
                {games}
            </section>
            <TrainingLine games=GAMES />
            <MoreWays />
            {other_games}
            <Footer />
        </main>
    }
}

const FRIENDS: Icon = Icon::Path(
    "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2.5 20a6.5 6.5 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18.5 14.5a6.5 6.5 0 0 1 3 5.5",
);

#[component]
fn MoreWays() -> impl IntoView {
    let choose_rush = |_| {
        let row = |rush: &Manifest| {
            view! { <ButtonLink kind=Kind::Row icon=Icon::TIMER label=rush.name.get() to=rush.variants[0].current /> }
        };
        let rushes = GAMES.iter().filter_map(|game| game.rush);
        sheet::open(
            t!(rush.offer),
            move || view! { <div class="rows">{rushes.map(row).collect_view()}</div> },
        );
    };
    view! {
        <nav class="more-ways" aria-label=t!(home.more)>
            <Button kind=Kind::Tool icon=Icon::TIMER label=t!(rush.title) on_click=choose_rush />
            <ButtonLink kind=Kind::Tool icon=FRIENDS label=t!(home.friends) to="#/friends" />
            <ButtonLink kind=Kind::Tool icon=Icon::HELP label=t!(home.stuck) to="#/stuck" />
            <ButtonLink kind=Kind::Tool icon=Icon::PRINTER label=t!(home.print) to="#/print" />
        </nav>
    }
}

#[component]
fn GameCard(game: &'static Manifest) -> impl IntoView {
    let (slot, variant) = ((game.usual_slot)(), game.usual_variant());
    let record = with_store(|store| store.game_in(slot.game, slot.place));
    let (kind, verb, line) = match record.filter(Record::is_in_progress) {
        Some(record) => (Kind::Primary, t!(home.resume), (game.describe)(&record)),
        None => (Kind::Plain, t!(home.play), game.tagline.get()),
    };
    let name = [&verb, ": ", &game.name.get()].concat();
    let tile = |tile| view! { <i><TileView tile /></i> };
    view! {
        <div
            class=["card game-card accented ", game.id].concat()
            style:--light=game.accent.light
            style:--dark=game.accent.dark
        >
            <span class="art" aria-hidden="true">
                {game.art.into_iter().map(tile).collect_view()}
            </span>
            <div>
                <h3>{game.name.get()}</h3>
                <p>{line}</p>
            </div>
            <div class="ways-in">
                <ButtonLink kind label=verb to=variant.address(slot.place) attr:aria-label=name />
                <ButtonLink
                    kind=Kind::Round
                    icon=Icon::LEARN
                    label=t!(learn.path, game = game.name.get())
                    to=variant.learn
                />
            </div>
        </div>
    }
}

/// Unfinished games that no card above leads to: from links and files, and dailies begun this week.
fn other_games() -> Option<impl IntoView> {
    storage::track();
    let games = with_store(|store| store.games());
    let in_progress = games.iter().filter(|record| record.is_in_progress());
    let rows: Vec<_> = in_progress.filter_map(other_game).collect();
    (!rows.is_empty()).then(|| {
        view! {
            <section class="others">
                <h2 class="caption">{t!(home.others)}</h2>
                <div class="card rows">{rows}</div>
            </section>
        }
    })
}

fn other_game(record: &Record) -> Option<AnyView> {
    let Owner { game, variant } = owner_of(&record.game)?;
    let today = time::today();
    let place = variant.place_of(record.id, record.origin);
    let usual = (game.usual_slot)();
    let is_on_its_card = (usual.game, usual.place) == (variant.name, place);
    let origin = match record.origin {
        _ if place == Place::Daily(today) || is_on_its_card => return None,
        Origin::Daily(day) if record.started.unwrap_or(day) < today.plus(-7) => return None,
        Origin::Daily(day) => Some(date(day, DateStyle::Short)),
        Origin::Dealt if place == Place::Current => Some(t!(home.practice)),
        origin => records::origin(origin),
    };
    let retry = matches!(record.attempt, Attempt::Retry(_)).then(|| t!(home.another_try));
    let details = [origin, retry, Some((game.describe)(record))];
    let details = Vec::from_iter(details.into_iter().flatten()).join(" · ");
    let row = view! {
        <Link to=variant.address(place) class="row">
            <span>{game.name.get()} <small>{details}</small></span>
            <IconView icon=Icon::NEXT />
        </Link>
    };
    Some(row.into_any())
}
