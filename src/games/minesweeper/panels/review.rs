//! A finished game's key moments, and the whole of it on a scrubber.

use leptos::prelude::*;
use midend::{Cause, Command, KeyMoment, Phase};
use minesweeper::{Guess, engine::Review};

use super::{replay::Replay, verdict::Verdict};
use crate::{
    frame::race::{StepThere, Venue},
    games::minesweeper::input::LiveBoard,
    learn::review::KeyMoments,
    platform::{
        scope::watch,
        text::{clock, t},
        time,
    },
    ui::{Button, Icon, Kind, focus::focus},
};

/// How long each move stays while the game plays itself.
const BEAT_MILLIS: u32 = 300;

/// It opens on the key moments, or whole if there are none.
#[component]
pub fn ReviewCard(live: LiveBoard, replay: Replay) -> impl IntoView {
    let game = live.game;
    let guesses = game
        .with_review(|review| review.guesses.clone())
        .unwrap_or_default();
    let hints = game.peek(|session| session.hints_at()).unwrap_or_default();
    let moments = replay.key_moments(&guesses, &hints);
    if let Some(first) = moments.first().filter(|_| game.phase() != Phase::Lost) {
        replay.at.set(first.moves);
    }
    let is_whole = RwSignal::new(moments.is_empty());
    game.keep_over_reloads("review/played", replay.at);
    game.keep_over_reloads("review/whole", is_whole);
    Effect::new(move || {
        is_whole.track();
        queue_microtask(|| _ = focus(".replay :is(input, .key-moments [aria-pressed=true])"));
    });
    let (guesses, moments) = (StoredValue::new(guesses), StoredValue::new(moments));
    let caption = move || {
        let (at, guesses) = (replay.at.get(), guesses.read_value());
        let guess = guesses.iter().find(|guess| guess.index as usize == at);
        let moment = moments
            .read_value()
            .iter()
            .copied()
            .find(|it| it.moves == at);
        let review = || untrack(|| game.with_review(Review::clone));
        match (guess.and_then(|&guess| Some((guess, review()?))), moment) {
            (Some((guess, review)), _) => view! { <Verdict live review guess /> }.into_any(),
            (_, Some(moment)) if !is_whole.get() => {
                view! { <Thought live replay moment /> }.into_any()
            }
            _ if guesses.is_empty() => t!(minesweeper.review.no_guesses).into_any(),
            _ => t!(minesweeper.review.guesses, guesses = guesses.len()).into_any(),
        }
    };
    let key_moments = move || {
        let (moments, time) = (moments.get_value(), move |moves| replay.millis(moves));
        view! { <KeyMoments moments played=replay.at time mistake=t!(minesweeper.review.guess) /> }
    };
    let unfold =
        move || view! { <Button label=t!(review.whole) on_click=move |_| is_whole.set(true) /> };
    let go_on = move || {
        let take_back = move |_| game.send(Command::TakeBack);
        view! { <Button kind=Kind::Primary label=t!(minesweeper.loss.take_back) on_click=take_back /> }
    };
    view! {
        <section class="card result replay" aria-label=t!(review)>
            <h2>{move || if is_whole.get() { replay.heading() } else { t!(review.moments) }}</h2>
            <Show when=move || !is_whole.get()>{key_moments}</Show>
            <div class="verdict" role="status">{caption}</div>
            <Show when=move || is_whole.get()><Scrubber replay guesses=guesses.get_value() /></Show>
            <div class="actions">
                <Show when=move || is_whole.get() fallback=unfold><Transport replay guesses /></Show>
                {(game.phase() == Phase::Lost).then(go_on)}
            </div>
            <Button
                kind=Kind::Round
                icon=Icon::CLOSE
                label=t!(review.close)
                on_click=move |_| game.send(Command::CloseReview)
            />
        </section>
    }
}

/// A hint or a pause, and the step that was there to find.
#[component]
fn Thought(live: LiveBoard, replay: Replay, moment: KeyMoment) -> impl IntoView {
    let (venue, record) = (Venue::named(live.game.variant.name)?, live.game.record()?);
    let sentence = match moment.cause {
        Cause::Hint => t!(minesweeper.review.hint),
        Cause::LongPause | Cause::Mistake => {
            t!(
                minesweeper.review.pause,
                time = clock(replay.pause(moment.moves))
            )
        }
    };
    Some(
        view! { <div class="thought">{sentence} <StepThere venue record moves=moment.moves /></div> },
    )
}

#[component]
fn Transport(replay: Replay, guesses: StoredValue<Vec<Guess>>) -> impl IntoView {
    let kind = Kind::Round;
    watch(move || {
        if replay.is_playing.get() {
            time::every(BEAT_MILLIS, move || {
                replay.step(1);
                replay.is_playing.set(replay.at.get() < replay.length());
            });
        }
    });
    view! {
        <Button kind icon=Icon::BACK label=t!(review.back) on_click=move |_| replay.step(-1) />
        <Button
            kind
            icon=Icon::PLAY
            label=t!(minesweeper.review.play)
            pressed=replay.is_playing
            on_click=move |_| replay.toggle_playing()
        />
        <Button kind icon=Icon::NEXT label=t!(review.forward) on_click=move |_| replay.step(1) />
        <Button
            kind
            icon=Icon::TARGET
            label=t!(minesweeper.review.next_guess)
            disabled=guesses.read_value().is_empty()
            on_click=move |_| replay.go_to_next(&guesses.read_value())
        />
    }
}

#[component]
fn Scrubber(replay: Replay, guesses: Vec<Guess>) -> impl IntoView {
    let tick = move |guess: Guess| {
        let left = format!("calc(100%*{}/{})", guess.index, replay.length());
        view! { <i class:fatal=guess.fatal style:left=left></i> }
    };
    let scrub = move |event| {
        replay.is_playing.set(false);
        replay
            .at
            .set(event_target_value(&event).parse::<u32>().unwrap_or(0) as usize);
    };
    view! {
        <div class="scrubber">
            <div class="guesses">{guesses.into_iter().map(tick).collect_view()}</div>
            <input
                type="range"
                max=replay.length()
                aria-label=t!(review.scrubber)
                prop:value=move || replay.at.get().to_string()
                on:input=scrub
            />
        </div>
    }
}
