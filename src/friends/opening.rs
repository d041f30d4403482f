//! Whether a link opens here, and what opening it adds to the table.

use race::{BadLink, Link, table};
use store::Map;

use crate::{
    frame::race::Venue,
    platform::{
        address::BadAddress,
        storage::{self, with_store},
        text::t,
        time,
    },
};

/// A link that this release can play today, or the cause in the player's language.
pub fn check(read: Result<Link, BadLink>) -> Result<Link, String> {
    let link = read.map_err(|bad| match bad {
        BadLink::Cut => t!(friends.link.cut),
        BadLink::Altered => t!(friends.link.altered),
        BadLink::Newer => t!(friends.link.newer),
    })?;
    for race in &link.races {
        Venue::named(&race.game).ok_or_else(|| t!(friends.link.newer))?;
        if race.day().is_some_and(|day| day > time::latest_day()) {
            return Err(BadAddress::InTheFuture.into());
        }
    }
    Ok(link)
}

pub fn edit_table(edit: impl FnOnce(&mut Map)) {
    with_store(|store| store.edit_map(table::MAP, edit));
    storage::announce_change();
}

/// Puts links in the table, or says why one has no place there.
pub fn enter(links: &[Link]) -> Result<(), String> {
    let mut left_out = 0;
    edit_table(|map| {
        left_out = links
            .iter()
            .filter(|link| table::enter(map, link).is_err())
            .count()
    });
    match left_out {
        0 => Ok(()),
        _ => Err(t!(friends.full, most = table::MOST_FRIENDS)),
    }
}
