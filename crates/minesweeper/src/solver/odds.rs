use serde::{Deserialize, Serialize};

use super::{BUDGET, Knowledge, State, Stop};
use crate::{Cell, Position, Size};

/// Each covered cell's chance of being a mine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    size: Size,
    /// In reading order, and negative for an open cell.
    chances: Vec<f64>,
    exact: bool,
}

/// A position that no board could show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("no layout of that many mines fits these numbers")]
pub struct Impossible;

impl Odds {
    /// From 0 to 1, and exactly those only where it is proved. `None` for an open cell.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        let chance = self
            .size
            .contains(cell)
            .then(|| self.chances[self.size.index(cell)]);
        chance.filter(|&chance| chance >= 0.0)
    }

    /// False where the budget ran out, and the chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.exact
    }
}

/// The odds of a position, in which flags count for nothing.
///
/// ```
/// use minesweeper::{Cell, Position, odds};
///
/// let odds = odds(&Position::new("#1#1####", 2)?)?;
/// assert_eq!(odds.chance(Cell { col: 2, row: 0 }), Some(0.75));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn odds(position: &Position) -> Result<Odds, Impossible> {
    let mut known = Knowledge::new(position);
    while known.by_one() || known.by_two() {}
    if known.impossible || !(0..=known.unknown).contains(&known.mines_left) {
        return Err(Impossible);
    }
    let (chances, exact) = match known.tally() {
        Ok(tally) => (tally.chances(&known), true),
        Err(Stop::Impossible) => return Err(Impossible),
        Err(Stop::OverBudget) => {
            known.work = BUDGET / 2;
            while known.advance() {}
            (known.estimate(BUDGET / 2), false)
        }
    };
    if known.impossible {
        return Err(Impossible);
    }
    let size = position.size;
    let chances = size
        .cells()
        .map(|cell| known.place(cell))
        .map(|at| match known.state[at] {
            State::Unknown => chances[at],
            State::Mine => 1.0,
            State::Safe => 0.0,
            State::Open | State::Wall => -1.0,
        });
    Ok(Odds {
        size,
        chances: chances.collect(),
        exact,
    })
}

impl Knowledge {
    /// The chance of every unknown cell by place, and whether those are exact. An estimate may
    /// take `work` more.
    pub fn chances(&mut self, work: i64) -> (Vec<f64>, bool) {
        match self.tally() {
            Ok(tally) => (tally.chances(self), true),
            Err(_) => (self.estimate(work), false),
        }
    }

    /// Weighs a few numbers at a time exactly, and keeps the chances at the middle of each window.
    /// Cells that `work` does not reach keep those of [`Self::fitted`].
    pub(super) fn estimate(&mut self, work: i64) -> Vec<f64> {
        const WINDOW: usize = 16;
        let mut chances = self.fitted();
        let safe = self.unknown - self.mines_left;
        let ratio = f64::from(self.mines_left.max(1)) / f64::from(safe.max(1));
        let mut done = vec![false; self.state.len()];
        let before = std::mem::replace(&mut self.work, work);
        for seed in self.live_numbers() {
            if done[seed] || self.work < 0 {
                continue;
            }
            let window = self.gather(seed, WINDOW);
            let middle = if window.len() < WINDOW {
                window.len()
            } else {
                WINDOW / 4
            };
            window[..middle].iter().for_each(|&at| done[at] = true);
            for (at, chance) in self.local_chances(&window, ratio).unwrap_or_default() {
                if self
                    .around(at)
                    .iter()
                    .any(|next| window[..middle].contains(next))
                {
                    chances[at] = chance.clamp(0.001, 0.999);
                }
            }
        }
        self.work += before - work;
        chances
    }

    /// Proportional fitting: each number in turn, and then the count, scales the odds of its cells
    /// until they expect as many mines as it needs. It tends to the least opinionated chances that fit.
    fn fitted(&self) -> Vec<f64> {
        const ROUNDS: usize = 30;
        let (numbers, unknown) = (self.live_numbers(), self.all(State::Unknown));
        let mut chances = vec![0.5; self.state.len()];
        let mut fit = |cells: &[usize], mines: i32| {
            let count = cells.len() as f64;
            let mines = f64::from(mines).max(0.0).min(count);
            let expected: f64 = cells.iter().map(|&at| chances[at]).sum();
            let (up, down) = (mines / expected, (count - mines) / (count - expected));
            for &at in cells {
                let (mine, safe) = (chances[at] * up, (1.0 - chances[at]) * down);
                chances[at] = (mine / (mine + safe)).clamp(0.001, 0.999);
            }
        };
        let mut cells = Vec::new();
        for _ in 0..ROUNDS {
            fit(&unknown, self.mines_left);
            for &at in &numbers {
                cells.clear();
                cells.extend(self.toward(at, self.covered[at]));
                fit(&cells, self.needs[at].into());
            }
        }
        chances
    }
}

#[cfg(test)]
mod tests {
    use play::{Game, Rng};

    use super::*;
    use crate::{Minesweeper, Mode, Preset, Puzzle, generate};

    #[test]
    fn estimates_are_near_the_exact_odds() {
        let (mut rng, mut error, mut cells) = (Rng::new(1), 0.0, 0);
        for _ in 0..200 {
            let (settings, start) = (Preset::Difficult.settings(), Cell { col: 9, row: 9 });
            let board = generate(settings, Mode::Classic, start, &mut rng).unwrap();
            let game = Minesweeper::start(&Puzzle::Opened(board, Mode::Classic));
            let mut known = Knowledge::new(&game.position());
            while known.advance() {}
            let estimate = known.estimate(BUDGET);
            for (at, exact) in known.tally().unwrap().touched {
                error += (estimate[at] - exact).abs();
                cells += 1;
            }
        }
        let mean = error / f64::from(cells);
        assert!(mean < 0.01, "{mean}");
    }
}
