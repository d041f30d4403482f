//! The games in use, and the questions that an address asks of them.

use std::rc::Rc;

use play::Day;

use super::{Series, Store};
use crate::{
    key::{GAME, fingerprint},
    log::{Action, Entry, Reach},
    merge::{Value, json},
    outcome::Outcome,
    record::{Id, Origin, Record},
    shard::Line,
};

/// The map from a game's name to the id that Continue opens.
pub const CURRENT: &str = "current";
/// The map from a game's name and a link's to the id of the last try at it.
pub const LINKS: &str = "links";
/// The map from the name of a game that was removed unfinished to when it had last been played and,
/// after a space, its log's [`Reach`]. So a copy with moves of its own stays, whatever the clocks say.
pub const REMOVED: &str = "removed";

/// What an address asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The game that Play or Continue opens.
    Current,
    Daily(Day),
    /// The last try at the puzzle in a link, by the link's name.
    Link(u64),
    /// That very record.
    Saved(Id),
}

impl Place {
    /// The place of the puzzle that this text stands for.
    pub fn link(text: &str) -> Self {
        Self::Link(fingerprint(text))
    }

    /// The map and the entry that point to its record, if it has a pointer.
    pub(crate) fn pointer(self, game: &str) -> Option<(&'static str, String)> {
        match self {
            Self::Current => Some((CURRENT, game.to_owned())),
            Self::Link(name) => Some((LINKS, format!("{game}/{name:x}"))),
            Self::Daily(_) | Self::Saved(_) => None,
        }
    }
}

/// How a day's daily stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyState {
    Open,
    Begun,
    /// With its best result.
    Over(Outcome),
}

impl Store {
    /// The branch that has this copy's moves, if a merge has given its id to another copy.
    pub(crate) fn branch_with(&mut self, copy: &Record) -> Option<Record> {
        if copy.end.is_some() {
            return copy.clone().beside(&self.result(&copy.game, copy.id)?);
        }
        let has_its_moves = |it: &&Record| {
            let is_move = |entry: &Entry| matches!(entry.action, Action::Move(_));
            (&it.game, it.root()) == (&copy.game, copy.root())
                && !copy.log.beyond(&it.log).iter().any(is_move)
        };
        let games = self.games();
        let kept = (games.iter().filter(has_its_moves)).min_by_key(|it| it.id != copy.id);
        kept.filter(|it| it.id != copy.id).cloned()
    }

    /// The records in `localStorage`: those in progress, and a few that are recent.
    pub fn games(&mut self) -> Rc<[Record]> {
        if let Some(games) = &self.cache.games {
            return Rc::clone(games);
        }
        let keys = self.keys(GAME);
        let games: Rc<[Record]> = keys.iter().filter_map(|key| self.game_at(key)).collect();
        self.cache.games = Some(Rc::clone(&games));
        games
    }

    /// Forgets which games are in use, since another tab may have changed that.
    pub fn refresh_games(&mut self) {
        self.refresh(Some(GAME));
    }

    fn game_at(&mut self, key: &str) -> Option<Record> {
        match self.value(key)? {
            Value::Game(record) => Some(record),
            _ => None,
        }
    }

    /// A record that is in use, or that [`crate::sync::recall`] has fetched.
    pub fn game(&mut self, game: &str, id: Id) -> Option<Record> {
        let key = Record::key_of(game, id);
        (self.game_at(&key)).or_else(|| self.recalled.get(&key).cloned())
    }

    /// A record's stored text, which is a cheap way to see whether another tab has changed it.
    pub fn game_text(&mut self, record: &Record) -> Option<String> {
        self.text(&record.key())
    }

    /// Writes over a record that the caller has just read, with its result if it has one, and gives
    /// the stored text.
    pub fn set_game(&mut self, record: &Record) -> String {
        let text = json(record);
        self.write(&record.key(), text.clone());
        self.add_result_of(record);
        text
    }

    /// Lets the next sync look at a record that has lost its place, and may no longer be in use.
    pub fn let_go(&mut self, record: &Record) {
        if let Some(text) = self.game_text(record) {
            self.write(&record.key(), text);
        }
    }

    /// Merges a record with the stored one.
    pub fn add_game(&mut self, record: Record) {
        self.add_result_of(&record);
        self.add(&record.key(), Value::Game(record));
    }

    fn add_result_of(&mut self, record: &Record) {
        if let Some(outcome) = record.outcome() {
            self.add_results(Series::of(&record.game, &outcome), &[Line::new(outcome)]);
        }
    }

    /// Sets aside a record whose puzzle cannot be read.
    pub fn reject_game(&mut self, record: &Record, wall: u64) {
        self.set_aside(&record.key(), &json(record));
        self.set_removed(record, true, wall);
    }

    /// Removes a record from this store and leaves a mark that names it, or takes that mark back.
    pub(crate) fn set_removed(&mut self, record: &Record, is_removed: bool, wall: u64) {
        match record.outcome() {
            Some(outcome) => self.set_replays_removed(&record.game, &[outcome], is_removed),
            None => {
                let mark =
                    is_removed.then(|| format!("{} {}", record.played, json(&record.log.reach())));
                let mark = mark.unwrap_or_default();
                self.edit_map(REMOVED, |marks| marks.set(&record.name(), &mark, wall));
            }
        }
        if is_removed {
            self.remove(&record.key());
        }
    }

