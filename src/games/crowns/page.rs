//! The game's screen, and the addresses that open it.

use crowns::{
    Crowns, Reading,
    engine::{Kind, Order, Practice},
};
use leptos::prelude::*;

use super::{
    explain,
    input::{Controls, LiveBoard, Tools},
    manifest::{CROWN, MANIFEST, VARIANT},
    panels,
    settings::{self, TIMER},
    typing::{Painting, TypingPage},
};
use crate::{
    frame::{
        ActiveGame, Meter, Panels, PuzzlePage, Slots, Wanted, open_puzzle, puzzle_subtitle,
        typing::link_slot,
    },
    learn::FirstLessonOffer,
    platform::{address::Address, loading::on_demand, text::t},
    ui::later_screen,
};

const SLOTS: Slots = Slots {
    daily: |_, date| VARIANT.daily_at(date),
    link: |address, rows| {
        let start = [
            address.query("entered"),
            practice(address).map(Practice::name),
        ];
        link_slot::<Painting>(
            &rows.to_ascii_uppercase(),
            &String::from_iter(start.into_iter().flatten()),
        )
    },
    own: |address| (VARIANT.saved_at(address)).unwrap_or(Ok(VARIANT.current_slot())),
};

fn practice(address: &Address) -> Option<Practice> {
    Practice::named(address.query("practice")?)
}

pub fn screen(address: &Address) -> Result<AnyView, String> {
    if address.path()[1..] == ["type"] {
        return Ok(later_screen(on_demand!(
            crowns_type,
            ViewFn,
            TypingPage.into()
        )));
    }
    let marks = address.query("entered").unwrap_or_default();
    let game = open_puzzle::<Crowns>(&MANIFEST, address, SLOTS, |_, wanted| match wanted {
        Wanted::Daily(day) => Order::Daily(day.number()),
        Wanted::Link(rows) => Order::Begun(Reading::of(&rows).with_marks(marks), practice(address)),
        Wanted::New => Order::Generate(settings::last_kind()),
    })?;
    Ok(view! { <GamePage game /> }.into_any())
}

#[component]
fn GamePage(game: ActiveGame<Crowns>) -> impl IntoView {
    let controls = Controls::new(game);
    let placed = move || controls.read(progress).unwrap_or_default();
    view! {
        <PuzzlePage
            game
            subtitle=move || subtitle(game)
            panels=Panels::new(*game, panels::load, game)
            meters=move || view! { <Meter icon=CROWN label=t!(crowns.placed) value=placed /> }
            timer=TIMER
            board=move || view! { <LiveBoard controls /> }
            problem=|problem| explain::bad_puzzle(*problem)
            notices=move || view! { <p class="rule">{t!(crowns.rule)}</p> <FirstLessonOffer game /> }
            controls=move || view! { <Tools controls /> }
            shortcuts=t!(crowns.help.keys)
        />
    }
}

fn subtitle(game: ActiveGame<Crowns>) -> String {
    let kind = game.with(|session| explain::kind(Kind::from_code(session.record().level)));
    puzzle_subtitle(*game, kind.unwrap_or_else(|| t!(load.waiting)))
}

fn progress(game: &Crowns) -> String {
    t!(
        crowns.progress,
        placed = game.crowns().len(),
        size = game.puzzle().regions().size()
    )
}
