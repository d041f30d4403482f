//! Data on its way out of a device and into one: backups, codes and game files.

mod code;

use play::{
    Backup, BadBackup, Place, Slot, Unreadable,
    stored::{Key, MOST_VALUES},
};

pub use code::{LARGEST_PACKED, LARGEST_UNPACKED, MOST_PACKED_VALUES};
use code::{Packer, Unpacker};

use super::{
    Device, Step, Values,
    archive::{self, DAY},
    history,
};

/// A backup of up to so many characters is plain JSON, which release 1 reads too.
const LONGEST_PLAIN: usize = 2_000_000;

/// A code takes at most so many of the archive's games, from the last two days.
const RECENT_REPLAYS: usize = 20;

/// Why a file or a code is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Foreign,
    Damaged,
    CutShort,
    Newer,
    /// It is longer than so many bytes.
    TooLarge(usize),
    /// It would unpack to more than so many bytes.
    UnpacksTooLarge(usize),
    /// It has more than so many values.
    TooManyValues(usize),
}

/// A backup or a code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outgoing {
    /// The text, in pieces.
    pub parts: Vec<String>,
    pub is_plain: bool,
    /// Whether it has the archive's games, or there are none to have.
    pub is_whole: bool,
}

/// Everything that the device has.
pub async fn backup(device: &impl Device) -> Outgoing {
    let mut values = local_values(device).await;
    let take = |key, text| values.push((key, text));
    let is_whole = archive::read_all(device, &["save:", "annex:"], take)
        .await
        .is_some();
    if values
        .iter()
        .map(|(key, text)| key.len() + text.len())
        .sum::<usize>()
        > LONGEST_PLAIN
    {
        return pack(device, values, is_whole).await;
    }
    Outgoing {
        parts: vec![Backup::of_everything(values).text()],
        is_plain: true,
        is_whole,
    }
}

/// Everything but the old replays, short enough to paste.
pub async fn code(device: &impl Device) -> Outgoing {
    let mut values = local_values(device).await;
    let mut listings = history::archived(device).await.unwrap_or_default();
    let archived = listings.len();
    listings.retain(|listing| listing.time() + 2 * DAY >= device.wall());
    listings.sort_by_key(|listing| std::cmp::Reverse(listing.time()));
    listings.truncate(RECENT_REPLAYS);
    let keys = listings.iter().flat_map(|listing| {
        [
            Key::Save(listing.slot.clone()),
            Key::Annex(&listing.slot.game, listing.id()),
        ]
    });
    let keys: Vec<_> = keys.map(|key| key.to_string()).collect();
    let texts = device.read(&keys).await.unwrap_or_default();
    values.extend(
        keys.into_iter()
            .zip(texts)
            .filter_map(|(key, text)| Some((key, text?))),
    );
    pack(device, values, listings.len() == archived).await
}

async fn local_values(device: &impl Device) -> Values {
    let mut values = Values::new();
    for key in device.store(|store| store.keys("")) {
        if !matches!(Key::parse(&key), Some(Key::Side(_))) {
            let text = device.store(|store| store.get(&key));
            values.extend(text.map(|text| (archive::archived_key(&key), text)));
            device.pause(Step::Reading, values.len(), 0).await;
        }
    }
    values
}

async fn pack(device: &impl Device, values: Values, is_whole: bool) -> Outgoing {
    let (mut packer, total) = (Packer::default(), values.len());
    for (done, (key, text)) in values.into_iter().enumerate() {
        packer.add(&key, &text);
        device.pause(Step::Writing, done, total).await;
    }
    Outgoing {
        parts: packer.finish(is_whole),
        is_plain: false,
        is_whole,
    }
}

/// What a file or a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incoming {
    pub values: Values,
    /// Whether it is one game, to be opened, and no backup.
    pub is_game: bool,
    /// Whether no replays were left out of it.
    pub is_whole: bool,
}

/// Whether a text has at least one end of a code in it.
pub fn is_code(bytes: &[u8]) -> bool {
    code::has_end(bytes) || !matches!(Unpacker::find(bytes), Ok(None))
}

/// Reads a backup, a code or a game file, whatever mail or an editor has done to it.
pub async fn read(device: &impl Device, bytes: &[u8]) -> Result<Incoming, Refusal> {
    let Some(mut unpacker) = Unpacker::find(bytes)? else {
        return read_plain(device, bytes).map_err(|refusal| match refusal {
            Refusal::Foreign if code::has_end(bytes) => Refusal::CutShort,
            refusal => refusal,
        });
    };
    let mut values = Values::new();
    while unpacker.unpack_block(&mut values)? {
        device
            .pause(Step::Reading, values.len(), unpacker.values)
            .await;
    }
    Ok(Incoming {
        values,
        is_game: false,
        is_whole: unpacker.is_whole,
    })
}

fn read_plain(device: &impl Device, bytes: &[u8]) -> Result<Incoming, Refusal> {
    let backup = Backup::read_any_number(bytes).map_err(|bad| match bad {
        BadBackup::TooLarge if bytes.len() > Backup::LARGEST => Refusal::TooLarge(Backup::LARGEST),
        BadBackup::TooLarge => Refusal::TooManyValues(MOST_VALUES),
        BadBackup::Foreign => Refusal::Foreign,
        BadBackup::Newer => Refusal::Newer,
        _ => Refusal::Damaged,
    })?;
    let game = backup.game().transpose().map_err(|why| match why {
        Unreadable::Newer => Refusal::Newer,
        _ => Refusal::Damaged,
    })?;
    let mut values = backup.into_values();
    if values.len() > MOST_VALUES {
        return Err(Refusal::TooManyValues(MOST_VALUES));
    }
    // A game from a file leaves the game that Continue opens where it is.
    if let Some((slot, save)) = game
        .as_ref()
        .filter(|(slot, _)| slot.place == Place::Current)
    {
        let ours = device.store(|store| store.save(slot));
        if ours.is_some_and(|ours| ours.in_progress() && !save.continues(&ours)) {
            values[0].0 = Key::Save(Slot::new(&slot.game, Place::of_game(save.id()))).to_string();
        }
    }
    Ok(Incoming {
        values,
        is_game: game.is_some(),
        is_whole: true,
    })
}
