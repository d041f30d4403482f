//! Things on the board as a sentence names them: drawn like their marks, and spoken in full.

use crowns::{
    Cell, Cells, Move, Regions, Unit,
    explain::{Ink, letter},
};

use crate::platform::text::{Chip, Sentence, list_and, sentence, t};

pub fn region_class(region: u8) -> &'static str {
    let classes = "r0 r1 r2 r3 r4 r5 r6 r7 r8 r9 r10 r11 r12 r13 r14 r15 r16 r17";
    classes.split(' ').nth(region.into()).unwrap_or_default()
}

pub fn ink_class(ink: Ink) -> &'static str {
    match ink {
        Ink::Focus => "",
        Ink::Evidence => "evidence",
        Ink::Crown => "found-crown",
        Ink::Cross => "found-cross",
        Ink::SupposedCrown => "supposed-crown",
        Ink::SupposedCross => "supposed-cross",
        Ink::Wrong => "wrong",
    }
}

/// A chip's target is a byte each for a region, a row and a column, counted from 1. Its cells are
/// those in all that it names.
fn target(units: &[Unit]) -> u32 {
    let part = |unit: &Unit| match *unit {
        Unit::Region(region) => u32::from(region) + 1,
        Unit::Row(row) => (u32::from(row) + 1) << 8,
        Unit::Column(column) => (u32::from(column) + 1) << 16,
    };
    units.iter().map(part).sum()
}

pub fn cells_of_target(regions: &Regions, target: u32) -> Cells {
    let kinds = [Unit::Region, Unit::Row, Unit::Column]
        .into_iter()
        .zip(target.to_le_bytes());
    let units = kinds.filter_map(|(kind, number)| Some(kind(number.checked_sub(1)?)));
    units.fold(regions.all(), |cells, unit| cells & regions.cells(unit))
}

/// "this cell" or "these cells", in that ink. A screen reader hears where they are.
pub fn cells(cells: &[Cell], ink: Ink) -> Sentence {
    let place = |cell: &Cell| {
        t!(
            crowns.cell.spoken,
            row = cell.row() + 1,
            column = cell.column() + 1
        )
    };
    let chip = Chip {
        label: t!(crowns.cell.these, count = cells.len()),
        spoken: list_and(cells.iter().map(place)).into_string(),
        class: ink_class(ink),
        target: match *cells {
            [cell] => Some(target(&[
                Unit::Row(cell.row()),
                Unit::Column(cell.column()),
            ])),
            _ => None,
        },
    };
    chip.into()
}

/// Where a move was made, if it was in one cell.
pub fn cell_of_move(action: &Move) -> Option<Sentence> {
    let cell = match *action {
        Move::Crown(cell) => cell,
        Move::Cross(cells) => cells.iter().next().filter(|_| cells.len() == 1)?,
        _ => return None,
    };
    Some(cells(&[cell], Ink::Wrong))
}

/// "region B", or "rows 2 and 3". The units are all of one kind.
pub fn units(regions: &Regions, units: &[Unit]) -> Sentence {
    let chip = |&unit: &Unit| {
        let (short, class) = match unit {
            Unit::Region(region) => (letter(regions, region).to_string(), region_class(region)),
            Unit::Row(line) | Unit::Column(line) => ((line + 1).to_string(), "line"),
        };
        let label = match unit {
            _ if units.len() > 1 => short,
            Unit::Region(_) => t!(crowns.unit.region, name = short),
            Unit::Row(_) => t!(crowns.unit.row, name = short),
            Unit::Column(_) => t!(crowns.unit.column, name = short),
        };
        Chip {
            spoken: label.clone(),
            label,
            class,
            target: Some(target(&[unit])),
        }
    };
    let names = list_and(units.iter().map(chip));
    match units {
        [_] => sentence!(crowns.unit.one, unit = names),
        [Unit::Region(_), ..] => sentence!(crowns.unit.regions, names = names),
        [Unit::Row(_), ..] => sentence!(crowns.unit.rows, names = names),
        [Unit::Column(_), ..] | [] => sentence!(crowns.unit.columns, names = names),
    }
}
