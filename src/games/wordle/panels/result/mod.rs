//! After the game: the word and its meaning, the statistics, and what to do next.

mod meaning;

use leptos::prelude::*;
use midend::highlight::Measure;
use play::{Game, Status};
use store::Place;
use wordle::{Puzzle, engine::Transcript};

use super::sheets::{LanguageStatistics, background, challenge_address, open_challenge};
use crate::{
    frame::{ResultCard, Waiting, calendar, race::sharing::own_race, win_remark},
    games::wordle::{board::Typing, run::run},
    learn::coaching::CoachLines,
    platform::{text::t, time},
    ui::{Button, Icon, Kind},
};
use meaning::Meaning;

#[component]
pub fn Aftermath(typing: Typing, #[prop(into)] on_practise: Callback<()>) -> impl IntoView {
    let game = typing.game;
    let ending = Memo::new(move |_| {
        game.with(|session| {
            let guesses = session.game().rows().len();
            (*session.puzzle(), session.game().status(), guesses)
        })
    });
    let result = move || {
        let (puzzle, status, guesses) = ending.get()?;
        Some(view! { <WordResult typing puzzle title=title(status, guesses) on_practise /> })
    };
    view! {
        <div class="aftermath">
            {result}
            <Waiting game />
            <Show when=move || game.place == Place::Daily(time::today())>
                <Countdown />
            </Show>
        </div>
    }
}

#[component]
fn WordResult(
    typing: Typing,
    puzzle: Puzzle,
    title: String,
    on_practise: Callback<()>,
) -> impl IntoView {
    let Typing { game, words, .. } = typing;
    let review = move |_| {
        words.when_loaded(move |list| {
            if let Some(transcript) = game.peek(|session| Transcript::new(session, list)) {
                game.open_review(transcript);
            }
        });
    };
    // Without the list, the friend is told the word with the list's accents.
    let address = move |puzzle: &Puzzle| match words.list() {
        Some(list) => challenge_address(list, puzzle),
        None => [game.variant.link, &puzzle.challenge_code()].concat(),
    };
    let tools = move || view! { <Button kind=Kind::Tool icon=Icon::REVIEW label=t!(review) on_click=review /> };
    let race = Some(own_race(game, run, address));
    let details = move || {
        view! {
            <LanguageStatistics language=words.language latest=game.outcome() />
            <div class="actions">
                <Button icon=Icon::CALENDAR label=t!(calendar) on_click=move |_| calendar::open_for(game) />
                <Button icon=Icon::LINK label=t!(wordle.challenge) on_click=move |_| open_challenge(words) />
            </div>
        }
    };
    let answer = t!(wordle.answer, word = puzzle.spelling_upper());
    let win = game
        .outcome()
        .filter(|it| it.is_won() && game.variant.counts(it));
    // The answer leads, unless there is news of the records.
    let (remark, answer) = match win {
        Some(_) => (
            win_remark(*game, win, Measure::Guesses, background(words.language)),
            Some(answer),
        ),
        None => (answer, None),
    };
    view! {
        <ResultCard game title remark details tools race another=t!(wordle.another) on_another=on_practise>
            {answer.map(|answer| view! { <p><b>{answer}</b></p> })}
            <Meaning puzzle />
            <CoachLines game />
        </ResultCard>
    }
}

#[component]
fn Countdown() -> impl IntoView {
    let left = RwSignal::new(time::until_midnight());
    time::every(1000, move || left.set(time::until_midnight()));
    let minutes = Memo::new(move |_| left.get().div_ceil(60_000));
    let text = move || match (minutes.get() / 60, minutes.get() % 60) {
        (0, minutes) => t!(wordle.next_word.soon, minutes = minutes),
        (hours, minutes) => t!(wordle.next_word, hours = hours, minutes = minutes),
    };
    view! { <p class="muted" role="timer">{text}</p> }
}

fn title(status: Status, guesses: usize) -> String {
    match status {
        Status::Won => t!(wordle.won, guesses = guesses),
        _ => t!(wordle.lost),
    }
}
