//! What is known of each cell, kept up to date as cells are decided and opened.
//!
//! Cells are places in a grid with a wall two cells thick, so that no step needs a range check.

use super::{BUDGET, Stop};
use crate::{
    Cell, Clue, Position, Size,
    rules::position::{COVERED, FLAGGED},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Unknown,
    Mine,
    /// Proved safe, but its number has not been seen.
    Safe,
    Open,
    Wall,
}

/// The queues of numbers that have changed since each rule last looked at them.
pub const ONE: usize = 0;
pub const TWO: usize = 1;
pub const GROUP: usize = 2;

#[derive(Clone)]
pub struct Knowledge {
    pub size: Size,
    pub stride: usize,
    /// The steps to the eight neighbours in reading order, so that `7 - way` is the way back.
    pub steps: [isize; 8],
    pub state: Vec<State>,
    /// For each cell, a bit for each way to an unknown neighbour.
    pub covered: Vec<u8>,
    /// For an open cell, its number less the known mines around it.
    pub needs: Vec<i8>,
    pub unknown: i32,
    pub mines_left: i32,
    /// The cells proved safe, for the caller to open.
    pub safe: Vec<usize>,
    pub impossible: bool,
    /// The work left.
    pub work: i64,
    /// The most numbers that a rule takes at once.
    pub reach: usize,
    pub(super) queues: [Vec<usize>; 3],
    /// A bit for each queue that a cell waits in.
    pub(super) queued: Vec<u8>,
    /// All zero between searches.
    pub(super) marks: Vec<u16>,
}

/// The places of the set bits.
pub fn ways(mut mask: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let way = (mask != 0).then(|| mask.trailing_zeros() as usize & 7);
        mask &= mask.wrapping_sub(1);
        way
    })
}

impl Knowledge {
    /// An untouched board.
    pub fn covered(size: Size, mines: u32) -> Self {
        let seen = vec![COVERED; size.area()];
        Self::new(&Position {
            size,
            mines,
            seen,
            focus: Cell::default(),
        })
    }

    /// Flags are taken for covered cells.
    pub fn new(position: &Position) -> Self {
        let size = position.size;
        let stride = usize::from(size.cols) + 2;
        let places = stride * (usize::from(size.rows) + 4) + 4;
        let down = stride as isize;
        let steps = [-down - 1, -down, 1 - down, -1, 1, down - 1, down, down + 1];
        let mut known = Self {
            size,
            stride,
            steps,
            state: vec![State::Wall; places],
            covered: vec![0; places],
            needs: vec![0; places],
            unknown: position
                .seen
                .iter()
                .filter(|&&seen| seen >= COVERED)
                .count() as i32,
            mines_left: position.mines.min(1 << 20) as i32,
            safe: Vec::new(),
            impossible: false,
            work: BUDGET,
            reach: usize::MAX,
            queues: Default::default(),
            queued: vec![0; places],
            marks: vec![0; places],
        };
        let first = known.place(Cell::default());
        for (row, seen) in position.seen.chunks(size.cols.into()).enumerate() {
            let at = first + row * stride;
            let cells = known.state[at..].iter_mut().zip(&mut known.needs[at..]);
            for ((state, needs), &seen) in cells.zip(seen) {
                (*state, *needs) = if seen < COVERED {
                    (State::Open, seen as i8)
                } else {
                    (State::Unknown, 0)
                };
            }
        }
        for (way, step) in steps.into_iter().enumerate() {
            let neighbours = &known.state[first.wrapping_add_signed(step)..];
            for (covered, &state) in known.covered[first..].iter_mut().zip(neighbours) {
                *covered |= u8::from(state == State::Unknown) << way;
            }
        }
        for at in first..places {
            if known.covered[at] != 0 || known.needs[at] != 0 {
                known.touch(at);
            }
        }
        known
    }

    /// What a player would see, with a flag on each known mine.
    pub fn position(&self, numbers: &[u8]) -> Position {
        let seen = (self.state.iter().zip(numbers)).filter_map(|(state, &number)| match state {
            State::Open => Some(number),
            State::Mine => Some(FLAGGED),
            State::Unknown | State::Safe => Some(COVERED),
            State::Wall => None,
        });
        let seen: Vec<u8> = seen.collect();
        let flags = seen.iter().filter(|&&seen| seen == FLAGGED).count();
        Position {
            size: self.size,
            mines: self.mines_left as u32 + flags as u32,
            seen,
            focus: Cell::default(),
        }
    }

    pub fn clue(&self, at: usize, position: &Position) -> Clue {
        let cell = self.cell(at);
        Clue {
            cell,
            shown: position.seen[self.size.index(cell)],
            needs: self.needs[at] as u8,
            covered: (self.toward(at, self.covered[at]))
                .map(|at| self.cell(at))
                .collect(),
        }
    }

    /// Every number with an unknown neighbour.
    pub fn clues(&self, position: &Position) -> Vec<Clue> {
        let numbers = self.live_numbers().into_iter();
        numbers.map(|at| self.clue(at, position)).collect()
    }

