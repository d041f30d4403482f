//! The course of a run of drills.

use leptos::prelude::*;
use midend::{Command, Drill, Explanation, Verdict};

use crate::{
    frame::{Skill, Variant},
    learn::{
        BASICS, Subject, Teacher,
        classroom::Classroom,
        own_games,
        progress::{self, Progress},
    },
    platform::{
        audio::{Cue, cue},
        history, random,
        scope::spawn,
        tab,
        text::{Sentence, t},
    },
    ui::{messages::toast, screen::in_screen},
};

/// Where the drills come from.
#[derive(Clone, Copy)]
pub enum Plan {
    Basics,
    Skill(&'static Skill),
    OwnGame,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Preparing,
    Asking,
    /// Asking again, after a true move that was not the skill's.
    TrueByOtherMeans,
    Right {
        was_helped: bool,
        /// Whether this answer made the skill learnt, or passed its review.
        is_mastered: bool,
    },
    Wrong,
    /// "Show me" is playing.
    Showing,
}

impl State {
    /// What `<main data-drill>` says.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Preparing => None,
            Self::Right { .. } => Some("right"),
            Self::Wrong => Some("wrong"),
            _ => Some("asking"),
        }
    }

    pub fn is_asking(self) -> bool {
        matches!(self, Self::Asking | Self::TrueByOtherMeans)
    }

    pub fn is_explaining(self) -> bool {
        matches!(self, Self::Right { .. } | Self::Wrong | Self::Showing)
    }
}

pub struct DrillSession<T: Teacher> {
    pub classroom: Classroom<T>,
    pub plan: Plan,
    pub state: RwSignal<State>,
    /// The step of the first lesson that is on screen.
    pub step: RwSignal<usize>,
    /// The drill that is still to be answered, as its seed or step, and whether the player has had
    /// help with it. The tab remembers this, so a reload neither repeats a credit nor forgets help.
    pending: RwSignal<(u64, bool)>,
    drill: RwSignal<Option<Drill<T::Engine>>, LocalStorage>,
    /// The player's moves since the drill was last set up.
    moves: StoredValue<Vec<String>>,
}

impl<T: Teacher> Clone for DrillSession<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Teacher> Copy for DrillSession<T> {}

impl<T: Teacher> DrillSession<T> {
    pub fn start(variant: &'static Variant, plan: Plan) -> Self {
        let (name, first) = match plan {
            Plan::Basics => (BASICS, 0),
            Plan::Skill(skill) => (skill.id, random()),
            Plan::OwnGame => (own_games::ADDRESS, 0),
        };
        let session = Self {
            classroom: Classroom::new(variant),
            plan,
            state: RwSignal::new(State::Preparing),
            step: RwSignal::new(0),
            pending: tab::remember(&(variant.lesson_address(name) + "/drill"), (first, false)),
            drill: RwSignal::new_local(None),
            moves: StoredValue::new(Vec::new()),
        };
        let game = session.classroom.game;
        game.on_played(move |action| session.judge(action.to_string()));
        game.is_locked.set(true);
        Effect::new(move || untrack(|| session.next()));
        session
    }

    pub fn task(self) -> Option<Sentence> {
        let drill = self.drill.read();
        Some(
            self.classroom
                .teacher
                .sentence(&drill.as_ref()?.task.sentence),
        )
    }

    /// Fetches the pending drill, and asks it.
    pub fn next(self) {
        self.enter(State::Preparing);
        in_screen(|| spawn(self.fetch()));
    }

    async fn fetch(self) {
        let (classroom, (seed, _)) = (self.classroom, self.pending.get_untracked());
        let drill = match self.plan {
            Plan::Basics => {
                self.step.set(seed as usize);
                classroom.drill(Subject::Basics(seed as usize), 0).await
            }
            Plan::Skill(skill) => classroom.drill(Subject::Skill(skill.id), seed).await,
            Plan::OwnGame => match own_games::chosen(classroom.game.variant) {
                Some(drill) => classroom.teacher.load().await.map(|()| drill),
                None => return history::redirect(classroom.game.variant.learn),
            },
        };
        match drill {
            Ok(drill) => {
                self.drill.set(Some(drill));
                self.ask_again();
            }
            Err(_) => classroom.game.fail(t!(load.failed)),
        }
    }

