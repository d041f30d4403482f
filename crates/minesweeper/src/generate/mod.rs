//! Lays the mines around a first dig.

mod graded;
pub mod level;

use play::{Day, Rng};
use serde::{Deserialize, Serialize};

pub use graded::generate_graded;
pub use level::{deal_of, opened};

use crate::{
    Board, Cell, Mode, Preset, Settings,
    solver::{BUDGET, Knowledge, State},
};

/// How often a board that the first dig would win is drawn again.
const REDRAWS: u32 = 100;

/// The work for one board: about two seconds in a browser.
const WORK: i64 = 150_000_000;

/// How many numbers the group rule takes at once while repairing, where a miss costs only a repair.
const REACH: usize = 16;

/// How often one board is repaired and solved again before a fresh one is drawn.
const PASSES: usize = 120;

/// No board that needs no guess was found within the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("no board this dense was found that needs no guess")]
pub struct TooDense;

/// A board with no mine in the 3×3 around `start`. A start off the board is moved onto its edge.
///
/// Only a no-guess board can fail.
///
/// ```
/// use minesweeper::{Cell, Mode, Preset, generate, is_no_guess};
///
/// let (settings, start) = (Preset::Hardcore.settings(), Cell { col: 0, row: 9 });
/// let board = generate(settings, Mode::NoGuess, start, &mut play::Rng::new(7))?;
/// assert_eq!(is_no_guess(&board), Some(true));
/// # Ok::<(), minesweeper::TooDense>(())
/// ```
pub fn generate(
    settings: Settings,
    mode: Mode,
    start: Cell,
    rng: &mut Rng,
) -> Result<Board, TooDense> {
    let mut field = Field::new(settings, start);
    // Drawing again favours no board over another, and is affordable up to Difficult.
    let (area, mines) = (settings.size().area(), settings.mines() as usize);
    let repairs = area > 480 || mines * 480 > area * 99;
    let mut redraws = 0;
    loop {
        field.draw(rng);
        let mut is_won = field.is_won_at_once();
        if mode == Mode::NoGuess && !is_won {
            let is_solved = if repairs {
                field.repair(REACH, rng)
            } else {
                field.solve(usize::MAX).unknown == 0
            };
            match is_solved {
                true => is_won = repairs && field.is_won_at_once(),
                false if field.work > 0 => continue,
                false => return Err(TooDense),
            }
        }
        if redraws == REDRAWS || field.work <= 0 || !is_won {
            return Ok(field.board());
        }
        redraws += 1;
    }
}

/// The day's no-guess board, the same on every device.
///
/// A Medium one is the first solvable board that the day's seed draws, so a faster solver does not
/// change it. One of a [`level::daily_logic`] also depends on how [`generate_graded`] counts its work.
pub fn daily(day: Day) -> Board {
    let mut rng = Rng::new(u64::from_be_bytes(*b"mine\0\0\0\0") | u64::from(day.number() as u32));
    let logic = level::daily_logic(day);
    let settings = logic.map_or(Preset::Medium.settings(), |_| level::DAILY_BOARD);
    loop {
        let start = settings.size().cell(rng.below(settings.size().area()));
        let board = match logic {
            Some(logic) => generate_graded(settings, logic, start, &mut rng).ok(),
            None => generate(settings, Mode::NoGuess, start, &mut rng).ok(),
        };
        if let Some(board) = board {
            return board;
        }
    }
}

/// A board in the making, by the solver's places.
struct Field {
    blank: Knowledge,
    start: usize,
    /// The places that may hold a mine.
    free: Vec<usize>,
    mine: Vec<bool>,
    numbers: Vec<u8>,
    work: i64,
}

impl Field {
    fn new(settings: Settings, start: Cell) -> Self {
        let size = settings.size();
        let start = Cell {
            col: start.col.min(size.cols - 1),
            row: start.row.min(size.rows - 1),
        };
        let blank = Knowledge::covered(size, settings.mines());
        let (start, mut free) = (blank.place(start), blank.all(State::Unknown));
        free.retain(|&at| {
            (at + 1).wrapping_sub(start) > 2 && at.abs_diff(start).abs_diff(blank.stride) > 1
        });
        let places = blank.state.len();
        Self {
            start,
            free,
            mine: vec![false; places],
            numbers: vec![0; places],
            work: WORK,
            blank,
        }
    }

    fn draw(&mut self, rng: &mut Rng) {
        self.mine.fill(false);
        self.numbers.fill(0);
        self.lay(self.blank.mines_left as usize, rng);
    }

    fn lay(&mut self, mines: usize, rng: &mut Rng) {
        for laid in 0..mines {
            let chosen = laid + rng.below(self.free.len() - laid);
            self.free.swap(laid, chosen);
            self.set(self.free[laid], true);
        }
    }

