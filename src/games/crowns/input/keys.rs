//! The keyboard.

use crowns::{Cell, Cells, Move};
use web_sys::KeyboardEvent;

use super::{Controls, controls::Touch};
use crate::ui::keys::{is_plain, on_keys, shortcut_letter};

enum Input {
    /// Moves the cursor by so many rows and columns, as far as the edge.
    Step(i8, i8),
    GoRoundRegion,
    Touch(Touch),
    Play(Move),
    Hint,
    Pause,
}

pub fn follow_keys(controls: Controls) {
    on_keys(move |event| {
        let offered = read(event).filter(|input| is_offered(input, controls));
        let Some((input, cursor)) = offered.zip(controls.cursor()) else {
            return false;
        };
        match input {
            Input::Step(down, right) => step(controls, cursor, (down, right), event.shift_key()),
            Input::GoRoundRegion => _ = controls.go_round_region(),
            Input::Play(action) => controls.play(action),
            // A held key would write and erase in turn, or run through the hints.
            _ if event.repeat() => {}
            Input::Touch(touch) => {
                controls.go_to(cursor);
                controls.touch(cursor, touch);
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
fn step(controls: Controls, from: Cell, (down, right): (i8, i8), crosses: bool) {
    let moved = |line: u8, by| line.saturating_add_signed(by).min(controls.size() - 1);
    let Some(to) = Cell::new(moved(from.row(), down), moved(from.column(), right)) else {
        return;
    };
    controls.go_to(to);
    if let Some(empty) = controls
        .read(|game| controls.empty_cells(game))
        .filter(|_| crosses)
    {
        let is_in_line = |cell: &Cell| right != 0 || cell.column() == to.column();
        let way = empty
            .iter()
            .filter(|cell| (from.min(to)..=from.max(to)).contains(cell));
        controls.play(Move::Cross(way.filter(is_in_line).collect::<Cells>()));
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
        (_, "ArrowUp") => Input::Step(-1, 0),
        (_, "ArrowDown") => Input::Step(1, 0),
        (_, "ArrowLeft") => Input::Step(0, -1),
        (_, "ArrowRight") => Input::Step(0, 1),
        (_, "PageUp") => Input::Step(i8::MIN, 0),
        (_, "PageDown") => Input::Step(i8::MAX, 0),
        (_, "Home") => Input::Step(0, i8::MIN),
        (_, "End") => Input::Step(0, i8::MAX),
        (_, "Enter") => Input::Touch(Touch::ToggleCrown),
        (_, " ") => Input::Touch(Touch::Cycle),
        (_, "Backspace" | "Delete") => Input::Touch(Touch::Erase),
        (_, "Escape") => Input::Pause,
        (Some('x'), _) => Input::Touch(Touch::ToggleCross),
        (Some('g'), _) => Input::GoRoundRegion,
        (Some('u'), _) => Input::Play(Move::Undo),
        (Some('r'), _) => Input::Play(Move::Redo),
        (Some('h'), _) => Input::Hint,
        _ => return None,
    })
}
