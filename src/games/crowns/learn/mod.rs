//! Crowns' part in Learn: its path, what each lesson says, and the board that drills are played on.

mod chapters;

use crowns::{
    Crowns, Move, Technique,
    app::{
        self, Order, Topic,
        teaching::{Basic, Exercise, Transcript},
    },
};
use leptos::prelude::*;
use midend::{Drill, Frame, Session, Source};

pub use chapters::CHAPTERS;

use super::{
    input::{Controls, LiveBoard},
    manifest::MANIFEST,
    settings::FIRST_KIND,
    words::CrownsNarrator,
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
        let told = introduction(technique)
            .into_iter()
            .zip([last.marks.clone(), Vec::new()]);
        told.map(|(words, marks)| Frame::new(app::Sentence::Prose(words), marks))
            .collect()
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

    fn transcript(self, session: &Session<Crowns>) -> Option<Transcript> {
        Some(Transcript::new(session))
    }
}

impl Narrator<Crowns> for CrownsTeacher {
    fn title(self, topic: &Topic) -> String {
        CrownsNarrator(self.0.game).title(topic)
    }

    fn sentence(self, sentence: &app::Sentence) -> Sentence {
        CrownsNarrator(self.0.game).sentence(sentence)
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

/// A technique's idea, and how to spot it.
fn introduction(technique: Technique) -> [String; 2] {
    match technique {
        Technique::CrownReach => [t!(crowns.idea.crown_reach), t!(crowns.spot.crown_reach)],
        Technique::LastCell => [t!(crowns.idea.last_cell), t!(crowns.spot.last_cell)],
        Technique::RegionInLine => [
            t!(crowns.idea.region_in_line),
            t!(crowns.spot.region_in_line),
        ],
        Technique::LineInRegion => [
            t!(crowns.idea.line_in_region),
            t!(crowns.spot.line_in_region),
        ],
        Technique::CommonReach => [t!(crowns.idea.common_reach), t!(crowns.spot.common_reach)],
        Technique::TwoRegions => [t!(crowns.idea.two_regions), t!(crowns.spot.two_regions)],
        Technique::TwoLines => [t!(crowns.idea.two_lines), t!(crowns.spot.two_lines)],
        Technique::ManyRegions => [t!(crowns.idea.many_regions), t!(crowns.spot.many_regions)],
        Technique::ManyLines => [t!(crowns.idea.many_lines), t!(crowns.spot.many_lines)],
        Technique::DeadEnd => [t!(crowns.idea.dead_end), t!(crowns.spot.dead_end)],
    }
}
