//! How one game gives way to the next.

use store::{Attempt, Id, Origin, Place, Record, Verdict};

use super::{Effect, Midend, Phase, Purpose, Source, World};
use crate::{Deal, Engine, Request, Session};

impl<G: Engine> Midend<G> {
    pub(super) fn start(&mut self, source: Source<G>, world: &mut World) {
        self.look_for_lone_result(world);
        if self.lone_result.is_some() {
            self.source = Some(source);
        } else if self.session.is_none() && !self.is_dealing() {
            self.deal_from(source, world);
        }
    }

    /// A daily or a link is one puzzle, so only the current game gives way.
    pub(super) fn new_game(&mut self, source: Source<G>, world: &mut World) {
        if self.slot.place == Place::Current {
            self.save_clock(world);
            self.deal_from(source, world);
        }
    }

    pub(super) fn lay(&mut self, order: G::Order, world: &mut World) {
        if self.phase() == Phase::Ready && !self.is_dealing() {
            self.drop_hint(world);
            let seed = self.rng.bits();
            self.ask(Purpose::Lay, Request::Deal(order, seed));
        }
    }

    fn deal_from(&mut self, source: Source<G>, world: &mut World) {
        match source {
            Source::Ready(deal) => _ = self.begin(&deal, world),
            Source::Order(order) => {
                let seed = self.rng.bits();
                self.ask(Purpose::Deal, Request::Deal(order, seed));
            }
        }
    }

    /// Starts on a deal, unless it cannot be read.
    pub(super) fn begin(&mut self, deal: &Deal, world: &mut World) -> Option<()> {
        let mut record = self.new_record(deal.puzzle.clone(), deal.level, world);
        match (self.lone_result, record.origin) {
            (Some(result), _) => {
                record.attempt = Attempt::Retry(result.id);
                record.started = (result.is_daily() && !result.is_late).then_some(result.day);
            }
            (None, Origin::Daily(day)) => {
                // An id that has been removed is never used again.
                let id = Id::of_daily(day);
                match world.store.removed_at(self.slot.game, id) {
                    Some(_) => record.branch_of = Some(id),
                    None => record.id = id,
                }
            }
            (None, _) => {}
        }
        self.replace(record, world)?;
        for action in deal.moves.iter().filter_map(|text| text.parse().ok()) {
            self.play(action, world);
        }
        Some(())
    }

    fn new_record(&mut self, puzzle: String, level: u8, world: &World) -> Record {
        let (id, slot) = (Id::new(self.rng.bits()), self.slot);
        Record::new(slot.game, id, slot.origin, puzzle, level, world.wall)
    }

    /// Whether [`crate::Command::Retry`] would begin the puzzle again.
    pub fn may_retry(&self) -> bool {
        let is_won = match (self.lone_result(), self.phase()) {
            (Some(result), _) if self.source.is_some() => result.is_won(),
            (_, Phase::Loading | Phase::Ready) => return false,
            (_, phase) => phase == Phase::Won,
        };
        !matches!(self.slot.origin, Origin::Daily(_)) || G::DAILY_CAN_BE_RETRIED && !is_won
    }

    pub(super) fn retry(&mut self, world: &mut World) {
        if !self.may_retry() {
            return;
        }
        match (&self.session, self.source.clone()) {
            (Some(session), _) => {
                let puzzle = G::puzzle_for_retry(session.puzzle()).to_string();
                (self.another_try(puzzle, world)).and_then(|record| self.replace(record, world));
            }
            (None, Some(source)) => self.deal_from(source, world),
            (None, None) => {}
        }
    }

    pub(super) fn take_back(&mut self, world: &mut World) -> Option<()> {
        let may = self.phase() == Phase::Lost && self.may_retry();
        let lost = self.session.as_ref().filter(|_| may)?;
        let (fatal, _) = *lost.moves().last()?;
        let log = (lost.record().log.entries()).take_while(|entry| entry.millis < fatal);
        let (log, puzzle) = (log.collect(), lost.record().puzzle.clone());
        let record = Record {
            log,
            clock: fatal,
            is_under_way: true,
            ..self.another_try(puzzle, world)?
        };
        self.replace(record, world)
    }

    /// A daily that was begun on its day keeps the streak on whichever try it is won.
    fn another_try(&mut self, puzzle: String, world: &World) -> Option<Record> {
        let earlier = self.session.as_ref()?.record();
        let (id, origin, level) = (earlier.id, earlier.origin, earlier.level);
        let started = earlier
            .started
            .filter(|_| matches!(origin, Origin::Daily(_)));
        Some(Record {
            origin,
            attempt: Attempt::Retry(id),
            started,
            ..self.new_record(puzzle, level, world)
        })
    }

    /// Puts another game in the place, unless its puzzle cannot be read. One that is under way is
    /// given up.
    fn replace(&mut self, record: Record, world: &mut World) -> Option<()> {
        let session = Session::load(record)?;
        self.drop_hint(world);
        self.forget_position();
        let is_under_way = |it: &Session<G>| it.record().is_under_way && it.record().end.is_none();
        if self.session.as_ref().is_some_and(is_under_way) {
            self.save_with(Some(Verdict::GivenUp), world);
        }
        if let Some(old) = &self.session {
            world.store.let_go(old.record());
        }
        if let Place::Saved(_) = self.slot.place {
            self.slot.place = Place::Saved(session.id());
            self.effects.push(Effect::Rename(self.slot.place));
        }
        world
            .store
            .point(self.slot.place, session.record(), world.wall);
        (self.session, self.lone_result, self.is_paused) = (Some(session), None, false);
        self.save(world);
        Some(())
    }
}
