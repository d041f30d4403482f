//! The verdict on a move in a drill.

use midend::{Drill, Explanation, Verdict};
use play::{Game, Status, say};

use super::{
    basics::{first_dig, opening},
    drills,
    goal::Goal,
    guesses,
    transcript::read,
};
use crate::{
    Action, Cell, Minesweeper, Move, Position, Tile,
    explain::{Ink, Skill, Topic, film::Film, proof},
    odds,
    rules::replay,
};

pub fn judge(drill: &Drill<Minesweeper>, moves: &[Move]) -> Verdict<Minesweeper> {
    let given = read(&drill.deal.puzzle, &drill.deal.moves);
    let (Some((puzzle, given)), Some((last, earlier))) = (given, moves.split_last()) else {
        return Verdict::Open;
    };
    let before = replay(&puzzle, given.iter().chain(earlier));
    let (action, position) = (last.action(), before.position());
    let (cells, as_mines) = match action {
        Action::Flag(cell) if is_covered(&before, cell) => (vec![cell], true),
        _ => (before.dug_by(action), false),
    };
    if before.points() == 0 {
        return match puzzle.board().map(|board| board.start()) {
            Some(start) if action != Action::Dig(start) => Verdict::Wrong(first_dig(start)),
            _ => Verdict::Right(Some(opening())),
        };
    }
    let asked = replay(&puzzle, &given);
    let is_new = |&cell: &Cell| !as_mines || asked.tile(cell) != Tile::Flag;
    if let Goal::Skill(skill @ (Skill::FiftyFifty | Skill::SafestGuess)) = drill.key
        && let Some(cell) = cells.first().copied().filter(is_new)
        && let Some(verdict) = guesses::judge(skill, &asked.position(), cell, as_mines)
    {
        return verdict;
    }
    if let Some(reason) = objection(&position, &cells, as_mines) {
        return Verdict::Wrong(reason);
    }
    let after = replay(&puzzle, given.iter().chain(moves));
    let is_won = after.status() == Status::Won;
    let by_any_step = || {
        let named = proof::about(&position, cells[0]);
        Verdict::Right(named.map(|named| proof::alone(&position, &named)))
    };
    match (drill.key, action) {
        (Goal::Win | Goal::AnySafeCell | Goal::AnyMove | Goal::Decide(_), _) if is_won => {
            Verdict::Right(None)
        }
        _ if cells.is_empty() => Verdict::Open,
        (Goal::Dig(cell), _) if !as_mines && cells.contains(&cell) => Verdict::Right(None),
        (Goal::Flag(wanted), Action::Flag(cell)) if cell == wanted => Verdict::Right(None),
        (Goal::Chord, Action::Chord(_)) => Verdict::Right(None),
        (Goal::AnySafeCell, _) if !as_mines => by_any_step(),
        (Goal::Decide(cell), _)
            if !is_covered(&after, cell) && after.tile(cell) != asked.tile(cell) =>
        {
            Verdict::Right(None)
        }
        (Goal::Win | Goal::AnySafeCell | Goal::Decide(_), _) => Verdict::Open,
        _ if !cells.iter().any(is_new) => Verdict::Open,
        (Goal::AnyMove, _) => by_any_step(),
        (Goal::Skill(skill), _) => (drills::instance(skill, &asked.position(), &cells))
            .map_or(Verdict::TrueByOtherMeans, |found| {
                Verdict::Right(Some(found))
            }),
        _ => Verdict::TrueByOtherMeans,
    }
}

fn is_covered(game: &Minesweeper, cell: Cell) -> bool {
    matches!(game.tile(cell), Tile::Covered | Tile::Question)
}

/// Why these cells may not be taken as mines, or as safe. A lucky guess is wrong too.
fn objection(
    position: &Position,
    cells: &[Cell],
    as_mines: bool,
) -> Option<Explanation<Minesweeper>> {
    let odds = odds(position).ok()?;
    let has_chance = |cell, is_mine: bool| odds.chance(cell) == Some(f64::from(is_mine));
    let disproved = cells.iter().find(|&&cell| has_chance(cell, !as_mines));
    let cell = *disproved.or(cells.iter().find(|&&cell| !has_chance(cell, as_mines)))?;
    let mut reason = match proof::about(position, cell) {
        Some(named) => {
            let (mut film, mut reason) = (Film::default(), proof::with_name(position, &named));
            let cells = film.draw(vec![cell], Ink::Target);
            let line = match as_mines {
                true => say!(wrong.flagged, cells),
                false => say!(wrong.dug, cells),
            };
            reason.frames.insert(0, film.frame(line));
            reason
        }
        None => {
            let mut film = Film::default();
            let cell = film.draw(vec![cell], Ink::Target);
            film.say(say!(why.unproved, cells = cell));
            film.finish(Topic::Guess)
        }
    };
    reason.offers.clear();
    Some(reason)
}
