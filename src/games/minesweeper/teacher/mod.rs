//! Minesweeper's lessons, on the game's own board and controls.

use leptos::prelude::*;
use midend::{Deal, Drill, Frame, Source};
use minesweeper::{
    Logic, Minesweeper, Mode, Preset, Puzzle,
    engine::{Offer, Order, level},
    explain::{Chip, Skill, Topic},
    lines,
    teach::{self, Basics, Exercise, Goal, Lesson},
};
use play::Templates;

use super::{
    chapters::CHAPTERS,
    input::{LiveBoard, Minefield, TapSwitch},
    manifest::{MANIFEST, RUSH},
};
use crate::{
    frame::{ActiveGame, Chapter, Manifest, Narrator},
    learn::{Subject, Teacher},
    platform::text::{Sentence, t},
};

/// In cells.
const LARGEST_SHOWN_WHOLE: usize = 100;

/// A board that also has the lessons' words, which a game need not download.
#[derive(Clone, Copy)]
pub struct LessonBoard(LiveBoard);

impl Narrator<Minesweeper> for LessonBoard {
    const TABLES: &[Templates] = &[lines::EXPLAIN, lines::TEACH];

    fn title(self, topic: &Topic) -> String {
        self.0.title(topic)
    }

    fn skill(self, topic: &Topic) -> Option<&'static str> {
        self.0.skill(topic)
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
    const RUSH: Option<&'static Manifest> = Some(&RUSH);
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

    /// The cursor waits where the task points, or else near the answer. A real board has the size at
    /// which it is played.
    fn prepare(self, drill: &Drill<Minesweeper>) {
        // The first lesson says "tap", so its digs need no change of mode. Elsewhere the mode stays.
        if let Goal::Dig(_) = drill.key {
            self.0.set_flagging(false);
        }
        let area = self.0.game.peek(|session| session.game().size().area());
        let is_small = area.is_none_or(|area| area <= LARGEST_SHOWN_WHOLE);
        self.0.board.view.impose_zoom(is_small.then_some(0));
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
            None => {
                let board = Preset::Easy.settings();
                let level = level::graded(board, Logic::Simple);
                Source::Ready(Deal::new(&Puzzle::Unlaid(board, Mode::NoGuess), level))
            }
            Some(later) => Source::Order(Order::Chapter(*teach::Chapter::ALL.get(later)?)),
        })
    }

    fn puzzle_needing(self, skill: &str) -> Option<Source<Minesweeper>> {
        Skill::from_id(skill).map(|skill| Source::Order(Order::Needing(skill)))
    }
}
