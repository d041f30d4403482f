//! One person in the week's table, and the sheet that renames or removes them.

use std::cmp::Ordering;

use leptos::{ev::SubmitEvent, prelude::*};
use play::Day;
use race::{
    Finish, LONGEST_NAME, Link, Race,
    table::{self, Friend, HeadToHead},
};
use store::Id;

use super::opening::edit_table;
use crate::{
    frame::race::{Venue, started, wording},
    platform::{
        text::{DateStyle, date, t},
        time,
    },
    ui::{self, Button, Field, Icon, IconView, Kind, screen::in_screen, sheet},
};

fn own_finish(race: &Race) -> Option<Finish> {
    Some((&Venue::named(&race.game)?.outcome(&race.puzzle)?).into())
}

/// How many dailies were won on each day of a week, from Monday.
pub type Wins = [usize; 7];

/// `friend` has only the dailies of the week that begins on `monday`.
#[component]
pub fn Person(friend: Friend, monday: Day, wins: Wins) -> impl IntoView {
    let Friend { id, name, dailies } = friend;
    let HeadToHead {
        wins: won,
        losses,
        draws,
    } = HeadToHead::of(&dailies, own_finish);
    let shown = Some(name.clone())
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| t!(race.unnamed));
    let score = t!(
        friends.score,
        won = won,
        name = &*shown,
        lost = losses,
        draws = draws
    );
    let row = |race: &Race| {
        let link = Link {
            sender: id,
            name: String::new(),
            sent: 0,
            races: vec![race.clone()],
        };
        view! { <RaceRow link /> }
    };
    let (latest, earlier) =
        dailies.split_at(dailies.partition_point(|race| race.day() == dailies[0].day()));
    let (latest, earlier) = (
        latest.iter().map(row).collect_view(),
        earlier.iter().map(row).collect_view(),
    );
    let earlier = (!earlier.is_empty()).then(|| {
        view! {
            <details>
                <summary>{t!(friends.earlier, count = earlier.len())}</summary>
                <div class="rows">{earlier}</div>
            </details>
        }
    });
    let (label, title) = (t!(friends.edit, name = &*shown), shown.clone());
    let edit = move |_| {
        let name = name.clone();
        sheet::open(title.clone(), move || view! { <Edit id name /> });
    };
    view! {
        <li class="card person" data-rival="">
            <header>
                <h3>{shown}</h3>
                <Button kind=Kind::Round icon=Icon::NOTES label on_click=edit />
            </header>
            <WeekOfWins monday wins />
            <p class="score">{score}</p>
            <div class="rows">{latest}</div>
            {earlier}
        </li>
    }
}

#[component]
pub fn WeekOfWins(monday: Day, wins: Wins) -> impl IntoView {
    let day = |(days, count): (i32, usize)| {
        let day = monday.plus(days);
        view! {
            <span role="img" aria-label=t!(friends.wins.day, date = date(day, DateStyle::Long), count = count)>
                {date(day, DateStyle::Weekday)}
                <b class:some={count > 0}>{if count > 0 { count.to_string() } else { "–".to_owned() }}</b>
            </span>
        }
    };
    view! {
        <div class="week-of-wins">{(0..).zip(wins).map(day).collect_view()}</div>
        <p class="muted">{t!(friends.wins, count = wins.iter().sum::<usize>())}</p>
    }
}

/// The way to a link's one race, with both results as far as there are any.
#[component]
pub fn RaceRow(link: Link) -> impl IntoView {
    let (race, to) = (&link.races[0], link.address());
    let venue = Venue::named(&race.game)?;
    let day = race.day().map(|day| date(day, DateStyle::Short));
    let own = own_finish(race).map_or(t!(friends.own.none), |own| {
        let result = wording::figure(own, &race.course);
        match race.judge(own) {
            Ordering::Greater => t!(friends.own.won, result = result),
            Ordering::Less => t!(friends.own.lost, result = result),
            Ordering::Equal => t!(race.draw),
        }
    });
    let caveats = wording::caveats(race.finish, None);
    let details = Vec::from_iter(day.into_iter().chain(caveats).chain([own])).join(" · ");
    let (kind, figure) = (
        wording::kind(venue, race),
        wording::figure(race.finish, &race.course),
    );
    Some(view! {
        <ui::Link to class="row">
            <span>{kind} <small>{details}</small></span>
            <b>{figure}</b>
            <IconView icon=Icon::NEXT />
        </ui::Link>
    })
}

#[component]
fn Edit(id: Id, name: String) -> impl IntoView {
    let typed = RwSignal::new(name);
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        edit_table(|map| table::rename(map, id, &typed.get(), time::wall()));
        sheet::close();
    };
    let remove = move || {
        edit_table(|map| table::remove(map, id, time::wall()));
        started::remove(|code| Link::read(code).is_ok_and(|link| link.sender == id));
    };
    let ask = move |_| {
        in_screen(|| {
            sheet::confirm(
                t!(friends.remove.title),
                t!(friends.remove.text),
                t!(friends.remove),
                remove,
            )
        });
    };
    view! {
        <form on:submit=rename>
            <Field label=t!(friends.alias)>
                <input autocomplete="off" maxlength=LONGEST_NAME bind:value=typed />
            </Field>
            <div class="actions">
                <Button icon=Icon::TRASH label=t!(friends.remove) on_click=ask />
                <button class="pill accent">{t!(friends.rename)}</button>
            </div>
        </form>
    }
}
