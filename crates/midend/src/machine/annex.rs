//! What is kept of a game besides its moves: when help was taken, and whatever its board adds.

use play::{Session, stored::Annex};

use super::{Midend, World};
use crate::Engine;

/// These begin an entry, and the number of moves played follows.
const HINT: &str = "hint@";
const CHECK: &str = "check@";

impl<G: Engine> Midend<G> {
    /// Every entry, the board's own among them, in order of time.
    pub fn annex(&self) -> &Annex {
        &self.annex
    }

    /// The number of moves that had been played at each hint.
    pub fn hints_at(&self) -> Vec<usize> {
        hints_at(&self.annex)
    }

    /// The number of moves that had been played at each check.
    pub fn checks_at(&self) -> Vec<usize> {
        moments(&self.annex, CHECK)
    }

    pub(super) fn read_annex(&mut self, world: &mut World) {
        if let Some(session) = &self.session {
            (self.annex).unite(world.store.annex(&self.slot.game, session.id()));
        }
    }

    pub(super) fn annotate(&mut self, entry: &str, world: &mut World) {
        if let Some(session) = &self.session {
            self.annex.push(session.elapsed(world.now), entry);
            (world.store).add_to_annex(&self.slot.game, session.id(), &self.annex);
        }
    }

    pub(super) fn count_hints(&mut self, hints: usize, world: &mut World) {
        self.edit(world, |session| {
            (0..hints).for_each(|_| session.count_hint())
        });
        (0..hints).for_each(|_| self.note_moment(HINT, world));
    }

    pub(super) fn count_check(&mut self, world: &mut World) {
        self.edit(world, Session::assist);
        self.note_moment(CHECK, world);
    }

    fn note_moment(&mut self, kind: &str, world: &mut World) {
        let moves = (self.session.as_ref()).map_or(0, |session| session.save().moves().count());
        self.annotate(&format!("{kind}{moves}"), world);
    }
}

/// The number of moves that had been played at each hint of the game that has this annex.
pub fn hints_at(annex: &Annex) -> Vec<usize> {
    moments(annex, HINT)
}

fn moments(annex: &Annex, kind: &str) -> Vec<usize> {
    let entries = annex.entries().iter();
    (entries.filter_map(|(_, entry)| entry.strip_prefix(kind)?.parse().ok())).collect()
}
