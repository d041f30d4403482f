//! Why a move is wrong: the digit that it repeats, or the singles that lead from it to a dead end.

use midend::{Explanation, Frame};
use play::say;

use crate::{
    Candidate, Candidates, Cells, Digit, Position, Sudoku, Unit,
    explain::{Chip, Ink, Line, Mark, Topic, leaves},
    solver::{Board, DeadEnd, Sum},
};

/// A longer trail would explain nothing.
const MOST_FORCED: usize = 10;

/// Explains that a candidate cannot be placed (if it `holds`) or cannot be struck out.
pub fn explain(position: &Position, at: Candidate, holds: bool) -> Explanation<Sudoku> {
    let frames = repeated(position, at)
        .or_else(|| misses_the_sum(position, at).filter(|_| holds))
        .or_else(|| trail(position, at, holds))
        .unwrap_or_else(|| {
            let ink = if holds { Ink::Wrong } else { Ink::Answer };
            let (cell, digit) = (ink.cell(at.cell), ink.digit(at.digit));
            let sentence = match holds {
                true => say!(wrong.not_the_answer, cell, digit),
                false => say!(wrong.is_the_answer, cell, digit),
            };
            let marks = vec![Mark::Cells(at.cell.into(), ink), Mark::candidate(at, ink)];
            vec![Frame::new(sentence, marks)]
        });
    Explanation {
        topic: Topic::WhyNot,
        frames,
        offers: Vec::new(),
    }
}

pub fn is_single(board: &Board, at: Candidate) -> bool {
    board.candidates(at.cell).contains(at.digit)
        && (board.candidates(at.cell).len() == 1 || only_place_in(board, at).is_some())
}

fn only_place_in(board: &Board, at: Candidate) -> Option<Unit> {
    let is_alone = |unit: &Unit| (board.places(at.digit) & *unit).single() == Some(at.cell);
    board.units_of(at.cell).find(is_alone)
}

fn repeated(position: &Position, at: Candidate) -> Option<Vec<Frame<Sudoku>>> {
    let twin = (position.geometry.peers(at.cell))
        .find(|&peer| position.grid.get(peer) == Some(at.digit))?;
    let unit = position
        .geometry
        .shared_units(Cells::from(twin) | at.cell)
        .last()?;
    let marks = vec![
        Mark::Cells(unit.cells(), Ink::Area),
        Mark::Cells(twin.into(), Ink::Evidence),
        Mark::Cells(at.cell.into(), Ink::Wrong),
        Mark::candidate(at, Ink::Wrong),
    ];
    let digit = Ink::Evidence.written(at.digit);
    Some(vec![Frame::new(
        say!(wrong.already_there, digit, unit),
        marks,
    )])
}

fn misses_the_sum(position: &Position, at: Candidate) -> Option<Vec<Frame<Sudoku>>> {
    let (cage, board) = (position.geometry.cage_of(at.cell)?, position.board());
    let sum = Sum::of_cage(&board, cage);
    let (_, usable) =
        (sum.cells.zip(sum.fit(&board).by_cell)).find(|(cell, _)| *cell == at.cell)?;
    let marks = vec![
        Mark::Cells(cage.cells, Ink::Area),
        Mark::CageSums(cage.cells),
        Mark::Cells(at.cell.into(), Ink::Special),
        Mark::candidate(at, Ink::Wrong),
    ];
    let (cell, digit) = (Ink::Special.cell(at.cell), Ink::Wrong.digit(at.digit));
    let line = say!(wrong.misses_the_sum, cell, digit, unit = Unit::from(cage));
    (!usable.contains(at.digit)).then(|| vec![Frame::new(line, marks)])
}

