//! Crowns' part in Learn: its path, what each lesson says, and the board that drills are played on.

use crowns::{
    Crowns, Move, Technique,
    engine::Order,
    explain::{Chip, Topic},
    lines,
    teach::{Basic, Exercise, Lesson},
};
use leptos::prelude::*;
use midend::{Drill, Frame, Source};
use play::Templates;

use super::{
    chapters::{self, CHAPTERS},
    explain::CrownsNarrator,
    input::{Controls, LiveBoard},
    manifest::{MANIFEST, RUSH},
    settings::FIRST_KIND,
};
use crate::{
    frame::{ActiveGame, Chapter, Manifest, Narrator},
    learn::{Subject, Teacher},
    platform::text::{Sentence, t},
};

#[derive(Clone, Copy)]
pub struct CrownsTeacher(Controls);

impl Teacher for CrownsTeacher {
    type Engine = Crowns;

    const MANIFEST: &'static Manifest = &MANIFEST;
    const CHAPTERS: &'static [Chapter] = CHAPTERS;
    const RUSH: Option<&'static Manifest> = Some(&RUSH);
    const BASIC_STEPS: usize = Basic::ALL.len();

    fn new(game: ActiveGame<Crowns>) -> Self {
        Self(Controls::new(game))
    }

    fn exercise(self, subject: Subject) -> Option<Exercise> {
        match subject {
            Subject::Basics(step) => Basic::ALL.get(step).copied().map(Exercise::Basics),
            Subject::Skill(id) => named(id).map(Exercise::Technique),
        }
    }

    /// The idea is told over the example's whole pattern, and how to spot it over the bare board.
    fn introduction(self, skill: &'static str, example: &Drill<Crowns>) -> Vec<Frame<Crowns>> {
        let Some((technique, last)) = named(skill).zip(example.answer.frames.last()) else {
            return Vec::new();
        };
        let lesson = Lesson::of(technique);
        vec![
            Frame::new(lesson.idea, last.marks.clone()),
            Frame::new(lesson.how_to_spot, Vec::new()),
        ]
    }

    fn prepare(self, _: &Drill<Crowns>) {
        self.0.keep_marks_as_given();
    }

    fn board(self) -> AnyView {
        view! { <LiveBoard controls=self.0 /> }.into_any()
    }

    fn controls(self) -> AnyView {
        view! {
            <p class="rule">{t!(crowns.learn.controls)} <span class="keys">" " {t!(crowns.learn.keys)}</span></p>
        }
        .into_any()
    }

    fn puzzle(self, chapter: usize) -> Option<Source<Crowns>> {
        Some(Source::Order(match chapter.checked_sub(1) {
            Some(index) => Order::Needing(*chapters::NEEDED.get(index)?),
            None => Order::Generate(FIRST_KIND),
        }))
    }

    fn puzzle_needing(self, skill: &str) -> Option<Source<Crowns>> {
        named(skill).map(|technique| Source::Order(Order::Needing(technique)))
    }

    fn second_tap(first: &Move) -> Option<Move> {
        match *first {
            Move::Cross(cells) if cells.len() == 1 => cells.iter().next().map(Move::Crown),
            _ => None,
        }
    }
}

impl Narrator<Crowns> for CrownsTeacher {
    const TABLES: &[Templates] = &[lines::EXPLAIN, lines::TEACH];

    fn title(self, topic: &Topic) -> String {
        CrownsNarrator(self.0.game).title(topic)
    }

    fn skill(self, topic: &Topic) -> Option<&'static str> {
        CrownsNarrator(self.0.game).skill(topic)
    }

    fn chip(self, chip: &Chip) -> Sentence {
        CrownsNarrator(self.0.game).chip(chip)
    }

    fn offer(self, offer: &Move) -> String {
        CrownsNarrator(self.0.game).offer(offer)
    }
}

fn named(skill: &str) -> Option<Technique> {
    Technique::ALL
        .iter()
        .copied()
        .find(|technique| technique.name() == skill)
}
