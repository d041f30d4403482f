//! The quick search of the classic grid.
//!
//! The board is kept as 27 words: one for each digit in each band of three rows. Within a band, a
//! digit takes one *triad* (the three cells where a row meets a box) in every row and every box, so
//! its triads form a 3×3 permutation. Dropping the triads that are in no such permutation finds the
//! band's hidden singles and locked candidates all at once, in a few shifts.
//!
//! It guesses where the candidates are fewest, which is quickest on real puzzles.

use play::Rng;

use crate::{Candidates, Cells, Digit, Grid};

const BAND: u32 = (1 << 27) - 1;
/// The first cell of each row of a band. Multiplying by it copies one row to all three.
const ROWS: u32 = 0o001_001_001;
/// The first cell of each triad. Multiplying such bits by 7 fills their triads.
const TRIADS: u32 = 0o111_111_111;

#[derive(Clone)]
pub struct Search {
    /// By band, then digit: the cells that may hold it, or do.
    places: [[u32; 9]; 3],
    /// By band: the cells not yet settled.
    open: [u32; 3],
    /// The words changed since they were last examined, at bit `9 * band + digit`.
    stale: u32,
}

impl Search {
    pub fn new(places: &[Cells; 9]) -> Self {
        let mut search = Self {
            places: [[0; 9]; 3],
            open: [BAND; 3],
            stale: BAND,
        };
        for (digit, cells) in places.iter().enumerate() {
            search.places[0][digit] = cells.0 as u32 & BAND;
            search.places[1][digit] = (cells.0 >> 27) as u32 & BAND;
            search.places[2][digit] = (cells.0 >> 54) as u32;
        }
        search
    }

    /// The cells that may hold a digit, or do.
    fn cells(&self, digit: Digit) -> Cells {
        let [top, middle, bottom] = self.places.map(|band| u128::from(band[digit.index()]));
        Cells(top | middle << 27 | bottom << 54)
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        for digit in Digit::all() {
            for cell in self.cells(digit) {
                grid.set(cell, Some(digit));
            }
        }
        grid
    }

    /// Shows each solution to `enough` until that returns true, and returns whether it did. It gives
    /// up when no `guesses` are left.
    pub fn run(
        &mut self,
        mut rng: Option<&mut Rng>,
        guesses: &mut u32,
        enough: &mut dyn FnMut(&Self) -> bool,
    ) -> bool {
        while let Some(pairs) = self.propagate() {
            let Some((band, cell)) = self.branching_cell(pairs) else {
                return enough(self);
            };
            if *guesses == 0 {
                break;
            }
            *guesses -= 1;
            let holds = |digit: &usize| self.places[band][*digit] & cell != 0;
            let mut digits = (0..9).filter(holds);
            let skip = (rng.as_mut()).map_or(0, |rng| rng.below(digits.clone().count()));
            let Some(digit) = digits.nth(skip) else { break };
            let mut guess = self.clone();
            guess.place(band, digit, cell);
            if guess.run(rng.as_deref_mut(), guesses, enough) {
                return true;
            }
            self.remove(band, digit, cell);
        }
        false
    }

    /// The same for a grid that may be very hard. It takes longer over each guess, and makes
    /// far fewer.
    pub fn run_to_the_end(
        &mut self,
        guesses: &mut u32,
        enough: &mut dyn FnMut(&Self) -> bool,
    ) -> bool {
        while let Some(pairs) = self.propagate() {
            let Some((band, cell, digits)) = self.most_telling_cell(pairs) else {
                return enough(self);
            };
            if *guesses == 0 {
                break;
            }
            *guesses -= 1;
            let (digit, others) = (digits.trailing_zeros() as usize, digits & (digits - 1));
            let mut guess = self.clone();
            guess.place(band, digit, cell);
            if guess.run_to_the_end(guesses, enough) {
                return true;
            }
            self.remove(band, digit, cell);
            if others.is_power_of_two() {
                self.place(band, others.trailing_zeros() as usize, cell);
            }
        }
        false
    }

    /// Of the cells with the fewest candidates, the one whose digits would take most from its peers,
    /// with those digits. A peer with two candidates counts four times, as it is left with a single.
    fn most_telling_cell(&self, pairs: [u32; 3]) -> Option<(usize, u32, u32)> {
        let (mut best, mut most) = (None, 0);
        for (band, mut cells) in self.fewest_candidates(pairs).into_iter().enumerate() {
            let (next, last) = ((band + 1) % 3, (band + 2) % 3);
            // The other bands give only a column each, so they can share half a word.
            let pack =
                |own: u32, next: u32, last: u32| u64::from(own) | u64::from(next | last << 1) << 32;
            while cells != 0 {
                let at = cells.trailing_zeros();
                cells &= cells - 1;
                let (near, column) = (row_and_box(at), ROWS << (at % 9));
                let fragile = pack(pairs[band], pairs[next] & column, pairs[last] & column);
                let holders = self.places[band].iter().enumerate();
                let digits =
                    holders.fold(0, |all, (digit, places)| all | (places >> at & 1) << digit);
                let mut score = 0;
                for digit in Candidates(digits as u16) {
                    let places = |band: usize| self.places[band][digit.index()];
                    let peers = pack(
                        places(band) & near,
                        places(next) & column,
                        places(last) & column,
                    );
                    score += peers.count_ones() + 3 * (peers & fragile).count_ones();
                }
                if score > most {
                    (best, most) = (Some((band, 1 << at, digits)), score);
                }
            }
        }
        best
    }

