//! The first lesson, the judging of drills, and drills from the player's own games.

use midend::{Cause, Drill, Explanation, Moment, Teaches, Verdict};
use play::{Game, Rng, Status};
use serde::{Deserialize, Serialize};

use super::{Ink, Number, Sentence, Topic, Transcript, deal_of, film::Film, read, replay, telling};
use crate::{
    Action, Cell, Minesweeper, Mode, Move, Position, Puzzle, Rule, Step, Tile, odds, review,
    solver::step_about,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exercise {
    Basics(Basics),
}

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

/// What a drill asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    Dig(Cell),
    Flag(Cell),
    /// Any chord that opens something.
    Chord,
    AnySafeCell,
    Win,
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

    fn drill(self) -> Option<Drill<Minesweeper>> {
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
        let (sentence, key) = match self {
            Self::Dig => (Sentence::DigFirst(film.target(cell)), Goal::Dig(cell)),
            Self::Flag => (Sentence::FlagTheMine(number()), Goal::Flag(cell)),
            Self::SafeDig => (Sentence::DigBeside(number()), Goal::Dig(cell)),
            Self::SecondFlag => (Sentence::FlagTheOther(number()), Goal::Flag(cell)),
            Self::Chord => (Sentence::Chord(number()), Goal::Chord),
            Self::Finish => (Sentence::Finish, Goal::Win),
        };
        Some(Drill {
            deal: deal_of(&puzzle).with_moves(&moves),
            task: film.frame(sentence),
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
        let mut answer = telling::proof(&position, &step_about(&position, cell)?);
        answer.offers.first_mut()?.chords = (self == Self::Chord).then_some(pointed);
        Some(answer)
    }
}

fn first_dig(start: Cell) -> Explanation<Minesweeper> {
    let mut film = Film::default();
    let start = film.target(start);
    film.say(Sentence::FirstIsSafe(start));
    film.finish(Topic::Basics)
}

fn opening() -> Explanation<Minesweeper> {
    let mut film = Film::default();
    film.say(Sentence::EmptyCellsOpen);
    film.finish(Topic::Basics)
}

impl Teaches for Minesweeper {
    type Exercise = Exercise;
    type AnswerKey = Goal;

    fn drill(exercise: &Exercise, _rng: &mut Rng) -> Option<Drill<Self>> {
        match exercise {
            Exercise::Basics(step) => step.drill(),
        }
    }

    fn judge(drill: &Drill<Self>, moves: &[Move]) -> Verdict<Self> {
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
        if let Some(reason) = objection(&position, &cells, as_mines) {
            return Verdict::Wrong(reason);
        }
        let is_won = replay(&puzzle, given.iter().chain(moves)).status() == Status::Won;
        let puts_a_flag_back = |cell| replay(&puzzle, &given).tile(cell) == Tile::Flag;
        match (drill.key, action) {
            (Goal::Win | Goal::AnySafeCell, _) if is_won => Verdict::Right(None),
            _ if cells.is_empty() => Verdict::Open,
            (Goal::Dig(cell), _) if !as_mines && cells.contains(&cell) => Verdict::Right(None),
            (Goal::Flag(wanted), Action::Flag(cell)) if cell == wanted => Verdict::Right(None),
            (Goal::Chord, Action::Chord(_)) => Verdict::Right(None),
            (Goal::AnySafeCell, _) if !as_mines => Verdict::Right(None),
            (Goal::Win | Goal::AnySafeCell, _) => Verdict::Open,
            (_, Action::Flag(cell)) if puts_a_flag_back(cell) => Verdict::Open,
            _ => Verdict::TrueByOtherMeans,
        }
    }

    fn moments(transcript: &Transcript) -> Vec<Moment<Self>> {
        fatal_moment(transcript).into_iter().collect()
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
    let position = position.clone().near(cell);
    let mut reason = match step_about(&position, cell) {
        Some(step) => telling::proof(&position, &step),
        None => {
            let mut film = Film::default();
            let cell = film.draw(vec![cell], Ink::Target);
            film.say(Sentence::Unproved(cell));
            film.finish(Topic::Guess)
        }
    };
    reason.offers.clear();
    Some(reason)
}

/// The position before the move that lost, if a cell was safe in it.
fn fatal_moment(transcript: &Transcript) -> Option<Moment<Minesweeper>> {
    let (puzzle, moves) = transcript.read()?;
    let (_, earlier) = moves.split_last()?;
    let step = review(&puzzle, &moves).missed?;
    let position = replay(&puzzle, earlier).position();
    Some(Moment {
        moves: earlier.len(),
        cause: Cause::Mistake,
        skill: skill(&step).to_owned(),
        drill: Drill {
            deal: deal_of(&puzzle).with_moves(earlier),
            task: Film::default().frame(Sentence::FindSafeCell),
            answer: telling::step(&position, &step),
            key: Goal::AnySafeCell,
        },
    })
}

fn skill(step: &Step) -> &'static str {
    match step.rule {
        Rule::One => "one-number",
        Rule::Two { .. } => "two-numbers",
        Rule::Group => "group",
        Rule::Count { .. } => "counting",
    }
}
