//! The keyboard.

use crowns::{Cells, Move};
use web_sys::KeyboardEvent;

use super::{Controls, controls::Touch};
use crate::{
    games::crowns::board::cell_at,
    ui::{
        grid::Stride,
        keys::{is_plain, on_keys, shortcut_letter},
    },
};

enum Input {
    Step(Stride),
    GoRoundRegion,
    Touch(Touch),
    Play(Move),
    Hint,
    Pause,
}

pub fn follow_keys(controls: Controls) {
    on_keys(move |event| {
        let Some(input) = read(event).filter(|input| is_offered(input, controls)) else {
            return false;
        };
        match input {
            Input::Step(stride) => step(controls, stride, event.shift_key()),
            Input::GoRoundRegion => _ = controls.go_round_region(),
            Input::Play(action) => controls.play(action),
            // A held key would write and erase in turn, or run through the hints.
            _ if event.repeat() => {}
            Input::Touch(touch) => {
                let cursor = controls.cursor();
                controls.go_to(cursor);
                controls.touch(cell_at(cursor), touch);
            }
            Input::Hint => controls.hint(),
            Input::Pause => controls.game.toggle_pause(),
        }
        true
    });
}

fn is_offered(input: &Input, controls: Controls) -> bool {
    let game = controls.game;
    match input {
        Input::Step(..) if game.phase().is_over() => !game.is_reviewing(),
        _ if !game.phase().takes_moves() => false,
        Input::Step(..) | Input::GoRoundRegion | Input::Touch(_) => true,
        // A drill takes a wrong move back by itself, and Undo would take its position apart.
        _ if game.is_practice => false,
        Input::Pause => game.hint_state().is_none(),
        _ => true,
    }
}

/// With Shift it crosses out the cells on the way, as a drag does.
fn step(controls: Controls, stride: Stride, crosses: bool) {
    let (from, size) = (controls.cursor(), controls.size());
    controls.go_to(from.way(stride, size).last().unwrap_or(from));
    let empty = controls.read(|game| controls.empty_cells(game));
    if let Some(empty) = empty.filter(|_| crosses) {
        let way: Cells = from.way(stride, size).map(cell_at).collect();
        controls.play(Move::Cross(way & empty));
    }
}

fn read(event: &KeyboardEvent) -> Option<Input> {
    let letter = shortcut_letter(event);
    if !is_plain(event) {
        return match letter? {
            _ if event.alt_key() => None,
            'z' if !event.shift_key() => Some(Input::Play(Move::Undo)),
            'z' | 'y' => Some(Input::Play(Move::Redo)),
            _ => None,
        };
    }
    Some(match (letter, &*event.key()) {
        (_, "Enter") => Input::Touch(Touch::ToggleCrown),
        (_, " ") => Input::Touch(Touch::Cycle),
        (_, "Backspace" | "Delete") => Input::Touch(Touch::Erase),
        (_, "Escape") => Input::Pause,
        (Some('x'), _) => Input::Touch(Touch::ToggleCross),
        (Some('g'), _) => Input::GoRoundRegion,
        (Some('u'), _) => Input::Play(Move::Undo),
        (Some('r'), _) => Input::Play(Move::Redo),
        (Some('h'), _) => Input::Hint,
        (_, key) => Input::Step(Stride::of_key(key)?),
    })
}
