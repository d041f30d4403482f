//! Sue de Coq: two or three cells where a line meets a box, with partners in the line and partners
//! in the box. A digit can appear once among them all, or twice if both kinds of partner have it.
//! Where that makes just enough digits to fill the cells, every one of them is used.

use super::found::Found;
use crate::{
    Candidates, Cells, Unit,
    solver::{Board, Proof},
};

pub fn search(board: &Board, found: &mut Found) {
    for &square in board.geometry().boxes() {
        for &line in board.geometry().lines() {
            for core in (board.open() & square & line).subsets() {
                if core.len() >= 2 && board.digits_in(core).len() >= core.len() + 2 {
                    around(board, core, line, square, found);
                }
            }
        }
    }
}

fn around(board: &Board, core: Cells, line: Unit, square: Unit, found: &mut Found) {
    let digits = board.digits_in(core);
    // Partners must take more of the core's digits than they bring of their own.
    let partners = |unit: Unit| -> Vec<(Cells, Candidates)> {
        let all = ((board.open() & unit) - core)
            .subsets()
            .map(|set| (set, board.digits_in(set)));
        all.filter(|&(set, own)| (own - digits).len() < set.len() && own.len() > set.len())
            .collect()
    };
    let in_box = partners(square);
    for (along, line_digits) in partners(line) {
        for &(beside, box_digits) in &in_box {
            let (cells, twice) = (core | along | beside, line_digits & box_digits);
            let room = (digits | line_digits | box_digits).len() + twice.len();
            if room != cells.len() || !(along & beside).is_empty() || !(twice & digits).is_empty() {
                continue;
            }
            let mut remove = board.list(line.cells() - cells, line_digits | (digits - box_digits));
            for at in board.list(square.cells() - cells, box_digits | (digits - line_digits)) {
                if !remove.contains(&at) {
                    remove.push(at);
                }
            }
            let partners = [(line, along), (square, beside)];
            found.add(remove, cells.len(), || Proof::SueDeCoq { core, partners });
        }
    }
}
