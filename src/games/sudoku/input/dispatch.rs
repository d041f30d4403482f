//! Everything that the player can ask for, whether by key or by button.

use leptos::prelude::*;
use midend::{Command, Phase, Session};
use store::HelpKind;
use store::Place;
use sudoku::{Cell, Cells, Move, Sudoku, explain::HintRequest};

use super::{
    controls::{Controls, Mode, PadKey},
    selection::Reach,
};
use crate::{
    games::sudoku::{
        explain::{self, chips},
        settings::{DIGIT_FIRST, TIDY, TOOLS},
    },
    platform::text::{list_and, t},
    ui::{
        focus::find,
        grid::Stride,
        messages::{announce, toast},
    },
};

#[derive(Clone, Copy)]
pub enum Input {
    Step(Stride, Reach),
    Tap(Cell),
    /// Adds the cursor's cell to the selection, or takes it out.
    ToggleCell,
    SelectAll,
    /// Whether a tap adds to the selection.
    ToggleAdding,
    /// A key of the keyboard's, and whether Shift makes it a note.
    Type(PadKey, bool),
    Pad(PadKey),
    Undo,
    Redo,
    /// Goes to a mode, or from it back to digits.
    Toggle(Mode),
    ToggleTools,
    FillNotes,
    Check,
    Hint,
    Escape,
}

impl Controls {
    pub(super) fn take(self, input: Input) {
        let is_move = !matches!(input, Input::Step(..) | Input::Toggle(_));
        match self.game.phase() {
            // Nobody can know the digits of a puzzle that is still being made up.
            Phase::Loading if is_move && self.game.place == Place::Current => {}
            Phase::Loading => self.game.when_ready(move || self.apply(input)),
            phase if is_move && !phase.takes_moves() => {}
            _ => self.apply(input),
        }
    }

    fn apply(self, input: Input) {
        let game = self.game;
        game.warm_up_tutor();
        match input {
            Input::Step(stride, reach) => self.step(stride, reach),
            Input::Tap(cell) => self.tap(cell),
            Input::ToggleCell => _ = self.toggle_cell(self.cursor.get()),
            Input::SelectAll => self.select(self.cells(), self.cursor.get()),
            Input::ToggleAdding => self.toggle_adding(),
            Input::Pad(key) if self.holds_keys() => {
                self.held
                    .update(|held| *held = (*held != Some(key)).then_some(key));
            }
            Input::Pad(key) => self.write(key, self.mode()),
            Input::Type(key @ Some(_), true) => self.write(key, Mode::Notes),
            Input::Type(key, _) => self.write(key, self.mode()),
            Input::Undo => _ = game.play(Move::Undo),
            Input::Redo => _ = game.play(Move::Redo),
            Input::FillNotes => _ = game.play(Move::FillNotes),
            Input::Toggle(mode) => self.toggle_mode(mode),
            Input::ToggleTools => {
                TOOLS.toggle();
                announce(explain::switched(t!(sudoku.setting.tools), TOOLS.get()));
            }
            Input::Check => self.check(),
            Input::Hint => {
                if let Some(position) = self.read(Sudoku::position) {
                    game.hint(HintRequest {
                        position,
                        tidy: TIDY.get(),
                        practised: self.practised,
                    });
                }
            }
            Input::Escape if game.hint_state().is_some() => game.send(Command::CloseHint),
            Input::Escape if self.pending_link().is_some() => self.drop_link(),
            Input::Escape if self.selected() != self.cursor.get().into() => {
                self.select(Cells::NONE, self.cursor.get());
            }
            Input::Escape => game.toggle_pause(),
        }
    }

    /// Whether a key of the pad waits for its cells, rather than writing in the selected ones.
    fn holds_keys(self) -> bool {
        let is_choosing = self.mode() == Mode::CandidateColours(None);
        DIGIT_FIRST.get() && self.selected().len() == 1 && !is_choosing
    }

    fn tap(self, cell: Cell) {
        let was_pad_hidden = self.make_room_for_pad();
        if self.adds_cells() {
            self.toggle_cell(cell);
            return;
        }
        self.select(Cells::NONE, cell);
        // A key that could not be seen is not what the player meant.
        let Some(held) = self
            .held
            .get()
            .filter(|_| self.holds_keys() && !was_pad_hidden)
        else {
            return;
        };
        let clue = self.read(|game| game.digit(cell).filter(|_| game.is_given(cell)));
        match clue.flatten().filter(|_| !self.mode().has_colour_keys()) {
            Some(clue) => self.held.set(Some(Some(clue))),
            None => self.write(held, self.mode()),
        }
    }

    /// On a short screen a hint has the pad's place, and a player who touches the board wants it back.
    /// Says whether the pad was hidden.
    pub(super) fn make_room_for_pad(self) -> bool {
        // Measuring costs a layout, so the hint is asked about first.
        let is_hidden = !self.game.is_practice
            && self.game.hint_state().is_some()
            && find(".pad").is_some_and(|pad| pad.offset_height() == 0);
        if is_hidden {
            self.game.send(Command::TuckHint);
        }
        is_hidden
    }

    fn toggle_mode(self, mode: Mode) {
        let before = self.mode();
        let after = if before == mode { Mode::Digits } else { mode };
        self.chosen_mode.set(after);
        self.link_start.set(None);
        // A digit that was held is no colour.
        if before.has_colour_keys() || after.has_colour_keys() {
            self.held.set(None);
        }
        match after {
            Mode::Notes => announce(t!(sudoku.done.notes_on)),
            Mode::Digits if before == Mode::Notes => announce(t!(sudoku.done.notes_off)),
            Mode::Digits => announce(t!(sudoku.tool.digits)),
            Mode::Corners => announce(t!(sudoku.mode.corners.on)),
            Mode::CellColours => announce(t!(sudoku.mode.colours.on)),
            // These two take more than one key, which their buttons cannot say.
            Mode::CandidateColours(_) => toast(t!(sudoku.mode.candidates.on)),
            Mode::StrongLinks | Mode::WeakLinks => {
                match self.read(|game| game.markup().links.len()) {
                    Some(0) => toast(t!(sudoku.mode.links.on)),
                    _ => announce(explain::link_kind(after == Mode::StrongLinks)),
                }
            }
        }
    }

    fn check(self) {
        self.game.send(Command::Count(HelpKind::Check));
        let found = self.read(|game| (game.wrong_digits(), game.grid(), game.mistake()));
        let Some(((wrong, mut grid, mistake), id)) = found.zip(self.game.peek(Session::id)) else {
            return;
        };
        (Cells::ALL - wrong).for_each(|cell| grid.set(cell, None));
        self.checked.set((id, grid));
        toast(match wrong.len() {
            0 if mistake.is_none() => t!(sudoku.check.right),
            0 => t!(sudoku.check.notes),
            count @ 5.. => t!(sudoku.check.many, count = count),
            count => t!(
                sudoku.check.wrong,
                count = count,
                cells = list_and(wrong.map(chips::short_cell))
            ),
        });
    }
}
