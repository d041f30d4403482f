use leptos::prelude::*;
use play::{Place, Save, Slot};

use super::{install::Footer, today::Today};
use crate::{
    frame::{Manifest, TileView},
    games::{GAMES, owner_of},
    platform::{
        storage::{self, with_store},
        text::{DateStyle, date, t},
        time,
    },
    ui::{ButtonLink, Icon, IconView, Kind, Link, screen},
};

#[component]
pub fn Home() -> impl IntoView {
    screen::enter("Deduce");
    let games = || {
        storage::track();
        let card = |game: &&crate::frame::Game| view! { <GameCard game=game.manifest /> };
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
                <h2 class="caption">{t!(home.games)}</h2>
                {games}
            </section>
            {other_games}
            <Footer />
        </main>
    }
}

#[component]
fn GameCard(game: &'static Manifest) -> impl IntoView {
    let slot = (game.usual_slot)();
    let to = owner_of(&slot).map(|(_, variant)| variant.address(slot.place));
    let (kind, verb, line) = match in_progress(&slot) {
        Some(save) => (
            Kind::Primary,
            t!(home.resume),
            (game.describe)(&slot, &save),
        ),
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
            <ButtonLink kind label=verb to=to.unwrap_or_default() attr:aria-label=name />
        </div>
    }
}

fn in_progress(slot: &Slot) -> Option<Save> {
    with_store(|store| store.save(slot)).filter(Save::in_progress)
}

/// Unfinished games that no card above leads to: from links, files and the last week's dailies.
fn other_games() -> Option<impl IntoView> {
    storage::track();
    let slots = with_store(|store| store.slots());
    let rows: Vec<_> = slots.iter().filter_map(other_game).collect();
    (!rows.is_empty()).then(|| {
        view! {
            <section class="others">
                <h2 class="caption">{t!(home.others)}</h2>
                <div class="card rows">{rows}</div>
            </section>
        }
    })
}

fn other_game(slot: &Slot) -> Option<AnyView> {
    let (game, variant) = owner_of(slot)?;
    let (game, today) = (game.manifest, time::today());
    let origin = match slot.place {
        Place::Daily(day) if day == today || day < today.plus(-7) => return None,
        Place::Current if *slot == (game.usual_slot)() => return None,
        Place::Daily(day) => date(day, DateStyle::Short),
        Place::Current => t!(home.practice),
        Place::Kept(_) => t!(home.kept),
    };
    let details = [&origin, " · ", &(game.describe)(slot, &in_progress(slot)?)].concat();
    let row = view! {
        <Link to=variant.address(slot.place) class="row">
            <span>{game.name.get()} <small>{details}</small></span>
            <IconView icon=Icon::NEXT />
        </Link>
    };
    Some(row.into_any())
}
