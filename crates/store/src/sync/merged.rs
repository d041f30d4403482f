//! Merges all the copies of one value, and says what each store is to have.

use play::Day;

use super::Report;
use crate::{
    device::{Change, Row},
    key::{MAP, RESULTS},
    local::{Place, Store},
    merge::Value,
    record::{Attempt, Origin, Record},
    shard::{Fate, Line},
};

/// How closely a game is looked at, and when.
#[derive(Clone, Copy)]
pub struct Scrutiny {
    pub is_thorough: bool,
    pub today: Day,
    pub wall: u64,
}

impl Scrutiny {
    fn is_in_use(self, store: &mut Store, record: &Record) -> bool {
        let is_recent = match record.origin {
            Origin::Daily(day) if day >= self.today.plus(-1) => true,
            _ => record.end.is_none() && record.played + Day::MILLIS > self.wall,
        };
        is_recent || record.is_in_progress() || is_current(store, record)
    }
}

/// What is to become of one key.
pub struct Merged {
    key: String,
    /// What each store had.
    local: Option<String>,
    row: Option<Row>,
    /// What the database is to have.
    merged: Option<Row>,
    /// The result and the branches of a game.
    pub result: Option<(String, Line)>,
    pub branches: Vec<Record>,
    pub report: Report,
}

impl Merged {
    pub fn of(
        store: &mut Store,
        key: &str,
        row: Option<Row>,
        incoming: &[Value],
        scrutiny: Scrutiny,
    ) -> Self {
        let local = store.text(key);
        let archived = row.as_ref().map(|row| &row.text);
        let is_agreed = incoming.is_empty() && local.as_ref() == archived;
        let mut it = Self {
            key: key.to_owned(),
            merged: row.clone(),
            local,
            row: row.clone(),
            result: None,
            branches: Vec::new(),
            report: Report::default(),
        };
        if is_agreed && (key.starts_with(RESULTS) || key.starts_with(MAP)) {
            return it;
        }
        let texts = it.local.iter().chain(archived.filter(|_| !is_agreed));
        let ours: Vec<_> = (texts.filter_map(|text| store.read_or_set_aside(key, text))).collect();
        let before = merge_all(ours, &mut it.branches);
        // A game that this tab is playing is looked at by its mid-end.
        let is_being_played = store.unsynced().any(|unsynced| unsynced == key);
        let is_checked =
            !incoming.is_empty() || scrutiny.is_thorough || !(is_agreed || is_being_played);
        let mut copies = Vec::new();
        for (is_ours, copy) in
            (before.iter().map(|it| (true, it))).chain(incoming.iter().map(|it| (false, it)))
        {
            match copy {
                Value::Game(record) if is_checked && store.is_removed(record) => match is_ours {
                    true if record.end.is_some() => it.report.removed_replays += 1,
                    true => it.report.removed_games += 1,
                    false => it.report.withheld += 1,
                },
                _ => copies.push(copy.clone()),
            }
        }
        let after = match merge_all(copies, &mut it.branches) {
            Some(Value::Game(record)) => it.settle_game(store, record, is_checked).map(Value::Game),
            other => other,
        };
        it.report.count(key, before.as_ref(), after.as_ref());
        // A later copy of a game that was removed is here all the same.
        it.report.withheld *= usize::from(after.is_none());
        it.merged = after.map(|value| Row {
            is_in_use: match &value {
                Value::Game(record) => scrutiny.is_in_use(store, record),
                Value::Results(_) | Value::Map(_) => true,
                Value::Aside(_) => false,
            },
            text: value.text(),
        });
        it
    }

    /// What is kept of a game, given the results.
    fn settle_game(
        &mut self,
        store: &mut Store,
        record: Record,
        is_checked: bool,
    ) -> Option<Record> {
        let Some(outcome) = record.outcome() else {
            // Nothing leads to a game that was dealt, looked at and replaced.
            let is_dealt = (record.origin, record.attempt) == (Origin::Dealt, Attempt::First);
            let is_unwanted = is_dealt && record.is_untouched();
            let is_void = is_unwanted && !is_current(store, &record)
                || is_checked && store.is_closed(&record);
            return (!is_void).then_some(record);
        };
        let own_line = store
            .line_of(&record.game, &outcome)
            .filter(|line| line.fate != Fate::Void);
        let line = own_line.or_else(|| store.line(&record.game, record.id));
        if let Some(other) = line.map(|line| line.outcome)
            && !other.is_same_ending(&outcome)
            && other.faults() < outcome.faults()
        {
            self.branches.extend(record.beside(&other));
            return None;
        }
        self.result = Some((record.game.clone(), Line::new(outcome)));
        Some(record)
    }

    pub fn change(&self) -> Option<Change> {
        (self.merged != self.row).then(|| Change {
            key: self.key.clone(),
            expected: self.row.as_ref().map(|row| row.text.clone()),
            row: self.merged.clone(),
        })
    }

    /// `room` is what `localStorage` can spare for values that the database should have taken.
    pub fn apply(&mut self, store: &mut Store, is_written: bool, room: &mut usize) {
        let is_archived = is_written || self.row.is_some() && self.change().is_none();
        let now = store.text(&self.key);
        let Some(Row { text, is_in_use }) = self.merged.take() else {
            if now == self.local {
                self.report.has_changed_store |= self.report != Report::default();
                store.remove(&self.key);
            }
            return;
        };
        if now != self.local {
            // It has been written meanwhile, and its writer will sync it again.
            if let Some(value) =
                Value::read(&self.key, &text).filter(|_| Some(&text) != self.local.as_ref())
            {
                self.report.has_changed_store = true;
                store.add(&self.key, value);
            }
        } else if is_archived && !is_in_use {
            store.remove(&self.key);
        } else if now.is_none() && !is_in_use && (text.len() > *room || store.is_full()) {
            self.report.left_out += 1;
            self.report.new_games = 0;
        } else {
            if now.as_ref() != Some(&text) {
                *room = room.saturating_sub(text.len());
                self.report.has_changed_store = true;
                store.write(&self.key, text);
            }
            if is_archived {
                store.mark_synced(&self.key);
            }
        }
    }
}

fn merge_all(copies: Vec<Value>, branches: &mut Vec<Record>) -> Option<Value> {
    copies.into_iter().reduce(|mut merged, copy| {
        branches.extend(merged.merge(copy));
        merged
    })
}

pub fn is_current(store: &mut Store, record: &Record) -> bool {
    record.origin == Origin::Dealt && store.find(&record.game, Place::Current) == Some(record.id)
}
