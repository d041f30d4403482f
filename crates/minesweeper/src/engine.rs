//! Minesweeper as the mid-end runs it.

use midend::{Deal, Engine, Explains, Explanation};
use play::{Day, Rng};
use serde::{Deserialize, Serialize};

use crate::{
    Action, Board, Cell, Guess, Logic, Minesweeper, Mode, Move, NamedStep, Pattern, Position,
    Puzzle, Settings, Unmakeable,
    explain::{Chance, Chip, Mark, Skill, Topic, proof},
    generate, generate_graded, is_no_guess, logic, odds, review,
    solver::patterns,
    teach::Chapter,
};
pub use crate::{
    explain::offer::Offer,
    generate::{deal_of, level, opened},
    rules::replay,
    teach::{figures::Figures, loss::Loss, transcript::Transcript},
};

/// The most cells to a mine on a board that scores.
const SPARSEST: usize = 10;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Order {
    /// Lays the mines around a first dig, and plays it.
    Lay(Settings, Mode, Cell),
    /// The daily of a day's number.
    Daily(i32),
    /// As `Lay`, for a board of this grade.
    LayGraded(Settings, Logic, Cell),
    /// A board that needs what a chapter teaches.
    Chapter(Chapter),
    Needing(Skill),
}

/// What a hint may know.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Situation {
    pub position: Position,
    /// The player's setting, which the hint's moves keep to.
    pub waits_for_check: bool,
}

/// Where luck entered a game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Review {
    /// In the order played. The last guess of a lost game is the fatal one.
    pub guesses: Vec<Guess>,
    pub missed: Option<Missed>,
    pub loss: Option<Loss>,
    /// What the board needs beyond one number, simplest first, and how often.
    pub patterns: Vec<(Pattern, u32)>,
    pub figures: Figures,
    /// The board's grade, unless it needs a guess.
    pub logic: Option<Logic>,
}

/// A cell that was safe when the fatal guess was made.
#[derive(Clone, Serialize, Deserialize)]
pub struct Missed {
    pub safe: Cell,
    pub why: Explanation<Minesweeper>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Query {
    Odds(Position),
    /// Whether the board of a puzzle's text needs no guess.
    Verify(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Odds(Chances),
    NeedsNoGuess(bool),
    Undecided,
}

/// Each cell's chance of being a mine.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chances {
    /// In reading order.
    permilles: Vec<u16>,
    pub is_exact: bool,
}

impl Explains for Minesweeper {
    type Topic = Topic;
    type Chip = Chip;
    type Mark = Mark;
    type Offer = Offer;
}

impl Engine for Minesweeper {
    type Order = Order;
    type Problem = Unmakeable;
    type Position = Situation;
    type Transcript = Transcript;
    type Review = Review;
    type Query = Query;
    type Answer = Answer;

    const DEALER: &'static str = "minesweeper-dealer";
    const TUTOR: &'static str = "minesweeper-tutor";
    const DAILY_CAN_BE_RETRIED: bool = true;

    fn deal(order: &Order, rng: &mut Rng) -> Result<Deal, Unmakeable> {
        Ok(match *order {
            Order::Lay(settings, mode, start) => {
                let board = generate(settings, mode, start, rng);
                let board = board.map_err(|_| Unmakeable::NotFound)?;
                deal_of(&Puzzle::Laid(board, mode)).with_moves(&[Move::from(Action::Dig(start))])
            }
            Order::LayGraded(settings, logic, start) => {
                let puzzle =
                    Puzzle::Laid(generate_graded(settings, logic, start, rng)?, Mode::NoGuess);
                let deal = Deal::new(&puzzle, level::graded(settings, logic));
                deal.with_moves(&[Move::from(Action::Dig(start))])
            }
            Order::Chapter(chapter) => chapter
                .board(rng)
                .map(|(board, mode)| opened(board, mode))?,
            Order::Needing(skill) => return Self::deal(&Order::Chapter(skill.chapter()), rng),
            Order::Daily(number) => level::deal_of_daily(Day::FIRST.plus(number)),
        })
    }

