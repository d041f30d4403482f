//! A puzzle with its grade, and the game as a player plays it. Nothing here solves.

mod action;
pub mod input;
mod level;
mod markup;
mod notes;
mod position;
mod puzzle;
mod sheet;
mod technique;

use play::{Game, Status};

pub use action::Move;
pub use level::{Level, Rating};
pub use markup::{CellMarkup, Colour, DrawnLink, Edit, Layer, MOST_LINKS, Markup};
pub use position::{Mistake, Position};
pub use puzzle::{Grade, Puzzle};
use sheet::{Sheet, Square};
pub use technique::Technique;

use crate::{Candidates, Cell, Cells, Digit, Geometry, Grid};

/// A game of Sudoku, with its notes, its marks and its history.
///
/// ```
/// use play::Game;
/// use sudoku::{Level, Move, Sudoku};
///
/// let mut game = Sudoku::start(&sudoku::generate(Level::Easy, &mut play::Rng::new(1)));
/// game.play(&Move::FillNotes)?;
/// assert!(game.can_undo());
/// # Ok::<(), sudoku::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    puzzle: Puzzle,
    sheet: Sheet,
    /// What the changes in force have drawn, including what digits and strikes now hide.
    markup: Markup,
    done: Vec<Change>,
    /// The change to redo first is the last.
    undone: Vec<Change>,
    /// How many of the changes in force are no marks.
    written: u32,
    mistakes_made: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Change {
    action: Move,
    /// The squares as they are on the other side of the change. Undo and redo both swap them in.
    squares: Vec<(Cell, Square)>,
    followed_a_mistake: bool,
}

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the cell holds a clue")]
    Given,
    #[error("the grid has no such cell or digit")]
    Outside,
    #[error("a filled cell takes no notes")]
    Filled,
    #[error("the move would change nothing")]
    NoChange,
    #[error("only moves that write can be made as one")]
    Mixed,
    #[error("the game is over")]
    Over,
}

impl Game for Sudoku {
    type Puzzle = Puzzle;
    type Move = Move;
    type Refusal = Refusal;

    fn start(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            sheet: Sheet::new(puzzle),
            markup: Markup::default(),
            done: Vec::new(),
            undone: Vec::new(),
            written: 0,
            mistakes_made: 0,
        }
    }

    fn play(&mut self, action: &Move) -> Result<(), Refusal> {
        if self.status().is_over() {
            return Err(Refusal::Over);
        }
        match *action {
            Move::Undo => self.undo(),
            Move::Redo => self.redo(),
            Move::Back(moves) => self.go_back(moves),
            Move::Rewind => self.go_back(self.mistake().map_or(0, |mistake| mistake.moves_back)),
            _ => {
                let mut next = self.sheet.clone();
                if !action.is_mark() {
                    (action.parts().iter()).try_for_each(|part| self.write(&mut next, part))?;
                }
                self.record(action, next);
                Ok(())
            }
        }
    }

    fn status(&self) -> Status {
        if self.sheet.grid() == self.puzzle.solution {
            Status::Won
        } else if !self.can_undo() && !self.can_redo() {
            Status::Ready
        } else {
            Status::Playing
        }
    }
}

impl Sudoku {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn geometry(&self) -> &Geometry {
        &self.puzzle.geometry
    }

    /// The cells that have no digit yet.
    pub fn empty_cells(&self) -> Cells {
        self.geometry().cells() - self.grid().filled()
    }

