//! What loads once the board shows: the sheets, the hint's card, the result and the review.

mod ending;
mod loss;
mod menu;
mod no_board;
mod replay;
mod result;
mod review;
mod sharing;
mod sheets;
mod verdict;

use leptos::prelude::*;
use midend::Phase;

use self::{
    ending::EndingCard,
    loss::{Ending, LossActions},
    menu::{MenuLines, SharingLines},
    no_board::NoBoardCard,
    sheets::Help,
};
use super::{
    input::{LiveBoard, Odds},
    style::STYLE,
};
use crate::{
    frame::{ExplanationCard, PanelCode, PanelViews, Sections, Sheets},
    games::step::step_at,
    learn::coaching::coach,
    platform::loading::{Loading, on_demand},
};

pub fn load() -> Loading<&'static PanelCode<(LiveBoard, Odds)>> {
    on_demand!(
        minesweeper_panels,
        &'static PanelCode<(LiveBoard, Odds)>,
        &CODE
    )()
}

static CODE: PanelCode<(LiveBoard, Odds)> = PanelCode {
    sections: Sections {
        style: STYLE,
        statistics: sheets::statistics,
        settings: sheets::settings,
        step_at: step_at::<minesweeper::Minesweeper>,
        coach: coach::<::minesweeper::Minesweeper>(),
    },
    views,
};

fn views((live, odds): (LiveBoard, Odds)) -> PanelViews {
    let (game, ending) = (live.game, Ending::new(live));
    let sheets = Sheets {
        menu: ViewFn::from(move || view! { <MenuLines live odds /> }),
        sharing: ViewFn::from(move || view! { <SharingLines live /> }),
        help: Help.into(),
        statistics: sheets::statistics,
        settings: sheets::settings,
        choose: Callback::new(move |()| sheets::open_picker(game)),
        import: Some(Callback::new(move |text| sheets::open_import(Some(text)))),
        go_to_cell: Some(Callback::new(move |()| sheets::open_go_to(live))),
    };
    let is_loss = move || game.phase() == Phase::Lost && !game.is_reviewing();
    let foot = move || view! { <Show when=is_loss><LossActions ending /></Show> };
    let is_over = move || game.phase().is_over();
    PanelViews {
        open: sheets.opener(*game),
        stage: ViewFn::default(),
        hint: (move || view! { <NoBoardCard live /> <ExplanationCard game narrator=live foot /> })
            .into(),
        ending: (move || view! { <Show when=is_over><EndingCard ending /></Show> }).into(),
    }
}
