//! A game on screen: its session, kept in step with storage, other tabs, the clock and the date.

use leptos::prelude::*;
use play::{Game, Outcome, Place, Session, Status};

use super::{
    Variant,
    seat::{Phase, Seat},
};
use crate::platform::{
    audio::{Cue, cue},
    history, random,
    scope::{listen, on_leave, watch},
    storage::{self, with_store},
    time::{self, now},
};
use crate::ui::sheet;

/// How a game is played at a table.
pub struct Rules<G: Game> {
    /// Whether it has a clock, and so can be paused.
    pub timed: bool,
    /// The score to log for a game that has ended, or `None` to log nothing.
    pub score: fn(&Session<G>, Place) -> Option<u32>,
}

/// One slot's game, for as long as its page is on screen.
pub struct Table<G: Game + 'static> {
    pub seat: Seat,
    session: RwSignal<Option<Session<G>>, LocalStorage>,
    rules: &'static Rules<G>,
}

impl<G: Game> Clone for Table<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Table<G> {}

impl<G: Game> Table<G> {
    /// Loads the slot's game. If there is none the table is [`Phase::Loading`] until a deal.
    pub fn open(variant: &'static Variant, place: Place, rules: &'static Rules<G>) -> Self {
        let seat = Seat::new(variant, place);
        let table = Self {
            seat,
            session: RwSignal::new_local(None),
            rules,
        };
        table.catch_up();
        seat.follow_date();
        storage::on_other_tab(move |key, removed| {
            if !removed {
                table.catch_up();
            } else if key.strip_prefix("save:") == Some(&seat.slot().to_string()) {
                table.clear();
                history::refresh();
            }
        });
        if rules.timed {
            table.follow_clock();
        }
        table
    }

    fn follow_clock(self) {
        let seat = self.seat;
        let mut was_paused = false;
        watch(move || {
            let is_paused = seat.phase() == Phase::Paused;
            if std::mem::replace(&mut was_paused, is_paused) != is_paused {
                self.edit(&|_| ());
            }
        });
        let leave = move || {
            if seat.phase.get_untracked() == Phase::Playing {
                seat.phase.set(Phase::Paused);
                self.edit(&|_| ());
            }
        };
        listen(&document(), "visibilitychange", move |_| {
            if document().hidden() {
                leave();
            }
        });
        listen(&window(), "pagehide", move |_| leave());
        on_leave(leave);
        time::every(200, move || {
            if seat.phase() == Phase::Playing {
                seat.show(Phase::Playing, self.peek(|s| s.elapsed(now())).unwrap_or(0));
            }
        });
    }

    /// Reads the session, if there is one. In a `watch`, this subscribes to every move.
    pub fn with<R>(self, read: impl FnOnce(&Session<G>) -> R) -> Option<R> {
        self.session.track();
        self.peek(read)
    }

    /// Reads the session without subscribing.
    pub fn peek<R>(self, read: impl FnOnce(&Session<G>) -> R) -> Option<R> {
        self.session.read_untracked().as_ref().map(read)
    }

    /// Empties the table while the next puzzle is being made. The save stays until that is dealt.
    pub fn clear(self) {
        self.session.set(None);
        self.seat.show(Phase::Loading, 0);
    }

    /// Starts a game on an empty table, unless another tab has started one in the meantime. A game
    /// from a link is outside the records.
    pub fn deal(self, puzzle: G::Puzzle, level: u8) {
        self.catch_up();
        if self.peek(|_| ()).is_none() {
            let session = Session::new(puzzle, level, random());
            self.replace(match self.seat.place {
                Place::Kept(_) => session.unranked(random()),
                _ => session,
            });
        }
    }

    /// Puts another session in the slot, whatever was there.
    pub fn replace(self, session: Session<G>) {
        self.seat.news();
        self.seat.phase.set(Phase::Loading);
        self.session.set(Some(session));
        self.seat.count_deal();
        self.settle(true);
    }

