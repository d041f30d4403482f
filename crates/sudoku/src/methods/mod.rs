//! Every technique: those that grade a puzzle, and the wider set that only hints, lessons and the
//! command's `find` draw on. Nothing here bears on a level or on a seeded puzzle.

mod almost_locked;
mod colouring;
mod deduction;
mod dynamic;
mod finned;
mod grouped;
mod method;
pub(crate) mod notation;
mod pairs;
mod pencilmarks;
mod rectangles;
mod sue_de_coq;

use deduction::Found;
pub use deduction::{Clash, Cluster, DeadEnd, Deduction, Inference, Loss, Proof};
pub use method::Method;
pub use notation::{BadPosition, PositionReader};
pub use pencilmarks::Pencilmarks;

use crate::{Cells, Puzzle, Technique, logic, techniques};

/// Every step of a technique, the simplest first, and one for each conclusion. Of the chains between
/// two candidates it considers only a shortest.
pub fn find_all(method: Method, marks: &Pencilmarks) -> Vec<Deduction> {
    use Method::*;
    let (board, mut results) = (&marks.board, Found::new(method));
    let found = &mut results;
    match method {
        Graded(technique) => {
            for step in techniques::find_all(technique, board) {
                found.keep(step.into());
            }
            if technique == Technique::UniqueRectangle {
                rectangles::unique(board, found);
            }
        }
        RemotePair => pairs::remote(board, found),
        WWing => pairs::w_wing(board, found),
        EmptyRectangle => grouped::empty_rectangle(board, found),
        HiddenRectangle => rectangles::hidden(board, found),
        AvoidableRectangle => rectangles::avoidable(marks, found),
        FinnedXWing => finned::search(board, 2, found),
        FinnedSwordfish => finned::search(board, 3, found),
        FinnedJellyfish => finned::search(board, 4, found),
        SimpleColouring => colouring::simple(board, found),
        MultiColouring => colouring::multiple(board, found),
        SueDeCoq => sue_de_coq::search(board, found),
        GroupedChain => grouped::chains(board, found),
        AlsXz => almost_locked::xz(board, found),
        AlsXyWing => almost_locked::xy_wing(board, found),
        AlsChain => almost_locked::chains(board, found),
        DeathBlossom => almost_locked::death_blossom(board, found),
        Nishio => dynamic::nishio(board, found),
        DynamicForcingChains => dynamic::forcing_chains(board, found),
    }
    results.sorted()
}

/// The simplest step of a technique.
pub fn find(method: Method, marks: &Pencilmarks) -> Option<Deduction> {
    match method {
        Method::Graded(technique) if technique != Technique::UniqueRectangle => {
            techniques::find(technique, &marks.board).map(Deduction::from)
        }
        _ => find_all(method, marks).into_iter().next(),
    }
}

/// The step that a person would find easiest.
pub fn easiest(marks: &Pencilmarks) -> Option<Deduction> {
    Method::ALL.iter().find_map(|&method| find(method, marks))
}

/// [`crate::steps`], carried on by dynamic chains wherever they stick.
pub fn rated_steps(puzzle: &Puzzle) -> impl Iterator<Item = Deduction> + use<> {
    let mut marks = Pencilmarks::new(&puzzle.clues());
    std::iter::from_fn(move || {
        let graded = logic::easiest_step(&marks.board, logic::NO_CEILING).map(Deduction::from);
        let step = graded
            .or_else(|| find(Method::Nishio, &marks))
            .or_else(|| find(Method::DynamicForcingChains, &marks))?;
        marks.apply(&step);
        Some(step)
    })
}

/// The cells that see any of these.
fn seen_by_any(cells: Cells) -> Cells {
    cells.fold(Cells::NONE, |all, cell| all | cell.peers())
}

/// Every set of one or more of these cells, which are those of a unit at most.
fn subsets(cells: Cells) -> impl Iterator<Item = Cells> {
    let smaller = move |set: &Cells| Some(Cells(set.0.checked_sub(1)? & cells.0));
    std::iter::successors(Some(cells), smaller).take_while(|set| !set.is_empty())
}
