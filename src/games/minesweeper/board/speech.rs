//! The board in words. Rows and columns count from 1, as the player sees them.

use leptos::prelude::*;
use minesweeper::{Action, Cell, Minesweeper, Tile, explain::Ink};

use super::{camera::point, state::BoardState};
use crate::{games::minesweeper::names, platform::text::t};

/// "row 3, column 4".
pub fn place(board: BoardState, cell: Cell) -> String {
    let spot = board.view.bearing.get().spot(cell);
    t!(minesweeper.place, row = spot.y + 1, column = spot.x + 1)
}

/// "Row 3, column 4: covered".
pub fn describe(board: BoardState, cell: Cell) -> String {
    let (spot, content) = (board.view.bearing.get().spot(cell), content(board, cell));
    t!(
        minesweeper.cell,
        row = spot.y + 1,
        column = spot.x + 1,
        content = content
    )
}

fn content(board: BoardState, cell: Cell) -> String {
    let (tile, ink, chance) = board.look_at(cell);
    let is_shown_as_mine = matches!(tile, Tile::Detonated | Tile::FlaggedMine | Tile::MissedMine);
    let content = tile_name(tile);
    let content = match ink {
        Some(Ink::Ring(_)) => t!(minesweeper.mark.ringed, content = content),
        Some(Ink::Stripes(_)) => t!(minesweeper.mark.striped, content = content),
        Some(Ink::Safe) => t!(minesweeper.mark.safe, content = content),
        Some(Ink::Mine) if !is_shown_as_mine => t!(minesweeper.mark.mine, content = content),
        Some(Ink::IfSafe) => t!(minesweeper.mark.if_safe, content = content),
        Some(Ink::IfMine) => t!(minesweeper.mark.if_mine, content = content),
        Some(Ink::Target) => t!(minesweeper.mark.target, content = content),
        Some(Ink::Mine) | None => content,
    };
    match chance.filter(|_| matches!(tile, Tile::Covered | Tile::Question | Tile::Flag)) {
        Some(chance) => t!(
            minesweeper.tile.odds,
            content = content,
            chance = names::chance(chance)
        ),
        None => content,
    }
}

fn tile_name(tile: Tile) -> String {
    match tile {
        Tile::Covered => t!(minesweeper.tile.covered),
        Tile::Flag => t!(minesweeper.tile.flag),
        Tile::Question => t!(minesweeper.tile.question),
        Tile::Open(0) => t!(minesweeper.tile.empty),
        Tile::Open(number) => number.to_string(),
        Tile::Detonated => t!(minesweeper.tile.detonated),
        Tile::FlaggedMine => t!(minesweeper.tile.flagged_mine),
        Tile::MissedMine => t!(minesweeper.tile.missed_mine),
        Tile::WrongFlag => t!(minesweeper.tile.wrong_flag),
        Tile::Cleared(number) => t!(minesweeper.tile.cleared, number = number),
        Tile::Uncleared(number) => t!(minesweeper.tile.uncleared, number = number),
    }
}

/// What the last move did.
pub fn outcome(board: BoardState, action: Action) -> Option<String> {
    let cell = describe(board, action.cell()?);
    let read = |game: &Minesweeper| (game.changed().len(), game.mines_left());
    let (opened, mines) = board.with_game(read)?;
    Some(match action {
        Action::Dig(_) | Action::Chord(_) => {
            t!(minesweeper.say.opened, cell = cell, opened = opened)
        }
        _ => t!(minesweeper.say.marked, cell = cell, mines = mines),
    })
}

/// The cells around the cursor.
pub fn neighbours(board: BoardState) -> String {
    let camera = board.view.bearing.get();
    let middle = camera.spot(board.view.cursor.get());
    let say = |way: i32| {
        let spot = middle.plus(point(way % 3 - 1, way / 3 - 1));
        let cell = Some(camera.cell(spot)).filter(|&cell| camera.spot(cell) == spot)?;
        let content = content(board, cell);
        Some(match way {
            0 => t!(minesweeper.around.above_left, content = content),
            1 => t!(minesweeper.around.above, content = content),
            2 => t!(minesweeper.around.above_right, content = content),
            3 => t!(minesweeper.around.left, content = content),
            4 => return None,
            5 => t!(minesweeper.around.right, content = content),
            6 => t!(minesweeper.around.below_left, content = content),
            7 => t!(minesweeper.around.below, content = content),
            _ => t!(minesweeper.around.below_right, content = content),
        })
    };
    (0..9).filter_map(say).collect()
}
