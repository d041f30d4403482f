//! Files: a backup holds every stored value, and a game file holds one save.

use serde::Serialize;

use super::{
    Store,
    key::{ASIDE, Key, RESULTS, SAVE, SETTING, SIDE, aside_value},
    results::{read_shard, salvage},
    save_key, unwrap,
};
use crate::{
    Json, Place, Save, Slot, Status, Unreadable, decode_text,
    save::{self, LONGEST_VALUE, VERSION},
};

const APP: &str = "deduce";
/// The most values that a file is read with.
pub const MOST_VALUES: usize = 100_000;

/// Stored values, as they travel in a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Backup {
    app: String,
    v: u32,
    /// Each key without the prefix, and its stored text, which may be damaged.
    values: Vec<(String, String)>,
    /// What goes with a game file's one value. Release 1 passes over it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    beside: Vec<(String, String)>,
    /// It is a backup, even if it holds one save and nothing else.
    #[serde(skip_serializing_if = "save::is_default")]
    whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadBackup {
    #[error("the file is too large")]
    TooLarge,
    #[error("the file is not one of Deduce's")]
    Foreign,
    #[error("the file is damaged")]
    Damaged,
    #[error("the file is from a newer release")]
    Newer,
}

/// What restoring a backup adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes {
    pub results: usize,
    pub games: usize,
    pub settings: usize,
    /// Values that this release cannot read, and keeps aside.
    pub aside: usize,
}

impl Backup {
    /// The largest file that is read, in bytes: a full storage in UTF-16, twice over.
    pub const LARGEST: usize = 32_000_000;

    #[doc(hidden)]
    pub fn new(values: Vec<(String, String)>) -> Self {
        let app = APP.to_owned();
        Self {
            app,
            v: VERSION,
            values,
            beside: Vec::new(),
            whole: false,
        }
    }

    /// A backup that is never taken for a game file.
    #[doc(hidden)]
    pub fn of_everything(values: Vec<(String, String)>) -> Self {
        let mut backup = Self::new(values);
        backup.whole = true;
        backup
    }

    #[doc(hidden)]
    pub fn into_values(mut self) -> Vec<(String, String)> {
        self.values.append(&mut self.beside);
        self.values
    }

    pub fn of_game(slot: &Slot, save: &Save) -> Self {
        Self::new(vec![(save_key(slot), save::write(save))])
    }

    /// Reads a file in any encoding of [`decode_text`], with any line ends, even inside a value.
    pub fn read(bytes: &[u8]) -> Result<Self, BadBackup> {
        match Self::read_any_number(bytes)? {
            backup if backup.values.len() > MOST_VALUES => Err(BadBackup::TooLarge),
            backup => Ok(backup),
        }
    }

    /// Reads a file, however many values it has.
    #[doc(hidden)]
    pub fn read_any_number(bytes: &[u8]) -> Result<Self, BadBackup> {
        if bytes.len() > Self::LARGEST {
            return Err(BadBackup::TooLarge);
        }
        let mut text = String::new();
        for letter in decode_text(bytes).chars() {
            match letter {
                '\r' | '\n' | '\0' | '\x1A' => {}
                '\u{A0}' => text.push(' '),
                _ => text.push(letter),
            }
        }
        if !text.contains("\"deduce\"") {
            return Err(BadBackup::Foreign);
        }
        // This bounds the memory that reading takes, whatever the file holds.
        if text.bytes().filter(|&byte| byte == b',').count() > LONGEST_VALUE {
            return Err(BadBackup::TooLarge);
        }
        let json = save::versioned(&text).map_err(|why| match why {
            Unreadable::Newer => BadBackup::Newer,
            Unreadable::Damaged => BadBackup::Damaged,
        })?;
        Self::from_json(&json).ok_or(BadBackup::Damaged)
    }

    fn from_json(json: &Json) -> Option<Self> {
        let pairs = |list: &Json| -> Option<Vec<(String, String)>> {
            let pair = |pair: &Json| match pair.list()? {
                [key, text] => Some((key.text()?.to_owned(), text.text()?.to_owned())),
                _ => None,
            };
            list.list()?.iter().map(pair).collect()
        };
        let mut backup = Self::new(pairs(json.field("values")?)?);
        backup.beside = json.field("beside").and_then(pairs).unwrap_or_default();
        backup.whole = json.field("whole").and_then(Json::bool) == Some(true);
        (json.field("app")?.text()? == APP).then_some(backup)
    }

    pub fn text(&self) -> String {
        save::write(self) + "\n"
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The game, if the file holds one save and nothing else.
    pub fn game(&self) -> Option<Result<(Slot, Save), Unreadable>> {
        let ([(key, text)], false) = (&self.values[..], self.whole) else {
            return None;
        };
        let slot = Slot::parse(key.strip_prefix(SAVE)?)?;
        Some(Save::read(text).map(|save| (slot, save)))
    }
}

impl Store {
    pub fn backup(&self) -> Backup {
        self.backup_of("")
    }

    /// The file of one game, with its annex.
    #[doc(hidden)]
    pub fn game_file(&self, slot: &Slot, save: &Save) -> Backup {
        let mut file = Backup::of_game(slot, save);
        let key = Key::Annex(&slot.game, save.id).to_string();
        file.beside.extend(self.get(&key).map(|annex| (key, annex)));
        file
    }