    fn is_for_tutor(order: &Order) -> bool {
        matches!(order, Order::Needing(_))
    }

    fn deal_in_tutor(order: &Order, rng: &mut Rng) -> Result<Deal, Unmakeable> {
        match order {
            Order::Needing(skill) => skill.board(rng).map(|(board, mode)| opened(board, mode)),
            _ => Self::deal(order, rng),
        }
    }

    fn explain(situation: &Situation) -> Option<Explanation<Self>> {
        let mut explanation = proof::hint(&situation.position)?;
        for offer in &mut explanation.offers {
            offer.waits_for_check = situation.waits_for_check;
        }
        Some(explanation)
    }

    fn review(transcript: &Transcript) -> Option<Review> {
        let (puzzle, moves) = transcript.read()?;
        let review = review(&puzzle, &moves);
        let missed = review.missed.and_then(|step| {
            let before = replay(&puzzle, &moves[..moves.len().saturating_sub(1)]);
            let (position, safe) = (before.position(), step.safe.first().copied());
            let mut why = proof::step(&position, &NamedStep::of(&position, step, safe));
            let safe = *why.offers.pop()?.digs.first()?;
            Some(Missed { safe, why })
        });
        let fatal = review.guesses.last().filter(|guess| guess.fatal);
        let millis = transcript.millis.last().copied().unwrap_or(0);
        Some(Review {
            loss: fatal.and_then(|fatal| Loss::of(&puzzle, &moves, fatal)),
            patterns: patterns::needed(puzzle.board()?),
            guesses: review.guesses,
            missed,
            figures: Figures::of(&puzzle, &moves, millis)?,
            logic: logic(puzzle.board()?),
        })
    }

    fn answer(query: &Query) -> Answer {
        let answer = match query {
            Query::Odds(position) => Chances::of(position).map(Answer::Odds),
            Query::Verify(puzzle) => (puzzle.parse::<Puzzle>().ok())
                .and_then(|puzzle| is_no_guess(puzzle.board()?))
                .map(Answer::NeedsNoGuess),
        };
        answer.unwrap_or(Answer::Undecided)
    }

    /// A board with hardly a mine opens by itself, and so sets no high score.
    fn score(&self) -> u32 {
        let is_sparse = self.puzzle().mines() as usize * SPARSEST < self.size().area();
        if is_sparse { 0 } else { self.points() }
    }

    fn next_move(&self, offer: &Offer, _made: usize) -> Option<Move> {
        Some(Move::new(offer.next_action(self)?, offer.waits_for_check))
    }

    /// A hint stays for as long as the player is carrying it out by hand.
    fn hint_survives(&self, hint: &Explanation<Self>, played: &Move) -> bool {
        let cell = played.action().cell();
        hint.offers.iter().any(|offer| {
            cell.is_some_and(|cell| offer.mines.contains(&cell) || offer.digs.contains(&cell))
                && offer.next_action(self).is_some()
        })
    }

    fn can_be_studied(&self) -> bool {
        matches!(self.puzzle(), Puzzle::Opened(..))
    }

    fn puzzle_for_retry(puzzle: &Puzzle) -> Puzzle {
        let opened = |board: &Board| Puzzle::Opened(board.clone(), puzzle.mode());
        puzzle.board().map_or_else(|| puzzle.clone(), opened)
    }
}

impl Chances {
    fn of(position: &Position) -> Option<Self> {
        let odds = odds(position).ok()?;
        let permille = |cell| Chance::new(odds.chance(cell).unwrap_or(0.0), true).permille;
        Some(Self {
            permilles: position.size().cells().map(permille).collect(),
            is_exact: odds.is_exact(),
        })
    }

    /// The chance of the cell at a place in reading order.
    pub fn at(&self, index: usize) -> Option<Chance> {
        Some(Chance {
            permille: *self.permilles.get(index)?,
            is_exact: self.is_exact,
        })
    }
}
