//! Two games of one puzzle, side by side.

use std::cmp::Ordering;

use leptos::prelude::*;
use race::{Course, Finish, Link, Race, Setback};
use store::Record;

use super::{
    Entrant, Played, STYLE, Venue,
    chart::{PaceChart, Rows},
    wording::{caveats, figure},
};
use crate::{
    frame::Step,
    platform::{
        loading::Loading,
        text::{clock, t},
    },
    ui::{Button, OnDemand},
};

/// The comparison with a link's one race, once the player's own game has been read.
pub fn of_code(code: &str) -> AnyView {
    let view = Link::read(code).ok().and_then(|mut link| {
        let (name, race) = (Entrant::of(&link).name, link.races.swap_remove(0));
        let (venue, puzzle) = (
            Venue::named(&race.game)?,
            StoredValue::new(race.puzzle.clone()),
        );
        let render = move |played: Option<Played>| {
            let (name, race) = (name.clone(), race.clone());
            played
                .map(|played| view! { <Comparison venue name race played /> })
                .into_any()
        };
        Some(view! {
            <style>{STYLE}</style>
            <OnDemand load=move || venue.played(puzzle.get_value()) render />
        })
    });
    view.into_any()
}

#[component]
pub fn Comparison(venue: Venue, name: String, race: Race, played: Played) -> impl IntoView {
    let finish = Finish::from(&played.outcome);
    let own = played.replay.as_ref().map(|(_, run)| &run.course);
    let setback = own.and_then(|own| own.setback(&race.course));
    let side = |class, name: String, finish, course: Option<&Course>| {
        let rows = match course {
            Some(Course::Guessed { rows, .. }) => Some(view! { <Rows rows=rows.clone() /> }),
            Some(Course::Timed { .. }) | None => None,
        };
        view! {
            <div class=class>
                <dt>{name}</dt>
                <dd>
                    <b>{figure(finish, &race.course)}</b>
                    <small>{caveats(finish, course).join(" · ")}</small>
                    {rows}
                </dd>
            </div>
        }
    };
    let sides = [
        side("own", t!(race.you), finish, own),
        side("theirs", name.clone(), race.finish, Some(&race.course)),
    ];
    let chart = match (own, &race.course) {
        (Some(Course::Timed { pace: own, .. }), Course::Timed { pace: theirs, .. }) => {
            let (own, theirs, setback) = (own.clone(), theirs.clone(), setback.map(Setback::index));
            Some(view! { <PaceChart own theirs name=name.clone() setback /> })
        }
        _ => None,
    };
    let place = match (setback, own) {
        (Some(Setback::Time { step, millis }), Some(Course::Timed { pace, .. })) => {
            let from = pace.times().take(step).last().unwrap_or(0);
            t!(race.setback.time, lost = clock(millis), from = clock(from))
        }
        (Some(setback), _) => t!(race.setback.guess, number = setback.index() + 1),
        (None, Some(_)) => t!(race.setback.none),
        (None, None) => t!(records.result_only),
    };
    let verdict = verdict(&name, &race, finish);
    let step = setback
        .zip(played.replay)
        .and_then(|(setback, (record, run))| {
            let moves = *run.pauses.get(setback.index())?;
            Some(view! { <StepThere venue record moves /> })
        });
    view! {
        <div class="comparison">
            <p class="verdict" role="status">{verdict}</p>
            <dl class="sides">{Vec::from(sides)}</dl>
            {chart}
            <div class="setback">
                <p>{place}</p>
                {step}
            </div>
        </div>
    }
}

/// The simplest step after so many moves of the player's game, and the way to try it.
#[component]
pub fn StepThere(venue: Venue, record: Record, moves: usize) -> impl IntoView {
    let (Venue { game, variant }, record) = (venue, StoredValue::new(record));
    let load = move || -> Loading<Option<Step>> {
        Box::pin(async move {
            let step_at = (game.load_sections)().await?.step_at;
            step_at(game.manifest, variant, record.get_value(), moves).await
        })
    };
    let row = move |Step { skill, try_it }| {
        let mut skills = game.chapters.iter().flat_map(|chapter| chapter.skills);
        let name = skills
            .find(|it| it.id == skill)
            .map(|skill| skill.name.get());
        view! {
            <div class="row">
                <span>{name.map_or_else(|| t!(race.step.unnamed), |name| t!(race.step, name = name))}</span>
                <Button label=t!(race.step.practise) on_click=move |_| try_it.run(()) />
            </div>
        }
    };
    let render = move |step: Option<Step>| step.map(row).into_any();
    view! { <OnDemand load render placeholder=|_| view! { <div class="row"></div> }.into_any() /> }
}

fn verdict(name: &str, race: &Race, own: Finish) -> String {
    let is_plain_win = |it: Finish| it.is_won && !it.is_retry && !it.is_assisted;
    let is_by_time = matches!(race.course, Course::Timed { .. })
        && [own, race.finish].into_iter().all(is_plain_win);
    let margin = clock((own.millis / 1000).abs_diff(race.finish.millis / 1000) * 1000);
    match (race.judge(own), is_by_time) {
        (Ordering::Equal, _) => t!(race.draw),
        (Ordering::Greater, true) => t!(race.won.by, margin = margin),
        (Ordering::Greater, false) => t!(race.won),
        (Ordering::Less, true) => t!(race.lost.by, name = name, margin = margin),
        (Ordering::Less, false) => t!(race.lost, name = name),
    }
}
