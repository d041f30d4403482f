//! The first lesson.

use midend::{Drill, Explanation};
use play::say;
use serde::{Deserialize, Serialize};

use super::goal::Goal;
use crate::{
    Action, Cell, Minesweeper, Mode, Move, Puzzle,
    explain::{Number, Topic, film::Film, proof},
    generate::deal_of,
    rules::replay,
};

/// The steps of the first lesson. Each goes on from where the last one ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basics {
    Dig,
    Flag,
    SafeDig,
    SecondFlag,
    Chord,
    Finish,
}

/// The first lesson's board, after its first dig:
///
/// ```text
/// . . . . .
/// . 1 1 2 1
/// . 1 * # *
/// . 2 # # #
/// . 1 * # #
/// ```
const BOARD: &str = "5x5:0,0,u000a020";

const fn at(col: u8, row: u8) -> Cell {
    Cell { col, row }
}

impl Basics {
    pub const ALL: [Self; 6] = [
        Self::Dig,
        Self::Flag,
        Self::SafeDig,
        Self::SecondFlag,
        Self::Chord,
        Self::Finish,
    ];

    /// The move that the step teaches, and the cell that its task points at.
    const fn script(self) -> (Action, Cell) {
        match self {
            Self::Dig => (Action::Dig(at(0, 0)), at(0, 0)),
            Self::Flag => (Action::Flag(at(2, 2)), at(1, 1)),
            Self::SafeDig => (Action::Dig(at(3, 2)), at(2, 1)),
            Self::SecondFlag => (Action::Flag(at(4, 2)), at(3, 1)),
            Self::Chord => (Action::Chord(at(3, 2)), at(3, 2)),
            Self::Finish => (Action::Flag(at(2, 4)), at(1, 4)),
        }
    }

    pub(super) fn drill(self) -> Option<Drill<Minesweeper>> {
        let puzzle = Puzzle::Laid(BOARD.parse().ok()?, Mode::NoGuess);
        let earlier = Self::ALL.into_iter().take_while(|&step| step != self);
        let moves: Vec<Move> = earlier.map(|step| step.script().0.into()).collect();
        let game = replay(&puzzle, &moves);
        let (action, pointed) = self.script();
        let cell = action.cell()?;
        let mut film = Film::default();
        let mut number = || {
            let shown = game.position().seen[game.size().index(pointed)];
            film.ring(Number {
                cell: pointed,
                shown,
                colour: 0,
            })
        };
        let (line, key) = match self {
            Self::Dig => (
                say!(task.dig_first, cells = film.target(cell)),
                Goal::Dig(cell),
            ),
            Self::Flag => (
                say!(task.flag_the_mine, number = number()),
                Goal::Flag(cell),
            ),
            Self::SafeDig => (say!(task.dig_beside, number = number()), Goal::Dig(cell)),
            Self::SecondFlag => (
                say!(task.flag_the_other, number = number()),
                Goal::Flag(cell),
            ),
            Self::Chord => (say!(task.chord, number = number()), Goal::Chord),
            Self::Finish => (say!(task.finish), Goal::Win),
        };
        Some(Drill {
            deal: deal_of(&puzzle).with_moves(&moves),
            task: film.frame(line),
            answer: self.answer(&game)?,
            key,
        })
    }

    fn answer(self, game: &Minesweeper) -> Option<Explanation<Minesweeper>> {
        let (action, pointed) = self.script();
        if self == Self::Dig {
            return Some(first_dig(pointed));
        }
        let position = game.position().near(pointed);
        let cell = game.dug_by(action).last().copied().or(action.cell())?;
        let mut answer = proof::alone(&position, &proof::about(&position, cell)?);
        answer.offers.first_mut()?.chords = (self == Self::Chord).then_some(pointed);
        Some(answer)
    }
}

pub fn first_dig(start: Cell) -> Explanation<Minesweeper> {
    let mut film = Film::default();
    let start = film.target(start);
    film.say(say!(why.first_is_safe, cells = start));
    film.finish(Topic::Basics)
}

pub fn opening() -> Explanation<Minesweeper> {
    let mut film = Film::default();
    film.say(say!(why.empty_cells_open));
    film.finish(Topic::Basics)
}
