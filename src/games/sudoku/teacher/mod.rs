//! Sudoku's part in Learn: its path, what each lesson says, and the board that drills are played on.

mod introductions;

use leptos::prelude::*;
use midend::{Drill, Frame, Source};
use play::Templates;
use sudoku::{
    Kind, Level, Sudoku, Technique,
    engine::Order,
    explain::{Chip, Ink, Mark, Offer, Topic},
    lines,
    teach::{Basic, Exercise, is_answered_with_a_digit},
};

use super::{
    chapters::CHAPTERS,
    explain::SudokuNarrator,
    input::{Controls, LiveBoard, Mode, Pad},
    manifest::{MANIFEST, RUSH},
};
use crate::{
    frame::{ActiveGame, Chapter, Manifest, Narrator},
    learn::{Subject, Teacher},
    platform::text::Sentence,
};

#[derive(Clone, Copy)]
pub struct SudokuTeacher(Controls);

impl Teacher for SudokuTeacher {
    type Engine = Sudoku;

    const MANIFEST: &'static Manifest = &MANIFEST;
    const CHAPTERS: &'static [Chapter] = CHAPTERS;
    const RUSH: Option<&'static Manifest> = Some(&RUSH);
    const BASIC_STEPS: usize = Basic::ALL.len();

    fn new(game: ActiveGame<Sudoku>) -> Self {
        Self(Controls::new(game))
    }

    fn exercise(self, subject: Subject) -> Option<Exercise> {
        match subject {
            Subject::Basics(step) => Basic::ALL.get(step).copied().map(Exercise::Basics),
            Subject::Skill(id) => Technique::named(id).map(Exercise::Technique),
        }
    }

    fn introduction(self, _: &'static str, example: &Drill<Sudoku>) -> Vec<Frame<Sudoku>> {
        introductions::frames(example)
    }

    /// Notes are on where the answer is to strike one out. The cursor is on any cell that is asked about.
    fn prepare(self, drill: &Drill<Sudoku>) {
        let strikes = matches!(drill.key, Exercise::Technique(technique) | Exercise::Unnamed(technique) if !is_answered_with_a_digit(technique));
        self.0
            .chosen_mode
            .set(if strikes { Mode::Notes } else { Mode::Digits });
        self.0.held.set(None);
        for mark in &drill.task.marks {
            if let Mark::Cells(cells, Ink::Special) = *mark {
                self.0.cursor.set(cells.first());
            }
        }
    }

    fn board(self) -> AnyView {
        view! { <LiveBoard controls=self.0 /> }.into_any()
    }

    fn controls(self) -> AnyView {
        view! { <Pad controls=self.0 /> }.into_any()
    }

    fn puzzle(self, chapter: usize) -> Option<Source<Sudoku>> {
        // The engine's chapters begin after the rules.
        let order = chapter
            .checked_sub(1)
            .map_or(Order::Generate(Kind::Classic, Level::Easy), Order::Chapter);
        Some(Source::Order(order))
    }

    fn puzzle_needing(self, skill: &str) -> Option<Source<Sudoku>> {
        Technique::named(skill).map(|technique| Source::Order(Order::Needing(technique)))
    }
}

impl Narrator<Sudoku> for SudokuTeacher {
    const TABLES: &[Templates] = &[lines::EXPLAIN, lines::TEACH];

    fn title(self, topic: &Topic) -> String {
        SudokuNarrator.title(topic)
    }

    fn skill(self, topic: &Topic) -> Option<&'static str> {
        SudokuNarrator.skill(topic)
    }

    fn chip(self, chip: &Chip) -> Sentence {
        SudokuNarrator.chip(chip)
    }

    fn offer(self, offer: &Offer) -> String {
        SudokuNarrator.offer(offer)
    }
}
