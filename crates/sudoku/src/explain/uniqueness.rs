//! Patterns that would allow a second solution.

use super::{
    film::{Film, rules_out},
    mark::{Ink, Mark},
    sentence::Sentence::{self, *},
};
use crate::{
    Candidate, Candidates, Cells, Unit,
    solver::{Deadly, Escape},
};

pub fn deadly(film: &mut Film, pattern: &Deadly, escape: Escape) {
    let (cells, extras) = pattern.roof();
    if let Some(digits) = pattern.pair {
        film.point(LookAtSharedPair { digits, cells }, Cells::NONE, cells);
        let cells = pattern.cells;
        film.shade(cells, Ink::Evidence);
        digits.for_each(|digit| film.draw(Mark::Digit(cells, digit, Ink::Special)));
        film.say(CouldSwap { cells, digits });
    } else {
        film.point(LookAtGrave { cells }, Cells::NONE, cells);
    }
    film.pick_out(&pattern.extras, Ink::Evidence);
    film.shade(cells, Ink::Special);
    if pattern.pair.is_none() {
        let extras = pattern.extras.clone();
        film.say(Grave { extras });
    }
    film.say(match escape {
        Escape::OneDigit(digit) => OneOf { cells, digit },
        Escape::OneCell | Escape::Subset(..) | Escape::Locked(..) => NeedsExtra {
            cells,
            digits: extras,
        },
    });
    match escape {
        Escape::Subset(unit, cells, digits) => {
            film.shade_units(&[unit]);
            film.shade(cells, Ink::Evidence);
            film.say(ExtraCompletesSet {
                cells,
                digits,
                unit,
            });
        }
        Escape::Locked(unit, digit) => {
            film.shade_units(&[unit]);
            film.say(ExtraLeavesLocked { digit, unit });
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
    let look = LookAtSharedPair {
        digits,
        cells: supposed.cell.into(),
    };
    film.point(look, Cells::NONE, supposed.cell);
    film.shade(cells, Ink::Evidence);
    film.suppose(supposed, true, 0);
    for (at, unit) in forced {
        film.pick_out(&[at], Ink::True(0));
        let area = Mark::Cells(Cells::union(unit), Ink::Area);
        film.say_over(NowForced { at, unit }, &[area]);
    }
    film.say(WouldSwap);
    for &at in film.remove.iter().filter(|&&at| at != supposed) {
        film.say(LeadsToTheSame { at });
    }
    film.strike(one_solution);
}

pub fn avoidable(film: &mut Film, placed: Cells, completion: &[Candidate]) {
    film.point(LookAtOwnDigits { cells: placed }, Cells::NONE, placed);
    film.shade(placed, Ink::Evidence);
    film.say(NotClues { cells: placed });
    let cells = completion.iter().fold(Cells::NONE, |all, at| all | at.cell);
    film.shade(cells, Ink::Special);
    film.pick_out(completion, Ink::Special);
    film.say(WouldComplete {
        candidates: completion.to_vec(),
    });
    if film.remove == completion {
        return film.strike(one_solution);
    }
    let digit = film.remove[0].digit;
    film.draw(Mark::Digit(cells, digit, Ink::Evidence));
    film.say(NeedsExtra {
        cells,
        digits: digit.into(),
    });
    film.say(OneOf { cells, digit });
    film.strike(rules_out);
}

fn one_solution(candidates: Vec<Candidate>) -> Sentence {
    OneSolutionRulesOut { candidates }
}
