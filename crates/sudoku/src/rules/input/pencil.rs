//! What a key does to the selected cells.

use crate::{
    Candidate, Cell, Cells, Colour, Digit, DrawnLink, Edit, Layer, MOST_LINKS, Markup, Move, Sudoku,
};

/// The move that a key makes, if it makes one.
pub type Outcome = Result<Option<Move>, Cannot>;

/// Why a key does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cannot {
    /// No selected cell is empty.
    Filled,
    /// No selected cell can hold the digit.
    NoCandidate(Digit),
    /// The board has [`MOST_LINKS`].
    TooManyLinks,
}

/// The selected cells of a game, as the player sees them.
///
/// A mark goes into each of them that can take it. If they all have it, it is taken out.
pub struct Pencil<'a> {
    pub game: &'a Sudoku,
    pub markup: &'a Markup,
    pub cells: Cells,
    /// Whether every cell shows its candidates in place of its notes.
    pub has_automatic_notes: bool,
    /// The candidates that a hint on the board rules out.
    pub removals: &'a [Candidate],
}

impl Pencil<'_> {
    pub fn note(&self, digit: Digit) -> Outcome {
        let mut cells = self.empty()?;
        if self.has_automatic_notes {
            cells = self.those(&|cell| self.game.could_hold(cell).contains(digit));
        }
        let lacking = cells - self.those(&|cell| self.shows(cell.with(digit)));
        Ok(match (cells.is_empty(), lacking.is_empty()) {
            (true, _) => return Err(Cannot::NoCandidate(digit)),
            (_, true) => Move::all(cells.map(|cell| self.take_off(cell.with(digit)))),
            _ => Move::all(lacking.map(|cell| Move::Note { cell, digit })),
        })
    }

    fn shows(&self, at: Candidate) -> bool {
        let is_candidate = self.game.candidates(at.cell).contains(at.digit);
        match self.has_automatic_notes {
            true => is_candidate,
            false => {
                self.game.notes(at.cell).contains(at.digit)
                    || (is_candidate && self.removals.contains(&at))
            }
        }
    }

    fn take_off(&self, at: Candidate) -> Move {
        let (Candidate { cell, digit }, game) = (at, self.game);
        let (others, is_removal) = (game.notes(cell) - digit, self.removals.contains(&at));
        // Taking off a note strikes it only if it is there, and is not the cell's last.
        let would_strike = game.notes(cell).contains(digit) && !others.is_empty();
        if self.has_automatic_notes || (is_removal && !would_strike) {
            Move::RuleOut(vec![at])
        } else if !is_removal && would_strike && game.was_just_pencilled(at, self.cells) {
            Move::Unnote { cell, digit }
        } else {
            Move::Note { cell, digit }
        }
    }

    pub fn corner(&self, digit: Digit) -> Outcome {
        let cells = self.empty()?;
        let is_on = cells != self.those(&|cell| self.markup.at(cell).corners.contains(digit));
        Ok(Some(Move::Mark(Edit::Corner {
            cells,
            digit,
            is_on,
        })))
    }

    /// Colours the cells, or one candidate of each.
    pub fn colour(&self, candidate: Option<Digit>, colour: Colour) -> Outcome {
        let cells = candidate.map_or(Ok(self.cells), |digit| self.holding(digit))?;
        let painted = self.those(&|cell| self.markup.at(cell).colour_of(candidate) == Some(colour));
        Ok(Some(Move::Mark(Edit::Colour {
            cells,
            candidate,
            colour: (cells != painted).then_some(colour),
        })))
    }

    /// Whether a candidate can take a colour or a link.
    pub fn can_mark(&self, at: Candidate) -> bool {
        self.game.markable(at.cell).contains(at.digit)
    }

    /// The cells in which a digit can take a colour or a link.
    pub fn holding(&self, digit: Digit) -> Result<Cells, Cannot> {
        self.empty()?;
        let cells = self.those(&|cell| self.can_mark(cell.with(digit)));
        (!cells.is_empty())
            .then_some(cells)
            .ok_or(Cannot::NoCandidate(digit))
    }

    /// Draws a link in place of any other between its ends, or takes out the same one.
    pub fn link(&self, link: DrawnLink) -> Outcome {
        let is_same = |old: &DrawnLink| old.joins(link.ends) && old.is_strong == link.is_strong;
        if self.markup.links.iter().any(is_same) {
            return Ok(Some(Move::Mark(Edit::Unlink(link.ends))));
        }
        let links = self.game.whole_markup().links.iter();
        match links.filter(|old| !old.joins(link.ends)).count() < MOST_LINKS {
            true => Ok(Some(Move::Mark(Edit::Link(link)))),
            false => Err(Cannot::TooManyLinks),
        }
    }

    pub fn clear(&self, layer: Layer) -> Option<Move> {
        let has_some = self.markup.has(layer, self.cells);
        has_some.then_some(Move::Mark(Edit::Clear(layer, self.cells)))
    }

    /// Takes out the first of these that the cells have: digits, notes, corner marks, and the rest.
    /// Automatic notes get back what was struck out of them.
    pub fn erase(&self) -> Option<Move> {
        let game = self.game;
        let written = self.those(&|cell| game.digit(cell).is_some() && !game.is_given(cell));
        Move::all(written.map(Move::Erase))
            .or_else(|| Move::all(self.cells.flat_map(|cell| self.erase_notes(cell))))
            .or_else(|| self.clear(Layer::Corners))
            .or_else(|| self.clear(Layer::ColoursAndLinks))
    }

    fn erase_notes(&self, cell: Cell) -> Vec<Move> {
        let game = self.game;
        if self.has_automatic_notes {
            let struck = game.could_hold(cell) - game.candidates(cell);
            return struck.map(|digit| Move::Note { cell, digit }).collect();
        }
        let has_notes = !(game.notes(cell) | game.struck(cell)).is_empty();
        Vec::from_iter(has_notes.then_some(Move::Erase(cell)))
    }

    fn empty(&self) -> Result<Cells, Cannot> {
        let empty = self.cells & self.game.empty_cells();
        (!empty.is_empty()).then_some(empty).ok_or(Cannot::Filled)
    }

    fn those(&self, test: &dyn Fn(Cell) -> bool) -> Cells {
        Cells::matching(&|cell| self.cells.contains(cell) && test(cell))
    }
}
