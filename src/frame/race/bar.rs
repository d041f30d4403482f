//! Where the friend was at the same moment. It tells nothing of the puzzle, or of the player's own moves.

use leptos::prelude::*;
use race::{Course, Link, Pace, Race};

use super::{Entrant, STYLE, chart::Rows, wording::figure};
use crate::{
    frame::GameHandle,
    platform::{
        settings::Switch,
        text::{percent, t},
    },
    ui::{Button, Icon, Kind},
};

const SHOWN: Switch = Switch {
    name: "race-bar",
    default: true,
};

const EYE: Icon =
    Icon::Path("M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm13 0a3 3 0 1 1-6 0 3 3 0 0 1 6 0z");
const SHUT_EYE: Icon = Icon::Path("M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM4 3l16 18");

pub fn bar(game: GameHandle, code: &str, guesses: Signal<usize>) -> AnyView {
    let Ok(mut link) = Link::read(code) else {
        return ().into_any();
    };
    let (name, race) = (Entrant::of(&link).name, link.races.swap_remove(0));
    let labels = [t!(race.show, name = &*name), t!(race.hide, name = &*name)];
    let toggle = move || {
        let is_shown = usize::from(SHOWN.get());
        let (icon, label) = ([EYE, SHUT_EYE][is_shown], labels[is_shown].clone());
        view! { <Button kind=Kind::Round icon label on_click=|_| SHOWN.toggle() /> }
    };
    let progress = move || {
        SHOWN
            .get()
            .then(|| progress(game, name.clone(), race.clone(), guesses))
    };
    view! {
        <style>{STYLE}</style>
        {progress}
        {toggle}
    }
    .into_any()
}

fn progress(game: GameHandle, name: String, race: Race, guesses: Signal<usize>) -> AnyView {
    let result = figure(race.finish, &race.course);
    let (has_ended, drawn) = match race.course {
        Course::Timed { pace, .. } => {
            let steps = Memo::new(move |_| pace.steps_at(game.millis()));
            let bar = view! {
                <progress
                    max=Pace::STEPS
                    value=move || steps.get()
                    aria-label=t!(race.progress, name = &*name)
                    aria-valuetext=move || percent(steps.get(), Pace::STEPS)
                ></progress>
            };
            (
                Memo::new(move |_| game.millis() >= race.finish.millis),
                bar.into_any(),
            )
        }
        Course::Guessed { rows, .. } => {
            let all = rows.len();
            let so_far = move || view! { <Rows rows=rows[..guesses.get().min(all)].to_vec() /> };
            (Memo::new(move |_| guesses.get() >= all), so_far.into_any())
        }
    };
    let caption = move || match has_ended.get() {
        true => t!(race.finished, name = &*name, result = &*result),
        false => t!(race.against, name = &*name),
    };
    view! {
        <div class="rival" data-rival="">
            <small>{caption}</small>
            {drawn}
        </div>
    }
    .into_any()
}
