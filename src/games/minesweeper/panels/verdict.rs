//! What a guess came down to.

use leptos::prelude::*;
use minesweeper::{
    Guess, Need,
    engine::Review,
    explain::{Cells, Chance, Ink, Mark},
};

use crate::{
    frame::SentenceView,
    games::minesweeper::{explain::Chips, input::LiveBoard, names},
    platform::{
        scope::on_leave,
        text::{sentence, t},
    },
    ui::Button,
};

/// A sentence about one guess, with its marks on the board. A fatal guess that was needless names a
/// cell that was safe, and offers the reason.
#[component]
pub fn Verdict(live: LiveBoard, review: Review, guess: Guess) -> impl IntoView {
    let missed = review.missed.filter(|_| guess.fatal);
    let safe = missed.as_ref().map(|missed| missed.safe);
    let marks = [(safe, Ink::Safe), (Some(guess.risk.cell), Ink::Target)];
    let marks = marks
        .into_iter()
        .filter_map(|(cell, ink)| Some(Mark { cell: cell?, ink }));
    live.marks.set(marks.collect());
    on_leave(move || _ = live.marks.try_set(Vec::new()));
    let words = move || {
        let chance = names::chance(Chance::new(guess.risk.chance, guess.exact));
        let mut sentence = match (safe, guess.need) {
            (Some(cell), _) => {
                let (cells, ink) = (vec![cell], Ink::Safe);
                sentence!(
                    minesweeper.review.missed,
                    cells = Chips(live.board).cells(&Cells { cells, ink })
                )
            }
            (_, Need::Needless) => sentence!(minesweeper.review.needless, chance = chance),
            (_, Need::Forced) => sentence!(minesweeper.review.forced, chance = chance),
            (_, Need::Undecided) => sentence!(minesweeper.review.undecided, chance = chance),
        };
        if guess.risk.chance == 1.0 {
            sentence = match safe {
                Some(_) => sentence!(minesweeper.review.proved_and, more = sentence),
                None => sentence!(minesweeper.review.proved),
            };
        }
        view! { <SentenceView game=live.game sentence /> }
    };
    let why = missed.map(|missed| {
        let explain = move |_| live.game.show(missed.why.clone());
        view! { <Button label=t!(minesweeper.review.why) on_click=explain /> }
    });
    view! {
        <span>{words}</span>
        {why}
    }
}
