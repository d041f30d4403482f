//! What a friend's link opens: their result and Start, or the comparison if the player has played too.

use leptos::prelude::*;
use race::{Link, Race};
use store::Record;

use super::{opening, person::RaceRow};
use crate::{
    frame::race::{
        Comparison, Entrant, NameField, Played, QrButton, Venue,
        sharing::{self, NAME},
        started, wording,
    },
    platform::{
        history,
        storage::{self, with_store},
        text::{DateStyle, date, t},
        time,
    },
    ui::{Button, ButtonLink, Icon, Kind, OnDemand, TopBar, loading_page},
};

pub fn screen(code: &str) -> Result<AnyView, String> {
    let link = opening::check(Link::read(code))?;
    // Going back through a link does not bring back a person who has been removed since.
    let entered = match history::is_return() {
        true => Ok(()),
        false => opening::enter(std::slice::from_ref(&link)),
    };
    let notice = entered.err();
    let ([race], Some(venue)) = (&link.races[..], Venue::named(&link.races[0].game)) else {
        return Ok(page(view! { <WholeDay link /> }.into_any(), notice));
    };
    let (race, accent) = (StoredValue::new(race.clone()), venue.game.manifest.accent);
    let render = move |played: Option<Played>| {
        let (link, race) = (link.clone(), race.get_value());
        let title = wording::title(venue, &race);
        let body = match (played, Entrant::of(&link)) {
            (
                Some(played),
                Entrant {
                    is_the_player: true,
                    ..
                },
            ) => view! { <OwnLink venue race played /> }.into_any(),
            (Some(played), Entrant { name, .. }) => {
                view! { <BothGames venue name race played /> }.into_any()
            }
            (None, Entrant { name, .. }) => {
                view! { <Challenge venue name race code=link.code() /> }.into_any()
            }
        };
        let card = view! {
            <section class="card accented invitation" style:--light=accent.light style:--dark=accent.dark>
                <h2>{title}</h2>
                {body}
            </section>
        };
        page(card.into_any(), notice.clone())
    };
    // A restore, or another tab, can bring the player's result.
    let outcome = Memo::new(move |_| {
        storage::track();
        venue.outcome(&race.read_value().puzzle)
    });
    let load = move || venue.played(race.get_value().puzzle);
    let screen = move || {
        outcome.track();
        untrack(|| view! { <OnDemand load render=render.clone() placeholder=loading_page /> })
    };
    Ok(screen.into_any())
}

fn page(card: AnyView, notice: Option<String>) -> AnyView {
    view! {
        <main class="page friends">
            <TopBar title=t!(friends.race) />
            {card}
            {notice.map(|notice| view! { <p class="card" role="status">{notice}</p> })}
            <div class="card rows">
                <ButtonLink kind=Kind::Row icon=Icon::STATS label=t!(friends.table) to="#/friends" />
            </div>
        </main>
    }
    .into_any()
}

#[component]
fn TheirResult(name: String, race: Race) -> impl IntoView {
    view! {
        <p class="their-result">
            <span>{name}</span>
            <b>{wording::figure(race.finish, &race.course)}</b>
            <small class="muted">{wording::caveats(race.finish, Some(&race.course)).join(" · ")}</small>
        </p>
    }
}

#[component]
fn Challenge(venue: Venue, name: String, race: Race, code: String) -> impl IntoView {
    let (game, place, address) = (
        venue.variant.name,
        Venue::place(&race),
        venue.address(&race),
    );
    let start = move |_| {
        started::add(game, place, &code);
        history::visit(&address);
    };
    let record = with_store(|store| store.game_in(game, place));
    let label = match record.as_ref().is_some_and(Record::is_in_progress) {
        true => t!(home.resume),
        false => t!(friends.start),
    };
    let counts = race
        .day()
        .map(|day| match day.number() - time::today().number() {
            0 => t!(friends.counts.today),
            1.. => t!(friends.counts.later, date = date(day, DateStyle::Long)),
            ..0 => t!(friends.counts.earlier),
        });
    view! {
        <TheirResult name race />
        <p>{t!(friends.invitation)}</p>
        <Button kind=Kind::Primary icon=Icon::PLAY label on_click=start />
        {counts.map(|counts| view! { <p class="muted">{counts}</p> })}
    }
}

#[component]
fn BothGames(venue: Venue, name: String, race: Race, played: Played) -> impl IntoView {
    let (own, to) = (
        played.race(race.puzzle.clone()),
        venue.variant.address_of_result(&played.outcome),
    );
    let send_back = own.clone().map(|own| {
        let send = move |_| sharing::share(own.clone());
        view! {
            {NAME.get().is_empty().then(NameField)}
            <Button kind=Kind::Primary icon=Icon::SHARE label=t!(race.send_back) on_click=send />
        }
    });
    let qr = own.map(|own| view! { <QrButton race=Callback::new(move |()| Some(own.clone())) /> });
    view! {
        <Comparison venue name race played />
        {send_back}
        <div class="actions">{qr} <ButtonLink label=t!(friends.own_game) to /></div>
    }
}

#[component]
fn OwnLink(venue: Venue, race: Race, played: Played) -> impl IntoView {
    view! {
        <TheirResult name=t!(race.you) race />
        <p>{t!(friends.own_link)}</p>
        <ButtonLink kind=Kind::Primary label=t!(friends.own_game) to=venue.variant.address_of_result(&played.outcome) />
    }
}

/// A link to all of a day's dailies.
#[component]
fn WholeDay(link: Link) -> impl IntoView {
    let Entrant {
        name,
        is_the_player,
    } = Entrant::of(&link);
    let (name, text) = match is_the_player {
        true => (t!(race.you), t!(friends.own_link)),
        false => (name, t!(friends.day)),
    };
    let row = |race| view! { <RaceRow link=link.with_only(race) /> };
    let rows = link.races.iter().map(row).collect_view();
    view! {
        <section class="card">
            <h2>{name}</h2>
            <p>{text}</p>
            <div class="rows">{rows}</div>
        </section>
    }
}
