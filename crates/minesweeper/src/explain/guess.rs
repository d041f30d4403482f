//! Which cell to guess, and why that one.

use midend::Explanation;
use play::say;

use super::{
    Chance, Ink, Number, Topic,
    film::{Film, say_of},
};
use crate::{
    Cell, Clue, Minesweeper, Position, Risk,
    rules::position::COVERED,
    solver::{Reason, clues},
};

/// With no reason, the budget ran out.
pub fn explain(risk: Risk, reason: Option<Reason>) -> Explanation<Minesweeper> {
    let mut film = Film::default();
    let cells = film.target(risk.cell);
    let chance = Chance::new(risk.chance, reason.is_some());
    film.say(match reason {
        Some(_) => say!(why.best_guess, cells = cells.clone()),
        None => say!(why.promising, cells = cells.clone()),
    });
    let odds = match chance.is_exact {
        true => say!(why.risk, cells = cells.clone(), chance),
        false => say!(why.estimate, cells = cells.clone(), chance),
    };
    let exactly = |chance| Chance::new(chance, true);
    let (topic, lines) = match reason {
        None | Some(Reason::Estimate) => (Topic::Undecided, vec![odds]),
        Some(Reason::FiftyFifty(linked)) => {
            let linked = film.draw(linked, Ink::Stripes(0));
            let lines = vec![
                say_of!(why.fifty_fifty, linked),
                say!(why.no_use_waiting, cells),
            ];
            (Topic::FiftyFifty, lines)
        }
        Some(Reason::SafeOrFiftyFifty) => (
            Topic::Guess,
            vec![odds, say!(why.safe_or_fifty_fifty, cells)],
        ),
        Some(Reason::Endgame { wins, layouts }) => (
            Topic::Guess,
            vec![odds, say!(why.endgame, cells, wins, layouts)],
        ),
        Some(Reason::Safest) => (Topic::Guess, vec![say!(why.safest, cells, chance)]),
        Some(Reason::RiskedAnyway(lowest)) => {
            let anyway = say!(why.risked_anyway, cells, chance = exactly(lowest));
            (Topic::Guess, vec![odds, anyway])
        }
        Some(Reason::TellsMore(lowest)) => {
            let more = say!(why.tells_more, cells, chance = exactly(lowest));
            (Topic::Guess, vec![odds, more])
        }
    };
    lines.into_iter().for_each(|line| film.say(line));
    film.finish(topic)
}

/// Why a cell is the safest: the odds that the numbers beside it give at a glance, and the true ones.
pub fn weigh(position: &Position, risk: Risk) -> Explanation<Minesweeper> {
    let mut film = Film::default();
    let clues = clues(position, &[]);
    let share = |clue: &&Clue| u32::from(clue.needs) * 840 / clue.covered.len() as u32;
    if let Some(worst) = clues.iter().max_by_key(share) {
        say_share(worst, 0, &mut film);
    }
    let beside = clues
        .iter()
        .filter(|clue| clue.covered.contains(&risk.cell));
    let lowest = beside.min_by_key(share);
    if let Some(lowest) =
        lowest.filter(|lowest| clues.iter().any(|clue| share(&clue) > share(lowest)))
    {
        say_share(lowest, 1, &mut film);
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
        film.say(say_of!(why.untouched, cells));
    }
    let (cells, chance) = (film.target(risk.cell), Chance::new(risk.chance, true));
    film.say(say!(why.lowest, cells, chance));
    film.finish(Topic::Guess)
}

fn say_share(clue: &Clue, colour: u8, film: &mut Film) {
    let Clue { cell, shown, .. } = *clue;
    let number = film.ring(Number {
        cell,
        shown,
        colour,
    });
    let cells = film.draw(clue.covered.clone(), Ink::Stripes(colour));
    film.say(say_of!(why.share, cells, number, mines = clue.needs));
}
