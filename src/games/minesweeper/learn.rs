//! Minesweeper's lessons, on the game's own board and controls.

use leptos::prelude::*;
use midend::{Drill, Frame, Source};
use minesweeper::{
    Minesweeper, Preset,
    app::{Basics, Exercise, Transcript},
};
use play::Session;

use super::{
    chapters::CHAPTERS,
    input::LiveBoard,
    manifest::MANIFEST,
    minefield::{Minefield, TapSwitch},
    options,
};
use crate::{
    frame::{ActiveGame, Chapter, Manifest},
    learn::{Subject, Teacher},
};

impl Teacher for LiveBoard {
    type Engine = Minesweeper;

    const MANIFEST: &'static Manifest = &MANIFEST;
    const CHAPTERS: &'static [Chapter] = CHAPTERS;
    const BASIC_STEPS: usize = Basics::ALL.len();

    fn new(game: ActiveGame<Minesweeper>) -> Self {
        Self::new(game)
    }

    fn exercise(self, subject: Subject) -> Option<Exercise> {
        match subject {
            Subject::Basics(step) => Basics::ALL.get(step).copied().map(Exercise::Basics),
            Subject::Skill(_) => None,
        }
    }

    /// The first lesson is all drills.
    fn introduction(self, _: &'static str, _: &Drill<Minesweeper>) -> Vec<Frame<Minesweeper>> {
        Vec::new()
    }

    /// The cursor waits where the task points, or else near the answer.
    fn prepare(self, drill: &Drill<Minesweeper>) {
        self.set_flagging(false);
        let first_frames = [&drill.task].into_iter().chain(drill.answer.frames.first());
        let pointed = first_frames.flat_map(|frame| frame.marks.first()).next();
        if let Some(cell) = pointed.map(|mark| mark.cell) {
            self.when_ready(move || self.board.view.move_cursor(cell));
        }
    }

    fn board(self) -> AnyView {
        view! { <Minefield live=self /> }.into_any()
    }

    fn controls(self) -> AnyView {
        view! { <TapSwitch live=self /> }.into_any()
    }

    fn puzzle(self, _chapter: usize) -> Option<Source<Minesweeper>> {
        Some(options::blank_board(Preset::Easy.settings()))
    }

    fn transcript(self, session: &Session<Minesweeper>, _: Vec<usize>) -> Option<Transcript> {
        Some(Transcript::of(session))
    }
}
