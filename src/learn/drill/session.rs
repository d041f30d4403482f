//! The course of a run of drills.

use leptos::prelude::*;
use midend::{Command, Explanation, Phase, Verdict};

use super::plan::{Gain, Plan};
use crate::{
    frame::Variant,
    learn::{Teacher, classroom::Classroom, examiner::Examiner, training::Step},
    platform::{
        audio::{Cue, cue},
        history,
        scope::spawn,
        tab,
        text::t,
        time,
    },
    ui::screen::in_screen,
};

/// After so many milliseconds, the test asks no further question.
const TEST_MILLIS: u64 = 120_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Preparing,
    Asking,
    /// Asking again, after a true move that was not the skill's.
    TrueByOtherMeans,
    Right(Gain),
    Wrong,
    /// "Show me" is playing.
    Showing,
}

impl State {
    /// What `<main data-drill>` says.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Preparing => None,
            Self::Right(_) => Some("right"),
            Self::Wrong => Some("wrong"),
            Self::Asking | Self::TrueByOtherMeans | Self::Showing => Some("asking"),
        }
    }

    pub fn is_asking(self) -> bool {
        matches!(self, Self::Asking | Self::TrueByOtherMeans)
    }

    pub fn is_explaining(self) -> bool {
        matches!(self, Self::Right(_) | Self::Wrong | Self::Showing)
    }
}

pub struct DrillSession<T: Teacher> {
    pub examiner: Examiner<T>,
    pub plan: Plan,
    /// Its place in the day's training, if it has one.
    pub training: Option<Step>,
    pub state: RwSignal<State>,
    /// The step that is on screen, of a plan that has steps.
    pub step: RwSignal<usize>,
    /// The drill that is still to be answered, as its seed or step, and whether the player has had
    /// help with it. The tab remembers this, so a reload neither repeats a credit nor forgets help.
    pending: RwSignal<(u64, bool)>,
    started: u64,
}

impl<T: Teacher> Clone for DrillSession<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Teacher> Copy for DrillSession<T> {}

impl<T: Teacher> DrillSession<T> {
    pub fn start(variant: &'static Variant, plan: Plan) -> Self {
        let (name, first) = plan.first();
        let session = Self {
            examiner: Examiner::new(Classroom::new(variant)),
            plan,
            training: use_context(),
            state: RwSignal::new(State::Preparing),
            step: RwSignal::new(0),
            pending: tab::remember(&(variant.lesson_address(&name) + "/drill"), (first, false)),
            started: time::now(),
        };
        session
            .examiner
            .on_verdict(move |verdict, _| session.take_verdict(verdict));
        Effect::new(move || untrack(|| session.next()));
        session
    }

    pub fn classroom(self) -> Classroom<T> {
        self.examiner.classroom
    }

    /// Fetches the pending drill, and asks it.
    pub fn next(self) {
        self.enter(State::Preparing);
        in_screen(|| spawn(self.fetch()));
    }

    async fn fetch(self) {
        let (game, (pending, _)) = (self.classroom().game, self.pending.get_untracked());
        self.step.set(pending as usize);
        match (
            self.plan.drill(self.classroom(), pending).await,
            self.training,
        ) {
            (Ok(Some(drill)), _) => {
                self.examiner.set(drill);
                self.enter(State::Asking);
            }
            (Ok(None), Some(training)) => training.finish(),
            (Ok(None), None) => history::redirect(game.variant.learn),
            (Err(_), _) => game.fail(t!(load.failed)),
        }
    }

    pub fn ask_again(self) {
        self.start_over();
        self.enter(State::Asking);
    }

    pub fn show_answer(self) {
        self.note_help();
        self.start_over();
        self.explain(None, State::Showing);
    }

    fn start_over(self) {
        if let Some(drill) = self.examiner.drill() {
            self.examiner.set(drill);
        }
    }

    /// In the test, that is the end of it.
    fn note_help(self) {
        match self.plan {
            Plan::Test => self.pending.set((0, false)),
            _ => self.pending.write().1 = true,
        }
    }

    fn enter(self, state: State) {
        match state.is_asking() {
            true => self.examiner.ask(),
            false => self.classroom().game.is_locked.set(true),
        }
        self.state.set(state);
    }

    /// Plays an explanation, or else the drill's own answer.
    fn explain(self, explanation: Option<Explanation<T::Engine>>, state: State) {
        if let Some(explanation) = explanation.or_else(|| Some(self.examiner.drill()?.answer)) {
            self.classroom().game.show(explanation);
        }
        self.enter(state);
    }

    fn take_verdict(self, verdict: Verdict<T::Engine>) {
        match verdict {
            Verdict::Right(explanation) => self.accept(explanation),
            Verdict::Wrong(reason) => {
                self.examiner.take_back();
                cue(Cue::Refuse);
                self.note_help();
                self.explain(Some(reason), State::Wrong);
            }
            Verdict::TrueByOtherMeans | Verdict::Open => {
                self.examiner.take_back();
                self.enter(State::TrueByOtherMeans);
            }
        }
    }

    fn accept(self, explanation: Option<Explanation<T::Engine>>) {
        let game = self.classroom().game;
        // The right choice in a 50/50 can be a mine, and the drill is about the choice.
        if untrack(|| game.phase()) == Phase::Lost {
            self.examiner.take_back();
        }
        let (next, gain) = match self
            .plan
            .credit::<T>(game.variant, self.pending.get_untracked())
        {
            _ if matches!(self.plan, Plan::Test) && time::now() - self.started > TEST_MILLIS => {
                (0, Gain::Placement)
            }
            credit => credit,
        };
        self.pending.set((next, false));
        cue(Cue::Win);
        self.explain(explanation, State::Right(gain));
        game.send(Command::ShowFrame(usize::MAX));
    }
}
