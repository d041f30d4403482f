//! The people whose links a player has opened, and their dailies.
//!
//! It is all one [`Map`], so it merges and is backed up like the settings. The ranks are such that links
//! can be opened twice, in any order and on any device.
//!
//! | Entry | Rank | Value |
//! |---|---|---|
//! | `own/ID` | When it was made | `own`. It is one of the player's own ids |
//! | `friend/ID` | The spell: how often they have been added or removed | `in`, or nothing |
//! | `name/ID` | The spell, then when the link was sent | The name in that link |
//! | `alias/ID` | When it was given | The player's name for them |
//! | `daily/ID/GAME/SLOT` | The spell, then the day | The [`Race`], as in a link |
//!
//! A map can never lose an entry, so a daily takes the slot of the one [`DAYS_KEPT`] days before it.

use std::cmp::Ordering;

use play::Day;
use store::{Id, Map};

use crate::{
    Finish, Link, Race, clean_name,
    link::{pack, unpack},
};

/// The name of the map.
pub const MAP: &str = "friends";
/// Last week, this week, and the two days that can have begun elsewhere.
pub const DAYS_KEPT: i32 = 16;
/// So that the map stays well within [`store::LONGEST_MAPS`].
pub const MOST_FRIENDS: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    pub id: Id,
    /// Empty if neither they nor the player have given one.
    pub name: String,
    /// The latest first.
    pub dailies: Vec<Race>,
}

/// The dailies that both have played, from the player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// The table has [`MOST_FRIENDS`] already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// The id for the player's links, which is `random` if they have none yet. Of two devices' ids the older
/// stays in use.
pub fn own_id(map: &mut Map, random: u64, wall: u64) -> Id {
    let oldest = ids(map, "own/").min_by_key(|&(id, made)| (made, id));
    oldest.map(|(id, _)| id).unwrap_or_else(|| {
        let id = Id::new(random);
        map.raise(&format!("own/{id}"), wall, "own");
        id
    })
}

pub fn is_own(map: &Map, id: Id) -> bool {
    map.get(&format!("own/{id}")).is_some()
}

/// Adds a link's sender and their dailies, unless it is the player's own.
pub fn enter(map: &mut Map, link: &Link) -> Result<(), Full> {
    let id = link.sender;
    if is_own(map, id) {
        return Ok(());
    }
    if map.get(&format!("friend/{id}")).is_none() {
        if friend_ids(map).count() >= MOST_FRIENDS {
            return Err(Full);
        }
        begin_spell(map, id, "in");
    }
    let spell = spell(map, id);
    map.raise(
        &format!("name/{id}"),
        spell | u64::from(link.sent),
        &link.name,
    );
    for race in &link.races {
        if let Some(day) = race.day().map(Day::number) {
            let slot = format!("daily/{id}/{}/{}", race.game, day % DAYS_KEPT);
            map.raise(&slot, spell | u64::from(day.cast_unsigned()), &pack(race));
        }
    }
    Ok(())
}

/// With an empty name, the one in their links shows again.
pub fn rename(map: &mut Map, id: Id, name: &str, wall: u64) {
    map.set(&format!("alias/{id}"), &clean_name(name), wall);
}

/// Forgets a person and their results, until another link of theirs is opened.
pub fn remove(map: &mut Map, id: Id, wall: u64) {
    begin_spell(map, id, "");
    let (spell, start) = (spell(map, id), format!("daily/{id}/"));
    let slots = map.entries().filter(|(name, ..)| name.starts_with(&start));
    let slots = Vec::from_iter(slots.map(|(name, ..)| name.to_owned()));
    for name in slots.into_iter().chain([format!("name/{id}")]) {
        map.raise(&name, spell, "");
    }
    rename(map, id, "", wall);
}

/// What the player calls a person, or else what they last called themselves.
pub fn name_of(map: &Map, id: Id) -> Option<String> {
    let name = (map.get(&format!("alias/{id}"))).or(map.get(&format!("name/{id}")));
    name.map(clean_name)
}

pub fn friends(map: &Map) -> Vec<Friend> {
    let friend = |id| {
        let (spell, start) = (spell(map, id), format!("daily/{id}/"));
        let theirs = map
            .entries()
            .filter(|(name, rank, _)| name.starts_with(&start) && *rank >= spell);
        let dailies = theirs.filter_map(|(.., value)| unpack::<Race>(value));
        let mut dailies = Vec::from_iter(dailies.filter(Race::is_well_formed));
        dailies.sort_by_key(|race| std::cmp::Reverse(race.day()));
        let name = name_of(map, id).unwrap_or_default();
        Friend { id, name, dailies }
    };
    friend_ids(map).map(friend).collect()
}

impl HeadToHead {
    /// `own` gives the player's finish of a race's puzzle, if they have one.
    pub fn of(races: &[Race], mut own: impl FnMut(&Race) -> Option<Finish>) -> Self {
        let mut score = Self::default();
        for verdict in races.iter().filter_map(|race| Some(race.judge(own(race)?))) {
            match verdict {
                Ordering::Greater => score.wins += 1,
                Ordering::Less => score.losses += 1,
                Ordering::Equal => score.draws += 1,
            }
        }
        score
    }
}

/// The ids of one kind of entry that have a value, each with its rank.
fn ids<'a>(map: &'a Map, kind: &'a str) -> impl Iterator<Item = (Id, u64)> {
    let with_values = map.entries().filter(|(.., value)| !value.is_empty());
    with_values
        .filter_map(move |(name, rank, _)| Some((name.strip_prefix(kind)?.parse().ok()?, rank)))
}

/// A link from the player's other device is a friend's until the two have merged.
fn friend_ids(map: &Map) -> impl Iterator<Item = Id> {
    (ids(map, "friend/").map(|(id, _)| id)).filter(|&id| !is_own(map, id))
}

fn begin_spell(map: &mut Map, id: Id, value: &str) {
    let name = format!("friend/{id}");
    map.raise(&name, map.rank(&name).saturating_add(1), value);
}

/// The high half of the ranks of a person's entries.
fn spell(map: &Map, id: Id) -> u64 {
    map.rank(&format!("friend/{id}")) << 32
}
