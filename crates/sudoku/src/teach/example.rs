//! Puzzles whose grade needs a technique, and the point at which it does. A link for practice
//! starts there.

use play::Rng;

use super::stored;
use crate::{
    Grid, Kind, Level, Move, Puzzle, Rating, Technique,
    generate::{self, disguise},
    solver::{Board, Step, graded, grading},
};

/// Puzzles carved in search of a common technique, before its seed is used.
const ATTEMPTS: u32 = 1_500;
/// Disguises of a seed tried before it is used as it is.
const DISGUISES: u32 = 100;

/// The name of each technique that grades, and a puzzle of this generator's that needs it. A `!` marks
/// the techniques that are too rare to wait for.
const SEEDS: &str = include_str!("examples.txt");

/// A puzzle that needs a technique, and the point at which it does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub puzzle: Puzzle,
    /// The moves from the start to just before the step, filling the notes among them.
    pub moves: Vec<Move>,
    pub step: Step,
}

impl Example {
    /// The first point at which a puzzle needs a technique, if it does. This is work for the worker.
    pub(crate) fn of(puzzle: Puzzle, technique: Technique) -> Option<Self> {
        let needed = technique.needed();
        if puzzle.grade.rating.is_none() || !puzzle.grade.needs(needed) {
            return None;
        }
        let mut board = Board::new(&puzzle.geometry, &puzzle.clues());
        let mut moves = vec![Move::FillNotes];
        for step in grading::steps(&puzzle).take_while(|step| step.technique != needed) {
            board.apply(&step);
            moves.push(step.action(true));
        }
        let step = graded::find(technique, &board)?;
        Some(Self {
            puzzle,
            moves,
            step,
        })
    }
}

/// A fresh example of a technique, if it is one that grades. That of direct claiming is a position
/// which needs a direct pointing, seen the other way.
pub fn example(technique: Technique, rng: &mut Rng) -> Option<Example> {
    if technique.kind() != Kind::Classic {
        let level = technique.rating().level();
        return (0..ATTEMPTS)
            .find_map(|_| Example::of(technique.kind().generate(level, rng), technique));
    }
    let (is_rare, seed) = stored::lines_of(technique, SEEDS).next()?;
    for _ in 0..if is_rare { 0 } else { ATTEMPTS } {
        let (geometry, solution) = generate::filled(Kind::Classic, rng);
        let givens = generate::carve(&geometry, &solution, technique.rating().level(), rng);
        // Practice should need nothing much harder than its subject.
        let grade = grading::grade(&geometry, &solution.only(givens), ceiling(technique));
        let puzzle = Puzzle {
            geometry,
            solution,
            givens,
            grade,
        };
        if let Some(example) = Example::of(puzzle, technique) {
            return Some(example);
        }
    }
    // Which of two equal steps comes first depends on the layout, so a disguise can lose the
    // technique. The seed itself always keeps it.
    let seed: Grid = seed.parse().ok()?;
    let mut disguises = 0..DISGUISES;
    loop {
        let clues = disguises.next().map_or(seed, |_| disguise(&seed, rng));
        let puzzle = Puzzle::new(&clues).ok();
        if let Some(example) = puzzle.and_then(|puzzle| Example::of(puzzle, technique)) {
            return Some(example);
        }
    }
}

fn ceiling(technique: Technique) -> Rating {
    match technique.rating() {
        Rating(80..) => grading::NO_CEILING,
        Rating(65..) => Level::Master.ceiling(),
        Rating(tenths @ 45..) => Rating(tenths + 4),
        rating => rating.max(Level::Easy.ceiling()),
    }
}
