//! All that was done in a game, in order of time. It only grows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Who made an entry: a random number for the device, and another for the visit to the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Hand(pub u32, pub u32);

impl Hand {
    /// It shares a device with no other entry, not even with its own.
    pub const UNKNOWN: Self = Self(0, 0);
}

/// An entry is its own identity: merging changes none of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry<'a> {
    /// The time on the game's clock.
    pub millis: u32,
    pub hand: Hand,
    pub action: &'a Action,
}

/// It is stored as a move's own text, or as `?KIND:TURN:STEP`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Action {
    Move(String),
    Help(Help),
}

/// Help that was shown. The same help counts once, however often and in however many tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Help {
    pub kind: HelpKind,
    /// The position that it was for.
    pub turn: u32,
    /// Tells apart the things that are given away about one position.
    pub step: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HelpKind {
    Hint,
    Check,
    /// Any other, such as the odds.
    Aid,
}

impl HelpKind {
    fn name(self) -> &'static str {
        match self {
            Self::Hint => "hint",
            Self::Check => "check",
            Self::Aid => "aid",
        }
    }
}

impl From<Action> for String {
    fn from(action: Action) -> Self {
        match action {
            Action::Move(text) => text,
            Action::Help(Help { kind, turn, step }) => format!("?{}:{turn}:{step}", kind.name()),
        }
    }
}

impl From<String> for Action {
    fn from(text: String) -> Self {
        let help = || {
            let (name, rest) = text.strip_prefix('?')?.split_once(':')?;
            let (turn, step) = rest.split_once(':')?;
            let kinds = [HelpKind::Hint, HelpKind::Check, HelpKind::Aid];
            Some(Help {
                kind: kinds.into_iter().find(|kind| kind.name() == name)?,
                turn: turn.parse().ok()?,
                step: step.parse().ok()?,
            })
        };
        help().map_or(Self::Move(text), Self::Help)
    }
}

/// The time of the last entry of each visit, which names all the entries of a log.
pub type Reach = BTreeMap<u32, u32>;

/// The entries, as runs that one hand made.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log(Vec<(Hand, Vec<(u32, Action)>)>);

impl Log {
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry<'_>> {
        self.0.iter().flat_map(|(hand, run)| {
            run.iter().map(|(millis, action)| Entry {
                millis: *millis,
                hand: *hand,
                action,
            })
        })
    }

    /// The text of each move, after its time.
    pub fn moves(&self) -> impl Iterator<Item = (u32, &str)> {
        self.entries().filter_map(|entry| match entry.action {
            Action::Move(text) => Some((entry.millis, text.as_str())),
            Action::Help(_) => None,
        })
    }

    /// Each piece of help once, after the time at which it was first shown.
    pub fn help(&self) -> Vec<(u32, Help)> {
        let mut all: Vec<(u32, Help)> = Vec::new();
        for entry in self.entries() {
            if let Action::Help(help) = *entry.action
                && all.iter().all(|&(_, earlier)| earlier != help)
            {
                all.push((entry.millis, help));
            }
        }
        all
    }

    pub fn has_help(&self) -> bool {
        (self.entries()).any(|entry| matches!(entry.action, Action::Help(_)))
    }

    /// Adds an entry after all the others, at `millis` or as soon after as that allows, and gives
    /// its time.
    pub fn push(&mut self, hand: Hand, millis: u32, action: Action) -> u32 {
        let last = self.entries().next_back();
        let millis = last.map_or(millis, |last| millis.max(last.millis.saturating_add(1)));
        self.append(hand, millis, action);
        millis
    }

    fn append(&mut self, hand: Hand, millis: u32, action: Action) {
        match self.0.last_mut() {
            Some((last, run)) if *last == hand => run.push((millis, action)),
            _ => self.0.push((hand, vec![(millis, action)])),
        }
    }

    pub(crate) fn reach(&self) -> Reach {
        self.entries().map(|it| (it.hand.1, it.millis)).collect()
    }

    pub(crate) fn is_within(&self, reach: &Reach) -> bool {
        (self.entries()).all(|it| reach.get(&it.hand.1) >= Some(&it.millis))
    }

    /// The entries that `other` lacks.
    pub(crate) fn beyond(&self, other: &Self) -> Vec<Entry<'_>> {
        let theirs: Vec<_> = other.entries().collect();
        let is_new = |entry: &Entry| theirs.binary_search(entry).is_err();
        self.entries().filter(is_new).collect()
    }
}

/// The entries must be in order.
impl<'a> FromIterator<Entry<'a>> for Log {
    fn from_iter<I: IntoIterator<Item = Entry<'a>>>(entries: I) -> Self {
        let mut log = Self::default();
        for entry in entries {
            log.append(entry.hand, entry.millis, entry.action.clone());
        }
        log
    }
}
