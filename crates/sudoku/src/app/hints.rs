//! The hint for a position, and the list of all its steps.

use midend::Explanation;
use serde::{Deserialize, Serialize};

use super::{
    Offer,
    explain::{explain_deduction, explain_mistake, offer_reveal},
};
use crate::{
    Candidate, Position, Sudoku, Technique, logic,
    methods::{self, Deduction, Method, Pencilmarks},
    techniques,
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
    pub method: Method,
    /// How many steps it has, with different conclusions.
    pub count: usize,
    /// The move of each that is listed, the simplest first.
    pub moves: Vec<Offer>,
}

/// The step that a person would find easiest.
pub(super) fn hint(request: &HintRequest) -> Option<Explanation<Sudoku>> {
    let (position, tidy) = (&request.position, request.tidy);
    if let Some(mistake) = position.mistake {
        return Some(explain_mistake(mistake, position));
    }
    let marks = Pencilmarks::from(position);
    let practised = request.practised.and_then(|technique| {
        let step = logic::easiest_step(&marks.board, logic::NO_CEILING)?;
        match (technique, step.technique) {
            // No grade takes a direct claiming, since a direct pointing always makes the same move.
            (Technique::DirectClaiming, Technique::DirectPointing) => {
                techniques::find(technique, &marks.board)
            }
            _ => (step.technique == technique).then_some(step),
        }
    });
    let step = practised
        .map(Deduction::from)
        .or_else(|| methods::easiest(&marks));
    match step.filter(|step| agrees(step, position)) {
        Some(step) => Some(explain_deduction(&step, position, tidy)),
        None => offer_reveal(position, tidy),
    }
}

/// Every technique that applies, the easiest first. None does while a mistake stands.
pub(super) fn available(request: &HintRequest) -> Vec<Available> {
    let list = |&method: &Method| {
        let steps = steps(method, &request.position);
        let offer = |step: &Deduction| match step.place {
            Some(at) => Offer::Place {
                at,
                tidy: request.tidy,
            },
            None => Offer::RuleOut(step.remove.clone()),
        };
        (!steps.is_empty()).then(|| Available {
            method,
            count: steps.len(),
            moves: steps.iter().take(MOST_LISTED).map(offer).collect(),
        })
    };
    Method::ALL.iter().filter_map(list).collect()
}

/// Explains a step by its place in that list.
pub(super) fn listed(
    request: &HintRequest,
    method: Method,
    index: usize,
) -> Option<Explanation<Sudoku>> {
    let steps = steps(method, &request.position);
    Some(explain_deduction(
        steps.get(index)?,
        &request.position,
        request.tidy,
    ))
}

fn steps(method: Method, position: &Position) -> Vec<Deduction> {
    if position.mistake.is_some() {
        return Vec::new();
    }
    let mut steps = methods::find_all(method, &position.into());
    steps.retain(|step| agrees(step, position));
    steps
}

/// An edited save can hold clues with several solutions, where uniqueness arguments mislead.
fn agrees(step: &Deduction, position: &Position) -> bool {
    let is_right = |at: &Candidate| position.solution.get(at.cell) == Some(at.digit);
    step.place.iter().all(is_right) && !step.remove.iter().any(is_right)
}
