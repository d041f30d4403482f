//! Data on its way out of a device and into one: backups, codes and the files of single games.

mod code;

use serde::{Deserialize, Serialize};

use code::{Packer, Unpacker};

use crate::{
    device::{Database, Device, Pages, Step, Unavailable},
    key::{ASIDE, GAME, MAP, Values},
    local::Store,
    map::LONGEST_MAPS,
    merge::json,
    record::Record,
    v1,
};

const APP: &str = "deduce";
const VERSION: u32 = 2;

/// The most bytes in a file, packed or unpacked, which is twice what thirty years of play take.
pub const LARGEST: usize = 150_000_000;
pub const MOST_VALUES: usize = 500_000;

/// A backup of up to so many characters is plain JSON.
const LONGEST_PLAIN: usize = 2_000_000;

/// A code of up to so many characters fits in one message of the usual chat apps.
const LONGEST_CODE: usize = 60_000;

/// Why a file or a code is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Foreign,
    Damaged,
    CutShort,
    Newer,
    /// It has more than [`LARGEST`] bytes.
    TooLarge,
    UnpacksTooLarge,
    TooManyValues,
    MapsTooLong,
}

/// A plain file. The crash screen writes one too, in `public/inline/start.js`.
#[derive(Serialize, Deserialize)]
struct File {
    app: String,
    v: u32,
    /// Whether it has all that the device had. The file of one game does not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    whole: Option<bool>,
    values: Values,
    /// What goes with the one game of a file of version 1.
    #[serde(default, skip_serializing)]
    beside: Values,
}

fn plain(values: Values, whole: Option<bool>) -> String {
    let file = File {
        app: APP.to_owned(),
        v: VERSION,
        whole,
        values,
        beside: Values::new(),
    };
    json(&file) + "\n"
}

pub fn game_file(record: &Record) -> String {
    plain(vec![(record.key(), json(record))], None)
}

/// Everything that the device has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    values: Values,
    /// It is not, if a database could not be read.
    pub is_whole: bool,
}

impl Backup {
    pub async fn of(device: &impl Device) -> Self {
        Self::of_kind(device, "").await
    }

    /// Only the values that were set aside.
    pub async fn of_aside(device: &impl Device) -> Self {
        Self::of_kind(device, ASIDE).await
    }