    /// The cells with two candidates, or else those with three, or else all that are open.
    fn fewest_candidates(&self, pairs: [u32; 3]) -> [u32; 3] {
        if pairs != [0; 3] {
            return pairs;
        }
        let triples = self.places.map(|band| {
            let (mut once, mut twice, mut thrice, mut more) = (0, 0, 0, 0);
            for places in band {
                more |= thrice & places;
                thrice |= twice & places;
                twice |= once & places;
                once |= places;
            }
            thrice & !more
        });
        if triples == [0; 3] {
            self.open
        } else {
            triples
        }
    }

    #[inline]
    fn remove(&mut self, band: usize, digit: usize, cell: u32) {
        self.places[band][digit] &= !cell;
        self.stale |= 1 << (9 * band + digit);
    }

    /// A cell with two candidates if there is one, and of those the one with most open peers in
    /// its band, where a guess does most.
    fn branching_cell(&self, pairs: [u32; 3]) -> Option<(usize, u32)> {
        let choice = if pairs == [0; 3] { self.open } else { pairs };
        let (mut best, mut most) = (None, 0);
        for (band, mut cells) in choice.into_iter().enumerate() {
            while cells != 0 {
                let at = cells.trailing_zeros();
                cells &= cells - 1;
                let reach = (self.open[band] & row_and_box(at)).count_ones();
                if reach > most {
                    (best, most) = (Some((band, 1 << at)), reach);
                }
            }
        }
        best
    }

    /// Leaves `cell` as the digit's only place in its row and box. `examine` does the rest.
    #[inline]
    fn place(&mut self, band: usize, digit: usize, cell: u32) {
        self.places[band][digit] &= !row_and_box(cell.trailing_zeros()) | cell;
        self.stale |= 1 << (9 * band + digit);
    }

    /// Draws every cheap conclusion. Returns the cells left with two candidates, or `None` at a
    /// contradiction.
    fn propagate(&mut self) -> Option<[u32; 3]> {
        loop {
            while self.stale != 0 {
                self.sweep(0)?;
                self.sweep(1)?;
                self.sweep(2)?;
            }
            let mut pairs = [0; 3];
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for places in self.places[band] {
                    thrice |= twice & places;
                    twice |= once & places;
                    once |= places;
                }
                if once != BAND {
                    return None;
                }
                *pairs = twice & !thrice;
                let mut singles = self.open[band] & !twice;
                while singles != 0 {
                    let cell = singles & singles.wrapping_neg();
                    singles ^= cell;
                    let digit = self.places[band].iter().position(|p| p & cell != 0)?;
                    self.place(band, digit, cell);
                }
            }
            if self.stale == 0 {
                return Some(pairs);
            }
        }
    }

    /// Whole sweeps let several changes to a word gather before it is examined again.
    #[inline(always)]
    fn sweep(&mut self, band: usize) -> Option<()> {
        let mut digits = self.stale >> (9 * band) & 0o777;
        while digits != 0 {
            self.examine(band, digits.trailing_zeros() as usize)?;
            digits &= digits - 1;
        }
        Some(())
    }

    #[inline(always)]
    fn examine(&mut self, band: usize, digit: usize) -> Option<()> {
        let next_row = |bits: u32| (bits >> 9 | bits << 18) & BAND;
        let next_box = |bits: u32| bits >> 3 & 0o077_077_077 | bits << 6 & 0o700_700_700;
        let next_column = |bits: u32| bits >> 1 & 0o333 | bits << 2 & 0o444;

        let mut places = self.places[band][digit];
        let triads = (places | places >> 1 | places >> 2) & TRIADS;
        let (right, left) = (next_box(triads), next_box(next_box(triads)));
        let viable = triads & next_row(right & next_row(left) | left & next_row(right));
        if viable == 0 {
            return None;
        }
        places &= viable * 7;

        // Where a box has the digit in one column only, the other bands cannot have it there.
        let columns = (places | places >> 9 | places >> 18) & 0o777;
        let claimed = (columns & !next_column(columns | next_column(columns))) * ROWS;
        for other in [(band + 1) % 3, (band + 2) % 3] {
            let changed = self.places[other][digit] & claimed != 0;
            self.stale |= u32::from(changed) << (9 * other + digit);
            self.places[other][digit] &= !claimed;
        }

        let lone = viable & !next_box(viable | next_box(viable));
        let settled = places & claimed & (lone * 7) & self.open[band];
        if settled != 0 {
            self.open[band] ^= settled;
            let mut changed = 0;
            for (rival, places) in self.places[band].iter_mut().enumerate() {
                changed |= u32::from(*places & settled != 0) << rival;
                *places &= !settled;
            }
            self.stale |= changed << (9 * band);
        }
        self.places[band][digit] = places;
        self.stale &= !(1 << (9 * band + digit));
        Some(())
    }
}

/// The row and the box of a cell of a band.
#[inline]
fn row_and_box(at: u32) -> u32 {
    static ALL: [u32; 32] = {
        let (mut all, mut at) = ([0; 32], 0);
        while at < 27 {
            all[at] = 0o777 << (at / 9 * 9) | (7 * ROWS) << (at % 9 / 3 * 3);
            at += 1;
        }
        all
    };
    ALL[at as usize % 32]
}
