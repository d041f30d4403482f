//! Remote pairs, wings, turbot fish and finned fish.

use super::{
    film::{Film, either_way, first_of, rules_out},
    mark::{Ink, Mark},
    sentence::Sentence::*,
};
use crate::{Candidates, Cell, Cells, Link, Node, Unit};

fn show_twins(film: &mut Film, twins: &[Cell], digits: Candidates) {
    let (cell, cells) = (twins[0], Cells::union(twins.iter().copied()));
    film.point(LookForTwins { cell, digits }, Cells::NONE, cell);
    film.shade(cells, Ink::Evidence);
    let marks: Vec<_> = digits
        .map(|digit| Mark::Digit(cells, digit, Ink::Evidence))
        .collect();
    film.say_over(Twins { cells, digits }, &marks);
}

pub fn remote_pair(film: &mut Film, path: &[Cell]) {
    let (first, last) = (path[0], path[path.len() - 1]);
    let digits = film.board.candidates(first);
    show_twins(film, path, digits);
    let way = |skip: usize| -> Vec<_> {
        let turns = path.iter().zip(digits.cycle().skip(skip));
        turns.map(|(cell, digit)| cell.with(digit)).collect()
    };
    let (one_way, other_way) = (way(0), way(1));
    film.suppose(one_way[0], true, 0);
    for (&from, &at) in one_way.iter().zip(&one_way[1..]) {
        film.draw(Mark::Link(Link::weak(from, at.cell.with(from.digit)), 0));
        film.pick_out(&[at], Ink::True(0));
        film.say(NowForced { at, unit: None });
    }
    film.pick_out(&other_way, Ink::False(0));
    film.say(OtherWayRound { at: other_way[0] });
    for &cell in path.iter().step_by(2) {
        film.shade(cell.into(), Ink::Special);
    }
    film.say(SeesBothKinds { first, last });
    film.strike(rules_out);
}

pub fn w_wing(film: &mut Film, twins: [Cell; 2], link: Link, unit: Unit) {
    let (x, z) = (link.from.digit, film.remove[0].digit);
    show_twins(film, &twins, Candidates::from(x) | z);
    film.shade_units(&[unit]);
    let (first, second) = (link.from, link.to);
    film.two_places(unit, first, second);
    for ((branch, end), twin) in (1..).zip([first, second]).zip(twins) {
        let (place, result) = (first_of(end.cells), twin.with(z));
        film.pick_out(&[place.with(x), result], Ink::True(branch));
        film.pick_out(&[twin.with(x)], Ink::False(branch));
        film.draw(Mark::Link(Link::weak(end, twin.with(x)), branch));
        film.say(PlaceForces {
            place,
            result,
            branch,
        });
    }
    film.one_of(Cells::union(twins));
}

/// Each of the pivot's digits is a case, but for the one that is ruled out.
pub fn wing(film: &mut Film, cell: Cell, cells: Cells, links: &[Link], trio_in: Option<Unit>) {
    let (board, digit) = (film.board, film.remove[0].digit);
    film.point(LookAtPivot { cell }, Cells::NONE, cell);
    film.shade_units(trio_in.as_slice());
    film.cases(cell);
    for (branch, &link) in (1..).zip(links) {
        let pivot = cell.with(link.from.digit);
        film.pick_out(&[pivot], Ink::True(branch));
        film.draw(Mark::Digit(link.to.cells, pivot.digit, Ink::False(branch)));
        film.draw(Mark::Link(link, branch));
        if trio_in.is_some() {
            let (cells, digits) = (cells - cell, board.digits_in(cells) - pivot.digit);
            film.shade(cells, Ink::Evidence);
            film.pick_out(&board.list(cells, digits), Ink::Evidence);
            film.say(Trio {
                pivot,
                cells,
                digits,
            });
        } else {
            let result = first_of(link.to.cells).with(digit);
            film.shade(link.to.cells, Ink::Evidence);
            film.pick_out(&[result], Ink::True(branch));
            film.say(Pincer {
                pivot,
                result,
                branch,
            });
        }
    }
    film.shade(cell.into(), Ink::Evidence);
    film.one_of(board.places(digit) & cells);
}

pub fn turbot(
    film: &mut Film,
    [start, first, second, end]: [Node; 4],
    units: [Unit; 2],
    unit: Unit,
) {
    let look = LookAtDigit {
        digit: start.digit,
        units: units.to_vec(),
    };
    film.point(look, Cells::union(units), Cells::NONE);
    film.shade_units(&units);
    film.two_places(units[0], start, first);
    film.two_places(units[1], second, end);
    film.draw(Mark::Link(Link::weak(first, second), 0));
    film.say(CannotBoth {
        unit,
        first,
        second,
    });
    film.one_of(start.cells | end.cells);
}

pub fn finned_fish(film: &mut Film, [bases, covers]: [&[Unit]; 2], body: Cells, fins: Cells) {
    let (digit, units) = (film.remove[0].digit, bases.to_vec());
    film.point(
        LookAtDigit { digit, units },
        Cells::union(bases.iter().copied()),
        Cells::NONE,
    );
    film.shade(body, Ink::Evidence);
    film.shade(fins, Ink::Special);
    film.draw(Mark::Digit(body | fins, digit, Ink::Evidence));
    let area = |units: &[Unit]| [Mark::Cells(Cells::union(units.iter().copied()), Ink::Area)];
    let confined = ConfinedButForFins {
        digit,
        bases: bases.to_vec(),
        covers: covers.to_vec(),
        fins,
    };
    film.say_over(confined, &area(bases));
    film.draw(Mark::Digit(body, digit, Ink::True(1)));
    let without = WithoutFins {
        digit,
        covers: covers.to_vec(),
    };
    film.say_over(without, &area(covers));
    let [unit, ..] = first_of(fins).units();
    film.draw(Mark::Digit(fins, digit, Ink::True(2)));
    film.say_over(WithFin { digit, unit }, &area(&[unit]));
    film.shade_units(covers);
    film.strike(either_way);
}
