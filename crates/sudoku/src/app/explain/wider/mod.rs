//! The arguments of the techniques that no grade uses.

mod colouring;
mod sentence;
mod sets;
mod shapes;
mod suppositions;

use midend::Explanation;

pub use sentence::{Coloured, WiderSentence};

use super::{Film, explain_step};
use crate::{
    Candidate, Cell, Cells, Link, Node, Position, Sudoku, Unit,
    app::{Ink, Mark, Offer, Sentence, Topic},
    methods::{Deduction, Proof},
};

/// Explains a step of any technique that was found in `position`. Its one offer makes the move.
pub fn explain_deduction(step: &Deduction, position: &Position, tidy: bool) -> Explanation<Sudoku> {
    let (topic, board, remove) = (
        Topic::Technique(step.method),
        &position.board(),
        &step.remove,
    );
    let mut whole = Film {
        frames: Vec::new(),
        marks: vec![Mark::AllCandidates],
    };
    let film = &mut whole;
    match step.proof {
        Proof::Step(ref graded) => {
            return Explanation {
                topic,
                ..explain_step(graded, position, tidy)
            };
        }
        Proof::RemotePair(ref path) => shapes::remote_pair(film, path, remove, board),
        Proof::WWing { twins, link, unit } => shapes::w_wing(film, twins, link, unit, remove),
        Proof::Avoidable {
            placed,
            ref completion,
        } => shapes::avoidable(film, placed, completion, remove),
        Proof::FinnedFish {
            ref bases,
            ref covers,
            body,
            fins,
        } => shapes::finned_fish(film, [bases, covers], body, fins, remove),
        Proof::Colouring {
            ref clusters,
            ref clash,
        } => colouring::colouring(film, clusters, clash, remove, board),
        Proof::SueDeCoq { core, partners } => sets::sue_de_coq(film, core, partners, remove, board),
        Proof::SetChain {
            ref sets,
            ref joints,
        } => sets::chain(film, sets, joints, remove, board),
        Proof::SetLoop { sets, joints } => sets::doubly_joined(film, sets, joints, remove, board),
        Proof::Blossom { stem, ref petals } => sets::blossom(film, stem, petals, remove, board),
        Proof::Rectangle(corners) => suppositions::rectangle(film, corners, remove),
        Proof::Chain(ref links) => suppositions::grouped_chain(film, links, remove, board),
        Proof::Contradiction {
            ref inferences,
            end,
            ref lost,
        } => suppositions::contradiction(film, remove[0], inferences, end, lost),
    }
    Explanation {
        topic,
        frames: whole.frames,
        offers: vec![Offer::RuleOut(remove.clone())],
    }
}

impl Film {
    /// The first frame, which only says where to look.
    fn point(&mut self, sentence: impl Into<Sentence>, area: Cells, start: impl Into<Cells>) {
        let marks = [
            Mark::Cells(area, Ink::Area),
            Mark::Cells(start.into(), Ink::Special),
        ];
        self.say_over(sentence, &marks);
    }

    /// Says a sentence with marks that last only for its frame.
    fn say_over(&mut self, sentence: impl Into<Sentence>, marks: &[Mark]) {
        let lasting = self.marks.clone();
        for &mark in marks {
            match mark {
                Mark::Cells(_, Ink::Area) => self.marks.insert(0, mark),
                _ => self.draw(mark),
            }
        }
        self.say(sentence);
        self.marks = lasting;
    }

    /// Crosses candidates out, and says so.
    fn strike(&mut self, remove: &[Candidate], say: fn(Vec<Candidate>) -> Sentence) {
        self.pick_out(remove, Ink::Wrong);
        self.say(say(remove.to_vec()));
    }
}

fn rules_out(candidates: Vec<Candidate>) -> Sentence {
    Sentence::RulesOut { candidates }
}

fn either_way(candidates: Vec<Candidate>) -> Sentence {
    Sentence::EitherWayRulesOut { candidates }
}

fn one_solution(candidates: Vec<Candidate>) -> Sentence {
    WiderSentence::OneSolutionRulesOut { candidates }.into()
}

/// A unit that holds cells which all see each other.
fn unit_of(cells: Cells) -> Unit {
    cells.shared_units().next().unwrap_or(Unit::Box(0))
}

fn first_of(mut cells: Cells) -> Cell {
    cells.next().unwrap_or(Cell::FIRST)
}

fn weak(from: impl Into<Node>, to: impl Into<Node>) -> Link {
    Link {
        from: from.into(),
        to: to.into(),
        strong: false,
    }
}
