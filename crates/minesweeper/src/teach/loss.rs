//! Why the move that lost was a mine, on the board as the player saw it.

use midend::{Drill, Explanation};
use play::{Game, Status, say};
use serde::{Deserialize, Serialize};

use super::position::{own_drill, safe_cell};
use crate::{
    Action, Cell, Guess, Minesweeper, Move, Need, Position, Puzzle, Tile,
    explain::{Chance, Fault, Ink, Mark, Number, Topic, film::Film, proof},
    odds,
    rules::replay,
};

#[derive(Clone, Serialize, Deserialize)]
pub struct Loss {
    /// How many moves came before the fatal one.
    pub moves: usize,
    /// The mine that was hit.
    pub cell: Cell,
    pub fault: Fault,
    /// To be drawn on the position before the fatal move. It offers nothing.
    pub why: Explanation<Minesweeper>,
    /// That position as a drill, unless there was nothing to do but guess.
    pub drill: Option<Drill<Minesweeper>>,
}

impl Loss {
    /// `fatal` is the review's last guess.
    pub(crate) fn of(puzzle: &Puzzle, moves: &[Move], fatal: &Guess) -> Option<Self> {
        let (last, earlier) = moves.split_last()?;
        (replay(puzzle, moves).status() == Status::Lost).then_some(())?;
        let (before, cell) = (replay(puzzle, earlier), fatal.risk.cell);
        let position = before.position().near(cell);
        let mut film = Film::default();
        let wrong_flag = blame_flag(&before, last.action(), &mut film);
        let chance = Chance::new(fatal.risk.chance, fatal.exact);
        let fault = match fatal.need {
            _ if wrong_flag.is_some() => Fault::WrongFlag,
            _ if fatal.risk.chance == 1.0 => Fault::ProvedMine,
            Need::Needless => Fault::NeedlessGuess,
            Need::Forced => Fault::ForcedGuess,
            Need::Undecided => Fault::Undecided,
        };
        let provable = wrong_flag
            .into_iter()
            .chain((fatal.risk.chance == 1.0).then_some(cell));
        let proof = provable
            .into_iter()
            .find_map(|cell| Some((cell, proof::about(&position, cell)?)));
        if let Some(flag) =
            wrong_flag.filter(|&flag| proof.as_ref().is_none_or(|proof| proof.0 != flag))
        {
            let odds = odds(&position).ok()?;
            let chance = Chance::new(odds.chance(flag)?, odds.is_exact());
            let flag = film.draw(vec![flag], Ink::Target);
            film.say(say!(why.flag_was_a_guess, cells = flag, chance));
        } else if proof.is_none() {
            let dug = film.keep(vec![cell], Ink::Target);
            film.say(say!(why.gambled, cells = dug, chance));
        }
        let safe = (proof.is_none() && fatal.need == Need::Needless)
            .then(|| safe_cell(&position))
            .flatten();
        if let Some((cell, _)) = safe {
            let cell = film.draw(vec![cell], Ink::Safe);
            film.say(say!(why.was_safe, cells = cell));
        } else if fault == Fault::ForcedGuess {
            compare_with_safest(&position, chance, &mut film);
        }

        let mut why = film.finish(Topic::Loss(fault, None));
        let mut drill = None;
        if let Some((about, named)) = proof.as_ref().or(safe.as_ref()) {
            let told = proof::with_name(&position, named);
            why.topic = Topic::Loss(fault, told.topic.skill());
            why.frames.extend(told.frames.into_iter().map(|mut frame| {
                frame.marks.insert(
                    0,
                    Mark {
                        cell,
                        ink: Ink::Target,
                    },
                );
                frame
            }));
            let asked = proof.is_some().then_some(*about);
            drill = Some(own_drill(puzzle, earlier, named, asked));
        }
        let moves = earlier.len();
        Some(Self {
            moves,
            cell,
            fault,
            why,
            drill,
        })
    }
}

/// The wrong flag behind a chord.
fn blame_flag(before: &Minesweeper, action: Action, film: &mut Film) -> Option<Cell> {
    let (Action::Chord(cell), Tile::Open(shown)) = (action, before.tile(action.cell()?)) else {
        return None;
    };
    let board = before.puzzle().board()?;
    let is_wrong = |&next: &Cell| before.tile(next) == Tile::Flag && !board.is_mine(next);
    let wrong = before.size().neighbours(cell).find(is_wrong)?;
    let number = film.ring(Number {
        cell,
        shown,
        colour: 0,
    });
    let flag = film.draw(vec![wrong], Ink::Target);
    film.say(say!(why.trusted_flag, cells = flag, number));
    Some(wrong)
}

fn compare_with_safest(position: &Position, taken: Chance, film: &mut Film) -> Option<()> {
    let odds = odds(position).ok()?;
    let chances = (position.size.cells())
        .filter_map(|cell| Some((cell, Chance::new(odds.chance(cell)?, true))));
    let (cell, lowest) =
        chances.min_by_key(|(cell, chance)| (chance.permille, cell.distance(position.focus)))?;
    let line = match lowest.percent() < taken.percent() {
        true => {
            let cells = film.draw(vec![cell], Ink::Stripes(0));
            say!(why.safer_guess, cells, chance = lowest)
        }
        false => say!(why.bad_luck),
    };
    film.say(line);
    Some(())
}