    fn set(&mut self, at: usize, mine: bool) {
        self.mine[at] = mine;
        for next in self.blank.around(at) {
            self.numbers[next] = self.numbers[next].wrapping_add_signed(if mine { 1 } else { -1 });
        }
    }

    fn begun(&self) -> Knowledge {
        let mut known = self.blank.clone();
        known.decide(self.start, false);
        known
    }

    fn solve(&mut self, reach: usize) -> Knowledge {
        let mut known = self.begun();
        known.reach = reach;
        self.work -= 200;
        self.carry_on(&mut known);
        known
    }

    fn carry_on(&mut self, known: &mut Knowledge) {
        let unknown = known.unknown;
        known.work = BUDGET;
        known.clear(&self.numbers);
        self.work -= BUDGET - known.work + 8 * i64::from(unknown - known.unknown);
        self.work -= 50 + self.mine.len() as i64 / 4;
    }

    /// Moves a mine whenever the solver sticks. That can spoil an earlier deduction, so the board
    /// is solved again until it passes untouched.
    fn repair(&mut self, reach: usize, rng: &mut Rng) -> bool {
        for pass in 0..PASSES {
            let mut known = self.solve(reach);
            if known.unknown == 0 {
                return true;
            }
            for _ in 0..self.free.len() {
                let Some(from) = self.obstacle(&known, rng) else {
                    break;
                };
                let Some(to) = self.refuge(&known, pass, rng) else {
                    return false;
                };
                for (at, mine) in [(from, false), (to, true)] {
                    self.set(at, mine);
                    known.relay(at, mine);
                }
                self.carry_on(&mut known);
                if self.work <= 0 {
                    return false;
                }
            }
        }
        false
    }

    /// An undecided mine beside a number, or else a mine in the wall that shuts the solver in.
    fn obstacle(&self, known: &Knowledge, rng: &mut Rng) -> Option<usize> {
        let mut choices = Vec::new();
        for at in known.live_numbers() {
            choices.extend(
                known
                    .toward(at, known.covered[at])
                    .filter(|&at| self.mine[at]),
            );
        }
        if self.free.len() + 9 < self.blank.size.area()
            && choices.iter().any(|at| self.free.contains(at))
        {
            // The places that are no longer free are holding up a stall.
            choices.retain(|at| self.free.contains(at));
        }
        if choices.is_empty() {
            choices = known.all(State::Mine);
            choices.retain(|&at| known.covered[at] != 0);
        }
        (!choices.is_empty()).then(|| choices[rng.below(choices.len())])
    }

    /// Where a mine goes. Taking mines off the frontier makes openings, so the first pass makes up
    /// for it with the lonelier of two cells. Then anywhere will do. If the board will not settle,
    /// ever more cells compete to be the one among the most mines: clumps are easy to solve.
    fn refuge(&mut self, known: &Knowledge, pass: usize, rng: &mut Rng) -> Option<usize> {
        let mut rivals = if pass == 0 {
            2
        } else {
            1 + pass.saturating_sub(4)
        };
        let appeal = |at: usize| i32::from(self.numbers[at]) * if pass == 0 { -1 } else { 1 };
        let mut best: Option<usize> = None;
        for _ in 0..4 * self.free.len() {
            let at = self.free[rng.below(self.free.len())];
            self.work -= 2;
            if self.mine[at] || known.is_live(at) {
                continue;
            }
            if best.is_none_or(|best| appeal(at) > appeal(best)) {
                best = Some(at);
            }
            rivals -= 1;
            if rivals == 0 {
                break;
            }
        }
        best
    }

    fn is_won_at_once(&self) -> bool {
        let mut is_covered: Vec<bool> = self
            .blank
            .state
            .iter()
            .map(|&state| state != State::Wall)
            .collect();
        is_covered[self.start] = false;
        let mut left = self.blank.unknown - 1;
        let mut zeros = vec![self.start];
        while let Some(zero) = zeros.pop() {
            for next in self.blank.around(zero) {
                if std::mem::take(&mut is_covered[next]) {
                    left -= 1;
                    if self.numbers[next] == 0 {
                        zeros.push(next);
                    }
                }
            }
        }
        left == self.blank.mines_left
    }

    fn board(&self) -> Board {
        let cells = self.mine.iter().zip(&self.blank.state);
        let layout = cells
            .filter(|(_, state)| **state != State::Wall)
            .map(|(&mine, _)| mine);
        Board {
            size: self.blank.size,
            start: self.blank.cell(self.start),
            layout: layout.collect(),
        }
    }
}
