//! The cursor and the modes, and the moves that input becomes.

use leptos::prelude::*;
use midend::{Command, Phase};
use play::Place;
use sudoku::{
    Candidate, Cell, Cells, Digit, Grid, Move, Sudoku,
    app::{HintRequest, Ink, Mark},
};

use crate::{
    frame::ActiveGame,
    games::sudoku::{
        board::Scene,
        settings::{CONFLICTS, DIGIT_FIRST, EQUALS, PEERS, TIDY},
        words::chips,
    },
    platform::{
        global::set_if_changed,
        text::{list_and, t},
    },
    ui::{
        focus::find,
        messages::{announce, toast},
    },
};

/// A key of the pad: a digit, or `None` for the eraser.
pub type PadKey = Option<Digit>;

#[derive(Clone, Copy)]
pub enum Input {
    /// Moves the cursor by so many rows and columns, as far as the edge.
    Step(i8, i8),
    Tap(Cell),
    /// A key of the keyboard's, and whether Shift makes it a note.
    Type(PadKey, bool),
    Pad(PadKey),
    Undo,
    Redo,
    ToggleNotes,
    FillNotes,
    Check,
    Hint,
    Escape,
}

/// What is on screen besides the game. None of it is in the save.
#[derive(Clone, Copy)]
pub struct Controls {
    pub game: ActiveGame<Sudoku>,
    /// The technique of a link for practice.
    pub practised: Option<sudoku::Technique>,
    pub cursor: RwSignal<Cell>,
    pub writes_notes: RwSignal<bool>,
    /// With the digit first, the key that a tap on a cell applies.
    pub held: RwSignal<Option<PadKey>>,
    /// The wrong digits that Check has shown, for as long as they stand.
    pub(super) checked: RwSignal<Grid>,
    /// The units that the last move completed.
    pub(super) completed: RwSignal<Cells>,
}

impl Controls {
    pub fn new(game: ActiveGame<Sudoku>) -> Self {
        Self {
            game,
            practised: None,
            cursor: game.remember("cursor", Cell::FIRST),
            writes_notes: game.remember("notes", false),
            held: game.remember("held", None),
            checked: RwSignal::default(),
            completed: RwSignal::default(),
        }
    }

    /// Reads the game, if it has been dealt. In an effect, this subscribes to every move.
    pub fn read<R>(self, read: impl FnOnce(&Sudoku) -> R) -> Option<R> {
        self.game.with(|session| read(session.game()))
    }

    /// The board with its cursor and the aids that are switched on. An explanation's marks take the
    /// place of the highlights.
    pub(super) fn scene(self) -> Scene {
        let (marks, cursor) = (self.game.marks(), self.cursor.get());
        let mut scene = self
            .read(|game| Scene::new(game, &marks))
            .unwrap_or_default();
        scene.highlight(cursor.into(), |cell| cell.is_cursor = true);
        scene.write(self.checked.read().filled(), |cell| cell.is_wrong = true);
        if let Some(conflicts) = self.read(Sudoku::conflicts).filter(|_| CONFLICTS.get()) {
            scene.write(conflicts, |cell| cell.is_in_conflict = true);
        }
        if let Some(target) = self.game.pointed.get() {
            scene.highlight(chips::cells_of_target(target), |cell| {
                cell.is_pointed_at = true
            });
        }
        if scene.is_explained {
            return scene;
        }
        scene.highlight(self.completed.get(), |cell| cell.is_completed = true);
        if PEERS.get() {
            scene.highlight(cursor.peers(), |cell| cell.is_peer = true);
        }
        let held = self.held.get().flatten().filter(|_| DIGIT_FIRST.get());
        if let Some(digit) = held
            .or(scene.contents[cursor.index()].digit)
            .filter(|_| EQUALS.get())
        {
            scene.highlight_equals(digit);
        }
        scene
    }

    pub fn take(self, input: Input) {
        let is_move = !matches!(input, Input::Step(..) | Input::ToggleNotes);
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
            Input::Step(down, right) => self.step(down, right),
            Input::Tap(cell) => self.tap(cell),
            Input::Pad(key) if DIGIT_FIRST.get() => {
                self.held
                    .update(|held| *held = (*held != Some(key)).then_some(key));
            }
            Input::Pad(key) => self.write(key, false),
            Input::Type(key, as_note) => self.write(key, as_note),
            Input::Undo => _ = game.play(Move::Undo),
            Input::Redo => _ = game.play(Move::Redo),
            Input::FillNotes => _ = game.play(Move::FillNotes),
            Input::ToggleNotes => self.toggle_notes(),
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
            Input::Escape => game.toggle_pause(),
        }
    }

    fn step(self, down: i8, right: i8) {
        let (from, moved) = (self.cursor.get(), |line: u8, by| {
            line.saturating_add_signed(by).min(8)
        });
        if let Some(cell) = Cell::new(moved(from.row(), down), moved(from.column(), right)) {
            self.cursor.set(cell);
        }
    }

    fn tap(self, cell: Cell) {
        set_if_changed(self.cursor, cell);
        // On a short screen a hint has the pad's place, and the player now wants that back.
        if !self.game.is_practice && find(".pad").is_some_and(|pad| pad.offset_height() == 0) {
            self.game.send(Command::TuckHint);
        }
        let Some(held) = self.held.get().filter(|_| DIGIT_FIRST.get()) else {
            return;
        };
        match self.read(|game| game.digit(cell).filter(|_| game.is_given(cell))) {
            Some(Some(clue)) => self.held.set(Some(Some(clue))),
            _ => self.write(held, false),
        }
    }

    /// Writes a digit or a note at the cursor, or takes out one that is there.
    fn write(self, key: PadKey, as_note: bool) {
        let (cell, tidy) = (self.cursor.get(), TIDY.get());
        // The digits that lead to a drill's position stay, though they are no clues.
        let is_written = |game: &Sudoku| game.digit(cell).is_some() && !game.is_given(cell);
        if self.game.is_practice && self.read(is_written) == Some(true) {
            return toast(t!(sudoku.refused.answered));
        }
        self.game.play(match key {
            Some(digit) if as_note || self.writes_notes.get() => self.note(cell, digit),
            Some(digit) if self.read(|game| game.digit(cell)) != Some(key) => {
                Move::Put { cell, digit, tidy }
            }
            _ => Move::Erase(cell),
        });
    }

    /// A candidate that a hint shows crossed out is struck, even if it was never pencilled in.
    fn note(self, cell: Cell, digit: Digit) -> Move {
        let (at, marks) = (Candidate { cell, digit }, self.game.marks());
        let is_shown = marks.contains(&Mark::AllCandidates)
            && marks.contains(&Mark::candidate(at, Ink::Wrong));
        let is_unwritten =
            |game: &Sudoku| (game.candidates(cell) - game.notes(cell)).contains(digit);
        match is_shown && self.read(is_unwritten) == Some(true) {
            true => Move::RuleOut(vec![at]),
            false => Move::Note { cell, digit },
        }
    }

    fn toggle_notes(self) {
        self.writes_notes.update(|on| *on ^= true);
        announce(match self.writes_notes.get() {
            true => t!(sudoku.done.notes_on),
            false => t!(sudoku.done.notes_off),
        });
    }

    fn check(self) {
        self.game.send(Command::CountCheck);
        let found = self.read(|game| (game.wrong_digits(), game.grid(), game.mistake()));
        let Some((wrong, mut grid, mistake)) = found else {
            return;
        };
        (Cells::ALL - wrong).for_each(|cell| grid.set(cell, None));
        self.checked.set(grid);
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
