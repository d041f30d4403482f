use serde::{Deserialize, Serialize};

use super::sums::{Sum, Upshot};
use crate::{Candidate, Candidates, Cell, Cells, Digit, Link, Move, Node, Rating, Technique, Unit};

/// One use of a technique: what it concludes, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub rating: Rating,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    /// How much there is to take in, in links or cells. It only compares steps of one technique, so
    /// it is 0 where they are all alike.
    pub size: usize,
    pub proof: Proof,
}

impl Step {
    /// The move that carries it out. `tidy` is the setting for automatic tidying of notes.
    pub fn action(&self, tidy: bool) -> Move {
        match self.place {
            Some(Candidate { cell, digit }) => Move::Put { cell, digit, tidy },
            None => Move::RuleOut(self.remove.clone()),
        }
    }

    pub(super) fn removing(technique: Technique, remove: Vec<Candidate>, proof: Proof) -> Self {
        Self {
            technique,
            rating: technique.rating(),
            place: None,
            remove,
            size: 0,
            proof,
        }
    }

    pub(super) fn placing(technique: Technique, at: Candidate, pattern: Pattern) -> Self {
        Self {
            place: Some(at),
            ..Self::removing(technique, Vec::new(), Proof::Pattern(pattern))
        }
    }
}

/// The argument for a step. Techniques that argue alike share one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proof {
    Pattern(Pattern),
    Sum(Sum, Upshot),
    /// A digit's places in a unit, which another cell sees, one of them along a diagonal.
    Crossover(Unit, Cells),
    /// As many regions as lines, which cover the same cells but for the `inside`, that only the lines
    /// have, and the `outside`. So those two hold the same digits.
    Leftovers {
        lines: Vec<Unit>,
        inside: Cells,
        outside: Cells,
    },
    /// The first two ends are a digit's places in one unit, and the last two in the other. The middle
    /// two share the `joint`.
    Turbot {
        ends: [Node; 4],
        units: [Unit; 2],
        joint: Unit,
    },
    /// Weak links lead from the pivot to its pincers or, in a WXYZ-Wing, into a trio in that unit.
    Wing {
        pivot: Cell,
        cells: Cells,
        links: Vec<Link>,
        trio_in: Option<Unit>,
    },
    /// Cells with the same two candidates, each of which sees the next.
    RemotePair(Vec<Cell>),
    /// Twin cells, each of which sees its end of a strong link in the unit.
    WWing {
        twins: [Cell; 2],
        link: Link,
        unit: Unit,
    },
    Deadly(Deadly, Escape),
    /// Were the first candidate true, the others would follow, and all four could swap. Each comes
    /// with the unit where it is its digit's last place, or else it is its cell's last digit.
    Rectangle([(Candidate, Option<Unit>); 4]),
    /// The player's digits in a rectangle could swap with those that would complete it.
    Avoidable {
        placed: Cells,
        completion: Vec<Candidate>,
    },
    FinnedFish {
        bases: Vec<Unit>,
        covers: Vec<Unit>,
        body: Cells,
        fins: Cells,
    },
    Colouring {
        clusters: Vec<Cluster>,
        clash: Clash,
    },
    /// The cells where a line meets a box, and their partners in the line and in the box.
    SueDeCoq {
        core: Cells,
        partners: [(Unit, Cells); 2],
    },
    /// Strong at both ends.
    Chain(Vec<Link>),
    /// The same, with a group of places among its nodes.
    GroupedChain(Vec<Link>),
    /// A chain, and a last weak link back to its start.
    Cycle(Vec<Link>),
    /// A chain to the removed candidate from each place of a digit in the unit or, with no unit, from
    /// each candidate of a cell.
    Forcing {
        unit: Option<Unit>,
        branches: Vec<Vec<Link>>,
    },
    /// Each set is joined to the next by a digit that only one of the two can hold.
    SetChain {
        sets: Vec<Cells>,
        joints: Vec<Digit>,
    },
    /// Two sets that are joined by two such digits.
    SetLoop {
        sets: [Cells; 2],
        joints: Candidates,
    },
    /// A set for each candidate of the stem, which that candidate locks.
    Blossom {
        stem: Cell,
        petals: Vec<Cells>,
    },
    /// What would follow from the removed candidate, and the dead end with the candidates it lost.
    Contradiction {
        inferences: Vec<Inference>,
        end: DeadEnd,
        lost: Vec<Loss>,
    },
}

