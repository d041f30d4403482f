//! Cages and the rule of 45: first where a total comes from, and then what follows from it.

use play::{Value, say};

use super::{
    film::{Film, one_of, rules_out},
    line::Chip,
    mark::{Ink::*, Mark},
};
use crate::{
    Cage, Candidate, Candidates, Cells, Unit,
    solver::{Source, Sum, Upshot},
};

/// More sums or combinations than this are too many for a sentence.
const MOST_LISTED: usize = 6;

/// "1+2+4"
pub fn spelt_out(combination: Candidates) -> String {
    Vec::from_iter(combination.map(|digit| digit.to_string())).join("+")
}

fn any_of(combinations: &[Candidates]) -> Value<Chip> {
    Value::any(combinations.iter().copied().map(spelt_out))
}

pub fn sum(film: &mut Film, sum: &Sum, upshot: &Upshot, place: Option<Candidate>) {
    match sum.source {
        Source::Cage(cage) => cage_total(film, sum, cage, place),
        Source::Units { ref units, cages } => rule_of_45(film, sum, units, cages, place),
    }
    match upshot {
        Upshot::Digit => {}
        Upshot::Combinations { all, fitting } => {
            combinations(film, sum, all, fitting);
            film.strike(rules_out);
        }
        Upshot::Rest => rests(film, sum),
        Upshot::Needed(fitting) => needed(film, sum, fitting),
    }
}

fn cage_total(film: &mut Film, sum: &Sum, cage: Cage, place: Option<Candidate>) {
    let (unit, whole, total) = (Unit::from(cage), cage.sum, sum.total);
    film.point(say!(look.cage, unit), cage.cells, Cells::NONE);
    film.shade_units(&[unit]);
    film.draw(Mark::CageSums(cage.cells));
    film.shade(sum.written(), Evidence);
    let written = whole - total;
    if let Some(at) = place {
        let (cell, digit) = film.show_answer(at);
        return film.say(match written {
            0 => say!(cage.one_cell, cell, digit),
            _ => say!(cage.last_cell, written, whole, cell, digit),
        });
    }
    film.shade(sum.cells, Special);
    if written > 0 {
        film.draw(Mark::Total(sum.cells, total.into()));
        let cells = Special.all_cells(sum.cells);
        film.say(say!(cage.still_needs, written, whole, total, cells));
    }
}

fn rule_of_45(film: &mut Film, sum: &Sum, units: &[Unit], cages: Cells, place: Option<Candidate>) {
    let (area, count, board) = (Cells::union(units.iter().copied()), units.len(), film.board);
    let whole = 45 * count as u16;
    film.point(
        say!(look.add_up, units = Chip::units(units)),
        area,
        Cells::NONE,
    );
    film.shade_units(units);
    let rule = say!(sum.whole, count, units = Chip::units(units), whole);
    film.say_over(rule, &[Mark::Total(area, whole)]);

    let chosen = (board.geometry().cages().iter()).filter(|cage| cage.cells.within(cages));
    let sums: Vec<_> = chosen.map(|cage| u16::from(cage.sum)).collect();
    let mut total: u16 = sums.iter().sum();
    film.shade(cages, Evidence);
    film.draw(Mark::CageSums(cages));
    let working = match sums.len() {
        2..=MOST_LISTED => format!(
            "{} = {total}",
            Vec::from_iter(sums.iter().map(u16::to_string)).join(" + ")
        ),
        _ => total.to_string(),
    };
    film.say(say!(sum.cages, count = sums.len(), working));

    let (missed, beyond) = ((area - cages) - board.open(), (cages - area) - board.open());
    if !missed.is_empty() {
        let (before, more) = (total, board.grid().total(missed));
        total += more;
        let line = say!(
            sum.with_digits,
            cells = Special.all_cells(missed),
            before,
            more,
            total
        );
        film.say_over(line, &[Mark::Cells(missed, Special)]);
        film.shade(missed, Evidence);
    }
    if !beyond.is_empty() {
        let (before, less) = (total, board.grid().total(beyond));
        total -= less;
        let line = say!(
            sum.without_digits,
            cells = Special.all_cells(beyond),
            before,
            less,
            total
        );
        film.say_over(line, &[Mark::Cells(beyond, Special)]);
    }

    let (larger, smaller) = (whole.max(total), whole.min(total));
    let (cells, difference) = match place {
        Some(at) => {
            let (cell, digit) = film.show_answer(at);
            (cell, digit.into())
        }
        None => {
            film.shade(sum.cells, Special);
            film.draw(Mark::Total(sum.cells, sum.total.into()));
            (Special.all_cells(sum.cells), Value::from(sum.total))
        }
    };
    film.say(match sum.cells.within(area) {
        true => say!(sum.left_over, cells, larger, smaller, difference),
        false => say!(sum.sticks_out, cells, larger, smaller, difference),
    });
}

fn combinations(film: &mut Film, sum: &Sum, all: &[Candidates], fitting: &[Candidates]) {
    let (count, total) = (sum.cells.len(), sum.total);
    let is_listed = all.len() <= MOST_LISTED;
    if is_listed {
        let ways = any_of(all);
        film.say(match sum.written().is_empty() {
            true => say!(cage.ways, count, total, ways),
            false => say!(cage.ways_left, count, total, ways),
        });
    }
    if !is_listed || (all.len() > 1 && fitting != all) {
        show_fitting(film, sum, fitting);
    }
}

fn show_fitting(film: &mut Film, sum: &Sum, fitting: &[Candidates]) {
    let used = fitting.iter().fold(Candidates::NONE, |all, &one| all | one);
    film.pick_out(&film.board.list(sum.cells, used), Evidence);
    let cells = Special.all_cells(sum.cells);
    film.say(say!(
        cage.fitting,
        cells,
        total = sum.total,
        ways = any_of(fitting)
    ));
}

/// A frame for each cell that loses a digit.
fn rests(film: &mut Film, sum: &Sum) {
    for cell in sum.cells {
        let lost = film.remove.iter().filter(|at| at.cell == cell);
        let lost = lost.fold(Candidates::NONE, |all, at| all | at.digit);
        let too_large = lost.filter(|digit| digit.get() >= sum.total);
        let too_large = too_large.fold(Candidates::NONE, |all, digit| all | digit);
        let (others, total) = (sum.cells - cell, sum.total);
        for (digits, leaves_some) in [(too_large, false), (lost - too_large, true)] {
            if digits.is_empty() {
                continue;
            }
            film.pick_out(&film.board.list(cell.into(), digits), Wrong);
            let rests = Value::any(digits.map(|digit| total.saturating_sub(digit.get())));
            let (cell, digits) = (Special.cell(cell), Wrong.any_digit(digits));
            let (count, cells) = (others.len(), Evidence.all_cells(others));
            let line = match leaves_some {
                true => say!(cage.no_rest, cell, digits, rests, count, cells),
                false => say!(cage.too_large, cell, digits, total, cells),
            };
            film.say_over(line, &[Mark::Cells(others, Evidence)]);
        }
    }
    film.strike(rules_out);
}

fn needed(film: &mut Film, sum: &Sum, fitting: &[Candidates]) {
    let (digit, lasting) = (film.remove[0].digit, film.marks.clone());
    show_fitting(film, sum, fitting);
    film.marks = lasting;
    let places = film.board.places(digit) & sum.cells;
    film.draw(Mark::Digit(places, digit, Evidence));
    film.say(say!(
        cage.needed,
        count = fitting.len(),
        digit = Evidence.digit(digit)
    ));
    if places.len() > 1 {
        film.say(one_of(places, digit));
    }
    film.strike(rules_out);
}
