//! The four rules, each tried only when the simpler ones have nothing more to say.

use super::{
    Knowledge, State, Stop,
    diagram::Diagram,
    knowledge::{GROUP, ONE, TWO, ways},
};

/// How many numbers are taken at once from a group that is too tangled to take whole.
const WINDOW: usize = 16;

/// What two numbers decide, as ways from each: mines around the first, safe cells around the second.
pub struct Pair {
    pub first: usize,
    pub mines: u8,
    pub second: usize,
    pub safe: u8,
}

/// For a number `right` and `down` of another (each plus 2), and each set of ways from that other:
/// those that lead to a neighbour of both.
const SHARED: [[u8; 5]; 5] = {
    let mut shared = [[0; 5]; 5];
    let mut entry = 0;
    while entry < 25 * 8 {
        let (down, right, way) = (entry / 40, entry / 8 % 5, entry % 8);
        let place: usize = if way < 4 { way } else { way + 1 };
        if (place % 3 + 1).abs_diff(right) <= 1 && (place / 3 + 1).abs_diff(down) <= 1 {
            shared[down][right] |= 1 << way;
        }
        entry += 1;
    }
    shared
};

impl Knowledge {
    /// Decides more cells by the simplest rule that can. False when none can within the budget.
    pub fn advance(&mut self) -> bool {
        self.by_one()
            || self.reach >= 2 && self.by_two()
            || self.reach > 2 && (self.by_group() || self.by_count())
    }

    /// Opens every cell that logic clears, reading its number from `numbers`, by place.
    pub fn clear(&mut self, numbers: &[u8]) {
        loop {
            while let Some(at) = self.safe.pop() {
                self.open(at, numbers[at]);
            }
            if self.unknown == 0 || !self.advance() {
                return;
            }
        }
    }

    /// Opens the cells that are proved safe, and all around each zero, as a dig does.
    pub fn flood(&mut self, numbers: &[u8]) {
        while let Some(at) = self.safe.pop() {
            self.open(at, numbers[at]);
            if numbers[at] == 0 {
                self.decide_toward(at, self.covered[at], false);
            }
        }
    }

    /// Whether a number's unknown neighbours are all mines, or all safe.
    pub(super) fn one(&self, at: usize) -> Option<bool> {
        let needs = self.needs[at];
        (needs == 0 || needs == self.covered[at].count_ones() as i8).then_some(needs != 0)
    }

    pub(super) fn by_one(&mut self) -> bool {
        let before = self.unknown;
        while let Some(at) = self.dequeue(ONE) {
            let covered = self.covered[at];
            match self.one(at) {
                Some(mine) => self.decide_toward(at, covered, mine),
                None if self.needs[at] as u8 > covered.count_ones() as u8 => self.impossible = true,
                None => self.enqueue(TWO, at),
            }
        }
        self.unknown != before
    }

    /// The first pair that a number makes with one nearby, and that `accept` takes.
    #[inline]
    pub(super) fn two(&self, at: usize, mut accept: impl FnMut(&Pair) -> bool) -> Option<Pair> {
        for (down, row) in SHARED.iter().enumerate() {
            for (right, shared) in row.iter().enumerate() {
                let other = at + down * self.stride + right - 2 * self.stride - 2;
                if self.state[other] != State::Open || self.covered[at] & shared == 0 {
                    continue;
                }
                let own = self.covered[at] & !shared;
                let theirs = self.covered[other] & !SHARED[4 - down][4 - right];
                let more = self.needs[at] - self.needs[other];
                let pair = if more == own.count_ones() as i8 {
                    Pair {
                        first: at,
                        mines: own,
                        second: other,
                        safe: theirs,
                    }
                } else if -more == theirs.count_ones() as i8 {
                    Pair {
                        first: other,
                        mines: theirs,
                        second: at,
                        safe: own,
                    }
                } else {
                    continue;
                };
                if own | theirs != 0 && accept(&pair) {
                    return Some(pair);
                }
            }
        }
        None
    }

    pub(super) fn by_two(&mut self) -> bool {
        while let Some(at) = self.dequeue(TWO) {
            if !self.is_live(at) {
                continue;
            }
            if let Some(pair) = self.two(at, |_| true) {
                self.decide_toward(pair.first, pair.mines, true);
                self.decide_toward(pair.second, pair.safe, false);
                self.enqueue(TWO, at);
                return true;
            }
            self.enqueue(GROUP, at);
        }
        false
    }

    pub fn by_group(&mut self) -> bool {
        let mut reach = self.reach;
        while self.work > 0
            && let Some(at) = self.dequeue(GROUP)
        {
            if !self.is_live(at) {
                continue;
            }
            let numbers = self.gather(at, reach);
            let verdicts = match numbers.len() {
                ..3 => Vec::new(),
                _ => match Diagram::new(self, &numbers) {
                    Ok(diagram) => diagram.verdicts(),
                    Err(Stop::OverBudget) if reach > WINDOW => {
                        reach = WINDOW;
                        self.enqueue(GROUP, at);
                        continue;
                    }
                    Err(stop) => {
                        self.impossible |= stop == Stop::Impossible;
                        Vec::new()
                    }
                },
            };
            // The numbers at the rim of a window have not been seen with all their neighbours.
            let seen = if numbers.len() < reach {
                numbers.len()
            } else {
                reach / 2
            };
            numbers[..seen]
                .iter()
                .for_each(|&at| self.queued[at] &= !(1 << GROUP));
            if self.decide_all(&verdicts) {
                return true;
            }
        }
        false
    }

    fn by_count(&mut self) -> bool {
        // While more mines and more safe cells remain than the numbers could account for, the
        // untouched cells can make up any difference, and the count decides nothing.
        let (mut mines, mut safe) = (self.mines_left, self.unknown - self.mines_left);
        let is_near_end = mines.min(safe) as usize <= self.reach;
        if self.unknown == 0 || !is_near_end || self.spend(self.state.len() / 8).is_err() {
            return false;
        }
        for at in self.live_numbers() {
            mines -= i32::from(self.needs[at]);
            safe -= self.covered[at].count_ones() as i32 - i32::from(self.needs[at]);
        }
        if mines > 0 && safe > 0 {
            return false;
        }
        self.by_every_layout()
    }

    /// Decides all that the numbers and the count do together.
    pub fn by_every_layout(&mut self) -> bool {
        let verdicts = self.tally().map(|tally| tally.verdicts(self));
        self.decide_all(&verdicts.unwrap_or_default())
    }

    fn decide_all(&mut self, verdicts: &[(usize, bool)]) -> bool {
        verdicts
            .iter()
            .for_each(|&(at, mine)| self.decide(at, mine));
        !verdicts.is_empty()
    }

    #[inline]
    fn decide_toward(&mut self, at: usize, mask: u8, mine: bool) {
        for way in ways(mask) {
            self.decide(at.wrapping_add_signed(self.steps[way]), mine);
        }
    }
}
