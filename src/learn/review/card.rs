use leptos::prelude::*;
use midend::{Cause, Command};

use super::{KeyMoments, Replay, Reviewed, chart::Chart};
use crate::{
    frame::{Narrator, SentenceView},
    platform::text::{Chip, Sentence, clock, sentence, t},
    ui::{Button, Icon, Kind, focus::focus, keys::on_keys},
};

/// What a game says in its own words.
pub struct Wording<M> {
    pub next_find: fn(String) -> String,
    pub place: fn(&M) -> Option<Sentence>,
}

/// It opens on the key moments. A game without any opens whole, at its slowest find.
#[component]
pub fn Card<G: Reviewed>(
    replay: Replay<G>,
    narrator: impl Narrator<G>,
    wording: Wording<G::Move>,
) -> impl IntoView {
    let game = replay.game;
    let key_moments = untrack(|| replay.key_moments());
    let slowest = replay.with_review(|review| {
        let slowest = review.stretches.iter().max_by_key(|stretch| stretch.millis);
        slowest.map_or(0, |stretch| stretch.from)
    });
    let (first, has_moments) = (
        key_moments.first().map(|it| it.moves),
        !key_moments.is_empty(),
    );
    replay.go_to(first.unwrap_or(slowest));
    let is_whole = RwSignal::new(!has_moments);
    game.keep_over_reloads("review/whole", is_whole);
    game.keep_over_reloads("review/played", replay.played);
    let is_explaining = Memo::new(move |_| game.hint_state().is_some());
    Effect::new(move || {
        let _ = (is_explaining.get(), is_whole.get());
        queue_microtask(|| {
            _ = focus(".hint footer .accent")
                || focus(".playback :is(input, .key-moments [aria-pressed=true])")
        });
    });
    let is_at_moment = Memo::new(move |_| replay.with_moment(|_| ()).is_some());
    let places = move || match is_whole.get() {
        true => view! { <Scrubber replay /> }.into_any(),
        false => untrack(|| {
            let (moments, time) = (key_moments.clone(), move |moves| replay.time(moves));
            view! { <KeyMoments moments played=replay.played time mistake=t!(review.a_mistake) /> }
                .into_any()
        }),
    };
    let way_on = move || match is_whole.get() {
        true => {
            view! { <Button label=t!(review.moment) on_click=move |_| replay.go_to_next_moment() /> }
        }
        false => view! { <Button label=t!(review.whole) on_click=move |_| is_whole.set(true) /> },
    };
    view! {
        <section class="card playback" aria-label=t!(review) hidden=is_explaining>
            <header>
                <h2>{move || if is_whole.get() { t!(review.title) } else { t!(review.moments) }}</h2>
                <Button
                    kind=Kind::Round
                    icon=Icon::CLOSE
                    label=t!(review.close)
                    on_click=move |_| game.send(Command::CloseReview)
                />
            </header>
            {places}
            <p aria-live="polite">
                {move || view! { <SentenceView game sentence=remark(replay, narrator, &wording) /> }}
            </p>
            <footer class="actions">
                <Show
                    when=move || has_moments
                    fallback=|| view! { <span class="muted">{t!(review.smooth)}</span> }
                >
                    {way_on}
                    <Button
                        label=t!(review.again)
                        disabled=move || !is_at_moment.get()
                        on_click=move |_| replay.practise()
                    />
                    <Button
                        kind=Kind::Primary
                        label=t!(review.show)
                        disabled=move || !is_at_moment.get()
                        on_click=move |_| replay.explain()
                    />
                </Show>
            </footer>
        </section>
    }
}

#[component]
fn Scrubber<G: Reviewed>(replay: Replay<G>) -> impl IntoView {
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
        0 => t!(review.start),
        played => t!(
            review.position,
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
                label=t!(review.back)
                on_click=move |_| step(-1)
            />
            <input
                type="range"
                max=replay.length()
                aria-label=t!(review.scrubber)
                aria-valuetext=position
                prop:value=move || replay.played.get().to_string()
                on:input:target=move |event| {
                    replay.go_to(event.target().value().parse().unwrap_or(0));
                }
            />
            <Button
                kind=Kind::Round
                icon=Icon::NEXT
                label=t!(review.forward)
                on_click=move |_| step(1)
            />
            <small class="muted" aria-hidden="true">{position}</small>
        </div>
    }
}

/// What happened next.
fn remark<G: Reviewed>(
    replay: Replay<G>,
    narrator: impl Narrator<G>,
    wording: &Wording<G::Move>,
) -> Sentence {
    let played = replay.played.get();
    let moment =
        replay.with_moment(|moment| (moment.cause, narrator.title(&moment.drill.answer.topic)));
    let Some((cause, name)) = moment else {
        let stretch = replay.with_review(|review| {
            let mut stretches = review.stretches.iter().copied();
            stretches.find(|stretch| played < stretch.to)
        });
        return match stretch {
            Some(stretch) => (wording.next_find)(clock(stretch.millis)).into(),
            None => sentence!(review.solved),
        };
    };
    let technique = Chip {
        label: name.clone(),
        spoken: name,
        class: "special",
        target: None,
    };
    match (
        cause,
        replay.action(played + 1).as_ref().and_then(wording.place),
    ) {
        (Cause::Mistake, Some(cell)) => {
            sentence!(review.mistake, cell = cell, technique = technique)
        }
        (Cause::Mistake, None) => sentence!(review.some_mistake, technique = technique),
        (Cause::Hint, _) => sentence!(review.hint, technique = technique),
        (Cause::LongPause, _) => {
            sentence!(
                review.pause,
                time = clock(replay.pause(played)),
                technique = technique
            )
        }
    }
}
