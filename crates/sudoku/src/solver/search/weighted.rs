//! The search that learns, in any geometry.
//!
//! Each cell demands a digit, and each unit a place for each digit. A demand gains weight whenever it
//! fails, and each guess is at the demand with the fewest options for its weight (Boussemart's
//! dom/wdeg). So the search returns to where the trouble is.

use play::Rng;

use crate::{Cage, Candidate, Candidates, Cell, Cells, Digit, Geometry, Grid, solver::sums::Fit};

/// Those of the cells, and then those of each digit in each unit.
const DEMANDS: usize = 81 + MOST_UNITS * 9;
const MOST_UNITS: usize = 29;

/// Shows each solution to `enough` until that returns true, and returns whether it did. `None` if the
/// `guesses` ran out first. With `rng`, each guess takes one of its options at random.
pub fn explore(
    geometry: &Geometry,
    places: &[Cells; 9],
    guesses: u32,
    rng: Option<&mut Rng>,
    enough: &mut dyn FnMut(Grid) -> bool,
) -> Option<bool> {
    let mut places = *places;
    places[geometry.side().into()..].fill(Cells::NONE);
    // Nothing has been looked at yet, so every digit that the grid has must seem to have changed.
    let mut unseen = places;
    unseen[..geometry.side().into()].fill(Cells(u128::MAX));
    let state = State {
        places,
        open: geometry.cells(),
        examined: unseen,
        summed: [Cells::NONE; 9],
    };
    let mut search = Search {
        geometry,
        sums: sums(geometry),
        weights: [1; DEMANDS],
        guesses,
        rng,
        enough,
    };
    search.run(state)
}

/// The cages, and in each unit the cells that its whole cages leave, whose sum is known too.
fn sums(geometry: &Geometry) -> Vec<Cage> {
    let mut sums = geometry.cages().to_vec();
    for unit in geometry.units() {
        let (mut cells, mut sum) = (unit.cells(), 45_u8);
        for cage in (geometry.cages().iter()).filter(|cage| cage.cells.within(unit.cells())) {
            (cells, sum) = (cells - cage.cells, sum.saturating_sub(cage.sum));
        }
        sums.extend((!cells.is_empty() && cells != unit.cells()).then_some(Cage { cells, sum }));
    }
    sums
}

#[derive(Clone)]
struct State {
    /// By digit: the cells that may hold it, or do.
    places: [Cells; 9],
    /// The cells not yet settled.
    open: Cells,
    /// The places as they were when the units were last examined, and the sums.
    examined: [Cells; 9],
    summed: [Cells; 9],
}

impl State {
    fn all_candidates(&self) -> [Candidates; 81] {
        let mut all = [Candidates::NONE; 81];
        for digit in Digit::all() {
            self.places[digit.index()].for_each(|cell| all[cell.index()] |= digit);
        }
        all
    }

    #[inline]
    fn place(&mut self, geometry: &Geometry, cell: Cell, digit: usize) {
        let (here, own) = (Cells::from(cell), self.places[digit] - geometry.peers(cell));
        self.places.iter_mut().for_each(|places| *places -= here);
        self.places[digit] = own;
        self.open -= here;
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        for digit in Digit::all() {
            self.places[digit.index()].for_each(|cell| grid.set(cell, Some(digit)));
        }
        grid
    }
}

struct Search<'a, 'r> {
    geometry: &'a Geometry,
    sums: Vec<Cage>,
    weights: [u32; DEMANDS],
    guesses: u32,
    rng: Option<&'r mut Rng>,
    enough: &'a mut dyn FnMut(Grid) -> bool,
}

impl Search<'_, '_> {
    fn run(&mut self, mut state: State) -> Option<bool> {
        while self.propagate(&mut state).is_some() {
            let Some((demand, at)) = self.hardest_demand(&state) else {
                return Some((self.enough)(state.grid()));
            };
            self.guesses = self.guesses.checked_sub(1)?;
            let mut guess = state.clone();
            guess.place(self.geometry, at.cell, at.digit.index());
            if self.run(guess)? {
                return Some(true);
            }
            self.weights[demand] += 1;
            state.places[at.digit.index()] -= at.cell;
        }
        Some(false)
    }

