//! The lists of results. A screen reads only the years that it needs.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use play::Day;

use super::Store;
use crate::{
    figures::Days,
    key::RESULTS,
    merge::Value,
    outcome::Outcome,
    record::{Id, Record},
    shard::{Fate, Line, Shard, merge_lines},
};

/// A game's dailies, or its other games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Series<'a> {
    pub game: &'a str,
    pub is_daily: bool,
}

impl<'a> Series<'a> {
    pub fn dailies(game: &'a str) -> Self {
        let is_daily = true;
        Self { game, is_daily }
    }

    pub fn both(game: &'a str) -> [Self; 2] {
        [false, true].map(|is_daily| Self { game, is_daily })
    }

    pub(crate) fn of(game: &'a str, outcome: &Outcome) -> Self {
        let is_daily = outcome.is_daily();
        Self { game, is_daily }
    }

    /// The series and the year of a shard's key.
    pub(crate) fn parse(key: &'a str) -> Option<(Self, i32)> {
        let (rest, year) = key.strip_prefix(RESULTS)?.rsplit_once(':')?;
        let (game, kind) = rest.rsplit_once(':')?;
        let is_daily = kind == "daily";
        Some((Self { game, is_daily }, year.parse().ok()?))
    }

    fn key_start(self) -> String {
        let kind = if self.is_daily { "daily" } else { "other" };
        format!("{RESULTS}{}:{kind}:", self.game)
    }

    pub(crate) fn key(self, year: i32) -> String {
        format!("{}{year}", self.key_start())
    }
}

impl Store {
    /// Changes whenever a result may have.
    pub fn revision(&self) -> u32 {
        self.cache.revision
    }

    /// The years in which a series has results, the earliest first.
    pub fn years(&mut self, series: Series) -> Vec<i32> {
        let keys = self.keys(&series.key_start());
        (keys.iter().filter_map(|key| Some(Series::parse(key)?.1))).collect()
    }

    fn shard(&mut self, series: Series, year: i32) -> Rc<Shard> {
        let key = series.key(year);
        if let Some(shard) = self.cache.shards.get(&key) {
            return Rc::clone(shard);
        }
        let shard = match self.value(&key) {
            Some(Value::Results(shard)) => Rc::new(shard),
            _ => Rc::default(),
        };
        self.cache.shards.insert(key, Rc::clone(&shard));
        shard
    }

    /// The lines that are `wanted`, from the shards of a year onwards.
    pub(crate) fn lines(
        &mut self,
        series: Series,
        since: i32,
        wanted: &dyn Fn(&Line) -> bool,
    ) -> Vec<Line> {
        let mut lines = Vec::new();
        for year in self.years(series).into_iter().filter(|&year| year >= since) {
            lines.extend(
                self.shard(series, year)
                    .0
                    .iter()
                    .filter(|line| wanted(line)),
            );
        }
        lines
    }

    /// Shows `visit` a year's results, in the order they finished.
    pub fn visit_year(&mut self, series: Series, year: i32, visit: &mut dyn FnMut(Outcome)) {
        let shard = self.shard(series, year);
        shard.0.iter().filter_map(Line::shown).for_each(visit);
    }

    /// The results of some series that are `wanted`, in the order they finished.
    pub fn results(&mut self, all: &[Series], wanted: &dyn Fn(&Outcome) -> bool) -> Vec<Outcome> {
        let mut results = Vec::new();
        for &series in all {
            for year in self.years(series) {
                self.visit_year(series, year, &mut |outcome| {
                    results.extend(wanted(&outcome).then_some(outcome));
                });
            }
        }
        results.sort_by_key(|outcome| outcome.finished);
        results
    }

    /// The last `count` results that are `wanted`, the latest first, each with its game.
    pub fn latest<'a>(
        &mut self,
        games: &[&'a str],
        count: usize,
        wanted: &dyn Fn(&Outcome) -> bool,
    ) -> Vec<(&'a str, Outcome)> {
        let mut shards = BTreeMap::<i32, Vec<Series>>::new();
        for series in games.iter().flat_map(|game| Series::both(game)) {
            for year in self.years(series) {
                shards.entry(year).or_default().push(series);
            }
        }
        let mut latest = Vec::<(_, Outcome)>::new();
        while let Some((year, all)) = shards.pop_last() {
            // By a wrong clock, a daily can be finished in a year before its shard's.
            let later = (latest.iter()).filter(|(_, it)| Day::at(it.finished).parts().0 > year);
            if later.count() >= count {
                break;
            }
            for series in all {
                let shard = self.shard(series, year);
                let results = shard.0.iter().rev().filter_map(Line::shown).filter(wanted);
                latest.extend(results.take(count).map(|outcome| (series.game, outcome)));
            }
        }
        latest.sort_by_key(|(_, outcome)| std::cmp::Reverse(outcome.finished));
        latest.truncate(count);
        latest
    }

    /// The result of the record with this id.
    pub fn result(&mut self, game: &str, id: Id) -> Option<Outcome> {
        self.line(game, id)?.shown()
    }

