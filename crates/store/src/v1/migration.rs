//! Moves what earlier releases stored in this browser. An old value goes only once the database has
//! what it became, and only if it has not changed meanwhile. Taking one in twice changes nothing.

use std::collections::BTreeMap;

use super::{
    ANNEX, MARK, annex_of, formats, games, mark, parts, slot_of,
    stores::{DATABASE, PREFIX, local_values, remove_local},
};
use crate::{
    device::{Change, Device, Pages, Step, Unavailable},
    key::{MAP, RESULTS, Values},
    local::{Series, Store},
    record::Id,
    restore::{Intake, Removed},
    sync::BATCH,
};

/// Notes go after their games, and to no database.
const NOTES: u8 = 3;

/// What becomes of the old keys that have been taken in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldKeys {
    Remove,
    /// A tab of an earlier release is playing on them.
    Leave,
}

/// A save is read in the light of the results and the maps, which an earlier try may have left in
/// the database alone.
async fn resume<D: Device>(device: &D) -> Intake<'_, D> {
    let mut intake = Intake::new(device, Removed::StayAway);
    for kind in [MAP, RESULTS] {
        intake.merger.merge_kind(kind).await;
    }
    intake
}

/// Takes in what is in `localStorage`, which is all that the first screen needs. It fails only if a
/// game's rules do not load. Whatever the database did not take waits for another start.
pub async fn migrate_keys(device: &impl Device, old_keys: OldKeys) -> Result<(), Unavailable> {
    let values = device.store(local_values);
    // Each series makes room for the next, and results go before the games that they are of.
    let mut groups = BTreeMap::<_, Values>::new();
    for (number, value) in values.iter().enumerate() {
        let group = match parts(&value.0) {
            Some(("annex", _)) => continue,
            Some(("results", rest)) => (1, rest.rsplit_once(':').map(|(series, _)| series), 0),
            Some(("save" | "past" | "aside", _)) => (2, None, number / BATCH),
            Some(("side", _)) => (NOTES, None, 0),
            _ => (0, None, 0),
        };
        groups.entry(group).or_default().push(value.clone());
    }
    let (mut intake, mut done) = (resume(device).await, 0);
    for ((order, ..), group) in &groups {
        device.report(Step::Writing, done, values.len());
        let mut with_annexes = group.clone();
        // A game in use has its annex beside it, so the archive's is only a second copy.
        let _ = add_annexes(device, &mut with_annexes).await;
        intake.take_in(&with_annexes, false).await?;
        device.store(|store| {
            take_notes(store, group);
            let is_kept = match *order {
                NOTES => !store.is_full(),
                _ => !intake.merger.report.is_database_behind,
            };
            if is_kept && old_keys == OldKeys::Remove {
                remove_local(store, group);
            }
        });
        done += group.len();
    }
    Ok(())
}

/// Takes in the archive, after [`migrate_keys`], and then removes what is left of both.
pub async fn migrate_archive(device: &impl Device, games: &[&str]) -> Result<(), Unavailable> {
    let (mut intake, mut done) = (resume(device).await, 0);
    let series: Vec<_> = games.iter().flat_map(|game| Series::both(game)).collect();
    let mut total = 0;
    for &series in &series {
        total += device.store(|store| store.results(&[series], &|_| true).len());
        device.pause().await;
    }
    let mut pages = Pages::of(DATABASE, "save:");
    while let Some(page) = pages.next(device).await? {
        let mut values = page.clone();
        mark(&mut values);
        add_annexes(device, &mut values).await?;
        intake.take_in(&values, false).await?;
        if intake.merger.report.is_database_behind {
            return Err(Unavailable);
        }
        done += page.len();
        device.report(Step::Writing, done, total.max(done));
        remove_archived(device, page).await?;
    }
    // Two saves can share an annex, so those go last.
    let local = device.store(local_values);
    let has_saves = Pages::of(DATABASE, "save:").next(device).await?.is_some();
    if !has_saves && local.iter().all(|(key, _)| slot_of(key).is_none()) {
        let annexes = local
            .into_iter()
            .filter(|(key, _)| key[MARK.len()..].starts_with(ANNEX));
        device.store(|store| remove_local(store, &Vec::from_iter(annexes)));
        for kind in [ANNEX, "list:"] {
            let mut pages = Pages::of(DATABASE, kind);
            while let Some(page) = pages.next(device).await? {
                remove_archived(device, page).await?;
            }
        }
    }
    Ok(())
}

/// If one of them has changed, all wait for another start.
async fn remove_archived(device: &impl Device, values: Values) -> Result<(), Unavailable> {
    let removal = |(key, text)| Change {
        key,
        expected: Some(text),
        row: None,
    };
    let changes: Vec<_> = values.into_iter().map(removal).collect();
    device.write(DATABASE, &changes).await.map(drop)
}

/// Adds each save's annex, from both of the old stores.
async fn add_annexes(device: &impl Device, values: &mut Values) -> Result<(), Unavailable> {
    let annex = |(key, text): &(String, String)| Some([ANNEX, &annex_of(key, text)?].concat());
    let keys: Vec<_> = values.iter().filter_map(annex).collect();
    let marked = |(key, text): (&String, Option<String>)| Some(([MARK, key].concat(), text?));
    let local = |key: &String| device.store(|store| store.backend.get(&[PREFIX, key].concat()));
    values.extend(keys.iter().map(|key| (key, local(key))).filter_map(marked));
    if !keys.is_empty() {
        let rows = device.read(DATABASE, &keys).await?.into_iter();
        values.extend(
            keys.iter()
                .zip(rows.map(|row| Some(row?.text)))
                .filter_map(marked),
        );
    }
    Ok(())
}

/// Keeps what stayed on this device: typed clues, a question that was answered, and pauses.
fn take_notes(store: &mut Store, values: &Values) {
    for (key, text) in values {
        let (Some(("side", name)), Some(side)) = (parts(key), formats::read::<formats::Text>(text))
        else {
            continue;
        };
        let name = match name.split_once(':') {
            Some(("typed", _)) => "typed".to_owned(),
            Some(("pause", slot)) if let Some(record) = paused(slot, &side.value) => {
                format!("pause:{record}")
            }
            Some(_) => continue,
            None => name.to_owned(),
        };
        store.set_note(&name, Some(&side.value));
    }
}

/// The name of the record that the save of this id in this slot has become.
fn paused(slot: &str, id: &str) -> Option<String> {
    let (game, place) = slot.split_once('/')?;
    let id = place
        .parse()
        .map_or(games::id_of(id.parse().ok()?), Id::of_daily);
    Some(format!("{game}/{id}"))
}
