use play::{Game, Status};

use super::position::{COVERED, FLAGGED};
use crate::{Action, Board, Cell, Move, Position, Puzzle, Size, Tile};

/// A game: the rules, and all that a view draws. A move costs as much as the cells it changes.
///
/// ```
/// use minesweeper::{Action, Cell, Minesweeper, Mode, Puzzle};
/// use play::{Game, Status};
///
/// let mut game = Minesweeper::start(&Puzzle::Opened("4x1:0,0,u2".parse()?, Mode::Classic));
/// assert_eq!((game.status(), game.text().as_str()), (Status::Ready, ".  1  #  #\n"));
/// game.play(&Action::Flag(Cell { col: 2, row: 0 }).into())?;
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Minesweeper {
    puzzle: Puzzle,
    size: Size,
    mines: u32,
    /// Only the tiles of play, and `Detonated`.
    tiles: Vec<Tile>,
    numbers: Vec<u8>,
    status: Status,
    changed: Vec<Cell>,
    last: Cell,
    opened: u32,
    flags: u32,
    right_flags: u32,
    questions: u32,
    clicks: u32,
}

/// Why a move is not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    Over,
    #[error("the mines are not laid yet")]
    NotLaid,
    #[error("the first move must dig the start cell")]
    NotStarted,
    #[error("the cell is off the board")]
    Outside,
    /// A failed Check, which costs nothing.
    #[error("not yet")]
    NotYet,
}

impl Game for Minesweeper {
    type Puzzle = Puzzle;
    type Move = Move;
    type Refusal = Refusal;

    fn start(puzzle: &Puzzle) -> Self {
        let mut game = Self {
            puzzle: puzzle.clone(),
            size: puzzle.size(),
            mines: puzzle.mines(),
            tiles: vec![Tile::Covered; puzzle.size().area()],
            numbers: puzzle.board().map(Board::numbers).unwrap_or_default(),
            status: Status::Ready,
            changed: Vec::new(),
            last: puzzle.board().map(Board::start).unwrap_or_default(),
            opened: 0,
            flags: 0,
            right_flags: 0,
            questions: 0,
            clicks: 0,
        };
        if let Puzzle::Opened(board, _) = puzzle {
            // The given dig counts as a click, since its opening counts in the 3BV.
            game.clicks = 1;
            game.dig(board.start());
            game.judge(false);
        }
        game
    }

    /// A click that does nothing is still a move, because efficiency counts it.
    fn play(&mut self, played: &Move) -> Result<(), Refusal> {
        let action = played.action();
        let start = self.puzzle.board().ok_or(Refusal::NotLaid)?.start();
        match action.cell() {
            _ if self.status.is_over() => return Err(Refusal::Over),
            Some(cell) if !self.size.contains(cell) => return Err(Refusal::Outside),
            _ if self.opened == 0 && action != Action::Dig(start) => {
                return Err(Refusal::NotStarted);
            }
            None if !self.flags_are_exact() || self.questions > 0 => return Err(Refusal::NotYet),
            None => {}
            Some(cell) => (self.last, self.clicks) = (cell, self.clicks + 1),
        }
        self.changed.clear();
        self.status = Status::Playing;
        match action {
            Action::Flag(cell) => self.mark(cell, Tile::Flag),
            Action::Question(cell) => self.mark(cell, Tile::Question),
            Action::Unmark(cell) => self.mark(cell, Tile::Covered),
            _ => self
                .dug_by(action)
                .into_iter()
                .for_each(|cell| self.dig(cell)),
        }
        self.judge(!played.waits_for_check());
        Ok(())
    }

    fn status(&self) -> Status {
        self.status
    }
}

impl Minesweeper {
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// How to draw a cell. One off the board is `Covered`.
    pub fn tile(&self, cell: Cell) -> Tile {
        if !self.size.contains(cell) {
            return Tile::Covered;
        }
        let index = self.size.index(cell);
        match self.tiles[index] {
            tile if self.status != Status::Lost => tile,
            Tile::Open(number) => Tile::Cleared(number),
            Tile::Detonated => Tile::Detonated,
            Tile::Flag if self.is_mine(cell) => Tile::FlaggedMine,
            Tile::Flag => Tile::WrongFlag,
            _ if self.is_mine(cell) => Tile::MissedMine,
            _ => Tile::Uncleared(self.numbers[index]),
        }
    }

    /// The cells whose tile the last move changed: a flood from the dug cell outwards, and after a
    /// loss every cell. It is empty after a wasted click.
    pub fn changed(&self) -> &[Cell] {
        &self.changed
    }

    /// The cell of the last move, or else the start.
    pub fn last_cell(&self) -> Cell {
        self.last
    }

    /// What the dig button does on a cell: it chords an open one.
    pub fn dig_or_chord(&self, cell: Cell) -> Action {
        match self.tile(cell) {
            Tile::Open(_) => Action::Chord(cell),
            _ => Action::Dig(cell),
        }
    }

    /// What the mark button does on a cell: flag, then "?" if `questions` are in use, then none.
    pub fn next_mark(&self, cell: Cell, questions: bool) -> Action {
        match self.tile(cell) {
            Tile::Flag if questions => Action::Question(cell),
            Tile::Flag | Tile::Question => Action::Unmark(cell),
            _ => Action::Flag(cell),
        }
    }

    /// The mines less the flags, which can be negative.
    pub fn mines_left(&self) -> i32 {
        self.mines as i32 - self.flags as i32
    }

