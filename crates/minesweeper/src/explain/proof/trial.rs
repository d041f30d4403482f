//! Why several numbers decide a cell: suppose the opposite, and follow it to a contradiction.
//! Where nothing more follows, a second cell splits it into two cases, and both must fail.

use std::cell::Cell as Counter;

use super::rest::Rest;
use crate::{Cell, Rule, Step};

/// The budget for one step: its numbers, the cells that are tried, how often a case may be split
/// again, the suppositions that are followed in all, and the sentences of the result.
const MOST_NUMBERS: usize = 32;
const MOST_TRIALS: usize = 24;
const MOST_SPLITS: usize = 4;
const MOST_FOLLOWED: u32 = 20_000;
const MOST_SENTENCES: usize = 48;

/// One thing that follows.
pub enum Link {
    /// The number needs all its cells, or none.
    One(Rest),
    /// As in [`Rule::Two`].
    Two(Rest, Rest),
    /// One case fails, and the trial goes on with the other.
    Case(Trial),
}

pub enum Contradiction {
    /// The number has too many mines, or too few cells.
    Number(Rest),
    /// The second number allows too few mines in the cells that it shares with the first.
    Pair(Rest, Rest),
    /// With so many supposed mines, numbers that share no cell take more mines than are left.
    OverCount(Vec<Rest>, u32),
    /// Even with every other cell a mine, there is room for only so many.
    UnderCount(Vec<Rest>, u32),
}

pub struct Trial {
    pub cell: Cell,
    /// What is supposed of the cell, which is the opposite of the truth.
    pub as_mine: bool,
    /// The contradiction needs every one of them.
    pub links: Vec<Link>,
    pub contradiction: Contradiction,
}

/// The shortest trial of any of a step's conclusions. `None` past the budget.
pub fn shortest(step: &Step) -> Option<Trial> {
    let mut evidence = Evidence::new(step)?;
    let mut starts = Vec::new();
    for (cells, as_mine) in [(&step.safe, true), (&step.mines, false)] {
        let bits = cells.iter().filter_map(|&cell| evidence.bit(cell));
        starts.extend(bits.take(MOST_TRIALS).map(|bit| (bit, as_mine)));
    }
    let refuted = (0..=MOST_SPLITS).find_map(|splits| {
        let refute = |&(bit, as_mine): &(Cells, bool)| {
            let uses = evidence.refute(Supposed::default().with(bit, as_mine), splits)?;
            Some((bit, as_mine, uses))
        };
        starts
            .iter()
            .filter_map(refute)
            .min_by_key(|found| length(&found.2))
    });
    let (bit, as_mine, uses) = refuted.filter(|found| length(&found.2) + 5 <= MOST_SENTENCES)?;
    evidence.trial(Supposed::default(), bit, as_mine, &uses)
}

/// A bit for each of the evidence's cells.
type Cells = u128;

/// A link, by the places of its numbers.
#[derive(Clone)]
enum Use {
    One(usize),
    Two(usize, usize),
    Case(Cells, bool, Vec<Use>),
}

/// In sentences, about.
fn length(uses: &[Use]) -> usize {
    let sentences = |link: &Use| match link {
        Use::One(_) => 1,
        Use::Two(..) => 3,
        Use::Case(_, _, uses) => 4 + length(uses),
    };
    uses.iter().map(sentences).sum()
}

#[derive(Clone, Copy, Default)]
struct Supposed {
    mines: Cells,
    safe: Cells,
}

impl Supposed {
    fn with(mut self, cells: Cells, are_mines: bool) -> Self {
        *(if are_mines {
            &mut self.mines
        } else {
            &mut self.safe
        }) |= cells;
        self
    }
}

/// A contradiction, by the places of its numbers.
enum Break {
    Number(usize),
    Pair(usize, usize),
    Over(Vec<usize>),
    Under(Vec<usize>, i32),
}

fn count(cells: Cells) -> i32 {
    cells.count_ones() as i32
}

struct Evidence {
    /// Those that the numbers touch, and then at most one that stands for all the others.
    cells: Vec<Cell>,
    touched: usize,
    /// Each number's cells, and what it needs.
    numbers: Vec<(Cells, i32)>,
    /// The numbers that share a cell, both ways round.
    pairs: Vec<(usize, usize)>,
    /// For a count: the mines that are left, and all the cells that are covered.
    totals: Option<(i32, i32)>,
    followed: Counter<u32>,
}

