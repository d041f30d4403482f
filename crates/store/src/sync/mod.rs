//! Keeps the two stores in step. The database has everything, and `localStorage` what is in use.
//! Either is enough to go on from, and each mends the other.

mod merged;
mod merger;
mod report;

pub(crate) use merger::Merger;
pub use report::Report;

use crate::{
    device::{Database, Device, Step, Unavailable},
    key::{GAME, MAP},
    merge::Value,
    record::{Id, Record},
    shard::Fate,
};

/// The most values in one transaction.
pub(crate) const BATCH: usize = 100;

/// Gives the database what this tab has written.
pub async fn flush(device: &impl Device) -> Report {
    let mut merger = Merger::new(device);
    merger.flush().await;
    merger.report
}

/// Merges the maps and the games in use, which is all that a game's screen needs.
pub async fn games(device: &impl Device) -> Report {
    let mut merger = Merger::new(device);
    for kind in [MAP, GAME] {
        merger.merge_kind(kind).await;
    }
    merger.flush().await;
    merger.report
}

/// Merges all that is in use, and takes out of `localStorage` what no longer is.
pub async fn all(device: &impl Device) -> Report {
    let mut merger = Merger::new(device);
    merger.merge_all().await;
    merger.report
}

/// Fetches a record from whichever store has it, after which [`Store::game`] has it too.
pub async fn recall(
    device: &impl Device,
    game: &str,
    id: Id,
) -> Result<Option<Record>, Unavailable> {
    if let Some(record) = device.store(|store| store.game(game, id)) {
        return Ok(Some(record));
    }
    let key = Record::key_of(game, id);
    let rows = device
        .read(Database::OURS, std::slice::from_ref(&key))
        .await?;
    Ok(device.store(|store| {
        let text = rows.into_iter().next()??.text;
        let Value::Game(record) = store.read_or_set_aside(&key, &text)? else {
            return None;
        };
        let is_outdone = record.outcome().is_some_and(|outcome| {
            let result = store
                .line_of(game, &outcome)
                .or_else(|| store.line(game, id));
            result.is_some_and(|line| {
                line.fate == Fate::Void || !line.outcome.is_same_ending(&outcome)
            })
        });
        if is_outdone || store.is_removed(&record) || store.is_closed(&record) {
            return None;
        }
        store.recalled.insert(key, record.clone());
        Some(record)
    }))
}

/// Says of each of these games whether either store has its record.
pub async fn are_kept(
    device: &impl Device,
    games: &[(&str, Id)],
) -> Result<Vec<bool>, Unavailable> {
    let mut kept = Vec::new();
    for batch in games.chunks(BATCH) {
        let keys: Vec<_> = (batch.iter().map(|&(game, id)| Record::key_of(game, id))).collect();
        // A game on its way to the database is found in one or the other, in this order.
        let is_local = |key: &String| device.store(|store| store.text(key)).is_some();
        let local: Vec<_> = keys.iter().map(is_local).collect();
        let rows = device.read(Database::OURS, &keys).await?;
        kept.extend((local.iter().zip(rows)).map(|(&is_local, row)| is_local || row.is_some()));
        device.report(Step::Reading, kept.len(), games.len());
    }
    Ok(kept)
}
