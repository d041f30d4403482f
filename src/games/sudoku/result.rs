//! After a win.

use leptos::prelude::*;
use play::{Place, Session};
use sudoku::{Grade, Sudoku};

use super::{
    manifest::{VARIANT, link_to_share},
    sheets, words,
};
use crate::{
    frame::{ActiveGame, ResultCard, TodaysPuzzleLink, records},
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
        (clock(session.save().elapsed()), t!(time)),
        (words::rating(grade.rating()), t!(sudoku.won.rating)),
        (
            session.game().mistakes_made().to_string(),
            t!(sudoku.won.mistakes),
        ),
        (session.hints().to_string(), t!(sudoku.won.hints)),
    ];
    if let checks @ 1.. = game.checks() {
        items.push((checks.to_string(), t!(sudoku.won.checks)));
    }
    let lesson = match grade.techniques().last() {
        Some(hardest) => VARIANT.lesson_address(hardest.name()),
        None => VARIANT.learn.to_owned(),
    };
    let (remark, message) = (remark(game, session), message(game.place, session));
    let another = move |_| match game.place {
        Place::Current => sheets::new_puzzle(game, grade.level()),
        _ => sheets::choose_level(game),
    };
    view! {
        <ResultCard title=t!(sudoku.won.title) remark>
            <Figures items />
            <p class="muted">{t!(sudoku.won.needed, techniques = techniques(grade))}</p>
            <div class="actions">
                <ButtonLink kind=Kind::Round icon=Icon::LEARN label=t!(sudoku.won.learn) to=lesson />
                <Button
                    kind=Kind::Round
                    icon=Icon::SHARE
                    label=t!(sudoku.won.share)
                    on_click=move |_| share(message.clone())
                />
                <ReviewButton game transcript=sudoku::app::teaching::Transcript::new />
                <TodaysPuzzleLink game />
                <Button kind=Kind::Primary label=t!(sudoku.new_puzzle) on_click=another />
            </div>
        </ResultCard>
    }
    .into_any()
}

fn remark(game: ActiveGame<Sudoku>, session: &Session<Sudoku>) -> String {
    let level = words::level(session.puzzle().level());
    let outcome = game.outcome();
    match outcome.and_then(|outcome| records::rank(&records::counted(&VARIANT), outcome)) {
        Some(0) => t!(sudoku.won.best, level = level),
        Some(place) => t!(sudoku.won.place, level = level, place = place + 1),
        None if session.is_assisted() => t!(sudoku.won.assisted),
        None => t!(sudoku.won.unaided),
    }
}

fn techniques(grade: Grade) -> String {
    let mut names: Vec<_> = grade.techniques().map(words::technique).collect();
    if grade.rating().is_none() {
        names.push(t!(sudoku.topic.beyond));
    }
    names.join(" · ")
}

fn message(place: Place, session: &Session<Sudoku>) -> String {
    t!(
        sudoku.won.message,
        grade = words::grade(session.puzzle()),
        time = clock(session.save().elapsed()),
        mistakes = session.game().mistakes_made(),
        hints = session.hints(),
        link = link_to_share(place, session.puzzle()),
    )
}
