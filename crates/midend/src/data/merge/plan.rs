//! What a merge will change on this device, and in which order.

use std::collections::{BTreeMap, BTreeSet};

use play::{Place, Save, Slot, stored::Key};

use super::{
    Rulebook,
    games::{self, Game},
    union::{Origin, Union},
};
use crate::data::{Change, Device, QUOTA, Step, Values, archive};

/// What the player is told before a merge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Results that are new, or better than this device's.
    pub results: usize,
    pub new_games: usize,
    /// This device's games that have gone further elsewhere.
    pub updated_games: usize,
    /// This device's games in progress that give up their place, and are kept beside it.
    pub moved_games: usize,
    pub removed_games: usize,
    pub removed_replays: usize,
    /// Marks of removals.
    pub marks: usize,
    pub settings: usize,
    /// Entries of maps, such as the progress of lessons.
    pub entries: usize,
    /// Values that cannot be read, and are kept aside.
    pub aside: usize,
    /// Replays for which there is no room without an archive.
    pub left_out: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Local,
    Archive,
}

/// Keys, each in one of the two storages, and their texts.
type Contents = BTreeMap<(Tier, String), String>;

pub(super) type Phase = Vec<(Tier, Change)>;

/// The changes that a merge makes. Wherever it is cut off, every game is in at least one place.
pub struct Plan {
    pub changes: Changes,
    /// Results and other small values, and then the games that take nothing's place.
    pub(super) additions: Phase,
    pub(super) replacements: Phase,
    pub(super) removals: Phase,
    /// Where the game of a game file will be.
    pub game: Result<Slot, NoGame>,
}

/// Why the first of the incoming values will be no game on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoGame {
    Damaged,
    /// This release does not have its rules.
    Unknown,
    Removed,
}

impl Plan {
    /// Plans to merge `incoming` with all that the device has. Nothing is written.
    pub async fn new(device: &impl Device, rules: &Rulebook, incoming: &Values) -> Self {
        let mut union = Union::new(rules);
        let (before, has_archive) = read_device(device, &mut union).await;
        for (done, (key, text)) in incoming.iter().enumerate() {
            let is_ours = |tier| before.get(&(tier, key.clone())) == Some(text);
            if !is_ours(Tier::Local) && !is_ours(Tier::Archive) {
                union.add(key, text, Origin::Incoming);
            }
            device.pause(Step::Checking, done, incoming.len()).await;
        }
        let placed = games::place(device, &mut union).await;
        let plan = Self {
            changes: Changes {
                removed_games: placed.removed_games,
                removed_replays: placed.removed_replays,
                ..union.changes
            },
            additions: Phase::new(),
            replacements: Phase::new(),
            removals: Phase::new(),
            game: slot_of_first(incoming, &union, &placed.games),
        };
        let mut layout = Layout {
            plan,
            room: (!has_archive).then(|| room_for_replays(&before, incoming)),
            before,
            ids: [BTreeSet::new(), BTreeSet::new()],
        };
        for game in placed.games {
            layout.add_game(&game, device);
            device.pause(Step::Checking, 0, 0).await;
        }
        let mut games = std::mem::take(&mut layout.plan.additions);
        for (key, value) in union.values.into_iter().rev() {
            if let Some(tier) = layout.tier_of(&key) {
                layout.put(tier, key, value.text(), true);
            }
            device.pause(Step::Checking, 0, 0).await;
        }
        layout.finish(&mut games)
    }

    /// Whether it would change anything that the player can tell.
    pub fn is_empty(&self) -> bool {
        self.changes == Changes::default()
    }
}

/// The device's values that take part in a merge, and whether it has an archive.
async fn read_device(device: &impl Device, union: &mut Union<'_>) -> (Contents, bool) {
    let mut contents = Contents::new();
    for key in device.store(|store| store.keys("")) {
        if let Some(text) = device.store(|store| store.get(&key))
            && union.add(&key, &text, Origin::Local)
        {
            contents.insert((Tier::Local, key), text);
        }
        device.pause(Step::Reading, contents.len(), 0).await;
    }
    let take = |key: String, text: String| {
        if union.add(&key, &text, Origin::Archive) {
            contents.insert((Tier::Archive, key), text);
        }
    };
    let has_archive = archive::read_all(device, &["save:", "annex:"], take).await;
    (contents, has_archive.is_some())
}

/// Without an archive, replays may fill what results leave of half of `localStorage`.
fn room_for_replays(before: &Contents, incoming: &Values) -> usize {
    let results = incoming
        .iter()
        .filter(|(key, _)| key.starts_with("results:"));
    let texts = before.values().chain(results.map(|(_, text)| text));
    (QUOTA / 2).saturating_sub(texts.map(String::len).sum())
}