impl Evidence {
    fn new(step: &Step) -> Option<Self> {
        let (mut cells, mut numbers) = (Vec::new(), Vec::new());
        for clue in (step.numbers.len() <= MOST_NUMBERS).then_some(&step.numbers)? {
            let mut own: Cells = 0;
            for cell in &clue.covered {
                let place = cells
                    .iter()
                    .position(|known| known == cell)
                    .unwrap_or(cells.len());
                cells.extend((place == cells.len()).then_some(*cell));
                own |= (place + 1 < Cells::BITS as usize).then(|| 1 << place)?;
            }
            numbers.push((own, i32::from(clue.needs)));
        }
        let all = 0..numbers.len();
        let pairs = (all.clone()).flat_map(|first| all.clone().map(move |second| (first, second)));
        let overlap = |&(a, b): &(usize, usize)| a != b && numbers[a].0 & numbers[b].0 != 0;
        Some(Self {
            touched: cells.len(),
            pairs: pairs.filter(overlap).collect(),
            totals: match step.rule {
                Rule::Count {
                    left, elsewhere, ..
                } => Some((left as i32, elsewhere as i32 + cells.len() as i32)),
                _ => None,
            },
            cells,
            numbers,
            followed: Counter::new(0),
        })
    }

    fn bit(&mut self, cell: Cell) -> Option<Cells> {
        if self.cells.len() == self.touched && !self.cells.contains(&cell) {
            self.cells.push(cell);
        }
        Some(1 << self.cells.iter().position(|&known| known == cell)?)
    }

    /// A number's cells that are not supposed, and what it needs of them.
    fn rest(&self, number: usize, now: Supposed) -> (Cells, i32) {
        let (cells, needs) = self.numbers[number];
        (
            cells & !(now.mines | now.safe),
            needs - count(cells & now.mines),
        )
    }

    /// How many more mines the first needs than its own cells and the second's need can give it.
    fn excess(&self, first: usize, second: usize, now: Supposed) -> i32 {
        let (first, second) = (self.rest(first, now), self.rest(second, now));
        first.1 - second.1 - count(first.0 & !second.0)
    }

    /// What follows by a link, if anything does.
    fn apply(&self, link: &Use, now: Supposed) -> Option<Supposed> {
        match *link {
            Use::One(only) => {
                let (cells, needs) = self.rest(only, now);
                (cells != 0 && (needs == 0 || needs == count(cells)))
                    .then(|| now.with(cells, needs > 0))
            }
            Use::Two(first, second) => {
                let (a, b) = (self.rest(first, now).0, self.rest(second, now).0);
                let decides = a != b && a & b != 0 && self.excess(first, second, now) == 0;
                (decides && self.rest(second, now).1 > 0)
                    .then(|| now.with(a & !b, true).with(b & !a, false))
            }
            Use::Case(bit, as_mine, ref uses) => self
                .fails(now.with(bit, as_mine), uses)
                .then(|| now.with(bit, !as_mine)),
        }
    }

    fn fails(&self, now: Supposed, uses: &[Use]) -> bool {
        let end = uses.iter().try_fold(now, |now, link| self.apply(link, now));
        end.is_some_and(|end| self.broken(end).or_else(|| self.miscount(end)).is_some())
    }

    fn broken(&self, now: Supposed) -> Option<Break> {
        let is_broken = |&number: &usize| {
            let (cells, needs) = self.rest(number, now);
            needs < 0 || needs > count(cells)
        };
        let mut pairs = self.pairs.iter();
        ((0..self.numbers.len()).find(is_broken).map(Break::Number)).or_else(|| {
            pairs
                .find(|&&(a, b)| self.excess(a, b, now) > 0 && self.rest(b, now).1 > 0)
                .map(|&(a, b)| Break::Pair(a, b))
        })
    }

