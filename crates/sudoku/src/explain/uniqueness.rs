//! Patterns that would allow a second solution.

use play::say;

use super::{
    film::{Film, now_forced, one_of, rules_out},
    line::{Chip, Line},
    mark::{Ink::*, Mark},
};
use crate::{
    Candidate, Candidates, Cells, Unit,
    solver::{Deadly, Escape},
};

pub fn deadly(film: &mut Film, pattern: &Deadly, escape: Escape) {
    let (cells, extras) = pattern.roof();
    if let Some(digits) = pattern.pair {
        point_at_pair(film, cells, digits);
        let cells = pattern.cells;
        film.shade(cells, Evidence);
        digits.for_each(|digit| film.draw(Mark::Digit(cells, digit, Special)));
        let (cells, digits) = (Evidence.all_cells(cells), Special.all_digits(digits));
        film.say(say!(deadly.could_swap, cells, digits));
    } else {
        let look = say!(look.grave, cells = Special.all_cells(cells));
        film.point(look, Cells::NONE, cells);
    }
    film.pick_out(&pattern.extras, Evidence);
    film.shade(cells, Special);
    if pattern.pair.is_none() {
        let extras = Evidence.candidates(&pattern.extras);
        film.say(say!(deadly.grave, extras));
    }
    film.say(match escape {
        Escape::OneDigit(digit) => one_of(cells, digit),
        Escape::OneCell | Escape::Subset(..) | Escape::Locked(..) => needs_extra(cells, extras),
    });
    match escape {
        Escape::Subset(unit, cells, digits) => {
            film.shade_units(&[unit]);
            film.shade(cells, Evidence);
            let (cells, digits) = (Evidence.all_cells(cells), Area.all_digits(digits));
            film.say(say!(deadly.completes_set, cells, digits, unit));
        }
        Escape::Locked(unit, digit) => {
            film.shade_units(&[unit]);
            let digit = Special.digit(digit);
            film.say(say!(deadly.leaves_locked, digit, unit));
        }
        Escape::OneCell | Escape::OneDigit(_) => {}
    }
    film.strike(rules_out);
}

pub fn rectangle(film: &mut Film, corners: [(Candidate, Option<Unit>); 4]) {
    let (mut cells, mut digits) = (Cells::NONE, Candidates::NONE);
    for (at, _) in corners {
        cells |= at.cell;
        digits |= at.digit;
    }
    let [(supposed, _), forced @ ..] = corners;
    point_at_pair(film, supposed.cell.into(), digits);
    film.shade(cells, Evidence);
    film.suppose(supposed, true, 0);
    for (at, unit) in forced {
        film.pick_out(&[at], True(0));
        let area = Mark::Cells(Cells::union(unit), Area);
        film.say_over(now_forced(at, unit), &[area]);
    }
    film.say(say!(rectangle.would_swap));
    for &at in film.remove.iter().filter(|&&at| at != supposed) {
        let (cell, digit) = (Evidence.cell(at.cell), True(0).digit(at.digit));
        film.say(say!(rectangle.the_same, cell, digit));
    }
    film.strike(one_solution);
}

pub fn avoidable(film: &mut Film, placed: Cells, completion: &[Candidate]) {
    let look = say!(look.own_digits, cells = Special.all_cells(placed));
    film.point(look, Cells::NONE, placed);
    film.shade(placed, Evidence);
    let cells = Evidence.all_cells(placed);
    film.say(say!(rectangle.not_clues, cells));
    let cells = completion.iter().fold(Cells::NONE, |all, at| all | at.cell);
    film.shade(cells, Special);
    film.pick_out(completion, Special);
    let candidates = Special.candidates(completion);
    film.say(say!(rectangle.would_complete, candidates));
    if film.remove == completion {
        return film.strike(one_solution);
    }
    let digit = film.remove[0].digit;
    film.draw(Mark::Digit(cells, digit, Evidence));
    film.say(needs_extra(cells, digit.into()));
    film.say(one_of(cells, digit));
    film.strike(rules_out);
}

fn point_at_pair(film: &mut Film, start: Cells, digits: Candidates) {
    let (cells, digits) = (Special.all_cells(start), Area.all_digits(digits));
    film.point(say!(look.shared_pair, cells, digits), Cells::NONE, start);
}

/// One of the cells holds one of the digits.
fn needs_extra(cells: Cells, digits: Candidates) -> Line {
    let (count, cells) = (cells.len(), Special.any_cell(cells));
    let digits = Evidence.any_digit(digits);
    say!(deadly.needs_extra, count, cells, digits)
}

fn one_solution(candidates: Chip) -> Line {
    say!(rectangle.rules_out, candidates)
}