    /// The clues and the player's digits.
    pub fn grid(&self) -> Grid {
        self.sheet.grid()
    }

    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.square(cell).digit
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.givens.contains(cell)
    }

    /// The notes that show in a cell: none under a digit.
    pub fn notes(&self, cell: Cell) -> Candidates {
        match self.digit(cell) {
            Some(_) => Candidates::NONE,
            None => self.square(cell).notes,
        }
    }

    /// The candidates that hints reason from, pencilled in or not: the digits that no peer holds
    /// and that neither the player nor a hint has struck out.
    pub fn candidates(&self, cell: Cell) -> Candidates {
        match self.digit(cell) {
            Some(_) => Candidates::NONE,
            None => self.sheet.legal(cell) - self.square(cell).excluded(),
        }
    }

    /// The corner marks, colours and links that show.
    pub fn markup(&self) -> Markup {
        self.markup
            .clone()
            .shown_in(self.geometry(), &self.grid(), &|cell| self.markable(cell))
    }

    /// The same with those that digits and strikes hide for now.
    pub fn whole_markup(&self) -> &Markup {
        &self.markup
    }

    /// The digits of a cell that can take a colour or a link, pencilled in or not.
    pub(crate) fn markable(&self, cell: Cell) -> Candidates {
        self.candidates(cell) | self.notes(cell)
    }

    /// Whether the move that has just been `played` made, undid or redid a mark.
    pub fn only_marked(&self, played: &Move) -> bool {
        let change = match played {
            Move::Undo => self.undone.last(),
            Move::Redo => self.done.last(),
            _ => return played.is_mark(),
        };
        change.is_some_and(|change| change.action.is_mark())
    }

    /// The cells whose digit is repeated in one of their units, or breaks their cage's sum.
    pub fn conflicts(&self) -> Cells {
        self.geometry().conflicts(&self.grid())
    }

    /// How many of a digit are still to be placed. Those in conflict do not count as placed, so
    /// 0 means that the digit is complete.
    pub fn left(&self, digit: Digit) -> usize {
        let placed = Cells::matching(&|cell| self.digit(cell) == Some(digit));
        let peers = |cell| self.geometry().peers(cell);
        let stands = |&cell: &Cell| self.is_given(cell) || (peers(cell) & placed).is_empty();
        usize::from(self.geometry().side()) - placed.filter(stands).count()
    }

    /// What Check shows: the cells whose digit differs from the solution.
    pub fn wrong_digits(&self) -> Cells {
        Cells::matching(&|cell| self.digit(cell).is_some() && self.square(cell).wrong_since != 0)
    }

    pub fn is_full_but_wrong(&self) -> bool {
        self.empty_cells().is_empty() && self.status() != Status::Won
    }

    /// How many wrong digits have been entered, and answers struck out. Nothing takes one off the count.
    pub fn mistakes_made(&self) -> u32 {
        self.mistakes_made
    }

    /// The earliest mistake that still stands.
    pub fn mistake(&self) -> Option<Mistake> {
        let wrong = Cell::all().filter(|&cell| self.square(cell).wrong_since != 0);
        let cell = wrong.min_by_key(|&cell| self.square(cell).wrong_since)?;
        let moves_back = self.writing().take_while(|c| c.followed_a_mistake).count() as u32 + 1;
        Some(Mistake {
            cell,
            digit: self.digit(cell),
            moves_back,
        })
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// What a hint needs of this game.
    pub fn position(&self) -> Position {
        let mut struck = Vec::new();
        for cell in Cell::all() {
            for digit in self.square(cell).excluded() {
                struck.push(cell.with(digit));
            }
        }
        let mistake = self.mistake();
        let since = |mistake: Mistake| self.written + 1 - self.square(mistake.cell).wrong_since;
        Position {
            geometry: self.geometry().clone(),
            grid: self.grid(),
            solution: self.puzzle.solution,
            struck,
            mistake,
            since_mistake: mistake.map_or(0, since),
            placed: self.grid().filled() - self.puzzle.givens,
        }
    }

    fn square(&self, cell: Cell) -> &Square {
        &self.sheet.squares[cell.index()]
    }

    fn not_given(&self, cell: Cell) -> Result<Cell, Refusal> {
        if !self.geometry().cells().contains(cell) {
            return Err(Refusal::Outside);
        }
        (!self.is_given(cell)).then_some(cell).ok_or(Refusal::Given)
    }

    fn in_grid(&self, digit: Digit) -> Result<Digit, Refusal> {
        let digits = self.geometry().digits();
        digits
            .contains(digit)
            .then_some(digit)
            .ok_or(Refusal::Outside)
    }

    /// The changes in force that are no marks, from the latest.
    fn writing(&self) -> impl Iterator<Item = &Change> {
        (self.done.iter().rev()).filter(|change| !change.action.is_mark())
    }

    /// Makes one part of a move on a sheet.
    fn write(&self, sheet: &mut Sheet, part: &Move) -> Result<(), Refusal> {
        let before = sheet.clone();
        let empty = |cell: Cell| match before.squares[self.not_given(cell)?.index()].digit {
            Some(_) => Err(Refusal::Filled),
            None => Ok(cell),
        };
        match *part {
            Move::Put { cell, digit, tidy } => {
                sheet.put(self.not_given(cell)?, self.in_grid(digit)?, tidy)
            }
            Move::Note { cell, digit } => sheet.toggle_note(empty(cell)?, self.in_grid(digit)?),
            Move::Unnote { cell, digit } => sheet.at(empty(cell)?).notes -= digit,
            Move::Erase(cell) => sheet.erase(self.not_given(cell)?),
            Move::FillNotes => {
                (self.geometry().cells() - self.puzzle.givens).for_each(|c| sheet.fill_notes(c))
            }
            Move::RuleOut(ref candidates) => {
                for &candidate in candidates {
                    empty(candidate.cell)?;
                    sheet.rule_out(candidate);
                }
            }
            Move::Restart => *sheet = Sheet::new(&self.puzzle),
            Move::Several(_)
            | Move::Mark(_)
            | Move::Undo
            | Move::Redo
            | Move::Back(_)
            | Move::Rewind => return Err(Refusal::Mixed),
        }
        let clears_marks = *part == Move::Restart && self.markup.has(Layer::Everything, Cells::ALL);
        (*sheet != before || clears_marks)
            .then_some(())
            .ok_or(Refusal::NoChange)
    }

    /// Makes `next` the sheet, as a change that can be undone.
    fn record(&mut self, action: &Move, mut next: Sheet) {
        let mut change = Change {
            action: action.clone(),
            squares: Vec::new(),
            followed_a_mistake: false,
        };
        for cell in Cell::all() {
            let (old, new) = (*self.square(cell), next.at(cell));
            let answer = self.puzzle.solution.get(cell);
            let lacks_answer = |square: &Square| square.excluded().any(|d| Some(d) == answer);
            let (is_wrong, is_new) = match new.digit {
                Some(_) => (new.digit != answer, new.digit != old.digit),
                None => (lacks_answer(new), !lacks_answer(&old)),
            };
            self.mistakes_made += u32::from(is_wrong && is_new);
            new.wrong_since = match (is_wrong, old.wrong_since) {
                (false, _) => 0,
                (true, 0) => self.written + 1,
                (true, since) => since,
            };
            change.followed_a_mistake |= old.wrong_since != 0;
            if *new != old {
                change.squares.push((cell, *new));
            }
        }
        self.undone.clear();
        self.put_in_force(change);
    }

    fn put_in_force(&mut self, mut change: Change) {
        self.sheet.swap(&mut change.squares);
        follow(&mut self.markup, &self.puzzle.geometry, &change.action);
        self.written += u32::from(!change.action.is_mark());
        self.done.push(change);
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let change = self.undone.pop().ok_or(Refusal::NoChange)?;
        self.put_in_force(change);
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let change = self.done.pop().ok_or(Refusal::NoChange)?;
        self.take_back([change]);
        Ok(())
    }

    fn go_back(&mut self, moves: u32) -> Result<(), Refusal> {
        if !(1..=self.written).contains(&moves) {
            return Err(Refusal::NoChange);
        }
        let (mut taken, mut index) = (Vec::new(), self.done.len());
        while taken.len() < moves as usize {
            index -= 1;
            if !self.done[index].action.is_mark() {
                taken.push(self.done.remove(index));
            }
        }
        self.take_back(taken);
        Ok(())
    }

    /// Reverses changes that are no longer in force, from the latest.
    fn take_back(&mut self, changes: impl IntoIterator<Item = Change>) {
        for mut change in changes {
            self.sheet.swap(&mut change.squares);
            self.written -= u32::from(!change.action.is_mark());
            self.undone.push(change);
        }
        // A change can go from under later marks, so they are drawn afresh.
        self.markup = Markup::default();
        let actions = self.done.iter().map(|change| &change.action);
        for action in actions.skip_while(|action| !action.is_mark()) {
            follow(&mut self.markup, &self.puzzle.geometry, action);
        }
    }
}

/// Brings the markup up to date with a move that is now in force.
fn follow(markup: &mut Markup, geometry: &Geometry, action: &Move) {
    for part in action.parts() {
        match *part {
            Move::Mark(edit) => markup.apply(edit),
            Move::Put { cell, digit, tidy } if tidy => markup.tidy(geometry.peers(cell), digit),
            Move::Restart => *markup = Markup::default(),
            _ => {}
        }
    }
}