fn slot_of_first(incoming: &Values, union: &Union, games: &[Game]) -> Result<Slot, NoGame> {
    let (key, text) = incoming.first().ok_or(NoGame::Damaged)?;
    let (Some(Key::Save(slot)), Ok(save)) = (Key::parse(key), Save::read(text)) else {
        return Err(NoGame::Damaged);
    };
    let rules = union.rules_of(&slot).ok_or(NoGame::Unknown)?;
    let save = (rules.replay)(&save).ok_or(NoGame::Damaged)?;
    let of_its_kind = || games.iter().filter(|game| game.slot.game == slot.game);
    // A game with no moves gives way to whatever has its place.
    let in_its_place = |game: &&Game| save.moves_text().is_empty() && game.slot == slot;
    let game = of_its_kind().find(|game| game.save.continues(&save));
    let game = game.or_else(|| of_its_kind().find(in_its_place));
    game.map(|game| game.slot.clone()).ok_or(NoGame::Removed)
}

/// A plan in the making.
struct Layout {
    plan: Plan,
    /// What the device has at the keys that nothing has been put at yet.
    before: Contents,
    /// The characters left for replays, where there is no archive.
    room: Option<usize>,
    /// The ids of the games in each storage, for their annexes to follow.
    ids: [BTreeSet<u64>; 2],
}

impl Layout {
    fn add_game(&mut self, game: &Game, device: &impl Device) {
        let Game {
            slot, save, ours, ..
        } = game;
        let (mut key, text) = (Key::Save(slot.clone()).to_string(), save.text());
        let stays = archive::stays(slot, save, device.today());
        if let Some(room) = self.room.as_mut().filter(|_| !stays) {
            if ours.is_empty() && *room < text.len() {
                self.plan.changes.left_out += 1;
                return;
            }
            *room = room.saturating_sub(text.len());
            if save.is_left() {
                key = Key::Past(slot.clone()).to_string();
            }
        }
        let tier = match stays || self.room.is_some() {
            true => Tier::Local,
            false => Tier::Archive,
        };
        self.count(game);
        self.ids[tier as usize].insert(save.id());
        let old = self.before.get(&(tier, key.clone()));
        let old = old
            .filter(|old| **old != text)
            .and_then(|old| Save::read(old).ok());
        let displaced = old.filter(|old| !old.is_untouched() && !save.continues(old));
        if let Some(old) = &displaced {
            self.rescue(tier, &slot.game, old);
        }
        self.put(tier, key, text, displaced.is_none());
    }

    fn count(&mut self, game: &Game) {
        let (changes, save) = (&mut self.plan.changes, &game.save);
        let state = |save: &Save| {
            (
                save.moves_text().len(),
                save.is_assisted(),
                save.in_progress(),
            )
        };
        if game.ours.is_empty() {
            changes.new_games += usize::from(!save.is_untouched());
        } else if !game
            .ours
            .iter()
            .any(|ours| state(&ours.save) == state(save))
        {
            changes.updated_games += 1;
        } else if save.in_progress() && !game.ours.iter().any(|ours| ours.place == game.slot.place)
        {
            match game.slot.place {
                Place::Kept(_) => changes.moved_games += 1,
                _ => changes.updated_games += 1,
            }
        }
    }

    /// Keeps a copy of a game while another is written over it, as its own new place may be taken
    /// until then too.
    fn rescue(&mut self, tier: Tier, game: &str, save: &Save) {
        let text = save.text();
        let key = Key::Save(Slot::new(game, Place::kept(&text))).to_string();
        if self.before.contains_key(&(tier, key.clone())) {
            return;
        }
        let change = |expected, value| {
            (
                tier,
                Change {
                    key: key.clone(),
                    expected,
                    value,
                },
            )
        };
        self.plan.additions.push(change(None, Some(text.clone())));
        self.plan.removals.push(change(Some(text), None));
    }

    /// An annex goes with its game, and is dropped with it.
    fn tier_of(&self, key: &str) -> Option<Tier> {
        match Key::parse(key) {
            Some(Key::Annex(_, id)) if !self.ids[Tier::Local as usize].contains(&id) => {
                (self.ids[Tier::Archive as usize].contains(&id)).then_some(Tier::Archive)
            }
            _ => Some(Tier::Local),
        }
    }

    fn put(&mut self, tier: Tier, key: String, text: String, loses_nothing: bool) {
        let expected = self.before.remove(&(tier, key.clone()));
        if expected.as_ref() != Some(&text) {
            let phase = match loses_nothing {
                true => &mut self.plan.additions,
                false => &mut self.plan.replacements,
            };
            let value = Some(text);
            phase.push((
                tier,
                Change {
                    key,
                    expected,
                    value,
                },
            ));
        }
    }

    /// The small values go in before the games, and whatever has no place any more goes last.
    fn finish(mut self, games: &mut Phase) -> Plan {
        self.plan.additions.append(games);
        for ((tier, key), text) in self.before {
            let (expected, value) = (Some(text), None);
            self.plan.removals.push((
                tier,
                Change {
                    key,
                    expected,
                    value,
                },
            ));
        }
        self.plan
    }
}