    /// Tries sets of numbers that share no cell: a greedy one from each number, each way round.
    fn miscount(&self, now: Supposed) -> Option<Break> {
        let ((left, covered), numbers) = (self.totals?, self.numbers.len());
        let turns = (0..numbers.max(1)).flat_map(|first| [(first, 1), (first, numbers.max(1) - 1)]);
        for (first, stride) in turns {
            let (mut set, mut inside, mut taken) = (Vec::new(), 0, count(now.mines));
            for turn in 0..=numbers {
                let room = taken + covered - count(inside | now.mines | now.safe);
                match () {
                    () if taken > left => return Some(Break::Over(set)),
                    () if room < left => return Some(Break::Under(set, room)),
                    () if turn == numbers => break,
                    () => {}
                }
                let number = (first + turn * stride) % numbers;
                let (cells, needs) = self.rest(number, now);
                if cells != 0 && cells & inside == 0 {
                    set.push(number);
                    (inside, taken) = (inside | cells, taken + needs);
                }
            }
        }
        None
    }

    /// The links from a supposition to a contradiction, with cases at most `splits` deep.
    fn refute(&self, start: Supposed, splits: usize) -> Option<Vec<Use>> {
        self.followed.set(self.followed.get() + 1);
        (self.followed.get() <= MOST_FOLLOWED).then_some(())?;
        let (mut now, mut uses) = (start, Vec::new());
        while self.broken(now).is_none() {
            let pairs = self
                .pairs
                .iter()
                .map(|&(first, second)| Use::Two(first, second));
            let mut all = (0..self.numbers.len()).map(Use::One).chain(pairs);
            let Some((next, link)) = all.find_map(|link| Some((self.apply(&link, now)?, link)))
            else {
                if self.miscount(now).is_none() {
                    uses.extend(self.split(now, splits.checked_sub(1)?)?);
                }
                break;
            };
            now = next;
            uses.push(link);
        }
        for place in (0..uses.len()).rev() {
            let dropped = uses.remove(place);
            if !self.fails(start, &uses) {
                uses.insert(place, dropped);
            }
        }
        Some(uses)
    }

    /// The two cases of a cell, the shorter first. Among splits that go no deeper, the shortest.
    fn split(&self, now: Supposed, splits: usize) -> Option<Vec<Use>> {
        let bits = (0..self.touched).map(|place| 1 << place);
        let mut splitting = bits
            .filter(|bit| bit & (now.mines | now.safe) == 0)
            .filter_map(|bit| {
                let case = |as_mine| {
                    (0..=splits).find_map(|splits| self.refute(now.with(bit, as_mine), splits))
                };
                let (mine, safe) = (case(true)?, case(false)?);
                let as_mine = length(&mine) <= length(&safe);
                let (first, mut second) = if as_mine { (mine, safe) } else { (safe, mine) };
                second.insert(0, Use::Case(bit, as_mine, first));
                Some(second)
            });
        match splits {
            0 => splitting.min_by_key(|uses| length(uses)),
            _ => splitting.next(),
        }
    }

    fn trial(&self, before: Supposed, bit: Cells, as_mine: bool, uses: &[Use]) -> Option<Trial> {
        let (mut now, mut links) = (before.with(bit, as_mine), Vec::new());
        let rest = |clue: usize, now| {
            let (cells, needs) = self.rest(clue, now);
            let listed = self
                .cells
                .iter()
                .enumerate()
                .filter(|cell| cells >> cell.0 & 1 == 1);
            let cells = listed.map(|cell| *cell.1).collect();
            Rest { clue, needs, cells }
        };
        for link in uses {
            links.push(match *link {
                Use::One(only) => Link::One(rest(only, now)),
                Use::Two(first, second) => Link::Two(rest(first, now), rest(second, now)),
                Use::Case(bit, as_mine, ref uses) => {
                    Link::Case(self.trial(now, bit, as_mine, uses)?)
                }
            });
            now = self.apply(link, now)?;
        }
        let rests = |set: Vec<usize>| set.into_iter().map(|clue| rest(clue, now)).collect();
        let contradiction = match self.broken(now).or_else(|| self.miscount(now))? {
            Break::Number(only) => Contradiction::Number(rest(only, now)),
            Break::Pair(first, second) => Contradiction::Pair(rest(first, now), rest(second, now)),
            Break::Over(set) => Contradiction::OverCount(rests(set), count(now.mines) as u32),
            Break::Under(set, room) => Contradiction::UnderCount(rests(set), room as u32),
        };
        let cell = self.cells[bit.trailing_zeros() as usize];
        Some(Trial {
            cell,
            as_mine,
            links,
            contradiction,
        })
    }
}
