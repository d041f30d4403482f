//! After a win.

use crowns::{
    Crowns,
    engine::{self, Transcript},
};
use leptos::prelude::*;
use midend::{Session, highlight::Measure};
use store::Place;

use super::{explain, manifest::link_to_share, sheets};
use crate::{
    frame::{ActiveGame, Brought, ResultCard, win_remark},
    learn::review::ReviewButton,
    platform::text::{clock, t},
    ui::{Button, Figures, Icon, Kind, share::share},
};

/// The result, once the puzzle is solved.
#[component]
pub fn Solved(game: ActiveGame<Crowns>) -> impl IntoView {
    move || {
        let _ = game.generation();
        let card = || game.peek(|session| untrack(|| card(game, session)));
        game.phase().is_over().then(card).flatten()
    }
}

fn card(game: ActiveGame<Crowns>, session: &Session<Crowns>) -> AnyView {
    let kind = engine::Kind::from_code(session.record().level);
    let (time, mistakes, hints) = (
        clock(session.record().clock),
        session.game().mistakes(),
        session.hints(),
    );
    let items = vec![
        (time.clone(), t!(time)),
        (mistakes.to_string(), t!(crowns.won.mistakes)),
        (hints.to_string(), t!(crowns.won.hints)),
    ];
    let message = t!(
        crowns.won.message,
        kind = explain::kind(kind),
        time = &*time,
        mistakes = mistakes,
        hints = hints,
        link = link_to_share(game.origin, session.puzzle()),
    );
    let on_another = move || match game.place {
        Place::Current if kind.is_offered() => sheets::new_puzzle(game, kind),
        _ => sheets::choose_kind(game),
    };
    let details = move || view! { <Figures items=items.clone() /> };
    let tools = move || {
        let message = message.clone();
        view! {
            <ReviewButton game transcript=Transcript::new />
            <Button kind=Kind::Tool icon=Icon::SHARE label=t!(result.share) on_click=move |_| share(message.clone()) />
        }
    };
    let remark = win_remark(*game, game.outcome(), Measure::Time, Brought::default());
    let (title, another) = (t!(result.solved, time = time), t!(crowns.new_puzzle));
    view! { <ResultCard game title remark details tools another on_another /> }.into_any()
}
