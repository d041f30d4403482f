//! Finds the simplest step, and cuts its evidence down until every number in it is needed.

use super::{Knowledge, State, diagram::Diagram};
use crate::{Position, Rule, Step};

/// The sizes of the windows in which a group is sought, so that a small one is found first.
const WINDOWS: [usize; 6] = [4, 8, 16, 32, 128, usize::MAX];

/// How many groups are cut down in search of the smallest.
const TRIES: usize = 6;

type Verdicts = Vec<(usize, bool)>;

pub struct Explainer<'a> {
    pub position: &'a Position,
    /// The position with its premises, and no other deduction.
    pub given: Knowledge,
    /// The position with its deductions.
    pub solved: &'a Knowledge,
    /// Whether it is of interest that the cell at a place is a mine, or is safe.
    pub wanted: &'a dyn Fn(usize, bool) -> bool,
}

impl Explainer<'_> {
    pub fn step(mut self) -> Option<Step> {
        let mut numbers = self.given.live_numbers();
        self.one(&numbers).or_else(|| {
            numbers = self.nearest_first(&numbers);
            (self.two(&numbers).or_else(|| self.group(&numbers))).or_else(|| self.count(numbers))
        })
    }

    fn distance(&self, at: usize) -> usize {
        self.given.cell(at).distance(self.position.focus).into()
    }

    fn nearest_first(&self, numbers: &[usize]) -> Vec<usize> {
        // A counting sort, which is far less code than the standard library's.
        let mut starts = [0; 257];
        numbers
            .iter()
            .for_each(|&at| starts[self.distance(at) + 1] += 1);
        (1..starts.len()).for_each(|distance| starts[distance] += starts[distance - 1]);
        let mut sorted = numbers.to_vec();
        for &at in numbers {
            let start = &mut starts[self.distance(at)];
            sorted[*start] = at;
            *start += 1;
        }
        sorted
    }

    fn wanted_toward(&self, at: usize, mask: u8, mine: bool) -> Verdicts {
        let mut verdicts = self.given.toward(at, mask).map(|at| (at, mine)).collect();
        self.keep_wanted(&mut verdicts);
        verdicts
    }

    fn keep_wanted(&self, verdicts: &mut Verdicts) {
        verdicts.retain(|&(at, mine)| (self.wanted)(at, mine));
    }

    /// Safe cells come first, then mines that lead to one: a player may not care to flag the rest.
    fn one(&self, numbers: &[usize]) -> Option<Step> {
        let given = &self.given;
        let is_beside_safe = |at: usize| {
            given.state[at] == State::Open
                && given
                    .toward(at, given.covered[at])
                    .any(|at| self.solved.state[at] == State::Safe)
        };
        let mut best = (usize::MAX, None);
        for &at in numbers {
            let Some(mine) = given.one(at) else { continue };
            let mut rank = self.distance(at) + 256 * usize::from(mine);
            let cells = || given.toward(at, given.covered[at]);
            if rank >= best.0 || !cells().any(|at| (self.wanted)(at, mine)) {
                continue;
            }
            if mine && !cells().any(|at| given.around(at).into_iter().any(is_beside_safe)) {
                rank += 256;
            }
            if rank < best.0 {
                best = (rank, Some((at, mine)));
            }
        }
        let (at, mine) = best.1?;
        Some(self.write(
            Rule::One,
            &[at],
            &self.wanted_toward(at, given.covered[at], mine),
        ))
    }

    fn two(&self, numbers: &[usize]) -> Option<Step> {
        let mut verdicts = Vec::new();
        let pair = numbers.iter().find_map(|&at| {
            self.given.two(at, |pair| {
                verdicts = self.wanted_toward(pair.first, pair.mines, true);
                verdicts.extend(self.wanted_toward(pair.second, pair.safe, false));
                !verdicts.is_empty()
            })
        })?;
        let shared = (self.given.covered[pair.first] & !pair.mines).count_ones() as u8;
        Some(self.write(Rule::Two { shared }, &[pair.first, pair.second], &verdicts))
    }

    fn group(&mut self, numbers: &[usize]) -> Option<Step> {
        for limit in WINDOWS {
            let mut seen = vec![false; self.given.state.len()];
            let mut best: Option<(Vec<usize>, Verdicts)> = None;
            let mut tries = 0;
            for &seed in numbers {
                if seen[seed] || tries == TRIES || self.given.work < 0 {
                    continue;
                }
                let mut window = self.given.gather(seed, limit);
                let inner = if window.len() < limit {
                    window.len()
                } else {
                    limit / 4
                };
                window[..inner].iter().for_each(|&at| seen[at] = true);
                let Some(verdicts) = self.shrink(&mut window, Self::by_group) else {
                    continue;
                };
                tries += 1;
                if best.as_ref().is_none_or(|best| window.len() < best.0.len()) {
                    best = Some((window, verdicts));
                }
            }
            if let Some((window, verdicts)) = best {
                return Some(self.write(Rule::Group, &window, &verdicts));
            }
        }
        None
    }

    fn count(&mut self, mut numbers: Vec<usize>) -> Option<Step> {
        let verdicts = self.shrink(&mut numbers, Self::by_count)?;
        let tally = self.with_only(&numbers).tally().ok()?;
        let rule = Rule::Count {
            left: self.given.mines_left as u32,
            least: tally.least as u32,
            most: tally.most as u32,
            elsewhere: tally.untouched as u32,
        };
        Some(self.write(rule, &numbers, &verdicts))
    }

    /// Drops every number that `prove` can do without. Fewer numbers never prove more, so one pass
    /// is enough. Past the budget there is no step, since its evidence might not be the least.
    fn shrink(
        &mut self,
        numbers: &mut Vec<usize>,
        prove: fn(&mut Self, &[usize]) -> Verdicts,
    ) -> Option<Verdicts> {
        let mut verdicts = prove(self, numbers);
        self.keep_wanted(&mut verdicts);
        if verdicts.is_empty() {
            return None;
        }
        for place in (0..numbers.len()).rev() {
            let dropped = numbers.remove(place);
            let mut still = prove(self, numbers);
            self.keep_wanted(&mut still);
            match still.is_empty() {
                _ if self.given.work < 0 => return None,
                true => numbers.insert(place, dropped),
                false => verdicts = still,
            }
        }
        Some(verdicts)
    }

    fn by_group(&mut self, numbers: &[usize]) -> Verdicts {
        Diagram::new(&mut self.given, numbers).map_or(Vec::new(), |diagram| diagram.verdicts())
    }

    fn by_count(&mut self, numbers: &[usize]) -> Verdicts {
        let mut part = self.with_only(numbers);
        let verdicts = part
            .tally()
            .map_or(Vec::new(), |tally| tally.verdicts(&part));
        self.given.work = part.work;
        verdicts
    }

    fn with_only(&self, numbers: &[usize]) -> Knowledge {
        let mut part = self.given.clone();
        part.state
            .iter_mut()
            .filter(|state| **state == State::Open)
            .for_each(|state| *state = State::Safe);
        numbers.iter().for_each(|&at| part.state[at] = State::Open);
        part
    }

    fn write(&self, rule: Rule, numbers: &[usize], verdicts: &[(usize, bool)]) -> Step {
        let given = &self.given;
        let mut step = Step {
            rule,
            numbers: Vec::new(),
            premises: Vec::new(),
            safe: Vec::new(),
            mines: Vec::new(),
        };
        if matches!(rule, Rule::Count { .. }) {
            step.premises
                .extend(given.all(State::Mine).into_iter().map(|at| given.cell(at)));
        }
        for &at in numbers {
            step.numbers.push(given.clue(at, self.position));
            for next in given.around(at) {
                if given.state[next] == State::Mine && !step.premises.contains(&given.cell(next)) {
                    step.premises.push(given.cell(next));
                }
            }
        }
        for &(at, mine) in verdicts {
            if mine {
                &mut step.mines
            } else {
                &mut step.safe
            }
            .push(given.cell(at));
        }
        step
    }
}
