//! Minesweeper's lessons, on the game's own board and controls.

use leptos::prelude::*;
use midend::{Drill, Frame, Session, Source};
use minesweeper::{
    Minesweeper, Preset,
    engine::{Offer, Order, Transcript},
    explain::{Chip, Skill, Topic},
    lines,
    teach::{self, Basics, Exercise, Lesson},
};
use play::Templates;

use super::{
    chapters::CHAPTERS,
    input::{LiveBoard, Minefield, TapSwitch},
    manifest::MANIFEST,
    settings,
};
use crate::{
    frame::{ActiveGame, Chapter, Manifest, Narrator},
    learn::{Subject, Teacher},
    platform::text::{Sentence, t},
};

/// A board that also has the lessons' words, which a game need not download.
#[derive(Clone, Copy)]
pub struct LessonBoard(LiveBoard);

impl Narrator<Minesweeper> for LessonBoard {
    const TABLES: &[Templates] = &[lines::EXPLAIN, lines::TEACH];

    fn title(self, topic: &Topic) -> String {
        self.0.title(topic)
    }

    fn chip(self, chip: &Chip) -> Sentence {
        self.0.chip(chip)
    }

    fn offer(self, offer: &Offer) -> String {
        self.0.offer(offer)
    }
}

impl Teacher for LessonBoard {
    type Engine = Minesweeper;

    const MANIFEST: &'static Manifest = &MANIFEST;
    const CHAPTERS: &'static [Chapter] = CHAPTERS;
    const BASIC_STEPS: usize = Basics::ALL.len();

    fn new(game: ActiveGame<Minesweeper>) -> Self {
        Self(LiveBoard::new(game))
    }

    fn exercise(self, subject: Subject) -> Option<Exercise> {
        match subject {
            Subject::Basics(step) => Basics::ALL.get(step).copied().map(Exercise::Basics),
            Subject::Skill(id) => Skill::from_id(id).map(Exercise::Skill),
        }
    }

    fn introduction(
        self,
        skill: &'static str,
        example: &Drill<Minesweeper>,
    ) -> Vec<Frame<Minesweeper>> {
        let marks = || example.answer.frames[0].marks.clone();
        let frames = |skill| {
            let lesson = Lesson::of(skill);
            [lesson.idea, lesson.how_to_spot].map(|line| Frame::new(line, marks()))
        };
        Skill::from_id(skill).into_iter().flat_map(frames).collect()
    }

    /// The cursor waits where the task points, or else near the answer.
    fn prepare(self, drill: &Drill<Minesweeper>) {
        self.0.set_flagging(false);
        let first_frames = [&drill.task].into_iter().chain(drill.answer.frames.first());
        let pointed = first_frames.flat_map(|frame| frame.marks.first()).next();
        if let Some(cell) = pointed.map(|mark| mark.cell) {
            self.0
                .when_ready(move || self.0.board.view.move_cursor(cell));
        }
    }

    fn board(self) -> AnyView {
        view! { <Minefield live=self.0 /> }.into_any()
    }

    fn controls(self) -> AnyView {
        let left = move || {
            self.0
                .board
                .with_game(Minesweeper::mines_left)
                .unwrap_or(0)
                .max(0) as u32
        };
        view! {
            <p class="mines-left">{move || t!(minesweeper.lesson.mines_left, mines = left())}</p>
            <TapSwitch live=self.0 />
        }
        .into_any()
    }

    fn puzzle(self, chapter: usize) -> Option<Source<Minesweeper>> {
        Some(match chapter.checked_sub(1) {
            None => settings::blank_board(Preset::Easy.settings()),
            Some(later) => Source::Order(Order::Chapter(*teach::Chapter::ALL.get(later)?)),
        })
    }

    fn transcript(self, session: &Session<Minesweeper>) -> Option<Transcript> {
        Some(Transcript::of(session))
    }
}
