//! The drills in which nothing is safe. They judge the choice, and not the luck.

use midend::{Explanation, Verdict};
use play::say;

use crate::{
    Board, Cell, Minesweeper, Position, Risk,
    explain::{Chance, Ink, Skill, Topic, film::Film, guess},
    odds,
    solver::{Knowledge, Reason},
};

/// How much riskier than the safest cells every other must be, for a guess to have a clear answer.
const MARGIN: f64 = 0.06;

/// One pair that nothing can split, among other cells that are still in doubt.
pub fn fifty_fifty(board: &Board, known: &Knowledge) -> Option<Explanation<Minesweeper>> {
    let [pair] = &known.fifty_fifties()[..] else {
        return None;
    };
    let cells: Vec<Cell> = pair.iter().map(|&at| known.cell(at)).collect();
    let cell = *cells.iter().find(|&&cell| !board.is_mine(cell))?;
    let is_clear = cells.len() == 2 && known.unknown >= 7;
    is_clear.then(|| guess::explain(Risk { cell, chance: 0.5 }, Some(Reason::FiftyFifty(cells))))
}

/// A few cells that are clearly the safest, and that hold no mine this time.
pub fn safest_guess(board: &Board, position: &Position) -> Option<Explanation<Minesweeper>> {
    let odds = odds(position).ok()?;
    let chances = || (board.size.cells()).filter_map(|cell| Some((cell, odds.chance(cell)?)));
    let (cell, chance) = chances().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let near: Vec<_> = chances()
        .filter(|other| other.1 < chance + MARGIN)
        .collect();
    let is_as_good = |other: &(Cell, f64)| other.1 < chance + 1e-9 && !board.is_mine(other.0);
    (chance > 0.0 && near.len() <= 4 && near.iter().all(is_as_good))
        .then(|| guess::weigh(position, Risk { cell, chance }))
}

/// `None` where the move is for logic to judge.
pub fn judge(
    skill: Skill,
    position: &Position,
    cell: Cell,
    is_flag: bool,
) -> Option<Verdict<Minesweeper>> {
    let odds = odds(position).ok()?;
    let chance = odds.chance(cell).filter(|&chance| chance < 1.0)?;
    let (risk, mut film) = (Risk { cell, chance }, Film::default());
    let pointed = film.draw(vec![cell], Ink::Target);
    if skill == Skill::FiftyFifty {
        let mut known = Knowledge::new(position);
        while known.advance() {}
        let mut pairs = known.fifty_fifties().into_iter();
        if let Some(pair) = pairs.find(|pair| pair.contains(&known.place(cell))) {
            let reason = Reason::FiftyFifty(pair.iter().map(|&at| known.cell(at)).collect());
            return Some(Verdict::Right(Some(guess::explain(risk, Some(reason)))));
        }
        film.say(say!(why.not_fifty_fifty, cells = pointed));
    } else {
        let lowest = (position.size.cells())
            .filter_map(|cell| odds.chance(cell))
            .fold(1.0, f64::min);
        match (is_flag, chance < lowest + MARGIN) {
            (true, _) => return None,
            (_, true) => return Some(Verdict::Right(Some(guess::weigh(position, risk)))),
            _ => {
                let (chance, lowest) = (Chance::new(chance, true), Chance::new(lowest, true));
                film.say(say!(why.too_risky, cells = pointed, chance, lowest));
            }
        }
    }
    Some(Verdict::Wrong(film.finish(Topic::Guess)))
}
