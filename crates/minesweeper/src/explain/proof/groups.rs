//! Groups with no name, and counts.

use play::say;

use super::{
    Prover,
    rest::{Rest, needs, outside},
    trial::{self, Contradiction, Link, Trial},
};
use crate::{
    Cell, Rule,
    explain::{Cells, Line, film::say_of},
};

impl Prover<'_> {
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
                self.film.say(match are_mines {
                    true => say_of!(why.only_mines, cells),
                    false => say_of!(why.only_safe, cells),
                });
            }
        }
    }

    fn by_trial(&mut self, rests: &[Rest]) -> Option<()> {
        let trial = trial::shortest(self.step)?;
        self.trial(&trial, |cells| match cells.are_mines() {
            true => say!(why.suppose_mine, cells),
            false => say!(why.suppose_safe, cells),
        });
        let cells = self.film.decide(vec![trial.cell], !trial.as_mine);
        let has_cases = trial.links.iter().any(|link| matches!(link, Link::Case(_)));
        self.film.say(match (has_cases, cells.are_mines()) {
            (true, true) => say!(why.cases_fail_mine, cells),
            (true, false) => say!(why.cases_fail_safe, cells),
            (false, true) => say!(why.refuted_mine, cells),
            (false, false) => say!(why.refuted_safe, cells),
        });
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
            self.film.say(match alike.are_mines() {
                true => say_of!(why.likewise_mines, alike),
                false => say_of!(why.likewise_safe, alike),
            });
        }
        Some(())
    }

    fn trial(&mut self, trial: &Trial, opening: fn(Cells) -> Line) {
        self.film.begin_supposing();
        let supposed = self.film.decide(vec![trial.cell], trial.as_mine);
        self.film.say(opening(supposed));
        for link in &trial.links {
            match link {
                Link::One(only) => self.one(only),
                Link::Two(first, second) => self.two(first, second),
                Link::Case(case) => {
                    self.trial(case, |cells| match cells.are_mines() {
                        true => say!(why.first_case_mine, cells),
                        false => say!(why.first_case_safe, cells),
                    });
                    let cells = self.film.decide(vec![case.cell], !case.as_mine);
                    self.film.say(match cells.are_mines() {
                        true => say!(why.other_case_mine, cells),
                        false => say!(why.other_case_safe, cells),
                    });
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
        let line = match contradiction {
            Contradiction::Number(rest) if rest.needs < 0 => {
                say!(why.too_many, number = self.ring(rest))
            }
            Contradiction::Number(rest) => {
                say!(why.too_few, number = self.ring(rest), mines = rest.needs)
            }
            Contradiction::Pair(first, second) => {
                self.allows(first, second);
                let (number, _) = self.compare(first, second, second);
                say!(why.too_few, number, mines = first.needs)
            }
            &Contradiction::OverCount(ref set, supposed) => {
                self.apart(set);
                let taken = supposed + needs(set);
                say!(why.over_count, supposed, taken, left)
            }
            &Contradiction::UnderCount(ref set, room) => {
                self.apart(set);
                say!(why.under_count, room, left)
            }
        };
        self.film.say(line);
    }

    /// Says what numbers that share no cell take, and leaves them drawn for the next frame.
    fn apart(&mut self, set: &[Rest]) {
        if !set.is_empty() {
            let (numbers, mines) = (self.stripe_all(set), needs(set));
            let line = match set {
                [only] => say!(why.takes, number = self.number(only), mines),
                _ => say!(why.apart, numbers, mines),
            };
            self.film.say(line);
            self.stripe_all(set);
        }
    }

    pub(super) fn count(&mut self, left: u32, elsewhere: u32, rests: &[Rest]) {
        let step = self.step;
        if rests.is_empty() && (left == 0 || left as usize == step.mines.len()) {
            let decided = if left == 0 { &step.safe } else { &step.mines };
            let cells = self.film.decide(decided.clone(), left > 0);
            return self.film.say(match left {
                0 => say_of!(why.none_left, cells),
                _ => say_of!(why.all_left, cells),
            });
        }
        self.film.say(say!(why.mines_left, mines = left));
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
            true => say_of!(why.rest_mines, cells),
            false => say_of!(why.rest_safe, cells),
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
