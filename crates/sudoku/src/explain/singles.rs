//! Singles. Most hints are these, so the reason and the result share a sentence.

use play::{Value, say};

use super::{
    film::{Film, leaves},
    line::Chip,
    mark::{Ink::*, Mark},
};
use crate::{Candidate, Candidates, Cell, Cells, Grid, Kind, Unit};

pub fn last_cell(film: &mut Film, unit: Unit, at: Candidate) {
    film.point(say!(look.nearly_full, unit), unit.cells(), Cells::NONE);
    film.shade_units(&[unit]);
    let (cell, digit) = film.show_answer(at);
    film.say(say!(single.only_missing, unit, cell, digit));
}

pub fn naked(film: &mut Film, at: Candidate, grid: &Grid) {
    let geometry = film.board.geometry();
    let units: Vec<_> = geometry.shared_units(at.cell.into()).collect();
    // Its units together would point at the cell.
    let unit = units[0];
    film.point(say!(look.naked_single, unit), unit.cells(), Cells::NONE);
    film.shade_units(&units);
    let (mut seen, mut holders) = (Candidates::NONE, Cells::NONE);
    for peer in geometry.peers(at.cell) {
        if let Some(digit) = grid.get(peer).filter(|&digit| !seen.contains(digit)) {
            seen |= digit;
            holders |= peer;
        }
    }
    let struck = geometry.digits() - seen - at.digit;
    recall(film, struck.map(|digit| at.cell.with(digit)).collect());
    film.shade(holders, Evidence);
    let (cell, digit) = film.show_answer(at);
    film.say(match seen.is_empty() {
        true => leaves(cell, digit, None),
        false => {
            let seen = Value::all(seen.map(|digit| Evidence.written(digit)));
            match units.len() == 3 && geometry.kind() != Kind::Jigsaw {
                true => say!(single.sees_all, seen, cell, digit),
                false => say!(
                    single.units_hold,
                    units = Chip::Units(units),
                    seen,
                    cell,
                    digit
                ),
            }
        }
    });
}

/// Names as few of the digit's copies as will rule out the rest of the unit.
pub fn hidden(film: &mut Film, unit: Unit, at: Candidate, grid: &Grid) {
    film.point(say!(look.hidden_single, unit), unit.cells(), Cells::NONE);
    film.shade_units(&[unit]);
    let board = film.board;
    let all_copies = Cells::matching(&|cell| grid.get(cell) == Some(at.digit));
    let others = unit.cells() - grid.filled() - at.cell;
    let mut blocked = board.all_peers(all_copies) & others;
    let struck = (others - blocked).map(|cell| cell.with(at.digit));
    recall(film, struck.collect());
    film.draw(Mark::Digit(blocked, at.digit, Wrong));
    let mut copies = Cells::NONE;
    while let Some(copy) = all_copies
        .filter(|copy| !(board.peers(*copy) & blocked).is_empty())
        .max_by_key(|copy| (board.peers(*copy) & blocked).len())
    {
        let lines = Cells::union(board.units_of(copy).filter(|unit| !unit.is_box()));
        let away = |cell: &Cell| cell.index().abs_diff(copy.index());
        if let Some(to) = (blocked & lines).min_by_key(away) {
            film.draw(Mark::Ray { from: copy, to });
        }
        copies |= copy;
        blocked -= board.peers(copy);
    }
    film.shade(copies, Evidence);
    let (cell, digit) = film.show_answer(at);
    let (count, copy) = (copies.len(), Evidence.written(at.digit));
    film.say(match copies.is_empty() {
        true => leaves(cell, digit, Some(unit)),
        false => say!(single.copies, count, copy, unit, cell, digit),
    });
}

/// The candidates that no digit on the board accounts for, if there are any.
fn recall(film: &mut Film, candidates: Vec<Candidate>) {
    if !candidates.is_empty() {
        film.pick_out(&candidates, Wrong);
        let candidates = Wrong.candidates(&candidates);
        film.say(say!(single.earlier, candidates));
    }
}
