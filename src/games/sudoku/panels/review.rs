//! Sudoku's part of the review: its board, and its words.

use leptos::prelude::*;
use sudoku::{Cell, Cells, Move, Sudoku, explain::Ink, teach::Transcript};

use crate::{
    frame::{ActiveGame, ReviewViews},
    games::sudoku::{
        board::{Board, Scene},
        explain::{SudokuNarrator, chips},
    },
    learn::review::{Replay, Reviewer},
    platform::text::t,
};

pub fn views(game: ActiveGame<Sudoku>) -> ReviewViews {
    let reviewer = Reviewer::<Sudoku, _> {
        narrator: SudokuNarrator,
        transcript: Transcript::new,
        board: |replay| {
            view! { <Board scene=move || scene(replay).unwrap_or_default() class:replay=true /> }
                .into_any()
        },
        next_find: |time| t!(sudoku.review.next_digit, time = time),
        place: |action| cell_of(action).map(|cell| chips::cell(cell, Ink::Wrong)),
    };
    reviewer.views(game)
}

fn cell_of(action: &Move) -> Option<Cell> {
    match *action {
        Move::Put { cell, .. }
        | Move::Note { cell, .. }
        | Move::Unnote { cell, .. }
        | Move::Erase(cell) => Some(cell),
        Move::RuleOut(ref candidates) if candidates.len() == 1 => Some(candidates[0].cell),
        _ => None,
    }
}

fn scene(replay: Replay<Sudoku>) -> Option<Scene> {
    let (game, position) = (replay.game, replay.position()?);
    let mut scene = Scene::new(&position, &game.marks());
    if game.hint_state().is_none() {
        scene.show_markup(&position.markup());
        scene.write(position.wrong_digits(), |cell| cell.is_wrong = true);
        let last = replay
            .action(replay.played.get())
            .as_ref()
            .and_then(cell_of);
        scene.highlight(last.map_or(Cells::NONE, Cells::from), |cell| {
            cell.is_equal = true
        });
    }
    let pointed = game
        .pointed
        .get()
        .map_or(Cells::NONE, chips::cells_of_target);
    scene.highlight(pointed, |cell| cell.is_pointed_at = true);
    Some(scene)
}
