use serde::{Deserialize, Serialize};

use super::{BUDGET, Knowledge, State, Stop, knowledge::ways};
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
            (known.estimate(), false)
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
    /// The chance of every unknown cell by place, and whether those are exact.
    pub fn chances(&mut self) -> (Vec<f64>, bool) {
        match self.tally() {
            Ok(tally) => (tally.chances(self), true),
            Err(_) => (self.estimate(), false),
        }
    }

    /// Belief propagation: each number in turn tells each of its cells how much likelier it fits
    /// with a mine there than without, given what the other numbers have said about the rest.
    pub(super) fn estimate(&self) -> Vec<f64> {
        const ROUNDS: usize = 16;
        let (numbers, unknown) = (self.live_numbers(), self.all(State::Unknown));
        let mut messages = vec![[1.0; 8]; numbers.len()];
        let mut said = vec![1.0; self.state.len()];
        let left = f64::from(self.mines_left).max(0.0) + 0.01;
        let mut prior = left / (f64::from(self.unknown) + 0.02 - left).max(0.01);
        let to_chance = |ratio: f64| ratio / (1.0 + ratio);
        for _ in 0..ROUNDS {
            for (&at, messages) in numbers.iter().zip(&mut messages) {
                let (cells, needs) = (self.around(at), self.needs[at].clamp(1, 8) as usize);
                let ratios: [f64; 8] =
                    std::array::from_fn(|way| prior * said[cells[way]] / messages[way]);
                for way in ways(self.covered[at]) {
                    let mut others = [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
                    for other in ways(self.covered[at] & !(1 << way)) {
                        (0..needs)
                            .rev()
                            .for_each(|n| others[n + 1] += others[n] * ratios[other]);
                    }
                    let ratio = (others[needs - 1] / others[needs].max(1e-200)).clamp(1e-4, 1e4);
                    // Going half-way keeps loops of numbers from swinging.
                    let message = (ratio * messages[way]).sqrt();
                    said[cells[way]] *= message / messages[way];
                    messages[way] = message;
                }
            }
            let expected: f64 = unknown.iter().map(|&at| to_chance(prior * said[at])).sum();
            prior = (prior * left / (expected + 0.01)).clamp(1e-4, 1e4);
        }
        said.iter()
            .map(|said| to_chance(prior * said).clamp(0.001, 0.999))
            .collect()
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
            let estimate = known.estimate();
            for (at, exact) in known.tally().unwrap().touched {
                error += (estimate[at] - exact).abs();
                cells += 1;
            }
        }
        let mean = error / f64::from(cells);
        assert!(mean < 0.05, "{mean}");
    }
}
