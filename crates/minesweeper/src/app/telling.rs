//! The solver's steps, told a sentence at a time. An explanation offers only what it has shown.

use midend::Explanation;

use super::{
    Chance, Ink, Number, Sentence, Topic,
    film::Film,
    trial::{self, Contradiction, Link, Rest, Trial},
};
use crate::{Cell, Hint, Minesweeper, Position, Risk, Rule, Step, position::FLAGGED};

pub fn hint(position: &Position, hint: &Hint) -> Explanation<Minesweeper> {
    match hint {
        Hint::Step(found) => step(position, found),
        Hint::WrongFlag(step) => {
            let mut teller = Teller::new(step);
            teller.prove(position);
            // A trial may have shown only one of several flags to be wrong.
            let mut explanation = teller.film.finish(Topic::WrongFlag);
            let digs = explanation.offers.iter().flat_map(|offer| &offer.digs);
            let flags = digs.copied().filter(|&cell| is_flagged(position, cell));
            let mut film = Film::default();
            let flag = film.draw(flags.take(1).collect(), Ink::Target);
            explanation
                .frames
                .insert(0, film.frame(Sentence::LookAtFlag(flag)));
            explanation
        }
        Hint::Guess(risk) => guess(*risk, true),
        Hint::Undecided(risk) => guess(*risk, false),
    }
}

/// Where to look, and then the proof.
pub fn step(position: &Position, step: &Step) -> Explanation<Minesweeper> {
    let mut teller = Teller::new(step);
    let numbers = teller.ring_all(&trial::rests(step));
    teller.film.say(match step.rule {
        Rule::Count { .. } => Sentence::LookAtCount(numbers),
        _ => Sentence::LookAt(numbers),
    });
    teller.prove(position);
    teller.film.finish(topic(step))
}

/// The proof alone.
pub fn proof(position: &Position, step: &Step) -> Explanation<Minesweeper> {
    let mut teller = Teller::new(step);
    teller.prove(position);
    teller.film.finish(topic(step))
}

fn topic(step: &Step) -> Topic {
    match (step.rule, &step.numbers[..]) {
        (Rule::One, _) => Topic::OneNumber,
        (Rule::Two { .. }, [first, second]) if first.needs == second.needs => Topic::Inside,
        (Rule::Two { .. }, _) => Topic::TwoNumbers,
        (Rule::Group, _) => Topic::Group,
        (Rule::Count { .. }, _) => Topic::Count,
    }
}

fn guess(risk: Risk, is_exact: bool) -> Explanation<Minesweeper> {
    let mut film = Film::default();
    let cell = film.target(risk.cell);
    let (topic, opening) = match is_exact {
        true => (Topic::Guess, Sentence::BestGuess(cell.clone())),
        false => (Topic::Undecided, Sentence::Promising(cell.clone())),
    };
    film.say(opening);
    film.say(Sentence::Risk(cell, Chance::new(risk.chance, is_exact)));
    film.finish(topic)
}

fn is_flagged(position: &Position, cell: Cell) -> bool {
    position.seen[position.size.index(cell)] == FLAGGED
}

struct Teller<'a> {
    step: &'a Step,
    film: Film,
}

impl<'a> Teller<'a> {
    fn new(step: &'a Step) -> Self {
        let film = Film::default();
        Self { step, film }
    }

    fn prove(&mut self, position: &Position) {
        let mut unflagged = self.step.premises.clone();
        unflagged.retain(|&cell| !is_flagged(position, cell));
        if !unflagged.is_empty() {
            let mines = self.film.keep(unflagged, Ink::Mine);
            self.film.say(Sentence::Known(mines));
        }
        match (self.step.rule, &trial::rests(self.step)[..]) {
            (Rule::One, [only]) => self.one(only),
            (Rule::Two { .. }, [first, second]) => self.two(first, second),
            (Rule::Count { left, .. }, rests) => self.count(left, rests),
            (_, rests) => self.group(rests),
        }
    }

    fn ring(&mut self, rest: &Rest) -> Number {
        let clue = &self.step.numbers[rest.clue];
        self.film.ring(Number {
            cell: clue.cell,
            shown: clue.shown,
            colour: colour(rest),
        })
    }

    fn ring_all(&mut self, rests: &[Rest]) -> Vec<Number> {
        rests.iter().map(|rest| self.ring(rest)).collect()
    }

    fn stripe_all(&mut self, rests: &[Rest]) -> Vec<Number> {
        for rest in rests {
            self.film
                .draw(rest.cells.clone(), Ink::Stripes(colour(rest)));
        }
        self.ring_all(rests)
    }

    fn one(&mut self, rest: &Rest) {
        let number = self.ring(rest);
        let cells = self.film.decide(rest.cells.clone(), rest.needs > 0);
        self.film.say(match rest.needs {
            0 => Sentence::Satisfied(number, cells),
            needs if needs == i32::from(number.shown) => Sentence::Full(number, cells),
            _ => Sentence::Completed(number, cells),
        });
    }

