//! After a win.

use leptos::prelude::*;
use midend::{Session, highlight::Measure};
use store::Place;
use sudoku::{Grade, Sudoku};

use super::{
    manifest::{VARIANT, link_to_share},
    sheets, words,
};
use crate::{
    frame::{ActiveGame, Brought, ResultCard, win_remark},
    learn::review::ReviewButton,
    platform::text::{clock, t},
    ui::{Button, ButtonLink, Figures, Icon, Kind, share::share},
};

/// The result, once the puzzle is solved.
#[component]
pub fn Solved(game: ActiveGame<Sudoku>) -> impl IntoView {
    move || {
        let _ = game.generation();
        let card = || game.peek(|session| untrack(|| card(game, session)));
        game.phase().is_over().then(card).flatten()
    }
}

fn card(game: ActiveGame<Sudoku>, session: &Session<Sudoku>) -> AnyView {
    let grade = session.puzzle().grade();
    let mut items = vec![
        (clock(session.record().clock), t!(time)),
        (words::rating(grade.rating()), t!(sudoku.won.rating)),
        (
            session.game().mistakes_made().to_string(),
            t!(sudoku.won.mistakes),
        ),
        (session.hints().to_string(), t!(sudoku.won.hints)),
    ];
    if let checks @ 1.. = session.checks() {
        items.push((checks.to_string(), t!(sudoku.won.checks)));
    }
    let lesson = match grade.techniques().last() {
        Some(hardest) => VARIANT.lesson_address(hardest.name()),
        None => VARIANT.learn.to_owned(),
    };
    let time = clock(session.record().clock);
    let (remark, message) = (
        win_remark(*game, game.outcome(), Measure::Time, Brought::default()),
        message(game, session),
    );
    let on_another = move || match game.place {
        Place::Current => sheets::new_puzzle(game, grade.level()),
        _ => sheets::choose_level(game),
    };
    let details = move || {
        view! {
            <Figures items=items.clone() />
            <p class="muted">{t!(sudoku.won.needed, techniques = techniques(grade))}</p>
            <ButtonLink icon=Icon::LEARN label=t!(sudoku.won.learn) to=lesson.clone() />
        }
    };
    let tools = move || {
        let message = message.clone();
        view! {
            <ReviewButton game transcript=sudoku::teach::Transcript::new />
            <Button kind=Kind::Tool icon=Icon::SHARE label=t!(result.share) on_click=move |_| share(message.clone()) />
        }
    };
    let (title, another) = (t!(result.solved, time = time), t!(sudoku.new_puzzle));
    view! { <ResultCard game title remark details tools another on_another /> }.into_any()
}

fn techniques(grade: Grade) -> String {
    let mut names: Vec<_> = grade.techniques().map(words::technique).collect();
    if grade.rating().is_none() {
        names.push(t!(sudoku.topic.beyond));
    }
    names.join(" · ")
}

fn message(game: ActiveGame<Sudoku>, session: &Session<Sudoku>) -> String {
    t!(
        sudoku.won.message,
        grade = words::grade(session.puzzle()),
        time = clock(session.record().clock),
        mistakes = session.game().mistakes_made(),
        hints = session.hints(),
        checks = session.checks(),
        link = link_to_share(game.origin, session.puzzle()),
    )
}
