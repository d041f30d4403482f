//! The names that players know steps by.

mod search;
mod walk;

use serde::{Deserialize, Serialize};

use super::clues;
use crate::{Cell, Position, Rule, Step, rules::position::COVERED};

pub(crate) use search::sightings;
pub(crate) use walk::needed;
pub use walk::{Walk, steps};

/// A kind of step, in any rotation. Its figures are what the numbers still need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Pattern {
    /// A number needs all its covered cells, or none.
    Basic,
    /// One number's cells are among those of another that needs as many. The other's own are safe.
    OneOne,
    /// One number needs more than another by just as many as its own cells, which are mines.
    OneTwo,
    /// Along a wall, the mines face the 1s.
    OneTwoOne,
    /// Along a wall, the mines face the 2s.
    OneTwoTwoOne,
    /// A 1-1 whose second number pokes in between the first one's two cells.
    Hole,
    /// A 1-1 or a 1-2 that shares three cells.
    Triangle,
    /// Each 1 caps a pair at one mine, so the 3's fifth cell is a mine.
    OneThreeOneCorner,
    /// Each outer 2 puts a mine in a pair, so the corner is safe.
    TwoTwoTwoCorner,
    /// 1>2<1: the 2 has only two pairs, each capped by a 1, so the 1s' other cells are safe.
    Squeeze,
    /// Any other number whose mines are capped, or supplied, by two more.
    ThreeNumbers,
    /// A run of numbers, each settling how many mines the next has in its other cells.
    Chain,
    /// Any other step of three numbers or more.
    Group,
    /// The mines that remain decide it.
    Counting,
}

impl Pattern {
    /// Its name in commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::Basic => "basic",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Hole => "hole",
            Self::Triangle => "triangle",
            Self::OneThreeOneCorner => "1-3-1-corner",
            Self::TwoTwoTwoCorner => "2-2-2-corner",
            Self::Squeeze => "1>2<1",
            Self::ThreeNumbers => "three-numbers",
            Self::Chain => "chain",
            Self::Group => "group",
            Self::Counting => "counting",
        }
    }
}

/// A step with its pattern. Its numbers are the whole pattern's, though a part may prove something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NamedStep {
    pub pattern: Pattern,
    pub step: Step,
}

impl NamedStep {
    /// Whether the pattern shows only once the known mines are taken off its numbers.
    pub fn is_reduced(&self) -> bool {
        use Pattern::{Basic, Chain, Counting, Group, ThreeNumbers};

        !matches!(
            self.pattern,
            Basic | ThreeNumbers | Chain | Group | Counting
        ) && (self.step.numbers.iter()).any(|clue| clue.needs != clue.shown)
    }

    pub(crate) fn decides(&self, cell: Cell) -> bool {
        self.step.safe.contains(&cell) || self.step.mines.contains(&cell)
    }

    /// Names a step. Two numbers give way to the longer pattern that they are part of, and a group
    /// to the nearest pattern, as long as that decides the cell that the step is `about`.
    pub(crate) fn of(position: &Position, step: Step, about: Option<Cell>) -> Self {
        let pattern = match (step.rule, &step.numbers[..]) {
            (Rule::One, _) => Pattern::Basic,
            (Rule::Two { .. }, [first, second]) => search::pair_pattern(first, second),
            (Rule::Count { .. }, _) => Pattern::Counting,
            _ => Pattern::Group,
        };
        if !matches!(pattern, Pattern::OneTwo | Pattern::Group) {
            return Self { pattern, step };
        }
        let mut clues = clues(position, &step.premises);
        if pattern == Pattern::OneTwo {
            clues.retain(|clue| clue.cell.distance(step.numbers[0].cell) <= 2);
        }
        let is_better = |found: &Self| match pattern {
            Pattern::Group => found.step.numbers.len() > 2,
            _ => {
                matches!(found.pattern, Pattern::OneTwoOne | Pattern::OneTwoTwoOne)
                    && (step.numbers.iter()).all(|clue| found.step.numbers.contains(clue))
            }
        };
        let better = sightings(&clues).into_iter().filter(is_better);
        let better = better.filter(|found| about.is_none_or(|cell| found.decides(cell)));
        let rank = |found: &Self| {
            let numbers = &found.step.numbers;
            (
                numbers.len(),
                numbers[0].cell.distance(position.focus),
                found.pattern,
            )
        };
        (better.min_by_key(rank)).map_or(Self { pattern, step }, |found| {
            found.with_premises(position)
        })
    }

    /// Fills in the mines that a sighting's numbers take as known.
    pub(crate) fn with_premises(mut self, position: &Position) -> Self {
        for clue in &self.step.numbers {
            for cell in position.size.neighbours(clue.cell) {
                let is_known = position.seen[position.size.index(cell)] >= COVERED
                    && !clue.covered.contains(&cell);
                if is_known && !self.step.premises.contains(&cell) {
                    self.step.premises.push(cell);
                }
            }
        }
        self
    }
}