/// The whole trail at a glance, and then a forced digit at a time.
fn trail(position: &Position, at: Candidate, holds: bool) -> Option<Vec<Frame<Sudoku>>> {
    let mut board = position.board();
    match holds {
        true => board.place(at),
        false => board.remove(at),
    }
    let mut unmet = demands(&position.board());
    unmet.retain(|&end| !(holds && meets(at, end)));
    let (forced, end) = shortest_trail(&board, &unmet)?;

    let ink = if holds { Ink::True(0) } else { Ink::False(0) };
    let mut marks = vec![
        Mark::AllCandidates,
        Mark::Cells(at.cell.into(), Ink::Special),
        Mark::candidate(at, ink),
    ];
    let mut frames = Vec::new();
    for &at in &forced {
        let unit = only_place_in(&board, at).filter(|_| board.candidates(at.cell).len() > 1);
        marks.push(Mark::candidate(at, Ink::True(0)));
        let area = unit.map(|unit| Mark::Cells(unit.cells(), Ink::Area));
        let shown = area.into_iter().chain(marks.clone()).collect();
        let (cell, digit) = (Chip::unshaded(at.cell), Ink::True(0).digit(at.digit));
        frames.push(Frame::new(leaves(cell, digit, unit), shown));
        board.place(at);
    }
    match end {
        DeadEnd::NoDigit(cell) => marks.push(Mark::Cells(cell.into(), Ink::Wrong)),
        DeadEnd::NoPlace(unit, digit) => {
            marks.insert(0, Mark::Cells(unit.cells(), Ink::Area));
            marks.push(Mark::Digit(
                position.board().places(digit) & unit,
                digit,
                Ink::Wrong,
            ));
        }
    }
    let end = failure(end);
    if !forced.is_empty() {
        let fails = say!(wrong.fails, end = end.clone());
        frames.push(Frame::new(fails, marks.clone()));
    }
    let (cell, digit) = (Ink::Special.cell(at.cell), ink.digit(at.digit));
    let whole = match holds {
        true => say!(wrong.if_placed, cell, digit, end),
        false => say!(wrong.if_struck, cell, digit, end),
    };
    frames.insert(0, Frame::new(whole, marks));
    Some(frames)
}

fn failure(end: DeadEnd) -> Line {
    match end {
        DeadEnd::NoDigit(cell) => say!(wrong.no_digit, cell = Ink::Wrong.cell(cell)),
        DeadEnd::NoPlace(unit, digit) => {
            say!(wrong.no_place, unit, digit = Ink::Wrong.digit(digit))
        }
    }
}

/// Each cell that needs a digit, and each digit that a unit needs, as the dead end that it may become.
fn demands(board: &Board) -> Vec<DeadEnd> {
    let mut demands: Vec<_> = board.open().map(DeadEnd::NoDigit).collect();
    for unit in board.units() {
        let is_needed = |digit: &Digit| !(board.places(*digit) & unit).is_empty();
        demands.extend(
            Digit::all()
                .filter(is_needed)
                .map(|digit| DeadEnd::NoPlace(unit, digit)),
        );
    }
    demands
}

fn meets(at: Candidate, demand: DeadEnd) -> bool {
    match demand {
        DeadEnd::NoDigit(cell) => cell == at.cell,
        DeadEnd::NoPlace(unit, digit) => digit == at.digit && unit.cells().contains(at.cell),
    }
}

/// Places singles, the nearest first, until a demand fails. Then it drops those that played no part.
fn shortest_trail(start: &Board, demands: &[DeadEnd]) -> Option<(Vec<Candidate>, DeadEnd)> {
    let (mut board, mut forced, mut waiting) = (start.clone(), Vec::new(), Vec::new());
    let mut end = loop {
        if let Some(end) = dead_end(&board, demands, &forced) {
            break end;
        }
        waiting.retain(|&at| is_single(&board, at));
        if waiting.is_empty() {
            waiting = board.list(board.open(), Candidates::ALL);
            waiting.retain(|&at| is_single(&board, at));
        }
        let at = waiting.pop()?;
        board.place(at);
        forced.push(at);
    };
    for index in (0..forced.len()).rev() {
        let mut fewer = forced.clone();
        fewer.remove(index);
        let mut board = start.clone();
        let follows = fewer.iter().all(|&at| {
            let was_single = is_single(&board, at);
            board.place(at);
            was_single
        });
        if follows && let Some(sooner) = dead_end(&board, demands, &fewer) {
            (forced, end) = (fewer, sooner);
        }
    }
    (forced.len() <= MOST_FORCED).then_some((forced, end))
}

fn dead_end(board: &Board, demands: &[DeadEnd], placed: &[Candidate]) -> Option<DeadEnd> {
    demands.iter().copied().find(|&demand| {
        let has_no_option = match demand {
            DeadEnd::NoDigit(cell) => board.candidates(cell).is_empty(),
            DeadEnd::NoPlace(unit, digit) => (board.places(digit) & unit).is_empty(),
        };
        has_no_option && !placed.iter().any(|&at| meets(at, demand))
    })
}