    /// Draws every cheap conclusion. `None` at a contradiction.
    fn propagate(&mut self, state: &mut State) -> Option<()> {
        loop {
            let open = state.open;
            self.naked_singles(state)?;
            if state.open != open {
                continue;
            }
            if state.examined != state.places {
                self.hidden_singles(state)?;
            } else if state.summed != state.places && !self.sums.is_empty() {
                self.fit_sums(state)?;
            } else {
                return Some(());
            }
        }
    }

    fn naked_singles(&mut self, state: &mut State) -> Option<()> {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for places in state.places {
            twice |= once & places;
            once |= places;
        }
        if let Some(cell) = (self.geometry.cells() - once).next() {
            self.weights[cell.index()] += 1;
            return None;
        }
        let singles = state.open - twice;
        for digit in 0..9 {
            while let Some(cell) = (state.places[digit] & singles & state.open).next() {
                state.places[digit] -= self.geometry.peers(cell);
                state.open -= cell;
            }
        }
        Some(())
    }

    fn hidden_singles(&mut self, state: &mut State) -> Option<()> {
        for digit in 0..usize::from(self.geometry.side()) {
            if state.examined[digit] == state.places[digit] {
                continue;
            }
            state.examined[digit] = state.places[digit];
            for (number, &unit) in self.geometry.units().iter().enumerate() {
                let places = state.places[digit] & unit;
                if places.is_empty() {
                    self.weights[81 + MOST_UNITS * digit + number] += 1;
                    return None;
                }
                if !(places & state.open).is_empty()
                    && let Some(cell) = places.single()
                {
                    state.place(self.geometry, cell, digit);
                }
            }
        }
        Some(())
    }

    fn fit_sums(&mut self, state: &mut State) -> Option<()> {
        let before = std::mem::replace(&mut state.summed, state.places);
        let changed =
            Cells::union((0..9).map(|digit| Cells(before[digit].0 ^ state.places[digit].0)));
        let mut candidates = state.all_candidates();
        for cage in (self.sums.iter()).filter(|cage| !(cage.cells & changed).is_empty()) {
            let fit = Fit::of(cage.cells.map(|cell| candidates[cell.index()]), cage.sum);
            if fit.digits.is_empty() {
                cage.cells.for_each(|cell| self.weights[cell.index()] += 1);
                return None;
            }
            for (cell, usable) in cage.cells.zip(fit.by_cell) {
                for digit in std::mem::replace(&mut candidates[cell.index()], usable) - usable {
                    state.places[digit.index()] -= cell;
                }
            }
            for digit in fit.needed {
                let places = state.places[digit.index()] & cage.cells;
                state.places[digit.index()] -= self.geometry.common_peers(places);
            }
        }
        Some(())
    }

    /// The number of the unmet demand to guess at, and the option to try.
    fn hardest_demand(&mut self, state: &State) -> Option<(usize, Candidate)> {
        let (mut best, mut least) = (None, (1, 0));
        let mut consider = |demand: usize, options: &dyn Fn() -> usize| {
            let weight = u64::from(self.weights[demand]);
            let is_harder = |options: u64| options * least.1 < least.0 * weight;
            // Most cannot win even with two options, and need not be counted.
            if is_harder(2)
                && let options @ 2.. = options() as u64
                && is_harder(options)
            {
                (best, least) = (Some(demand), (options, weight));
            }
        };
        let candidates = state.all_candidates();
        (state.open).for_each(|cell| consider(cell.index(), &|| candidates[cell.index()].len()));
        for digit in self.geometry.digits() {
            for (number, &unit) in self.geometry.units().iter().enumerate() {
                let options = || (state.places[digit.index()] & unit).len();
                consider(81 + MOST_UNITS * digit.index() + number, &options);
            }
        }
        let skip = (self.rng.as_mut()).filter(|_| best.is_some());
        let skip = skip.map_or(0, |rng| rng.below(least.0 as usize));
        let at = match best?.checked_sub(81) {
            None => Cell::at(best?).with({ candidates[best?] }.nth(skip)?),
            Some(index) => {
                let digit = Digit::all().nth(index / MOST_UNITS)?;
                let unit = self.geometry.units()[index % MOST_UNITS];
                (state.places[digit.index()] & unit).nth(skip)?.with(digit)
            }
        };
        Some((best?, at))
    }
}
