//! Where the old values lie.

use super::{MARK, mark};
use crate::{
    device::{Database, Device, Pages, Unavailable},
    key::Values,
    local::Store,
};

/// What the old keys begin with in `localStorage`.
pub const PREFIX: &str = "deduce:";
/// The archive had finished games and their annexes, under the same keys without that prefix.
pub(crate) const DATABASE: Database = Database("deduce");

pub fn has_keys(store: &mut Store) -> bool {
    (store.backend.keys().iter()).any(|key| key.starts_with(PREFIX))
}

pub async fn has_archive(device: &impl Device) -> Result<bool, Unavailable> {
    Ok(Pages::of(DATABASE, "").next(device).await?.is_some())
}

/// The values in `localStorage`, with their marks, in order of key.
pub(super) fn local_values(store: &mut Store) -> Values {
    let read = |key: String| {
        Some((
            [MARK, key.strip_prefix(PREFIX)?].concat(),
            store.backend.get(&key)?,
        ))
    };
    let mut values: Values = store.backend.keys().into_iter().filter_map(read).collect();
    values.sort();
    values
}

pub(super) fn remove_local(store: &mut Store, values: &[(String, String)]) {
    for (key, text) in values {
        let key = key.replacen(MARK, PREFIX, 1);
        if store.backend.get(&key).as_ref() == Some(text) {
            store.backend.remove(&key);
        }
    }
    store.catch_up();
}

pub(crate) fn clear(store: &mut Store) {
    let values = local_values(store);
    remove_local(store, &values);
}

/// Adds the values that have yet to be migrated to a backup's.
pub(crate) async fn gather(device: &impl Device, values: &mut Values) -> Result<(), Unavailable> {
    values.extend(device.store(local_values));
    let mut pages = Pages::of(DATABASE, "");
    while let Some(mut page) = pages.next(device).await? {
        page.retain(|(key, _)| !key.starts_with("list:"));
        mark(&mut page);
        values.append(&mut page);
    }
    Ok(())
}
