//! Sue de Coq and almost locked sets. The set that a sentence speaks of is the one that is shaded
//! as evidence.

use super::{
    film::{Film, rules_out, unit_of},
    mark::{Branch, Ink, Mark},
    sentence::Sentence::*,
};
use crate::{Candidates, Cell, Cells, Digit, Link, Node, Unit};

pub fn sue_de_coq(film: &mut Film, core: Cells, partners: [(Unit, Cells); 2]) {
    let [(line, along), (square, beside)] = partners;
    film.point(
        LookAtCrossing { line, square },
        line.cells() | square,
        Cells::NONE,
    );
    film.shade_units(&[line, square]);
    film.shade(core, Ink::Special);
    film.pick_out(&film.board.list(core, Candidates::ALL), Ink::Evidence);
    film.say(Crossing {
        cells: core,
        digits: film.board.digits_in(core),
    });
    for (branch, (unit, cells)) in (1..).zip(partners) {
        let digits = film.board.digits_in(cells);
        film.shade(cells, Ink::Evidence);
        film.pick_out(&film.board.list(core | cells, digits), Ink::True(branch));
        film.say(Partners {
            unit,
            cells,
            digits,
            branch,
        });
    }
    film.say(JustEnough {
        cells: (core | along | beside).len(),
        twice: film.board.digits_in(along) & film.board.digits_in(beside),
    });
    film.strike(rules_out);
}

pub fn chain(film: &mut Film, sets: &[Cells], joints: &[Digit]) {
    introduce_all(film, sets);
    let (digit, cells) = (joints[0], sets[0]);
    let digits = lock(film, cells, digit, 1);
    let absent = IfAbsent {
        digit,
        cells,
        digits,
    };
    film.say_over(absent, &[Mark::Cells(cells, Ink::Evidence)]);

    let mut from = node(film, cells, digit);
    film.draw(Mark::Digit(from.cells, digit, Ink::True(2)));
    film.say(Otherwise { node: from });
    for (index, &cells) in sets.iter().enumerate().skip(1) {
        let (to, branch) = (node(film, cells, from.digit), 2);
        let (link, unit) = (Link::weak(from, to), Some(unit_of(from.cells | to.cells)));
        film.draw(Mark::Link(link, branch));
        film.draw(Mark::Digit(to.cells, to.digit, Ink::False(branch)));
        film.say(Follows { link, unit, branch });
        let digits = lock(film, cells, to.digit, branch);
        let left = LeftToFill {
            cells,
            digits,
            branch,
        };
        film.say_over(left, &[Mark::Cells(cells, Ink::Evidence)]);
        if let Some(&next) = joints.get(index) {
            from = node(film, cells, next);
            if cells.len() > 1 {
                film.draw(Mark::Link(Link::strong(to, from), branch));
                film.say(SoItIsIn { node: from });
            }
        }
    }
    conclude(film, sets[0] | sets[sets.len() - 1]);
}

pub fn doubly_joined(film: &mut Film, sets: [Cells; 2], joints: Candidates) {
    introduce_all(film, &sets);
    for digit in joints {
        let [first, second] = sets.map(|cells| node(film, cells, digit));
        let cells = first.cells | second.cells;
        film.draw(Mark::Link(Link::weak(first, second), 0));
        film.draw(Mark::Digit(cells, digit, Ink::Evidence));
        let sentence = CannotBoth {
            unit: unit_of(cells),
            first,
            second,
        };
        film.say_over(sentence, &[Mark::Cells(cells, Ink::Evidence)]);
    }
    for (branch, cells) in (1..).zip(sets) {
        film.pick_out(
            &film.board.list(cells, Candidates::ALL - joints),
            Ink::True(branch),
        );
    }
    film.say(BothLocked { joints });
    film.strike(rules_out);
}

pub fn blossom(film: &mut Film, stem: Cell, petals: &[Cells]) {
    let digits = film.board.candidates(stem);
    film.point(LookAtPivot { cell: stem }, Cells::NONE, stem);
    film.cases(stem);
    for ((branch, digit), &cells) in (1..).zip(digits).zip(petals) {
        if !petals[..usize::from(branch) - 1].contains(&cells) {
            introduce(film, cells);
        }
        let (stem, digits) = (stem.with(digit), lock(film, cells, digit, branch));
        film.pick_out(&[stem], Ink::True(branch));
        film.draw(Mark::Link(
            Link::weak(stem, node(film, cells, digit)),
            branch,
        ));
        let locks = StemLocks {
            stem,
            cells,
            digits,
            branch,
        };
        film.say_over(locks, &[Mark::Cells(cells, Ink::Evidence)]);
    }
    film.shade(stem.into(), Ink::Evidence);
    let cells = Cells::union(petals.iter().copied());
    conclude(film, cells);
}

fn node(film: &Film, set: Cells, digit: Digit) -> Node {
    let cells = film.board.places(digit) & set;
    Node { cells, digit }
}

fn introduce_all(film: &mut Film, sets: &[Cells]) {
    let several = sets.iter().copied().find(|set| set.len() > 1);
    let unit = unit_of(several.unwrap_or(sets[0]));
    film.point(LookForAlmostLocked { unit }, unit.cells(), Cells::NONE);
    sets.iter().for_each(|&cells| introduce(film, cells));
}

fn introduce(film: &mut Film, cells: Cells) {
    let (unit, digits) = (unit_of(cells), film.board.digits_in(cells));
    let (sentence, ink) = match cells.single() {
        Some(cell) => (Either { cell, digits }, Ink::Special),
        None => (
            AlmostLocked {
                unit,
                cells,
                digits,
            },
            Ink::Evidence,
        ),
    };
    let all = film.board.list(cells, digits).into_iter();
    let mut marks: Vec<_> = all.map(|at| Mark::candidate(at, Ink::Evidence)).collect();
    marks.push(Mark::Cells(cells, ink));
    film.say_over(sentence, &marks);
    film.shade(cells, Ink::Area);
}

/// Draws a set as it is without a digit, and returns those that it is left with.
fn lock(film: &mut Film, cells: Cells, lost: Digit, branch: Branch) -> Candidates {
    let digits = film.board.digits_in(cells) - lost;
    film.pick_out(&film.board.list(cells, lost.into()), Ink::False(branch));
    film.pick_out(&film.board.list(cells, digits), Ink::True(branch));
    digits
}

/// One of the sets that make up `ends` is locked, and each of them has every digit that is removed.
fn conclude(film: &mut Film, ends: Cells) {
    for digit in film
        .remove
        .iter()
        .fold(Candidates::NONE, |all, at| all | at.digit)
    {
        let cells = film.board.places(digit) & ends;
        film.say_over(OneOf { cells, digit }, &[Mark::Cells(cells, Ink::Special)]);
    }
    film.strike(rules_out);
}
