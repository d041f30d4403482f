use midend::Frame;
use play::say;

use super::{
    line::{Chip, Line},
    mark::{
        Branch,
        Ink::{self, *},
        Mark,
    },
};
use crate::{Candidate, Candidates, Cell, Cells, Digit, Link, Node, Sudoku, Unit, solver::Board};

/// An explanation in the making. Each sentence is said over all that has been drawn so far.
pub struct Film<'a> {
    pub board: &'a Board,
    /// What the step removes.
    pub remove: &'a [Candidate],
    pub frames: Vec<Frame<Sudoku>>,
    pub marks: Vec<Mark>,
}

impl<'a> Film<'a> {
    /// Only a single can be followed without the candidates.
    pub fn new(board: &'a Board, remove: &'a [Candidate]) -> Self {
        let marks = Vec::from_iter((!remove.is_empty()).then_some(Mark::AllCandidates));
        Self {
            board,
            remove,
            frames: Vec::new(),
            marks,
        }
    }

    pub fn say(&mut self, line: Line) {
        self.frames.push(Frame::new(line, self.marks.clone()));
    }

    /// The first frame, which only says where to look.
    pub fn point(&mut self, line: Line, area: Cells, start: impl Into<Cells>) {
        let marks = [Mark::Cells(area, Area), Mark::Cells(start.into(), Special)];
        self.say_over(line, &marks);
    }

    /// Says a sentence with marks that last only for its frame.
    pub fn say_over(&mut self, line: Line, marks: &[Mark]) {
        let lasting = self.marks.clone();
        for &mark in marks {
            match mark {
                Mark::Cells(_, Area) => self.marks.insert(0, mark),
                _ => self.draw(mark),
            }
        }
        self.say(line);
        self.marks = lasting;
    }

    /// A unit that holds all these cells. Only in the classic grid do cells that all see each other
    /// always have one.
    pub fn unit_of(&self, cells: Cells) -> Option<Unit> {
        self.board.shared_units(cells).next()
    }

    /// The same of cells that were found within one unit.
    pub fn home_of(&self, cells: Cells) -> Unit {
        (self.unit_of(cells)).unwrap_or(self.board.geometry().units()[0])
    }

