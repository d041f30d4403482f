//! How one game gives way to the next.

use play::{Place, Save, Session, Status, stored::Annex};

use super::{Midend, Phase, Purpose, Source, World};
use crate::{Deal, Engine, Request};

/// Whether the statistics would show a loss, were this game given up now.
pub fn giving_up_counts_as_loss<G: Engine>(place: Place, save: &Save) -> bool {
    place == Place::Current
        && save.status() == Status::Playing
        && save.is_ranked()
        && G::keeps_records(save.level())
}

impl<G: Engine> Midend<G> {
    pub(super) fn start(&mut self, source: Source<G>, world: &mut World) {
        if self.session.is_none() && !self.is_dealing() {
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

    /// Starts on a deal, unless it cannot be read. A game from a link is outside the records.
    pub(super) fn begin(&mut self, deal: &Deal, world: &mut World) -> Option<()> {
        let session = self.session_on(deal)?;
        let session = match self.slot.place {
            Place::Kept(_) => session.unranked(self.rng.bits()),
            _ => session,
        };
        self.replace(session, world);
        self.play_opening(deal, world);
        Some(())
    }

    fn session_on(&mut self, deal: &Deal) -> Option<Session<G>> {
        let puzzle = deal.puzzle.parse().ok()?;
        Some(Session::new(puzzle, deal.level, self.rng.bits()))
    }

    fn play_opening(&mut self, deal: &Deal, world: &mut World) {
        for action in deal.moves.iter().filter_map(|text| text.parse().ok()) {
            self.play(action, world);
        }
    }

    pub(super) fn retry(&mut self, deal: &Deal, world: &mut World) {
        if let Some(session) = self.session_on(deal).filter(|_| self.may_try_again()) {
            self.replace_with_another_try(session, world);
            self.play_opening(deal, world);
        }
    }

    pub(super) fn take_back(&mut self, world: &mut World) {
        let may = self.phase() == Phase::Lost && self.may_try_again();
        if let Some(lost) = self.session.as_ref().filter(|_| may) {
            let before = lost.rewound(lost.moves().len().saturating_sub(1));
            self.replace_with_another_try(before, world);
        }
    }

    fn may_try_again(&self) -> bool {
        match (self.slot.place, self.phase()) {
            (_, Phase::Loading) | (Place::Daily(_), Phase::Won) => false,
            (Place::Daily(_), _) => G::DAILY_CAN_BE_RETRIED,
            _ => true,
        }
    }

    fn replace_with_another_try(&mut self, mut session: Session<G>, world: &mut World) {
        if let (Place::Daily(_), Some(earlier)) = (self.slot.place, &self.session) {
            // A daily that was begun on its day keeps the streak however it is won, but has no time.
            session.follow_on_from(earlier.save());
            session.assist();
        }
        let id = self.rng.bits();
        self.replace(session.unranked(id), world);
    }

    /// Puts another game in the slot. One that was under way is logged as a loss, and one that was
    /// begun is kept for the history.
    fn replace(&mut self, session: Session<G>, world: &mut World) {
        if self.status() == Some(Status::Playing) {
            self.save(world);
            self.log(world);
        }
        self.keep_for_history(world);
        self.forget_position();
        self.drop_hint(world);
        self.annex = Annex::default();
        self.session = Some(session);
        self.is_paused = false;
        self.store_pause(world);
        self.save(world);
    }
}
