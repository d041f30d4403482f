//! A run on screen: its record, the positions that are made ahead, and the verdicts.

use coach::rush::{Course, Form, MILLIS, Miss, Move, Rush};
use leptos::prelude::*;
use midend::{Command, Drill, Engine, LessonReply, LessonRequest, Phase, Slot, Source, Verdict};
use play::Game;

use crate::{
    frame::{ActiveGame, Manifest, Variant},
    learn::{Teacher, classroom::Classroom, examiner::Examiner, tutor},
    platform::{
        audio::{Cue, cue},
        global::set_if_changed,
        random,
        scope::{spawn, watch},
        text::t,
        time,
        worker::Worker,
    },
    ui::{gestures::ignore_second_tap, messages::announce},
};

/// The positions that are kept ready.
const AHEAD: usize = 6;

/// The milliseconds that a new position has to itself, before the worker is asked for a distant one.
const DRAWING: u32 = 150;

/// A seed, and how many of its positions come before.
type Turn = (u64, usize);

/// Positions that have been made.
type Made<T> = Vec<(Turn, Drill<<T as Teacher>::Engine>)>;

pub struct Run<T: Teacher> {
    pub record: ActiveGame<Rush>,
    pub examiner: Examiner<T>,
    /// Whether the player has pressed Start or Continue during this visit.
    is_started: RwSignal<bool>,
    /// Whether the clock is stopped for a position that has yet to come.
    pub is_waiting: RwSignal<bool>,
    /// The seed of the run that Start would begin.
    next_seed: RwSignal<u64>,
    made: RwSignal<Made<T>, LocalStorage>,
}

impl<T: Teacher> Clone for Run<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Teacher> Copy for Run<T> {}

impl<T: Teacher> Run<T> {
    pub fn open(manifest: &'static Manifest, slot: Slot) -> Self {
        let record = ActiveGame::<Rush>::open(manifest, slot);
        let daily = record.day().map(|day| Course::daily(Form::Timed, day).seed);
        let run = Self {
            record,
            examiner: Examiner::new(Classroom::new(&T::MANIFEST.variants[0])),
            is_started: RwSignal::new(false),
            is_waiting: RwSignal::new(false),
            next_seed: RwSignal::new(daily.unwrap_or_else(random)),
            made: RwSignal::new_local(Vec::new()),
        };
        record.keep_over_reloads("started", run.is_started);
        run.examiner
            .on_verdict(move |verdict, answer| run.take_verdict(&verdict, answer));
        run.make_ahead();
        watch(move || {
            let is_covered = !run.is_started.get() || run.is_waiting.get();
            untrack(|| record.send(Command::Cover(is_covered)));
        });
        watch(move || {
            if record.millis() >= MILLIS {
                untrack(|| record.play(Move::TimeUp));
            }
        });
        run
    }

    /// The variant whose lessons teach its skills.
    pub fn lessons(self) -> &'static Variant {
        self.examiner.classroom.game.variant
    }

    pub fn is_running(self) -> bool {
        match self.record.phase() {
            Phase::Playing => self.is_started.get(),
            Phase::Paused => self.is_started.get() && self.is_waiting.get(),
            _ => false,
        }
    }

    /// Goes on with the run that is under way, or else begins one.
    pub fn start(self, form: Form) {
        let (record, seed) = (self.record, self.next_seed.get_untracked());
        let source = Source::Ready(Course { form, seed }.deal());
        self.is_started.set(true);
        record.send(Command::Cover(false));
        match (untrack(|| record.phase()), record.day()) {
            (Phase::Playing | Phase::Paused, _) => record.send(Command::Resume),
            (_, Some(_)) => record.start(source),
            (_, None) => {
                record.new_game_at_once(source);
                self.next_seed.set(random());
            }
        }
    }

    /// The position that is to be answered next, in this run or the one to come.
    fn turn(self) -> Turn {
        let own = self.record.with(|session| {
            let rush = session.game();
            (!rush.status().is_over()).then_some((rush.course.seed, rush.answers.len()))
        });
        own.flatten().unwrap_or_else(|| (self.next_seed.get(), 0))
    }

    /// A worker of their own makes them, so that no verdict waits behind one.
    fn make_ahead(self) {
        let maker = Worker::new(<T::Engine as Engine>::TUTOR);
        let wanted = Memo::new(move |_| {
            let ((seed, first), made) = (self.turn(), self.made.read());
            let mut turns = (first..first + AHEAD).map(|number| (seed, number));
            turns.find(|turn| made.iter().all(|(its, _)| its != turn))
        });
        watch(move || {
            let Some((seed, number)) = wanted.get() else {
                return;
            };
            let is_distant = number > untrack(|| self.turn()).1 + 2;
            spawn(async move {
                if is_distant {
                    time::sleep(DRAWING).await;
                }
                let reply = tutor::ask::<T::Engine>(maker, LessonRequest::Rush(seed, number)).await;
                let Some(LessonReply::Drill(Some(drill))) = reply else {
                    return self.examiner.classroom.game.fail(t!(load.failed));
                };
                let (_, first) = self.turn();
                self.made.update(|made| {
                    made.retain(|&((its, number), _)| its == seed && number >= first);
                    made.push(((seed, number), drill));
                });
            });
        });
    }

    /// Puts each position on the board as its turn comes, for as long as the present scope lasts.
    pub fn ask_positions(self) {
        let turn = Memo::new(move |_| self.turn());
        let is_made = Memo::new(move |_| self.made.read().iter().any(|it| it.0 == turn.get()));
        watch(move || {
            let turn = turn.get();
            set_if_changed(self.is_waiting, !is_made.get());
            untrack(|| {
                let drill = self
                    .made
                    .with(|made| Some(made.iter().find(|it| it.0 == turn)?.1.clone()));
                match drill {
                    Some(drill) => {
                        self.examiner.set(drill);
                        self.examiner.ask();
                    }
                    None => self.examiner.classroom.game.is_locked.set(true),
                }
            });
        });
    }

    fn take_verdict(self, verdict: &Verdict<T::Engine>, answer: Vec<String>) {
        ignore_second_tap();
        match verdict {
            Verdict::Right(_) => self.answer(Move::Right, Cue::Win),
            Verdict::Wrong(_) | Verdict::TrueByOtherMeans | Verdict::Open => self.miss(answer),
        }
    }

    /// With no moves, the player has passed.
    pub fn miss(self, answer: Vec<String>) {
        if let Some(drill) = self.examiner.drill() {
            self.answer(Move::Miss(Miss::new(drill.deal, answer)), Cue::Refuse);
        }
    }

    fn answer(self, answer: Move, sound: Cue) {
        let is_right = answer == Move::Right;
        if !self.record.play(answer) {
            self.examiner.take_back();
            return self.examiner.ask();
        }
        cue(sound);
        let figures = self
            .record
            .peek(|it| (it.game().score(), it.game().lives()));
        let (score, lives) = figures.unwrap_or_default();
        let verdict = match is_right {
            true => t!(rush.said.right, score = score),
            false => t!(rush.said.wrong, lives = lives),
        };
        announce(verdict);
    }
}
