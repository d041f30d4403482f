//! The one door for the data of format version 1, which is all that releases 1 and 2 stored.
//!
//! Elsewhere such a value is known only by the mark that its key gets here. It may travel so in a
//! backup, and becomes records and maps when it is taken in.

mod formats;
mod games;
mod marks;
mod migration;
mod stores;

use std::{borrow::Cow, collections::BTreeMap};

pub use migration::{OldKeys, migrate_archive, migrate_keys};
pub(crate) use stores::{DATABASE, clear, gather};
pub use stores::{PREFIX, has_archive, has_keys};

use crate::{
    device::{Device, Rules},
    key::{self, Values},
    local::{Place, REMOVED, SETTINGS, Series, Store},
    map::{LONGEST_MAPS, Map},
    merge::Value,
    outcome::Outcome,
    record::{Id, Record},
    shard::{Line, Shard},
    sync,
};

const MARK: &str = "old:";
const ANNEX: &str = "annex:";

/// The entry among the removals whose rank is the time up to which replays were removed.
const REPLAYS: &str = "replays";

pub(crate) fn mark(values: &mut Values) {
    for (key, _) in values {
        key.insert_str(0, MARK);
    }
}

pub(crate) fn is_old(key: &str) -> bool {
    key.starts_with(MARK)
}

/// What kind of value a key has, and the rest of it.
fn parts(key: &str) -> Option<(&str, &str)> {
    key.strip_prefix(MARK)?.split_once(':')
}

pub(crate) fn is_map(key: &str) -> bool {
    matches!(parts(key), Some(("setting" | "map", _)))
}

/// The `GAME/PLACE` of a save's key.
pub(crate) fn slot_of(key: &str) -> Option<&str> {
    parts(key).and_then(|(kind, slot)| matches!(kind, "save" | "past").then_some(slot))
}

/// The `GAME/ID` of a save's annex, even if the save is damaged.
fn annex_of(key: &str, save: &str) -> Option<String> {
    let (game, _) = slot_of(key)?.split_once('/')?;
    let (id, _) = save.split_once("\"id\":")?.1.split_once(',')?;
    Some(format!("{game}/{:x}", id.parse::<u64>().ok()?))
}

/// Turns values into those of today's format. A save needs its annex and its result, so it is read
/// after them.
#[derive(Default)]
pub(crate) struct Reader {
    /// The copies of each annex, by `GAME/ID`.
    annexes: BTreeMap<String, Vec<String>>,
    /// The results of each game that has been asked about.
    results: BTreeMap<String, BTreeMap<Id, Outcome>>,
    learnt: Option<Map>,
    /// The games in progress that have been read, and where each stood.
    in_progress: Vec<(Place, Record)>,
}

