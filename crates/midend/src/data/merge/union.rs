use std::collections::BTreeMap;

use play::{
    Outcome, Save, Slot,
    stored::{Choice, Key, Map, Rules, Value, aside_value, read_shard, salvage, shard_key},
};

use super::{Changes, games::Claim};
use crate::data::removal::MARKS;

/// The rules of every game, by the name of its slots.
pub type Rulebook = [(&'static str, Rules)];

/// Where a copy comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Local,
    Archive,
    Incoming,
}

/// Any number of copies of stored values, as one.
pub(super) struct Union<'a> {
    rules: &'a Rulebook,
    pub values: BTreeMap<String, Value>,
    /// Every copy of a game, by its slots' name and its id.
    pub games: BTreeMap<(String, u64), Vec<Claim>>,
    /// What the incoming values have added, but for games.
    pub changes: Changes,
}

impl<'a> Union<'a> {
    pub fn new(rules: &'a Rulebook) -> Self {
        Self {
            rules,
            values: BTreeMap::new(),
            games: BTreeMap::new(),
            changes: Changes::default(),
        }
    }

    /// Takes in a value, or sets it aside. Says whether the union now answers for its key: what
    /// this device holds for another release, or for itself alone, is left as it is.
    pub fn add(&mut self, key: &str, text: &str, origin: Origin) -> bool {
        let parsed = Key::parse(key);
        let is_known = match &parsed {
            Some(Key::Side(_)) => return false,
            Some(Key::Save(slot) | Key::Past(slot)) => self.rules_of(slot).is_some(),
            Some(Key::Annex(game, _)) => self.rules.iter().any(|(name, _)| name == game),
            parsed => parsed.is_some(),
        };
        if !is_known && origin != Origin::Incoming {
            return false;
        }
        let parsed = parsed.filter(|_| is_known);
        if parsed
            .and_then(|key| self.read(&key, text, origin))
            .is_none()
        {
            self.set_aside(key, text, origin);
        }
        true
    }

    pub fn set_aside(&mut self, key: &str, text: &str, origin: Origin) {
        let (key, text) = aside_value(key, text);
        if let Ok(choice) = Choice::read(&text) {
            self.unite(key, Value::Choice(choice), origin);
        }
    }

    fn read(&mut self, key: &Key, text: &str, origin: Origin) -> Option<()> {
        match key {
            Key::Save(slot) | Key::Past(slot) => self.add_game(slot, text, origin),
            Key::Results(series, _) => {
                let read = read_shard(text);
                let outcomes = read.clone().unwrap_or_else(|why| salvage(text, why));
                self.add_results(series, outcomes, origin);
                read.ok().map(drop)
            }
            Key::Aside(rest) if self.read_back(rest, text, origin).is_some() => Some(()),
            _ => {
                self.unite(key.to_string(), Value::read(key, text).ok()?, origin);
                Some(())
            }
        }
    }

    /// Release 1 sets aside the kinds of value that it does not know.
    fn read_back(&mut self, rest: &str, text: &str, origin: Origin) -> Option<()> {
        let key = Key::parse(rest.rsplit_once(':')?.0)?;
        match key {
            Key::Side(_) => Some(()),
            Key::Map(_) | Key::Annex(..) | Key::Past(_) => {
                self.read(&key, &Choice::read(text).ok()?.value, origin)
            }
            _ => None,
        }
    }

    fn add_game(&mut self, slot: &Slot, text: &str, origin: Origin) -> Option<()> {
        let mut save = Save::read(text).ok()?;
        // An archived game is replayed only once it turns out to have a rival.
        if origin != Origin::Archive {
            save = (self.rules_of(slot)?.replay)(&save)?;
        }
        let copies = self
            .games
            .entry((slot.game.clone(), save.id()))
            .or_default();
        let place = slot.place;
        copies.push(Claim {
            place,
            save,
            origin,
        });
        Some(())
    }

    /// A file may have put a result in any shard.
    fn add_results(&mut self, series: &str, mut outcomes: Vec<Outcome>, origin: Origin) {
        while let Some(first) = outcomes.first().copied() {
            let (shard, rest) = outcomes
                .iter()
                .partition(|other| first.shares_shard_with(other));
            self.unite(shard_key(series, first.id), Value::Results(shard), origin);
            outcomes = rest;
        }
    }

    fn unite(&mut self, key: String, value: Value, origin: Origin) {
        let gain = match (self.values.get_mut(&key), &value) {
            (Some(ours), _) => ours.unite(value),
            (None, kind) => {
                let (mut ours, gain) = match kind {
                    Value::Results(_) => (Value::Results(Vec::new()), 0),
                    Value::Map(_) => (Value::Map(Map::default()), 0),
                    _ => (value.clone(), 1),
                };
                let gain = gain + ours.unite(value);
                self.values.insert(key.clone(), ours);
                gain
            }
        };
        let changes = &mut self.changes;
        match Key::parse(&key).filter(|_| origin == Origin::Incoming) {
            Some(Key::Results(..)) => changes.results += gain,
            Some(Key::Setting(_)) => changes.settings += gain,
            Some(Key::Aside(_)) => changes.aside += gain,
            Some(Key::Map(MARKS)) => changes.marks += gain,
            Some(Key::Map(_)) => changes.entries += gain,
            _ => {}
        }
    }

    pub fn rules_of(&self, slot: &Slot) -> Option<Rules> {
        let known = self.rules.iter().find(|(game, _)| *game == slot.game);
        known.map(|&(_, rules)| rules)
    }

    pub fn marks(&self) -> Map {
        match self.values.get(&Key::Map(MARKS).to_string()) {
            Some(Value::Map(marks)) => marks.clone(),
            _ => Map::default(),
        }
    }

    pub fn result(&self, series: &str, id: u64) -> Option<Outcome> {
        match self.values.get(&shard_key(series, id))? {
            Value::Results(shard) => shard.iter().find(|outcome| outcome.id == id).copied(),
            _ => None,
        }
    }
}
