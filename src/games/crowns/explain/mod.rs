//! Crowns in the player's language.

pub mod chips;
mod narrator;

use crowns::{
    Flaw, Level, Misread, Technique,
    engine::{BadPuzzle, Kind},
};

use crate::{
    platform::text::{Text, t, text},
    ui::import,
};

pub use narrator::CrownsNarrator;

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => t!(crowns.level.easy),
        Level::Medium => t!(crowns.level.medium),
        Level::Hard => t!(crowns.level.hard),
        Level::Expert => t!(crowns.level.expert),
    }
}

/// "7×7 · Easy".
pub fn kind(kind: Kind) -> String {
    let level = kind.level.map_or_else(|| t!(crowns.level.beyond), level);
    t!(crowns.kind, size = kind.size, level = level)
}

pub const fn technique(technique: Technique) -> Text {
    match technique {
        Technique::CrownReach => text!(crowns.technique.crown_reach),
        Technique::LastCell => text!(crowns.technique.last_cell),
        Technique::RegionInLine => text!(crowns.technique.region_in_line),
        Technique::LineInRegion => text!(crowns.technique.line_in_region),
        Technique::CommonReach => text!(crowns.technique.common_reach),
        Technique::TwoRegions => text!(crowns.technique.two_regions),
        Technique::TwoLines => text!(crowns.technique.two_lines),
        Technique::ManyRegions => text!(crowns.technique.many_regions),
        Technique::ManyLines => text!(crowns.technique.many_lines),
        Technique::DeadEnd => text!(crowns.technique.dead_end),
    }
}

pub fn bad_puzzle(problem: BadPuzzle) -> String {
    match problem {
        BadPuzzle::Misread(cause) => misread(cause),
        BadPuzzle::Flaw(Flaw::NoSolution) => t!(crowns.bad.no_solution),
        BadPuzzle::Flaw(Flaw::SeveralSolutions) => t!(crowns.bad.several_solutions),
        BadPuzzle::Flaw(Flaw::PastBudget) => t!(crowns.bad.past_budget),
        BadPuzzle::NotOffered => t!(waiting.failed),
    }
}

/// Why a text is no board, whichever its line.
pub fn unreadable(cause: Misread, _line: u32) -> String {
    misread(cause)
}

fn misread(cause: Misread) -> String {
    match cause {
        Misread::NotSquare { rows, columns } => {
            t!(crowns.bad.not_square, rows = rows, columns = columns)
        }
        Misread::Ragged {
            row,
            cells,
            expected,
        } => t!(
            crowns.bad.ragged,
            row = row,
            cells = cells,
            expected = expected
        ),
        Misread::CellCount { cells } => t!(crowns.bad.cell_count, cells = cells),
        Misread::RegionCount { size, regions } => {
            t!(crowns.bad.region_count, size = size, regions = regions)
        }
        Misread::TooLarge => t!(crowns.bad.too_large),
        Misread::Stars { stars } => t!(crowns.bad.stars, stars = stars),
        Misread::Link => t!(crowns.bad.link),
        Misread::Unreadable(cause) => import::unreadable(cause),
        Misread::Empty => t!(crowns.bad.empty),
    }
}
