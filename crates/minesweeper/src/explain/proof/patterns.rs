//! The patterns of three numbers or more, each by its own short argument.

use play::say;

use super::{Prover, Rest};
use crate::{
    NamedStep, Pattern,
    explain::{Ink, film::say_of},
};

impl Prover<'_> {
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
            let needs: Vec<_> = needs.iter().map(u8::to_string).collect();
            self.film
                .say(say!(why.reduced, numbers, needs = needs.join("-")));
        }
        if is_unusual {
            self.ring_all(rests);
            self.film.say(say!(why.alike, name = named.pattern));
        }
    }

    pub(super) fn one_two_one(&mut self, rests: &[Rest]) {
        let (ones, two) = ([rests[0].clone(), rests[2].clone()], &rests[1]);
        let mut middle = two.shared(&ones[0]);
        middle.retain(|cell| ones[1].cells.contains(cell));
        let (numbers, number) = (self.ring_all(&ones), self.ring(two));
        let safe = self.film.decide(middle.clone(), false);
        self.film
            .say(say!(why.starves, cells = safe, numbers, number));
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
            self.film.say(say_of!(why.supplied_both, safe, numbers));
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
                true => say_of!(why.allows, part, number, mines = needs),
                false => {
                    let mines = needs - side.apart_from(centre).len() as u32;
                    say_of!(why.forces, part, number, mines)
                }
            });
        }
        if !own.cells.is_empty() {
            let number = self.ring(centre);
            let cells = self.film.decide(own.cells, is_capped);
            self.film.say(match is_capped {
                true => say_of!(why.overflows, cells, number, mines = centre.needs),
                false => say_of!(why.supplied, cells, number),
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
            self.film.say(say!(why.exhausts, number));
            self.satisfy(&sides.map(|side| side.less(&centre.cells, side.needs)));
        } else {
            let numbers = self.ring_all(&sides);
            let mines = self.film.decide(outer.clone(), true);
            self.film.say(say_of!(why.capped, mines, number, numbers));
        }
    }

    pub(super) fn chain(&mut self, rests: &[Rest]) {
        let mut known = rests[0].clone();
        let (number, cells) = (self.ring(&known), self.stripe(&known));
        self.film
            .say(say_of!(why.needs, cells, number, mines = known.needs));
        for next in &rests[1..] {
            let rest = next.less(&known.cells, known.needs);
            self.stripe_all(&[known]);
            let (number, needs) = (self.ring(next), rest.needs as u32);
            let is_decided = needs == 0 || needs as usize == rest.cells.len();
            let cells = match is_decided {
                true => self.film.decide(rest.cells.clone(), needs > 0),
                false => self.stripe(&rest),
            };
            self.film.say(match needs {
                0 => say_of!(why.supplied, cells, number),
                _ if is_decided => say_of!(why.overflows, cells, number, mines = next.needs),
                _ => say_of!(why.leaves, cells, number, mines = needs),
            });
            known = rest;
        }
    }
}
