//! The solver's steps, a line at a time. An explanation offers only what it has shown.

mod groups;

mod patterns;
mod rest;
mod trial;

use midend::Explanation;
use play::say;

use self::rest::Rest;
use crate::{
    Cell, Hint, Minesweeper, NamedStep, Pattern, Position, Rule, Step,
    explain::{
        Cells, Chip, Ink, Number, Skill, Topic,
        film::{Film, say_of},
        guess,
    },
    rules::position::FLAGGED,
    solver::{reasoned_hint, step_about},
};

pub fn hint(position: &Position) -> Option<Explanation<Minesweeper>> {
    Some(match reasoned_hint(position)? {
        (Hint::Step(found), _) => step(position, &NamedStep::of(position, found, None)),
        (Hint::WrongFlag(found), _) => wrong_flag(position, found),
        (Hint::Guess(risk) | Hint::Undecided(risk), reason) => guess::explain(risk, reason),
    })
}

fn wrong_flag(position: &Position, step: Step) -> Explanation<Minesweeper> {
    let flag = step.safe.first().copied();
    let mut explanation = alone(position, &NamedStep::of(position, step, flag));
    // A trial may have shown only one of several flags to be wrong.
    let digs = explanation.offers.iter().flat_map(|offer| &offer.digs);
    let flags = digs.copied().filter(|&cell| is_flagged(position, cell));
    let mut film = Film::default();
    let flag = film.draw(flags.take(1).collect(), Ink::Target);
    (explanation.frames).insert(0, film.frame(say!(why.look_at_flag, cells = flag)));
    explanation.topic = Topic::WrongFlag;
    explanation
}

/// The simplest step that decides a cell, if logic does.
pub fn about(position: &Position, cell: Cell) -> Option<NamedStep> {
    let position = position.clone().near(cell);
    Some(NamedStep::of(
        &position,
        step_about(&position, cell)?,
        Some(cell),
    ))
}

/// Where to look, and then the proof.
pub fn step(position: &Position, named: &NamedStep) -> Explanation<Minesweeper> {
    let mut prover = Prover::new(&named.step);
    let numbers = prover.ring_as_named();
    prover.film.say(match named.pattern {
        Pattern::Counting if named.step.numbers.is_empty() => say!(why.look_at_count),
        Pattern::Counting => say!(why.look_at_count_and, numbers),
        _ => say!(why.look_at, numbers),
    });
    prover.prove(position, named)
}

/// The proof alone.
pub fn alone(position: &Position, named: &NamedStep) -> Explanation<Minesweeper> {
    Prover::new(&named.step).prove(position, named)
}

/// The proof, after the pattern's name, for a card whose title says something else.
pub fn with_name(position: &Position, named: &NamedStep) -> Explanation<Minesweeper> {
    use Pattern::{Basic, Counting, Group, ThreeNumbers};

    let mut prover = Prover::new(&named.step);
    if !matches!(named.pattern, Basic | ThreeNumbers | Group | Counting) {
        let numbers = prover.ring_as_named();
        prover
            .film
            .say(say!(why.spot, numbers, name = named.pattern));
    }
    prover.prove(position, named)
}

fn is_flagged(position: &Position, cell: Cell) -> bool {
    position.seen[position.size.index(cell)] == FLAGGED
}

struct Prover<'a> {
    step: &'a Step,
    film: Film,
}

impl<'a> Prover<'a> {
    fn new(step: &'a Step) -> Self {
        let film = Film::default();
        Self { step, film }
    }

