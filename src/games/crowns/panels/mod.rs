//! What loads once the board shows: the sheets, the hint's card, the result and the review.

mod result;
mod review;
mod sheets;

use crowns::Crowns;

use super::{explain::CrownsNarrator, style::STYLE};
use crate::{
    frame::{ActiveGame, PanelCode, PanelViews, Sections, puzzle_panels},
    games::step::step_at,
    learn::coaching::coach,
    platform::loading::{Loading, on_demand},
};

pub fn load() -> Loading<&'static PanelCode<ActiveGame<Crowns>>> {
    on_demand!(crowns_panels, &'static PanelCode<ActiveGame<Crowns>>, &CODE)()
}

static CODE: PanelCode<ActiveGame<Crowns>> = PanelCode {
    sections: Sections {
        style: STYLE,
        statistics: sheets::statistics,
        settings: sheets::settings,
        step_at: step_at::<Crowns>,
        coach: coach::<::crowns::Crowns>(),
    },
    views,
};

fn views(game: ActiveGame<Crowns>) -> PanelViews {
    puzzle_panels(
        game,
        sheets::all(game),
        CrownsNarrator(game),
        result::solved,
        review::views(game),
    )
}
