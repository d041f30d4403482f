//! The card at the end of a game: one thing worth knowing, the details folded away, and the way on.

mod dailies;
mod remark;

use leptos::prelude::*;
use midend::Phase;
use store::Place;

pub use dailies::AllGames;
use dailies::{Week, next_daily};
use remark::why_no_record;
pub use remark::{Brought, win_remark};

use crate::{
    frame::{
        GameHandle,
        race::{
            QrButton, RaceResult,
            sharing::{self, OwnRace},
            started,
        },
    },
    platform::{settings::Switch, text::t},
    ui::{Button, ButtonLink, Icon, IconView, Kind, messages::announce, sheet::SheetAction},
};

const TROPHY: Icon = Icon::Path(
    "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3.5v1.5A3.5 3.5 0 0 0 7 10m10-5h3.5v1.5A3.5 3.5 0 0 1 17 10m-5 5v4m-4 2 1-2h6l1 2z",
);

/// Whoever unfolds the details finds them so after the next game too.
const DETAILS: Switch = Switch {
    name: "result-details",
    default: false,
};

/// Its children stand under the title, and always show.
#[component]
pub fn ResultCard(
    #[prop(into)] game: GameHandle,
    title: String,
    remark: String,
    #[prop(into)] details: ViewFn,
    /// Buttons of [`Kind::Tool`], such as Review.
    #[prop(into)]
    tools: ViewFn,
    /// What Share sends, if the result is one to share.
    race: Option<OwnRace>,
    /// Whether there is a button for another try at the same puzzle.
    #[prop(optional)]
    offers_retry: bool,
    /// What the game offers next. It is the main button unless a daily is waiting.
    another: String,
    #[prop(into)] on_another: Callback<()>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    announce([title.trim_end_matches('!'), ". ", &remark].concat());
    let is_won = untrack(|| game.phase()) == Phase::Won;
    let next = Memo::new(move |_| next_daily(game));
    let rival = race.and(started::code_for(game));
    let is_race = rival.is_some();
    let kind = if is_race { Kind::Plain } else { Kind::Primary };
    let way_on = move || {
        let (label, on_click) = (another.clone(), move |_| on_another.run(()));
        match next.get() {
            None => view! { <Button kind label on_click /> }.into_any(),
            Some((name, to)) => view! {
                <Button kind=Kind::Tool icon=Icon::PLUS label on_click />
                <ButtonLink kind label=name to />
            }
            .into_any(),
        }
    };
    let share = move |race: OwnRace, kind, label| {
        let on_click = move |_| race.run(()).into_iter().for_each(sharing::share);
        view! { <Button kind icon=Icon::SHARE label on_click class:send-back=is_race /> }
    };
    let details = move || {
        view! {
            {details.run()}
            {why_no_record(game).map(|why| view! { <p class="muted">{why}</p> })}
            {race.map(|race| view! { <QrButton race /> })}
        }
    };
    let retry = move || {
        view! { <Button kind=Kind::Tool icon=Icon::UNDO label=t!(try_again) on_click=move |_| game.retry() /> }
    };
    view! {
        <section class="card result" class:triumph=is_won class:brief=move || is_race && !DETAILS.get() aria-label=t!(result)>
            <header>
                <h2>{is_won.then(|| view! { <i class="medal"><IconView icon=TROPHY /></i> })} {title}</h2>
                <p>{remark}</p>
                {is_won.then(|| view! { <Week game /> })}
            </header>
            {children.map(|children| children())}
            {rival.map(|link| view! { <RaceResult link /> })}
            {race.filter(|_| is_race).map(|race| share(race, Kind::Primary, t!(race.send_back)))}
            <div class="details slot">{move || DETAILS.get().then(|| untrack(&details))}</div>
            <div class="actions">
                <Button
                    kind=Kind::Tool
                    icon=Icon::STATS
                    label=t!(result.details)
                    pressed=|| DETAILS.get()
                    on_click=|_| DETAILS.toggle()
                />
                {tools.run()}
                {race.filter(|_| !is_race).map(|race| share(race, Kind::Tool, t!(result.share)))}
                {offers_retry.then(retry)}
                {way_on}
            </div>
        </section>
    }
}

/// The menu's line for another try at a finished daily or link.
#[component]
pub fn PlayAgain(#[prop(into)] game: GameHandle) -> impl IntoView {
    let is_offered =
        move || game.phase().is_over() && game.place != Place::Current && game.may_retry();
    view! {
        <SheetAction icon=Icon::RESTART label=t!(past.again) action=move || game.retry() attr:hidden=move || !is_offered() />
    }
}
