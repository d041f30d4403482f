//! The puzzles that can be ordered from the dealer.

use midend::Deal;
use play::{Day, Rng};
use serde::{Deserialize, Serialize};

use crate::{Cells, Example, Flaw, Grid, Level, Puzzle, Technique, methods::Method};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    Generate(Level),
    /// By the day's number.
    Daily(i32),
    EasyDaily(i32),
    /// The cells of a link, and the technique to start at if it is for practice.
    Link {
        cells: String,
        practice: Option<Technique>,
    },
    /// The puzzle that ends one of [`super::teaching::CHAPTERS`], by its index.
    Chapter(usize),
    /// A puzzle that needs a technique.
    Needing(Method),
}

/// Why a link's or an import's clues cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BadPuzzle {
    CellCount(usize),
    Character(char),
    Flaw(Flaw),
    AlreadySolved,
}

pub(super) fn deal(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
    let (puzzle, practice) = match order {
        Order::Generate(level) => (crate::generate(*level, rng), None),
        Order::Daily(number) => (crate::daily(Day::FIRST.plus(*number)), None),
        Order::EasyDaily(number) => (crate::easy_daily(Day::FIRST.plus(*number)), None),
        // Only where the tutor has found none.
        Order::Chapter(_) | Order::Needing(_) => (crate::generate(Level::Master, rng), None),
        Order::Link { cells, practice } => (playable(&clues_of_link(cells)?)?, *practice),
    };
    let example = practice.and_then(|technique| Example::of(puzzle.clone(), technique));
    let moves = example.map(|example| example.moves).unwrap_or_default();
    Ok(Deal::new(&puzzle, puzzle.level() as u8).with_moves(&moves))
}

pub(super) fn deal_in_tutor(order: &Order, rng: &mut Rng) -> Result<Deal, BadPuzzle> {
    let found = match *order {
        Order::Chapter(chapter) => super::teaching::chapter_puzzle(chapter, rng),
        Order::Needing(method) => super::teaching::technique_puzzle(method, rng),
        _ => None,
    };
    match found {
        Some(puzzle) => Ok(Deal::new(&puzzle, puzzle.level() as u8)),
        None => deal(order, rng),
    }
}

fn clues_of_link(cells: &str) -> Result<Grid, BadPuzzle> {
    let stray = cells.chars().find(|c| !matches!(c, '0'..='9' | '.'));
    let flaw = stray.map_or(BadPuzzle::CellCount(cells.len()), BadPuzzle::Character);
    cells.parse().map_err(|_| flaw)
}

pub(super) fn playable(clues: &Grid) -> Result<Puzzle, BadPuzzle> {
    let puzzle = Puzzle::new(clues).map_err(BadPuzzle::Flaw)?;
    match clues.filled() {
        Cells::ALL => Err(BadPuzzle::AlreadySolved),
        _ => Ok(puzzle),
    }
}