    pub fn place(&self, cell: Cell) -> usize {
        (usize::from(cell.row) + 2) * self.stride + usize::from(cell.col) + 2
    }

    pub fn cell(&self, at: usize) -> Cell {
        Cell {
            col: ((at - 2) % self.stride) as u8,
            row: ((at - 2) / self.stride - 2) as u8,
        }
    }

    pub fn around(&self, at: usize) -> [usize; 8] {
        self.steps.map(|step| at.wrapping_add_signed(step))
    }

    /// The neighbours that lie the given ways.
    pub fn toward(&self, at: usize, mask: u8) -> impl Iterator<Item = usize> + '_ {
        ways(mask).map(move |way| at.wrapping_add_signed(self.steps[way]))
    }

    /// Whether this is an open cell with an unknown neighbour.
    pub fn is_live(&self, at: usize) -> bool {
        self.state[at] == State::Open && self.covered[at] != 0
    }

    pub fn live_numbers(&self) -> Vec<usize> {
        let cells = self.state.iter().zip(&self.covered).enumerate();
        let live = cells.filter(|&(_, (&state, &covered))| (state == State::Open) & (covered != 0));
        live.map(|(at, _)| at).collect()
    }

    pub fn all(&self, state: State) -> Vec<usize> {
        (0..self.state.len())
            .filter(|&at| self.state[at] == state)
            .collect()
    }

    /// Whether a cell has been proved safe and is still to be opened.
    pub fn has_safe(&mut self) -> bool {
        while self
            .safe
            .pop_if(|at| self.state[*at] != State::Safe)
            .is_some()
        {}
        !self.safe.is_empty()
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stop> {
        self.work -= work as i64;
        if self.work < 0 {
            Err(Stop::OverBudget)
        } else {
            Ok(())
        }
    }

    /// Records what an unknown cell is.
    pub fn decide(&mut self, at: usize, mine: bool) {
        self.state[at] = if mine { State::Mine } else { State::Safe };
        self.unknown -= 1;
        self.mines_left -= i32::from(mine);
        if !mine {
            self.safe.push(at);
        }
        for (way, next) in self.around(at).into_iter().enumerate() {
            self.covered[next] &= !(0x80 >> way);
            self.needs[next] -= i8::from(mine);
            self.touch(next);
        }
    }

    /// Records a cell's number.
    pub fn open(&mut self, at: usize, number: u8) {
        if self.state[at] == State::Unknown {
            self.decide(at, false);
        }
        if self.state[at] == State::Safe {
            self.state[at] = State::Open;
            self.needs[at] += number as i8;
            self.touch(at);
        }
    }

    /// Follows the generator, which has taken the mine from a cell or put one into it.
    pub fn relay(&mut self, at: usize, mine: bool) {
        let change = if mine { 1 } else { -1 };
        let was_unknown = self.state[at] == State::Unknown;
        if !was_unknown {
            self.mines_left -= i32::from(change);
            self.state[at] = if mine { State::Mine } else { State::Safe };
            if !mine {
                self.safe.push(at);
            }
        }
        let mut known_mines = 0;
        for next in self.around(at) {
            known_mines += i8::from(self.state[next] == State::Mine);
            // An open cell counts its unknown mines, and any other cell its known ones, negated.
            match (self.state[next] == State::Open, was_unknown) {
                (true, true) => self.needs[next] += change,
                (false, false) => self.needs[next] -= change,
                _ => {}
            }
            self.touch(next);
        }
        self.needs[at] = -known_mines;
    }

    #[inline]
    fn touch(&mut self, at: usize) {
        if self.state[at] == State::Open {
            self.enqueue(ONE, at);
        }
    }

    #[inline]
    pub(super) fn enqueue(&mut self, queue: usize, at: usize) {
        if self.queued[at] & 1 << queue == 0 {
            self.queued[at] |= 1 << queue;
            self.queues[queue].push(at);
        }
    }

    #[inline]
    pub(super) fn dequeue(&mut self, queue: usize) -> Option<usize> {
        loop {
            let at = self.queues[queue].pop()?;
            if self.queued[at] & 1 << queue != 0 {
                self.queued[at] &= !(1 << queue);
                return Some(at);
            }
        }
    }

    /// Up to `limit` numbers linked to one by unknown cells, the nearest first.
    pub(super) fn gather(&mut self, seed: usize, limit: usize) -> Vec<usize> {
        let mut numbers = Vec::with_capacity(32);
        numbers.push(seed);
        self.marks[seed] = 1;
        let mut done = 0;
        while done < numbers.len() && numbers.len() < limit {
            let at = numbers[done];
            done += 1;
            for way in ways(self.covered[at]) {
                for next in self.around(at.wrapping_add_signed(self.steps[way])) {
                    if self.state[next] == State::Open && self.marks[next] == 0 {
                        self.marks[next] = 1;
                        numbers.push(next);
                    }
                }
            }
        }
        numbers.iter().for_each(|&at| self.marks[at] = 0);
        numbers.truncate(limit);
        self.work -= 8 * done as i64;
        numbers
    }
}
