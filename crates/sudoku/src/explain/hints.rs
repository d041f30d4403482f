//! The hint for a position, and the list of all its steps.

use midend::{Explanation, Frame};
use play::say;
use serde::{Deserialize, Serialize};

use super::{
    line::{Chip, Topic},
    mark::{Ink, Mark},
    offer::Offer,
    step::explain_step,
};
use crate::{
    Candidate, Mistake, Position, Sudoku, Technique,
    solver::{self, Pencilmarks, Step, graded, grading},
};

/// The most steps listed for a technique. Only chains and sets have more, each of them longer.
const MOST_LISTED: usize = 30;

/// A position, with the settings that bear on its hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintRequest {
    pub position: Position,
    /// Whether a digit that the hint places tidies the notes.
    pub tidy: bool,
    /// The technique of a link for practice. It is the hint wherever the puzzle's grade takes it.
    pub practised: Option<Technique>,
}

/// A technique that applies now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Available {
    pub technique: Technique,
    /// How many steps it has, with different conclusions.
    pub count: usize,
    /// The move of each that is listed, the simplest first.
    pub moves: Vec<Offer>,
}

/// The step that a person would find easiest.
pub fn hint(request: &HintRequest) -> Option<Explanation<Sudoku>> {
    let (position, tidy) = (&request.position, request.tidy);
    if let Some(mistake) = position.mistake {
        return Some(explain_mistake(mistake, position));
    }
    let marks = Pencilmarks::from(position);
    let practised = request.practised.and_then(|technique| {
        let step = grading::easiest_step(&marks.board, grading::NO_CEILING)?;
        (step.technique == technique.needed()).then(|| graded::find(technique, &marks.board))?
    });
    let step = practised.or_else(|| solver::easiest(&marks));
    match step.filter(|step| agrees(step, position)) {
        Some(step) => Some(explain_step(&step, position, tidy)),
        None => offer_reveal(position, tidy),
    }
}

/// Every technique that applies, the easiest first. None does while a mistake stands.
pub fn available(request: &HintRequest) -> Vec<Available> {
    let list = |&technique: &Technique| {
        let steps = steps(technique, &request.position);
        let offer = |step| Offer::of(step, request.tidy);
        (!steps.is_empty()).then(|| Available {
            technique,
            count: steps.len(),
            moves: steps.iter().take(MOST_LISTED).map(offer).collect(),
        })
    };
    Technique::ALL.iter().filter_map(list).collect()
}

/// Explains a step by its place in that list.
pub fn listed(
    request: &HintRequest,
    technique: Technique,
    index: usize,
) -> Option<Explanation<Sudoku>> {
    let steps = steps(technique, &request.position);
    Some(explain_step(
        steps.get(index)?,
        &request.position,
        request.tidy,
    ))
}

fn steps(technique: Technique, position: &Position) -> Vec<Step> {
    if position.mistake.is_some() {
        return Vec::new();
    }
    let mut steps = solver::find_all(technique, &position.into());
    steps.retain(|step| agrees(step, position));
    steps
}

/// An edited save can hold clues with several solutions, where uniqueness arguments mislead.
fn agrees(step: &Step, position: &Position) -> bool {
    let is_right = |at: &Candidate| position.solution.get(at.cell) == Some(at.digit);
    step.place.iter().all(is_right) && !step.remove.iter().any(is_right)
}

/// Offers the answer for a cell with the fewest candidates. `None` once the puzzle is solved.
fn offer_reveal(position: &Position, tidy: bool) -> Option<Explanation<Sudoku>> {
    let board = position.board();
    let cell = board
        .open()
        .min_by_key(|&cell| board.candidates(cell).len())?;
    let at = cell.with(position.solution.get(cell)?);
    Some(Explanation {
        topic: Topic::Beyond,
        frames: vec![Frame::new(
            say!(conclusion.can_reveal, cell = Ink::Special.cell(cell)),
            vec![Mark::Cells(cell.into(), Ink::Special)],
        )],
        offers: vec![Offer::Reveal { at, tidy }],
    })
}

fn explain_mistake(mistake: Mistake, position: &Position) -> Explanation<Sudoku> {
    let (cell, moves) = (mistake.cell, position.since_mistake);
    let mut offers = vec![Offer::Rewind { moves }];
    let sentence = match mistake.digit {
        Some(digit) => {
            offers.push(Offer::Erase(cell));
            let digit = Ink::Wrong.written(digit);
            say!(conclusion.wrong_digit, digit, cell = Chip::unshaded(cell))
        }
        None => {
            let answer = position.solution.get(cell);
            offers.extend(answer.map(|digit| Offer::PutBack(cell.with(digit))));
            say!(conclusion.struck_out, cell = Ink::Wrong.cell(cell))
        }
    };
    let marks = vec![Mark::Cells(cell.into(), Ink::Wrong)];
    Explanation {
        topic: Topic::Mistake,
        frames: vec![Frame::new(sentence, marks)],
        offers,
    }
}
