//! What loads once the board shows: the sheets, the hint's card, the result and the review.

mod result;
mod review;
mod sheets;

use sudoku::Sudoku;

use super::{explain::SudokuNarrator, style::STYLE};
use crate::{
    frame::{ActiveGame, PanelCode, PanelViews, Sections, puzzle_panels},
    games::step::step_at,
    learn::coaching::coach,
    platform::loading::{Loading, on_demand},
};

pub fn load() -> Loading<&'static PanelCode<ActiveGame<Sudoku>>> {
    on_demand!(sudoku_panels, &'static PanelCode<ActiveGame<Sudoku>>, &CODE)()
}

static CODE: PanelCode<ActiveGame<Sudoku>> = PanelCode {
    sections: Sections {
        style: STYLE,
        statistics: sheets::statistics,
        settings: sheets::settings,
        step_at: step_at::<Sudoku>,
        coach: coach::<::sudoku::Sudoku>(),
    },
    views,
};

fn views(game: ActiveGame<Sudoku>) -> PanelViews {
    sheets::keep_step_open(game);
    puzzle_panels(
        game,
        sheets::all(game),
        SudokuNarrator,
        result::solved,
        review::views(game),
    )
}
