//! How long a puzzle takes. People look for a digit's one place in a unit, so what matters most is
//! how many of those are open at once.

use midend::par::{Effort, Pace};
use play::Rng;

use super::{Board, Step, grading};
use crate::{Cells, Digit, Kind, Puzzle, Rating, Technique};

/// Fitted to people's times on classic puzzles: `crates/coach/benches` prints the fit.
pub const PACE: Pace = Pace {
    step: 2.52,
    search: 1.34,
    insight: 30.7,
};

/// The order of the singles changes how many are open, so the effort is the mean of so many solves.
const SOLVES: usize = 16;
/// The rating of a digit that no technique finds.
const BEYOND: Rating = Rating(90);
const OTHER_STEPS: f64 = 0.2;
/// A Killer's player looks at the sums all along, so a point with no single costs only this part as much.
const IN_A_KILLER: f64 = 0.2;

/// The seconds that a typical player takes.
pub fn par(puzzle: &Puzzle) -> u32 {
    PACE.seconds(effort(puzzle))
}

/// The same for the same puzzle, wherever it is asked.
pub fn effort(puzzle: &Puzzle) -> Effort {
    let (rng, mut stalls) = (&mut Rng::new(0), Vec::new());
    let solves = (0..SOLVES).map(|_| solve(puzzle, &mut stalls, rng));
    solves.sum::<Effort>().times(1.0 / SOLVES as f64)
}

/// A point with no single, and the way past it.
pub(crate) struct Stall {
    pub steps: Vec<Step>,
    /// Whether those lead to a digit.
    pub is_passed: bool,
}

/// Takes one of the easiest singles at random each time. They run out at the same points in whatever
/// order they are taken, so the `stalls` of one solve serve the next.
fn solve(puzzle: &Puzzle, stalls: &mut Vec<Stall>, rng: &mut Rng) -> Effort {
    let mut board = Board::new(&puzzle.geometry, &puzzle.clues());
    let (mut total, mut passed) = (Effort::default(), 0);
    while !board.open().is_empty() {
        let (singles, open) = (Singles::of(&board), board.open().len());
        let (mut choice, mut effort) = (singles.easiest(), Effort::step(open, singles.ways, 0.0));
        if choice.is_empty() {
            if passed == stalls.len() {
                let next = |board: &Board| grading::easiest_step(board, grading::NO_CEILING);
                stalls.push(Stall::on(board.clone(), next));
            }
            (choice, effort) = (
                stalls[passed].pass(&mut board),
                stalls[passed].effort(open, puzzle.kind()),
            );
            passed += 1;
        }
        total = total + effort;
        let cell = choice.nth(rng.below(choice.len()));
        match cell.and_then(|cell| Some(cell.with(puzzle.solution.get(cell)?))) {
            Some(at) => board.place(at),
            None => break,
        }
    }
    total
}

impl Stall {
    /// Takes the `next` step until there is a digit to place.
    pub fn on(mut board: Board, next: impl Fn(&Board) -> Option<Step>) -> Self {
        let mut steps = Vec::new();
        while let Some(step) = next(&board) {
            board.apply(&step);
            let is_passed = step.place.is_some() || !Singles::of(&board).all().is_empty();
            steps.push(step);
            if is_passed {
                return Self { steps, is_passed };
            }
        }
        let is_passed = false;
        Self { steps, is_passed }
    }

    /// Strikes out what its steps do, and gives the cells whose digits then follow.
    pub fn pass(&self, board: &mut Board) -> Cells {
        let removals = self.steps.iter().flat_map(|step| &step.remove);
        removals.for_each(|&at| board.remove(at));
        match self.steps.last().and_then(|step| step.place) {
            Some(at) => at.cell.into(),
            None if self.is_passed => Singles::of(board).all(),
            None => board.open().first().into(),
        }
    }

    /// What it takes, on a board with so many cells open. Its insight is how far its hardest step is rated
    /// above a single, and a part of that for each other step.
    pub fn effort(&self, open: usize, kind: Kind) -> Effort {
        let plainest = Technique::HiddenSingleInBox.rating();
        let above = |rating: Rating| f64::from(rating.0.saturating_sub(plainest.0)) / 10.0;
        let ratings = self.steps.iter().map(|step| step.rating);
        let all = ratings
            .chain((!self.is_passed).then_some(BEYOND))
            .map(above);
        let hardest = all.clone().fold(0.0, f64::max);
        let insight = hardest + (all.sum::<f64>() - hardest) * OTHER_STEPS;
        match kind {
            Kind::Killer => {
                Effort::step(open, 0, insight).times(IN_A_KILLER) + Effort::step(0, 0, 0.0)
            }
            _ => Effort::step(open, 0, insight),
        }
    }
}

/// The cells whose digits can be seen at once.
pub(crate) struct Singles {
    in_box: Cells,
    in_line: Cells,
    naked: Cells,
    /// How many units have one place for a digit, counted for each digit.
    pub ways: usize,
}

impl Singles {
    pub fn of(board: &Board) -> Self {
        let (mut in_box, mut in_line, mut ways) = (Cells::NONE, Cells::NONE, 0);
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for places in Digit::all().map(|digit| board.places(digit)) {
            twice |= once & places;
            once |= places;
            for unit in board.units().filter(|_| !places.is_empty()) {
                if let Some(cell) = (places & unit).single() {
                    *if unit.is_box() {
                        &mut in_box
                    } else {
                        &mut in_line
                    } |= cell;
                    ways += 1;
                }
            }
        }
        let naked = once - twice;
        Self {
            in_box,
            in_line,
            naked,
            ways,
        }
    }

    pub fn all(&self) -> Cells {
        self.in_box | self.in_line | self.naked
    }

    fn easiest(&self) -> Cells {
        let mut kinds = [self.in_box, self.in_line].into_iter();
        kinds.find(|cells| !cells.is_empty()).unwrap_or(self.naked)
    }
}
