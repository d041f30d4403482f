//! Boards of a chosen grade. The rare ones are built a stall at a time, rather than waited for.
//!
//! A stall depends only on the numbers that are open. So the mines that touch none of them can be
//! laid again and again, until play leads from one stall to another. The rest of the board is then
//! repaired like any other, as far as possible without moving a mine that a stall has seen.

use play::Rng;

use super::{Field, REACH};
use crate::{
    Board, Cell, Logic, Settings, Unmakeable,
    solver::{BUDGET, Knowledge, State},
};

/// The work for one board: about half a second in a browser.
const WORK: i64 = 60_000_000;

/// How often the mines beyond a stall are laid again before that stall is given up.
const TRIES: usize = 40;

/// A board of this grade from `start`, with no mine in the 3×3 around it.
///
/// ```
/// use minesweeper::{Cell, Logic, Settings, generate_graded, logic};
///
/// let (settings, start) = (Settings::new(30, 20, 130)?, Cell { col: 0, row: 9 });
/// let board = generate_graded(settings, Logic::Evil, start, &mut play::Rng::new(7))?;
/// assert_eq!(logic(&board), Some(Logic::Evil));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn generate_graded(
    settings: Settings,
    logic: Logic,
    start: Cell,
    rng: &mut Rng,
) -> Result<Board, Unmakeable> {
    logic.check(settings)?;
    let (stalls, reach) = match logic {
        Logic::Simple => (0, 1),
        Logic::Patterns => (0, 2),
        Logic::Hard => (1, REACH),
        Logic::Evil => (3, REACH),
    };
    // A stall is likeliest soon after the last, and a try that runs on is the costliest.
    let area = settings.size().area();
    let span = if logic == Logic::Evil {
        120
    } else {
        area.min(300)
    };
    let mut field = Field::new(settings, start);
    let (everywhere, mut redraws) = (field.free.clone(), 0);
    field.work = WORK;
    while field.work > 0 {
        field.free.clone_from(&everywhere);
        field.draw(rng);
        if field.build_stalls(field.begun(), stalls, span, rng)
            && field.repair(reach, rng)
            && field.begun().grade(&field.numbers) == Some(logic)
        {
            redraws += 1;
            if redraws > super::REDRAWS || !field.is_won_at_once() {
                return Ok(field.board());
            }
        }
    }
    Err(Unmakeable::NotFound)
}

impl Field {
    /// Lays the mines so that play from `known` passes so many stalls, at most `span` cells apart.
    /// It leaves `free` as the places that the last of them has not seen.
    fn build_stalls(
        &mut self,
        known: Knowledge,
        stalls: usize,
        span: usize,
        rng: &mut Rng,
    ) -> bool {
        let is_unseen = |at: usize| {
            known.state[at] == State::Unknown
                && (known.around(at).iter()).all(|&next| known.state[next] != State::Open)
        };
        self.free.retain(|&at| is_unseen(at));
        if stalls == 0 {
            return true;
        }
        let unseen = self.free.clone();
        for _ in 0..TRIES {
            self.shuffle(rng);
            let mut next = known.clone();
            let is_stuck = self.sticks_within(span, &mut next);
            let is_stall = is_stuck && !next.is_settled() && next.pass_stall() && next.has_safe();
            self.work -= 200 + self.mine.len() as i64 + 8 * i64::from(known.unknown - next.unknown);
            self.work -= BUDGET - std::mem::replace(&mut next.work, BUDGET);
            if is_stall {
                if self.build_stalls(next, stalls - 1, span, rng) {
                    return true;
                }
                self.free.clone_from(&unseen);
            }
            if self.work <= 0 {
                break;
            }
        }
        false
    }

    /// Plays by one number and two. False if that decides more than `span` cells.
    fn sticks_within(&self, span: usize, known: &mut Knowledge) -> bool {
        let floor = known.unknown - span as i32;
        known.reach = 2;
        loop {
            known.flood(&self.numbers);
            if known.unknown < floor || !known.advance() {
                return known.unknown >= floor;
            }
        }
    }

    /// Lays the mines of the free places among them again.
    fn shuffle(&mut self, rng: &mut Rng) {
        let mut mines = 0;
        for index in 0..self.free.len() {
            if self.mine[self.free[index]] {
                self.set(self.free[index], false);
                mines += 1;
            }
        }
        self.lay(mines, rng);
    }
}
