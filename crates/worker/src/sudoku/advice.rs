//! A hint as the player gets it: where to look, then why, then the move.

use serde::{Deserialize, Serialize};
use sudoku::{Candidate, Cells, Grid, Hint, Mistake, Move, Step, Technique};

use super::{
    Ink, Phrase, Picture,
    phrase::{and, candidates, in_full, say, units},
    reasons,
};

#[derive(Serialize, Deserialize)]
pub struct Advice {
    /// `None` for a mistake, or a puzzle beyond the techniques.
    pub technique: Option<Technique>,
    pub title: Phrase,
    /// What each tap says and shows.
    pub stages: Vec<(Phrase, Picture)>,
    /// A technique's one move, or else the moves to choose from.
    pub offers: Vec<Offer>,
}

#[derive(Serialize, Deserialize)]
pub struct Offer {
    /// What a technique's move has done, or else the name of a button.
    pub text: Phrase,
    /// The text of a [`Move`].
    pub action: String,
}

fn offer(text: Phrase, action: &Move) -> Offer {
    let action = action.to_string();
    Offer { text, action }
}

impl Advice {
    pub(super) fn new(hint: &Hint, grid: &Grid, tidy: bool) -> Self {
        match *hint {
            Hint::Step(ref step) => Self::of_step(step, grid, tidy),
            Hint::Mistake(mistake) => Self::of_mistake(mistake),
            Hint::Reveal(Candidate { cell, digit }) => {
                let mut picture = Picture::default();
                picture.shade(cell.into(), Ink::Special);
                Self {
                    technique: None,
                    title: say!("beyond.title"),
                    stages: vec![(say!("beyond.text", in_full(cell)), picture)],
                    offers: vec![offer(say!("beyond.yes"), &Move::Put { cell, digit, tidy })],
                }
            }
        }
    }

    fn of_mistake(mistake: Mistake) -> Self {
        let (cell, back) = (mistake.cell, mistake.moves_back);
        let mut picture = Picture::default();
        picture.shade(cell.into(), Ink::Wrong);
        let mut offers = vec![offer(say!("mistake.rewind", back), &Move::Rewind)];
        let text = match mistake.digit {
            Some(digit) => {
                offers.push(offer(say!("mistake.erase"), &Move::Erase(cell)));
                say!("mistake.digit", digit, in_full(cell))
            }
            None => say!("mistake.note", in_full(cell)),
        };
        Self {
            technique: None,
            title: say!("mistake.title"),
            stages: vec![(text, picture)],
            offers,
        }
    }

    pub(super) fn of_step(step: &Step, grid: &Grid, tidy: bool) -> Self {
        let done = match step.place {
            Some(at) => say!("done.placed", at.digit, in_full(at.cell)),
            None => say!("done.removed", candidates(&step.remove)),
        };
        Self {
            technique: Some(step.technique),
            title: say!(["technique.", step.technique.name()].concat()),
            stages: vec![where_to_look(step), reasons::explain(step, grid)],
            offers: vec![offer(done, &step.action(tidy))],
        }
    }
}

fn where_to_look(step: &Step) -> (Phrase, Picture) {
    use Technique::*;
    let (mut area, mut start) = (&step.units[..], Cells::NONE);
    let digits = and(step.digits);
    let text = match step.technique {
        LastCell => say!("look.last-cell", units(area)),
        HiddenSingleInBox | HiddenSingleInLine => say!("look.hidden-single", units(area)),
        NakedSingle => {
            area = &area[..1];
            say!("look.naked-single", units(area))
        }
        DirectPointing | DirectClaiming | Pointing | Claiming | XWing | Swordfish | Jellyfish
        | Skyscraper | TwoStringKite | TurbotFish | GroupedTurbotFish => {
            say!("look.digit", digits, units(area))
        }
        NakedPair | NakedTriple | NakedQuad => {
            say!("look.naked", units(area), step.cells.len())
        }
        DirectHiddenPair | DirectHiddenTriple | HiddenPair | HiddenTriple | HiddenQuad => {
            say!("look.hidden", units(area), step.cells.len())
        }
        XyWing | XyzWing | WxyzWing => {
            start = step.focus;
            say!("look.wing", and(start.map(in_full)))
        }
        UniqueRectangle | UniqueLoop => {
            start = step.focus;
            say!("look.unique", digits, and(start))
        }
        Bug => {
            start = step.focus;
            say!("look.bug", and(start))
        }
        Cycle | XChain | XyChain | AlternatingChain => {
            let first = step.marks[0];
            start = first.cell.into();
            say!("look.chain", in_full(first.cell), first.digit)
        }
        CellForcingChains => {
            start = step.focus;
            say!("look.each-candidate", and(start.map(in_full)))
        }
        UnitForcingChains => say!("look.each-place", digits, units(area)),
    };
    let mut picture = Picture {
        shows_candidates: !step.marks.is_empty(),
        ..Picture::default()
    };
    picture.shade_units(area);
    picture.shade(start, Ink::Special);
    (text, picture)
}
