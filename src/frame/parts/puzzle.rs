//! The screen of a puzzle that is solved a find at a time, and the addresses that open it.

use leptos::prelude::*;
use midend::{Engine, Slot, Source};
use play::Day;
use store::Place;

use super::{
    menu::Shortcuts,
    meters::{PauseButton, Timer},
    page::{GameFrame, daily_subtitle},
    panels::{Panels, Sheet},
    stage::Stage,
    waiting::Waiting,
};
use crate::{
    frame::{ActiveGame, GameHandle, Manifest, race::Rival},
    platform::{
        address::{Address, BadAddress},
        settings::Switch,
    },
    ui::import::on_paste,
};

/// Where a game keeps the puzzle of each kind of address.
pub struct Slots {
    /// It takes what follows `daily` in the path.
    pub daily: fn(&Address, &[&str]) -> Result<Slot, BadAddress>,
    /// It takes the value of `?puzzle=`.
    pub link: fn(&Address, &str) -> Slot,
    /// The game that `?saved=` names, or else the current one.
    pub own: fn(&Address) -> Result<Slot, BadAddress>,
}

/// The puzzle to deal, should its place have none yet.
pub enum Wanted {
    Daily(Day),
    Link(String),
    New,
}

pub fn open_puzzle<G: Engine>(
    manifest: &'static Manifest,
    address: &Address,
    slots: Slots,
    order: impl FnOnce(GameHandle, Wanted) -> G::Order,
) -> Result<ActiveGame<G>, BadAddress> {
    let text = address.query("puzzle");
    let slot = match (&address.path()[1..], text) {
        (["daily", date @ ..], _) => (slots.daily)(address, date)?,
        ([], Some(text)) => (slots.link)(address, text),
        ([], None) => (slots.own)(address)?,
        _ => return Err(BadAddress::Unknown),
    };
    let game = ActiveGame::open(manifest, slot);
    let wanted = match (game.day(), text) {
        (Some(day), _) => Wanted::Daily(day),
        (None, Some(text)) => Wanted::Link(text.to_owned()),
        (None, None) if slot.place == Place::Current => Wanted::New,
        (None, None) => return Ok(game),
    };
    game.start(Source::Order(order(*game, wanted)));
    Ok(game)
}

/// The line under the title: what kind of puzzle it is, after its day if it is a daily.
pub fn puzzle_subtitle(game: GameHandle, kind: String) -> String {
    match daily_subtitle(game) {
        Some(daily) => [daily, kind].join(" · "),
        None => kind,
    }
}

#[component]
pub fn PuzzlePage<G: Engine>(
    game: ActiveGame<G>,
    #[prop(into)] subtitle: Signal<String>,
    panels: Panels,
    /// What stands before the clock.
    #[prop(into)]
    meters: ViewFn,
    /// The setting that shows the clock.
    timer: Switch,
    #[prop(into)] board: ViewFn,
    /// Says why an order could not be dealt.
    problem: fn(&G::Problem) -> String,
    /// What stands in the dock above a hint.
    #[prop(into)]
    notices: ViewFn,
    /// What stands below it.
    #[prop(into)]
    controls: ViewFn,
    /// The text of its [`Shortcuts`].
    shortcuts: String,
) -> impl IntoView {
    on_paste(move |text| panels.open(Sheet::Import(text)));
    view! {
        <GameFrame game subtitle panels>
            <div class="meters">
                {meters.run()}
                <Timer game attr:hidden=move || !timer.get() />
                <PauseButton game />
                <Rival game />
            </div>
            <Stage game problem>
                {board.run()}
                {panels.stage()}
            </Stage>
            <div class="dock">
                {notices.run()}
                <Waiting game />
                {panels.hint()}
                {controls.run()}
                {panels.ending()}
                <Shortcuts text=shortcuts />
            </div>
        </GameFrame>
    }
}