/// Digits that are confined to cells, or cells to digits. These are also the arguments that can be
/// made under a supposition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    LastCell {
        unit: Unit,
        at: Candidate,
    },
    HiddenSingle {
        unit: Unit,
        at: Candidate,
    },
    NakedSingle {
        at: Candidate,
    },
    /// The digit's places in the `base` all lie in the `cover`. A direct form leaves a single in a
    /// third unit.
    Locked {
        digit: Digit,
        cells: Cells,
        base: Unit,
        cover: Unit,
        single_in: Option<Unit>,
    },
    NakedSet {
        unit: Unit,
        cells: Cells,
        digits: Candidates,
    },
    HiddenSet {
        unit: Unit,
        cells: Cells,
        digits: Candidates,
    },
    /// The digit's places in the `bases` all lie in the `covers`.
    Fish {
        digit: Digit,
        cells: Cells,
        bases: Vec<Unit>,
        covers: Vec<Unit>,
    },
}

impl Pattern {
    /// The cells of the units that it lies in, then its own cells and its digits.
    pub fn parts(&self) -> (Cells, Cells, Candidates) {
        match *self {
            Self::LastCell { unit, at } | Self::HiddenSingle { unit, at } => {
                (unit.cells(), at.cell.into(), at.digit.into())
            }
            Self::NakedSingle { at } => (at.cell.into(), at.cell.into(), at.digit.into()),
            Self::Locked {
                digit, cells, base, ..
            } => (base.cells(), cells, digit.into()),
            Self::NakedSet {
                unit,
                cells,
                digits,
            }
            | Self::HiddenSet {
                unit,
                cells,
                digits,
            } => (unit.cells(), cells, digits),
            Self::Fish {
                digit,
                cells,
                ref bases,
                ..
            } => (Cells::union(bases.iter().copied()), cells, digit.into()),
        }
    }
}

/// Cells that could be filled in two ways but for a few extra candidates, so that one of those is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deadly {
    pub cells: Cells,
    /// The two digits of a rectangle or a loop. A BUG has every empty cell, and no one pair.
    pub pair: Option<Candidates>,
    pub extras: Vec<Candidate>,
}

impl Deadly {
    /// The cells that have an extra, and the digits that are one.
    pub fn roof(&self) -> (Cells, Candidates) {
        let add = |(cells, digits): (Cells, Candidates), at: &Candidate| {
            (cells | at.cell, digits | at.digit)
        };
        self.extras
            .iter()
            .fold((Cells::NONE, Candidates::NONE), add)
    }
}

/// What follows from one of a deadly pattern's extras being true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Escape {
    /// Type 1: they are all in one cell, which loses its other candidates.
    OneCell,
    /// Type 2: they are all this digit, which leaves the cells that see them all.
    OneDigit(Digit),
    /// Type 3: with these other cells of the unit, they use up these digits.
    Subset(Unit, Cells, Candidates),
    /// Type 4: their two cells are the digit's only places in the unit, so each is it or an extra.
    Locked(Unit, Digit),
}

/// Places of one digit that are joined by strong links, and so take two colours in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cluster {
    pub colours: [Cells; 2],
    /// Each leads to a new place, from the first link's start or from an earlier link's end.
    pub links: Vec<Link>,
}

/// What the colours show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    /// Other cells see both colours.
    Trap,
    /// These two cells of one colour see each other.
    Wrap(Cells),
    /// Each pair of cells, one of each cluster, see each other, so one of their opposites is true.
    Bridges(Vec<[Cell; 2]>),
    /// One colour of the first cluster sees both colours of the second, along these two pairs.
    Pincer([[Cell; 2]; 2]),
}

/// A step that is taken under a supposition, with the losses that opened the way to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inference {
    pub pattern: Pattern,
    pub place: Option<Candidate>,
    pub remove: Vec<Candidate>,
    pub lost: Vec<Loss>,
}

/// A candidate that a supposition has ruled out, and the digit that did so if it was no pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    pub at: Candidate,
    pub to: Option<Candidate>,
}

/// A rule that can no longer be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeadEnd {
    NoDigit(Cell),
    NoPlace(Unit, Digit),
}
