//! The archive holds finished games under the keys that they have in `localStorage`, so that
//! `localStorage` never fills. A game is in one or the other, or for a moment in both.

use play::{
    Day, Place, Save, Slot, Store,
    stored::{Annex, Key, Refused},
};

use super::{Change, Device, QUOTA, Step, Values, history::Listing, room_in_use};

/// The values that one transaction moves.
pub(super) const BATCH: usize = 100;

pub(super) const DAY: u64 = 86_400_000;

/// Whether a game stays in `localStorage`, where a tab of release 1 looks for it.
pub(super) fn stays(slot: &Slot, save: &Save, today: Day) -> bool {
    !may_be_archived(slot, today) || save.in_progress()
}

fn may_be_archived(slot: &Slot, today: Day) -> bool {
    match slot.place {
        Place::Current => false,
        Place::Daily(day) => day < today.plus(-1),
        Place::Kept(_) => true,
    }
}

/// Whether the archive may have more for a slot than `localStorage` has.
pub fn is_worth_recalling(store: &mut Store, slot: &Slot, today: Day) -> bool {
    may_be_archived(slot, today) && store.save(slot).is_none_or(|save| save.is_untouched())
}

/// Whether a [`sweep`] may find something to move.
pub fn is_sweep_due(store: &mut Store, today: Day) -> bool {
    store.keys("").iter().any(|key| match Key::parse(key) {
        Some(Key::Save(slot)) if may_be_archived(&slot, today) => {
            store.save(&slot).is_some_and(|save| !save.in_progress())
        }
        key => matches!(key, Some(Key::Past(_))),
    })
}

/// Brings a game back to `localStorage` to be opened, and says whether the slot has one.
pub async fn recall(device: &impl Device, slot: &Slot) -> bool {
    let is_wanted = || device.store(|store| is_worth_recalling(store, slot, device.today()));
    if is_wanted() {
        let past = device.store(|store| store.get(&Key::Past(slot.clone()).to_string()));
        let text = match past {
            None => read_one(device, &Key::Save(slot.clone())).await,
            past => past,
        };
        let id = text.as_deref().and_then(|text| Save::read(text).ok());
        let id = id.map_or(0, |save| save.id());
        let annex = read_one(device, &Key::Annex(&slot.game, id)).await;
        if let Some(text) = text.filter(|_| is_wanted()) {
            let annex = annex.and_then(|text| Annex::read(&text).ok());
            device.store(|store| {
                store.set(&Key::Save(slot.clone()).to_string(), &text);
                store.add_to_annex(&slot.game, id, &annex.unwrap_or_default());
            });
        }
    }
    device.store(|store| store.save(slot)).is_some()
}

async fn read_one(device: &impl Device, key: &Key<'_>) -> Option<String> {
    device.read(&[key.to_string()]).await?.pop()?
}

/// How a [`sweep`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swept {
    Done,
    /// Some games have another in their place in the archive, and wait for a merge.
    NeedsMerge,
    /// The archive is missing or full.
    NotKept,
}

/// Moves finished games to the archive, but for one that `is_open`. Each is removed only once the
/// archive has it.
pub async fn sweep(device: &impl Device, is_open: impl Fn(&Slot) -> bool) -> Swept {
    let leaving = leaving(device, &is_open).await;
    let mut swept = Swept::Done;
    for batch in leaving.chunks(BATCH) {
        match move_batch(device, batch, &is_open).await {
            Ok(()) => {}
            Err(Refused::Changed) => swept = Swept::NeedsMerge,
            Err(Refused::Full) => {
                device.store(drop_oldest_past_games);
                return Swept::NotKept;
            }
        }
    }
    device.store(drop_stale_side_records);
    swept
}

/// The games that belong in the archive, and then the annexes of games that do not stay.
async fn leaving(device: &impl Device, is_open: &impl Fn(&Slot) -> bool) -> Values {
    let (mut games, mut annexes, mut staying) = (Values::new(), Vec::new(), Vec::new());
    for key in device.store(|store| store.keys("")) {
        let (slot, is_past) = match Key::parse(&key) {
            Some(Key::Save(slot)) => (slot, false),
            Some(Key::Past(slot)) => (slot, true),
            Some(Key::Annex(_, id)) => {
                annexes.push((id, key));
                continue;
            }
            _ => continue,
        };
        device.pause(Step::Reading, 0, 0).await;
        let text = device.store(|store| store.get(&key)).unwrap_or_default();
        let Ok(save) = Save::read(&text) else {
            continue;
        };
        // Another tab may have just opened it.
        let is_waiting = save.moves_text().is_empty() && save.played() + DAY > device.wall();
        match !is_past && (stays(&slot, &save, device.today()) || is_waiting || is_open(&slot)) {
            true => staying.push(save.id()),
            false => games.push((key, text)),
        }
    }
    for (_, key) in annexes.into_iter().filter(|(id, _)| !staying.contains(id)) {
        games.extend(
            device
                .store(|store| store.get(&key))
                .map(|text| (key, text)),
        );
    }
    games
}

