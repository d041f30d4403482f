//! What explanations say and draw, as values. The page has the words and the colours.

use serde::{Deserialize, Serialize};

use super::{Fault, Skill};
use crate::{Cell, Pattern};

/// What an explanation is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Step {
        pattern: Pattern,
        is_reduced: bool,
        skill: Skill,
    },
    WrongFlag,
    Guess,
    FiftyFifty,
    /// The move that lost, and the skill that would have saved it.
    Loss(Fault, Option<Skill>),
    /// The budget ran out before anything was decided.
    Undecided,
    /// The rules themselves.
    Basics,
}

impl Topic {
    /// The skill whose lesson teaches it.
    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Step { skill, .. } => Some(skill),
            Self::Guess | Self::Loss(Fault::ForcedGuess, _) => Some(Skill::SafestGuess),
            Self::FiftyFifty => Some(Skill::FiftyFifty),
            Self::Loss(_, skill) => skill,
            Self::WrongFlag | Self::Undecided | Self::Basics => None,
        }
    }
}

/// How a cell is drawn in a frame, and so how a chip that points at it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ink {
    /// A number that is evidence, in one of [`Number::COLOURS`].
    Ring(u8),
    /// A covered cell that the sentence is about, in the colour of its number.
    Stripes(u8),
    Safe,
    Mine,
    /// Safe if the supposition holds.
    IfSafe,
    IfMine,
    /// A cell to dig, or to think again about.
    Target,
}

/// Of two marks on a cell, the later is drawn. The last of all matters most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub cell: Cell,
    pub ink: Ink,
}

/// A number on the board, with the colour that it has throughout an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Number {
    pub cell: Cell,
    pub shown: u8,
    pub colour: u8,
}

impl Number {
    pub const COLOURS: u8 = 6;
}

/// Covered cells that are drawn alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells {
    pub cells: Vec<Cell>,
    pub ink: Ink,
}

/// The chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    /// In thousandths. Only a certainty is 0 or 1,000.
    pub permille: u16,
    pub is_exact: bool,
}

impl Chance {
    pub fn new(chance: f64, is_exact: bool) -> Self {
        let permille = ((chance * 1000.0 + 0.5) as u16)
            .max(u16::from(chance > 0.0))
            .min(1000 - u16::from(chance < 1.0));
        Self { permille, is_exact }
    }

    /// Only a certainty is 0 or 100.
    pub fn percent(self) -> u8 {
        match self.permille {
            0 => 0,
            1000 => 100,
            permille => ((permille + 5) / 10).clamp(1, 99) as u8,
        }
    }
}

