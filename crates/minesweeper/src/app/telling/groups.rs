//! Groups with no name, and counts.

use super::{
    Teller,
    rest::{Rest, needs, outside},
    trial::{self, Contradiction, Link, Trial},
};
use crate::{Cell, Rule, app::Sentence};

impl Teller<'_> {
    pub(super) fn group(&mut self, rests: &[Rest]) {
        if self.by_trial(rests).is_none() {
            self.assert(rests);
        }
    }

    /// Past the budget, there is only the result to give.
    fn assert(&mut self, rests: &[Rest]) {
        for (cells, are_mines) in [(&self.step.mines, true), (&self.step.safe, false)] {
            if !cells.is_empty() {
                self.ring_all(rests);
                let cells = self.film.decide(cells.clone(), are_mines);
                self.film.say(Sentence::NoOtherLayout(cells));
            }
        }
    }

    fn by_trial(&mut self, rests: &[Rest]) -> Option<()> {
        let trial = trial::shortest(self.step)?;
        self.trial(&trial, Sentence::Suppose);
        let truth = self.film.decide(vec![trial.cell], !trial.as_mine);
        self.film.say(
            match trial.links.iter().any(|link| matches!(link, Link::Case(_))) {
                true => Sentence::EveryCaseFails(truth),
                false => Sentence::Refuted(truth),
            },
        );
        let decided = if trial.as_mine {
            &self.step.safe
        } else {
            &self.step.mines
        };
        let mut alike = outside(decided, rests);
        if alike.contains(&trial.cell) && alike.len() > 1 {
            alike.retain(|&cell| cell != trial.cell);
            self.ring_all(rests);
            let alike = self.film.decide(alike, !trial.as_mine);
            self.film.say(Sentence::Likewise(alike));
        }
        Some(())
    }

    fn trial(&mut self, trial: &Trial, opening: fn(crate::app::Cells) -> Sentence) {
        self.film.begin_supposing();
        let supposed = self.film.decide(vec![trial.cell], trial.as_mine);
        self.film.say(opening(supposed));
        for link in &trial.links {
            match link {
                Link::One(only) => self.one(only),
                Link::Two(first, second) => self.two(first, second),
                Link::Case(case) => {
                    self.trial(case, Sentence::FirstCase);
                    let other = self.film.decide(vec![case.cell], !case.as_mine);
                    self.film.say(Sentence::OtherCase(other));
                }
            }
        }
        self.contradiction(&trial.contradiction);
        self.film.end_supposing();
    }

    fn contradiction(&mut self, contradiction: &Contradiction) {
        let left = match self.step.rule {
            Rule::Count { left, .. } => left,
            _ => 0,
        };
        let sentence = match contradiction {
            Contradiction::Number(rest) if rest.needs < 0 => Sentence::TooMany(self.ring(rest)),
            Contradiction::Number(rest) => Sentence::TooFew(self.ring(rest), rest.needs as u32),
            Contradiction::Pair(first, second) => {
                self.allows(first, second);
                Sentence::TooFew(self.compare(first, second, second).0, first.needs as u32)
            }
            &Contradiction::OverCount(ref set, supposed) => {
                self.apart(set);
                let taken = supposed + needs(set);
                Sentence::OverCount {
                    supposed,
                    taken,
                    left,
                }
            }
            &Contradiction::UnderCount(ref set, room) => {
                self.apart(set);
                Sentence::UnderCount { room, left }
            }
        };
        self.film.say(sentence);
    }

    /// Says what numbers that share no cell take, and leaves them drawn for the next frame.
    fn apart(&mut self, set: &[Rest]) {
        if !set.is_empty() {
            let numbers = self.stripe_all(set);
            self.film.say(Sentence::Apart(numbers, needs(set)));
            self.stripe_all(set);
        }
    }

    pub(super) fn count(&mut self, left: u32, elsewhere: u32, rests: &[Rest]) {
        let step = self.step;
        if rests.is_empty() && (left == 0 || left as usize == step.mines.len()) {
            let sentence = match left {
                0 => Sentence::NoneLeft(self.film.decide(step.safe.clone(), false)),
                _ => Sentence::AllLeft(self.film.decide(step.mines.clone(), true)),
            };
            return self.film.say(sentence);
        }
        self.film.say(Sentence::MinesLeft(left));
        if self.count_apart(left, elsewhere, rests).is_none() {
            self.group(rests);
        }
    }

    /// Numbers that share no cell take a known count, which may settle all the other cells.
    fn count_apart(&mut self, left: u32, elsewhere: u32, rests: &[Rest]) -> Option<()> {
        let (set, cells, are_mines) = sets_apart(rests).find_map(|set| {
            let mines = outside(&self.step.mines, &set);
            let safe = outside(&self.step.safe, &set);
            let others = elsewhere as usize + outside(&touched(rests), &set).len();
            match left.checked_sub(needs(&set))? as usize {
                0 => (!safe.is_empty()).then_some((set, safe, false)),
                over => (over == others && over == mines.len()).then_some((set, mines, true)),
            }
        })?;
        self.apart(&set);
        let cells = self.film.decide(cells, are_mines);
        self.film.say(match are_mines {
            true => Sentence::RestAreMines(cells),
            false => Sentence::RestAreSafe(cells),
        });
        Some(())
    }
}

/// The cells of the numbers, each once.
fn touched(rests: &[Rest]) -> Vec<Cell> {
    let new = |(index, rest): (usize, &Rest)| outside(&rest.cells, &rests[..index]);
    rests.iter().enumerate().flat_map(new).collect()
}

/// Sets of numbers that share no cell: a greedy one from each number.
fn sets_apart(rests: &[Rest]) -> impl Iterator<Item = Vec<Rest>> {
    (0..rests.len()).map(|first| {
        let mut set: Vec<Rest> = Vec::new();
        for rest in rests[first..].iter().chain(&rests[..first]) {
            if set.iter().all(|kept| rest.shared(kept).is_empty()) {
                set.push(rest.clone());
            }
        }
        set
    })
}
