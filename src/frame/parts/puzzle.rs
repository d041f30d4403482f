//! The screen of a puzzle that is solved a find at a time, and the addresses that open it.

use leptos::prelude::*;
use midend::{Engine, Session, Slot, Source, highlight::Measure};
use play::Day;
use store::Place;

use super::{
    explanation::{ExplanationCard, Narrator},
    menu::{Sheets, Shortcuts},
    meters::{PauseButton, Timer},
    page::{GameFrame, daily_subtitle},
    result::{Brought, ResultCard, win_remark},
    stage::Stage,
    waiting::Waiting,
};
use crate::{
    frame::{ActiveGame, GameHandle, Manifest},
    platform::{
        address::{Address, BadAddress},
        settings::Switch,
        text::{clock, t},
    },
    ui::share::share,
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

/// A game's part of its result.
pub struct Solved {
    pub details: ViewFn,
    /// What Share sends.
    pub message: String,
    /// The label and the action of the button for the next puzzle.
    pub another: String,
    pub on_another: Callback<()>,
}

/// A review's place on the stage, in the dock and in the result.
pub struct ReviewViews {
    pub board: ViewFn,
    pub card: ViewFn,
    pub button: ViewFn,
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
    /// What a tap on the subtitle does.
    #[prop(into)]
    on_choose: Callback<()>,
    sheets: Sheets,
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
    narrator: impl Narrator<G>,
    /// What stands below it.
    #[prop(into)]
    controls: ViewFn,
    /// The text of its [`Shortcuts`].
    shortcuts: String,
    solved: fn(ActiveGame<G>, &Session<G>) -> Solved,
    review: ReviewViews,
) -> impl IntoView {
    let ReviewViews {
        board: replay,
        card,
        button,
    } = review;
    let result = move || {
        let _ = game.generation();
        let card =
            || game.peek(|session| untrack(|| result(game, session, solved, button.clone())));
        game.phase().is_over().then(card).flatten()
    };
    view! {
        <GameFrame game subtitle on_choose sheets>
            <div class="meters">
                {meters.run()}
                <Timer game attr:hidden=move || !timer.get() />
                <PauseButton game />
            </div>
            <Stage game problem>
                {board.run()}
                {replay.run()}
            </Stage>
            <div class="dock">
                {notices.run()}
                <Waiting game />
                <ExplanationCard game narrator />
                {controls.run()}
                {result}
                {card.run()}
                <Shortcuts text=shortcuts />
            </div>
        </GameFrame>
    }
}

fn result<G: Engine>(
    game: ActiveGame<G>,
    session: &Session<G>,
    solved: fn(ActiveGame<G>, &Session<G>) -> Solved,
    tools: ViewFn,
) -> AnyView {
    let Solved {
        details,
        message,
        another,
        on_another,
    } = solved(game, session);
    let title = t!(result.solved, time = clock(session.record().clock));
    let remark = win_remark(*game, game.outcome(), Measure::Time, Brought::default());
    let on_share = Some(Callback::new(move |()| share(message.clone())));
    view! { <ResultCard game title remark details tools on_share another on_another /> }.into_any()
}
