//! What the records should say, worked out from what the player did. Of the store it uses only names.
//!
//! A device knows facts, and a code hands them all on. Nothing is ever merged.

use std::{cmp::Reverse, collections::BTreeSet};

use play::Day;
use store::{Id, Origin, Verdict};

/// Each move after its time, which tells it from the same move on another device.
pub type Moves = Vec<(u32, String)>;

/// One try at a puzzle, as far as it has come on some device.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Try {
    pub game: &'static str,
    /// It is the same for all copies and branches.
    pub root: Id,
    pub origin: Origin,
    pub is_retry: bool,
    pub puzzle: String,
    pub moves: Moves,
    pub is_begun: bool,
    /// The day of the first move, at a daily's first try.
    pub started: Option<Day>,
    pub is_helped: bool,
}

impl Try {
    pub fn is_of(&self, game: &str, root: Id) -> bool {
        (self.game, self.root) == (game, root)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ending {
    /// No two endings have the same.
    pub finished: u64,
    pub verdict: Verdict,
    pub millis: u32,
    pub score: u32,
    pub of: Try,
}

impl Ending {
    pub fn is_won(&self) -> bool {
        self.verdict == Verdict::Won
    }

    pub fn day(&self) -> Day {
        match self.of.origin {
            Origin::Daily(day) => day,
            _ => Day::at(self.finished),
        }
    }

    pub fn is_late(&self) -> bool {
        matches!(self.of.origin, Origin::Daily(day)
            if self.of.started > Some(day) || Day::at(self.finished) > day.plus(1))
    }

    pub fn counts(&self) -> bool {
        !self.of.is_retry && matches!(self.of.origin, Origin::Dealt | Origin::Daily(_))
    }

    pub fn can_set_record(&self) -> bool {
        self.counts() && self.is_won() && !self.is_late() && !self.of.is_helped
    }

    /// A win is better on time, without help and faster. A loss is better the longer it took.
    fn merit(&self) -> impl Ord + use<> {
        let as_a_win = (self.is_won()).then_some(Reverse((self.of.is_helped, self.millis)));
        let earlier = Reverse(self.finished);
        (
            self.is_won(),
            !self.is_late(),
            as_a_win,
            self.millis,
            earlier,
        )
    }
}

#[derive(Clone, Default)]
pub struct Model {
    /// Every state that a try without an ending has been in.
    pub tries: BTreeSet<Try>,
    pub removed: BTreeSet<Try>,
    /// In the order they finished.
    pub endings: BTreeSet<Ending>,
}

impl Model {
    pub fn learn(&mut self, other: Self) {
        self.tries.extend(other.tries);
        self.removed.extend(other.removed);
        self.endings.extend(other.endings);
        let roots = BTreeSet::from_iter(self.endings.iter().map(|it| (it.of.game, it.of.root)));
        self.tries.retain(|it| !roots.contains(&(it.game, it.root)));
    }

    pub fn end(&mut self, ending: Ending) {
        self.tries
            .retain(|it| !it.is_of(ending.of.game, ending.of.root));
        self.endings.insert(ending);
    }

    pub fn ending(&self, finished: u64) -> &Ending {
        let found = self.endings.iter().find(|it| it.finished == finished);
        found.expect("a result is of a game that the player ended")
    }

    pub fn endings_of(&self, game: &str, root: Id) -> impl Iterator<Item = &Ending> {
        (self.endings.iter()).filter(move |it| it.of.is_of(game, root))
    }

    pub fn is_outdone(&self, ending: &Ending) -> bool {
        let mut rivals = self.endings_of(ending.of.game, ending.of.root);
        rivals.any(|rival| rival.merit() > ending.merit())
    }

    /// The best ending of each try.
    pub fn results(&self, game: &str) -> Vec<&Ending> {
        let is_result = |it: &&Ending| it.of.game == game && !self.is_outdone(it);
        self.endings.iter().filter(is_result).collect()
    }

    /// The tries that are begun, removed or not.
    pub fn unfinished(&self) -> impl Iterator<Item = &Try> {
        self.tries.iter().filter(|it| it.is_begun)
    }

    /// Whether the player has removed all of these moves somewhere.
    pub fn is_removed(&self, it: &Try) -> bool {
        let covers = |gone: &Try| gone.is_of(it.game, it.root) && gone.moves.starts_with(&it.moves);
        self.removed.iter().any(covers)
    }

    pub fn kept_days(&self, game: &str) -> BTreeSet<Day> {
        let keeps =
            |it: &&Ending| it.of.origin == Origin::Daily(it.day()) && it.is_won() && !it.is_late();
        let kept = self.results(game).into_iter().filter(keeps);
        kept.map(Ending::day).collect()
    }
}
