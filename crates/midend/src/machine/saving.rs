//! Keeping the game in step with storage, and so with other tabs.

use play::{Outcome, Place, Save, Session, Status, stored::Annex};

use super::{Effect, Midend, World};
use crate::Engine;

/// The side record that holds the id of a game which the player has paused.
const PAUSE: &str = "pause";

/// What another tab has done to the slot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    /// Nothing, or nothing but its clock, its draft and its count of hints.
    None,
    Moves,
    Game,
}

impl<G: Engine> Midend<G> {
    /// Two tabs that write at once both end up here, and the one that has more writes again.
    pub(super) fn take_changes_from_other_tabs(&mut self, world: &mut World) -> Change {
        let text = world.store.save_text(&self.slot);
        if text == self.last_seen {
            return Change::None;
        }
        let was_removed = text.is_none();
        self.last_seen = text;
        if was_removed && self.was_archived(world) {
            return Change::None;
        }
        if was_removed {
            self.annex = Annex::default();
            self.session = None;
            self.forget_position();
            self.effects.push(Effect::Reopen);
            return Change::Game;
        }
        let before = self.session.as_ref().map(|ours| ours.save().clone());
        let theirs = world.store.save(&self.slot);
        let Some(is_ahead) = theirs.and_then(|theirs| self.merge(&theirs, world)) else {
            // What cannot be read is now set aside, and what this tab has takes its place.
            self.last_seen = world.store.save_text(&self.slot);
            self.save(world);
            return Change::None;
        };
        let change = self.change_since(before.as_ref());
        if change != Change::None {
            self.forget_position();
        }
        if change == Change::Game && before.is_some() {
            self.annex = Annex::default();
            self.is_paused = false;
            self.effects.push(Effect::Replaced);
        }
        match is_ahead {
            true => self.save(world),
            false => self.log_if_over(world),
        }
        change
    }

    /// A finished game stays on screen when it moves to the archive. A reset takes its result too.
    fn was_archived(&self, world: &mut World) -> bool {
        let save = self.session.as_ref().map(Session::save);
        let is_past = save.is_some_and(|save| save.status().is_over() || save.is_left());
        is_past && self.slot.place != Place::Current && self.outcome(world).is_some()
    }

    /// Says whether this tab has anything that `theirs` lacks, unless that does not replay.
    fn merge(&mut self, theirs: &Save, world: &mut World) -> Option<bool> {
        let merged = match &mut self.session {
            Some(ours) => ours.merge(theirs, world.now),
            empty => Session::load(theirs).map(|loaded| *empty = Some(loaded)),
        };
        if merged.is_err() {
            world.store.reject_save(&self.slot);
            return None;
        }
        Some(self.session.as_ref()?.save().is_ahead_of(theirs))
    }

    fn change_since(&self, before: Option<&Save>) -> Change {
        match before.zip(self.session.as_ref().map(Session::save)) {
            Some((before, now)) if before.turn() == now.turn() => Change::None,
            Some((before, now)) if before.id() == now.id() => Change::Moves,
            _ => Change::Game,
        }
    }

    pub(super) fn save(&mut self, world: &mut World) {
        let Some(session) = &mut self.session else {
            return;
        };
        session.pause(world.now);
        session.note_day(world.today);
        session.note_time(world.wall);
        self.last_seen = Some(world.store.set_save(&self.slot, session.save()));
        self.log_if_over(world);
    }

    /// Stores the time of a game that is under way.
    pub(super) fn save_clock(&mut self, world: &mut World) {
        if self.status() == Some(Status::Playing) {
            self.save(world);
        }
    }

    pub(super) fn keep_for_history(&self, world: &mut World) {
        let save = self.session.as_ref().map(Session::save);
        if let Some(save) = save.filter(|save| save.status() != Status::Ready) {
            world.store.keep_past(&self.slot.game, save);
            world
                .store
                .add_to_annex(&self.slot.game, save.id(), &self.annex);
        }
    }

    fn log_if_over(&mut self, world: &mut World) {
        if self.status().is_some_and(Status::is_over) {
            self.log(world);
        }
    }

    /// Logs the game as it stands, which for one that is being given up is a loss. The log keeps
    /// one result for each game, so no tab and no reload can count it twice.
    pub(super) fn log(&mut self, world: &mut World) {
        let Some(outcome) = self.outcome_now(world) else {
            return;
        };
        let is_daily = matches!(self.slot.place, Place::Daily(_));
        let waits_for_retry = is_daily && G::DAILY_CAN_BE_RETRIED && !outcome.won;
        // A game that was lost or given up on another device can still be won on this one.
        let is_left = (self.session.as_ref()).is_some_and(|session| session.save().is_left());
        let improves = |logged: Outcome| outcome.won && !logged.won && !is_left;
        if !waits_for_retry && self.outcome(world).is_none_or(improves) {
            world.store.log_best(&self.slot.series(), outcome);
            self.effects.push(Effect::Logged);
        }
    }

    fn outcome_now(&self, world: &World) -> Option<Outcome> {
        let session = self.session.as_ref()?;
        let score = session.game().score();
        Some(session.outcome(self.slot.place, score, world.wall, world.today))
    }

    /// The logged result of the game, once it has one.
    pub fn outcome(&self, world: &mut World) -> Option<Outcome> {
        let id = self.outcome_now(world)?.id;
        world.store.result(&self.slot.series(), id)
    }

    pub(super) fn was_left_paused(&self, world: &World) -> bool {
        let id = self
            .session
            .as_ref()
            .map(|session| session.id().to_string());
        id.is_some() && world.store.side(PAUSE, &self.slot) == id
    }

    pub(super) fn store_pause(&self, world: &mut World) {
        let paused = self.session.as_ref().filter(|_| self.is_paused);
        let id = paused.map(|session| session.id().to_string());
        world.store.set_side(PAUSE, &self.slot, id.as_deref());
    }
}
