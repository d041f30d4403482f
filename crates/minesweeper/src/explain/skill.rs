use serde::{Deserialize, Serialize};

use crate::{NamedStep, Pattern};

/// What a lesson teaches, in the order of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Skill {
    AllMines,
    AllSafe,
    LastMines,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Reduced,
    Hole,
    Triangle,
    OneThreeOne,
    TwoTwoTwo,
    Squeeze,
    Chain,
    Suppose,
    CountTheRest,
    CountTheLayouts,
    FiftyFifty,
    SafestGuess,
}

impl Skill {
    /// Each with its name in addresses and in stored progress.
    pub const ALL: [(Self, &'static str); 19] = [
        (Self::AllMines, "all-mines"),
        (Self::AllSafe, "all-safe"),
        (Self::LastMines, "last-mines"),
        (Self::OneOne, "1-1"),
        (Self::OneTwo, "1-2"),
        (Self::OneTwoOne, "1-2-1"),
        (Self::OneTwoTwoOne, "1-2-2-1"),
        (Self::Reduced, "reduced"),
        (Self::Hole, "hole"),
        (Self::Triangle, "triangle"),
        (Self::OneThreeOne, "1-3-1-corner"),
        (Self::TwoTwoTwo, "2-2-2-corner"),
        (Self::Squeeze, "squeeze"),
        (Self::Chain, "chain"),
        (Self::Suppose, "suppose"),
        (Self::CountTheRest, "counting"),
        (Self::CountTheLayouts, "counting-layouts"),
        (Self::FiftyFifty, "fifty-fifty"),
        (Self::SafestGuess, "guessing"),
    ];

    pub const fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Some(Self::ALL.iter().find(|skill| skill.1 == id)?.0)
    }

    /// The lesson for a step, given whether its proof supposes anything.
    pub(crate) fn of(named: &NamedStep, supposes: bool) -> Self {
        match named.pattern {
            Pattern::OneOne | Pattern::OneTwo if named.is_reduced() => Self::Reduced,
            Pattern::Counting if supposes => Self::CountTheLayouts,
            _ => Self::of_pattern(named),
        }
    }

    /// The same, whether or not it is reduced.
    pub(crate) fn of_pattern(named: &NamedStep) -> Self {
        let numbers = &named.step.numbers;
        match named.pattern {
            Pattern::Basic if numbers[0].needs == 0 => Self::AllSafe,
            Pattern::Basic if numbers[0].needs == numbers[0].shown => Self::AllMines,
            Pattern::Basic => Self::LastMines,
            Pattern::OneOne => Self::OneOne,
            Pattern::OneTwo => Self::OneTwo,
            Pattern::OneTwoOne => Self::OneTwoOne,
            Pattern::OneTwoTwoOne => Self::OneTwoTwoOne,
            Pattern::Hole => Self::Hole,
            Pattern::Triangle => Self::Triangle,
            Pattern::OneThreeOneCorner => Self::OneThreeOne,
            Pattern::TwoTwoTwoCorner => Self::TwoTwoTwo,
            Pattern::Squeeze => Self::Squeeze,
            Pattern::ThreeNumbers if numbers[1].needs >= numbers[0].needs + numbers[2].needs => {
                Self::OneThreeOne
            }
            Pattern::ThreeNumbers => Self::TwoTwoTwo,
            Pattern::Chain => Self::Chain,
            Pattern::Group => Self::Suppose,
            Pattern::Counting => Self::CountTheRest,
        }
    }
}
