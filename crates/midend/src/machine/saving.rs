//! Keeping the game in step with storage, and so with other tabs.

use play::Status;
use store::{End, Outcome, Place, Record, Verdict};

use super::{Effect, Midend, Slot, World};
use crate::{Engine, Session};

/// The kind of note that says that the player has paused a game.
const PAUSE: &str = "pause";

/// What has happened to the game outside this tab.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    /// Nothing, or nothing but its clock, its draft and its help.
    None,
    Moves,
    Game,
}

impl<G: Engine> Midend<G> {
    /// Input must be quick, and goes to the game on screen for as long as that is unchanged.
    pub(super) fn follow_store(&mut self, is_input: bool, world: &mut World) -> Change {
        if world.store.resets() != self.resets {
            self.resets = world.store.resets();
            return self.reopen();
        }
        let Some(session) = &mut self.session else {
            self.load(world);
            return Change::None;
        };
        let text = world.store.game_text(session.record());
        let is_unchanged = text == self.last_seen;
        if is_unchanged && is_input && self.slot.place != Place::Current {
            return Change::None;
        }
        if !is_unchanged {
            world.store.refresh_games();
        }
        let Slot { game, place, .. } = self.slot;
        let found = world.store.find(game, place);
        // A day can have several tries under way, and the player is at this one.
        let mut is_open_try = || {
            matches!(place, Place::Daily(_))
                && (world.store.game(game, session.id())).is_some_and(|it| it.end.is_none())
        };
        if found.is_some_and(|id| id != session.id()) && !is_open_try() {
            self.forget_game();
            self.effects.push(Effect::Replaced);
            return match self.load(world) {
                true => Change::Game,
                false => self.reopen(),
            };
        }
        if is_unchanged {
            return Change::None;
        }
        self.last_seen = text;
        session.stop_clock(world.now);
        let ours = session.record().clone();
        match world.store.game(game, ours.id) {
            Some(theirs) => self.merge(ours, theirs, world),
            // A finished game stays on screen when it leaves `localStorage`.
            None if ours.end.is_some() => Change::None,
            None if world.store.is_being_reset() => Change::None,
            None if world.store.is_removed(&ours) || world.store.is_closed(&ours) => self.reopen(),
            None => {
                world.store.point(self.slot.place, &ours, world.wall);
                self.save(world);
                Change::None
            }
        }
    }

    fn merge(&mut self, ours: Record, theirs: Record, world: &mut World) -> Change {
        let mut merged = ours.clone();
        if let Some(branch) = merged.merge(theirs.clone()) {
            world.store.add_game(branch);
        }
        let has_moved = !merged.log.moves().eq(ours.log.moves()) || merged.end != ours.end;
        let is_ahead = (&merged.log, merged.end) != (&theirs.log, theirs.end);
        let Some(session) = Session::load(merged) else {
            return self.reopen();
        };
        self.session = Some(session);
        if is_ahead || self.due_verdict().is_some() {
            self.save(world);
        }
        if !has_moved {
            return Change::None;
        }
        self.forget_position();
        Change::Moves
    }

    /// Opens the place's record, if the store has it at hand, and says whether it has.
    fn load(&mut self, world: &mut World) -> bool {
        let Some(record) = world.store.game_in(self.slot.game, self.slot.place) else {
            return false;
        };
        let Some(session) = Session::load(record.clone()) else {
            world.store.reject_game(&record, world.wall);
            return false;
        };
        self.forget_position();
        self.last_seen = world.store.game_text(&record);
        self.session = Some(session);
        self.is_paused = self.note(PAUSE, world).is_some();
        self.hint = self.stored_hint(world);
        // Two tabs' last moves can have ended it between them.
        if self.due_verdict().is_some() {
            self.save(world);
        }
        true
    }

    pub(super) fn look_for_lone_result(&mut self, world: &mut World) {
        let Slot { game, place, .. } = self.slot;
        if self.session.is_none() && place != Place::Current {
            self.lone_result = world.store.result_in(game, place);
        }
    }

    fn forget_game(&mut self) {
        self.forget_position();
        (self.session, self.lone_result, self.last_seen) = (None, None, None);
    }

    fn reopen(&mut self) -> Change {
        self.forget_game();
        self.effects.push(Effect::Reopen);
        Change::Game
    }

    /// How the rules say that the game has ended, if its record does not yet.
    fn due_verdict(&self) -> Option<Verdict> {
        let session = (self.session.as_ref()).filter(|it| it.record().end.is_none())?;
        match session.game().status() {
            Status::Won => Some(Verdict::Won),
            Status::Lost => Some(Verdict::Lost),
            Status::Ready | Status::Playing => None,
        }
    }

    pub(super) fn save(&mut self, world: &mut World) {
        self.save_with(self.due_verdict(), world);
    }

    /// Stores the record, and ends it if there is a verdict.
    pub(super) fn save_with(&mut self, verdict: Option<Verdict>, world: &mut World) {
        let Some(session) = &mut self.session else {
            return;
        };
        session.stop_clock(world.now);
        if session.record().is_in_progress() {
            session.record_mut().started.get_or_insert(world.today);
        }
        if let Some(verdict) = verdict {
            let end = End {
                verdict,
                score: session.game().score(),
                day: world.today,
                finished: world.wall,
            };
            session.end(end, world.now);
            self.effects.push(Effect::Finished);
        }
        self.last_seen = Some(world.store.set_game(session.record()));
    }

    pub(super) fn save_clock(&mut self, world: &mut World) {
        if self.is_clock_running() {
            self.save(world);
        }
    }

    /// The result of the game, once it has one, as the records have it.
    pub fn outcome(&self, world: &mut World) -> Option<Outcome> {
        let record = self.session.as_ref()?.record();
        world.store.result_of(record)
    }

    pub(super) fn store_pause(&self, world: &mut World) {
        self.set_note(PAUSE, self.is_paused.then_some("paused"), world);
    }

    /// Something about this game that stays on this device.
    pub(super) fn note(&self, kind: &str, world: &mut World) -> Option<String> {
        world.store.note(&self.note_name(kind)?)
    }

    pub(super) fn set_note(&self, kind: &str, value: Option<&str>, world: &mut World) {
        if let Some(name) = self.note_name(kind) {
            world.store.set_note(&name, value);
        }
    }

    fn note_name(&self, kind: &str) -> Option<String> {
        Some(format!("{kind}:{}", self.session.as_ref()?.record().name()))
    }
}
