//! Telling a step, or a wrong move, a sentence at a time.

use midend::{Explanation, Frame};

use super::{Ink, Mark, Sentence, Topic, shared_unit};
use crate::{
    Cell, Cells, Crowns, Move, Regions, Step, Technique,
    board::Board,
    grid::Units,
    logic::dead_end::{self, Links},
};

type Frames = Vec<Frame<Crowns>>;

pub fn frame<const N: usize>(sentence: Sentence, marks: [Mark; N]) -> Frame<Crowns> {
    Frame::new(sentence, marks.to_vec())
}

/// The step that crosses out those of a crown's cells that are `open`.
pub fn crown_reach(regions: &Regions, crown: Cell, open: Cells) -> Step {
    let remove = regions.attacks(crown) & open;
    Step::new(Technique::CrownReach, Units::NONE, crown.into(), remove)
}

pub fn step(board: &Board, step: &Step) -> Option<Explanation<Crowns>> {
    let frames = match step.technique {
        Technique::CrownReach => reach(board, step)?,
        Technique::LastCell => last_cell(board, step)?,
        Technique::CommonReach => common_reach(board, step)?,
        Technique::DeadEnd => dead_end(board, step)?,
        _ => confined(board, step),
    };
    Some(Explanation {
        topic: Topic::Technique(step.technique),
        frames,
        offers: vec![Move::Hint {
            crown: step.place,
            crosses: step.remove,
        }],
    })
}

fn look_at(board: &Board, units: Units) -> Frame<Crowns> {
    let focus = Ink::Focus.on(board.regions.cells_of(units));
    frame(Sentence::LookAt(units.collect()), [focus])
}

fn reach(board: &Board, step: &Step) -> Option<Frames> {
    let crown = step.evidence.first()?;
    let (focus, evidence) = (
        Ink::Focus.on(board.regions.attacks(crown) | crown),
        Ink::Evidence.on(crown),
    );
    Some(vec![
        frame(Sentence::LookAtCell(crown), [evidence]),
        frame(
            Sentence::CrownRulesOut(crown),
            [focus, evidence, Ink::Cross.on(step.remove)],
        ),
    ])
}

fn last_cell(board: &Board, step: &Step) -> Option<Frames> {
    let (unit, cell) = (step.units.last()?, step.place?);
    let marks = [
        Ink::Focus.on(board.regions.cells(unit)),
        Ink::Evidence.on(cell),
        Ink::Crown.on(cell),
    ];
    Some(vec![
        look_at(board, step.units),
        frame(Sentence::OneCellLeft { unit, cell }, marks),
    ])
}

fn confined(board: &Board, step: &Step) -> Frames {
    let (inner, outer) = (step.units.collect(), step.within.collect());
    let reason = match step.units & Units::REGIONS {
        Units::NONE => Sentence::LinesInRegions {
            lines: inner,
            regions: outer,
        },
        _ => Sentence::RegionsInLines {
            regions: inner,
            lines: outer,
        },
    };
    let focus = Ink::Focus.on(board.regions.cells_of(step.units | step.within));
    let evidence = Ink::Evidence.on(step.evidence);
    vec![
        look_at(board, step.units),
        frame(reason, [focus, evidence]),
        frame(
            Sentence::RestIsEmpty(step.within.collect()),
            [focus, evidence, Ink::Cross.on(step.remove)],
        ),
    ]
}

fn common_reach(board: &Board, step: &Step) -> Option<Frames> {
    let (unit, places) = (step.units.last()?, step.evidence.iter().collect());
    let (cells, evidence) = (board.regions.cells(unit), Ink::Evidence.on(step.evidence));
    let conclusion = [
        Ink::Focus.on(cells | step.remove),
        evidence,
        Ink::Cross.on(step.remove),
    ];
    Some(vec![
        look_at(board, step.units),
        frame(
            Sentence::OneOf {
                unit,
                cells: places,
            },
            [Ink::Focus.on(cells), evidence],
        ),
        frame(
            Sentence::AllRuleOut(step.remove.iter().collect()),
            conclusion,
        ),
    ])
}

fn dead_end(board: &Board, step: &Step) -> Option<Frames> {
    let (cell, starved) = (step.evidence.first()?, step.units.last()?);
    let supposing = |sentence, now: &Board, mark| {
        let crowns = now.crowns - board.crowns;
        let crosses = board.open - now.open - crowns;
        frame(
            sentence,
            [
                Ink::SupposedCrown.on(crowns),
                Ink::SupposedCross.on(crosses),
                mark,
            ],
        )
    };
    let (mut now, tried) = (board.with_crown(cell), Ink::Evidence.on(cell));
    let mut frames = vec![
        frame(Sentence::LookAtCell(cell), [tried]),
        supposing(Sentence::Suppose(cell), &now, tried),
    ];
    for link in &step.chain {
        let sentence = match (link.units.last(), link.place) {
            (Some(unit), Some(cell)) => Sentence::ThenCrown { unit, cell },
            _ => Sentence::ThenCrosses(link.units.collect()),
        };
        link.apply(&mut now);
        frames.push(supposing(sentence, &now, Ink::Evidence.on(link.evidence)));
    }
    frames.push(supposing(
        Sentence::ThenNoPlace(starved),
        &now,
        Ink::Wrong.on(board.places(starved)),
    ));
    frames.push(frame(
        Sentence::SoNoCrown(cell),
        [tried, Ink::Cross.on(cell)],
    ));
    Some(frames)
}

/// Says how a crown in `cell` breaks the rules with one of `crowns`, if it does.
pub fn clash(regions: &Regions, crowns: Cells, cell: Cell) -> Option<Frame<Crowns>> {
    let other = (regions.attacks(cell) & crowns).first()?;
    let (unit, both) = (shared_unit(regions, cell, other), Cells::from(cell) | other);
    let focus =
        Ink::Focus.on(unit.map_or(other.block() & regions.all(), |unit| regions.cells(unit)));
    let sentence = Sentence::Clash {
        cells: [cell, other],
        unit,
    };
    Some(frame(
        sentence,
        [focus, Ink::SupposedCrown.on(cell), Ink::Wrong.on(both)],
    ))
}

/// Why the crown does not go here: it breaks a rule, or leads to a dead end.
pub fn wrong_crown(board: &Board, cell: Cell) -> Explanation<Crowns> {
    let leads_nowhere = || {
        let from = |links| dead_end::from(board, cell, links);
        let frames = dead_end(board, &from(Links::Crowns).or_else(|| from(Links::Any))?)?;
        Some(frames[1..].to_vec())
    };
    let frames = (clash(board.regions, board.crowns, cell).map(|clash| vec![clash]))
        .or_else(leads_nowhere)
        .unwrap_or_else(|| vec![frame(Sentence::WrongCrown(cell), [Ink::Wrong.on(cell)])]);
    mistake(frames, Vec::new())
}

/// Shows that a crown can go here, by the solution that has it.
pub fn wrong_cross(solution: Cells, cell: Cell) -> Explanation<Crowns> {
    let marks = [Ink::SupposedCrown.on(solution), Ink::Wrong.on(cell)];
    mistake(vec![frame(Sentence::WrongCross(cell), marks)], Vec::new())
}

pub fn mistake(frames: Frames, offers: Vec<Move>) -> Explanation<Crowns> {
    Explanation {
        topic: Topic::Mistake,
        frames,
        offers,
    }
}