    fn prove(mut self, position: &Position, named: &NamedStep) -> Explanation<Minesweeper> {
        let mut unflagged = self.step.premises.clone();
        unflagged.retain(|&cell| !is_flagged(position, cell));
        if !unflagged.is_empty() {
            let mines = self.film.keep(unflagged, Ink::Mine);
            self.film.say(say_of!(why.known, mines));
        }
        let rests = Rest::all(self.step);
        self.unmask(named, &Rest::as_named(self.step));
        match (named.pattern, self.step.rule, &rests[..]) {
            (_, Rule::One, [only]) => self.one(only),
            (_, Rule::Two { .. }, [first, second]) => self.two(first, second),
            (
                _,
                Rule::Count {
                    left, elsewhere, ..
                },
                _,
            ) => self.count(left, elsewhere, &rests),
            (Pattern::OneTwoOne, ..) => self.one_two_one(&rests),
            (Pattern::OneTwoTwoOne, ..) => self.one_two_two_one(&rests),
            (Pattern::Chain, ..) => self.chain(&rests),
            (Pattern::Group, ..) => self.group(&rests),
            _ => self.three(&rests),
        }
        let skill = Skill::of(named, self.film.has_supposed());
        let (pattern, is_reduced) = (named.pattern, named.is_reduced());
        self.film.finish(Topic::Step {
            pattern,
            is_reduced,
            skill,
        })
    }

    fn number(&self, rest: &Rest) -> Number {
        let clue = &self.step.numbers[rest.clue];
        Number {
            cell: clue.cell,
            shown: clue.shown,
            colour: rest.colour(),
        }
    }

    fn ring(&mut self, rest: &Rest) -> Number {
        self.film.ring(self.number(rest))
    }

    fn ring_all(&mut self, rests: &[Rest]) -> Chip {
        Chip::Numbers(rests.iter().map(|rest| self.ring(rest)).collect())
    }

    /// Rings every number, in the order of the pattern's name: a 1-2 has its 1 first.
    fn ring_as_named(&mut self) -> Chip {
        self.ring_all(&Rest::as_named(self.step))
    }

    fn stripe(&mut self, rest: &Rest) -> Cells {
        self.film
            .draw(rest.cells.clone(), Ink::Stripes(rest.colour()))
    }

    fn stripe_all(&mut self, rests: &[Rest]) -> Chip {
        rests.iter().for_each(|rest| _ = self.stripe(rest));
        self.ring_all(rests)
    }

    fn one(&mut self, rest: &Rest) {
        if rest.cells.is_empty() {
            return;
        }
        let number = self.ring(rest);
        let cells = self.film.decide(rest.cells.clone(), rest.needs > 0);
        self.film.say(match rest.needs {
            0 if number.shown == 0 => say_of!(why.blank, cells, number),
            0 => say_of!(why.satisfied, cells, number, shown = number.shown),
            _ if self.step.numbers[rest.clue].covered.len() == usize::from(number.shown)
                && rest.needs == i32::from(number.shown) =>
            {
                say_of!(why.full, cells, number)
            }
            _ => say_of!(why.completed, cells, number),
        });
    }

    fn two(&mut self, first: &Rest, second: &Rest) {
        let is_inside = first.apart_from(second).is_empty();
        if !is_inside {
            self.overflow(first, second);
        }
        let safe = second.apart_from(first);
        if safe.is_empty() {
            return;
        }
        let (number, shared) = self.compare(first, second, first);
        self.film.say(match is_inside {
            true => say_of!(why.needs, shared, number, mines = first.needs),
            false => say_of!(why.remainder, shared, number, mines = second.needs),
        });
        let (number, _) = self.compare(second, first, first);
        let safe = self.film.decide(safe, false);
        self.film.say(say_of!(why.supplied, safe, number));
    }

    /// The second allows too few of the first's mines, so the first's own cells are mines.
    fn overflow(&mut self, first: &Rest, second: &Rest) {
        self.allows(first, second);
        let (number, _) = self.compare(first, second, second);
        let mines = self.film.decide(first.apart_from(second), true);
        (self.film).say(say_of!(why.overflows, mines, number, mines = first.needs));
    }

    fn allows(&mut self, first: &Rest, second: &Rest) {
        let (number, shared) = self.compare(second, first, second);
        (self.film).say(say_of!(why.allows, shared, number, mines = second.needs));
    }

    /// Rings two numbers, and stripes the cells that they share in the colour of one of them.
    fn compare(&mut self, subject: &Rest, other: &Rest, owner: &Rest) -> (Number, Cells) {
        self.ring(other);
        let shared = (self.film).draw(subject.shared(other), Ink::Stripes(owner.colour()));
        (self.ring(subject), shared)
    }
}
