//! Sudoku as the app sees it: what it can order from the dealer, and ask of the tutor.

use midend::{
    Deal, Drill, Engine, Explains, Explanation, Moment, Teaches, Verdict, assessment::Assessment,
};
use play::{Day, Rng};
use serde::{Deserialize, Serialize};

use crate::{
    BadId, Grid, Kind, Level, Move, Puzzle, Setup, Sudoku, Technique,
    explain::{self, Available, Chip, HintRequest, Mark, Offer, Topic, removals_drawn},
    practice::{is_due, opening_moves},
    solver::{Flaw, Pencilmarks},
    teach::{self, Exercise},
};

pub use crate::practice::Practice;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Generate(Kind, Level),
    /// By the day's number.
    Daily(Kind, i32),
    EasyDaily(i32),
    /// The cells or the game ID of a link.
    Link(String),
    /// The puzzle that ends one of [`teach::CHAPTERS`], by its index.
    Chapter(usize),
    /// A puzzle that needs a technique.
    Needing(Technique),
    /// A link with the player's digits on it, and how far to play on from them.
    Begun {
        cells: String,
        entered: Grid,
        practice: Option<Practice>,
    },
}

/// Why a link's or an import's clues cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadPuzzle {
    CellCount(usize),
    Character(char),
    Id(BadId),
    Flaw(Flaw),
    AlreadySolved,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Query {
    /// Every step that is available.
    Steps(HintRequest),
    /// One of those, by its technique and its place in the list.
    Explain(HintRequest, Technique, usize),
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Steps(Vec<Available>),
    Explained(Option<Explanation<Sudoku>>),
}

impl Explains for Sudoku {
    type Topic = Topic;
    type Chip = Chip;
    type Mark = Mark;
    type Offer = Offer;
}

impl Engine for Sudoku {
    type Order = Order;
    type Problem = BadPuzzle;
    type Position = HintRequest;
    type Transcript = teach::Transcript;
    type Review = midend::Review<Self>;
    type Query = Query;
    type Answer = Answer;

    const DEALER: &'static str = "sudoku-dealer";
    const TUTOR: &'static str = "sudoku-tutor";

    fn deal(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
        let puzzle = match order {
            Order::Generate(kind, level) => kind.generate(*level, rng),
            Order::Daily(kind, number) => kind.daily(Day::FIRST.plus(*number)),
            Order::EasyDaily(number) => crate::easy_daily(Day::FIRST.plus(*number)),
            // Only where the tutor has found none.
            Order::Chapter(_) | Order::Needing(_) => crate::generate(Level::Master, rng),
            Order::Link(cells) | Order::Begun { cells, .. } => playable(&clues_of_link(cells)?)?,
        };
        Ok(Deal::new(&puzzle, puzzle.level_code()))
    }

    fn is_for_tutor(order: &Order) -> bool {
        matches!(
            order,
            Order::Chapter(_) | Order::Needing(_) | Order::Begun { .. }
        )
    }

    fn deal_in_tutor(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
        let found = match *order {
            Order::Chapter(chapter) => teach::chapter_puzzle(chapter, rng),
            Order::Needing(technique) => teach::technique_puzzle(technique, rng),
            Order::Begun {
                ref cells,
                ref entered,
                practice,
            } => {
                let puzzle = playable(&clues_of_link(cells)?)?;
                let moves = opening_moves(&puzzle, entered, practice);
                return Ok(Deal::new(&puzzle, puzzle.level_code()).with_moves(&moves));
            }
            _ => None,
        };
        match found {
            Some(puzzle) => Ok(Deal::new(&puzzle, puzzle.level_code())),
            None => Self::deal(order, rng),
        }
    }

    fn explain(request: &HintRequest) -> Option<Explanation<Self>> {
        // A technique that grades nothing is the hint wherever its practice would begin.
        let is_wanted =
            |&it: &Technique| !it.is_graded() && is_due(it, &Pencilmarks::from(&request.position));
        let practised = request.practised.filter(is_wanted);
        (practised.and_then(|it| explain::listed(request, it, 0)))
            .or_else(|| explain::hint(request))
    }

    fn review(transcript: &Self::Transcript) -> Option<Self::Review> {
        teach::review(transcript)
    }

    fn answer(query: &Query) -> Answer {
        match query {
            Query::Steps(request) => Answer::Steps(explain::available(request)),
            Query::Explain(request, technique, index) => {
                Answer::Explained(explain::listed(request, *technique, *index))
            }
        }
    }

    fn score(&self) -> u32 {
        self.mistakes_made()
    }

    fn next_move(&self, offer: &Offer, made: usize) -> Option<Move> {
        (made == 0).then(|| offer.action(self))
    }

    fn is_turn(played: &Move) -> bool {
        !played.is_mark()
    }

    fn hint_survives(&self, hint: &Explanation<Self>, played: &Move) -> bool {
        let removals = removals_drawn(hint);
        self.only_marked(played)
            || (hint.offers.iter()).any(|offer| offer.is_under_way(self, played, &removals))
    }
}

impl Teaches for Sudoku {
    type Exercise = Exercise;
    type AnswerKey = Exercise;

    const RUSH: &[Exercise] = teach::RUSH;

    fn drill(exercise: &Exercise, rng: &mut Rng) -> Option<Drill<Self>> {
        match *exercise {
            Exercise::Basics(basic) => basic.drill(),
            Exercise::Technique(technique)
            | Exercise::Unnamed(technique)
            | Exercise::Correction(_, technique) => teach::fresh(technique, rng),
        }
    }

    fn judge(drill: &Drill<Self>, moves: &[Move]) -> Verdict<Self> {
        teach::judge(drill, moves).unwrap_or(Verdict::Open)
    }

    fn moments(transcript: &teach::Transcript) -> Vec<Moment<Self>> {
        teach::review(transcript).map_or_else(Vec::new, |review| review.moments)
    }

    fn moment_at(transcript: &teach::Transcript, moves: usize) -> Option<Moment<Self>> {
        teach::moment_at(transcript, moves)
    }

    fn question(position: &Deal) -> Option<Drill<Self>> {
        teach::question(position)
    }

    fn assess(transcript: &teach::Transcript) -> Option<Assessment> {
        teach::assess(transcript)
    }

    fn usual_par(level: u8) -> Option<u32> {
        teach::usual_par(level)
    }
}

fn clues_of_link(cells: &str) -> Result<Setup, BadPuzzle> {
    if cells.contains([':', '#']) {
        return cells.parse().map_err(BadPuzzle::Id);
    }
    let stray = cells.chars().find(|c| !matches!(c, '0'..='9' | '.'));
    let flaw = stray.map_or(BadPuzzle::CellCount(cells.len()), BadPuzzle::Character);
    cells.parse::<Grid>().map(Setup::from).map_err(|_| flaw)
}

fn playable(setup: &Setup) -> Result<Puzzle, BadPuzzle> {
    let puzzle = Puzzle::of(setup).map_err(BadPuzzle::Flaw)?;
    match setup.clues.filled() == setup.geometry.cells() {
        true => Err(BadPuzzle::AlreadySolved),
        false => Ok(puzzle),
    }
}
