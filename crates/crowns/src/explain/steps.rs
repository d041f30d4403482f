//! Explains a step, or a wrong move.

use midend::{Explanation, Frame};
use play::say;

use super::{Chip, Ink, Line, Mark, Topic};
use crate::{
    Cell, Cells, Crowns, Move, Regions, Step, Technique, Unit,
    rules::grid::Units,
    solver::{
        board::Board,
        dead_end::{self, Links},
    },
};

type Frames = Vec<Frame<Crowns>>;

pub fn frame<const N: usize>(line: Line, marks: [Mark; N]) -> Frame<Crowns> {
    Frame::new(line, marks.to_vec())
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
    frame(say!(why.look, place = units), [focus])
}

fn reach(board: &Board, step: &Step) -> Option<Frames> {
    let crown = step.evidence.first()?;
    let (focus, evidence) = (
        Ink::Focus.on(board.regions.attacks(crown) | crown),
        Ink::Evidence.on(crown),
    );
    Some(vec![
        frame(say!(why.look, place = evidence), [evidence]),
        frame(
            say!(why.reach, cell = evidence),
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
        frame(say!(why.last_cell, unit, cell = Ink::Crown.on(cell)), marks),
    ])
}

fn confined(board: &Board, step: &Step) -> Frames {
    let (inner, outer) = (step.units, step.within);
    let focus = Ink::Focus.on(board.regions.cells_of(step.units | step.within));
    let evidence = Ink::Evidence.on(step.evidence);
    vec![
        look_at(board, step.units),
        frame(
            say!(why.within, count = inner.len(), inner, outer),
            [focus, evidence],
        ),
        frame(
            say!(why.rest, count = outer.len(), units = outer),
            [focus, evidence, Ink::Cross.on(step.remove)],
        ),
    ]
}

fn common_reach(board: &Board, step: &Step) -> Option<Frames> {
    let (unit, crosses) = (step.units.last()?, Ink::Cross.on(step.remove));
    let (cells, evidence) = (board.regions.cells(unit), Ink::Evidence.on(step.evidence));
    let conclusion = [Ink::Focus.on(cells | step.remove), evidence, crosses];
    Some(vec![
        look_at(board, step.units),
        frame(
            say!(why.one_of, unit, cells = evidence),
            [Ink::Focus.on(cells), evidence],
        ),
        frame(say!(why.all_rule_out, cells = crosses), conclusion),
    ])
}

fn dead_end(board: &Board, step: &Step) -> Option<Frames> {
    let (cell, starved) = (step.evidence.first()?, step.units.last()?);
    let supposing = |line, now: &Board, mark| {
        let crowns = now.crowns - board.crowns;
        let crosses = board.open - now.open - crowns;
        frame(
            line,
            [
                Ink::SupposedCrown.on(crowns),
                Ink::SupposedCross.on(crosses),
                mark,
            ],
        )
    };
    let (mut now, tried) = (board.with_crown(cell), Ink::Evidence.on(cell));
    let mut frames = vec![
        frame(say!(why.look, place = tried), [tried]),
        supposing(say!(why.suppose, cell = tried), &now, tried),
    ];
    for link in &step.chain {
        let line = match (link.units.last(), link.place) {
            (Some(unit), Some(cell)) => say!(why.then_crown, unit, cell = Ink::Evidence.on(cell)),
            _ => say!(why.then_crosses, units = link.units),
        };
        link.apply(&mut now);
        frames.push(supposing(line, &now, Ink::Evidence.on(link.evidence)));
    }
    let mut end = supposing(
        say!(why.then_no_place, unit = starved),
        &now,
        Ink::Wrong.on(board.places(starved)),
    );
    let supposed = now.crowns - board.crowns;
    end.marks
        .push(Ink::Focus.on(board.regions.cells(starved) | supposed));
    frames.push(end);
    frames.push(frame(
        say!(why.so_no_crown, cell = Ink::Cross.on(cell)),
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
    let cells = Chip::Cells(vec![cell, other], Ink::Wrong);
    let line = match unit {
        Some(unit) => say!(why.clash, cells, unit),
        None => say!(why.touch, cells),
    };
    Some(frame(
        line,
        [focus, Ink::SupposedCrown.on(cell), Ink::Wrong.on(both)],
    ))
}

/// Why no crown goes in `cell`: it breaks a rule with one of `crowns`, or leads to a dead end.
pub fn against_crown(board: &Board, crowns: Cells, cell: Cell) -> Frames {
    let wrong = Ink::Wrong.on(cell);
    let leads_nowhere = || {
        let from = |links| dead_end::from(board, cell, links);
        let frames = dead_end(board, &from(Links::Crowns).or_else(|| from(Links::Any))?)?;
        let conclusion = frame(say!(why.so_no_crown, cell = wrong), [wrong]);
        Some([&frames[1..frames.len() - 1], &[conclusion]].concat())
    };
    (clash(board.regions, crowns, cell).map(|clash| vec![clash]))
        .or_else(leads_nowhere)
        .unwrap_or_else(|| vec![frame(say!(why.wrong_crown, cell = wrong), [wrong])])
}

pub fn wrong_crown(board: &Board, cell: Cell) -> Explanation<Crowns> {
    mistake(against_crown(board, board.crowns, cell), Vec::new())
}

/// Shows that a crown can go here, by the solution that has it.
pub fn wrong_cross(solution: Cells, cell: Cell) -> Explanation<Crowns> {
    let cell = Ink::Wrong.on(cell);
    let marks = [Ink::SupposedCrown.on(solution), cell];
    mistake(vec![frame(say!(why.wrong_cross, cell), marks)], Vec::new())
}

pub fn mistake(frames: Frames, offers: Vec<Move>) -> Explanation<Crowns> {
    Explanation {
        topic: Topic::Mistake,
        frames,
        offers,
    }
}

/// The unit that two cells share, a line before a region.
pub fn shared_unit(regions: &Regions, one: Cell, other: Cell) -> Option<Unit> {
    (regions.units_at(one) & regions.units_at(other)).last()
}
