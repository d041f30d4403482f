//! The board in words. Rows and columns count from 1, as the player sees them.

use leptos::prelude::untrack;
use minesweeper::{Action, Cell, Minesweeper, Tile};

use super::{camera::point, face::Mark, level, review, round::Round};
use crate::{
    platform::text::{self, t},
    ui::messages::announce,
};

/// "row 3, column 4".
pub fn place(round: &Round, cell: Cell) -> String {
    let spot = untrack(|| round.view.camera.get()).spot(cell);
    t!("minesweeper.place", spot.y + 1, spot.x + 1)
}

/// "Row 3, column 4: covered".
pub fn describe(round: &Round, cell: Cell) -> String {
    let spot = round.view.lens.get().spot(cell);
    t!(
        "minesweeper.cell",
        spot.y + 1,
        spot.x + 1,
        content(round, cell)
    )
}

fn content(round: &Round, cell: Cell) -> String {
    let (mut tile, mut index) = (Tile::Covered, 0);
    review::with_shown(round, &mut |game| {
        (tile, index) = (game.tile(cell), game.size().index(cell))
    });
    let (name, number) = match tile {
        Tile::Covered => ("covered", 0),
        Tile::Flag => ("flag", 0),
        Tile::Question => ("question", 0),
        Tile::Open(0) => ("empty", 0),
        Tile::Open(number) => ("number", number),
        Tile::Detonated => ("detonated", 0),
        Tile::FlaggedMine => ("flagged-mine", 0),
        Tile::MissedMine => ("missed-mine", 0),
        Tile::WrongFlag => ("wrong-flag", 0),
        Tile::Cleared(number) => ("cleared", number),
        Tile::Uncleared(number) => ("uncleared", number),
    };
    let mut words = t!(["minesweeper.tile.", name].concat(), number);
    let mark = round.view.mark(index);
    let is_shown_as_mine = matches!(tile, Tile::Detonated | Tile::FlaggedMine | Tile::MissedMine);
    if mark != Mark::None && !(mark == Mark::Mine && is_shown_as_mine) {
        words = t!(format!("minesweeper.mark.{}", mark as u8), words);
    }
    match round.overlay.permille(index) {
        Some((permille, exact)) if matches!(tile, Tile::Covered | Tile::Question | Tile::Flag) => {
            t!("minesweeper.tile.odds", words, chance(permille, exact))
        }
        _ => words,
    }
}

/// "12.5%", or "about 12.5%".
pub fn chance(permille: u16, exact: bool) -> String {
    let key = if exact {
        "percent"
    } else {
        "minesweeper.about"
    };
    t!(key, level::percentage(permille.into()))
}

pub fn say_move(round: &Round, action: Action, opened: u32) {
    let Some(cell) = action.cell() else {
        return;
    };
    let here = describe(round, cell);
    announce(&match action {
        Action::Dig(_) | Action::Chord(_) => t!("minesweeper.say.opened", here, opened),
        _ => t!(
            "minesweeper.say.marked",
            here,
            round.game(Minesweeper::mines_left).unwrap_or(0)
        ),
    });
}

pub fn say_neighbours(round: &Round) {
    let camera = round.view.camera.get();
    let middle = camera.spot(round.view.cursor.get());
    let mut words = String::new();
    for way in (0..9).filter(|&way| way != 4) {
        let spot = middle.plus(point(way % 3 - 1, way / 3 - 1));
        let cell = camera.cell(spot);
        if camera.spot(cell) == spot {
            words += &t!(format!("minesweeper.around.{way}"), content(round, cell));
        }
    }
    announce(&words);
}

pub fn say_progress(round: &Round) {
    let (left, points) = round
        .game(|game| (game.mines_left(), game.points()))
        .unwrap_or_default();
    announce(&t!(
        "minesweeper.say.progress",
        left,
        points,
        text::clock(round.table.seat.millis())
    ));
}
