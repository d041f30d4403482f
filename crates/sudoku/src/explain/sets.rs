//! Sue de Coq and almost locked sets. The set that a sentence speaks of is the one that is shaded
//! as evidence.

use play::say;

use super::{
    film::{Film, cannot_both, either, follows, one_of, rules_out},
    line::Chip,
    mark::{Branch, Ink::*, Mark},
};
use crate::{Candidates, Cell, Cells, Digit, Link, Node, Unit};

pub fn sue_de_coq(film: &mut Film, core: Cells, partners: [(Unit, Cells); 2]) {
    let [(line, along), (square, beside)] = partners;
    film.point(
        say!(look.crossing, line, square),
        line.cells() | square,
        Cells::NONE,
    );
    film.shade_units(&[line, square]);
    film.shade(core, Special);
    film.pick_out(&film.board.list(core, Candidates::ALL), Evidence);
    let digits = Evidence.all_digits(film.board.digits_in(core));
    film.say(say!(set.crossing, cells = Special.all_cells(core), digits));
    for (branch, (unit, cells)) in (1..).zip(partners) {
        let digits = film.board.digits_in(cells);
        film.shade(cells, Evidence);
        film.pick_out(&film.board.list(core | cells, digits), True(branch));
        let (cells, digits) = (Evidence.all_cells(cells), True(branch).all_digits(digits));
        film.say(say!(set.partners, unit, cells, digits));
    }
    let count = (core | along | beside).len();
    // A digit that both kinds of partner have can be used twice.
    let twice = film.board.digits_in(along) & film.board.digits_in(beside);
    film.say(match twice.is_empty() {
        true => say!(set.just_enough, count),
        false => say!(set.twice, count, digits = Area.all_digits(twice)),
    });
    film.strike(rules_out);
}

pub fn chain(film: &mut Film, sets: &[Cells], joints: &[Digit]) {
    introduce_all(film, sets);
    let (digit, cells) = (joints[0], sets[0]);
    let digits = lock(film, cells, digit, 1);
    let absent = say!(
        set.if_absent,
        count = cells.len(),
        digit = False(1).digit(digit),
        cells = Evidence.all_cells(cells),
        digits = True(1).all_digits(digits)
    );
    film.say_over(absent, &[Mark::Cells(cells, Evidence)]);

    let mut from = node(film, cells, digit);
    film.draw(Mark::Digit(from.cells, digit, True(2)));
    let (cells, digit) = (Chip::unshaded(from.cells), True(2).digit(digit));
    film.say(say!(set.otherwise, digit, cells));
    for (index, &cells) in sets.iter().enumerate().skip(1) {
        let (to, branch) = (node(film, cells, from.digit), 2);
        let (link, unit) = (Link::weak(from, to), film.unit_of(from.cells | to.cells));
        film.draw(Mark::Link(link, branch));
        film.draw(Mark::Digit(to.cells, to.digit, False(branch)));
        film.say(follows(link, unit, branch));
        let digits = lock(film, cells, to.digit, branch);
        let left = say!(
            set.left,
            count = cells.len(),
            cells = Evidence.all_cells(cells),
            digits = True(branch).all_digits(digits)
        );
        film.say_over(left, &[Mark::Cells(cells, Evidence)]);
        if let Some(&next) = joints.get(index) {
            from = node(film, cells, next);
            if cells.len() > 1 {
                film.draw(Mark::Link(Link::strong(to, from), branch));
                let (count, cells) = (from.cells.len(), Area.any_cell(from.cells));
                film.say(say!(
                    set.so_in,
                    count,
                    cells,
                    digit = True(branch).digit(next)
                ));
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
        film.draw(Mark::Digit(cells, digit, Evidence));
        let sentence = cannot_both(film.unit_of(cells), first, second);
        film.say_over(sentence, &[Mark::Cells(cells, Evidence)]);
    }
    for (branch, cells) in (1..).zip(sets) {
        film.pick_out(
            &film.board.list(cells, Candidates::ALL - joints),
            True(branch),
        );
    }
    film.say(say!(set.both_locked, digits = Evidence.any_digit(joints)));
    film.strike(rules_out);
}

pub fn blossom(film: &mut Film, stem: Cell, petals: &[Cells]) {
    let digits = film.board.candidates(stem);
    film.point(
        say!(look.pivot, cell = Special.cell(stem)),
        Cells::NONE,
        stem,
    );
    film.cases(stem);
    for ((branch, digit), &cells) in (1..).zip(digits).zip(petals) {
        if !petals[..usize::from(branch) - 1].contains(&cells) {
            introduce(film, cells);
        }
        let (stem, digits) = (stem.with(digit), lock(film, cells, digit, branch));
        film.pick_out(&[stem], True(branch));
        film.draw(Mark::Link(
            Link::weak(stem, node(film, cells, digit)),
            branch,
        ));
        let locks = say!(
            set.stem,
            count = cells.len(),
            cell = Special.cell(stem.cell),
            digit = True(branch).digit(digit),
            cells = Evidence.all_cells(cells),
            digits = True(branch).all_digits(digits)
        );
        film.say_over(locks, &[Mark::Cells(cells, Evidence)]);
    }
    film.shade(stem.into(), Evidence);
    let cells = Cells::union(petals.iter().copied());
    conclude(film, cells);
}

fn node(film: &Film, set: Cells, digit: Digit) -> Node {
    let cells = film.board.places(digit) & set;
    Node { cells, digit }
}

fn introduce_all(film: &mut Film, sets: &[Cells]) {
    let several = sets.iter().copied().find(|set| set.len() > 1);
    let unit = film.home_of(several.unwrap_or(sets[0]));
    film.point(say!(look.almost_locked, unit), unit.cells(), Cells::NONE);
    sets.iter().for_each(|&cells| introduce(film, cells));
}

fn introduce(film: &mut Film, cells: Cells) {
    let (unit, digits) = (film.home_of(cells), film.board.digits_in(cells));
    let (sentence, ink) = match cells.single() {
        Some(cell) => (either(cell, digits), Special),
        None => {
            let (cells, digits) = (Evidence.all_cells(cells), Evidence.all_digits(digits));
            (say!(set.almost_locked, unit, cells, digits), Evidence)
        }
    };
    let all = film.board.list(cells, digits).into_iter();
    let mut marks: Vec<_> = all.map(|at| Mark::candidate(at, Evidence)).collect();
    marks.push(Mark::Cells(cells, ink));
    film.say_over(sentence, &marks);
    film.shade(cells, Area);
}

/// Draws a set as it is without a digit, and returns those that it is left with.
fn lock(film: &mut Film, cells: Cells, lost: Digit, branch: Branch) -> Candidates {
    let digits = film.board.digits_in(cells) - lost;
    film.pick_out(&film.board.list(cells, lost.into()), False(branch));
    film.pick_out(&film.board.list(cells, digits), True(branch));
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
        film.say_over(one_of(cells, digit), &[Mark::Cells(cells, Special)]);
    }
    film.strike(rules_out);
}
