//! Keys and taps, and what each does.

use play::Place;
use sudoku::{Cell, Digit, Move};
use web_sys::KeyboardEvent;

use super::{
    hints,
    round::Round,
    settings::{CHECK, DIGIT_FIRST, HINTS},
};
use crate::{
    games::seat::Phase,
    platform::text::t,
    ui::{
        dom::focus_board,
        keys::{is_plain, on_keys},
        messages::announce,
    },
};

#[derive(Clone, Copy)]
pub enum Input {
    /// Moves the cursor by so many rows and columns, as far as the edge.
    Step(i8, i8),
    Tap(Cell),
    /// A digit of the keyboard's or `None` to erase, and whether Shift was held.
    Type(Option<Digit>, bool),
    /// The same, on the screen.
    Pad(Option<Digit>),
    Undo,
    Redo,
    Notes,
    Fill,
    Check,
    Hint,
    Escape,
}

pub fn follow_keys(round: Round) {
    on_keys(move |event| {
        let phase = round.table.seat.phase();
        let input = read(event, round.state().cursor);
        let Some(input) = input.filter(|_| phase != Phase::Paused) else {
            return false;
        };
        // Focusing a cell puts the cursor on it, so this comes before the step.
        if matches!(input, Input::Step(..)) {
            focus_board();
        }
        // A held key would write and erase in turn, or run through the hints.
        if !event.repeat() || matches!(input, Input::Step(..) | Input::Undo | Input::Redo) {
            round.take(input);
        }
        true
    });
}

fn read(event: &KeyboardEvent, cursor: Cell) -> Option<Input> {
    let (key, code, shift) = (event.key(), event.code(), event.shift_key());
    let character = match key.as_bytes() {
        [byte] => byte.to_ascii_lowercase(),
        _ => 0,
    };
    if !is_plain(event) {
        return match character {
            _ if event.alt_key() => None,
            b'z' if !shift => Some(Input::Undo),
            b'z' | b'y' => Some(Input::Redo),
            _ => None,
        };
    }
    let typed = |digit: u8, shift| Input::Type(Digit::new(digit - b'0'), shift);
    // A digit goes by its key's place, because Shift changes what the key types. With Shift on the
    // number pad, Windows reports an arrow or the like, and no Shift.
    Some(match (character, code.as_bytes(), &*key) {
        (b'0'..=b'9', ..) => typed(character, shift),
        (_, [b'D', .., b't', digit @ b'0'..=b'9'], _) => typed(*digit, shift),
        (_, [b'N', .., b'd', digit @ b'0'..=b'9'], _) => typed(*digit, true),
        (.., "Backspace" | "Delete") => Input::Type(None, false),
        (.., "ArrowUp") => Input::Step(-1, 0),
        (.., "ArrowDown") => Input::Step(1, 0),
        (.., "ArrowLeft") => Input::Step(0, -1),
        (.., "ArrowRight") => Input::Step(0, 1),
        (.., "PageUp") => Input::Step(-8, 0),
        (.., "PageDown") => Input::Step(8, 0),
        (.., "Home") => Input::Step(0, -8),
        (.., "End") => Input::Step(0, 8),
        (.., "Enter" | " ") => Input::Tap(cursor),
        (.., "Escape") => Input::Escape,
        (b'u', ..) => Input::Undo,
        (b'r', ..) => Input::Redo,
        (b'n', ..) => Input::Notes,
        (b'f', ..) => Input::Fill,
        (b'c', ..) if CHECK.get() => Input::Check,
        (b'h', ..) if HINTS.get() => Input::Hint,
        _ => return None,
    })
}

impl Round {
    pub fn take(self, input: Input) {
        let (seat, state) = (self.table.seat, self.state());
        let is_move = !matches!(input, Input::Step(..) | Input::Notes);
        if seat.phase() == Phase::Loading {
            // Nobody can know the digits of a puzzle that is still being made up.
            if !is_move || seat.place != Place::Current {
                self.change(&|state| state.waiting.push(input));
            }
            return;
        }
        if is_move && !seat.phase().takes_moves() {
            return;
        }
        self.worker.warm_up();
        match input {
            Input::Step(down, right) => {
                let moved = |line: u8, by| line.saturating_add_signed(by).min(8);
                let (row, column) = (state.cursor.row(), state.cursor.column());
                if let Some(cell) = Cell::new(moved(row, down), moved(column, right)) {
                    self.change(&|state| state.cursor = cell);
                }
            }
            Input::Tap(cell) => self.tap(cell),
            Input::Pad(digit) if DIGIT_FIRST.get() => {
                self.change(&|state| state.held = (state.held != Some(digit)).then_some(digit));
            }
            Input::Pad(digit) => self.write(digit, state.writes_notes),
            Input::Type(digit, shift) => self.write(digit, state.writes_notes || shift),
            Input::Undo => _ = self.play(&Move::Undo),
            Input::Redo => _ = self.play(&Move::Redo),
            Input::Fill => _ = self.play(&Move::FillNotes),
            Input::Notes => {
                self.change(&|state| state.writes_notes ^= true);
                announce(&t!(match state.writes_notes {
                    true => "sudoku.notes.off",
                    false => "sudoku.notes.on",
                }));
            }
            Input::Check => hints::check(self),
            Input::Hint => hints::next(self),
            Input::Escape if state.stage > 0 => hints::close(self),
            Input::Escape => seat.toggle_pause(),
        }
    }

    fn tap(self, cell: Cell) {
        self.change(&|state| (state.cursor, state.is_hint_tucked) = (cell, true));
        let state = self.state();
        let Some(held) = state.held.filter(|_| DIGIT_FIRST.get()) else {
            return;
        };
        match self.game(|game| game.digit(cell).filter(|_| game.is_given(cell))) {
            Some(Some(clue)) => self.change(&|state| state.held = Some(Some(clue))),
            _ => self.write(held, state.writes_notes),
        }
    }
}
