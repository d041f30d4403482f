use store::sync;

use super::{Manifest, Variant};
use crate::platform::{database::Browser, loading::LoadFailed, storage::with_store, syncing};

/// Fetches the record that `?saved=` names. Without it, its result will do.
pub async fn recall(manifest: &Manifest, name: u64) -> Result<(), LoadFailed> {
    syncing::started().await;
    let is_in_use = |it: &Variant| {
        let id = it.saved_id(name);
        with_store(|store| store.game(it.name, id)).is_some_and(|record| record.end.is_none())
    };
    if !manifest.all_variants().any(is_in_use) {
        // Until an old game has come, not even the name of its link is known.
        let _ = syncing::migrated().await;
    }
    let (mut is_known, mut has_failed) = (false, false);
    for variant in manifest.all_variants() {
        let id = variant.saved_id(name);
        let recalled = sync::recall(&Browser::new(), variant.name, id).await;
        has_failed |= recalled.is_err();
        is_known |= matches!(recalled, Ok(Some(_)))
            || with_store(|it| it.result(variant.name, id)).is_some();
    }
    (is_known || !has_failed).then_some(()).ok_or(LoadFailed)
}
