//! Before a run and after it: the Start button, the score and the misses.

use coach::rush::{Form, Rush};
use leptos::prelude::*;
use midend::Phase;
use store::{Outcome, Place};

use super::{manifest, misses::MissRow, playing::figures};
use crate::{
    frame::{ActiveGame, Variant, records},
    platform::{
        settings::Switch,
        storage,
        text::{DateStyle, date, t},
    },
    ui::{
        Button, ButtonLink, Icon, Kind, SettingSwitch, TopBar,
        messages::announce,
        share::{message, share},
    },
};

const UNTIMED: Switch = Switch {
    name: "rush-untimed",
    default: false,
};

#[component]
pub fn Lobby(
    record: ActiveGame<Rush>,
    lessons: &'static Variant,
    rows: Signal<Vec<MissRow>>,
    shown_miss: RwSignal<Option<usize>>,
    on_start: Callback<Form>,
) -> impl IntoView {
    let game = record.manifest;
    let subtitle = match record.day() {
        Some(day) => [game.name.get(), date(day, DateStyle::Long)].join(" · "),
        None => game.name.get(),
    };
    let subtitle = view! { <p class="muted">{subtitle}</p> }.into_any();
    let title = record.day().map_or(t!(rush.title), |_| t!(rush.daily));
    let outcome = Memo::new(move |_| {
        let own = record.phase().is_over().then(|| record.outcome());
        own.flatten().or(record.lone_result())
    });
    let may_start = move || outcome.read().is_none() || record.place == Place::Current;
    view! {
        <main
            class="page rush accented"
            style:--light=game.accent.light
            style:--dark=game.accent.dark
            data-score=move || figures(record).0
            data-lives=move || figures(record).1
        >
            <TopBar title subtitle />
            {move || outcome.get().map(|outcome| view! { <Score record outcome /> })}
            <MissList lessons rows shown_miss />
            <Show when=may_start>
                <Start record is_first=Signal::derive(move || outcome.read().is_none()) on_start />
            </Show>
            <div class="actions">
                {(record.place != Place::Current).then(|| view! { <ButtonLink icon=Icon::SHUFFLE label=t!(rush.free) to=record.variant.current /> })}
                {record.day().is_none().then(|| view! { <ButtonLink icon=Icon::STAR label=t!(rush.daily) to=record.variant.daily /> })}
            </div>
        </main>
    }
}

/// The best score at a level among the runs that finished before a time.
fn best(variant: &Variant, level: u8, before: u64) -> Option<u32> {
    let runs = records::counted(variant);
    let earlier = runs
        .iter()
        .filter(|it| it.level == level && it.finished < before);
    earlier.map(|it| it.score).max()
}

#[component]
fn Start(
    record: ActiveGame<Rush>,
    is_first: Signal<bool>,
    on_start: Callback<Form>,
) -> impl IntoView {
    let form = || {
        if UNTIMED.get() {
            Form::Untimed
        } else {
            Form::Timed
        }
    };
    let is_under_way = Memo::new(move |_| matches!(record.phase(), Phase::Playing | Phase::Paused));
    let rules = move || match (is_under_way.get(), form()) {
        (true, _) => t!(
            rush.paused,
            score = figures(record).0,
            lives = figures(record).1
        ),
        (false, Form::Timed) => t!(rush.rules.timed),
        (false, Form::Untimed) => t!(rush.rules.untimed),
    };
    let best = move || {
        storage::track();
        best(record.variant, form() as u8, u64::MAX).map(|score| t!(rush.best, score = score))
    };
    let button = move || {
        let label = if is_under_way.get() {
            t!(home.resume)
        } else {
            t!(learn.start)
        };
        view! { <Button kind=Kind::Primary icon=Icon::PLAY label on_click=move |_| on_start.run(form()) /> }
    };
    view! {
        <section class="card start">
            <h2>{move || if is_first.get() { t!(rush.heading) } else { t!(rush.another) }}</h2>
            <p hidden=move || !is_first.get()>{rules}</p>
            <p class="muted" hidden=move || !is_first.get()>{t!(rush.rules.luck)} " " <b>{best}</b></p>
            <div class="rows" hidden=is_under_way>
                <SettingSwitch setting=UNTIMED label=t!(rush.untimed.switch) />
            </div>
            {button}
        </section>
    }
}

#[component]
fn Score(record: ActiveGame<Rush>, outcome: Outcome) -> impl IntoView {
    let title = manifest::score(outcome.score);
    let best = best(record.variant, outcome.level, outcome.finished);
    let is_best = outcome.score > best.unwrap_or(0);
    let remark = match best {
        Some(best) if best >= outcome.score => t!(rush.best, score = best),
        Some(best) => t!(rush.new_best, score = best),
        None => t!(rush.first),
    };
    announce([&title, ". ", &remark].concat());
    view! {
        <section class="card result" class:triumph=is_best aria-label=t!(result)>
            <header>
                <h2>{title}</h2>
                <p>{remark}</p>
            </header>
            <div class="actions">
                <Button icon=Icon::SHARE label=t!(result.share) on_click=move |_| share(message_of(record, outcome)) />
            </div>
        </section>
    }
}

fn message_of(record: ActiveGame<Rush>, outcome: Outcome) -> String {
    let mark = |&is_right: &bool| if is_right { '🟩' } else { '🟥' };
    let strip: Option<String> = record.peek(|it| it.game().answers.iter().map(mark).collect());
    let variant = record.variant;
    let address = record
        .day()
        .map_or(variant.current.to_owned(), |day| variant.dated_address(day));
    let day = record.day().map(|day| date(day, DateStyle::Full));
    let name = [
        Some(record.manifest.name.get()),
        Some(manifest::form(outcome.level)),
        day,
    ];
    let name = Vec::from_iter(name.into_iter().flatten()).join(" · ");
    message(
        &name,
        &manifest::score(outcome.score),
        &strip.unwrap_or_default(),
        &address,
    )
}

#[component]
fn MissList(
    lessons: &'static Variant,
    rows: Signal<Vec<MissRow>>,
    shown_miss: RwSignal<Option<usize>>,
) -> impl IntoView {
    let row = move |(index, MissRow { title, skill }): (usize, MissRow)| {
        let [show, learn] =
            [t!(learn.show_me), t!(learn.lesson)].map(|verb| [&verb, ": ", &title].concat());
        view! {
            <div class="row">
                <span><small>{t!(rush.miss, number = index + 1)}</small> <b>{title}</b></span>
                <Button label=t!(learn.show_me) attr:aria-label=show on_click=move |_| shown_miss.set(Some(index)) />
                {skill.map(|skill| view! { <ButtonLink kind=Kind::Round icon=Icon::LEARN label=learn to=lessons.lesson_address(skill) /> })}
            </div>
        }
    };
    move || {
        let rows = Some(rows.get()).filter(|rows| !rows.is_empty())?;
        Some(view! {
            <section class="card rows misses" aria-label=t!(rush.misses)>
                {rows.into_iter().enumerate().map(row).collect_view()}
            </section>
        })
    }
}
