//! What every game on screen has, whatever its rules: a slot, a phase and a clock.

use leptos::prelude::*;
use play::{Outcome, Place, Save, Slot};

use super::Variant;
use crate::platform::{
    history,
    scope::watch,
    storage::{self, with_store},
    time,
};

/// What `<main data-status>` says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Loading,
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
}

impl Phase {
    pub fn name(self) -> &'static str {
        ["loading", "ready", "playing", "paused", "won", "lost"][self as usize]
    }

    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    pub fn takes_moves(self) -> bool {
        matches!(self, Self::Ready | Self::Playing)
    }
}

/// The part of a table that is the same for every game. Reading it in a `watch` subscribes.
#[derive(Clone, Copy)]
pub struct Seat {
    pub variant: &'static Variant,
    pub place: Place,
    pub(super) phase: RwSignal<Phase>,
    seconds: RwSignal<u32>,
    /// Counts the sessions that have been at the table.
    deals: RwSignal<u32>,
    /// Why the page cannot open its puzzle.
    pub(super) failure: RwSignal<String>,
    /// The slot's text as this tab last read or wrote it.
    seen: StoredValue<Option<String>>,
}

impl Seat {
    pub(super) fn new(variant: &'static Variant, place: Place) -> Self {
        Self {
            variant,
            place,
            phase: RwSignal::new(Phase::Loading),
            seconds: RwSignal::new(0),
            deals: RwSignal::new(0),
            failure: RwSignal::new(String::new()),
            seen: StoredValue::new(None),
        }
    }

    pub fn slot(self) -> Slot {
        self.variant.slot(self.place)
    }

    pub fn phase(self) -> Phase {
        self.phase.get()
    }

    /// The time on the clock, in whole seconds' worth of milliseconds.
    pub fn millis(self) -> u32 {
        self.seconds.get() * 1000
    }

    /// Changes whenever the game changes other than by this tab's move: a new game, a retry, or
    /// another tab's moves. A view that draws only what a move changed must then draw everything.
    pub fn deals(self) -> u32 {
        self.deals.get()
    }

    /// Shows why the puzzle cannot be opened, in place of the board.
    pub fn fail(self, reason: &str) {
        self.failure.set(reason.to_owned());
    }

    pub fn toggle_pause(self) {
        match self.phase.get_untracked() {
            Phase::Playing => self.phase.set(Phase::Paused),
            Phase::Paused => self.phase.set(Phase::Playing),
            _ => {}
        }
    }

    /// The game as it is stored, with its clock up to the last move or pause.
    pub fn save(self) -> Option<Save> {
        with_store(|store| store.save(&self.slot()))
    }

    pub(super) fn show(self, phase: Phase, millis: u32) {
        if self.phase.get_untracked() != phase {
            self.phase.set(phase);
        }
        if self.seconds.get_untracked() != millis / 1000 {
            self.seconds.set(millis / 1000);
        }
    }

    pub(super) fn count_deal(self) {
        self.deals.set(self.deals.get_untracked() + 1);
    }

    pub(super) fn write(self, save: &Save) {
        let text = with_store(|store| store.set_save(&self.slot(), save));
        self.seen.set_value(Some(text));
        if save.in_progress() {
            storage::ask_to_persist();
        }
    }

    /// What is stored, if it is not what this tab last saw.
    pub(super) fn news(self) -> Option<Save> {
        let stored = with_store(|store| store.save_text(&self.slot()));
        if self.seen.with_value(|seen| *seen == stored) {
            return None;
        }
        self.seen.set_value(stored);
        self.save()
    }

    pub(super) fn log(self, outcome: Outcome) {
        with_store(|store| store.log(&self.slot().series(), outcome));
        storage::announce_change();
    }

    /// At midnight today's daily gives way to the next, unless it has been begun: then it stays, at
    /// the address of its own date.
    pub(super) fn follow_date(self) {
        let Place::Daily(day) = self.place else {
            return;
        };
        if day != untrack(time::today) {
            return;
        }
        watch(move || {
            if time::today() == day {
                return;
            }
            if self.save().is_some_and(|save| save.in_progress()) {
                history::rename(&self.variant.address(self.place));
            } else if !untrack(history::current).contains(&day.to_string()) {
                history::refresh();
            }
        });
    }
}