    /// One for each safe cell opened.
    pub fn points(&self) -> u32 {
        self.opened
    }

    /// How much is done, and of how much: the safe cells that are open, or the mines that have a flag
    /// if that is the greater share, since either wins.
    pub fn progress(&self) -> (usize, usize) {
        let [opened, flagged, mines] =
            [self.opened, self.right_flags, self.mines].map(|it| it as usize);
        let safe = self.size.area() - mines;
        match flagged * safe > opened * mines {
            true => (flagged, mines),
            false => (opened, safe),
        }
    }

    /// Every dig, chord and mark, wasted ones included.
    pub fn clicks(&self) -> u32 {
        self.clicks
    }

    /// The part of the board's 3BV that is done. This reads the whole board.
    pub fn solved_bbbv(&self) -> u32 {
        let is_open = |index| matches!(self.tiles[index], Tile::Open(_));
        self.puzzle
            .board()
            .map_or(0, |board| board.solved_bbbv(&is_open))
    }

    /// Whether only "?" marks stand in the way of the win.
    pub fn only_questions_remain(&self) -> bool {
        self.status == Status::Playing
            && self.questions > 0
            && (self.is_cleared() || self.flags_are_exact())
    }

    /// The board for "Copy board": a line for each row, in the characters of [`Tile::text`].
    pub fn text(&self) -> String {
        let mut text = String::new();
        for cell in self.size.cells() {
            let [first, second] = self.tile(cell).text();
            let ends_row = cell.col + 1 == self.size.cols;
            text.push(first);
            if !ends_row || second != ' ' {
                text.push(second);
            }
            text.push(if ends_row { '\n' } else { ' ' });
        }
        text
    }

    /// What the player sees, for [`hint`](crate::hint) and [`odds`](crate::odds).
    pub fn position(&self) -> Position {
        let seen = self.tiles.iter().map(|tile| match *tile {
            Tile::Open(number) => number,
            Tile::Flag => FLAGGED,
            _ => COVERED,
        });
        Position {
            size: self.size,
            mines: self.mines,
            seen: seen.collect(),
            focus: self.last,
        }
    }

    /// The cells that an action digs, before any flood.
    pub(crate) fn dug_by(&self, action: Action) -> Vec<Cell> {
        let mut cells = Vec::new();
        match action {
            Action::Dig(cell) if self.size.contains(cell) => cells.push(cell),
            Action::Chord(cell) => {
                cells.extend(self.size.neighbours(cell));
                let flags = cells
                    .iter()
                    .filter(|&&next| self.tile(next) == Tile::Flag)
                    .count();
                if self.tile(cell) != Tile::Open(flags as u8) {
                    cells.clear();
                }
            }
            _ => {}
        }
        cells.retain(|&cell| self.can_open(cell));
        cells
    }

    fn can_open(&self, cell: Cell) -> bool {
        matches!(
            self.tiles[self.size.index(cell)],
            Tile::Covered | Tile::Question
        )
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.puzzle.board().is_some_and(|board| board.is_mine(cell))
    }

    fn is_cleared(&self) -> bool {
        self.opened + self.mines == self.size.area() as u32
    }

    fn flags_are_exact(&self) -> bool {
        self.flags == self.mines && self.right_flags == self.mines
    }

    /// The list of changed cells is also the flood's queue.
    fn dig(&mut self, cell: Cell) {
        let mut next = self.changed.len();
        self.open(cell);
        while let Some(&from) = self.changed.get(next) {
            next += 1;
            if self.tiles[self.size.index(from)] == Tile::Open(0) {
                self.size.neighbours(from).for_each(|cell| self.open(cell));
            }
        }
    }

    fn open(&mut self, cell: Cell) {
        if !self.can_open(cell) {
            return;
        }
        if self.is_mine(cell) {
            self.status = Status::Lost;
            self.set(cell, Tile::Detonated);
        } else {
            self.opened += 1;
            self.set(cell, Tile::Open(self.numbers[self.size.index(cell)]));
        }
    }

    fn mark(&mut self, cell: Cell, mark: Tile) {
        let old = self.tile(cell);
        if old != mark && !matches!(old, Tile::Open(_)) {
            self.set(cell, mark);
        }
    }

    fn set(&mut self, cell: Cell, new: Tile) {
        let old = std::mem::replace(&mut self.tiles[self.size.index(cell)], new);
        let recount = |count: u32, tile| count + u32::from(new == tile) - u32::from(old == tile);
        self.questions = recount(self.questions, Tile::Question);
        self.flags = recount(self.flags, Tile::Flag);
        if self.is_mine(cell) {
            self.right_flags = recount(self.right_flags, Tile::Flag);
        }
        self.changed.push(cell);
    }

    fn judge(&mut self, flags_win: bool) {
        if self.status == Status::Lost {
            self.changed = self.size.cells().collect();
        } else if self.questions == 0 && self.is_cleared() {
            self.status = Status::Won;
            for cell in self.size.cells() {
                self.mark(cell, Tile::Flag);
            }
        } else if self.questions == 0 && flags_win && self.flags_are_exact() {
            self.status = Status::Won;
        }
    }
}

/// The game after these moves. One that is refused changes nothing.
pub fn replay<'a>(puzzle: &Puzzle, moves: impl IntoIterator<Item = &'a Move>) -> Minesweeper {
    let mut game = Minesweeper::start(puzzle);
    for played in moves {
        let _ = game.play(played);
    }
    game
}
