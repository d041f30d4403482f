//! Arguments that suppose one thing, and follow it a frame at a time.

use super::{
    super::{cells_of, chains::follow_links},
    Film,
    WiderSentence::*,
    either_way, one_solution, weak,
};
use crate::{
    Candidate, Candidates, Cells, Link, Technique, Unit,
    app::{Ink, Mark, Sentence},
    board::Board,
    methods::{DeadEnd, Inference, Loss},
};

fn suppose(film: &mut Film, at: Candidate, holds: bool) {
    film.pick_out(&[at], if holds { Ink::True(0) } else { Ink::False(0) });
    film.say(Sentence::Suppose {
        at,
        holds,
        branch: 0,
    });
}

pub fn rectangle(film: &mut Film, corners: [(Candidate, Option<Unit>); 4], remove: &[Candidate]) {
    let (mut cells, mut digits) = (Cells::NONE, Candidates::NONE);
    for (at, _) in corners {
        cells |= at.cell;
        digits |= at.digit;
    }
    let [(supposed, _), forced @ ..] = corners;
    let look = Sentence::LookAtSharedPair {
        digits,
        cells: supposed.cell.into(),
    };
    film.point(look, Cells::NONE, supposed.cell);
    film.shade(cells, Ink::Evidence);
    suppose(film, supposed, true);
    for (at, unit) in forced {
        film.pick_out(&[at], Ink::True(0));
        let area = Mark::Cells(cells_of(unit.as_slice()), Ink::Area);
        film.say_over(NowForced { at, unit }, &[area]);
    }
    film.say(WouldSwap);
    for &at in remove.iter().filter(|&&at| at != supposed) {
        film.say(LeadsToTheSame { at });
    }
    film.strike(remove, one_solution);
}

pub fn grouped_chain(film: &mut Film, links: &[Link], remove: &[Candidate], board: &Board) {
    let (first, last) = (links[0].from, links[links.len() - 1].to);
    film.point(LookFromGroup { start: first }, Cells::NONE, first.cells);
    film.draw(Mark::Digit(first.cells, first.digit, Ink::False(0)));
    film.say(SupposeAbsent { node: first });
    follow_links(film, links, 0, board);
    for end in [first, last] {
        film.shade(end.cells, Ink::Special);
        film.draw(Mark::Digit(end.cells, end.digit, Ink::Evidence));
    }
    film.say(EitherNode { first, last });
    film.strike(remove, either_way);
}

/// The forced digits stay on the board. What each one rests on is drawn only for its own frame.
pub fn contradiction(
    film: &mut Film,
    at: Candidate,
    inferences: &[Inference],
    end: DeadEnd,
    lost: &[Loss],
) {
    use Technique::*;
    film.point(LookAtSupposition { at }, Cells::NONE, at.cell);
    film.shade(at.cell.into(), Ink::Special);
    suppose(film, at, true);
    for Inference { step, lost } in inferences {
        let (unit, cells, digits) = (step.units[0], step.cells, step.digits);
        let mut marks = losses(lost);
        if step.technique != NakedSingle {
            marks.push(Mark::Cells(cells_of(&step.units), Ink::Area));
        }
        marks.push(Mark::Cells(cells, Ink::Evidence));
        if let Some(at) = step.place {
            film.pick_out(&[at], Ink::True(0));
            let unit = (step.technique != NakedSingle).then_some(unit);
            film.say_over(NowForced { at, unit }, &marks);
            continue;
        }
        marks.extend(
            step.marks
                .iter()
                .map(|&at| Mark::candidate(at, Ink::Evidence)),
        );
        let (digit, bases, covers) = (
            step.marks[0].digit,
            step.units.clone(),
            step.targets.clone(),
        );
        let result = match step.technique {
            NakedPair => Sentence::NakedSet {
                unit,
                cells,
                digits,
            },
            HiddenPair => Sentence::HiddenSet {
                unit,
                cells,
                digits,
            },
            XWing => {
                let covers = step.targets.clone();
                film.say_over(
                    Sentence::FishConfined {
                        digit,
                        bases,
                        covers,
                    },
                    &marks,
                );
                Sentence::FishUsesUp {
                    digit,
                    covers: step.targets.clone(),
                }
            }
            _ => {
                film.say_over(Sentence::Confined { unit, digit, cells }, &marks);
                Sentence::ServesBoth {
                    digit,
                    unit: covers[0],
                }
            }
        };
        marks.push(Mark::Cells(cells_of(&covers), Ink::Area));
        film.pick_out(&step.remove, Ink::False(0));
        film.say_over(result, &marks);
    }
    film.marks.extend(losses(lost));
    match end {
        DeadEnd::NoDigit(cell) => film.shade(cell.into(), Ink::Wrong),
        DeadEnd::NoPlace(unit, _) => film.shade_units(&[unit]),
    }
    film.say(ButThen { end });
    film.pick_out(&[at], Ink::Wrong);
    film.say(SuppositionFails { at });
}

/// Each candidate as false, with an arrow from the digit that ruled it out.
fn losses(lost: &[Loss]) -> Vec<Mark> {
    let mut marks = Vec::new();
    for &Loss { at, to } in lost {
        marks.push(Mark::candidate(at, Ink::False(0)));
        marks.extend(to.map(|cause| Mark::Link(weak(cause, at), 0)));
    }
    marks
}
