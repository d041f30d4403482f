//! Locked candidates, sets and fish, and the singles that their direct forms leave.

use super::{
    film::{Film, rules_out},
    mark::{Ink, Mark},
    sentence::Sentence::{self, *},
    singles,
};
use crate::{Candidate, Cells, Grid, Unit, solver::Pattern};

pub fn pattern(film: &mut Film, pattern: &Pattern, place: Option<Candidate>, grid: &Grid) {
    let (area, cells, digits) = pattern.parts();
    let size = cells.len();
    let (look, single_in) = match *pattern {
        Pattern::LastCell { unit, at } => return singles::last_cell(film, unit, at),
        Pattern::HiddenSingle { unit, at } => return singles::hidden(film, unit, at, grid),
        Pattern::NakedSingle { at } => return singles::naked(film, at, grid),
        Pattern::NakedSet { unit, .. } => (LookForNakedSet { unit, size }, None),
        Pattern::HiddenSet { unit, .. } => (LookForHiddenSet { unit, size }, Some(unit)),
        Pattern::Locked {
            digit,
            base,
            single_in,
            ..
        } => {
            let units = vec![base];
            (LookAtDigit { digit, units }, single_in)
        }
        Pattern::Fish {
            digit, ref bases, ..
        } => {
            let units = bases.clone();
            (LookAtDigit { digit, units }, None)
        }
    };
    film.point(look, area, Cells::NONE);
    film.marks.insert(0, Mark::Cells(area, Ink::Area));
    film.shade(cells, Ink::Evidence);
    film.pick_out(&film.board.list(cells, digits), Ink::Evidence);
    let (fact, effect) = statement(pattern);
    film.say(fact);
    if let Some((effect, covers)) = effect {
        film.shade_units(covers);
        film.say(effect);
    }
    film.strike(rules_out);
    if let (Some(at), Some(unit)) = (place, single_in) {
        film.shade_units(&[unit]);
        film.show_answer(at);
        film.say(OnePlaceLeft { unit, at });
    }
}

/// What a pattern is and, if it acts on other units, what that means for them.
#[rustfmt::skip]
pub fn statement(pattern: &Pattern) -> (Sentence, Option<(Sentence, &[Unit])>) {
    match *pattern {
        Pattern::LastCell { unit, at } | Pattern::HiddenSingle { unit, at } =>
            (NowForced { at, unit: Some(unit) }, None),
        Pattern::NakedSingle { at } => (NowForced { at, unit: None }, None),
        Pattern::NakedSet { unit, cells, digits } => (NakedSet { unit, cells, digits }, None),
        Pattern::HiddenSet { unit, cells, digits } => (HiddenSet { unit, cells, digits }, None),
        Pattern::Locked { digit, cells, base, ref cover, .. } => (
            Confined { unit: base, digit, cells },
            Some((ServesBoth { digit, unit: *cover }, std::slice::from_ref(cover))),
        ),
        Pattern::Fish { digit, ref bases, ref covers, .. } => (
            FishConfined { digit, bases: bases.clone(), covers: covers.clone() },
            Some((FishUsesUp { digit, covers: covers.clone() }, covers)),
        ),
    }
}
