//! A removal is a dated mark, which merges like anything else. So a removed game stays away, and
//! one that has been played since comes back.

use play::{
    Place, Save, Slot, Store,
    stored::{Key, Map},
};

use super::{
    Values,
    archive::{self, DAY},
    history::{start_of, time_of},
};

/// The map of marks: one for each removed game, and [`REPLAYS`].
pub(super) const MARKS: &str = "removed";

/// Its rank is the time up to which replays are removed.
const REPLAYS: &str = "replays";

fn name(game: &str, save: &Save) -> String {
    format!("{game}/{:x}", save.id())
}

/// Removes a slot's game, if it is still this one and in progress. It counts as no result.
pub fn remove_game(store: &mut Store, slot: &Slot, id: u64, wall: u64) {
    let Some(save) = (store.save(slot)).filter(|save| save.id() == id && save.in_progress()) else {
        return;
    };
    let (name, length) = (name(&slot.game, &save), save.moves_text().len().to_string());
    store.edit_map(MARKS, |marks| {
        marks.set(&name, &length, wall.max(save.played()))
    });
    archive::remove(store, &Key::Save(slot.clone()).to_string());
}

/// What to merge in so as to remove the replays of games finished up to `time`.
pub fn mark_for_replays(time: u64) -> Values {
    let mut marks = Map::default();
    marks.raise(REPLAYS, time, "");
    vec![(Key::Map(MARKS).to_string(), marks.text())]
}

/// Whether this copy of a game in progress is one that the player has removed.
pub(super) fn covers_game(marks: &Map, game: &str, save: &Save) -> bool {
    let Some(mark) = marks
        .entry(&name(game, save))
        .filter(|_| save.in_progress())
    else {
        return false;
    };
    match save.played() {
        // Release 1 dates no save, so only its length tells whether it has been played since.
        0 => mark
            .value
            .parse()
            .is_ok_and(|most: usize| save.moves_text().len() <= most),
        played => played <= mark.rank,
    }
}

/// Whether the player has removed the replays that are as old as this one.
pub(super) fn covers_replay(marks: &Map, place: Place, save: &Save) -> bool {
    let Some(mark) = marks.entry(REPLAYS) else {
        return false;
    };
    let is_old = match place {
        Place::Current => false,
        // A day ends up to twelve hours later than in UTC, and its daily stays for one more.
        Place::Daily(day) => start_of(day.plus(2)) + DAY / 2 <= mark.rank,
        Place::Kept(_) => true,
    };
    is_old && !save.in_progress() && time_of(save) <= mark.rank
}
