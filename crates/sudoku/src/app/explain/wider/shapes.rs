//! Remote pairs, W-Wings, avoidable rectangles and finned fish.

use super::{
    super::cells_of, Film, WiderSentence::*, either_way, first_of, one_solution, rules_out, weak,
};
use crate::{
    Candidate, Candidates, Cell, Cells, Link, Unit,
    app::{Ink, Mark, Sentence},
    board::Board,
};

fn show_twins(film: &mut Film, twins: &[Cell], digits: Candidates) {
    let (cell, cells) = (
        twins[0],
        twins.iter().fold(Cells::NONE, |all, &one| all | one),
    );
    film.point(LookForTwins { cell, digits }, Cells::NONE, cell);
    film.shade(cells, Ink::Evidence);
    let marks: Vec<_> = digits
        .map(|digit| Mark::Digit(cells, digit, Ink::Evidence))
        .collect();
    film.say_over(Twins { cells, digits }, &marks);
}

pub fn remote_pair(film: &mut Film, path: &[Cell], remove: &[Candidate], board: &Board) {
    let (first, last) = (path[0], path[path.len() - 1]);
    let digits = board.candidates(first);
    show_twins(film, path, digits);
    let way = |skip: usize| -> Vec<_> {
        let turns = path.iter().zip(digits.cycle().skip(skip));
        turns.map(|(cell, digit)| cell.with(digit)).collect()
    };
    let (one_way, other_way) = (way(0), way(1));
    film.pick_out(&one_way[..1], Ink::True(0));
    film.say(Sentence::Suppose {
        at: one_way[0],
        holds: true,
        branch: 0,
    });
    for (&from, &at) in one_way.iter().zip(&one_way[1..]) {
        film.draw(Mark::Link(weak(from, at.cell.with(from.digit)), 0));
        film.pick_out(&[at], Ink::True(0));
        film.say(NowForced { at, unit: None });
    }
    film.pick_out(&other_way, Ink::False(0));
    film.say(OtherWayRound { at: other_way[0] });
    for &cell in path.iter().step_by(2) {
        film.shade(cell.into(), Ink::Special);
    }
    film.say(SeesBothKinds { first, last });
    film.strike(remove, rules_out);
}

pub fn w_wing(film: &mut Film, twins: [Cell; 2], link: Link, unit: Unit, remove: &[Candidate]) {
    let (x, z) = (link.from.digit, remove[0].digit);
    show_twins(film, &twins, Candidates::from(x) | z);
    film.shade_units(&[unit]);
    let (first, second) = (link.from, link.to);
    film.shade(first.cells | second.cells, Ink::Evidence);
    film.draw(Mark::Digit(first.cells | second.cells, x, Ink::Evidence));
    film.draw(Mark::Link(link, 0));
    film.say(Sentence::TwoPlaces {
        unit,
        first,
        second,
    });
    for ((branch, end), twin) in (1..).zip([first, second]).zip(twins) {
        let (place, result) = (first_of(end.cells), twin.with(z));
        film.pick_out(&[place.with(x), result], Ink::True(branch));
        film.pick_out(&[twin.with(x)], Ink::False(branch));
        film.draw(Mark::Link(weak(end, twin.with(x)), branch));
        film.say(PlaceForces {
            place,
            result,
            branch,
        });
    }
    let cells = Cells::from(twins[0]) | twins[1];
    film.shade(cells, Ink::Special);
    film.say(Sentence::OneOf { cells, digit: z });
    film.strike(remove, rules_out);
}

pub fn avoidable(film: &mut Film, placed: Cells, completion: &[Candidate], remove: &[Candidate]) {
    film.point(LookAtOwnDigits { cells: placed }, Cells::NONE, placed);
    film.shade(placed, Ink::Evidence);
    film.say(NotClues { cells: placed });
    let cells = completion.iter().fold(Cells::NONE, |all, at| all | at.cell);
    film.shade(cells, Ink::Special);
    film.pick_out(completion, Ink::Special);
    film.say(WouldComplete {
        candidates: completion.to_vec(),
    });
    if remove == completion {
        return film.strike(remove, one_solution);
    }
    let digit = remove[0].digit;
    film.draw(Mark::Digit(cells, digit, Ink::Evidence));
    film.say(Sentence::NeedsExtra {
        cells,
        digits: digit.into(),
    });
    film.say(Sentence::OneOf { cells, digit });
    film.strike(remove, rules_out);
}

pub fn finned_fish(
    film: &mut Film,
    [bases, covers]: [&[Unit]; 2],
    body: Cells,
    fins: Cells,
    remove: &[Candidate],
) {
    let (digit, units) = (remove[0].digit, bases.to_vec());
    film.point(
        Sentence::LookAtDigit { digit, units },
        cells_of(bases),
        Cells::NONE,
    );
    film.shade(body, Ink::Evidence);
    film.shade(fins, Ink::Special);
    film.draw(Mark::Digit(body | fins, digit, Ink::Evidence));
    let area = |units: &[Unit]| [Mark::Cells(cells_of(units), Ink::Area)];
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
    film.strike(remove, either_way);
}
