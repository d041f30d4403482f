//! The techniques that can be seen on the board as it stands.

use super::{
    Level, Step, Technique,
    board::{Board, Crossings},
};
use crate::{Cells, Unit, rules::grid::Units};

/// The simplest step that tries nothing out, by techniques up to `ceiling`.
pub fn simplest(board: &Board, ceiling: Level) -> Option<Step> {
    (last_cells(board).next()).or_else(|| simplest_removal(board, ceiling))
}

/// The same, among the steps that only rule cells out.
pub fn simplest_removal(board: &Board, ceiling: Level) -> Option<Step> {
    let crossings = board.crossings();
    let confined = |count| find_confined(board, &crossings, count, &mut |_| true);
    // When some regions fill as many lines, the other lines lie in the other regions, and that
    // rules out the same cells. So the smaller half is enough.
    let half = (board.waiting & Units::ROWS).len() / 2;
    match ceiling {
        Level::Easy => confined(1),
        _ => (confined(1).or_else(|| common_reaches(board).next())).or_else(|| {
            let most = if ceiling == Level::Medium {
                half.min(2)
            } else {
                half
            };
            (2..=most).find_map(confined)
        }),
    }
}

/// Every step that tries nothing out.
pub fn all(board: &Board) -> Vec<Step> {
    let mut steps: Vec<_> = last_cells(board).collect();
    let crossings = board.crossings();
    for count in 1..=(board.waiting & Units::ROWS).len() / 2 {
        find_confined(board, &crossings, count, &mut |step| {
            steps.push(step.clone());
            false
        });
    }
    steps.extend(common_reaches(board));
    steps
}

pub fn last_cells(board: &Board) -> impl Iterator<Item = Step> {
    board.waiting.filter_map(|unit| {
        let cell = board.places(unit).only()?;
        let remove = board.regions.attacks(cell) & board.open;
        Some(Step {
            place: Some(cell),
            ..Step::new(Technique::LastCell, unit.into(), cell.into(), remove)
        })
    })
}

pub fn common_reaches(board: &Board) -> impl Iterator<Item = Step> {
    board.waiting.filter_map(|unit| {
        let places = board.places(unit);
        let common = places.iter().try_fold(board.open, |common: Cells, cell| {
            Some(common & board.regions.attacks(cell)).filter(|common| !common.is_empty())
        })?;
        Some(Step::new(
            Technique::CommonReach,
            unit.into(),
            places,
            common,
        ))
    })
}

/// The first wanted step in which `count` regions lie in as many lines, or the other way round.
pub fn find_confined(
    board: &Board,
    crossings: &Crossings,
    count: usize,
    is_wanted: &mut dyn FnMut(&Step) -> bool,
) -> Option<Step> {
    let (regions_in_lines, lines_in_regions) = match count {
        1 => (Technique::RegionInLine, Technique::LineInRegion),
        2 => (Technique::TwoRegions, Technique::TwoLines),
        _ => (Technique::ManyRegions, Technique::ManyLines),
    };
    let searches = [
        (regions_in_lines, Units::REGIONS, Units::ROWS),
        (regions_in_lines, Units::REGIONS, Units::COLUMNS),
        (lines_in_regions, Units::ROWS, Units::REGIONS),
        (lines_in_regions, Units::COLUMNS, Units::REGIONS),
    ];
    searches
        .into_iter()
        .find_map(|(technique, kind, outer_kind)| {
            let mut search = Search {
                board,
                crossings,
                count,
                technique,
                kind,
                outer_kind,
                is_wanted,
            };
            let fits = |&unit: &Unit| crossings.of(unit, outer_kind).len() <= count;
            let narrow = (board.waiting & kind)
                .filter(fits)
                .fold(Units::NONE, |all, unit| all | unit);
            search.extend(Units::NONE, Units::NONE, narrow)
        })
}

struct Search<'a> {
    board: &'a Board<'a>,
    crossings: &'a Crossings,
    count: usize,
    technique: Technique,
    kind: Units,
    outer_kind: Units,
    is_wanted: &'a mut dyn FnMut(&Step) -> bool,
}

impl Search<'_> {
    /// Adds units from `rest` to `units`, whose places lie in `within`.
    fn extend(&mut self, units: Units, within: Units, mut rest: Units) -> Option<Step> {
        if units.len() == self.count {
            return self.conclude(units, within);
        }
        while units.len() + rest.len() >= self.count {
            let unit = rest.next()?;
            let wider = within | self.crossings.of(unit, self.outer_kind);
            if wider.len() <= self.count
                && let Some(step) = self.extend(units | unit, wider, rest)
            {
                return Some(step);
            }
        }
        None
    }

    fn conclude(&mut self, units: Units, within: Units) -> Option<Step> {
        if { within }.all(|outer| self.crossings.of(outer, self.kind) - units == Units::NONE) {
            return None;
        }
        let Board { regions, open, .. } = *self.board;
        let evidence = regions.cells_of(units) & open;
        let remove = (regions.cells_of(within) & open) - evidence;
        let step = Step {
            within,
            ..Step::new(self.technique, units, evidence, remove)
        };
        (!remove.is_empty() && (self.is_wanted)(&step)).then_some(step)
    }
}