    pub fn ask_again(self) {
        self.set_up(Vec::new());
        if let Some(drill) = &*self.drill.read_untracked() {
            self.classroom.teacher.prepare(drill);
        }
        self.ask(State::Asking);
    }

    pub fn show_answer(self) {
        self.pending.write().1 = true;
        self.set_up(Vec::new());
        self.explain(None, State::Showing);
    }

    /// Puts the drill on the board, with these moves of the player's.
    fn set_up(self, moves: Vec<String>) {
        if let Some(mut deal) = self
            .drill
            .with_untracked(|drill| Some(drill.as_ref()?.deal.clone()))
        {
            deal.moves.extend_from_slice(&moves);
            self.classroom.game.set_up(deal);
            self.moves.set_value(moves);
        }
    }

    fn enter(self, state: State) {
        self.classroom.game.is_locked.set(!state.is_asking());
        self.state.set(state);
    }

    /// The task's marks are drawn as an explanation without its words.
    fn ask(self, state: State) {
        if let Some(drill) = self.drill.get_untracked() {
            self.classroom.game.show(Explanation {
                topic: drill.answer.topic,
                frames: vec![drill.task],
                offers: Vec::new(),
            });
            self.classroom.game.send(Command::TuckHint);
        }
        self.enter(state);
    }

    /// Plays an explanation, or else the drill's own answer.
    fn explain(self, explanation: Option<Explanation<T::Engine>>, state: State) {
        let answer = || Some(self.drill.get_untracked()?.answer);
        if let Some(explanation) = explanation.or_else(answer) {
            self.classroom.game.show(explanation);
        }
        self.enter(state);
    }

    /// The worker answers in order, so a quick second move is judged after the first.
    fn judge(self, action: String) {
        self.moves.write_value().push(action);
        let (game, moves) = (self.classroom.game, self.moves.get_value());
        let (Some(drill), generation) = (self.drill.get_untracked(), game.generation()) else {
            return;
        };
        spawn(async move {
            let verdict = self.classroom.judge(drill, moves.clone()).await;
            if game.generation() == generation && self.state.get_untracked().is_asking() {
                self.take_verdict(verdict, moves);
            }
        });
    }

    fn take_verdict(self, verdict: Option<Verdict<T::Engine>>, mut moves: Vec<String>) {
        match verdict {
            Some(Verdict::Open) => return self.ask(State::Asking),
            Some(Verdict::Right(explanation)) => return self.accept(explanation),
            _ => {}
        }
        moves.pop();
        self.set_up(moves);
        match verdict {
            Some(Verdict::Wrong(reason)) => {
                cue(Cue::Refuse);
                self.pending.write().1 = true;
                self.explain(Some(reason), State::Wrong);
            }
            Some(_) => self.ask(State::TrueByOtherMeans),
            None => {
                toast(t!(waiting.failed));
                self.ask(State::Asking);
            }
        }
    }

    fn accept(self, explanation: Option<Explanation<T::Engine>>) {
        let state = self.credit();
        cue(Cue::Win);
        self.explain(explanation, state);
        self.classroom.game.send(Command::ShowFrame(usize::MAX));
    }

    /// Records a right answer, and moves on to the next drill.
    fn credit(self) -> State {
        let (variant, (seed, was_helped)) =
            (self.classroom.game.variant, self.pending.get_untracked());
        let right = |was_helped, is_mastered| State::Right {
            was_helped,
            is_mastered,
        };
        match self.plan {
            Plan::Basics => {
                let next = (seed + 1) % T::BASIC_STEPS as u64;
                self.pending.set((next, false));
                if next == 0 {
                    progress::complete_basics(variant);
                }
                right(false, next == 0)
            }
            Plan::Skill(skill) => {
                self.pending.set((random(), false));
                let before = Progress::of(variant).standing(skill.id);
                if !was_helped {
                    progress::count_right(variant, skill.id);
                }
                let after = Progress::of(variant).standing(skill.id);
                right(was_helped, after != before && after.is_learnt())
            }
            Plan::OwnGame => {
                own_games::mark_chosen_done(variant);
                right(false, false)
            }
        }
    }
}
