//! After the game: the word and its meaning, the statistics, and what to do next.

mod meaning;
mod sharing;

use leptos::prelude::*;
use play::{Place, Status};
use wordle::{Puzzle, app::Transcript};

use super::{
    board::Typing,
    sheets::{LanguageStatistics, open_challenge},
};
use crate::{
    frame::{ResultCard, TodaysPuzzleLink, Waiting, calendar},
    platform::{
        text::{clock, t},
        time,
    },
    ui::{Button, Icon, Kind, share::share},
};
use meaning::Meaning;
pub use sharing::place_name;

#[component]
pub fn Aftermath(typing: Typing, #[prop(into)] on_practise: Callback<()>) -> impl IntoView {
    let Typing { game, words, .. } = typing;
    let ending = Memo::new(move |_| {
        game.with(|session| {
            (
                *session.puzzle(),
                session.save().status(),
                session.game().rows().len(),
            )
        })
    });
    let result = move || {
        let (puzzle, status, guesses) = ending.get()?;
        Some(view! { <WordResult typing puzzle title=title(status, guesses) /> })
    };
    let statistics = matches!(game.place, Place::Daily(_)).then(|| {
        view! {
            <section class="card" aria-label=t!(statistics)>
                <LanguageStatistics language=words.language latest=game.outcome() />
            </section>
        }
    });
    let share_result = move |_| {
        words.when_loaded(move |list| {
            share(
                game.peek(|session| sharing::text(session, game.place, list))
                    .unwrap_or_default(),
            );
        });
    };
    view! {
        <div class="aftermath">
            {result}
            {statistics}
            <div class="actions">
                <Button icon=Icon::CALENDAR label=t!(calendar) on_click=move |_| calendar::open_for(game) />
                <Button icon=Icon::LINK label=t!(wordle.challenge) on_click=move |_| open_challenge(words) />
            </div>
            <footer>
                <Waiting game />
                <Show when=move || game.place == Place::Daily(time::today())>
                    <Countdown />
                </Show>
                <TodaysPuzzleLink game />
                <div class="actions">
                    <Button label=practice_label(game.place) on_click=move |_| on_practise.run(()) />
                    <Button kind=Kind::Primary icon=Icon::SHARE label=t!(wordle.share) on_click=share_result />
                </div>
            </footer>
        </div>
    }
}

#[component]
fn WordResult(typing: Typing, puzzle: Puzzle, title: String) -> impl IntoView {
    let Typing { game, words, .. } = typing;
    let review = move |_| {
        words.when_loaded(move |list| {
            if let Some(transcript) = game.peek(|session| Transcript::new(session, list)) {
                game.open_review(transcript);
            }
        });
    };
    view! {
        <ResultCard title remark=t!(wordle.answer, word = puzzle.spelling_upper())>
            <Meaning puzzle />
            <div class="actions">
                <Button icon=Icon::REVIEW label=t!(wordle.review) on_click=review />
            </div>
        </ResultCard>
    }
}

#[component]
fn Countdown() -> impl IntoView {
    let left = RwSignal::new(time::until_midnight());
    time::every(1000, move || left.set(time::until_midnight()));
    view! {
        <p class="muted" role="timer">{move || t!(wordle.next_word, time = clock(left.get()))}</p>
    }
}

fn title(status: Status, guesses: usize) -> String {
    match status {
        Status::Won => t!(wordle.won, guesses = guesses),
        _ => t!(wordle.lost),
    }
}

pub fn practice_label(place: Place) -> String {
    match place {
        Place::Current => t!(wordle.another),
        _ => t!(wordle.practise),
    }
}