    /// The mark of a removed replay is on its result.
    pub(crate) fn set_replays_removed(&mut self, game: &str, all: &[Outcome], is_removed: bool) {
        for series in Series::both(game) {
            let its = all.iter().filter(|it| it.is_daily() == series.is_daily);
            let mut lines: Vec<_> = its.filter_map(|it| self.line_of(game, it)).collect();
            for line in lines
                .iter_mut()
                .filter(|it| it.is_replay_removed() != is_removed)
            {
                line.removals = line.removals.saturating_add(1);
            }
            self.add_results(series, &lines);
        }
    }

    /// The id of the record at a place, if it has ever had one.
    pub fn find(&mut self, game: &str, place: Place) -> Option<Id> {
        match place {
            Place::Saved(id) => Some(id),
            Place::Daily(day) => Some(match self.daily(game, day) {
                (Some(best), _) if best.is_won() => best.id,
                (_, Some(unfinished)) => unfinished.id,
                (Some(_), None) => self.last_try(game, day)?.id,
                (None, None) => Id::of_daily(day),
            }),
            Place::Current | Place::Link(_) => {
                let (map, name) = place.pointer(game)?;
                self.map(map).get(&name)?.parse().ok()
            }
        }
    }

    /// The record at a place, if it is in use.
    pub fn game_in(&mut self, game: &str, place: Place) -> Option<Record> {
        let id = self.find(game, place)?;
        self.game(game, id)
    }

    /// The result of the game at a place, if it has one.
    pub fn result_in(&mut self, game: &str, place: Place) -> Option<Outcome> {
        let id = self.find(game, place)?;
        match place {
            Place::Daily(day) => {
                (self.results_of_day(game, day).into_iter()).find(|it| it.id == id)
            }
            _ => self.result(game, id),
        }
    }

    /// Makes a record the one at a place, if that is a place with a pointer.
    pub fn point(&mut self, place: Place, record: &Record, wall: u64) {
        if let Some((map, name)) = place.pointer(&record.game) {
            self.edit_map(map, |map| map.set(&name, &record.id.to_string(), wall));
        }
    }

    /// A day's best result, and the try at it that is furthest along without being over.
    fn daily(&mut self, game: &str, day: Day) -> (Option<Outcome>, Option<Record>) {
        let (results, games) = (self.results_of_day(game, day), self.games());
        let is_open = |record: &&Record| {
            (&*record.game, record.origin, record.end) == (game, Origin::Daily(day), None)
                && results.iter().all(|result| result.root() != record.root())
        };
        let progress = |it: &&Record| (it.is_in_progress(), it.log.moves().count(), it.played);
        let unfinished = games.iter().filter(is_open).max_by_key(progress).cloned();
        let best = results.iter().min_by_key(|it| {
            let standing = it.standing();
            (!it.is_won(), !standing.keeps_streak, !standing.is_counted)
        });
        (best.copied(), unfinished)
    }

    fn last_try(&mut self, game: &str, day: Day) -> Option<Outcome> {
        let results = self.results_of_day(game, day).into_iter();
        // A branch that was outdone is no try of the player's.
        results.max_by_key(|it| (it.branch_of.is_none() || !it.is_retry(), it.finished))
    }

    pub fn daily_state(&mut self, game: &str, day: Day) -> DailyState {
        match self.daily(game, day) {
            (Some(best), _) if best.is_won() => DailyState::Over(best),
            (_, Some(record)) if record.is_in_progress() => DailyState::Begun,
            (Some(best), _) => DailyState::Over(best),
            (None, _) => DailyState::Open,
        }
    }

    /// Whether a daily is not won, but was begun on its day, so that a win would still be on time.
    pub fn was_begun_on_time(&mut self, game: &str, day: Day) -> bool {
        match self.daily(game, day) {
            (Some(best), _) => !best.is_won() && !best.is_late,
            (None, record) => record.is_some_and(|it| it.started.is_some_and(|began| began <= day)),
        }
    }

    /// Whether an unfinished record is of a game that has its result.
    pub fn is_closed(&mut self, record: &Record) -> bool {
        let is_daily = matches!(record.origin, Origin::Daily(_));
        let series = Series::both(&record.game)[usize::from(is_daily)];
        let is_its = |line: &Line| line.outcome.root() == record.root();
        record.end.is_none() && !self.lines(series, 0, &is_its).is_empty()
    }

    /// Whether the player has removed this copy of a game, or a later one.
    pub fn is_removed(&mut self, record: &Record) -> bool {
        match record.outcome() {
            Some(outcome) => self.is_replay_removed(&record.game, &outcome),
            None => self
                .removal(&record.game, record.id)
                .is_some_and(|(played, reach)| {
                    record.played <= played
                        && reach.is_none_or(|reach| record.log.is_within(&reach))
                }),
        }
    }

    /// When an unfinished game that the player has removed had last been played.
    pub fn removed_at(&mut self, game: &str, id: Id) -> Option<u64> {
        Some(self.removal(game, id)?.0)
    }

    fn removal(&mut self, game: &str, id: Id) -> Option<(u64, Option<Reach>)> {
        let marks = self.map(REMOVED);
        let mark = marks.get(&format!("{game}/{id}"))?;
        let (played, reach) = mark.split_once(' ').unwrap_or((mark, ""));
        Some((played.parse().ok()?, serde_json::from_str(reach).ok()))
    }
}
