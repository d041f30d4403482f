//! The arguments of the techniques that have a fixed shape.

use super::Film;
use crate::{
    Candidates, Cells, Escape, Step, Technique,
    app::{Ink, Mark, Sentence},
};

fn show_pattern(film: &mut Film, step: &Step) {
    film.shade(step.cells, Ink::Evidence);
    film.pick_out(&step.marks, Ink::Evidence);
}

pub fn locked(film: &mut Film, step: &Step) {
    let digit = step.marks[0].digit;
    show_pattern(film, step);
    film.say(Sentence::Confined {
        unit: step.units[0],
        digit,
        cells: step.cells,
    });
    let unit = step.targets[0];
    film.shade_units(&[unit]);
    film.say(Sentence::ServesBoth { digit, unit });
    film.conclude(step);
}

pub fn naked_set(film: &mut Film, step: &Step) {
    show_pattern(film, step);
    film.say(Sentence::NakedSet {
        unit: step.units[0],
        cells: step.cells,
        digits: step.digits,
    });
    film.conclude(step);
}

pub fn hidden_set(film: &mut Film, step: &Step) {
    show_pattern(film, step);
    film.say(Sentence::HiddenSet {
        unit: step.units[0],
        cells: step.cells,
        digits: step.digits,
    });
    film.conclude(step);
}

pub fn fish(film: &mut Film, step: &Step) {
    let digit = step.marks[0].digit;
    show_pattern(film, step);
    film.say(Sentence::FishConfined {
        digit,
        bases: step.units.clone(),
        covers: step.targets.clone(),
    });
    film.shade_units(&step.targets);
    film.say(Sentence::FishUsesUp {
        digit,
        covers: step.targets.clone(),
    });
    film.conclude(step);
}

pub fn turbot(film: &mut Film, step: &Step) {
    let (joint, digit) = (step.links[1], step.marks[0].digit);
    for (&unit, link) in step.units.iter().zip([step.links[0], step.links[2]]) {
        let (first, second) = (link.from, link.to);
        film.shade(first.cells | second.cells, Ink::Evidence);
        film.draw(Mark::Digit(
            first.cells | second.cells,
            digit,
            Ink::Evidence,
        ));
        film.draw(Mark::Link(link, 0));
        film.say(Sentence::TwoPlaces {
            unit,
            first,
            second,
        });
    }
    film.draw(Mark::Link(joint, 0));
    film.say(Sentence::CannotBoth {
        unit: step.targets[0],
        first: joint.from,
        second: joint.to,
    });
    let cells = step.focus;
    film.shade(cells, Ink::Special);
    film.say(Sentence::OneOf { cells, digit });
    film.conclude(step);
}

/// Each of the pivot's digits is a case, but for the one that is ruled out.
pub fn wing(film: &mut Film, step: &Step) {
    let (Some(cell), digit) = (step.focus.single(), step.remove[0].digit) else {
        return;
    };
    let mut own = step.marks.clone();
    own.retain(|at| at.cell == cell);
    film.shade(step.focus, Ink::Special);
    film.pick_out(&own, Ink::Evidence);
    let digits = own.iter().fold(Candidates::NONE, |all, at| all | at.digit);
    film.say(Sentence::Either { cell, digits });
    for (branch, &link) in (1..).zip(&step.links) {
        let pivot = cell.with(link.from.digit);
        film.pick_out(&[pivot], Ink::True(branch));
        film.draw(Mark::Digit(link.to.cells, pivot.digit, Ink::False(branch)));
        film.draw(Mark::Link(link, branch));
        match link.to.cells.single() {
            Some(pincer) if step.technique != Technique::WxyzWing => {
                let result = pincer.with(digit);
                film.shade(pincer.into(), Ink::Evidence);
                film.pick_out(&[result], Ink::True(branch));
                film.say(Sentence::Pincer {
                    pivot,
                    result,
                    branch,
                });
            }
            _ => {
                let (cells, digits) = (step.cells - cell, step.digits - pivot.digit);
                let mut left = step.marks.clone();
                left.retain(|at| cells.contains(at.cell) && digits.contains(at.digit));
                film.shade(cells, Ink::Evidence);
                film.pick_out(&left, Ink::Evidence);
                film.say(Sentence::Trio {
                    pivot,
                    cells,
                    digits,
                });
            }
        }
    }
    let holders = step.marks.iter().filter(|at| at.digit == digit);
    let cells = holders.fold(Cells::NONE, |all, at| all | at.cell);
    film.shade(step.focus, Ink::Evidence);
    film.shade(cells, Ink::Special);
    film.say(Sentence::OneOf { cells, digit });
    film.conclude(step);
}

/// Unique rectangles, unique loops and BUG: the step's marks are the extra candidates.
pub fn deadly(film: &mut Film, step: &Step) {
    let (cells, digits) = (step.cells, step.digits);
    if step.technique == Technique::Bug {
        film.pick_out(&step.marks, Ink::Evidence);
        film.shade(step.focus, Ink::Special);
        film.say(Sentence::Grave {
            extras: step.marks.clone(),
        });
    } else {
        film.shade(cells, Ink::Evidence);
        digits.for_each(|digit| film.draw(Mark::Digit(cells, digit, Ink::Special)));
        film.say(Sentence::CouldSwap { cells, digits });
        film.pick_out(&step.marks, Ink::Evidence);
        film.shade(step.focus, Ink::Special);
    }
    let extras = (step.marks.iter()).fold(Candidates::NONE, |all, at| all | at.digit);
    let cells = step.focus;
    film.say(match step.escape {
        Some(Escape::OneDigit(digit)) => Sentence::OneOf { cells, digit },
        _ => Sentence::NeedsExtra {
            cells,
            digits: extras,
        },
    });
    film.shade_units(&step.targets);
    match (step.escape, step.targets.first()) {
        (Some(Escape::Subset(cells, digits)), Some(&unit)) => {
            film.shade(cells, Ink::Evidence);
            film.say(Sentence::ExtraCompletesSet {
                cells,
                digits,
                unit,
            });
        }
        (Some(Escape::Locked(digit)), Some(&unit)) => {
            film.say(Sentence::ExtraLeavesLocked { digit, unit });
        }
        _ => {}
    }
    film.conclude(step);
}