impl Reader {
    /// Keeps the annexes, and gives the other values. What an earlier release had set aside gets
    /// another chance under its own key, since release 1 could not read all that release 2 wrote.
    pub fn prepare<'a>(&mut self, values: &'a Values) -> Vec<(Cow<'a, str>, Cow<'a, str>)> {
        (self.annexes, self.learnt) = (BTreeMap::new(), None);
        let mut others = Vec::new();
        for (key, text) in values {
            let (mut key, mut text) = (Cow::from(key), Cow::from(text));
            if let Some(("aside", rest)) = parts(&key)
                && let Some((own_key, _)) = rest.rsplit_once(':')
                && let Some(own_text) = formats::read::<formats::Text>(&text)
                && own_text.value.len() <= LONGEST_MAPS
            {
                (key, text) = ([MARK, own_key].concat().into(), own_text.value.into());
            }
            match parts(&key) {
                Some(("annex", name))
                    if let Some(annex) = formats::read::<formats::Text>(&text) =>
                {
                    self.annexes
                        .entry(name.to_owned())
                        .or_default()
                        .push(annex.value);
                }
                Some(("side", _)) => {}
                _ => others.push((key, text)),
            }
        }
        others
    }

    /// The values that one becomes, unless it cannot be read.
    pub fn read(
        &mut self,
        store: &mut Store,
        key: &str,
        text: &str,
        rules: Option<Rules>,
    ) -> Option<Vec<(String, Value)>> {
        match parts(key)? {
            ("setting", name) => {
                let setting: formats::Text = formats::read(text)?;
                Some(vec![map_of(SETTINGS, name, setting.chosen, &setting.value)])
            }
            ("map", name) => Some(vec![read_map(name, formats::read(text)?)]),
            ("results", rest) => {
                self.results.clear();
                read_results(key, rest.rsplit_once(':')?.0, text)
            }
            ("save" | "past", slot) => (formats::read(text).zip(rules))
                .and_then(|(save, rules)| self.read_save(store, slot, save, rules))
                .or_else(|| self.aside_with_annex(key, text)),
            _ => None,
        }
    }

    fn aside_with_annex(&self, key: &str, save: &str) -> Option<Vec<(String, Value)>> {
        let name = annex_of(key, save)?;
        let annex_key = [MARK, ANNEX, &name].concat();
        let copies = self.annexes.get(&name)?.iter();
        let copies = copies.map(|annex| Value::aside(&annex_key, annex));
        Some(copies.chain([Value::aside(key, save)]).collect())
    }

    fn result(&mut self, store: &mut Store, game: &str, id: Id) -> Option<Outcome> {
        let results = self.results.entry(game.to_owned()).or_insert_with(|| {
            // Another tab may have taken them in just now.
            store.refresh(None);
            let results = store.results(&Series::both(game), &|_| true);
            results.into_iter().map(|it| (it.id, it)).collect()
        });
        results.get(&id).copied()
    }
}

fn map_of(map: &str, name: &str, rank: u64, value: &str) -> (String, Value) {
    let mut entries = Map::default();
    entries.raise(name, rank, value);
    (key::of_map(map), Value::Map(entries))
}

fn read_map(name: &str, old: formats::Map) -> (String, Value) {
    let mut map = Map::default();
    for (entry, rank, value) in old.entries {
        let removed_game = entry.split_once('/').filter(|_| name == REMOVED);
        match removed_game.and_then(|(game, id)| Some((game, u64::from_str_radix(id, 16).ok()?))) {
            // Its rank is no earlier than the time at which it was last played.
            Some((game, id)) => map.raise(
                &format!("{game}/{}", games::id_of(id)),
                rank,
                &rank.to_string(),
            ),
            None => map.raise(&entry, rank, &value),
        }
    }
    (key::of_map(name), Value::Map(map))
}

/// The whole results of a damaged value stay in use, so that one bad byte ends no streak.
fn read_results(key: &str, series: &str, text: &str) -> Option<Vec<(String, Value)>> {
    let (game, is_daily) =
        (series.strip_suffix("-daily")).map_or((series, false), |game| (game, true));
    let (lines, is_whole) = formats::results(text)?;
    let lines = lines
        .iter()
        .map(|line| Line::new(games::outcome_of(line, is_daily)));
    let shard = Value::Results(Shard(lines.collect()));
    let mut values = vec![(Series { game, is_daily }.key(0), shard)];
    values.extend((!is_whole).then(|| Value::aside(key, text)));
    Some(values)
}

/// Release 2 removed old replays by their date, which this gives.
pub(crate) fn replays_removed_until(store: &mut Store) -> Option<u64> {
    Some(store.map(REMOVED).rank(REPLAYS)).filter(|&time| time > 0)
}

/// Marks as removed those of some games that are as old as that, and that this device lacks.
pub(crate) async fn name_removed_replays(
    device: &impl Device,
    values: &[(String, Value)],
    time: u64,
) {
    let old = values.iter().filter_map(|(_, value)| match value {
        Value::Game(record) if record.played <= time => Some((&*record.game, record.outcome()?)),
        _ => None,
    });
    let old: Vec<_> = old.collect();
    let ids: Vec<_> = old.iter().map(|&(game, it)| (game, it.id)).collect();
    let kept = sync::are_kept(device, &ids).await.unwrap_or_default();
    for (&(game, outcome), _) in old.iter().zip(kept).filter(|(_, is_kept)| !is_kept) {
        device.store(|store| store.set_replays_removed(game, &[outcome], true));
        device.pause().await;
    }
}