    /// Plays and saves a move. `None` means that the table takes no move now.
    pub fn play(self, action: &G::Move) -> Option<Result<(), G::Refusal>> {
        self.catch_up();
        if !self.seat.phase.get_untracked().takes_moves() {
            return None;
        }
        let played = self.session.write().as_mut()?.play(action, now());
        if played.is_ok() {
            self.settle(true);
            match self.seat.phase.get_untracked() {
                Phase::Won => cue(Cue::Win),
                Phase::Lost => cue(Cue::Lose),
                _ => {}
            }
        }
        Some(played)
    }

    /// Changes the session other than by a move, as to count a hint or keep a draft, and saves it.
    pub fn edit(self, change: &dyn Fn(&mut Session<G>)) {
        self.catch_up();
        if let Some(session) = self.session.write().as_mut() {
            change(session);
        }
        self.settle(true);
    }

    /// Logs a game that is being given up in the middle as a loss.
    pub fn forfeit(self) {
        self.edit(&|session| session.pause(now()));
        if self.peek(|session| session.save().status()) == Some(Status::Playing) {
            self.log();
        }
    }

    /// The logged result of the game on the table, once it has ended.
    pub fn outcome(self) -> Option<Outcome> {
        let id =
            self.peek(|session| session.outcome(self.seat.place, 0, 0, play::Day::FIRST).id)?;
        with_store(|store| store.result(&self.seat.slot().series(), id))
    }

    /// Takes in what another tab has saved. Two tabs that write at once both end up here.
    fn catch_up(self) {
        let Some(theirs) = self.seat.news() else {
            return;
        };
        let before = self.peek(|session| (session.id(), session.save().clone()));
        let merged = match &mut *self.session.write() {
            Some(ours) => ours
                .merge(&theirs, now())
                .map(|()| ours.save().is_ahead_of(&theirs)),
            empty => Session::load(&theirs)
                .map(|loaded| *empty = Some(loaded))
                .map(|()| false),
        };
        match merged {
            Ok(is_ahead) => {
                let is_other = |id| Some(id) != self.peek(Session::id);
                match before {
                    // A question about the old game must not be answered for the new one.
                    Some((id, _)) if is_other(id) => {
                        sheet::close();
                        self.seat.count_deal();
                    }
                    // Only the clock has moved, which must not end a hint.
                    Some((_, old)) if self.peek(|s| s.save().is_ahead_of(&old)) == Some(false) => {}
                    _ => self.seat.count_deal(),
                }
                self.settle(is_ahead);
            }
            Err(_) => with_store(|store| store.reject_save(&self.seat.slot())),
        }
    }

    /// Brings the clock, the phase, the log and, if `write`, the slot up to date with the session.
    fn settle(self, write: bool) {
        let is_paused = self.seat.phase.get_untracked() == Phase::Paused;
        let mut guard = self.session.write_untracked();
        let Some(session) = guard.as_mut() else {
            return;
        };
        let phase = match session.save().status() {
            Status::Ready => Phase::Ready,
            Status::Playing if is_paused || (self.rules.timed && document().hidden()) => {
                Phase::Paused
            }
            Status::Playing => Phase::Playing,
            Status::Won => Phase::Won,
            Status::Lost => Phase::Lost,
        };
        session.pause(now());
        session.note_day(untrack(time::today));
        if phase == Phase::Playing {
            session.resume(now());
        }
        if write {
            self.seat.write(session.save());
        }
        self.seat.show(phase, session.save().elapsed());
        drop(guard);
        if phase.is_over() {
            self.log();
        }
    }

    fn log(self) {
        let place = self.seat.place;
        let outcome = self.peek(|session| {
            let score = (self.rules.score)(session, place)?;
            Some(session.outcome(place, score, time::wall(), untrack(time::today)))
        });
        if let Some(outcome) = outcome.flatten() {
            self.seat.log(outcome);
        }
    }
}
