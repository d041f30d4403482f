use midend::Explanation;

use super::{
    chains, colouring, film::Film, line::Topic, offer::Offer, patterns, sets, shapes, sums,
    uniqueness,
};
use crate::{
    Position, Sudoku,
    solver::{Proof, Step},
};

/// Explains a step that was found in `position`. Its one offer makes the step's move.
#[rustfmt::skip]
pub fn explain_step(step: &Step, position: &Position, tidy: bool) -> Explanation<Sudoku> {
    use Proof::*;
    let board = position.board();
    let mut whole = Film::new(&board, &step.remove);
    let film = &mut whole;
    match step.proof {
        Pattern(ref pattern) => patterns::pattern(film, pattern, step.place, position.grid()),
        Sum(ref sum, ref upshot) => sums::sum(film, sum, upshot, step.place),
        Crossover(unit, cells) => shapes::crossover(film, unit, cells),
        Leftovers { ref lines, inside, outside } => shapes::leftovers(film, lines, inside, outside),
        FinnedFish { ref bases, ref covers, body, fins } => shapes::finned_fish(film, [bases, covers], body, fins),
        Turbot { ends, units, joint } => shapes::turbot(film, ends, units, joint),
        Wing { pivot, cells, ref links, trio_in } => shapes::wing(film, pivot, cells, links, trio_in),
        RemotePair(ref path) => shapes::remote_pair(film, path),
        WWing { twins, link, unit } => shapes::w_wing(film, twins, link, unit),
        Deadly(ref pattern, escape) => uniqueness::deadly(film, pattern, escape),
        Rectangle(corners) => uniqueness::rectangle(film, corners),
        Avoidable { placed, ref completion } => uniqueness::avoidable(film, placed, completion),
        Colouring { ref clusters, ref clash } => colouring::colouring(film, clusters, clash),
        SueDeCoq { core, partners } => sets::sue_de_coq(film, core, partners),
        SetChain { ref sets, ref joints } => sets::chain(film, sets, joints),
        SetLoop { sets, joints } => sets::doubly_joined(film, sets, joints),
        Blossom { stem, ref petals } => sets::blossom(film, stem, petals),
        Chain(ref links) => chains::chain(film, links),
        GroupedChain(ref links) => chains::grouped(film, links),
        Cycle(ref links) => chains::cycle(film, links),
        Forcing { unit, ref branches } => chains::forcing(film, unit, branches),
        Contradiction { ref inferences, end, ref lost } => chains::contradiction(film, inferences, end, lost),
    }
    Explanation {
        topic: Topic::Technique(step.technique),
        frames: whole.frames,
        offers: vec![Offer::of(step, tidy)],
    }
}
