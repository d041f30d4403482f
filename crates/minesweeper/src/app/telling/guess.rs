//! Which cell to guess, and why that one.

use midend::Explanation;

use crate::{
    Cell, Clue, Minesweeper, Position, Risk,
    app::{Chance, Ink, Number, Sentence, Topic, film::Film},
    position::COVERED,
    solver::{Reason, clues},
};

/// With no reason, the budget ran out.
pub fn tell(risk: Risk, reason: Option<Reason>) -> Explanation<Minesweeper> {
    let mut film = Film::default();
    let (cell, chance) = (
        film.target(risk.cell),
        Chance::new(risk.chance, reason.is_some()),
    );
    film.say(match reason {
        Some(_) => Sentence::BestGuess(cell.clone()),
        None => Sentence::Promising(cell.clone()),
    });
    let mut topic = Topic::Guess;
    match reason {
        None | Some(Reason::Estimate) => {
            topic = Topic::Undecided;
            film.say(Sentence::Risk(cell, chance));
        }
        Some(Reason::FiftyFifty(cells)) => {
            topic = Topic::FiftyFifty;
            let linked = film.draw(cells, Ink::Stripes(0));
            film.say(Sentence::FiftyFifty(linked));
            film.say(Sentence::NoUseWaiting(cell));
        }
        Some(Reason::SafeOrFiftyFifty) => {
            film.say(Sentence::Risk(cell.clone(), chance));
            film.say(Sentence::SafeOrFiftyFifty(cell));
        }
        Some(Reason::Endgame { wins, layouts }) => {
            film.say(Sentence::Risk(cell.clone(), chance));
            film.say(Sentence::Endgame {
                cell,
                wins,
                layouts,
            });
        }
        Some(Reason::Safest) => film.say(Sentence::Safest(cell, chance)),
        Some(Reason::RiskedAnyway(lowest)) => {
            film.say(Sentence::Risk(cell.clone(), chance));
            film.say(Sentence::RiskedAnyway(cell, Chance::new(lowest, true)));
        }
        Some(Reason::TellsMore(lowest)) => {
            film.say(Sentence::Risk(cell.clone(), chance));
            film.say(Sentence::TellsMore(cell, Chance::new(lowest, true)));
        }
    }
    film.finish(topic)
}

/// Why a cell is the safest: the odds that the numbers beside it give at a glance, and the true ones.
pub fn weigh(position: &Position, risk: Risk) -> Explanation<Minesweeper> {
    let mut film = Film::default();
    let clues = clues(position, &[]);
    let share = |clue: &&Clue| u32::from(clue.needs) * 840 / clue.covered.len() as u32;
    if let Some(worst) = clues.iter().max_by_key(share) {
        tell_share(worst, 0, &mut film);
    }
    let beside = clues
        .iter()
        .filter(|clue| clue.covered.contains(&risk.cell));
    let lowest = beside.min_by_key(share);
    if let Some(lowest) =
        lowest.filter(|lowest| clues.iter().any(|clue| share(&clue) > share(lowest)))
    {
        tell_share(lowest, 1, &mut film);
    }
    let is_untouched = |&cell: &Cell| {
        let is_open = |cell| position.seen[position.size.index(cell)] < COVERED;
        position.seen[position.size.index(cell)] == COVERED
            && !position.size.neighbours(cell).any(is_open)
    };
    if is_untouched(&risk.cell) {
        let cells = film.draw(
            position.size.cells().filter(is_untouched).collect(),
            Ink::Stripes(1),
        );
        film.say(Sentence::Untouched(cells));
    }
    let cell = film.target(risk.cell);
    film.say(Sentence::Lowest(cell, Chance::new(risk.chance, true)));
    film.finish(Topic::Guess)
}

fn tell_share(clue: &Clue, colour: u8, film: &mut Film) {
    let Clue { cell, shown, .. } = *clue;
    let number = film.ring(Number {
        cell,
        shown,
        colour,
    });
    let cells = film.draw(clue.covered.clone(), Ink::Stripes(colour));
    film.say(Sentence::Share(number, clue.needs.into(), cells));
}
