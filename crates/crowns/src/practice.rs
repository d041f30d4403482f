//! A game that opens part of the way through.

use serde::{Deserialize, Serialize};

use crate::{Cells, Move, Puzzle, Technique, explain::hint::board_of, solver};

/// The step just before which a game opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Practice {
    /// The first that takes more than a unit's last cell.
    HardPart,
    Of(Technique),
}

impl Practice {
    /// By its name in an address.
    pub fn named(name: &str) -> Option<Self> {
        let all = Technique::ALL.iter().copied().map(Self::Of);
        all.chain([Self::HardPart]).find(|it| it.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::HardPart => "hard-part",
            Self::Of(technique) => technique.name(),
        }
    }
}

/// The player's marks, and then the steps that lead to what is practised. There are none of those
/// if it never comes, or while a mark is wrong.
pub fn opening_moves(
    puzzle: &Puzzle,
    crowns: Cells,
    crosses: Cells,
    practice: Option<Practice>,
) -> Vec<Move> {
    let all = puzzle.regions.all();
    let (crowns, crosses) = (crowns & all, (crosses & all) - crowns);
    // The wrong marks come last, so that going back to before them keeps the others.
    let marks = |crowns: Cells, crosses: Cells| {
        let crosses = (!crosses.is_empty()).then_some(Move::Cross(crosses));
        crosses.into_iter().chain(crowns.iter().map(Move::Crown))
    };
    let wrong = Vec::from_iter(marks(crowns - puzzle.solution, crosses & puzzle.solution));
    let is_sound = wrong.is_empty();
    let right = marks(crowns & puzzle.solution, crosses - puzzle.solution);
    let mut moves: Vec<_> = right.chain(wrong).collect();
    let (mut board, own) = (board_of(puzzle, crowns, crosses), moves.len());
    while let Some((practice, step)) = practice.filter(|_| is_sound).zip(solver::simplest(&board)) {
        let has_come = match practice {
            Practice::HardPart => step.technique != Technique::LastCell,
            Practice::Of(technique) => step.technique == technique,
        };
        if has_come {
            return moves;
        }
        step.apply(&mut board);
        moves.push(Move::Hint {
            crown: step.place,
            crosses: step.remove,
        });
    }
    moves.truncate(own);
    moves
}
