//! What each cell of a board shows, apart from how it is drawn.

use sudoku::{Candidates, Cell, Cells, Digit, Sudoku};
use worker::sudoku::Picture;

use super::{
    round::State,
    settings::{CONFLICTS, DIGIT_FIRST, EQUALS, PEERS},
    words,
};
use crate::platform::text::t;

/// The CSS class of each bit of a look. The first five are a hint's inks, in their order.
const CLASSES: [&str; 11] = [
    "area",
    "evidence",
    "special",
    "wrong",
    "answer",
    "given",
    "conflict",
    "peer",
    "equal",
    "cursor",
    "completed",
];
const WRONG: u16 = 1 << 3;
const GIVEN: u16 = 1 << 5;
const CONFLICT: u16 = 1 << 6;
const PEER: u16 = 1 << 7;
const EQUAL: u16 = 1 << 8;
const CURSOR: u16 = 1 << 9;
const COMPLETED: u16 = 1 << 10;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Face {
    pub digit: Option<Digit>,
    pub notes: Candidates,
    /// The look of the cell, then that of each note from 1 to 9.
    looks: [u16; 10],
}

impl Face {
    /// The classes of a note, or for `None` of the cell.
    pub fn classes(&self, note: Option<Digit>) -> String {
        let mut classes = String::new();
        for (bit, class) in CLASSES.iter().enumerate() {
            if self.looks[usize::from(note.map_or(0, Digit::get))] >> bit & 1 != 0 {
                classes = classes + " " + class;
            }
        }
        classes
    }

    pub fn is_cursor(&self) -> bool {
        self.looks[0] & CURSOR != 0
    }
}

pub struct Scene {
    pub faces: [Face; 81],
    /// A hint's solid and dashed lines, while one is shown.
    pub lines: Option<[String; 2]>,
}

impl Scene {
    /// A game, with a hint's picture if there is one.
    pub fn new(game: &Sudoku, picture: Option<&Picture>) -> Self {
        let mut scene = Self {
            faces: [Face::default(); 81],
            lines: picture.map(|picture| picture.lines.clone()),
        };
        for cell in Cell::all() {
            let face = &mut scene.faces[cell.index()];
            face.digit = game.digit(cell);
            face.notes = match picture {
                None => game.notes(cell),
                Some(picture) if picture.shows_candidates => game.candidates(cell),
                // A stale note would contradict the argument.
                Some(_) => game.notes(cell) & game.candidates(cell),
            };
        }
        scene.add(game.puzzle().givens(), GIVEN);
        for mark in picture.map_or(&[][..], |picture| &picture.marks) {
            let (face, look) = (&mut scene.faces[mark.cell.index()], 1 << mark.ink as u8);
            match mark.digit {
                None => face.looks[0] |= look,
                Some(digit) => {
                    face.notes |= digit;
                    face.looks[usize::from(digit.get())] = look;
                }
            }
        }
        scene
    }

    /// A game with its cursor and the aids that are switched on. A hint's picture replaces the
    /// highlights.
    pub fn of_play(game: &Sudoku, state: &State) -> Self {
        let advice = state.advice.as_ref().filter(|_| state.stage > 0);
        let picture = advice.map(|advice| &advice.stages[state.stage - 1].1);
        let mut scene = Self::new(game, picture);
        scene.add(state.cursor.into(), CURSOR);
        scene.add(state.checked, WRONG);
        if CONFLICTS.get() {
            scene.add(game.conflicts(), CONFLICT);
        }
        if picture.is_some() {
            return scene;
        }
        scene.add(state.completed, COMPLETED);
        if PEERS.get() {
            scene.add(state.cursor.peers(), PEER);
        }
        let held = state.held.flatten().filter(|_| DIGIT_FIRST.get());
        if let Some(digit) = (held.or(game.digit(state.cursor))).filter(|_| EQUALS.get()) {
            for face in &mut scene.faces {
                if face.digit == Some(digit) {
                    face.looks[0] |= EQUAL;
                } else if face.notes.contains(digit) {
                    face.looks[usize::from(digit.get())] = EQUAL;
                }
            }
        }
        scene
    }

    fn add(&mut self, cells: Cells, look: u16) {
        for cell in cells {
            self.faces[cell.index()].looks[0] |= look;
        }
    }

    /// A cell for a screen reader: "row 1, column 2, 6, given".
    pub fn describe(&self, cell: Cell) -> String {
        let face = &self.faces[cell.index()];
        let mut notes = Vec::new();
        for note in face.notes {
            notes.push(note.to_string());
        }
        let content = match face.digit {
            Some(digit) => digit.to_string(),
            None if notes.is_empty() => t!("sudoku.cell.empty"),
            None => t!("sudoku.cell.notes", notes.len(), notes.join(" ")),
        };
        let mut parts = vec![words::cell(cell), content];
        for (look, key) in &[
            (GIVEN, "sudoku.cell.given"),
            (CONFLICT, "sudoku.cell.conflict"),
            (WRONG, "sudoku.cell.wrong"),
        ] {
            if face.looks[0] & look != 0 {
                parts.push(t!(key));
            }
        }
        parts.join(", ")
    }
}
