//! The panels of a [`super::PuzzlePage`].

use leptos::prelude::*;
use midend::{Engine, Session, highlight::Measure};

use super::{
    explanation::{ExplanationCard, Narrator},
    menu::Sheets,
    panels::PanelViews,
    result::{Brought, ResultCard, win_remark},
};
use crate::{
    frame::{ActiveGame, race::sharing::OwnRace},
    platform::text::{clock, t},
};

/// A game's part of its result.
pub struct Solved {
    pub details: ViewFn,
    /// What Share sends.
    pub race: OwnRace,
    /// The label and the action of the button for the next puzzle.
    pub another: String,
    pub on_another: Callback<()>,
}

/// A review's place on the stage, in the dock and in the result.
pub struct ReviewViews {
    pub board: ViewFn,
    pub card: ViewFn,
    pub button: ViewFn,
    /// What the coach says under the result's title.
    pub remarks: ViewFn,
}

pub fn puzzle_panels<G: Engine>(
    game: ActiveGame<G>,
    sheets: Sheets,
    narrator: impl Narrator<G>,
    solved: fn(ActiveGame<G>, &Session<G>) -> Solved,
    ReviewViews {
        board,
        card,
        button,
        remarks,
    }: ReviewViews,
) -> PanelViews {
    let result = move || {
        let _ = game.generation();
        let card = || {
            game.peek(|session| {
                untrack(|| result(game, session, solved, button.clone(), remarks.clone()))
            })
        };
        game.phase().is_over().then(card).flatten()
    };
    PanelViews {
        open: sheets.opener(*game),
        stage: board,
        hint: (move || view! { <ExplanationCard game narrator /> }).into(),
        ending: (move || (result.clone(), card.run())).into(),
    }
}

fn result<G: Engine>(
    game: ActiveGame<G>,
    session: &Session<G>,
    solved: fn(ActiveGame<G>, &Session<G>) -> Solved,
    tools: ViewFn,
    remarks: ViewFn,
) -> AnyView {
    let Solved {
        details,
        race,
        another,
        on_another,
    } = solved(game, session);
    let title = t!(result.solved, time = clock(session.record().clock));
    let remark = win_remark(*game, game.outcome(), Measure::Time, Brought::default());
    view! { <ResultCard game title remark details tools race=Some(race) another on_another>{remarks.run()}</ResultCard> }.into_any()
}
