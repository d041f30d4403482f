//! Why several numbers decide a cell: suppose the opposite, and follow it to a contradiction.

use crate::{Cell, Rule, Step};

/// One of a step's numbers, less the cells that have been supposed.
#[derive(Clone)]
pub struct Rest {
    /// Its place in [`Step::numbers`].
    pub clue: usize,
    pub needs: i32,
    pub cells: Vec<Cell>,
}

/// One thing that follows.
pub enum Link {
    /// The number needs all its cells, or none.
    One(Rest),
    /// As in [`Rule::Two`].
    Two(Rest, Rest),
}

pub enum Contradiction {
    /// The number has too many mines, or too few cells.
    Number(Rest),
    /// The second number allows too few mines in the cells that it shares with the first.
    Pair(Rest, Rest),
    /// With what was supposed, numbers that share no cell take more mines than are left.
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

/// The most cells that are tried. A count can decide thousands, most of them alike.
const MOST_TRIALS: usize = 24;

/// The shortest trial of any of a step's conclusions, unless each needs a second supposition.
pub fn shortest(step: &Step) -> Option<Trial> {
    let safe = step.safe.iter().map(|&cell| (cell, true));
    let mines = step.mines.iter().map(|&cell| (cell, false));
    (safe.take(MOST_TRIALS).chain(mines.take(MOST_TRIALS)))
        .filter_map(|(cell, as_mine)| follow(step, cell, as_mine))
        .min_by_key(Trial::length)
}

/// A step's numbers, with nothing supposed.
pub fn rests(step: &Step) -> Vec<Rest> {
    Supposition::new(step).rests
}

/// Sets of numbers that share no cell: a greedy one from each number.
pub fn sets_apart(rests: &[Rest]) -> impl Iterator<Item = Vec<Rest>> {
    (0..rests.len().max(1)).map(|first| {
        let mut set: Vec<Rest> = Vec::new();
        for rest in rests[first..].iter().chain(&rests[..first]) {
            if !rest.cells.is_empty() && set.iter().all(|kept| rest.shared(kept).is_empty()) {
                set.push(rest.clone());
            }
        }
        set
    })
}

impl Trial {
    /// Two numbers at once take about three sentences.
    fn length(&self) -> usize {
        let sentences = |link: &Link| match link {
            Link::One(_) => 1,
            Link::Two(..) => 3,
        };
        let ending = usize::from(!matches!(self.contradiction, Contradiction::Number(_)));
        self.links.iter().map(sentences).sum::<usize>() + ending
    }
}

impl Rest {
    pub fn apart_from(&self, other: &Self) -> Vec<Cell> {
        let cells = self.cells.iter().copied();
        cells.filter(|cell| !other.cells.contains(cell)).collect()
    }

    pub fn shared(&self, other: &Self) -> Vec<Cell> {
        let cells = self.cells.iter().copied();
        cells.filter(|cell| other.cells.contains(cell)).collect()
    }

    fn room(&self) -> i32 {
        self.cells.len() as i32
    }

    /// How many more mines this needs than its own cells and the other's need can give it.
    fn excess(&self, other: &Self) -> i32 {
        self.needs - other.needs - self.apart_from(other).len() as i32
    }
}

/// The places of a link's numbers. One number is named twice.
type Use = (usize, usize);

struct Supposition<'a> {
    step: &'a Step,
    rests: Vec<Rest>,
    mines: u32,
}

impl<'a> Supposition<'a> {
    fn new(step: &'a Step) -> Self {
        let rests = step.numbers.iter().enumerate().map(|(clue, number)| Rest {
            clue,
            needs: number.needs.into(),
            cells: number.covered.clone(),
        });
        Self {
            step,
            rests: rests.collect(),
            mines: 0,
        }
    }

    fn suppose(&mut self, cells: &[Cell], are_mines: bool) {
        self.mines += cells.len() as u32 * u32::from(are_mines);
        for rest in &mut self.rests {
            let before = rest.room();
            rest.cells.retain(|cell| !cells.contains(cell));
            rest.needs -= (before - rest.room()) * i32::from(are_mines);
        }
    }

