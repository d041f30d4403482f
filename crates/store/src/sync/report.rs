//! What a merge has done, for the player to read.

use crate::{
    key::MAP,
    local::{CURRENT, LINKS, REMOVED, SETTINGS},
    merge::Value,
    record::Record,
};

/// What merging has changed on this device, or would.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Results that are new, or better than this device's.
    pub results: usize,
    pub new_games: usize,
    /// This device's games that have gone further elsewhere.
    pub updated_games: usize,
    /// Games in progress that give up their place to another, and are kept beside it.
    pub moved_games: usize,
    /// This device's games in progress, and its replays, that were removed elsewhere.
    pub removed_games: usize,
    pub removed_replays: usize,
    /// Incoming games that the player has removed on this device, and that stay away.
    pub withheld: usize,
    /// Marks of removals.
    pub marks: usize,
    pub settings: usize,
    /// Entries of other maps, such as the progress of lessons.
    pub entries: usize,
    /// Values that cannot be read, and are kept aside.
    pub aside: usize,
    /// Replays that neither store had room for.
    pub left_out: usize,
    /// Whether `localStorage` has got something that it lacked.
    pub has_changed_store: bool,
    /// Whether the database failed.
    pub is_database_behind: bool,
}

impl Report {
    pub(super) fn count(&mut self, key: &str, before: Option<&Value>, after: Option<&Value>) {
        match (before, after) {
            (before, Some(Value::Game(after))) if !after.is_untouched() => match before {
                Some(Value::Game(before)) if !before.is_untouched() => {
                    let progress = |it: &Record| (it.log.clone(), it.end, it.draft.clone());
                    self.updated_games += usize::from(progress(before) != progress(after));
                }
                _ => self.new_games += 1,
            },
            (Some(Value::Game(before)), None) if self.removed_games + self.removed_replays == 0 => {
                self.updated_games += usize::from(before.is_in_progress());
            }
            (before, Some(Value::Map(after))) => {
                let changes = match before {
                    Some(Value::Map(before)) => after.changes_since(before),
                    _ => after.changes_since(&Default::default()),
                };
                match &key[MAP.len()..] {
                    CURRENT | LINKS => {}
                    SETTINGS => self.settings += changes,
                    REMOVED => self.marks += changes,
                    _ => self.entries += changes,
                }
            }
            (None, Some(Value::Aside(_))) => self.aside += 1,
            _ => {}
        }
    }

    pub(super) fn add(&mut self, more: &Self) {
        self.new_games += more.new_games;
        self.updated_games += more.updated_games;
        self.removed_games += more.removed_games;
        self.removed_replays += more.removed_replays;
        self.withheld += more.withheld;
        self.marks += more.marks;
        self.settings += more.settings;
        self.entries += more.entries;
        self.aside += more.aside;
        self.left_out += more.left_out;
        self.has_changed_store |= more.has_changed_store;
    }
}
