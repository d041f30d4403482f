use serde::{Deserialize, Serialize};

use super::level::Rating;
use crate::{Kind, Malformed};

/// What a technique takes for granted, and so where it holds.
#[derive(PartialEq)]
enum Premise {
    /// That each unit holds each digit once.
    Rules,
    /// Also that the puzzle has one solution, and that only rows, columns and plain boxes could tell
    /// two apart.
    OneSolution,
    Diagonals,
    Regions,
    Cages,
}

macro_rules! techniques {
    ($($technique:ident = $number:literal, $name:literal, $rating:literal, $premise:ident;)*) => {
        /// A way to make progress. Saved puzzles hold the numbers of those that grade, so these never
        /// change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "u8", try_from = "u8")]
        pub enum Technique {
            $($technique = $number,)*
        }

        impl Technique {
            /// Every technique, in the order that a person finds easiest. Hints follow it.
            pub const ALL: &[Self] = &[$(Self::$technique,)*];

            /// Its name in addresses and in the command's output, such as `x-wing`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                }
            }

            /// The rating of its simplest form. Where Sukaku Explainer lacks the technique, it is
            /// that of its nearest relative there.
            pub fn rating(self) -> Rating {
                Rating(match self {
                    $(Self::$technique => $rating,)*
                })
            }

            fn premise(self) -> Premise {
                match self {
                    $(Self::$technique => Premise::$premise,)*
                }
            }
        }
    };
}

techniques! {
    LastCell = 0, "last-cell", 10, Rules;
    CageLastCell = 53, "cage-last-cell", 11, Cages;
    HiddenSingleInBox = 1, "hidden-single-in-box", 12, Rules;
    HiddenSingleInLine = 2, "hidden-single-in-line", 15, Rules;
    HiddenSingleOnDiagonal = 60, "hidden-single-on-diagonal", 15, Diagonals;
    DirectPointing = 3, "direct-pointing", 17, Rules;
    DirectClaiming = 4, "direct-claiming", 19, Rules;
    DirectHiddenPair = 5, "direct-hidden-pair", 20, Rules;
    NakedSingle = 6, "naked-single", 23, Rules;
    OneCombination = 54, "one-combination", 24, Cages;
    CageCombinations = 55, "cage-combinations", 25, Cages;
    DirectHiddenTriple = 7, "direct-hidden-triple", 25, Rules;
    Pointing = 8, "pointing", 26, Rules;
    CagePointing = 56, "cage-pointing", 27, Cages;
    Claiming = 9, "claiming", 28, Rules;
    RuleOf45 = 57, "rule-of-45", 29, Cages;
    Crossover = 61, "crossover", 29, Diagonals;
    NakedPair = 10, "naked-pair", 30, Rules;
    Leftovers = 62, "law-of-leftovers", 31, Regions;
    RuleOf45Wide = 58, "rule-of-45-wide", 31, Cages;
    XWing = 11, "x-wing", 32, Rules;
    HiddenPair = 12, "hidden-pair", 34, Rules;
    NakedTriple = 13, "naked-triple", 36, Rules;
    Swordfish = 14, "swordfish", 38, Rules;
    RuleOf45Cells = 59, "rule-of-45-cells", 40, Cages;
    HiddenTriple = 15, "hidden-triple", 40, Rules;
    RemotePair = 35, "remote-pair", 40, Rules;
    Skyscraper = 16, "skyscraper", 40, Rules;
    TwoStringKite = 17, "two-string-kite", 41, Rules;
    TurbotFish = 18, "turbot-fish", 42, Rules;
    XyWing = 19, "xy-wing", 42, Rules;
    EmptyRectangle = 36, "empty-rectangle", 43, Rules;
    WWing = 37, "w-wing", 44, Rules;
    XyzWing = 21, "xyz-wing", 44, Rules;
    UniqueRectangle = 22, "unique-rectangle", 45, OneSolution;
    NakedQuad = 24, "naked-quad", 50, Rules;
    Jellyfish = 25, "jellyfish", 52, Rules;
    HiddenQuad = 26, "hidden-quad", 54, Rules;
    UniqueLoop = 23, "unique-loop", 46, OneSolution;
    Bug = 28, "bug", 56, OneSolution;
    HiddenRectangle = 38, "hidden-rectangle", 45, OneSolution;
    AvoidableRectangle = 39, "avoidable-rectangle", 45, OneSolution;
    FinnedXWing = 40, "finned-x-wing", 43, Rules;
    GroupedTurbotFish = 20, "grouped-turbot-fish", 43, Rules;
    WxyzWing = 27, "wxyz-wing", 55, Rules;
    FinnedSwordfish = 41, "finned-swordfish", 52, Rules;
    FinnedJellyfish = 42, "finned-jellyfish", 54, Rules;
    SimpleColouring = 43, "simple-colouring", 66, Rules;
    MultiColouring = 44, "multi-colouring", 66, Rules;
    SueDeCoq = 45, "sue-de-coq", 66, Rules;
    XChain = 30, "x-chain", 66, Rules;
    XyChain = 31, "xy-chain", 66, Rules;
    Cycle = 29, "cycle", 65, Rules;
    AlternatingChain = 32, "alternating-chain", 70, Rules;
    GroupedChain = 46, "grouped-chain", 73, Rules;
    AlsXz = 47, "als-xz", 75, Rules;
    AlsXyWing = 48, "als-xy-wing", 78, Rules;
    AlsChain = 49, "als-chain", 80, Rules;
    DeathBlossom = 50, "death-blossom", 80, Rules;
    CellForcingChains = 33, "cell-forcing-chains", 80, Rules;
    UnitForcingChains = 34, "unit-forcing-chains", 80, Rules;
    Nishio = 51, "nishio", 75, Rules;
    DynamicForcingChains = 52, "dynamic-forcing-chains", 85, Rules;
}

