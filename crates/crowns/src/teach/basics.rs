//! The first lesson: one small puzzle, solved a rule at a time.

use midend::{Deal, Drill, Explanation};
use play::say;
use serde::{Deserialize, Serialize};

use super::goal::Goal;
use crate::{
    Cell, Crowns, Level, Move, Puzzle, Unit,
    explain::{Ink, Line, Topic, steps::frame},
    generate::Kind,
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

    /// What the step asks for, and what it has then shown.
    fn lines(self) -> (Line, Line) {
        match self {
            Self::Region => (
                say!(basic.region, unit = Unit::Region(0)),
                say!(basic_done.region),
            ),
            Self::Lines => (say!(basic.lines), say!(basic_done.lines)),
            Self::Corners => (say!(basic.corners), say!(basic_done.corners)),
            Self::LastCell => (
                say!(basic.last_cell, unit = Unit::Region(1)),
                say!(basic_done.last_cell),
            ),
            Self::Row => (say!(basic.row, unit = Unit::Row(2)), say!(basic_done.row)),
            Self::Finish => (say!(basic.finish), say!(basic_done.finish)),
        }
    }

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
        let (moves, (goal, shown, offer), focus) = match self {
            Self::Region => (0, crowning(first), first.into()),
            Self::Lines => (1, crossing(lines), lines | first),
            Self::Corners => (2, crossing(corners), first.block()),
            Self::LastCell => (3, crowning(second), regions.region_around(second)),
            Self::Row => (4, crowning(third), regions.cells(Unit::Row(2))),
            Self::Finish => (6, crowning(last), regions.all()),
        };
        let (task, done) = self.lines();
        let focus = Ink::Focus.on(focus);
        Some(Drill {
            deal: Deal::new(&puzzle, Kind::new(5, Level::Easy).code()).with_moves(&played[..moves]),
            task: frame(task, [focus]),
            answer: Explanation {
                topic: Topic::Rules,
                frames: vec![frame(done, [focus, shown])],
                offers: vec![offer],
            },
            key: goal,
        })
    }
}
