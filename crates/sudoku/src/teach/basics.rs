//! The first lesson: four moves on a 4×4, and a note on a 9×9. Only the part in question shows.

use midend::{Deal, Drill, Explanation, Frame};
use play::say;

use super::{
    drill,
    exercise::{Basic, Exercise},
};
use crate::{
    Candidate, Cell, Cells, Digit, Grid, Move, Puzzle, Setup, Sudoku, Technique, Unit,
    explain::{Ink, Mark, Offer, Topic, explain_step},
    solver::{Pattern, Proof, graded},
};

const SMALL: &str = "2x2:1_2a4_3_4b2a4_3a3a1";
const LARGE: &str =
    ".45.2738.67983.41283.146..9956..283..84..95213.1758.94.935.126856829.1.321..83945";

impl Basic {
    pub const ALL: [Self; 5] = [
        Self::Row,
        Self::Column,
        Self::Box,
        Self::OnlyPlace,
        Self::Note,
    ];

    fn setup(self) -> Option<Setup> {
        match self {
            Self::Note => LARGE.parse::<Grid>().ok().map(Setup::from),
            _ => SMALL.parse().ok(),
        }
    }

    /// The unit to look at, and the digit to put or to pencil in.
    fn target(self) -> Option<(Unit, Candidate)> {
        let (row, column, digit) = match self {
            Self::Row => (0, 2, 3),
            Self::Column => (2, 1, 1),
            Self::Box => (3, 0, 4),
            Self::OnlyPlace => (1, 2, 1),
            Self::Note => (6, 0, 7),
        };
        let cell = Cell::new(row, column)?;
        let units = self.setup()?.geometry.units_of(cell).to_vec();
        let unit = match self {
            Self::Box | Self::OnlyPlace => units[0],
            Self::Row | Self::Note => units[1],
            Self::Column => units[2],
        };
        Some((unit, cell.with(Digit::new(digit)?)))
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
        let puzzle = Puzzle::of(&self.setup()?).ok()?;
        let earlier = Self::ALL.into_iter().take_while(|&basic| basic != self);
        let mut moves: Vec<_> = (earlier.filter(|basic| basic.setup() == self.setup()))
            .filter_map(Self::answer)
            .collect();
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
                match self {
                    Self::Row => say!(basics.row, unit),
                    Self::Column => say!(basics.column, unit),
                    _ => say!(basics.square, unit),
                },
                vec![area, cell],
                single(Technique::LastCell, Pattern::LastCell { unit, at })?,
            ),
            Self::OnlyPlace => {
                let reach = position
                    .geometry
                    .all_peers(unit.cells() - position.grid.filled());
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
            deal: Deal::new(&puzzle, puzzle.level_code()).with_moves(&moves),
            task: Frame::new(task, marks),
            answer: Explanation {
                topic: Topic::Rules,
                ..answer
            },
            key: Exercise::Basics(self),
        })
    }
}
