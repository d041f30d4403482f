//! The races that the player has started on this device, so that a board knows its rival after a reload.

use store::{Place, Store};

use crate::{frame::GameHandle, platform::storage::with_store};

/// The note with a line for each, the latest first: its game, its day or its link's name, and its code.
const NOTE: &str = "races";
const MOST_KEPT: usize = 12;

pub fn add(game: &str, place: Place, code: &str) {
    let name = match place {
        Place::Daily(day) => day.to_string(),
        Place::Link(name) => format!("{name:x}"),
        Place::Current | Place::Saved(_) => return,
    };
    with_store(|store| {
        let (line, earlier) = (
            [game, &name, code].join(" "),
            store.note(NOTE).unwrap_or_default(),
        );
        let lines = [&*line]
            .into_iter()
            .chain(earlier.lines().filter(|it| *it != line));
        store.set_note(
            NOTE,
            Some(&Vec::from_iter(lines.take(MOST_KEPT)).join("\n")),
        );
    });
}

/// Forgets those with a code that is `unwanted`.
pub fn remove(unwanted: impl Fn(&str) -> bool) {
    let note = with_store(|store| store.note(NOTE)).unwrap_or_default();
    let kept = note
        .lines()
        .filter(|line| !line.rsplit(' ').next().is_some_and(&unwanted));
    let kept = Vec::from_iter(kept).join("\n");
    with_store(|store| store.set_note(NOTE, Some(&kept)));
}

/// The code of the last link from which this game's puzzle was started.
pub fn code_for(game: GameHandle) -> Option<String> {
    let is_its = |store: &mut Store, name: &str| match (game.day(), u64::from_str_radix(name, 16)) {
        (Some(day), _) => name == day.to_string(),
        (None, Ok(name)) => {
            let last_try = store.find(game.owner.name, Place::Link(name));
            game.place == Place::Link(name) || Some(game.place) == last_try.map(Place::Saved)
        }
        (None, Err(_)) => false,
    };
    with_store(|store| {
        store.note(NOTE)?.lines().find_map(|line| {
            let (name, code) = line
                .strip_prefix(game.owner.name)?
                .strip_prefix(' ')?
                .split_once(' ')?;
            is_its(store, name).then(|| code.to_owned())
        })
    })
}
