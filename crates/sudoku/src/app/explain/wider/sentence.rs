use serde::{Deserialize, Serialize};

use crate::{
    Candidate, Candidates, Cell, Cells, Digit, Node, Unit,
    app::{self, Branch, Ink},
    methods::DeadEnd,
};

/// A coloured candidate, which stands for all those that are drawn like it.
pub type Coloured = (Candidate, Ink);

/// A sentence that only the techniques outside the grades say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[rustfmt::skip]
pub enum WiderSentence {
    // Where to look.
    LookForTwins { cell: Cell, digits: Candidates },
    LookAtOwnDigits { cells: Cells },
    LookForTwoPlaces { start: Candidate },
    LookAtCrossing { line: Unit, square: Unit },
    LookFromGroup { start: Node },
    LookForAlmostLocked { unit: Unit },
    LookAtSupposition { at: Candidate },

    // Remote pairs and W-Wings.
    Twins { cells: Cells, digits: Candidates },
    /// Had the first cell been this digit, every cell would have the other.
    OtherWayRound { at: Candidate },
    SeesBothKinds { first: Cell, last: Cell },
    /// If the digit is in that place, a cell that sees it is left with another.
    PlaceForces { place: Cell, result: Candidate, branch: Branch },

    // Rectangles.
    WouldSwap,
    LeadsToTheSame { at: Candidate },
    NotClues { cells: Cells },
    WouldComplete { candidates: Vec<Candidate> },
    OneSolutionRulesOut { candidates: Vec<Candidate> },

    // Finned fish.
    ConfinedButForFins { digit: Digit, bases: Vec<Unit>, covers: Vec<Unit>, fins: Cells },
    WithoutFins { digit: Digit, covers: Vec<Unit> },
    WithFin { digit: Digit, unit: Unit },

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

    // Grouped chains.
    SupposeAbsent { node: Node },
    EitherNode { first: Node, last: Node },

    // Almost locked sets.
    AlmostLocked { unit: Unit, cells: Cells, digits: Candidates },
    /// If the cells lack that digit, they are left with those.
    IfAbsent { digit: Digit, cells: Cells, digits: Candidates },
    Otherwise { node: Node },
    LeftToFill { cells: Cells, digits: Candidates, branch: Branch },
    SoItIsIn { node: Node },
    BothLocked { joints: Candidates },
    StemLocks { stem: Candidate, cells: Cells, digits: Candidates, branch: Branch },

    // What follows from a supposition.
    /// The digit has one place left in the unit or, with no unit, the cell has one digit.
    NowForced { at: Candidate, unit: Option<Unit> },
    ButThen { end: DeadEnd },
    SuppositionFails { at: Candidate },
}

impl From<WiderSentence> for app::Sentence {
    fn from(sentence: WiderSentence) -> Self {
        Self::Wider(sentence)
    }
}
