//! Whether the clues are a puzzle, which is asked again at every change.

use leptos::prelude::*;
use midend::{Engine, Reply, Request, wire};
use sudoku::{
    Grid, Puzzle, Sudoku,
    engine::{BadPuzzle, Order},
    solver::Flaw,
};

use crate::{
    games::sudoku::{explain, manifest::address_of},
    platform::{
        history,
        scope::{spawn, watch},
        text::t,
        worker::Worker,
    },
};

/// No puzzle has fewer, so until then "several solutions" is no news.
const FEWEST_CLUES: usize = 17;

/// What to tell the player of their clues.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Verdict {
    pub text: String,
    pub is_error: bool,
}

#[derive(Clone, Copy)]
pub struct Checker {
    pub verdict: RwSignal<Verdict>,
    /// The clues on which the player has pressed Play.
    to_play: RwSignal<Option<Grid>>,
}

impl Checker {
    pub fn of(clues: RwSignal<Grid>) -> Self {
        let (verdict, to_play) = (RwSignal::new(Verdict::default()), RwSignal::new(None));
        let dealer = Worker::new(Sudoku::DEALER);
        // Each check cancels the one before.
        watch(move || {
            let clues = clues.get();
            let is_meant = to_play.get() == Some(clues);
            if !is_meant {
                to_play.update_untracked(|to_play| *to_play = None);
            }
            spawn(async move {
                match check(dealer, clues).await {
                    Some(Ok(puzzle)) if is_meant => history::visit(&address_of(&puzzle)),
                    found => verdict.set(judge(found, clues.filled().len(), is_meant)),
                }
            });
        });
        Self { verdict, to_play }
    }

    /// Opens the puzzle, or says why it is none.
    pub fn play(self, clues: Grid) {
        self.to_play.set(Some(clues));
    }
}

async fn check(dealer: Worker, clues: Grid) -> Option<Result<Puzzle, BadPuzzle>> {
    let (cells, practice) = (clues.to_string(), None);
    let request = Request::<Sudoku>::Deal(Order::Link { cells, practice }, 0);
    match wire::decode::<Reply<Sudoku>>(&dealer.ask(wire::encode(&request)).await?)? {
        Reply::Dealt(Ok(deal)) => deal.puzzle.parse().ok().map(Ok),
        Reply::Dealt(Err(problem)) => Some(Err(problem)),
        _ => None,
    }
}

/// Several solutions are what an unfinished grid has, and an error only once it is meant as a puzzle.
fn judge(found: Option<Result<Puzzle, BadPuzzle>>, clues: usize, is_meant: bool) -> Verdict {
    let (text, is_error) = match found {
        None => (t!(sudoku.typing.failed), true),
        Some(Ok(puzzle)) => (
            t!(sudoku.typing.one, grade = explain::grade(&puzzle)),
            false,
        ),
        Some(Err(BadPuzzle::Flaw(Flaw::SeveralSolutions))) if !is_meant => match clues {
            ..FEWEST_CLUES => (t!(sudoku.typing.how), false),
            _ => (t!(sudoku.typing.several), false),
        },
        Some(Err(BadPuzzle::Flaw(Flaw::NoSolution))) => (t!(sudoku.typing.none), true),
        Some(Err(problem)) => (explain::bad_puzzle(problem), true),
    };
    Verdict { text, is_error }
}
