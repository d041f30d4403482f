//! The first lesson: five moves on one board, of which only the part in question shows.

use midend::{Deal, Drill, Explanation, Frame};
use play::say;

use super::{
    drill,
    exercise::{Basic, Exercise},
};
use crate::{
    Candidate, Cell, Cells, Digit, Move, Puzzle, Sudoku, Technique, Unit,
    explain::{Ink, Mark, Offer, Topic, explain_step},
    solver::{Pattern, Proof, graded},
};

const CLUES: &str =
    ".45.2738.67983.41283.146..9956..283..84..95213.1758.94.935.126856829.1.321..83945";

impl Basic {
    pub const ALL: [Self; 5] = [
        Self::Row,
        Self::Column,
        Self::Box,
        Self::OnlyPlace,
        Self::Note,
    ];

    /// The unit to look at, and the digit to put or to pencil in.
    fn target(self) -> Option<(Unit, Candidate)> {
        let (unit, row, column, digit) = match self {
            Self::Row => (Unit::Row(1), 1, 5, 5),
            Self::Column => (Unit::Column(1), 5, 1, 2),
            Self::Box => (Unit::Box(8), 7, 7, 7),
            Self::OnlyPlace => (Unit::Box(4), 3, 3, 4),
            Self::Note => (Unit::Row(6), 6, 0, 7),
        };
        Some((unit, Cell::new(row, column)?.with(Digit::new(digit)?)))
    }

    fn answer(self) -> Option<Move> {
        let (_, Candidate { cell, digit }) = self.target()?;
        Some(match self {
            Self::Note => Move::Note { cell, digit },
            _ => Move::Put {
                cell,
                digit,
                tidy: true,
            },
        })
    }

    pub(super) fn is_answered_by(self, action: &Move) -> bool {
        let action = match *action {
            Move::Put { cell, digit, .. } => Move::Put {
                cell,
                digit,
                tidy: true,
            },
            ref other => other.clone(),
        };
        self.answer() == Some(action)
    }

    pub(crate) fn drill(self) -> Option<Drill<Sudoku>> {
        let puzzle = Puzzle::new(&CLUES.parse().ok()?).ok()?;
        let earlier = Self::ALL.into_iter().take_while(|&basic| basic != self);
        let mut moves: Vec<_> = earlier.filter_map(Self::answer).collect();
        let position = drill::replay(&puzzle, &moves).position();
        let (unit, at) = self.target()?;
        let area = Mark::Cells(unit.cells(), Ink::Area);
        let cell = Mark::Cells(at.cell.into(), Ink::Special);
        let single = |technique, pattern| {
            let proof = Proof::Pattern(pattern);
            let steps = graded::find_all(technique, &position.board());
            let step = steps.iter().find(|step| step.proof == proof)?;
            Some(explain_step(step, &position, true))
        };
        let (task, mut marks, mut answer) = match self {
            Self::Row | Self::Column | Self::Box => (
                match unit {
                    Unit::Row(_) => say!(basics.row, unit),
                    Unit::Column(_) => say!(basics.column, unit),
                    Unit::Box(_) => say!(basics.square, unit),
                },
                vec![area, cell],
                single(Technique::LastCell, Pattern::LastCell { unit, at })?,
            ),
            Self::OnlyPlace => {
                let reach = (unit.cells() - position.grid.filled()).all_peers();
                let copies =
                    reach & Cells::matching(&|cell| position.grid.get(cell) == Some(at.digit));
                let (digit, plain) = (Ink::Evidence.written(at.digit), at.digit.get());
                (
                    say!(basics.only_place, digit, plain, unit),
                    vec![area, Mark::Cells(copies, Ink::Evidence)],
                    single(
                        Technique::HiddenSingleInBox,
                        Pattern::HiddenSingle { unit, at },
                    )?,
                )
            }
            Self::Note => {
                let noted = (position.board().candidates(at.cell) - at.digit).single()?;
                moves.push(Move::Note {
                    cell: at.cell,
                    digit: noted,
                });
                let marks = vec![area, cell, Mark::candidate(at, Ink::Answer)];
                let either = say!(
                    basics.either_fits,
                    cell = Ink::Special.cell(at.cell),
                    noted = noted.get(),
                    digit = Ink::Answer.digit(at.digit)
                );
                let answer = Explanation {
                    topic: Topic::Rules,
                    frames: vec![Frame::new(either, marks)],
                    offers: vec![Offer::Pencil(at)],
                };
                let task = say!(
                    basics.pencil,
                    digit = at.digit.get(),
                    cell = Ink::Special.cell(at.cell)
                );
                (task, vec![cell], answer)
            }
        };
        let shaded = marks.iter().map(|mark| match *mark {
            Mark::Cells(cells, _) => cells,
            _ => Cells::NONE,
        });
        let spotlight = Mark::Spotlight(shaded.fold(unit.cells(), |all, cells| all | cells));
        marks.push(spotlight);
        (answer.frames.iter_mut()).for_each(|frame| frame.marks.push(spotlight));
        Some(Drill {
            deal: Deal::new(&puzzle, puzzle.level() as u8).with_moves(&moves),
            task: Frame::new(task, marks),
            answer: Explanation {
                topic: Topic::Rules,
                ..answer
            },
            key: Exercise::Basics(self),
        })
    }
}