async fn move_batch(
    device: &impl Device,
    batch: &[(String, String)],
    is_open: &impl Fn(&Slot) -> bool,
) -> Result<(), Refused> {
    let keys: Vec<_> = batch.iter().map(|(key, _)| archived_key(key)).collect();
    let archived = device.read(&keys).await.ok_or(Refused::Full)?;
    let (mut changes, mut moved) = (Vec::<Change>::new(), Vec::new());
    for ((key, expected), local) in keys.into_iter().zip(archived).zip(batch) {
        let earlier = changes.iter().find(|change| change.key == key);
        let there = earlier.map_or(&expected, |change| &change.value).as_ref();
        if there.is_none_or(|there| *there == local.1) {
            moved.push(local);
        }
        if there.is_none() {
            let value = Some(local.1.clone());
            changes.push(Change {
                key,
                expected,
                value,
            });
        }
    }
    write(device, &changes).await?;
    for (key, text) in &moved {
        if !matches!(Key::parse(key), Some(Key::Save(slot)) if is_open(&slot)) {
            // One that has changed meanwhile stays for the next sweep.
            let _ = device.store(|store| store.swap(key, Some(text), None));
        }
    }
    (moved.len() == batch.len())
        .then_some(())
        .ok_or(Refused::Changed)
}

pub(super) fn archived_key(key: &str) -> String {
    match Key::parse(key) {
        Some(Key::Past(slot)) => Key::Save(slot).to_string(),
        _ => key.to_owned(),
    }
}

/// Changes the archive in one transaction, with the listing of each game.
pub(super) async fn write(device: &impl Device, changes: &[Change]) -> Result<(), Refused> {
    let mut listings = Vec::new();
    for change in changes {
        if let Some(Key::Save(slot)) = Key::parse(&change.key) {
            let listing = (change.value.as_deref()).and_then(|text| Listing::of(&slot, text));
            listings.push((Listing::key(&slot), listing.map(|listing| listing.text())));
        }
    }
    let checks: Vec<_> = (changes.iter().map(|c| (&*c.key, c.expected.as_deref()))).collect();
    let writes = (changes.iter().map(|change| (&change.key, &change.value)))
        .chain(listings.iter().map(|(key, text)| (key, text)))
        .map(|(key, text)| (&**key, text.as_deref()));
    device.write(&checks, &writes.collect::<Vec<_>>()).await
}

/// Gives `take` every archived value of these kinds, unless there is no archive.
pub(super) async fn read_all(
    device: &impl Device,
    kinds: &[&str],
    mut take: impl FnMut(String, String),
) -> Option<()> {
    let mut done = 0;
    for kind in kinds {
        let mut page = device.read_page(kind, "").await?;
        while let Some((last, _)) = page.last().cloned() {
            for (key, text) in page {
                take(key, text);
                done += 1;
                device.pause(Step::Reading, done, 0).await;
            }
            page = device.read_page(kind, &last).await?;
        }
    }
    Some(())
}

/// Without an archive, the games that were replaced may take up to half of `localStorage`.
fn drop_oldest_past_games(store: &mut Store) {
    let mut excess = room_in_use(store).saturating_sub(QUOTA / 2);
    if excess == 0 {
        return;
    }
    let read = |key: String| Some((Save::read(&store.get(&key)?).ok()?, key));
    let mut games: Vec<_> = store.keys("past:").into_iter().filter_map(read).collect();
    while let Some(oldest) = (0..games.len()).min_by_key(|&index| games[index].0.played())
        && excess > 0
    {
        let (save, key) = games.swap_remove(oldest);
        if let Some(Key::Past(slot)) = Key::parse(&key) {
            remove(store, &Key::Annex(&slot.game, save.id()).to_string());
        }
        excess = excess.saturating_sub(remove(store, &key));
    }
}

fn drop_stale_side_records(store: &mut Store) {
    for key in store.keys("side:") {
        let save = format!("save:{}", key.splitn(3, ':').nth(2).unwrap_or_default());
        let is_stale = |slot: Slot| slot.place != Place::Current && store.get(&save).is_none();
        if matches!(Key::parse(&save), Some(Key::Save(slot)) if is_stale(slot.clone())) {
            remove(store, &key);
        }
    }
}

/// Removes a value, and gives its length.
pub(super) fn remove(store: &mut Store, key: &str) -> usize {
    let text = store.get(key);
    let removed = store.swap(key, text.as_deref(), None);
    removed.ok().and(text).map_or(0, |text| text.len())
}