    fn two(&mut self, first: &Rest, second: &Rest) {
        let (mines, safe) = (first.apart_from(second), second.apart_from(first));
        let is_inside = mines.is_empty();
        if !is_inside {
            self.allows(first, second);
            let (number, _) = self.compare(first, second, second);
            let mines = self.film.decide(mines, true);
            self.film
                .say(Sentence::Overflows(number, first.needs as u32, mines));
        }
        if safe.is_empty() {
            return;
        }
        let (number, shared) = self.compare(first, second, first);
        self.film.say(match is_inside {
            true => Sentence::Needs(number, first.needs as u32, shared),
            false => Sentence::Remainder(number, second.needs as u32, shared),
        });
        let (number, _) = self.compare(second, first, first);
        let safe = self.film.decide(safe, false);
        self.film.say(Sentence::Supplied(number, safe));
    }

    fn allows(&mut self, first: &Rest, second: &Rest) {
        let (number, shared) = self.compare(second, first, second);
        self.film
            .say(Sentence::Allows(number, second.needs as u32, shared));
    }

    /// Rings two numbers, and stripes the cells that they share in the colour of one of them.
    fn compare(&mut self, subject: &Rest, other: &Rest, owner: &Rest) -> (Number, super::Cells) {
        self.ring(other);
        let shared = self
            .film
            .draw(subject.shared(other), Ink::Stripes(colour(owner)));
        (self.ring(subject), shared)
    }

    fn group(&mut self, rests: &[Rest]) {
        if let Some(trial) = trial::shortest(self.step) {
            return self.trial(&trial);
        }
        for (cells, are_mines) in [(&self.step.mines, true), (&self.step.safe, false)] {
            if !cells.is_empty() {
                self.ring_all(rests);
                let cells = self.film.decide(cells.clone(), are_mines);
                self.film.say(Sentence::NoOtherLayout(cells));
            }
        }
    }

    fn trial(&mut self, trial: &Trial) {
        self.film.begin_supposing();
        let supposed = self.film.decide(vec![trial.cell], trial.as_mine);
        self.film.say(Sentence::Suppose(supposed));
        for link in &trial.links {
            match link {
                Link::One(only) => self.one(only),
                Link::Two(first, second) => self.two(first, second),
            }
        }
        self.contradiction(&trial.contradiction);
        self.film.end_supposing();
        let truth = self.film.decide(vec![trial.cell], !trial.as_mine);
        self.film.say(Sentence::Refuted(truth));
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
            &Contradiction::OverCount(ref set, taken) => {
                self.apart(set);
                Sentence::OverCount { taken, left }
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

    fn count(&mut self, left: u32, rests: &[Rest]) {
        let step = self.step;
        if rests.is_empty() {
            let sentence = match left {
                0 => Sentence::NoneLeft(self.film.decide(step.safe.clone(), false)),
                _ => Sentence::AllLeft(self.film.decide(step.mines.clone(), true)),
            };
            return self.film.say(sentence);
        }
        self.film.say(Sentence::MinesLeft(left));
        if self.count_apart(left, rests).is_none() && self.count_bounds(rests).is_none() {
            self.group(rests);
        }
    }

    /// Numbers that share no cell take a known count, which may settle all the other cells.
    fn count_apart(&mut self, left: u32, rests: &[Rest]) -> Option<()> {
        let (set, cells, are_mines) = trial::sets_apart(rests).find_map(|set| {
            let mines = outside(&self.step.mines, &set);
            let safe = outside(&self.step.safe, &set);
            match left.checked_sub(needs(&set))? as usize {
                0 => (!safe.is_empty()).then_some((set, safe, false)),
                others => (others == mines.len() && safe.is_empty()).then_some((set, mines, true)),
            }
        })?;
        self.apart(&set);
        self.settle_the_rest(cells, are_mines);
        Some(())
    }

    /// The least or the most that the numbers can take may settle the cells that none touches.
    fn count_bounds(&mut self, rests: &[Rest]) -> Option<()> {
        let Rule::Count {
            left,
            least,
            most,
            elsewhere,
        } = self.step.rule
        else {
            return None;
        };
        let are_mines = least < left;
        let decided = if are_mines {
            &self.step.mines
        } else {
            &self.step.safe
        };
        let cells = outside(decided, rests);
        if cells.is_empty() || (are_mines && most + elsewhere != left) {
            return None;
        }
        let numbers = self.stripe_all(rests);
        self.film.say(match are_mines {
            true => Sentence::AtMost(numbers, most),
            false => Sentence::AtLeast(numbers, least),
        });
        self.stripe_all(rests);
        self.settle_the_rest(cells, are_mines);
        Some(())
    }

    fn settle_the_rest(&mut self, cells: Vec<Cell>, are_mines: bool) {
        let cells = self.film.decide(cells, are_mines);
        self.film.say(match are_mines {
            true => Sentence::RestAreMines(cells),
            false => Sentence::RestAreSafe(cells),
        });
    }
}

fn colour(rest: &Rest) -> u8 {
    (rest.clue % usize::from(Number::COLOURS)) as u8
}

fn needs(rests: &[Rest]) -> u32 {
    rests.iter().map(|rest| rest.needs as u32).sum()
}

/// Those of the cells that none of the numbers touches.
fn outside(cells: &[Cell], rests: &[Rest]) -> Vec<Cell> {
    let is_outside = |cell: &Cell| rests.iter().all(|rest| !rest.cells.contains(cell));
    cells.iter().copied().filter(is_outside).collect()
}
