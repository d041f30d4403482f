//! Positions where a technique is the way on, found on the way through fresh puzzles.

use midend::{Deal, Drill};
use play::{Rng, say};

use super::{goal::Goal, lesson::Lesson};
use crate::{
    Crowns, Move, Puzzle, Step, Technique,
    explain::{
        Ink,
        hint::board_of,
        steps::{self, frame},
    },
    generate::deal_of,
    solver::{self, board::Board, direct},
};

/// How many puzzles are looked through.
const BUDGET: usize = 60;

pub fn fresh(technique: Technique, rng: &mut Rng) -> Option<Drill<Crowns>> {
    let puzzle = puzzle_needing(technique, rng)?;
    if technique == Technique::CrownReach {
        return crown_reach(&puzzle, rng);
    }
    let found = uses(&puzzle, technique);
    let (board, step) = found.get(rng.below(found.len()))?;
    on_board(&puzzle, board, step)
}

/// A small puzzle of the technique's level, with a point where it applies and nothing simpler does.
pub fn puzzle_needing(technique: Technique, rng: &mut Rng) -> Option<Puzzle> {
    let size = match technique {
        Technique::CrownReach => 5,
        Technique::ManyRegions | Technique::ManyLines => 8,
        _ if technique.level() == crate::Level::Easy => 6,
        _ => 7,
    };
    let puzzles = (0..BUDGET).map_while(|_| crate::generate(size, technique.level(), rng).ok());
    { puzzles }
        .find(|puzzle| technique == Technique::CrownReach || !uses(puzzle, technique).is_empty())
}

/// Each board on the way where the technique applies and nothing simpler does, while there is still
/// a choice.
fn uses(puzzle: &Puzzle, technique: Technique) -> Vec<(Board<'_>, Step)> {
    let (mut board, mut found) = (Board::new(&puzzle.regions), Vec::new());
    while let Some(step) = solver::simplest(&board) {
        let before = board;
        step.apply(&mut board);
        // Lines in regions are as simple as that many regions in lines, which are found first.
        let mut is_wanted = |step: &Step| step.technique == technique;
        let step = match step.within.len() {
            0 => Some(step).filter(is_wanted),
            count => direct::find_confined(&before, &before.crossings(), count, &mut is_wanted),
        };
        let has_choice = before.open.len() > puzzle.solution.len();
        found.extend(step.filter(|_| has_choice).map(|step| (before, step)));
    }
    found
}

fn crown_reach(puzzle: &Puzzle, rng: &mut Rng) -> Option<Drill<Crowns>> {
    let crown = puzzle
        .solution
        .iter()
        .nth(rng.below(puzzle.solution.len()))?;
    let board = Board::new(&puzzle.regions);
    let step = steps::crown_reach(board.regions, crown, board.open);
    Some(Drill {
        deal: deal_of(puzzle).with_moves(&[Move::Crown(crown)]),
        task: frame(Lesson::of(step.technique).task, [Ink::Evidence.on(crown)]),
        answer: steps::step(&board, &step)?,
        key: Goal::Crosses(step.remove),
    })
}

pub fn question(position: &Deal) -> Option<Drill<Crowns>> {
    let game: Crowns = position.replay()?;
    let board = board_of(game.puzzle(), game.crowns(), game.crosses());
    let step = solver::simplest(&board)?;
    let (task, key) = match step.place {
        Some(_) => (say!(task.any_crown), Goal::AnyCrown),
        None => (say!(task.any_cross), Goal::AnyCross),
    };
    Some(Drill {
        task: frame(task, []),
        key,
        ..on_board(game.puzzle(), &board, &step)?
    })
}

/// The drill on this board that `step` answers.
pub fn on_board(puzzle: &Puzzle, board: &Board, step: &Step) -> Option<Drill<Crowns>> {
    let crosses = puzzle.regions.all() - board.open - board.crowns;
    let crosses = (!crosses.is_empty()).then_some(Move::Cross(crosses));
    let moves: Vec<_> = board
        .crowns
        .iter()
        .map(Move::Crown)
        .chain(crosses)
        .collect();
    Some(Drill {
        deal: deal_of(puzzle).with_moves(&moves),
        task: frame(Lesson::of(step.technique).task, []),
        answer: steps::step(board, step)?,
        key: Goal::Step(step.technique),
    })
}
