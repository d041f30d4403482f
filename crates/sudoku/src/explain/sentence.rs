use serde::{Deserialize, Serialize};

use super::mark::{Branch, Ink};
use crate::{
    Candidate, Candidates, Cell, Cells, Digit, Link, Node, Technique, Unit, solver::DeadEnd,
};

/// A coloured candidate, which stands for all those that are drawn like it.
pub type Coloured = (Candidate, Ink);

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
    LookForTwins { cell: Cell, digits: Candidates },
    LookAtOwnDigits { cells: Cells },
    LookForTwoPlaces { start: Candidate },
    LookAtCrossing { line: Unit, square: Unit },
    LookFromGroup { start: Node },
    LookForAlmostLocked { unit: Unit },
    LookAtSupposition { at: Candidate },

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
    ConfinedButForFins { digit: Digit, bases: Vec<Unit>, covers: Vec<Unit>, fins: Cells },
    WithoutFins { digit: Digit, covers: Vec<Unit> },
    WithFin { digit: Digit, unit: Unit },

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

    // Remote pairs and W-Wings.
    Twins { cells: Cells, digits: Candidates },
    /// Had the first cell been this digit, every cell would have the other.
    OtherWayRound { at: Candidate },
    SeesBothKinds { first: Cell, last: Cell },
    /// If the digit is in that place, a cell that sees it is left with another.
    PlaceForces { place: Cell, result: Candidate, branch: Branch },

    // Patterns that would allow a second solution.
    CouldSwap { cells: Cells, digits: Candidates },
    Grave { extras: Vec<Candidate> },
    /// One of the cells holds one of the digits.
    NeedsExtra { cells: Cells, digits: Candidates },
    ExtraCompletesSet { cells: Cells, digits: Candidates, unit: Unit },
    ExtraLeavesLocked { digit: Digit, unit: Unit },
    WouldSwap,
    LeadsToTheSame { at: Candidate },
    NotClues { cells: Cells },
    WouldComplete { candidates: Vec<Candidate> },
    OneSolutionRulesOut { candidates: Vec<Candidate> },

    // Colouring.
    StartColouring { start: Coloured, is_second: bool },
    OppositeMark { unit: Unit, from: Cell, to: Coloured },
    OneMarkHolds { marks: [Coloured; 2] },
    SeesBothMarks { marks: [Coloured; 2] },
    MarkClashes { cells: Cells, unit: Unit, mark: Coloured },
    /// Two marks cannot both be true, so one of these, their opposites, is.
    AnOppositeHolds { marks: [Coloured; 2] },
    LosesEitherWay { mark: Coloured },

    // Sue de Coq.
    Crossing { cells: Cells, digits: Candidates },
    Partners { unit: Unit, cells: Cells, digits: Candidates, branch: Branch },
    /// So many cells have just enough digits, if those that both kinds of partner have count twice.
    JustEnough { cells: usize, twice: Candidates },

    // Almost locked sets.
    AlmostLocked { unit: Unit, cells: Cells, digits: Candidates },
    /// If the cells lack that digit, they are left with those.
    IfAbsent { digit: Digit, cells: Cells, digits: Candidates },
    Otherwise { node: Node },
    LeftToFill { cells: Cells, digits: Candidates, branch: Branch },
    SoItIsIn { node: Node },
    BothLocked { joints: Candidates },
    StemLocks { stem: Candidate, cells: Cells, digits: Candidates, branch: Branch },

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
    SupposeAbsent { node: Node },
    EitherNode { first: Node, last: Node },

    // What follows from a supposition.
    /// The digit has one place left in the unit or, with no unit, the cell has one digit.
    NowForced { at: Candidate, unit: Option<Unit> },
    ButThen { end: DeadEnd },
    SuppositionFails { at: Candidate },

    // Conclusions.
    RulesOut { candidates: Vec<Candidate> },
    /// The same, of a chain's two ends or a loop's two ways.
    EitherWayRulesOut { candidates: Vec<Candidate> },
    WrongDigit { at: Candidate },
    AnswerStruckOut { cell: Cell },
    CanReveal { cell: Cell },

    // Lessons, and their tasks.
    /// The page's own words, with which it introduces a lesson.
    Prose(String),
    Find { technique: Technique },
    /// A unit holds each digit once, so its empty cell takes the one that is missing.
    CompleteUnit { unit: Unit },
    /// No digit repeats, so this one has a single place in the unit.
    FindOnlyPlace { unit: Unit, digit: Digit },
    PencilIn { at: Candidate },
    /// The cell sees neither its note nor this digit, so it may be either.
    EitherFits { at: Candidate, noted: Digit },

    // Why a move is wrong.
    /// A digit was put where a note was asked for.
    NotesAreOff,
    AlreadyThere { unit: Unit, twin: Candidate },
    /// Were the candidate true (or false), that would lead to the dead end.
    WouldFail { at: Candidate, holds: bool, end: DeadEnd },
    /// Then the digit has one place in the unit or, with no unit, the cell has one digit.
    Forced { at: Candidate, unit: Option<Unit> },
    Fails { end: DeadEnd },
    /// For a wrong digit that takes too long to fail.
    NotTheAnswer { at: Candidate },
    /// For the answer struck out, likewise.
    IsTheAnswer { at: Candidate },
}

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Technique(Technique),
    Mistake,
    /// No technique applies.
    Beyond,
    /// The first lesson.
    Rules,
    /// A wrong move in a drill.
    WhyNot,
}
