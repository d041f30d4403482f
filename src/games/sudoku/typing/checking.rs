//! What has been written down, and whether it is a puzzle.

use intake::Job;
use leptos::prelude::*;
use midend::Engine;
use sudoku::{
    Grid, Puzzle, Setup, Sudoku,
    engine::{BadPuzzle, Order, Practice},
    formats::Reading,
    solver::Flaw,
};

use super::controls::scene_of;
use crate::{
    frame::{
        Variant,
        typing::{Typed, Verdict, bring, deal},
    },
    games::sudoku::{
        board::{Board, SIZE},
        explain::{self, chips},
        manifest::{MANIFEST, VARIANT},
        style::STYLE,
    },
    platform::{text::t, worker::Worker},
    ui::import::{self, Looking, Offer},
};

/// No puzzle has fewer, so until then "several solutions" is no news.
const FEWEST_CLUES: usize = 17;

impl Typed for Reading {
    type Game = Sudoku;
    const NOTE: &'static str = "typed";
    const ADDRESS: &'static str = super::ADDRESS;

    fn variant() -> &'static Variant {
        &VARIANT
    }

    fn from_note(text: &str) -> Option<Self> {
        let (clues, entered) = text.split_once(' ').unwrap_or((text, ""));
        let setup = (clues.parse::<Grid>().map(Setup::from).ok()).or_else(|| clues.parse().ok())?;
        let entered = entered.parse().unwrap_or_default();
        Some(Self {
            entered,
            ..setup.into()
        })
    }

    fn to_note(&self) -> String {
        format!("{} {}", self.setup(), self.entered)
    }

    fn link(&self) -> String {
        format!("{:#}", self.setup())
    }

    fn side(&self) -> u8 {
        self.geometry.side()
    }

    async fn check(&self, tutor: Worker) -> Verdict {
        let order = Order::Begun {
            cells: self.link(),
            entered: self.entered,
            practice: Some(Practice::HardPart),
        };
        let dealt = match deal::<Sudoku>(tutor, order).await {
            Some(Ok(dealt)) => dealt,
            Some(Err(problem)) => return refusal(problem, self),
            None => return Verdict::failed(),
        };
        let Ok(puzzle) = dealt.puzzle.parse::<Puzzle>() else {
            return Verdict::failed();
        };
        let (own, grade) = (self.entered.filled(), explain::grade(&puzzle));
        let mut wrong = own.filter(|&cell| self.entered.get(cell) != puzzle.solution().get(cell));
        let first = wrong.next();
        let entered = (!own.is_empty()).then(|| format!("&entered={:#}", self.entered));
        let address = [VARIANT.link, &self.link(), &entered.unwrap_or_default()].concat();
        // The player's digits are one move, if they are all right.
        let can_skip = first.is_none() && dealt.moves.len() > usize::from(!own.is_empty());
        Verdict {
            text: match first.and_then(|cell| Some((cell, self.entered.get(cell)?))) {
                Some((cell, digit)) => t!(
                    sudoku.typing.wrong,
                    digit = digit.get(),
                    cell = chips::spoken_cell(cell),
                    count = 1 + wrong.count()
                ),
                None if own.is_empty() => t!(sudoku.typing.one, grade = grade),
                None => t!(sudoku.typing.right, grade = grade),
            },
            is_error: first.is_some(),
            hard_part: can_skip
                .then(|| [&address, "&practice=", Practice::HardPart.name()].concat()),
            address: Ok(address),
            wrong: first.map(Into::into),
        }
    }
}

fn refusal(problem: BadPuzzle, reading: &Reading) -> Verdict {
    let is_early = reading.side() == SIZE && reading.clues.filled().len() < FEWEST_CLUES;
    let cause = explain::bad_puzzle(problem);
    match (problem, is_early) {
        (BadPuzzle::Flaw(Flaw::SeveralSolutions), true) => {
            Verdict::unfinished(t!(sudoku.typing.how), cause)
        }
        (BadPuzzle::Flaw(Flaw::SeveralSolutions), _) => {
            Verdict::unfinished(t!(sudoku.typing.several), cause)
        }
        (BadPuzzle::Flaw(Flaw::NoSolution), _) => Verdict::error(t!(sudoku.typing.none)),
        _ => Verdict::error(cause),
    }
}

/// What a text offers.
pub fn look(reader: Worker, job: Job) -> Looking {
    Box::pin(async move {
        let found =
            import::read::<Reading, _>(reader, MANIFEST.id, &job, explain::unreadable).await?;
        let (shown, typed) = (found.puzzle.clone(), found.puzzle.clone());
        let preview =
            move || view! { <style>{STYLE}</style> <div><Board scene=scene_of(&shown) /></div> };
        Ok(found.with(Offer {
            address: typed.check(Worker::new(Sudoku::TUTOR)).await.address,
            remark: typed
                .is_of_candidates
                .then(|| t!(sudoku.import.candidates_only)),
            preview: preview.into(),
            edit: Some(Callback::new(move |()| bring(typed.clone(), None, &[]))),
        }))
    })
}
