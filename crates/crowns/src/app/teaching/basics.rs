//! The first lesson: one small puzzle, solved a rule at a time.

use midend::{Deal, Drill, Explanation};
use serde::{Deserialize, Serialize};

use super::Goal;
use crate::{
    Cell, Crowns, Level, Move, Puzzle, Unit,
    app::{Ink, Kind, Sentence, Topic, explain::frame},
};

const PUZZLE: &str = "BBBbC/EaBCC/EEDCc/EEdDD/eEEDD";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basic {
    /// Each region has a crown.
    Region,
    /// A row and a column have only one.
    Lines,
    /// Crowns do not touch.
    Corners,
    /// The crosses leave a region one cell.
    LastCell,
    /// A row, too, can have one cell left.
    Row,
    Finish,
}

impl Basic {
    pub const ALL: [Self; 6] = [
        Self::Region,
        Self::Lines,
        Self::Corners,
        Self::LastCell,
        Self::Row,
        Self::Finish,
    ];

    pub(super) fn drill(self) -> Option<Drill<Crowns>> {
        let puzzle: Puzzle = PUZZLE.parse().ok()?;
        let regions = &puzzle.regions;
        let [first, second, third, fourth, last] =
            [(1, 1), (0, 3), (2, 4), (3, 2), (4, 0)].map(|(row, column)| Cell::at(row, column));
        let crown = |cell| Move::Hint {
            crown: Some(cell),
            crosses: regions.attacks(cell),
        };
        let lines = (first.lines() & regions.all()) - first;
        let corners = first.block() - first.lines();
        let played = [
            Move::Crown(first),
            Move::Cross(lines),
            Move::Cross(corners),
            crown(second),
            crown(third),
            crown(fourth),
        ];
        let crowning = |cell| (Goal::Crown(cell), Ink::Crown.on(cell), Move::Crown(cell));
        let crossing = |cells| {
            (
                Goal::Crosses(cells),
                Ink::Cross.on(cells),
                Move::Cross(cells),
            )
        };
        let (moves, (goal, shown, offer), unit, focus) = match self {
            Self::Region => (0, crowning(first), Unit::Region(0), first.into()),
            Self::Lines => (1, crossing(lines), Unit::Row(1), lines | first),
            Self::Corners => (2, crossing(corners), Unit::Region(0), first.block()),
            Self::LastCell => (
                3,
                crowning(second),
                Unit::Region(1),
                regions.region_around(second),
            ),
            Self::Row => (
                4,
                crowning(third),
                Unit::Row(2),
                regions.cells(Unit::Row(2)),
            ),
            Self::Finish => (6, crowning(last), Unit::Region(4), regions.all()),
        };
        let focus = Ink::Focus.on(focus);
        Some(Drill {
            deal: Deal::new(&puzzle, Kind::new(5, Level::Easy).code()).with_moves(&played[..moves]),
            task: frame(Sentence::Basic(self, unit), [focus]),
            answer: Explanation {
                topic: Topic::Rules,
                frames: vec![frame(Sentence::BasicDone(self), [focus, shown])],
                offers: vec![offer],
            },
            key: goal,
        })
    }
}
