//! A hint as a film: where to look, then the argument a sentence at a time, then the move.

mod chains;
mod look;
mod patterns;
mod singles;
mod wider;

use midend::{Explanation, Frame};

pub use wider::{Coloured, WiderSentence, explain_deduction};

use super::{Ink, Mark, Offer, Sentence, Topic};
use crate::{Candidate, Cells, Mistake, Position, Step, Sudoku, Technique, Unit};

/// Offers the answer for a cell with the fewest candidates. `None` once the puzzle is solved.
pub(super) fn offer_reveal(position: &Position, tidy: bool) -> Option<Explanation<Sudoku>> {
    let board = position.board();
    let cell = board
        .open()
        .min_by_key(|&cell| board.candidates(cell).len())?;
    let at = cell.with(position.solution.get(cell)?);
    Some(Explanation {
        topic: Topic::Beyond,
        frames: vec![Frame::new(
            Sentence::CanReveal { cell },
            vec![Mark::Cells(cell.into(), Ink::Special)],
        )],
        offers: vec![Offer::Reveal { at, tidy }],
    })
}

/// Explains a step that was found in `position`. Its one offer makes the step's move.
pub fn explain_step(step: &Step, position: &Position, tidy: bool) -> Explanation<Sudoku> {
    use Technique::*;
    let mut film = Film {
        frames: vec![look::first_frame(step)],
        marks: Vec::new(),
    };
    if !step.marks.is_empty() {
        film.draw(Mark::AllCandidates);
    }
    film.shade_units(&step.units);
    match step.technique {
        LastCell | HiddenSingleInBox | HiddenSingleInLine | NakedSingle => {
            singles::single(&mut film, step, position.grid());
        }
        DirectPointing | DirectClaiming | Pointing | Claiming => patterns::locked(&mut film, step),
        NakedPair | NakedTriple | NakedQuad => patterns::naked_set(&mut film, step),
        DirectHiddenPair | DirectHiddenTriple | HiddenPair | HiddenTriple | HiddenQuad => {
            patterns::hidden_set(&mut film, step);
        }
        XWing | Swordfish | Jellyfish => patterns::fish(&mut film, step),
        Skyscraper | TwoStringKite | TurbotFish | GroupedTurbotFish => {
            patterns::turbot(&mut film, step);
        }
        XyWing | XyzWing | WxyzWing => patterns::wing(&mut film, step),
        UniqueRectangle | UniqueLoop | Bug => patterns::deadly(&mut film, step),
        Cycle | XChain | XyChain | AlternatingChain => {
            chains::chain(&mut film, step, &position.board());
        }
        CellForcingChains | UnitForcingChains => {
            chains::forcing_chains(&mut film, step, &position.board());
        }
    }
    Explanation {
        topic: Topic::Technique(step.technique.into()),
        frames: film.frames,
        offers: vec![match step.place {
            Some(at) => Offer::Place { at, tidy },
            None => Offer::RuleOut(step.remove.clone()),
        }],
    }
}

pub(super) fn explain_mistake(mistake: Mistake, position: &Position) -> Explanation<Sudoku> {
    let (cell, moves) = (mistake.cell, position.since_mistake);
    let mut offers = vec![Offer::Rewind { moves }];
    let sentence = match mistake.digit {
        Some(digit) => {
            offers.push(Offer::Erase(cell));
            Sentence::WrongDigit {
                at: cell.with(digit),
            }
        }
        None => {
            let answer = position.solution.get(cell);
            offers.extend(answer.map(|digit| Offer::PutBack(cell.with(digit))));
            Sentence::AnswerStruckOut { cell }
        }
    };
    let marks = vec![Mark::Cells(cell.into(), Ink::Wrong)];
    Explanation {
        topic: Topic::Mistake,
        frames: vec![Frame::new(sentence, marks)],
        offers,
    }
}

/// An explanation in the making. Each sentence is said over all that has been drawn so far.
struct Film {
    frames: Vec<Frame<Sudoku>>,
    marks: Vec<Mark>,
}

impl Film {
    fn say(&mut self, sentence: impl Into<Sentence>) {
        self.frames
            .push(Frame::new(sentence.into(), self.marks.clone()));
    }

    fn draw(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    fn shade(&mut self, cells: Cells, ink: Ink) {
        self.draw(Mark::Cells(cells, ink));
    }

    /// Units go under everything else, whenever they come up.
    fn shade_units(&mut self, units: &[Unit]) {
        self.marks
            .insert(0, Mark::Cells(cells_of(units), Ink::Area));
    }

    fn pick_out(&mut self, candidates: &[Candidate], ink: Ink) {
        for &at in candidates {
            self.draw(Mark::candidate(at, ink));
        }
    }

    fn show_answer(&mut self, at: Candidate) {
        self.shade(at.cell.into(), Ink::Answer);
        self.pick_out(&[at], Ink::Answer);
    }

    /// The step's removals, and the single that they leave if it is a direct one.
    fn conclude(&mut self, step: &Step) {
        self.pick_out(&step.remove, Ink::Wrong);
        self.say(Sentence::RulesOut {
            candidates: step.remove.clone(),
        });
        if let Some(at) = step.place {
            let unit = *step.targets.last().unwrap_or(&step.units[0]);
            self.shade_units(&[unit]);
            self.show_answer(at);
            self.say(Sentence::OnePlaceLeft { unit, at });
        }
    }
}

fn cells_of(units: &[Unit]) -> Cells {
    units.iter().fold(Cells::NONE, |all, &unit| all | unit)
}
