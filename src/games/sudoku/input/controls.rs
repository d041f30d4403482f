//! The selection and the mode, and the board that they are drawn on.

use leptos::prelude::*;
use midend::Session;
use serde::{Deserialize, Serialize};
use sudoku::{Candidate, Cell, Cells, Colour, Digit, Geometry, Grid, Sudoku};

use crate::{
    frame::ActiveGame,
    games::sudoku::{
        board::Scene,
        explain::chips,
        settings::{AUTO_NOTES, CONFLICTS, DIGIT_FIRST, EQUALS, PEERS, TINTS, TOOLS},
    },
};

/// A key of the pad: a digit or a [`Colour`], or `None` for the eraser.
pub type PadKey = Option<Colour>;

/// What the pad's keys write.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    Digits,
    Notes,
    Corners,
    CellColours,
    /// The first key chooses the candidate, and the keys are then its colours.
    CandidateColours(Option<Digit>),
    StrongLinks,
    WeakLinks,
}

impl Mode {
    pub fn has_colour_keys(self) -> bool {
        matches!(self, Self::CellColours | Self::CandidateColours(Some(_)))
    }
}

/// What is on screen besides the game. None of it is in the save.
#[derive(Clone, Copy)]
pub struct Controls {
    pub game: ActiveGame<Sudoku>,
    /// That of the puzzle on the board, or the classic one until there is a puzzle.
    pub geometry: Memo<Geometry>,
    /// The technique of a link for practice.
    pub practised: Option<sudoku::Technique>,
    pub cursor: RwSignal<Cell>,
    /// The selected cells, or none while only the cursor's is.
    pub(super) several: RwSignal<Cells>,
    /// Whether a tap adds to the selection, as it does with Ctrl.
    pub(super) is_adding: RwSignal<bool>,
    pub chosen_mode: RwSignal<Mode>,
    /// The first end of a link that is being drawn.
    pub(super) link_start: RwSignal<Option<Candidate>>,
    /// With the digit first, the key that a tap on a cell applies.
    pub held: RwSignal<Option<PadKey>>,
    /// The number of the explanation that was on the board at the last mark.
    pub(super) marked_under: RwSignal<Option<u32>>,
    /// The id of the game that was checked, and the wrong digits that Check showed in it.
    pub(super) checked: RwSignal<(store::Id, Grid)>,
    /// The cell that the last move filled, and the units that this completed.
    pub(super) last_digit: RwSignal<(Cells, Cells)>,
}

impl Controls {
    pub fn new(game: ActiveGame<Sudoku>) -> Self {
        Self {
            game,
            geometry: Memo::new(move |_| {
                game.with(|session| session.game().geometry().clone())
                    .unwrap_or_default()
            }),
            practised: None,
            cursor: game.remember("cursor", Cell::FIRST),
            several: game.remember("several", Cells::NONE),
            is_adding: game.remember("adding", false),
            chosen_mode: game.remember("mode", Mode::Digits),
            link_start: game.remember("link", None),
            held: game.remember("held", None),
            marked_under: RwSignal::default(),
            checked: game.remember("checked", Default::default()),
            last_digit: RwSignal::default(),
        }
    }

    /// Reads the game, if it has been dealt. In an effect, this subscribes to every move.
    pub fn read<R>(self, read: impl FnOnce(&Sudoku) -> R) -> Option<R> {
        self.game.with(|session| read(session.game()))
    }

    /// Whether the player has asked for corner marks, colours and links.
    pub(super) fn has_tools(self) -> bool {
        TOOLS.get() && !self.game.is_practice
    }

    pub(super) fn has_automatic_notes(self) -> bool {
        AUTO_NOTES.get() && !self.game.is_practice
    }

    /// A mode whose button is not on screen is off.
    pub(super) fn mode(self) -> Mode {
        match self.chosen_mode.get() {
            mode if mode == Mode::Notes || self.has_tools() => mode,
            _ => Mode::Digits,
        }
    }

    /// Every cell of the grid.
    pub(super) fn cells(self) -> Cells {
        self.geometry.read().cells()
    }

    pub(super) fn selected(self) -> Cells {
        match self.several.get() {
            Cells::NONE => self.cursor.get().into(),
            several => several,
        }
    }

    pub(super) fn pending_link(self) -> Option<Candidate> {
        let is_linking = matches!(self.mode(), Mode::StrongLinks | Mode::WeakLinks);
        self.link_start.get().filter(|_| is_linking)
    }

    /// The wrong digits that Check has shown, for as long as they stand.
    pub(super) fn shown_wrong(self) -> Grid {
        let (id, mut grid) = self.checked.get();
        for cell in grid.filled() {
            let stands = |session: &Session<Sudoku>| {
                session.id() == id && session.game().digit(cell) == grid.get(cell)
            };
            if self.game.with(stands) != Some(true) {
                grid.set(cell, None);
            }
        }
        grid
    }

    /// What is written on the board. An explanation's marks take the place of the player's own,
    /// until the player makes another.
    pub(super) fn writing(self) -> Scene {
        let marks = self.game.marks();
        let scene = |game: &Sudoku| {
            let mut scene = Scene::new(game, &marks);
            if self.has_automatic_notes() {
                scene.show_candidates(game);
            }
            if CONFLICTS.get() {
                scene.write(game.conflicts(), |cell| cell.is_in_conflict = true);
            }
            scene
        };
        let mut scene = self.read(scene).unwrap_or_default();
        scene.write(self.shown_wrong().filled(), |cell| cell.is_wrong = true);
        let explanation = self.game.hint_state().map(|hint| hint.number);
        if !scene.is_explained || self.marked_under.get() == explanation {
            self.read(|game| scene.show_markup(&game.markup()));
            if let Some(Candidate { cell, digit }) = self.pending_link() {
                scene.write(cell.into(), |cell| cell.link_start = Some(digit));
            }
        }
        scene
    }

    /// The board with its selection and the aids that are switched on.
    pub(super) fn scene(self) -> Scene {
        let (mut scene, cursor, selected) = (self.writing(), self.cursor.get(), self.selected());
        scene.highlight(cursor.into(), |cell| cell.is_cursor = true);
        let is_coloured = scene.contents[cursor.index()].markup.colour.is_some();
        if selected != cursor.into() || is_coloured || self.has_tools() {
            scene.highlight(Cells::ALL, |cell| cell.is_selected = Some(false));
            scene.highlight(selected, |cell| cell.is_selected = Some(true));
        }
        if let Some(target) = self.game.pointed.get() {
            scene.highlight(chips::cells_of_target(target), |cell| {
                cell.is_pointed_at = true
            });
        }
        if scene.is_explained {
            return scene;
        }
        if TINTS.get() {
            scene.tint_cages();
        }
        let (written, completed) = self.last_digit.get();
        scene.highlight(written, |cell| cell.is_written = true);
        scene.highlight(completed, |cell| cell.is_completed = true);
        if let Some(cell) = selected.single().filter(|_| PEERS.get()) {
            scene.highlight(scene.geometry.peers(cell), |cell| cell.is_peer = true);
        }
        let holds_digit = DIGIT_FIRST.get() && !self.mode().has_colour_keys();
        let held = self.held.get().flatten().filter(|_| holds_digit);
        if let Some(digit) = held
            .or(scene.contents[cursor.index()].digit)
            .filter(|_| EQUALS.get())
        {
            scene.highlight_equals(digit);
        }
        scene
    }
}
