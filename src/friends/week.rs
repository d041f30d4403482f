//! The week's table: the player and each friend, by the dailies that they have won.

use leptos::prelude::*;
use play::Day;
use race::{
    Race,
    table::{self, Friend},
};
use store::DailyState;

use super::{
    pasting::PasteForm,
    person::{Person, WeekOfWins, Wins},
};
use crate::{
    frame::{race::NameField, records},
    games::variants,
    platform::{
        history,
        storage::{self, with_store},
        tab,
        text::{DateStyle, date, t},
        time,
    },
    ui::{Card, Segmented, TopBar},
};

/// The place of this week among those that can be chosen.
const THIS_WEEK: usize = 1;

#[component]
pub fn WeekScreen() -> impl IntoView {
    let friends = Memo::new(|_| {
        storage::track();
        table::friends(&with_store(|store| store.map(table::MAP)))
    });
    let chosen = tab::remember("friends/week", THIS_WEEK);
    if !history::is_return() {
        chosen.set(THIS_WEEK);
    }
    let monday = |week: usize| {
        let today = time::today();
        today.plus(7 * (week as i32 - THIS_WEEK as i32) - i32::from(today.weekday()))
    };
    let weeks = move || {
        let mut weeks = vec![t!(friends.week.last), t!(friends.week.this)];
        let is_ahead = |race: &Race| race.day() >= Some(monday(THIS_WEEK + 1));
        if friends
            .read()
            .iter()
            .flat_map(|friend| &friend.dailies)
            .any(is_ahead)
        {
            weeks.push(t!(friends.week.next));
        }
        let options = weeks.into_iter().map(IntoAny::into_any).collect();
        view! { <Segmented label=t!(friends.week) options chosen on_choose=move |week| chosen.set(week) /> }
    };
    let table = move || {
        storage::track();
        view! { <Table friends=friends.get() monday=monday(chosen.get()) /> }
    };
    view! {
        <main class="page friends">
            <TopBar title=t!(friends.table) />
            <Show
                when=move || !friends.read().is_empty()
                fallback=|| view! { <p class="empty">{t!(friends.none)}</p> }
            >
                {weeks}
                {table}
            </Show>
            <Card heading=t!(friends.paste)>
                <PasteForm />
            </Card>
            <Card heading=t!(friends.own_links)>
                <NameField />
                <p class="muted">{t!(race.reveals)} " " {t!(friends.trust)}</p>
            </Card>
        </main>
    }
}

#[component]
fn Table(friends: Vec<Friend>, monday: Day) -> impl IntoView {
    let days = std::array::from_fn(|days| monday.plus(days as i32));
    let own = days.map(own_wins);
    let own_row = view! {
        <li class="card person">
            <header>
                <h3>{t!(race.you)}</h3>
            </header>
            <WeekOfWins monday wins=own />
        </li>
    };
    let mut rows = vec![(own, own_row.into_any())];
    for mut friend in friends {
        (friend.dailies).retain(|race| race.day().is_some_and(|day| days.contains(&day)));
        let won = || friend.dailies.iter().filter(|race| race.finish.is_won);
        let wins: Wins = days.map(|day| won().filter(|race| race.day() == Some(day)).count());
        rows.push((wins, view! { <Person friend monday wins /> }.into_any()));
    }
    rows.sort_by_key(|(wins, _)| std::cmp::Reverse(wins.iter().sum::<usize>()));
    let [from, to] = [days[0], days[6]].map(|day| date(day, DateStyle::Short));
    view! {
        <h2 class="caption">{t!(friends.week.dates, from = from, to = to)}</h2>
        <ol class="people">{rows.into_iter().map(|(_, row)| row).collect_view()}</ol>
    }
}

fn own_wins(day: Day) -> usize {
    let dailies = variants().flat_map(|(_, variant)| variant.with_sides());
    let states = dailies.map(|variant| records::daily(variant, day));
    states
        .filter(|state| matches!(state, DailyState::Over(it) if it.is_won()))
        .count()
}
