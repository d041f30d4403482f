//! Locked candidates, sets and fish, and the singles that their direct forms leave.

use play::say;

use super::{
    film::{Film, leaves, now_forced, rules_out},
    line::{Chip, Line},
    mark::{Ink::*, Mark},
    singles,
};
use crate::{Candidate, Cells, Digit, Grid, Unit, solver::Pattern};

pub fn pattern(film: &mut Film, pattern: &Pattern, place: Option<Candidate>, grid: &Grid) {
    let (area, cells, digits) = pattern.parts();
    let size = cells.len();
    let (look, single_in) = match *pattern {
        Pattern::LastCell { unit, at } => return singles::last_cell(film, unit, at),
        Pattern::HiddenSingle { unit, at } => return singles::hidden(film, unit, at, grid),
        Pattern::NakedSingle { at } => return singles::naked(film, at, grid),
        Pattern::NakedSet { unit, .. } => (say!(look.naked_set, unit, size), None),
        Pattern::HiddenSet { unit, .. } => (say!(look.hidden_set, unit, size), Some(unit)),
        Pattern::Locked {
            digit,
            base,
            single_in,
            ..
        } => (look_at_digit(digit, &[base]), single_in),
        Pattern::Fish {
            digit, ref bases, ..
        } => (look_at_digit(digit, bases), None),
    };
    film.point(look, area, Cells::NONE);
    film.marks.insert(0, Mark::Cells(area, Area));
    film.shade(cells, Evidence);
    film.pick_out(&film.board.list(cells, digits), Evidence);
    let (fact, effect) = statement(pattern);
    film.say(fact);
    if let Some((effect, covers)) = effect {
        film.shade_units(covers);
        film.say(effect);
    }
    film.strike(rules_out);
    if let (Some(at), Some(unit)) = (place, single_in) {
        film.shade_units(&[unit]);
        let (cell, digit) = film.show_answer(at);
        film.say(leaves(cell, digit, Some(unit)));
    }
}

pub fn look_at_digit(digit: Digit, units: &[Unit]) -> Line {
    let (digit, units) = (Area.digit(digit), Chip::units(units));
    say!(look.digit, digit, units)
}

/// What a pattern is and, if it acts on other units, what that means for them.
#[rustfmt::skip]
pub fn statement(pattern: &Pattern) -> (Line, Option<(Line, &[Unit])>) {
    match *pattern {
        Pattern::LastCell { unit, at } | Pattern::HiddenSingle { unit, at } =>
            (now_forced(at, Some(unit)), None),
        Pattern::NakedSingle { at } => (now_forced(at, None), None),
        Pattern::NakedSet { unit, cells, digits } => {
            let (cells, digits) = (Evidence.all_cells(cells), Evidence.all_digits(digits));
            (say!(pattern.naked_set, unit, cells, digits), None)
        }
        Pattern::HiddenSet { unit, cells, digits } => {
            let (cells, digits) = (Evidence.all_cells(cells), Evidence.all_digits(digits));
            (say!(pattern.hidden_set, unit, cells, digits), None)
        }
        Pattern::Locked { digit, cells, base, ref cover, .. } => {
            let (digit, cells) = (Evidence.digit(digit), Evidence.any_cell(cells));
            let effect = say!(pattern.serves_both, digit = digit.clone(), unit = *cover);
            let fact = say!(pattern.confined, unit = base, digit, cells);
            (fact, Some((effect, std::slice::from_ref(cover))))
        }
        Pattern::Fish { digit, ref bases, ref covers, .. } => {
            let (size, digit, bases) = (covers.len(), Evidence.digit(digit), Chip::units(bases));
            let effect = say!(pattern.fish_uses_up, size, digit = digit.clone(), covers = Chip::units(covers));
            let fact = say!(pattern.fish_confined, digit, bases, covers = Chip::units(covers));
            (fact, Some((effect, covers)))
        }
    }
}
