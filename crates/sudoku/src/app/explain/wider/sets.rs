//! Sue de Coq and almost locked sets. The set that a sentence speaks of is the one that is shaded
//! as evidence.

use super::{Film, WiderSentence::*, rules_out, unit_of, weak};
use crate::{
    Candidate, Candidates, Cell, Cells, Digit, Link, Node, Unit,
    app::{Branch, Ink, Mark, Sentence},
    board::Board,
};

pub fn sue_de_coq(
    film: &mut Film,
    core: Cells,
    partners: [(Unit, Cells); 2],
    remove: &[Candidate],
    board: &Board,
) {
    let [(line, along), (square, beside)] = partners;
    film.point(
        LookAtCrossing { line, square },
        line.cells() | square,
        Cells::NONE,
    );
    film.shade_units(&[line, square]);
    film.shade(core, Ink::Special);
    film.pick_out(&board.list(core, Candidates::ALL), Ink::Evidence);
    film.say(Crossing {
        cells: core,
        digits: board.digits_in(core),
    });
    for (branch, (unit, cells)) in (1..).zip(partners) {
        let digits = board.digits_in(cells);
        film.shade(cells, Ink::Evidence);
        film.pick_out(&board.list(core | cells, digits), Ink::True(branch));
        film.say(Partners {
            unit,
            cells,
            digits,
            branch,
        });
    }
    film.say(JustEnough {
        cells: (core | along | beside).len(),
        twice: board.digits_in(along) & board.digits_in(beside),
    });
    film.strike(remove, rules_out);
}

pub fn chain(
    film: &mut Film,
    sets: &[Cells],
    joints: &[Digit],
    remove: &[Candidate],
    board: &Board,
) {
    introduce_all(film, sets, board);
    let (digit, cells) = (joints[0], sets[0]);
    let digits = lock(film, cells, digit, 1, board);
    let absent = IfAbsent {
        digit,
        cells,
        digits,
    };
    film.say_over(absent, &[Mark::Cells(cells, Ink::Evidence)]);

    let mut from = node(cells, digit, board);
    film.draw(Mark::Digit(from.cells, digit, Ink::True(2)));
    film.say(Otherwise { node: from });
    for (index, &cells) in sets.iter().enumerate().skip(1) {
        let (to, branch) = (node(cells, from.digit, board), 2);
        let (link, unit) = (weak(from, to), Some(unit_of(from.cells | to.cells)));
        film.draw(Mark::Link(link, branch));
        film.draw(Mark::Digit(to.cells, to.digit, Ink::False(branch)));
        film.say(Sentence::Follows { link, unit, branch });
        let digits = lock(film, cells, to.digit, branch, board);
        let left = LeftToFill {
            cells,
            digits,
            branch,
        };
        film.say_over(left, &[Mark::Cells(cells, Ink::Evidence)]);
        if let Some(&next) = joints.get(index) {
            from = node(cells, next, board);
            if cells.len() > 1 {
                let link = Link {
                    strong: true,
                    ..weak(to, from)
                };
                film.draw(Mark::Link(link, branch));
                film.say(SoItIsIn { node: from });
            }
        }
    }
    conclude(film, sets[0] | sets[sets.len() - 1], remove, board);
}

pub fn doubly_joined(
    film: &mut Film,
    sets: [Cells; 2],
    joints: Candidates,
    remove: &[Candidate],
    board: &Board,
) {
    introduce_all(film, &sets, board);
    for digit in joints {
        let [first, second] = sets.map(|cells| node(cells, digit, board));
        let cells = first.cells | second.cells;
        film.draw(Mark::Link(weak(first, second), 0));
        film.draw(Mark::Digit(cells, digit, Ink::Evidence));
        let sentence = Sentence::CannotBoth {
            unit: unit_of(cells),
            first,
            second,
        };
        film.say_over(sentence, &[Mark::Cells(cells, Ink::Evidence)]);
    }
    for (branch, cells) in (1..).zip(sets) {
        film.pick_out(
            &board.list(cells, Candidates::ALL - joints),
            Ink::True(branch),
        );
    }
    film.say(BothLocked { joints });
    film.strike(remove, rules_out);
}

pub fn blossom(film: &mut Film, stem: Cell, petals: &[Cells], remove: &[Candidate], board: &Board) {
    let digits = board.candidates(stem);
    film.point(Sentence::LookAtPivot { cell: stem }, Cells::NONE, stem);
    film.shade(stem.into(), Ink::Special);
    film.pick_out(&board.list(stem.into(), digits), Ink::Evidence);
    film.say(Sentence::Either { cell: stem, digits });
    for ((branch, digit), &cells) in (1..).zip(digits).zip(petals) {
        if !petals[..usize::from(branch) - 1].contains(&cells) {
            introduce(film, cells, board);
        }
        let (stem, digits) = (stem.with(digit), lock(film, cells, digit, branch, board));
        film.pick_out(&[stem], Ink::True(branch));
        film.draw(Mark::Link(weak(stem, node(cells, digit, board)), branch));
        let locks = StemLocks {
            stem,
            cells,
            digits,
            branch,
        };
        film.say_over(locks, &[Mark::Cells(cells, Ink::Evidence)]);
    }
    film.shade(stem.into(), Ink::Evidence);
    let cells = petals.iter().fold(Cells::NONE, |all, &petal| all | petal);
    conclude(film, cells, remove, board);
}

fn node(set: Cells, digit: Digit, board: &Board) -> Node {
    let cells = board.places(digit) & set;
    Node { cells, digit }
}

fn introduce_all(film: &mut Film, sets: &[Cells], board: &Board) {
    let several = sets.iter().copied().find(|set| set.len() > 1);
    let unit = unit_of(several.unwrap_or(sets[0]));
    film.point(LookForAlmostLocked { unit }, unit.cells(), Cells::NONE);
    sets.iter().for_each(|&cells| introduce(film, cells, board));
}

fn introduce(film: &mut Film, cells: Cells, board: &Board) {
    let (unit, digits) = (unit_of(cells), board.digits_in(cells));
    let (sentence, ink) = match cells.single() {
        Some(cell) => (Sentence::Either { cell, digits }, Ink::Special),
        None => (
            AlmostLocked {
                unit,
                cells,
                digits,
            }
            .into(),
            Ink::Evidence,
        ),
    };
    let all = board.list(cells, digits).into_iter();
    let mut marks: Vec<_> = all.map(|at| Mark::candidate(at, Ink::Evidence)).collect();
    marks.push(Mark::Cells(cells, ink));
    film.say_over(sentence, &marks);
    film.shade(cells, Ink::Area);
}

/// Draws a set as it is without a digit, and returns those that it is left with.
fn lock(film: &mut Film, cells: Cells, lost: Digit, branch: Branch, board: &Board) -> Candidates {
    let digits = board.digits_in(cells) - lost;
    film.pick_out(&board.list(cells, lost.into()), Ink::False(branch));
    film.pick_out(&board.list(cells, digits), Ink::True(branch));
    digits
}

/// One of the sets that make up `ends` is locked, and each of them has every digit that is removed.
fn conclude(film: &mut Film, ends: Cells, remove: &[Candidate], board: &Board) {
    for digit in remove
        .iter()
        .fold(Candidates::NONE, |all, at| all | at.digit)
    {
        let cells = board.places(digit) & ends;
        film.say_over(
            Sentence::OneOf { cells, digit },
            &[Mark::Cells(cells, Ink::Special)],
        );
    }
    film.strike(remove, rules_out);
}
