//! The way on from a verdict, or from the answer.

use leptos::prelude::*;

use super::{
    plan::{Gain, Plan},
    session::{DrillSession, State},
};
use crate::{
    learn::{Teacher, progress::Progress},
    platform::{history, text::t},
    ui::{Button, ButtonLink, Icon, Kind},
};

#[component]
pub fn Ending<T: Teacher>(session: DrillSession<T>) -> impl IntoView {
    let variant = session.classroom().game.variant;
    let primary = |label, action: fn(DrillSession<T>)| {
        view! { <Button kind=Kind::Primary label on_click=move |_| action(session) /> }.into_any()
    };
    let path = move |kind| view! { <ButtonLink kind label=t!(learn.to_path) to=variant.learn /> };
    match (session.state.get(), session.plan, session.training) {
        (State::Right(Gain::Placement) | State::Wrong | State::Showing, Plan::Test, _) => {
            primary(t!(learn.test.result), |session| {
                history::redirect(session.classroom().game.variant.learn)
            })
        }
        (State::Wrong, ..) => primary(t!(try_again), DrillSession::ask_again),
        (State::Showing, ..) => primary(t!(learn.your_turn), DrillSession::ask_again),
        (State::Right(Gain::Nothing), Plan::Basics, _) => primary(t!(hint.next), DrillSession::next),
        (_, _, Some(training)) => {
            view! { <Button kind=Kind::Primary label=t!(hint.next) on_click=move |_| training.finish() /> }
                .into_any()
        }
        (_, Plan::OwnGame, _) => path(Kind::Primary).into_any(),
        (_, Plan::Basics, _) => {
            let play = primary(t!(learn.easy_game), |session| session.classroom().play_puzzle(0));
            (path(Kind::Plain), play).into_any()
        }
        (State::Right(Gain::Chapter(chapter)), ..) => view! {
            {path(Kind::Plain)}
            <Button
                kind=Kind::Primary
                label=t!(learn.chapter.play)
                on_click=move |_| session.classroom().play_puzzle(chapter)
            />
        }
        .into_any(),
        (State::Right(Gain::Skill | Gain::Review), ..) => {
            let next = Progress::of(variant);
            let next = next.next(T::CHAPTERS).map(|skill| next.address_of(skill));
            view! {
                <Button
                    kind=Kind::Round
                    icon=Icon::SHUFFLE
                    label=t!(learn.one_more)
                    on_click=move |_| session.next()
                />
                {match next {
                    Some(to) => view! { <ButtonLink kind=Kind::Primary label=t!(learn.next_lesson) to /> }.into_any(),
                    None => path(Kind::Primary).into_any(),
                }}
            }
            .into_any()
        }
        _ => primary(t!(hint.next), DrillSession::next),
    }
}