    /// Draws what follows from one number or from two, if anything does.
    fn apply(&mut self, (first, second): Use) -> Option<Link> {
        let (a, b) = (self.rests[first].clone(), self.rests[second].clone());
        if first == second {
            let decides = a.room() > 0 && (a.needs == 0 || a.needs == a.room());
            decides.then(|| self.suppose(&a.cells, a.needs > 0))?;
            return Some(Link::One(a));
        }
        let (mines, safe) = (a.apart_from(&b), b.apart_from(&a));
        if a.excess(&b) != 0 || a.shared(&b).is_empty() || mines.len() + safe.len() == 0 {
            return None;
        }
        self.suppose(&mines, true);
        self.suppose(&safe, false);
        Some(Link::Two(a, b))
    }

    /// Each number alone, and then each pair.
    fn uses(&self) -> impl Iterator<Item = Use> + use<> {
        let count = self.rests.len();
        let pairs = (0..count).flat_map(move |first| (0..count).map(move |second| (first, second)));
        ((0..count).map(|only| (only, only))).chain(pairs.filter(|(first, second)| first != second))
    }

    fn contradiction(&self) -> Option<Contradiction> {
        let broken = self.uses().find_map(|(first, second)| {
            let (a, b) = (&self.rests[first], &self.rests[second]);
            match first == second {
                true => {
                    (a.needs < 0 || a.needs > a.room()).then(|| Contradiction::Number(a.clone()))
                }
                false => (a.excess(b) > 0).then(|| Contradiction::Pair(a.clone(), b.clone())),
            }
        });
        broken.or_else(|| self.miscount())
    }

    fn miscount(&self) -> Option<Contradiction> {
        let Rule::Count {
            left, elsewhere, ..
        } = self.step.rule
        else {
            return None;
        };
        let mut touched: Vec<Cell> = Vec::new();
        for cell in self.rests.iter().flat_map(|rest| &rest.cells) {
            if !touched.contains(cell) {
                touched.push(*cell);
            }
        }
        sets_apart(&self.rests).find_map(|set| {
            let taken = self.mines + set.iter().map(|rest| rest.needs as u32).sum::<u32>();
            let inside: usize = set.iter().map(|rest| rest.cells.len()).sum();
            let room = taken + (touched.len() - inside) as u32 + elsewhere;
            match taken > left {
                true => Some(Contradiction::OverCount(set, taken)),
                false => (room < left).then_some(Contradiction::UnderCount(set, room)),
            }
        })
    }
}

/// The most numbers that a trial is sought among, since it compares each pair at each link.
const MOST_NUMBERS: usize = 24;

fn follow(step: &Step, cell: Cell, as_mine: bool) -> Option<Trial> {
    let is_touched = step.numbers.iter().any(|clue| clue.covered.contains(&cell));
    if !is_touched || step.numbers.len() > MOST_NUMBERS {
        return None;
    }
    let begin = || {
        let mut supposition = Supposition::new(step);
        supposition.suppose(&[cell], as_mine);
        supposition
    };
    let trial_of = |uses: &[Use]| {
        let mut supposition = begin();
        let links = uses.iter().map(|&numbers| supposition.apply(numbers));
        Some(Trial {
            cell,
            as_mine,
            links: links.collect::<Option<_>>()?,
            contradiction: supposition.contradiction()?,
        })
    };
    let (mut supposition, mut uses) = (begin(), Vec::new());
    while supposition.contradiction().is_none() {
        let mut all = supposition.uses();
        uses.push(all.find(|&numbers| supposition.apply(numbers).is_some())?);
    }
    for place in (0..uses.len()).rev() {
        let dropped = uses.remove(place);
        if trial_of(&uses).is_none() {
            uses.insert(place, dropped);
        }
    }
    trial_of(&uses)
}
