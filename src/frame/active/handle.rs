//! What every game on screen has, whatever its rules.

use std::rc::Rc;

use leptos::prelude::*;
use midend::{Command, Phase, Progress, Slot, TaskKind, Visibility, Wire};
use play::Day;
use store::{Origin, Outcome, Place, Record};
use web_sys::Event;

use crate::{
    frame::{Manifest, Variant},
    platform::{
        global::set_if_changed,
        history,
        scope::{listen, on_leave, watch},
        storage, tab, time,
    },
};

/// How far the player has come in an explanation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HintState {
    /// Tells this explanation from the last.
    pub number: u32,
    pub frame: usize,
    pub frames: usize,
    pub offers: usize,
    pub visibility: Visibility,
}

type Input = Box<dyn FnOnce()>;

/// In milliseconds.
const CLOCK_SAVED_EVERY: u32 = 5000;

/// Reading any of its state in an effect subscribes to that.
#[derive(Clone, Copy)]
pub struct GameHandle {
    pub manifest: &'static Manifest,
    pub variant: &'static Variant,
    /// Whose records and addresses it has: its variant's, or one of that variant's side dailies'.
    pub owner: &'static Variant,
    /// What the address asked for.
    pub place: Place,
    pub origin: Origin,
    /// Whether this is a lesson's or a review's game, which is stored nowhere.
    pub is_practice: bool,
    /// Whether a practice game ignores the player's moves for now.
    pub is_locked: RwSignal<bool>,
    /// The target of the chip that the player is touching, which the board should pick out.
    pub pointed: RwSignal<Option<u32>>,
    pub(super) phase: RwSignal<Phase>,
    pub(super) generation: RwSignal<u32>,
    pub(super) hint: RwSignal<Option<HintState>>,
    pub(super) task: RwSignal<Option<(TaskKind, Progress)>>,
    pub(super) has_game: RwSignal<bool>,
    pub(super) is_reviewing: RwSignal<bool>,
    pub(super) is_being_solved: RwSignal<bool>,
    pub(super) may_retry: RwSignal<bool>,
    pub(super) lone_result: RwSignal<Option<Outcome>>,
    /// Whether the place's record may be in a database that has not answered.
    pub is_unread: RwSignal<bool>,
    pub(super) session_changed: Trigger,
    pub(super) obey: StoredValue<Rc<dyn Fn(Command)>, LocalStorage>,
    pub(super) record: StoredValue<Rc<dyn Fn() -> Option<Record>>, LocalStorage>,
    seconds: RwSignal<u32>,
    failure: RwSignal<Option<String>>,
    waiting_input: StoredValue<Vec<Input>, LocalStorage>,
}

impl GameHandle {
    pub(super) fn new(manifest: &'static Manifest, slot: Slot) -> Self {
        let owner = manifest.all_variants().find(|it| it.name == slot.game);
        let owner = owner.unwrap_or(&manifest.variants[0]);
        let includes_it =
            |listed: &&Variant| listed.with_sides().any(|other| other.name == owner.name);
        Self {
            manifest,
            variant: manifest.variants.iter().find(includes_it).unwrap_or(owner),
            owner,
            place: slot.place,
            origin: slot.origin,
            is_practice: false,
            is_locked: RwSignal::new(false),
            pointed: RwSignal::new(None),
            phase: RwSignal::new(Phase::Loading),
            generation: RwSignal::new(0),
            hint: RwSignal::new(None),
            task: RwSignal::new(None),
            has_game: RwSignal::new(false),
            is_reviewing: RwSignal::new(false),
            is_being_solved: RwSignal::new(false),
            may_retry: RwSignal::new(false),
            lone_result: RwSignal::new(None),
            is_unread: RwSignal::new(false),
            session_changed: Trigger::new(),
            obey: StoredValue::new_local(Rc::new(|_| ())),
            record: StoredValue::new_local(Rc::new(|| None)),
            seconds: RwSignal::new(0),
            failure: RwSignal::new(None),
            waiting_input: StoredValue::new_local(Vec::new()),
        }
    }

    /// Turns what other tabs and the database store, hiding and midnight into commands.
    pub(super) fn follow_browser(self) {
        storage::on_other_tab(move |_| self.send(Command::Sync));
        watch(move || {
            storage::track();
            untrack(|| self.send(Command::Sync));
        });
        time::every(CLOCK_SAVED_EVERY, move || self.send(Command::SaveClock));
        let follow_visibility = move || {
            self.send(match document().hidden() {
                true => Command::Leave,
                false => Command::Return,
            });
        };
        follow_visibility();
        listen(&document(), "visibilitychange", move |_: &Event| {
            follow_visibility()
        });
        listen(&window(), "pageshow", move |_: &Event| follow_visibility());
        listen(&window(), "pagehide", move |_: &Event| {
            self.send(Command::Leave)
        });
        if let Place::Daily(day) = self.place {
            watch(move || {
                // A dated address means the same on any day.
                if time::today() != day && !history::current().contains(&day.to_string()) {
                    self.send(Command::Midnight);
                }
            });
        }
    }

