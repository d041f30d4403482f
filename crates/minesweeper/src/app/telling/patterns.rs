//! The patterns of three numbers or more, each by its own short argument.

use super::{Rest, Teller};
use crate::{
    NamedStep, Pattern,
    app::{Ink, Sentence},
};

impl Teller<'_> {
    /// Says what the numbers need, where that is not what they show or what the name says.
    pub(super) fn unmask(&mut self, named: &NamedStep, rests: &[Rest]) {
        let needs: Vec<u8> = rests.iter().map(|rest| rest.needs as u8).collect();
        let is_unusual = match named.pattern {
            Pattern::OneOne => needs != [1, 1],
            Pattern::OneTwo => needs != [1, 2],
            _ => false,
        };
        if named.is_reduced() {
            let numbers = self.ring_all(rests);
            self.film.say(Sentence::Reduced(numbers, needs));
        }
        if is_unusual {
            self.ring_all(rests);
            self.film.say(Sentence::Alike(named.pattern));
        }
    }

    pub(super) fn one_two_one(&mut self, rests: &[Rest]) {
        let (ones, two) = ([rests[0].clone(), rests[2].clone()], &rests[1]);
        let mut middle = two.shared(&ones[0]);
        middle.retain(|cell| ones[1].cells.contains(cell));
        let (numbers, number) = (self.ring_all(&ones), self.ring(two));
        let safe = self.film.decide(middle.clone(), false);
        self.film.say(Sentence::Starves(numbers, number, safe));
        self.one(&two.after(&[], &middle));
        self.satisfy(&ones.map(|one| one.after(&self.step.mines, &middle)));
    }

    pub(super) fn one_two_two_one(&mut self, rests: &[Rest]) {
        self.overflow(&rests[1], &rests[0]);
        // The first mine faces the other 2, so it is the mine of the 1 at that end.
        let first = rests[1].apart_from(&rests[0]);
        let end = rests[3].after(&first, &[]);
        self.one(&end);
        self.one(&rests[2].after(&first, &end.cells));
        self.one(&rests[0].after(&self.step.mines, &end.cells));
    }

    /// Two numbers that have all their mines.
    fn satisfy(&mut self, both: &[Rest; 2]) {
        let mut safe = both[0].cells.clone();
        safe.extend(both[1].apart_from(&both[0]));
        if !safe.is_empty() {
            let numbers = self.ring_all(both);
            let safe = self.film.decide(safe, false);
            self.film.say(Sentence::SuppliedBoth(numbers, safe));
        }
    }

    /// Two numbers that each put a bound on a part of the middle one's cells.
    pub(super) fn three(&mut self, rests: &[Rest]) {
        let (sides, centre) = ([rests[0].clone(), rests[2].clone()], &rests[1]);
        let own = centre
            .less(&sides[0].cells, sides[0].needs)
            .less(&sides[1].cells, sides[1].needs);
        let is_capped = own.needs == own.cells.len() as i32;
        for side in &sides {
            self.ring(centre);
            let part = (self.film).keep(side.shared(centre), Ink::Stripes(side.colour()));
            let (number, needs) = (self.ring(side), side.needs as u32);
            self.film.say(match is_capped {
                true => Sentence::Allows(number, needs, part),
                false => {
                    Sentence::Forces(number, needs - side.apart_from(centre).len() as u32, part)
                }
            });
        }
        if !own.cells.is_empty() {
            let number = self.ring(centre);
            let cells = self.film.decide(own.cells, is_capped);
            self.film.say(match is_capped {
                true => Sentence::Overflows(number, centre.needs as u32, cells),
                false => Sentence::Supplied(number, cells),
            });
        }
        let outer = if is_capped {
            &self.step.safe
        } else {
            &self.step.mines
        };
        if outer.is_empty() {
            return;
        }
        let number = self.ring(centre);
        if is_capped {
            self.film.say(Sentence::Exhausts(number));
            self.satisfy(&sides.map(|side| side.less(&centre.cells, side.needs)));
        } else {
            let numbers = self.ring_all(&sides);
            let mines = self.film.decide(outer.clone(), true);
            self.film.say(Sentence::Capped(number, numbers, mines));
        }
    }

    pub(super) fn chain(&mut self, rests: &[Rest]) {
        let mut known = rests[0].clone();
        let (number, cells) = (self.ring(&known), self.stripe(&known));
        self.film
            .say(Sentence::Needs(number, known.needs as u32, cells));
        for next in &rests[1..] {
            let rest = next.less(&known.cells, known.needs);
            self.stripe_all(&[known]);
            let (number, needs) = (self.ring(next), rest.needs as u32);
            let sentence = match rest.needs as usize {
                0 => Sentence::Supplied(number, self.film.decide(rest.cells.clone(), false)),
                all if all == rest.cells.len() => Sentence::Overflows(
                    number,
                    next.needs as u32,
                    self.film.decide(rest.cells.clone(), true),
                ),
                _ => Sentence::Leaves(number, needs, self.stripe(&rest)),
            };
            self.film.say(sentence);
            known = rest;
        }
    }
}
