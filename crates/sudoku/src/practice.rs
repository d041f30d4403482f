//! A game that opens part of the way through.

use play::Game;
use serde::{Deserialize, Serialize};

use crate::{
    Grid, Move, Puzzle, Sudoku, Technique,
    solver::{self, Pencilmarks, Step, grading},
};

/// What takes no notes and no second look, in the order in which they are taken to be a digit's reason.
pub(crate) const SINGLES: &[Technique] = &[
    Technique::LastCell,
    Technique::CageLastCell,
    Technique::HiddenSingleInBox,
    Technique::HiddenSingleInLine,
    Technique::HiddenSingleOnDiagonal,
    Technique::NakedSingle,
];

/// The step just before which a game opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Practice {
    /// The first that is not a plain single.
    HardPart,
    Of(Technique),
}

impl Practice {
    /// By its name in an address.
    pub fn named(name: &str) -> Option<Self> {
        let hard_part = Some(Self::HardPart).filter(|it| it.name() == name);
        hard_part.or(Technique::named(name).map(Self::Of))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::HardPart => "hard-part",
            Self::Of(technique) => technique.name(),
        }
    }
}

/// Whether a technique applies, and no single does.
pub fn is_due(technique: Technique, marks: &Pencilmarks) -> bool {
    solver::first_of(SINGLES, marks).is_none() && solver::find(technique, marks).is_some()
}

/// The player's digits, and then the steps that lead to what is practised. There are none of those
/// if it never comes, or while a digit is wrong.
pub fn opening_moves(puzzle: &Puzzle, entered: &Grid, practice: Option<Practice>) -> Vec<Move> {
    let (mut right, mut wrong) = (Vec::new(), Vec::new());
    for cell in puzzle.geometry().cells() - puzzle.givens() {
        let is_right = entered.get(cell) == puzzle.solution().get(cell);
        let digit = entered
            .get(cell)
            .filter(|&it| puzzle.geometry().digits().contains(it));
        let put = digit.map(|digit| Move::Put {
            cell,
            digit,
            tidy: false,
        });
        if is_right { &mut right } else { &mut wrong }.extend(put);
    }
    let practice = practice.filter(|_| wrong.is_empty());
    // The wrong digits come last, so that going back to before them keeps the others.
    let mut moves = Vec::from_iter(Move::all(right).into_iter().chain(wrong));
    let mut game = Sudoku::start(puzzle);
    moves.retain(|action| game.play(action).is_ok());
    let marks = Pencilmarks::from(&game.position());
    if let Some(steps) = practice.and_then(|practice| steps_to(practice, marks)) {
        let has_a_way = practice != Some(Practice::HardPart) || !steps.is_empty();
        moves.extend(has_a_way.then_some(Move::FillNotes));
        moves.extend(steps.iter().map(|step| step.action(true)));
    }
    moves
}

fn steps_to(practice: Practice, mut marks: Pencilmarks) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    while !marks.is_solved() {
        let next = match practice {
            Practice::HardPart => solver::first_of(SINGLES, &marks),
            Practice::Of(technique) if !technique.is_graded() && is_due(technique, &marks) => None,
            Practice::Of(technique) => {
                let step = grading::easiest_step(&marks.board, grading::NO_CEILING);
                let step = step.or_else(|| solver::easiest(&marks))?;
                Some(step).filter(|step| step.technique != technique.needed())
            }
        };
        let Some(step) = next else {
            return Some(steps);
        };
        marks.apply(&step);
        steps.push(step);
    }
    None
}
