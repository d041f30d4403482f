//! A bar for each find, as tall as it took and as wide as its moves, over the scrubber.

use leptos::prelude::*;
use midend::{Cause, Stretch};

use super::{Replay, Reviewed};
use crate::platform::text::{clock, t};

#[component]
pub fn Chart<G: Reviewed>(replay: Replay<G>) -> impl IntoView {
    let stretches = replay.with_review(|review| review.stretches.clone());
    let longest = stretches
        .iter()
        .copied()
        .max_by_key(|stretch| stretch.millis)?;
    let bar = move |stretch: Stretch| {
        let holds = move |played| (stretch.from..stretch.to).contains(&played);
        let moment = replay.with_review(|review| {
            let moment = review.moments.iter().find(|moment| holds(moment.moves))?;
            Some((moment.moves, moment.cause))
        });
        let height = u64::from(stretch.millis) * 100 / u64::from(longest.millis.max(1));
        view! {
            <i
                class:current=move || holds(replay.played.get())
                data-cause=moment.map(|(_, cause)| name(cause))
                style:flex-grow=(stretch.to - stretch.from).to_string()
                style:--height=format!("{height}%")
                on:click=move |_| replay.go_to(moment.map_or(stretch.from, |(moves, _)| moves))
            ></i>
        }
    };
    let label = t!(
        review.chart,
        time = clock(longest.millis),
        played = longest.from
    );
    Some(view! {
        <div class="time-chart" role="img" aria-label=label>
            {stretches.into_iter().map(bar).collect_view()}
        </div>
    })
}

fn name(cause: Cause) -> &'static str {
    match cause {
        Cause::Mistake => "mistake",
        Cause::Hint => "hint",
        Cause::LongPause => "pause",
    }
}
