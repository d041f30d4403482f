//! Removing games. A removal names what it removes, and merges like anything else. So a removed game
//! stays away, one that has been played on elsewhere comes back, and no clock can make a removal
//! reach further.

use crate::{
    device::{Database, Device, Step, Unavailable},
    local::Series,
    outcome::Outcome,
    record::Record,
    sync::{self, BATCH, Merger},
    v1,
};

/// Removes a game in progress, unless it has been played since this copy. It counts as no result.
pub async fn remove_game(device: &impl Device, record: &Record) {
    device.store(|store| {
        if store
            .game(&record.game, record.id)
            .is_some_and(|now| now.played == record.played)
        {
            store.set_removed(record, true, device.wall());
        }
    });
    let mut merger = Merger::new(device);
    merger.flush().await;
    merger.merge_keys(vec![record.key()]).await;
}

/// Finished games, by the name of their game.
pub type Replays<'a> = Vec<(&'a str, Outcome)>;

/// The replays that are kept of games that were finished up to `time`, and are no longer in use.
pub async fn replays_until<'a>(
    device: &impl Device,
    games: &[&'a str],
    time: u64,
) -> Result<Replays<'a>, Unavailable> {
    let mut old = Replays::new();
    for &game in games {
        let results = device.store(|store| {
            let (mut results, in_use) = (
                store.results(&Series::both(game), &|it| it.finished <= time),
                store.games(),
            );
            results.retain(|it| {
                !in_use
                    .iter()
                    .any(|used| used.id == it.id && used.game == game)
            });
            results
        });
        old.extend(results.into_iter().map(|outcome| (game, outcome)));
        device.pause().await;
    }
    let ids: Vec<_> = old
        .iter()
        .map(|&(game, outcome)| (game, outcome.id))
        .collect();
    let mut kept = sync::are_kept(device, &ids).await?.into_iter();
    old.retain(|_| kept.next() == Some(true));
    Ok(old)
}

/// Removes these replays. Their results stay.
pub async fn remove_replays(
    device: &impl Device,
    replays: &Replays<'_>,
) -> Result<(), Unavailable> {
    let mut merger = Merger::new(device);
    for same_game in replays.chunk_by(|a, b| a.0 == b.0) {
        let outcomes: Vec<_> = same_game.iter().map(|&(_, outcome)| outcome).collect();
        device.store(|store| store.set_replays_removed(same_game[0].0, &outcomes, true));
        device.pause().await;
    }
    merger.flush().await;
    for (number, batch) in replays.chunks(BATCH).enumerate() {
        device.report(Step::Writing, number * BATCH, replays.len());
        let keys = batch.iter().map(|(game, it)| Record::key_of(game, it.id));
        merger.merge_keys(keys.collect()).await;
    }
    (!merger.report.is_database_behind)
        .then_some(())
        .ok_or(Unavailable)
}

/// Removes all that Deduce has stored, and nothing of its neighbours'. If a database cannot be
/// emptied, its data comes back at a later start.
pub async fn reset(device: &impl Device, mark: u64) -> Result<(), Unavailable> {
    // Another tab would fill `localStorage` again from a database that still had the data.
    let _ = clear_databases(device).await;
    device.store(|store| {
        v1::clear(store);
        store.reset(mark);
    });
    clear_databases(device).await
}

async fn clear_databases(device: &impl Device) -> Result<(), Unavailable> {
    let old = device.clear(v1::DATABASE).await;
    device.clear(Database::OURS).await.and(old)
}
