use leptos::prelude::*;
use midend::{Cause, Command};
use sudoku::app::{Ink, Topic};

use super::{Replay, chart::Chart};
use crate::{
    frame::SentenceView,
    games::sudoku::words::{self, chips},
    platform::text::{Chip, Sentence, clock, sentence, t},
    ui::{Button, Icon, Kind, focus::focus, keys::on_keys},
};

/// It opens at the first key moment or, in a game without any, at the slowest digit.
#[component]
pub fn Card(replay: Replay) -> impl IntoView {
    let game = replay.game;
    let (moments, start) = replay.with_review(|review| {
        let slowest = review.stretches.iter().max_by_key(|stretch| stretch.millis);
        let first = review.moments.first().map(|moment| moment.moves);
        (
            review.moments.len(),
            first.or(slowest.map(|stretch| stretch.from)),
        )
    });
    replay.go_to(start.unwrap_or(0));
    let is_explaining = Memo::new(move |_| game.hint_state().is_some());
    Effect::new(move || {
        is_explaining.track();
        queue_microtask(|| _ = focus(".hint footer .accent") || focus(".review input"));
    });
    let is_at_moment = Memo::new(move |_| replay.with_moment(|_| ()).is_some());
    view! {
        <section class="card review" aria-label=t!(sudoku.review.title) hidden=is_explaining>
            <header>
                <h2>{t!(sudoku.review.title)}</h2>
                <Button
                    kind=Kind::Round
                    icon=Icon::CLOSE
                    label=t!(sudoku.review.close)
                    on:click=move |_| game.send(Command::CloseReview)
                />
            </header>
            <Scrubber replay />
            <p aria-live="polite">
                {move || view! { <SentenceView game sentence=remark(replay) /> }}
            </p>
            <footer class="actions">
                <Show
                    when=move || { moments > 0 }
                    fallback=|| view! { <span class="muted">{t!(sudoku.review.smooth)}</span> }
                >
                    <Button
                        label=t!(sudoku.review.moment, count = moments)
                        on:click=move |_| replay.go_to_next_moment()
                    />
                    <Button
                        label=t!(sudoku.review.again)
                        disabled=move || !is_at_moment.get()
                        on:click=move |_| replay.practise()
                    />
                    <Button
                        kind=Kind::Primary
                        label=t!(sudoku.review.show)
                        disabled=move || !is_at_moment.get()
                        on:click=move |_| replay.explain()
                    />
                </Show>
            </footer>
        </section>
    }
}

#[component]
fn Scrubber(replay: Replay) -> impl IntoView {
    let step = move |by| replay.go_to(replay.played.get().saturating_add_signed(by));
    on_keys(move |key| {
        let by = match &*key.key() {
            _ if replay.game.hint_state().is_some() => return false,
            "ArrowLeft" => -1,
            "ArrowRight" => 1,
            _ => return false,
        };
        step(by);
        true
    });
    let position = move || match replay.played.get() {
        0 => t!(sudoku.review.start),
        played => t!(
            sudoku.review.position,
            played = played,
            moves = replay.length(),
            time = clock(replay.time(played)),
        ),
    };
    view! {
        <div class="scrubber">
            <Chart replay />
            <Button
                kind=Kind::Round
                icon=Icon::BACK
                label=t!(sudoku.review.back)
                on:click=move |_| step(-1)
            />
            <input
                type="range"
                max=replay.length()
                aria-label=t!(sudoku.review.scrubber)
                aria-valuetext=position
                prop:value=move || replay.played.get().to_string()
                on:input:target=move |event| {
                    replay.go_to(event.target().value().parse().unwrap_or(0));
                }
            />
            <Button
                kind=Kind::Round
                icon=Icon::NEXT
                label=t!(sudoku.review.forward)
                on:click=move |_| step(1)
            />
            <small class="muted" aria-hidden="true">{position}</small>
        </div>
    }
}

/// What happened next.
fn remark(replay: Replay) -> Sentence {
    let played = replay.played.get();
    let moment = replay.with_moment(|moment| (moment.cause, moment.drill.answer.topic));
    let Some((cause, Topic::Technique(technique))) = moment else {
        let stretch = replay.with_review(|review| {
            review
                .stretches
                .iter()
                .copied()
                .find(|stretch| played < stretch.to)
        });
        return match stretch {
            Some(stretch) => sentence!(sudoku.review.next_digit, time = clock(stretch.millis)),
            None => sentence!(sudoku.review.solved),
        };
    };
    let name = words::technique(technique);
    let technique = Chip {
        label: name.clone(),
        spoken: name,
        class: "special",
        target: None,
    };
    match (cause, replay.cell(played + 1)) {
        (Cause::Mistake, Some(cell)) => {
            sentence!(
                sudoku.review.mistake,
                cell = chips::cell(cell, Ink::Wrong),
                technique = technique
            )
        }
        (Cause::Hint, _) => sentence!(sudoku.review.hint, technique = technique),
        _ => {
            let pause = replay.time(played + 1).saturating_sub(replay.time(played));
            sentence!(
                sudoku.review.pause,
                time = clock(pause),
                technique = technique
            )
        }
    }
}