    /// The values that were set aside.
    pub fn backup_of_aside(&self) -> Backup {
        self.backup_of(ASIDE)
    }

    fn backup_of(&self, kind: &str) -> Backup {
        let keys = (self.keys(kind).into_iter()).filter(|key| !key.starts_with(SIDE));
        Backup::new(
            keys.filter_map(|key| Some((key.clone(), self.get(&key)?)))
                .collect(),
        )
    }

    /// What [`Store::restore`] would do.
    pub fn preview(&mut self, backup: &Backup) -> Changes {
        self.merge(backup, false)
    }

    /// Merges a backup in. Results are united by id; this device's settings and games stay.
    pub fn restore(&mut self, backup: &Backup) -> Changes {
        self.merge(backup, true)
    }

    /// Stores a game from a file, beside any game that has its slot, and returns where it is.
    pub fn adopt(&mut self, slot: &Slot, save: &Save) -> Slot {
        // A finished game in the usual place would give way to a new one as it was opened.
        let may_stay = slot.place != Place::Current || !save.status.is_over();
        let (slot, save) = self.place_for(slot, save, may_stay);
        if let Some(save) = save {
            self.set_save(&slot, &save);
        }
        slot
    }

    fn merge(&mut self, backup: &Backup, write: bool) -> Changes {
        let mut changes = Changes::default();
        for (key, text) in &backup.values {
            if self.merge_value(key, text, write, &mut changes).is_none() {
                let (key, text) = aside_value(key, text);
                changes.aside += self.fill(&key, &text, write);
            }
        }
        changes
    }

    /// Returns `None` for a value that cannot be read.
    fn merge_value(&mut self, key: &str, text: &str, write: bool, to: &mut Changes) -> Option<()> {
        if let Some(shard) = key.strip_prefix(RESULTS) {
            let (series, _) = shard.rsplit_once(':')?;
            let read = read_shard(text);
            let outcomes = read.clone().unwrap_or_else(|why| salvage(text, why));
            to.results += self.unite(series, &outcomes, write);
            read.ok()?;
        } else if let Some(slot) = key.strip_prefix(SAVE) {
            let (slot, save) = (Slot::parse(slot)?, Save::read(text).ok()?);
            // A game that has ended since the backup was made does not come back unfinished.
            let ended = !save.status.is_over() && self.result(&slot.series(), save.id).is_some();
            if let (place, Some(save)) = self.place_for(&slot, &save, true)
                && !ended
                && (save.in_progress() || self.is_worth_restoring(&slot, &place, &save))
            {
                to.games += 1;
                if write {
                    self.set_save(&place, &save);
                }
            }
        } else {
            unwrap(text).ok()?;
            if key.starts_with(SETTING) {
                to.settings += self.fill(key, text, write);
            } else {
                key.strip_prefix(ASIDE)?;
                to.aside += self.fill(key, text, write);
            }
        }
        Some(())
    }

    /// Counts a value that we lack, and stores it if `write`.
    fn fill(&mut self, key: &str, text: &str, write: bool) -> usize {
        let missing = self.get(key).is_none();
        if missing && write {
            self.set(key, text);
        }
        missing.into()
    }

    /// Whether a game that is not in progress adds anything by going from `slot` to `place`.
    fn is_worth_restoring(&mut self, slot: &Slot, place: &Slot, theirs: &Save) -> bool {
        match self.save(place) {
            None => place == slot,
            Some(ours) => {
                theirs.status.is_over() && (ours.in_progress() || place.place != Place::Current)
            }
        }
    }

    /// Where a game from elsewhere belongs, and what to write there unless we have all of it.
    fn place_for(&mut self, slot: &Slot, theirs: &Save, may_stay: bool) -> (Slot, Option<Save>) {
        let beside = (theirs.spare_places()).map(|place| Slot::new(&slot.game, place));
        let (mut save, mut free) = (theirs.clone(), None);
        let mut earlier_state = None;
        for place in [slot, &beside[0], &beside[1]] {
            let ours = self.save(place);
            let same = ours.as_ref().filter(|ours| ours.is_same_game(theirs));
            save.assisted |= same.is_some_and(|ours| ours.assisted);
            if place == slot && !may_stay {
                continue;
            }
            match same {
                Some(ours) if ours.moves.starts_with(&theirs.moves) => {
                    return (place.clone(), None);
                }
                Some(ours) if theirs.moves.starts_with(&ours.moves) => {
                    earlier_state = earlier_state.or(Some(place))
                }
                _ => {}
            }
            let is_spare = |ours: &Save| {
                !ours.in_progress()
                    && (place.place == Place::Current || ours.status == Status::Ready)
            };
            if ours.as_ref().is_none_or(is_spare) {
                free = free.or(Some(place));
            }
        }
        let place = earlier_state.or(free).unwrap_or(&beside[1]);
        // Away from its date, a daily is no longer the daily.
        save.ranked &= place == slot || !matches!(slot.place, Place::Daily(_));
        (place.clone(), Some(save))
    }
}
