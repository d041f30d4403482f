//! Home's card of the day: its puzzles, the streak, and the summary once all are done.

mod choice;
mod dailies;
mod reminder;
mod sharing;

use leptos::prelude::*;
use play::Day;
use race::Race;
use store::streak::DailyStreak;

use self::dailies::{Circle, Daily, Line};
use crate::{
    frame::{Variant, calendar, records},
    games::variants,
    platform::{
        loading::{LoadFailed, Loading, on_demand},
        scope::spawn,
        storage,
        text::{DateStyle, date, list_and, t},
        time,
    },
    ui::{Button, Icon, IconView, Kind, OnDemand, messages::toast, screen::in_screen, sheet},
};

/// In milliseconds.
const PREPARE_DELAY: u32 = 300;

const CHOOSE: Icon = Icon::Path("M3 7l2 2 4-4M13 7h8M3 16l2 2 4-4M13 16h8");

/// What the card does without until it is used.
struct Later {
    choice: fn() -> AnyView,
    races: fn(Day) -> Loading<Vec<Race>>,
    share: fn(Day, Vec<Race>),
}

fn load() -> Loading<&'static Later> {
    static LATER: Later = Later {
        choice: choice::body,
        races: sharing::races,
        share: sharing::share_day,
    };
    on_demand!(dailies, &'static Later, &LATER)()
}

pub fn all_dailies() -> Vec<&'static Variant> {
    variants().map(|(_, variant)| variant).collect()
}

/// Winning any one daily on its day keeps this streak.
pub fn streak() -> u32 {
    records::streak(&all_dailies()).days
}

#[component]
pub fn Today() -> impl IntoView {
    let content = || {
        storage::track();
        let (today, streak) = (time::today(), records::streak(&all_dailies()));
        let (mine, others) = (dailies::mine(), dailies::others(today));
        let is_done = |(_, variant): &Daily| records::is_done(variant, today);
        let are_all_done = !mine.is_empty() && mine.iter().all(is_done);
        let has_result = |(_, variant): &Daily| dailies::result(variant, today).is_some();
        let can_share = mine.iter().chain(&others).any(has_result);
        let share = |kind| view! { <ShareButton kind day=today /> };
        let summary = || {
            view! {
                <div class="summary">
                    <p class="muted">{tomorrow(&mine, today.plus(1))}</p>
                    {share(Kind::Primary)}
                </div>
            }
        };
        let title = match are_all_done {
            true => t!(today.done, date = date(today, DateStyle::Short)),
            false => t!(today, date = date(today, DateStyle::Short)),
        };
        let circle = |&(game, variant): &Daily| view! { <Circle game variant today /> };
        let line = |&(game, variant): &Daily| view! { <Line game variant today /> };
        view! {
            <header>
                <h2>{title}</h2>
                <span class="streak" role="img" aria-label=t!(today.streak, days = streak.days)>
                    <IconView icon=Icon::FLAME />
                    {streak.days.to_string()}
                </span>
                <Button
                    kind=Kind::Round
                    icon=Icon::CALENDAR
                    label=t!(calendar)
                    on_click=|_| calendar::open(all_dailies())
                />
                <Button kind=Kind::Round icon=CHOOSE label=t!(today.mine) on_click=|_| open_choice() />
                {(can_share && !are_all_done).then(|| share(Kind::Round))}
            </header>
            {streak_news(streak).map(|news| view! { <p class="streak-news">{news}</p> })}
            <div class="dailies">{mine.iter().map(circle).collect_view()}</div>
            <div class="also" hidden=others.is_empty()>{others.iter().map(line).collect_view()}</div>
            {are_all_done.then(summary)}
        }
    };
    view! { <section class="card today">{content}</section> }
}

/// Safari shares only during a tap, so the day's link is made ready ahead of one.
#[component]
fn ShareButton(kind: Kind, day: Day) -> impl IntoView {
    let prepare = move || async move {
        let later = load().await?;
        Ok::<_, LoadFailed>((later.share, (later.races)(day).await?))
    };
    let ready = StoredValue::new(None);
    time::after(PREPARE_DELAY, move || {
        spawn(async move { ready.set_value(prepare().await.ok()) })
    });
    let share_when_ready = move || async move {
        match prepare().await {
            Ok((share, races)) => share(day, races),
            Err(LoadFailed) => toast(t!(load.failed)),
        }
    };
    let on_click = move |_| match ready.get_value() {
        Some((share, races)) => share(day, races),
        None => in_screen(|| spawn(share_when_ready())),
    };
    view! { <Button kind icon=Icon::SHARE label=t!(today.share) on_click /> }
}

fn open_choice() {
    let render = |later: &'static Later| (later.choice)();
    sheet::open(t!(today.mine), move || view! { <OnDemand load render /> });
}

fn streak_news(streak: DailyStreak) -> Option<String> {
    let DailyStreak {
        days,
        rest_days,
        just_rested,
        ..
    } = streak;
    let news = [
        (just_rested > 0).then(|| t!(today.rested, days = just_rested, left = rest_days)),
        streak
            .is_milestone()
            .then(|| t!(today.milestone, days = days)),
    ];
    news.into_iter()
        .flatten()
        .reduce(|first, second| [first, second].join(" "))
}

/// The levels of the next day's puzzles. A word has none.
fn tomorrow(mine: &[Daily], day: Day) -> String {
    let with_levels = mine
        .iter()
        .filter(|(game, _)| (game.level_name)(0).is_some());
    let level =
        |(game, variant): &Daily| format!("{} ({})", game.name.get(), (variant.daily_level)(day));
    match list_and(with_levels.map(level)).into_string() {
        levels if levels.is_empty() => t!(today.tomorrow.word),
        levels => t!(today.tomorrow, levels = levels),
    }
}
