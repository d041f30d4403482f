//! A record, with the game that it replays to and its clock.

use play::{Game, Status};
use store::{Action, End, Hand, Help, HelpKind, Id, Record, Replay};

use crate::Engine;

/// Every `now` is in milliseconds on a clock that never goes back.
#[derive(Clone)]
pub struct Session<G: Game> {
    record: Record,
    puzzle: G::Puzzle,
    game: G,
    /// The moves that the rules took. Of two that were made at once in two tabs, one may not fit.
    moves: Vec<(u32, G::Move)>,
    running_since: Option<u64>,
}

/// A game's rules, as the store needs them: this is a [`store::Rules`].
pub fn replay<G: Engine>(puzzle: &str, moves: &[&str]) -> Option<Replay> {
    let (mut game, mut refused) = (G::start(&puzzle.parse().ok()?), 0);
    for text in moves {
        refused += usize::from(game.play(&text.parse().ok()?).is_err());
    }
    Some(Replay {
        refused,
        status: game.status(),
        score: game.score(),
    })
}

impl<G: Game> Session<G> {
    /// Replays a record, unless its puzzle cannot be read. The clock is stopped.
    pub fn load(record: Record) -> Option<Self> {
        let puzzle = record.puzzle.parse().ok()?;
        let mut game = G::start(&puzzle);
        let moves = record.log.moves().filter_map(|(millis, text)| {
            let action = text.parse().ok()?;
            game.play(&action).ok().map(|()| (millis, action))
        });
        Some(Self {
            moves: moves.collect(),
            record,
            puzzle,
            game,
            running_since: None,
        })
    }

    pub(crate) fn play(
        &mut self,
        action: &G::Move,
        hand: Hand,
        now: u64,
    ) -> Result<(), G::Refusal> {
        self.game.play(action)?;
        let millis = self.enter(Action::Move(action.to_string()), hand, now);
        self.moves.push((millis, action.clone()));
        self.record.is_under_way |= self.game.status() != Status::Ready;
        Ok(())
    }

    /// Counts help, unless the same has been counted already.
    pub(crate) fn count_help(&mut self, help: Help, hand: Hand, now: u64) {
        if self.record.log.help().iter().all(|&(_, old)| old != help) {
            self.enter(Action::Help(help), hand, now);
        }
    }

    fn enter(&mut self, action: Action, hand: Hand, now: u64) -> u32 {
        self.stop_clock(now);
        self.record.clock = self.record.log.push(hand, self.record.clock, action);
        self.record.clock
    }

    pub(crate) fn end(&mut self, end: End, now: u64) {
        self.stop_clock(now);
        self.record.draft.clear();
        self.record.end = Some(end);
    }

    /// For what is no part of the replay.
    pub(crate) fn record_mut(&mut self) -> &mut Record {
        &mut self.record
    }

    pub(crate) fn stop_clock(&mut self, now: u64) {
        self.record.clock = self.elapsed(now);
        self.running_since = None;
    }

    pub(crate) fn run_clock(&mut self, now: u64) {
        self.running_since.get_or_insert(now);
    }

    /// The time on the clock.
    pub fn elapsed(&self, now: u64) -> u32 {
        let running = (self.running_since).map_or(0, |since| now.saturating_sub(since));
        (self.record.clock).saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    /// Its clock is as it was at the last event.
    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn id(&self) -> Id {
        self.record.id
    }

    pub fn puzzle(&self) -> &G::Puzzle {
        &self.puzzle
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The moves so far, each after its time.
    pub fn moves(&self) -> &[(u32, G::Move)] {
        &self.moves
    }

    pub fn draft(&self) -> &str {
        &self.record.draft
    }

    pub fn is_assisted(&self) -> bool {
        self.record.log.has_help()
    }

    pub fn hints(&self) -> usize {
        self.hints_at().len()
    }

    pub fn checks(&self) -> usize {
        self.help_at(HelpKind::Check).len()
    }

    /// How many moves had been played at each hint.
    pub fn hints_at(&self) -> Vec<usize> {
        self.help_at(HelpKind::Hint)
    }

    fn help_at(&self, kind: HelpKind) -> Vec<usize> {
        let help = self.record.log.help().into_iter();
        let times = help.filter_map(|(millis, help)| (help.kind == kind).then_some(millis));
        (times.map(|millis| self.moves.partition_point(|&(played, _)| played < millis))).collect()
    }
}