/// One sentence. What a number needs is what it shows, less the mines known or supposed beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sentence {
    LookAt(Vec<Number>),
    /// Look at the mines that are left, and at any numbers.
    LookAtCount(Vec<Number>),
    LookAtFlag(Cells),
    /// Other numbers prove these mines, which have no flag.
    Known(Cells),
    /// The numbers make this pattern.
    Spot(Pattern, Vec<Number>),
    /// Less their known mines, the numbers need these.
    Reduced(Vec<Number>, Vec<u8>),
    /// The needs are not those of the pattern's name, but the reasoning is.
    Alike(Pattern),

    /// The number has all its mines, so its other cells are safe.
    Satisfied(Number, Cells),
    /// The number touches just as many covered cells, so they are mines.
    Full(Number, Cells),
    /// The number has some of its mines, and just enough cells for the others.
    Completed(Number, Cells),

    /// The number needs this many mines in these cells, which are all that it has.
    Needs(Number, u32, Cells),
    /// The number allows at most this many mines in these cells.
    Allows(Number, u32, Cells),
    /// The number needs this many, so the cells that it has besides are mines.
    Overflows(Number, u32, Cells),
    /// The number's last mines, this many, are then in these cells.
    Remainder(Number, u32, Cells),
    /// That gives the number all that it needs, so its other cells are safe.
    Supplied(Number, Cells),
    SuppliedBoth(Vec<Number>, Cells),
    /// A mine on the cell would satisfy both numbers and leave the third short, so it is safe.
    Starves(Vec<Number>, Number, Cells),
    /// The number has so little room elsewhere that at least this many are in these cells.
    Forces(Number, u32, Cells),
    /// The number needs every mine that both sets of stripes allow.
    Exhausts(Number),
    /// The number allows no more in the stripes, so the other cells of the two are mines.
    Capped(Number, Vec<Number>, Cells),
    /// Besides the last sentence's mines, the number needs this many in these cells.
    Leaves(Number, u32, Cells),

    /// Suppose that the cell is what its ink says.
    Suppose(Cells),
    /// There are two cases, and in the first the cell is what its ink says.
    FirstCase(Cells),
    /// That case fails, and in the other the cell is what its ink says.
    OtherCase(Cells),
    TooMany(Number),
    /// The number needs this many, and has no room for them.
    TooFew(Number, u32),
    /// That cannot be, so the cell is what its ink says.
    Refuted(Cells),
    EveryCaseFails(Cells),
    /// The same goes for the other cells that touch none of the numbers.
    Likewise(Cells),
    /// No layout fits unless the cells are what their ink says.
    NoOtherLayout(Cells),

    MinesLeft(u32),
    /// No mine is left, so the cells are safe.
    NoneLeft(Cells),
    /// As many mines are left as cells.
    AllLeft(Cells),
    /// The numbers share no cell, so they take exactly this many mines.
    Apart(Vec<Number>, u32),
    /// That is every mine, so the other cells are safe.
    RestAreSafe(Cells),
    /// The other mines have just as many cells.
    RestAreMines(Cells),
    /// With the supposed mines, that takes more than the ones that are left.
    OverCount {
        supposed: u32,
        taken: u32,
        left: u32,
    },
    /// There is room for fewer mines than the ones that are left.
    UnderCount {
        room: u32,
        left: u32,
    },

    /// Nothing is safe, and this is the best guess.
    BestGuess(Cells),
    /// The position is too tangled to tell, and this cell is the most promising.
    Promising(Cells),
    Risk(Cells, Chance),
    /// No cell that could tell anything is safer, and of its equals it tells the most.
    Safest(Cells, Chance),
    /// A cell with this lower chance would tell less.
    TellsMore(Cells, Chance),
    /// A cell has this lower chance, but much of this one's risk would remain as a 50/50.
    RiskedAnyway(Cells, Chance),
    /// The cells are mines and safe by turns, and nothing can ever tell which way round.
    FiftyFifty(Cells),
    NoUseWaiting(Cells),
    SafeOrFiftyFifty(Cells),
    /// Played to the end, the cell wins on the most layouts.
    Endgame {
        cell: Cells,
        wins: u32,
        layouts: u32,
    },
    /// The number has this many mines among these cells.
    Share(Number, u32, Cells),
    /// The cells touch no number, and share the mines that the numbers leave.
    Untouched(Cells),
    /// Over all the layouts, no cell has a lower chance.
    Lowest(Cells, Chance),
    /// The cell has the first chance, and the safest has the second.
    TooRisky(Cells, Chance, Chance),
    /// The cell is not in a 50/50 that nothing can split.
    NotFiftyFifty(Cells),

    /// A chord on the number trusted this wrong flag.
    TrustedFlag(Number, Cells),
    FlagWasAGuess(Cells, Chance),
    /// Nothing decided the cell that was dug.
    Gambled(Cells, Chance),
    WasSafe(Cells),
    SaferGuess(Cells, Chance),
    /// No cell had better odds.
    BadLuck,
    /// No number decides the cell.
    Unproved(Cells),

    DigFirst(Cells),
    FirstIsSafe(Cells),
    EmptyCellsOpen,
    FlagTheMine(Number),
    DigBeside(Number),
    FlagTheOther(Number),
    Chord(Number),
    Finish,
    FindSafeCell,
    /// Work out what the cell is.
    Decide(Cells),
    Task(Skill),
    /// A lesson's idea.
    Idea(Skill),
    HowToSpot(Skill),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_is_shown_as_one() {
        let chances = [0.0, 1e-300, 0.25, 0.999_99, 1.0].map(|chance| Chance::new(chance, true));
        assert_eq!(chances.map(|it| it.permille), [0, 1, 250, 999, 1000]);
        assert_eq!(chances.map(Chance::percent), [0, 1, 25, 99, 100]);
    }
}
