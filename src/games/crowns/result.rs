//! After a win.

use crowns::{
    Crowns,
    app::{self, teaching::Transcript},
};
use leptos::prelude::*;
use play::{Place, Session};

use super::{
    manifest::{VARIANT, link_to_share},
    sheets, words,
};
use crate::{
    frame::{ActiveGame, ResultCard, TodaysPuzzleLink, records},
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
    let kind = app::Kind::from_code(session.save().level());
    let (time, mistakes, hints) = (
        clock(session.save().elapsed()),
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
        kind = words::kind(kind),
        time = time,
        mistakes = mistakes,
        hints = hints,
        link = link_to_share(game.place, session.puzzle()),
    );
    let another = move |_| match game.place {
        Place::Current if kind.is_offered() => sheets::new_puzzle(game, kind),
        _ => sheets::choose_kind(game),
    };
    let remark = remark(game, session, words::kind(kind));
    view! {
        <ResultCard title=t!(crowns.won.title) remark>
            <Figures items />
            <div class="actions">
                <Button
                    kind=Kind::Round
                    icon=Icon::SHARE
                    label=t!(crowns.won.share)
                    on_click=move |_| share(message.clone())
                />
                <ReviewButton game transcript=Transcript::new />
                <TodaysPuzzleLink game />
                <Button kind=Kind::Primary label=t!(crowns.new_puzzle) on_click=another />
            </div>
        </ResultCard>
    }
    .into_any()
}

fn remark(game: ActiveGame<Crowns>, session: &Session<Crowns>, kind: String) -> String {
    match game
        .outcome()
        .and_then(|outcome| records::rank(&records::counted(&VARIANT), outcome))
    {
        Some(0) => t!(crowns.won.best, kind = kind),
        Some(place) => t!(crowns.won.place, kind = kind, place = place + 1),
        None if session.is_assisted() => t!(crowns.won.assisted),
        None => t!(crowns.won.unaided),
    }
}
