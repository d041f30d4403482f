//! Layouts whose lines mean nothing one by one. Each is recognised from its first line, and
//! rewritten as plain rows or puzzles. None takes lines that could be read as they stand.

mod boxed;
mod indented;
mod labelled;
mod wrapped;

use super::{Problem, line::Line};

/// A line that waits to be read.
pub struct Held {
    pub number: u32,
    pub chars: Vec<char>,
    /// What it would be by itself.
    pub kind: Result<Line, Problem>,
}

/// What a layout has made of the first lines.
pub struct Rewritten {
    /// How many it has used up.
    pub used: usize,
    /// What stands in their place, with line numbers.
    pub lines: Vec<(u32, Result<Line, Problem>)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Miss {
    /// The first line begins no such layout.
    No,
    /// Only later lines can tell.
    Undecided,
}

/// The layout that begins at the first of these lines, of which there is at least one.
pub fn recognise(lines: &[Held]) -> Result<Rewritten, Miss> {
    if matches!(lines[0].kind, Ok(Line::Puzzles(_) | Line::Empty)) {
        return Err(Miss::No);
    }
    let layouts = [labelled::read, boxed::read, indented::read, wrapped::read];
    let mut tries = layouts.iter().map(|read| read(lines));
    (tries.find(|tried| !matches!(tried, Err(Miss::No)))).unwrap_or(Err(Miss::No))
}

fn line_at(lines: &[Held], index: usize) -> Result<&Held, Miss> {
    lines.get(index).ok_or(Miss::Undecided)
}

fn require(holds: bool) -> Result<(), Miss> {
    holds.then_some(()).ok_or(Miss::No)
}

/// Whether a line could not be read by itself.
fn any_refused(lines: &[Held]) -> bool {
    lines.iter().any(|line| line.kind.is_err())
}

/// More than half of a grid's rows. With so many, the others are damaged rows and not other text.
const MOST_OF_A_GRID: usize = 5;