    pub fn draw(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub fn shade(&mut self, cells: Cells, ink: Ink) {
        self.draw(Mark::Cells(cells, ink));
    }

    /// Units go under everything else, whenever they come up.
    pub fn shade_units(&mut self, units: &[Unit]) {
        self.marks
            .insert(0, Mark::Cells(Cells::union(units.iter().copied()), Area));
    }

    pub fn pick_out(&mut self, candidates: &[Candidate], ink: Ink) {
        for &at in candidates {
            self.draw(Mark::candidate(at, ink));
        }
    }

    /// Draws the answer, and returns the chips of its cell and its digit.
    pub fn show_answer(&mut self, at: Candidate) -> (Chip, Chip) {
        self.shade(at.cell.into(), Answer);
        self.pick_out(&[at], Answer);
        (Answer.cell(at.cell), Answer.digit(at.digit))
    }

    /// Crosses out what the step removes, and says so. `conclusion` is given those candidates.
    pub fn strike(&mut self, conclusion: impl FnOnce(Chip) -> Line) {
        self.pick_out(self.remove, Wrong);
        self.say(conclusion(Wrong.candidates(self.remove)));
    }

    /// Supposes a candidate true or false.
    pub fn suppose(&mut self, at: Candidate, holds: bool, branch: Branch) {
        let ink = Ink::supposed(holds, branch);
        self.pick_out(&[at], ink);
        let (cell, digit) = (Chip::unshaded(at.cell), ink.digit(at.digit));
        self.say(match holds {
            true => say!(chain.suppose, cell, digit),
            false => say!(chain.suppose_not, cell, digit),
        });
    }

    /// Shows a strong link between a unit's two places for a digit.
    pub fn two_places(&mut self, unit: Unit, first: Node, second: Node) {
        let cells = first.cells | second.cells;
        self.shade(cells, Evidence);
        self.draw(Mark::Digit(cells, first.digit, Evidence));
        self.draw(Mark::Link(Link::strong(first, second), 0));
        let digit = Evidence.digit(first.digit);
        let [first, second] = [first, second].map(|node| Evidence.place(node.cells));
        self.say(say!(pattern.two_places, unit, digit, first, second));
    }

    /// Shows a cell whose candidates are the cases of the argument.
    pub fn cases(&mut self, cell: Cell) {
        let digits = self.board.candidates(cell);
        self.shade(cell.into(), Special);
        self.pick_out(&self.board.list(cell.into(), digits), Evidence);
        self.say(either(cell, digits));
    }

    /// Concludes from one of the cells having the digit that is removed.
    pub fn one_of(&mut self, cells: Cells) {
        let digit = self.remove[0].digit;
        self.shade(cells, Special);
        self.say(one_of(cells, digit));
        self.strike(rules_out);
    }
}

pub fn rules_out(candidates: Chip) -> Line {
    say!(conclusion.rules_out, candidates)
}

/// The same, of a chain's two ends or a loop's two ways.
pub fn either_way(candidates: Chip) -> Line {
    say!(conclusion.either_way, candidates)
}

/// The cell holds one of those digits.
pub fn either(cell: Cell, digits: Candidates) -> Line {
    let (cell, digits) = (Special.cell(cell), Evidence.any_digit(digits));
    say!(pattern.either, cell, digits)
}

/// One of the cells holds the digit, so no cell that sees them all does.
pub fn one_of(cells: Cells, digit: Digit) -> Line {
    let (count, cells) = (cells.len(), Special.any_cell(cells));
    say!(pattern.one_of, count, cells, digit = Area.digit(digit))
}

/// Two places for a digit see each other, in the unit if one holds them both.
pub fn cannot_both(unit: Option<Unit>, first: Node, second: Node) -> Line {
    let digit = Evidence.digit(first.digit);
    let [first, second] = [first, second].map(|node| Evidence.place(node.cells));
    match unit {
        Some(unit) => say!(pattern.cannot_both, unit, digit, first, second),
        None => say!(pattern.see_each_other, digit, first, second),
    }
}

/// What came before leaves the digit one place in the unit or, with no unit, the cell one digit.
pub fn leaves(cell: Chip, digit: Chip, unit: Option<Unit>) -> Line {
    match unit {
        Some(unit) => say!(single.one_place, unit, cell, digit),
        None => say!(single.one_digit, cell, digit),
    }
}

/// The same under a supposition.
pub fn now_forced(at: Candidate, unit: Option<Unit>) -> Line {
    let (cell, digit) = (Evidence.cell(at.cell), True(0).digit(at.digit));
    match unit {
        Some(unit) => say!(trial.one_place, unit, cell, digit),
        None => say!(trial.one_digit, cell, digit),
    }
}

/// What a link makes true or false. Between cells it has a unit, if one holds both its ends.
pub fn follows(link: Link, unit: Option<Unit>, branch: Branch) -> Line {
    let cell = Chip::unshaded(link.to.cells);
    let digit = Ink::supposed(link.strong, branch).digit(link.to.digit);
    match (link.strong, unit) {
        (true, _) => leaves(cell, digit, unit),
        (false, Some(unit)) => say!(chain.not_in_unit, cell, digit, unit),
        (false, None) if link.from.digit == link.to.digit => say!(chain.not_in_sight, cell, digit),
        (false, None) => say!(chain.not_in_cell, cell, digit),
    }
}

/// The unit that makes a link between cells hold. A strong link has all of its unit's places.
pub fn joining_unit(link: Link, board: &Board) -> Option<Unit> {
    let ends = link.from.cells | link.to.cells;
    let joins = |unit: &Unit| !link.strong || (board.places(link.to.digit) & *unit).within(ends);
    let between_cells = link.from.cells != link.to.cells;
    board
        .shared_units(ends)
        .find(joins)
        .filter(|_| between_cells)
}