    pub fn send(self, command: Command) {
        if let Some(obey) = self.obey.try_get_value() {
            obey(command);
        }
    }

    /// A copy of the record on screen.
    pub fn record(self) -> Option<Record> {
        self.record.get_value()()
    }

    /// The day of a daily, by whichever address it was opened.
    pub fn day(self) -> Option<Day> {
        match self.origin {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }

    pub fn is_easier_daily(self) -> bool {
        self.owner.is_easier()
    }

    pub fn phase(self) -> Phase {
        self.phase.get()
    }

    /// Whether there is a puzzle to think about, and so a clock to pause.
    pub fn is_being_solved(self) -> bool {
        self.is_being_solved.get()
    }

    /// Whether the puzzle can be begun again, as another try.
    pub fn may_retry(self) -> bool {
        self.may_retry.get()
    }

    /// The result of a game whose record is not at hand.
    pub fn lone_result(self) -> Option<Outcome> {
        self.lone_result.get()
    }

    pub fn toggle_pause(self) {
        self.send(match self.phase.get_untracked() {
            Phase::Paused => Command::Resume,
            _ => Command::Pause,
        });
    }

    /// The time on the clock, in whole seconds' worth of milliseconds.
    pub fn millis(self) -> u32 {
        self.seconds.get() * 1000
    }

    pub(super) fn set_clock(self, millis: u32) {
        set_if_changed(self.seconds, millis / 1000);
    }

    /// Changes whenever the game changes other than by this tab's move: a new game, a retry, or
    /// another tab's moves. A board that draws only what a move changed must then draw everything.
    pub fn generation(self) -> u32 {
        self.generation.get()
    }

    /// The explanation's state, unless there is none or it is closed.
    pub fn hint_state(self) -> Option<HintState> {
        let hint = self.hint.get();
        hint.filter(|hint| hint.visibility != Visibility::Closed)
    }

    /// What the player is waiting for.
    pub fn task(self) -> Option<(TaskKind, Progress)> {
        self.task.get()
    }

    /// Whether the place has a game, though another may be on its way.
    pub fn has_game(self) -> bool {
        self.has_game.get()
    }

    /// Whether the review is open, or on its way.
    pub fn is_reviewing(self) -> bool {
        self.is_reviewing.get()
    }

    /// Shows why the puzzle cannot be opened, in place of the board.
    pub fn fail(self, reason: String) {
        self.failure.set(Some(reason));
    }

    pub fn failure(self) -> Option<String> {
        self.failure.get()
    }

    /// A signal that this tab keeps for this place, over a visit elsewhere and a reload: a mode, a
    /// selection, a view. It may have been left by an earlier game in the same place.
    pub fn remember<T: Wire + Send + Sync>(self, name: &str, initial: T) -> RwSignal<T> {
        match self.is_practice {
            true => RwSignal::new(initial),
            false => tab::remember(
                &format!("{}/{:?}/{name}", self.owner.name, self.place),
                initial,
            ),
        }
    }

    /// Gives a signal its value from before a reload, if the present scope was open then.
    pub fn keep_over_reloads<T: Wire + Send + Sync>(self, name: &str, signal: RwSignal<T>) {
        let kept = self.remember(name, None);
        kept.get_untracked()
            .into_iter()
            .for_each(|value| signal.set(value));
        watch(move || kept.set(Some(signal.get())));
        on_leave(move || kept.set(None));
    }

    /// Takes the player's input now, or once the puzzle that is on its way has come.
    pub fn when_ready(self, input: impl FnOnce() + 'static) {
        match self.awaits_puzzle() {
            true => self.waiting_input.write_value().push(Box::new(input)),
            false => input(),
        }
    }

    fn awaits_puzzle(self) -> bool {
        match self.task.get_untracked() {
            Some((TaskKind::Deal, progress)) => matches!(progress, Progress::Running(_)),
            _ => self.phase.get_untracked() == Phase::Loading,
        }
    }

    /// Input for a puzzle that did not come is dropped.
    pub(super) fn release_waiting_input(self) {
        if !self.awaits_puzzle() {
            let waiting = std::mem::take(&mut *self.waiting_input.write_value());
            if self.task.get_untracked().is_none() {
                waiting.into_iter().for_each(|input| input());
            }
        }
    }

    /// Stops waiting for a worker, with any input that was waiting too.
    pub fn cancel(self) {
        self.waiting_input.write_value().clear();
        self.send(Command::Cancel);
    }
}