impl Technique {
    /// The techniques that grade a puzzle, by rating. Levels and seeded puzzles depend on this order.
    #[rustfmt::skip]
    pub const GRADED: &[Self] = {
        use Technique::*;
        &[
            LastCell, CageLastCell, HiddenSingleInBox, HiddenSingleInLine, HiddenSingleOnDiagonal,
            DirectPointing, DirectClaiming, DirectHiddenPair, NakedSingle, OneCombination,
            CageCombinations, DirectHiddenTriple, Pointing, CagePointing, Claiming, RuleOf45,
            Crossover, NakedPair, Leftovers, RuleOf45Wide, XWing, HiddenPair, NakedTriple, Swordfish,
            RuleOf45Cells, HiddenTriple, Skyscraper, TwoStringKite, TurbotFish, XyWing,
            GroupedTurbotFish, XyzWing, UniqueRectangle, UniqueLoop, NakedQuad, Jellyfish, HiddenQuad,
            WxyzWing, Bug, Cycle, XChain, XyChain, AlternatingChain, CellForcingChains,
            UnitForcingChains,
        ]
    };

    pub fn named(name: &str) -> Option<Self> {
        (Self::ALL.iter().copied()).find(|technique| technique.name() == name)
    }

    pub fn is_graded(self) -> bool {
        Self::GRADED.contains(&self)
    }

    /// Whether its steps can be trusted in that kind of puzzle.
    #[inline]
    pub fn holds_in(self, kind: Kind) -> bool {
        match self.premise() {
            Premise::Rules => true,
            Premise::OneSolution => matches!(kind, Kind::Classic | Kind::Four | Kind::Six),
            Premise::Diagonals | Premise::Regions | Premise::Cages => kind == self.kind(),
        }
    }

    /// The kind of puzzle that it is taught on.
    #[inline]
    pub fn kind(self) -> Kind {
        match self.premise() {
            Premise::Rules | Premise::OneSolution => Kind::Classic,
            Premise::Diagonals => Kind::X,
            Premise::Regions => Kind::Jigsaw,
            Premise::Cages => Kind::Killer,
        }
    }

    pub fn assumes_one_solution(self) -> bool {
        self.premise() == Premise::OneSolution
    }

    /// The technique that a puzzle needs where this one applies. That is itself, except that a direct
    /// pointing always makes a direct claiming's move, and comes first.
    pub fn needed(self) -> Self {
        if self == Self::DirectClaiming {
            Self::DirectPointing
        } else {
            self
        }
    }
}

impl From<Technique> for u8 {
    fn from(technique: Technique) -> Self {
        technique as Self
    }
}

impl TryFrom<u8> for Technique {
    type Error = Malformed;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let numbered = Self::ALL.iter().find(|&&t| t as u8 == number);
        numbered.copied().ok_or(Malformed)
    }
}
