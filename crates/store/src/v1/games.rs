//! A save, its annex and its result become one record. Where the save and the result differ, the
//! result stands.

use play::{Day, Status};

use super::{
    Reader,
    formats::{self, ResultLine, Save},
    map_of, marks,
};
use crate::{
    device::Rules,
    key::fingerprint,
    local::{Place, REMOVED, Store},
    log::{Action, Hand, Help, HelpKind, Log},
    map::Map,
    merge::Value,
    outcome::Outcome,
    record::{Attempt, End, Id, Origin, Record, Verdict},
};

/// The map of the progress of lessons, which also names the moments of games that were put right.
const LEARN: &str = "learn";

/// The name under which the archive had the save of this id.
fn archive_name(id: u64) -> u64 {
    fingerprint(&id.to_string())
}

/// It follows from that name, so the addresses of the history open what they did.
pub fn id_of(save_id: u64) -> Id {
    Id::new(archive_name(save_id))
}

/// A result does not say whether a game outside the records was a link or another try.
pub fn outcome_of(line: &ResultLine, is_daily: bool) -> Outcome {
    let (id, origin) = match (is_daily, line.ranked) {
        (true, _) => (Id::of_daily(line.day), Origin::Daily(line.day)),
        (false, true) => (id_of(line.id), Origin::Dealt),
        (false, false) => (id_of(line.id), Origin::Linked),
    };
    Outcome {
        id,
        attempt: Attempt::First,
        origin,
        branch_of: None,
        verdict: if line.won {
            Verdict::Won
        } else {
            Verdict::Lost
        },
        finished: line.finished,
        day: line.day,
        level: line.level,
        is_assisted: line.assisted,
        is_late: is_daily && !line.ranked,
        millis: line.millis,
        score: line.score,
    }
}

impl Reader {
    pub(super) fn read_save(
        &mut self,
        store: &mut Store,
        slot: &str,
        save: Save,
        rules: Rules,
    ) -> Option<Vec<(String, Value)>> {
        let (game, place) = slot.split_once('/')?;
        let place = match place {
            "current" => Place::Current,
            _ if let Ok(day) = place.parse() => Place::Daily(day),
            _ => Place::Link(u64::from_str_radix(place, 16).ok()?),
        };
        let moves = formats::timed(&save.moves)?;
        let texts: Vec<_> = moves.iter().map(|&(_, text)| text).collect();
        let replay = rules(&save.puzzle, &texts).filter(|replay| replay.refused == 0)?;
        let verdict = match replay.status {
            Status::Won => Some(Verdict::Won),
            Status::Lost => Some(Verdict::Lost),
            Status::Ready | Status::Playing => save.left.then_some(Verdict::GivenUp),
        };
        let mut record = unfinished(game, place, &save, replay.status);
        let result_id = match place {
            Place::Daily(day) => Id::of_daily(day),
            _ => record.id,
        };
        let result = self
            .result(store, game, result_id)
            .filter(|result| match verdict {
                Some(Verdict::Won) => result.is_won() && result.millis == save.elapsed,
                verdict => verdict.is_some() && !result.is_won(),
            });
        let is_assisted = result.map_or(save.assisted, |result| result.is_assisted);
        record.log = self.log(game, &save, &moves, is_assisted, rules);
        match (verdict, result) {
            (Some(verdict), Some(result)) => fit(&mut record, verdict, &result),
            (Some(verdict), None) => end(&mut record, verdict, replay.score, &save),
            (None, _) => {}
        }
        let moments = self.learnt.get_or_insert_with(|| store.map(LEARN));
        let mut values = beside(store, moments, place, &save, &record);
        if record.is_in_progress() {
            self.in_progress.push((place, record.clone()));
        }
        values.push((record.key(), Value::Game(record)));
        Some(values)
    }

    /// Two saves of a game that had gone two ways share an id. Once they have been merged, this
    /// lets the place of the one that became a branch lead there.
    pub fn follow_branches(&self, store: &mut Store) {
        for (place, record) in &self.in_progress {
            if let Some((map, name)) = place.pointer(&record.game)
                && let Some(branch) = store.branch_with(record)
            {
                let (rank, id) = (record.played.saturating_add(1), branch.id.to_string());
                store.edit_map(map, |map| map.raise(&name, rank, &id));
            }
        }
    }

    fn log(
        &self,
        game: &str,
        save: &Save,
        moves: &[(u32, &str)],
        is_assisted: bool,
        rules: Rules,
    ) -> Log {
        let copies = self.annexes.get(&format!("{game}/{:x}", save.id));
        let copies = copies.into_iter().flatten();
        let mut annex: Vec<_> = copies
            .filter_map(|it| formats::timed(it))
            .flatten()
            .collect();
        annex.sort_unstable();
        annex.dedup();
        let converted = marks::convert(moves, &annex, |played| {
            undoable(&save.puzzle, &moves[..played], rules)
        });
        let mut entries: Vec<_> = (converted
            .into_iter()
            .map(|(millis, text)| (millis, Action::Move(text))))
        .collect();
        if is_assisted {
            for (millis, help) in help(save, moves, &annex) {
                let after = entries.partition_point(|&(other, _)| other <= millis);
                entries.insert(after, (millis, Action::Help(help)));
            }
        }
        let mut log = Log::default();
        for (millis, action) in entries {
            log.push(Hand::UNKNOWN, millis, action);
        }
        log
    }
}

