use serde::{Deserialize, Serialize};

use super::Branch;
use crate::{Candidate, Candidates, Cell, Cells, Digit, Link, Node, Unit};

/// One sentence of an explanation. Its values name things on the board, for the page to point at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum Sentence {
    // Where to look.
    LookAtNearlyFull { unit: Unit },
    LookForHiddenSingle { unit: Unit },
    LookForNakedSingle { unit: Unit },
    LookAtDigit { digit: Digit, units: Vec<Unit> },
    LookForNakedSet { unit: Unit, size: usize },
    LookForHiddenSet { unit: Unit, size: usize },
    LookAtPivot { cell: Cell },
    LookAtSharedPair { digits: Candidates, cells: Cells },
    /// Every empty cell but these has two candidates.
    LookAtGrave { cells: Cells },
    LookAlongChain { start: Candidate },
    TryEachCandidate { cell: Cell },
    TryEachPlace { digit: Digit, unit: Unit },

    // Singles.
    /// The unit lacks one digit, so that goes in its one empty cell.
    OnlyMissing { unit: Unit, at: Candidate },
    /// The `copies` of the digit rule out the rest of the unit, so it goes there.
    CopiesLeaveOnePlace { copies: Cells, unit: Unit, at: Candidate },
    /// The cell sees those digits, so it holds the one that is left.
    SeesAllOthers { seen: Candidates, at: Candidate },
    RuledOutEarlier { candidates: Vec<Candidate> },
    OnePlaceLeft { unit: Unit, at: Candidate },
    OneDigitLeft { at: Candidate },

    // Locked candidates, sets and fish.
    /// The digit can go only in those cells of the unit.
    Confined { unit: Unit, digit: Digit, cells: Cells },
    /// Wherever it goes among them, it is this other unit's too.
    ServesBoth { digit: Digit, unit: Unit },
    NakedSet { unit: Unit, cells: Cells, digits: Candidates },
    HiddenSet { unit: Unit, cells: Cells, digits: Candidates },
    /// In the `bases`, the digit fits only where the `covers` cross them.
    FishConfined { digit: Digit, bases: Vec<Unit>, covers: Vec<Unit> },
    FishUsesUp { digit: Digit, covers: Vec<Unit> },

    // Turbot fish and wings.
    TwoPlaces { unit: Unit, first: Node, second: Node },
    CannotBoth { unit: Unit, first: Node, second: Node },
    /// The cell holds one of those digits.
    Either { cell: Cell, digits: Candidates },
    /// If the pivot is one digit, a cell that it sees is left with another.
    Pincer { pivot: Candidate, result: Candidate, branch: Branch },
    /// If the pivot is that digit, three cells are left with three digits.
    Trio { pivot: Candidate, cells: Cells, digits: Candidates },
    /// One of the cells holds the digit, so no cell that sees them all does.
    OneOf { cells: Cells, digit: Digit },

    // Patterns that would allow a second solution.
    CouldSwap { cells: Cells, digits: Candidates },
    Grave { extras: Vec<Candidate> },
    /// One of the cells holds one of the digits.
    NeedsExtra { cells: Cells, digits: Candidates },
    ExtraCompletesSet { cells: Cells, digits: Candidates, unit: Unit },
    ExtraLeavesLocked { digit: Digit, unit: Unit },

    // Chains.
    Suppose { at: Candidate, holds: bool, branch: Branch },
    /// A link's consequence. A link between cells comes with the unit that joins them.
    Follows { link: Link, unit: Option<Unit>, branch: Branch },
    /// One end of the chain is true.
    EitherEnd { first: Candidate, last: Candidate },
    /// The candidates that were true in the loop all hold, or else those that were false do.
    LoopAlternates { true_one: Candidate, false_one: Candidate },
    /// The unit has the digit in one of those cells.
    Places { unit: Unit, digit: Digit, cells: Cells },
    EveryCaseDenies { at: Candidate },

    // Conclusions.
    RulesOut { candidates: Vec<Candidate> },
    /// The same, of a chain's two ends or a loop's two ways.
    EitherWayRulesOut { candidates: Vec<Candidate> },
    WrongDigit { at: Candidate },
    AnswerStruckOut { cell: Cell },
    CanReveal { cell: Cell },

    Wider(super::WiderSentence),
    Teaching(super::teaching::Sentence),
}