    /// A finished record's result, which is another try if a branch of it has ended better.
    pub fn result_of(&mut self, record: &Record) -> Option<Outcome> {
        let outcome = record.outcome()?;
        let line = self.line_of(&record.game, &outcome);
        line.map_or(Some(outcome), |line| line.shown())
    }

    /// Whether the player has removed the replay of a result.
    pub fn is_replay_removed(&mut self, game: &str, outcome: &Outcome) -> bool {
        let line = self.line_of(game, outcome);
        line.is_some_and(|line| line.is_replay_removed())
    }

    pub(crate) fn line(&mut self, game: &str, id: Id) -> Option<Line> {
        let is_its = |line: &Line| line.outcome.id == id && line.fate != Fate::Void;
        let mut series = Series::both(game).into_iter();
        series.find_map(|series| self.lines(series, 0, &is_its).pop())
    }

    /// The line of this very ending, which is quick to find.
    pub(crate) fn line_of(&mut self, game: &str, outcome: &Outcome) -> Option<Line> {
        let shard = self.shard(Series::of(game, outcome), Line::new(*outcome).year());
        let from = (shard.0).partition_point(|line| line.outcome.finished < outcome.finished);
        let mut lines = shard.0[from..].iter();
        (lines.find(|line| line.outcome.is_same_ending(outcome))).copied()
    }

    /// The results of every try at a day's daily, in the order they finished.
    pub fn results_of_day(&mut self, game: &str, day: Day) -> Vec<Outcome> {
        let is_its = |line: &Line| line.outcome.day == day;
        let lines = self.lines(Series::dailies(game), day.parts().0, &is_its);
        lines.iter().filter_map(Line::shown).collect()
    }

    /// Says whether one of these games' dailies kept the streak on a day. It reads results only
    /// until it has the answer.
    pub fn kept_days<'a>(&'a mut self, games: &'a [&str]) -> impl FnMut(Day) -> bool + 'a {
        let (mut kept, mut read) = (Days::default(), Vec::new());
        move |day| {
            let mut games = games.iter();
            while !kept.contains(day) {
                let Some(game) = games.next() else {
                    return false;
                };
                // A daily can be finished on the next day, by a clock that is behind UTC.
                for year in [day, day.plus(2)].map(|day| day.parts().0) {
                    if !read.contains(&(game, year)) {
                        read.push((game, year));
                        let shard = self.shard(Series::dailies(game), year);
                        kept.add_kept(shard.0.iter().map(|line| &line.outcome));
                    }
                }
            }
            true
        }
    }

    /// Adds results, and gives the lines that are new or have changed, each after what it was.
    /// Where one game has several endings, only the best counts.
    pub(crate) fn add_results(
        &mut self,
        series: Series,
        new: &[Line],
    ) -> Vec<(Option<Line>, Line)> {
        let is_news = |line: &&Line| {
            let known = self.line_of(series.game, &line.outcome);
            known.is_none_or(|known| merge_lines(known, **line) != known)
        };
        let new: Vec<Line> = new.iter().filter(is_news).copied().collect();
        if new.is_empty() {
            return Vec::new();
        }
        let roots: BTreeSet<_> = new.iter().map(|line| line.outcome.root()).collect();
        let known = self.lines(series, 0, &|line| roots.contains(&line.outcome.root()));
        let ranked = rank([&known[..], &new].concat());
        let known: BTreeMap<_, _> = known.into_iter().map(|line| (place(&line), line)).collect();
        let (mut changes, mut shards) = (Vec::new(), BTreeMap::<i32, Shard>::new());
        for line in ranked {
            let before = known.get(&place(&line)).copied();
            if before != Some(line) {
                changes.push((before, line));
                shards.entry(line.year()).or_default().0.push(line);
            }
        }
        for (year, lines) in shards {
            let mut shard = Shard::default();
            shard.merge(&lines);
            self.add(&series.key(year), Value::Results(shard));
        }
        changes
    }
}

fn place(line: &Line) -> (i32, Id) {
    (line.year(), line.outcome.id)
}

/// One line for each year and id, with the fate that the other endings of its game give it.
fn rank(lines: Vec<Line>) -> Vec<Line> {
    let mut merged = BTreeMap::new();
    for line in lines {
        let kept = merged.entry(place(&line)).or_insert(line);
        *kept = merge_lines(*kept, line);
    }
    let mut lines: Vec<Line> = merged.into_values().collect();
    lines.sort_by_key(|line| (line.outcome.root(), line.outcome.faults()));
    for endings in lines.chunk_by_mut(|a, b| a.outcome.root() == b.outcome.root()) {
        for at in 1..endings.len() {
            let (better, line) = (&endings[..at], endings[at]);
            let fate = match better.iter().any(|it| it.outcome.id == line.outcome.id) {
                true => Fate::Void,
                false => Fate::Outdone,
            };
            endings[at].fate = line.fate.max(fate);
        }
    }
    lines
}
