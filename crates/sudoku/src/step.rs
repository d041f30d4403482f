use serde::{Deserialize, Serialize};

use crate::{Candidate, Candidates, Cells, Digit, Move, Rating, Unit};

macro_rules! techniques {
    ($($technique:ident = $number:literal, $name:literal, $rating:literal;)*) => {
        /// A way to make progress. Saved puzzles hold these numbers, so they never change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(into = "u8", try_from = "u8")]
        pub enum Technique {
            $($technique = $number,)*
        }

        impl Technique {
            /// Every technique, the easiest first.
            pub const ALL: &[Self] = &[$(Self::$technique,)*];

            /// Its name in the command's output, such as `x-wing`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$technique => $name,)*
                }
            }

            /// The rating of its simplest form.
            pub fn rating(self) -> Rating {
                Rating(match self {
                    $(Self::$technique => $rating,)*
                })
            }
        }
    };
}

techniques! {
    LastCell = 0, "last-cell", 10;
    HiddenSingleInBox = 1, "hidden-single-in-box", 12;
    HiddenSingleInLine = 2, "hidden-single-in-line", 15;
    DirectPointing = 3, "direct-pointing", 17;
    DirectClaiming = 4, "direct-claiming", 19;
    DirectHiddenPair = 5, "direct-hidden-pair", 20;
    NakedSingle = 6, "naked-single", 23;
    DirectHiddenTriple = 7, "direct-hidden-triple", 25;
    Pointing = 8, "pointing", 26;
    Claiming = 9, "claiming", 28;
    NakedPair = 10, "naked-pair", 30;
    XWing = 11, "x-wing", 32;
    HiddenPair = 12, "hidden-pair", 34;
    NakedTriple = 13, "naked-triple", 36;
    Swordfish = 14, "swordfish", 38;
    HiddenTriple = 15, "hidden-triple", 40;
    Skyscraper = 16, "skyscraper", 40;
    TwoStringKite = 17, "two-string-kite", 41;
    TurbotFish = 18, "turbot-fish", 42;
    XyWing = 19, "xy-wing", 42;
    GroupedTurbotFish = 20, "grouped-turbot-fish", 43;
    XyzWing = 21, "xyz-wing", 44;
    UniqueRectangle = 22, "unique-rectangle", 45;
    UniqueLoop = 23, "unique-loop", 46;
    NakedQuad = 24, "naked-quad", 50;
    Jellyfish = 25, "jellyfish", 52;
    HiddenQuad = 26, "hidden-quad", 54;
    WxyzWing = 27, "wxyz-wing", 55;
    Bug = 28, "bug", 56;
    Cycle = 29, "cycle", 65;
    XChain = 30, "x-chain", 66;
    XyChain = 31, "xy-chain", 66;
    AlternatingChain = 32, "alternating-chain", 70;
    CellForcingChains = 33, "cell-forcing-chains", 80;
    UnitForcingChains = 34, "unit-forcing-chains", 80;
}

impl From<Technique> for u8 {
    fn from(technique: Technique) -> Self {
        technique as Self
    }
}

impl TryFrom<u8> for Technique {
    type Error = crate::Malformed;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let numbered = Self::ALL.iter().find(|&&t| t as u8 == number);
        numbered.copied().ok_or(crate::Malformed)
    }
}

/// One deduction: its rule, its evidence and its conclusion.
///
/// Every technique fills the same fields. `docs/sudoku-engine.md` says what each holds for each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    /// The digits that the pattern is about.
    pub digits: Candidates,
    /// The units that the pattern lies in: where to look.
    pub units: Vec<Unit>,
    /// The units that it acts on.
    pub targets: Vec<Unit>,
    /// The cells of the pattern.
    pub cells: Cells,
    /// The cells with a part of their own, such as a wing's pivot.
    pub focus: Cells,
    /// The candidates of the pattern.
    pub marks: Vec<Candidate>,
    /// The links to draw, in the order of the argument.
    pub links: Vec<Link>,
    /// For unique rectangles, unique loops and BUG.
    pub escape: Option<Escape>,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
}

/// A digit in one cell or, in a grouped link, somewhere in a few.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Node {
    pub cells: Cells,
    pub digit: Digit,
}

/// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub from: Node,
    pub to: Node,
    pub strong: bool,
}

/// A pattern would allow two solutions, so one of its extra candidates (the step's `marks`, in its
/// `focus` cells) is true. This says what follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Escape {
    /// Type 1: they are all in one cell, which loses its other candidates.
    OneCell,
    /// Type 2: they are all this digit, which leaves the cells that see them all.
    OneDigit(Digit),
    /// Type 3: with these other cells of a unit, they use up these digits.
    Subset(Cells, Candidates),
    /// Type 4: their two cells are this digit's only places in a unit, so each is this digit or
    /// an extra.
    Locked(Digit),
}

impl Step {
    /// The move that carries it out. `tidy` is the setting for automatic tidying of notes.
    pub fn action(&self, tidy: bool) -> Move {
        match self.place {
            Some(Candidate { cell, digit }) => Move::Put { cell, digit, tidy },
            None => Move::RuleOut(self.remove.clone()),
        }
    }

    pub(crate) fn new(technique: Technique) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            digits: Candidates::NONE,
            units: Vec::new(),
            targets: Vec::new(),
            cells: Cells::NONE,
            focus: Cells::NONE,
            marks: Vec::new(),
            links: Vec::new(),
            escape: None,
            place: None,
            remove: Vec::new(),
        }
    }
}

impl From<Candidate> for Node {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self {
            cells: cell.into(),
            digit,
        }
    }
}

impl Link {
    /// Links that join the nodes in turn, strong and weak alternately.
    pub(crate) fn alternating(nodes: &[Node], starts_strong: bool) -> Vec<Self> {
        let link = |at: usize| Self {
            from: nodes[at - 1],
            to: nodes[at],
            strong: (at % 2 == 1) == starts_strong,
        };
        (1..nodes.len()).map(link).collect()
    }
}