/// How many times Sudoku's rules would take an Undo after these moves.
fn undoable(puzzle: &str, moves: &[(u32, &str)], rules: Rules) -> usize {
    let undos = std::iter::repeat_n("u", moves.len());
    let texts: Vec<_> = moves.iter().map(|&(_, text)| text).chain(undos).collect();
    rules(puzzle, &texts).map_or(0, |replay| moves.len().saturating_sub(replay.refused))
}

/// The help of a game that had some. The save counts the hints, and the annex, if it is there, says
/// after how many moves each came.
fn help(save: &Save, moves: &[(u32, &str)], annex: &[(u32, &str)]) -> Vec<(u32, Help)> {
    let after = |played: usize| moves[..played.min(moves.len())].last().map_or(0, |it| it.0);
    let times = |kind: &'static str| {
        let played = annex
            .iter()
            .filter_map(move |(_, it)| it.strip_prefix(kind)?.parse().ok());
        played.map(after)
    };
    let hints = times("hint@").chain(std::iter::repeat(after(usize::MAX)));
    let hints = hints.take(save.hints.min(u16::MAX.into()) as usize);
    // No position has this turn, so later help is never taken for the same.
    let numbered = |kind| {
        move |(step, millis)| {
            (
                millis,
                Help {
                    kind,
                    turn: u32::MAX,
                    step,
                },
            )
        }
    };
    let mut help: Vec<_> = (0..).zip(hints).map(numbered(HelpKind::Hint)).collect();
    help.extend((0..).zip(times("check@")).map(numbered(HelpKind::Check)));
    if help.is_empty() {
        help.push(numbered(HelpKind::Aid)((0, after(usize::MAX))));
    }
    help
}

fn unfinished(game: &str, place: Place, save: &Save, status: Status) -> Record {
    let own_id = id_of(save.id);
    let (id, origin, is_retry) = match place {
        Place::Daily(day) if save.ranked => (Id::of_daily(day), Origin::Daily(day), false),
        Place::Daily(day) => (own_id, Origin::Daily(day), true),
        Place::Link(_) if !save.ranked => (own_id, Origin::Linked, false),
        _ => (own_id, Origin::Dealt, !save.ranked),
    };
    let played = match save.played {
        0 => save.started.map_or(0, Day::midnight),
        played => played,
    };
    Record {
        // A save does not say which game it is another try at.
        attempt: if is_retry {
            Attempt::Retry(id)
        } else {
            Attempt::First
        },
        started: save.started,
        is_under_way: status != Status::Ready,
        clock: save.elapsed,
        // A finished word kept its last guess there.
        draft: match status.is_over() || save.left {
            true => String::new(),
            false => save.draft.clone(),
        },
        ..Record::new(game, id, origin, save.puzzle.clone(), save.level, played)
    }
}

/// Ends a record so that it has this very result.
fn fit(record: &mut Record, verdict: Verdict, result: &Outcome) {
    // Only the save can say that a game outside the records was another try.
    let is_retry = matches!(record.attempt, Attempt::Retry(_)) && result.origin == Origin::Linked;
    if !is_retry {
        (record.origin, record.attempt) = (result.origin, result.attempt);
    }
    (record.id, record.level, record.clock) = (result.id, result.level, result.millis);
    if result.is_daily() {
        let started = record.started.unwrap_or(result.day);
        record.started = Some(match result.is_late {
            true => started.max(result.day.plus(1)),
            false => started.min(result.day),
        });
    }
    record.end = Some(End {
        verdict,
        score: result.score,
        day: result.day,
        finished: result.finished,
    });
}

/// Ends a record that has no result. A game that was left, or a lost try at a daily that could be
/// tried again, had none because it did not count.
fn end(record: &mut Record, verdict: Verdict, score: u32, save: &Save) {
    let is_lost_daily = matches!(record.origin, Origin::Daily(_)) && verdict == Verdict::Lost;
    if record.attempt == Attempt::First
        && (save.left || is_lost_daily && record.game == "minesweeper")
    {
        record.attempt = Attempt::Uncounted;
        // It must leave its day's id to the try that won.
        record.id = id_of(save.id);
    }
    record.end = Some(End {
        verdict,
        score,
        day: save.started.unwrap_or(Day::at(record.played)),
        finished: record.played,
    });
}

/// The entries of maps that go with a save: its place, and what was said of it by its old id.
fn beside(
    store: &mut Store,
    moments: &Map,
    place: Place,
    save: &Save,
    record: &Record,
) -> Vec<(String, Value)> {
    let mut values = Vec::new();
    if let Some((map, name)) = place.pointer(&record.game)
        && place != Place::Link(archive_name(save.id))
    {
        // A tab of release 2 deals a new game when its own is taken, and that must displace none.
        let rank = if record.is_untouched() {
            0
        } else {
            record.played.max(1)
        };
        values.push(map_of(map, &name, rank, &record.id.to_string()));
    }
    let old_moment = format!("/moment-{:x}-", save.id);
    for (name, rank, day) in moments.entries() {
        if let Some((path, moves)) = name.split_once(&old_moment) {
            let name = format!("{path}/moment-{}-{moves}", record.name());
            values.push(map_of(LEARN, &name, rank, day));
        }
    }
    if record.end.is_none()
        && let Some(at) = store.removed_at(&record.game, id_of(save.id))
    {
        values.push(map_of(REMOVED, &record.name(), at, &at.to_string()));
    }
    values
}
