//! Courses, drawn: two paces on one chart, and a word's marks.

use leptos::prelude::*;
use race::{Mark, Pace, Row};

use crate::platform::text::{clock, percent, t};

/// The chart's own units across. It is as high as a pace has steps.
const WIDTH: u64 = 1000;

/// How much of the puzzle each had done as the time went by, with a band over the step of the setback.
#[component]
pub fn PaceChart(own: Pace, theirs: Pace, name: String, setback: Option<usize>) -> impl IntoView {
    let longest = own.times().chain(theirs.times()).max().unwrap_or(0);
    let x = move |millis: u32| u64::from(millis) * WIDTH / u64::from(longest.max(1));
    let line = |pace: &Pace| {
        let steps = pace.times().map(|millis| format!("H{}v-1", x(millis)));
        format!("M0 {}{}", Pace::STEPS, String::from_iter(steps))
    };
    let band = setback.map(|step| {
        let [from, to] =
            [step, step + 1].map(|steps| x(own.times().take(steps).last().unwrap_or(0)));
        view! { <rect x=from width=to - from height=Pace::STEPS /> }
    });
    let done = |pace: &Pace| percent(pace.steps_at(longest / 2), Pace::STEPS);
    let label = t!(
        race.chart,
        time = clock(longest / 2),
        own = done(&own),
        name = name,
        theirs = done(&theirs)
    );
    view! {
        <figure class="paces">
            <svg role="img" aria-label=label viewBox=format!("0 0 {WIDTH} {}", Pace::STEPS) preserveAspectRatio="none">
                {band}
                <path class="theirs" d=line(&theirs) />
                <path class="own" d=line(&own) />
            </svg>
            <figcaption aria-hidden="true">
                <span>{clock(0)}</span>
                <span>{t!(race.chart.caption)}</span>
                <span>{clock(longest)}</span>
            </figcaption>
        </figure>
    }
}

#[component]
pub fn Rows(rows: Vec<Row>) -> impl IntoView {
    let tile = |mark| {
        let name = match mark {
            Mark::Correct => "correct",
            Mark::Present => "present",
            Mark::Absent => "absent",
        };
        view! { <i data-mark=name></i> }
    };
    let row = |(number, row): (usize, Row)| {
        let count = |wanted| row.iter().filter(|&&mark| mark == wanted).count();
        let label = t!(
            race.row,
            number = number,
            correct = count(Mark::Correct),
            present = count(Mark::Present)
        );
        view! { <span role="img" aria-label=label>{Vec::from(row.map(tile))}</span> }
    };
    view! { <div class="race-rows">{(1..).zip(rows).map(row).collect_view()}</div> }
}