    /// A value moves from the earlier version's stores to ours, and from `localStorage` to a
    /// database. Reading them in that order misses none.
    async fn of_kind(device: &impl Device, kind: &str) -> Self {
        let mut values = Values::new();
        let is_whole = !kind.is_empty() || v1::gather(device, &mut values).await.is_ok();
        let local = device.store(Store::values).into_iter();
        let local: Values = local.filter(|(key, _)| key.starts_with(kind)).collect();
        let is_whole = gather(device, kind, &local, &mut values).await.is_ok() && is_whole;
        values.splice(..0, local);
        Self { values, is_whole }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// Its file as JSON, unless that would be long.
    pub fn plain(&self) -> Option<String> {
        let length: usize = self
            .values
            .iter()
            .map(|(key, text)| key.len() + text.len())
            .sum();
        (length <= LONGEST_PLAIN).then(|| plain(self.values.clone(), Some(self.is_whole)))
    }

    pub async fn pack(self, device: &impl Device) -> Packed {
        let (mut packer, total) = (Packer::default(), self.values.len());
        for (done, (key, text)) in self.values.into_iter().enumerate() {
            packer.add(&key, &text);
            device.report(Step::Writing, done, total);
            device.pause().await;
        }
        Packed(packer.finish(self.is_whole))
    }
}

/// Adds the database's values, but for those that `localStorage` has too.
async fn gather(
    device: &impl Device,
    kind: &str,
    local: &Values,
    values: &mut Values,
) -> Result<(), Unavailable> {
    let mut pages = Pages::of(Database::OURS, kind);
    while let Some(page) = pages.next(device).await? {
        values.extend(
            page.into_iter()
                .filter(|value| local.binary_search(value).is_err()),
        );
        device.report(Step::Reading, values.len(), 0);
    }
    Ok(())
}

/// A compressed backup's text, in pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed(pub Vec<String>);

impl Packed {
    /// The text, if it is short enough to paste.
    pub fn code(&self) -> Option<String> {
        let length: usize = self.0.iter().map(String::len).sum();
        (length <= LONGEST_CODE).then(|| self.0.concat())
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

/// Reads a backup, a code or a game's file in UTF-8, whatever mail or an editor has done to it.
pub async fn read(device: &impl Device, bytes: &[u8]) -> Result<Incoming, Refusal> {
    if bytes.len() > LARGEST {
        return Err(Refusal::TooLarge);
    }
    let (mut incoming, version) = match Unpacker::find(bytes)? {
        Some(unpacker) => unpack(device, unpacker).await?,
        None => read_plain(bytes).map_err(|refusal| match refusal {
            Refusal::Foreign if code::has_end(bytes) => Refusal::CutShort,
            refusal => refusal,
        })?,
    };
    if version < VERSION {
        v1::mark(&mut incoming.values);
    }
    let maps = (incoming.values.iter()).filter(|(key, _)| key.starts_with(MAP) || v1::is_map(key));
    if maps
        .map(|(key, text)| key.len() + text.len())
        .sum::<usize>()
        > LONGEST_MAPS
    {
        return Err(Refusal::MapsTooLong);
    }
    incoming.is_game &= incoming
        .values
        .first()
        .is_some_and(|(key, _)| game_of(key).is_some());
    Ok(incoming)
}

/// The name of the game whose record is at this key, in any version.
pub(crate) fn game_of(key: &str) -> Option<&str> {
    let name = key.strip_prefix(GAME).or_else(|| v1::slot_of(key))?;
    Some(name.split_once('/')?.0)
}

async fn unpack(
    device: &impl Device,
    mut unpacker: Unpacker<'_>,
) -> Result<(Incoming, u32), Refusal> {
    let mut values = Values::new();
    while unpacker.unpack_block(&mut values)? {
        device.report(Step::Reading, values.len(), unpacker.values);
        device.pause().await;
    }
    let incoming = Incoming {
        values,
        is_game: false,
        is_whole: unpacker.is_whole,
    };
    Ok((incoming, unpacker.version))
}

fn read_plain(bytes: &[u8]) -> Result<(Incoming, u32), Refusal> {
    #[derive(Deserialize)]
    struct Version {
        app: String,
        v: u32,
    }

    let mut text = String::from_utf8_lossy(bytes).replace('\u{A0}', " ");
    text.retain(|letter| !matches!(letter, '\r' | '\n' | '\0' | '\x1A' | '\u{FEFF}'));
    if !text.contains(&format!("\"{APP}\"")) {
        return Err(Refusal::Foreign);
    }
    // This bounds the memory that reading takes. A value is two strings.
    let quotes = text.matches('"').count() - text.matches("\\\"").count();
    if quotes > 4 * (MOST_VALUES + 3) {
        return Err(Refusal::TooManyValues);
    }
    let file = serde_json::from_str(&text).ok();
    let Some(mut file) = file.filter(|it: &File| it.app == APP && (1..=VERSION).contains(&it.v))
    else {
        return Err(match serde_json::from_str(&text) {
            Ok(Version { app, v }) if app == APP && v > VERSION => Refusal::Newer,
            Ok(Version { app, .. }) if app != APP => Refusal::Foreign,
            _ => Refusal::Damaged,
        });
    };
    if file.values.len() > MOST_VALUES {
        return Err(Refusal::TooManyValues);
    }
    let is_game = file.whole.is_none() && file.values.len() == 1;
    file.values.append(&mut file.beside);
    let incoming = Incoming {
        values: file.values,
        is_game,
        is_whole: file.whole != Some(false),
    };
    Ok((incoming, file.v))
}
