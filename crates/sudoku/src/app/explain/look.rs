//! A hint's first frame, which says where to look and gives nothing else away.

use midend::Frame;

use super::cells_of;
use crate::{
    Cell, Cells, Step, Sudoku, Technique,
    app::{Ink, Mark, Sentence},
};

pub fn first_frame(step: &Step) -> Frame<Sudoku> {
    let sentence = sentence(step);
    let (area, start) = match sentence {
        // Its three units together would point at the cell.
        Sentence::LookForNakedSingle { unit } => (unit.cells(), Cells::NONE),
        Sentence::LookAtPivot { cell } | Sentence::TryEachCandidate { cell } => {
            (Cells::NONE, cell.into())
        }
        Sentence::LookAtSharedPair { cells, .. } | Sentence::LookAtGrave { cells } => {
            (Cells::NONE, cells)
        }
        Sentence::LookAlongChain { start } => (Cells::NONE, start.cell.into()),
        _ => (cells_of(&step.units), Cells::NONE),
    };
    let mut marks = vec![
        Mark::Cells(area, Ink::Area),
        Mark::Cells(start, Ink::Special),
    ];
    if !step.marks.is_empty() {
        marks.push(Mark::AllCandidates);
    }
    Frame::new(sentence, marks)
}

fn sentence(step: &Step) -> Sentence {
    use Technique::*;
    let (unit, size) = (|| step.units[0], step.cells.len());
    let cell = step.focus.single().unwrap_or(Cell::FIRST);
    match step.technique {
        LastCell => Sentence::LookAtNearlyFull { unit: unit() },
        HiddenSingleInBox | HiddenSingleInLine => Sentence::LookForHiddenSingle { unit: unit() },
        NakedSingle => Sentence::LookForNakedSingle { unit: unit() },
        DirectPointing | DirectClaiming | Pointing | Claiming | XWing | Swordfish | Jellyfish
        | Skyscraper | TwoStringKite | TurbotFish | GroupedTurbotFish => Sentence::LookAtDigit {
            digit: step.marks[0].digit,
            units: step.units.clone(),
        },
        NakedPair | NakedTriple | NakedQuad => Sentence::LookForNakedSet { unit: unit(), size },
        DirectHiddenPair | DirectHiddenTriple | HiddenPair | HiddenTriple | HiddenQuad => {
            Sentence::LookForHiddenSet { unit: unit(), size }
        }
        XyWing | XyzWing | WxyzWing => Sentence::LookAtPivot { cell },
        UniqueRectangle | UniqueLoop => Sentence::LookAtSharedPair {
            digits: step.digits,
            cells: step.focus,
        },
        Bug => Sentence::LookAtGrave { cells: step.focus },
        Cycle | XChain | XyChain | AlternatingChain => Sentence::LookAlongChain {
            start: step.marks[0],
        },
        CellForcingChains => Sentence::TryEachCandidate { cell },
        UnitForcingChains => Sentence::TryEachPlace {
            digit: step.marks[0].digit,
            unit: unit(),
        },
    }
}
