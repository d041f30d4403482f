use midend::Frame;

use super::{
    mark::{Branch, Ink, Mark},
    sentence::Sentence,
};
use crate::{Candidate, Cell, Cells, Link, Node, Sudoku, Unit, solver::Board};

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

    pub fn say(&mut self, sentence: Sentence) {
        self.frames.push(Frame::new(sentence, self.marks.clone()));
    }

    /// The first frame, which only says where to look.
    pub fn point(&mut self, sentence: Sentence, area: Cells, start: impl Into<Cells>) {
        let marks = [
            Mark::Cells(area, Ink::Area),
            Mark::Cells(start.into(), Ink::Special),
        ];
        self.say_over(sentence, &marks);
    }

    /// Says a sentence with marks that last only for its frame.
    pub fn say_over(&mut self, sentence: Sentence, marks: &[Mark]) {
        let lasting = self.marks.clone();
        for &mark in marks {
            match mark {
                Mark::Cells(_, Ink::Area) => self.marks.insert(0, mark),
                _ => self.draw(mark),
            }
        }
        self.say(sentence);
        self.marks = lasting;
    }

    pub fn draw(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    pub fn shade(&mut self, cells: Cells, ink: Ink) {
        self.draw(Mark::Cells(cells, ink));
    }

    /// Units go under everything else, whenever they come up.
    pub fn shade_units(&mut self, units: &[Unit]) {
        self.marks.insert(
            0,
            Mark::Cells(Cells::union(units.iter().copied()), Ink::Area),
        );
    }

    pub fn pick_out(&mut self, candidates: &[Candidate], ink: Ink) {
        for &at in candidates {
            self.draw(Mark::candidate(at, ink));
        }
    }

    pub fn show_answer(&mut self, at: Candidate) {
        self.shade(at.cell.into(), Ink::Answer);
        self.pick_out(&[at], Ink::Answer);
    }

    /// Crosses out what the step removes, and says so.
    pub fn strike(&mut self, say: fn(Vec<Candidate>) -> Sentence) {
        self.pick_out(self.remove, Ink::Wrong);
        self.say(say(self.remove.to_vec()));
    }

    /// Supposes a candidate true or false.
    pub fn suppose(&mut self, at: Candidate, holds: bool, branch: Branch) {
        self.pick_out(&[at], Ink::supposed(holds, branch));
        self.say(Sentence::Suppose { at, holds, branch });
    }

    /// Shows a strong link between a unit's two places for a digit.
    pub fn two_places(&mut self, unit: Unit, first: Node, second: Node) {
        let cells = first.cells | second.cells;
        self.shade(cells, Ink::Evidence);
        self.draw(Mark::Digit(cells, first.digit, Ink::Evidence));
        self.draw(Mark::Link(Link::strong(first, second), 0));
        self.say(Sentence::TwoPlaces {
            unit,
            first,
            second,
        });
    }

    /// Shows a cell whose candidates are the cases of the argument.
    pub fn cases(&mut self, cell: Cell) {
        let digits = self.board.candidates(cell);
        self.shade(cell.into(), Ink::Special);
        self.pick_out(&self.board.list(cell.into(), digits), Ink::Evidence);
        self.say(Sentence::Either { cell, digits });
    }

    /// Concludes from one of the cells having the digit that is removed.
    pub fn one_of(&mut self, cells: Cells) {
        let digit = self.remove[0].digit;
        self.shade(cells, Ink::Special);
        self.say(Sentence::OneOf { cells, digit });
        self.strike(rules_out);
    }
}

pub fn rules_out(candidates: Vec<Candidate>) -> Sentence {
    Sentence::RulesOut { candidates }
}

pub fn either_way(candidates: Vec<Candidate>) -> Sentence {
    Sentence::EitherWayRulesOut { candidates }
}

/// A unit that holds cells which all see each other.
pub fn unit_of(cells: Cells) -> Unit {
    cells.shared_units().next().unwrap_or(Unit::Box(0))
}

pub fn first_of(mut cells: Cells) -> Cell {
    cells.next().unwrap_or(Cell::FIRST)
}

/// The unit that makes a link between cells hold. A strong link has all of its unit's places.
pub fn joining_unit(link: Link, board: &Board) -> Option<Unit> {
    let ends = link.from.cells | link.to.cells;
    let joins = |unit: &Unit| !link.strong || (board.places(link.to.digit) & *unit).within(ends);
    let between_cells = link.from.cells != link.to.cells;
    ends.shared_units().find(joins).filter(|_| between_cells)
}
